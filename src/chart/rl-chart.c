#include "chart/rl-chart.h"

#include "chart/guides/rl-callout.h"
#include "chart/guides/rl-cell-text.h"
#include "chart/rl-chart-kinds.h"

static RlComparison *compare_as_heatmap(RlComparison *table)
{
    g_autoptr(RlView) view = rl_view_copy(rl_comparison_get_view(table));
    g_object_set(view, "kind", RL_KIND_HEATMAP, NULL);
    return rl_comparison_new(rl_comparison_get_report(table), view);
}

static gboolean draw_table(RlCanvas *canvas, RlComparison *table, GError **error)
{
    g_autoptr(RlComparison) heatmap = compare_as_heatmap(table);
    return rl_heatmap_draw(canvas, heatmap, error);
}

static char *describe_table(RlComparison *table, const RlRegion *region)
{
    g_autoptr(RlComparison) heatmap = compare_as_heatmap(table);
    return rl_cell_text_describe(heatmap, region);
}

static const struct {
    gboolean (*draw)(RlCanvas *canvas, RlComparison *comparison, GError **error);
    char *(*describe)(RlComparison *comparison, const RlRegion *region);
} kinds[] = {
    [RL_KIND_HEATMAP] = {rl_heatmap_draw, rl_cell_text_describe},
    [RL_KIND_BARS] = {rl_bars_draw, rl_cell_text_describe},
    [RL_KIND_STACKED] = {rl_stacked_draw, rl_stacked_describe},
    [RL_KIND_WATERFALL] = {rl_waterfall_chart_draw, rl_waterfall_chart_describe},
    [RL_KIND_THREADS] = {rl_threads_chart_draw, rl_threads_chart_describe},
    [RL_KIND_TABLE] = {draw_table, describe_table},
    [RL_KIND_SUMMARY] = {rl_summary_draw, rl_stacked_describe},
};

static RlKind kind_of(RlComparison *comparison)
{
    return rl_comparison_get_choices(comparison)->kind;
}

RlScene *rl_chart_layout(gpointer subject, const RlPage *page, GError **error)
{
    g_return_val_if_fail(RL_IS_CAMPAIGN(subject) || kind_of(subject) != RL_KIND_CAMPAIGN, NULL);

    RlCanvas canvas = rl_canvas_start(page);
    g_autoptr(RlScene) scene = canvas.scene;
    double em = canvas.em;
    gboolean drawn = RL_IS_CAMPAIGN(subject)
                         ? rl_campaign_chart_draw(&canvas, subject, error)
                         : kinds[kind_of(subject)].draw(&canvas, subject, error);
    /* The note's strip was measured before the chart could enlarge its text. */
    canvas.em = em;
    if (drawn && RL_IS_COMPARISON(subject))
        rl_callout_draw(&canvas, rl_comparison_get_choices(subject)->callout);
    return drawn ? g_steal_pointer(&scene) : NULL;
}

char *rl_chart_describe_region(gpointer subject, const RlRegion *region)
{
    if (RL_IS_CAMPAIGN(subject))
        return rl_campaign_chart_describe(subject, region->row, region->column);
    return kinds[kind_of(subject)].describe(subject, region);
}
