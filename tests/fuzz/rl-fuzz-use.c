/* What was read must be safe to compare, print and draw. */

#include "render/images/rl-svg.h"
#include "render/rl-export.h"
#include "render/tables/rl-loop-list.h"
#include "render/tables/rl-summary.h"
#include "render/tables/rl-table.h"
#include "rl-fuzz.h"

#include <json-glib/json-glib.h>
#include <libxml/parser.h>

#define CHART_PERIOD (RL_FUZZ_N_CHARTS * 16)

static void check_values(RlReport *report)
{
    gsize n_cells = (gsize)rl_report_get_n_symbols(report) * rl_report_get_n_builds(report);
    const double *times = rl_report_get_values(report, rl_metric_get(RL_METRIC_TIME));
    for (gsize i = 0; i < n_cells; i++)
        g_assert_true(isnan(times[i]) || (isfinite(times[i]) && times[i] >= 0));
}

static void check_output(char *owned, const RlExporter *format)
{
    g_autofree char *text = owned;
    g_assert_true(g_utf8_validate(text, -1, NULL));
    if (format == &rl_json_exporter) {
        g_autoptr(GError) error = NULL;
        g_autoptr(JsonNode) root = json_from_string(text, &error);
        g_assert_no_error(error);
    } else {
        g_assert_null(strchr(text, '\x1b'));
    }
}

void rl_fuzz_draw(gpointer subject)
{
    static RlTypesetter *typesetter;
    if (!typesetter)
        typesetter = rl_typesetter_new(RL_EXPORT_FONT_FAMILY, NULL);
    RlPage page = rl_export_get_page(&RL_EXPORT_DEFAULTS, typesetter);
    g_autoptr(RlScene) scene = rl_chart_layout(subject, &page, NULL);
    if (!scene)
        return;
    g_autoptr(GBytes) svg = rl_svg_encode(scene, RL_EXPORT_FONT_FAMILY, FALSE);
    xmlDoc *document = xmlReadMemory(g_bytes_get_data(svg, NULL), (int)g_bytes_get_size(svg), NULL,
                                     NULL, XML_PARSE_NONET);
    g_assert_nonnull(document);
    xmlFreeDoc(document);
}

void rl_fuzz_use_report(RlReport *report, RlView *view, guint variant)
{
    check_values(report);
    gboolean draws = variant % CHART_PERIOD < RL_FUZZ_N_CHARTS;
    g_autoptr(RlView) chosen = view ? rl_view_copy(view) : rl_view_new();
    g_object_set(chosen, "kind", variant % RL_FUZZ_N_CHARTS, "grouping",
                 variant / RL_FUZZ_N_CHARTS % RL_N_GROUPINGS, NULL);
    g_autoptr(RlComparison) comparison = rl_comparison_new(report, chosen);
    g_autoptr(GPtrArray) formats = rl_exporters_list_ids(RL_USE_TABLE);
    const RlExporter *format = rl_exporter_get(RL_USE_TABLE, variant % formats->len);
    check_output(rl_summary_write(comparison, format), format);
    check_output(rl_table_write(comparison, format), format);
    check_output(rl_loop_list_write(comparison, format), format);
    if (draws)
        rl_fuzz_draw(comparison);
}
