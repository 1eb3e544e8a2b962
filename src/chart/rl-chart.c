#include "chart/rl-chart.h"

#include "chart/rl-cell-text.h"
#include "chart/rl-chart-kinds.h"

#include <glib/gi18n.h>

/* In ems. */
#define NARROWEST_CHART 14

static const struct {
    gboolean (*draw)(RlCanvas *canvas, RlComparison *comparison, GError **error);
    char *(*describe)(RlComparison *comparison, int row, int column);
} kinds[] = {
    [RL_KIND_HEATMAP] = {rl_heatmap_draw, rl_cell_text_describe},
    [RL_KIND_BARS] = {rl_bars_draw, rl_cell_text_describe},
};

RlScene *rl_chart_layout(RlComparison *comparison, const RlPage *page, GError **error)
{
    g_return_val_if_fail(RL_IS_COMPARISON(comparison), NULL);

    RlCanvas canvas = rl_canvas_start(page);
    g_autoptr(RlScene) scene = canvas.scene;
    if (canvas.area.width < NARROWEST_CHART * canvas.em) {
        rl_canvas_refuse(&canvas, _("Make the chart wider."), error);
        return NULL;
    }
    if (!kinds[rl_comparison_get_choices(comparison)->kind].draw(&canvas, comparison, error))
        return NULL;
    return g_steal_pointer(&scene);
}

char *rl_chart_describe_region(RlComparison *comparison, const RlRegion *region)
{
    return kinds[rl_comparison_get_choices(comparison)->kind].describe(comparison, region->row,
                                                                       region->column);
}
