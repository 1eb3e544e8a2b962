#include "chart/rl-chart.h"

#include "chart/guides/rl-callout.h"
#include "chart/guides/rl-cell-text.h"
#include "chart/rl-chart-kind.h"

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

RlScene *rl_chart_layout(RlChartSubject *subject, const RlPage *page, GError **error)
{
    RlCanvas canvas = rl_canvas_start(page);
    g_autoptr(RlScene) scene = canvas.scene;
    gboolean drawn = get_kind(subject)->draw(&canvas, subject, error);
    RlCanvas front = rl_canvas_open_layer(&canvas, RL_LAYER_FRONT);
    if (drawn && RL_IS_COMPARISON(subject))
        rl_callout_draw(&front, RL_COMPARISON(subject));
    return drawn ? g_steal_pointer(&scene) : NULL;
}

char *rl_chart_describe_region(RlChartSubject *subject, const RlRegion *region)
{
    const RlChartKind *kind = get_kind(subject);
    return kind->describe ? kind->describe(subject, region)
                          : rl_cell_text_describe(RL_COMPARISON(subject), region);
}
