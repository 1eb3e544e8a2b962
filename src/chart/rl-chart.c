#include "chart/rl-chart.h"

#include "chart/guides/rl-callout.h"
#include "chart/guides/rl-cell-text.h"
#include "chart/rl-chart-kind.h"

/* In sizes of the text: what a chart needs around its rows, and across. */
#define FRAME_LINES 12
#define FEWEST_COLUMNS 50
#define COLUMNS_A_BUILD 6

RlChartSubject *rl_chart_make_subject(const RlChartInput *input)
{
    const RlChartKind *kind = rl_chart_kind_get(rl_view_get_choices(input->view)->kind);
    return kind->make_subject ? kind->make_subject(input)
                              : RL_CHART_SUBJECT(rl_chart_input_compare(input));
}

static const RlChartKind *get_kind(RlChartSubject *subject)
{
    return rl_chart_kind_get(rl_chart_subject_get_outline(subject).choices->kind);
}

static RlScene *lay_out(RlChartSubject *subject, const RlPage *page, GError **error)
{
    RlCanvas canvas = rl_canvas_start(page);
    g_autoptr(RlScene) scene = canvas.scene;
    gboolean drawn = get_kind(subject)->draw(&canvas, subject, error);
    RlCanvas front = rl_canvas_open_layer(&canvas, RL_LAYER_FRONT);
    if (drawn)
        rl_callout_draw(&front, subject);
    return drawn ? g_steal_pointer(&scene) : NULL;
}

/* How much larger the text of a chart on screen can be, with all of its rows still shown. */
static double find_spare_scale(const RlScene *scene, const RlPage *page)
{
    const RlSpan *rows = &scene->rows;
    if (!page->scrolls || page->text_size <= 0 || rows->n_total == 0 ||
        rows->n_shown < rows->n_total)
        return 1;
    double height = rows->n_total * rows->pitch + FRAME_LINES * page->text_size;
    double columns = FEWEST_COLUMNS + COLUMNS_A_BUILD * scene->columns.n_total;
    /* In quarters, so that text holds still while a window is resized. */
    return floor(4 * fmin(page->height / height, page->width / (columns * page->text_size))) / 4;
}

RlScene *rl_chart_layout(RlChartSubject *subject, const RlPage *page, GError **error)
{
    g_autoptr(RlScene) scene = lay_out(subject, page, error);
    RlPage larger = *page;
    larger.text_size *= scene ? find_spare_scale(scene, page) : 1;
    RlScene *enlarged = larger.text_size > page->text_size ? lay_out(subject, &larger, NULL) : NULL;
    return enlarged ? enlarged : g_steal_pointer(&scene);
}

char *rl_chart_describe_region(RlChartSubject *subject, const RlRegion *region)
{
    const RlChartKind *kind = get_kind(subject);
    return kind->describe ? kind->describe(subject, region)
                          : rl_cell_text_describe(RL_COMPARISON(subject), region);
}

RlAnnotation rl_chart_get_anchor(RlChartSubject *subject, const RlRegion *region,
                                 GStringChunk *strings)
{
    const RlChartKind *kind = get_kind(subject);
    if (kind->anchor)
        return kind->anchor(subject, region, strings);
    RlAnnotation anchor = {0};
    if (!RL_IS_COMPARISON(subject) || region->is_part)
        return anchor;
    RlComparison *comparison = RL_COMPARISON(subject);
    if (region->row >= 0) {
        g_autofree char *key = rl_row_dup_key(rl_comparison_get_row(comparison, region->row));
        anchor.row = g_string_chunk_insert_const(strings, key);
    }
    if (region->column >= 0)
        anchor.build = rl_comparison_get_verdict(comparison)->standings[region->column].id;
    return anchor;
}
