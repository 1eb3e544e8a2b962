#include "chart/rl-chart-kind.h"

#include <glib/gi18n.h>

/* As a chart, the window's table is the heatmap. */
static RlChartSubject *make_subject(const RlChartInput *input)
{
    g_autoptr(RlView) view = rl_view_copy(input->view);
    g_object_set(view, "kind", RL_KIND_HEATMAP, NULL);
    return RL_CHART_SUBJECT(rl_comparison_new_after(input->comparison, input->report, view));
}

static gboolean draw(RlCanvas *canvas, RlChartSubject *subject, GError **error)
{
    return rl_heatmap_kind.draw(canvas, subject, error);
}

const RlChartKind rl_table_kind = {
    .label = N_("Table"),
    .place = 90,
    .showing = RL_SHOWN_AS_TABLE,
    .make_subject = make_subject,
    .draw = draw,
};
