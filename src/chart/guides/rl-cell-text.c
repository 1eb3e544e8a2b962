#include "chart/guides/rl-cell-text.h"

#include "chart/guides/rl-caption.h"

#include <glib/gi18n.h>

#define LONGEST_NAME 300

static RlFigure join(const char *prefix, const char *text)
{
    RlFigure figure;
    g_snprintf(figure.text, sizeof figure.text, "%s%s", prefix, text);
    return figure;
}

static RlFigure format_value(RlComparison *comparison, const RlRow *row, guint build,
                             gboolean with_unit)
{
    const RlMetric *metric = rl_comparison_get_metric(comparison);
    double value = row->values[build];
    if (isnan(value))
        return join("", isnan(row->times[build]) ? _("absent") : _("no value"));
    RlFigure number =
        with_unit ? rl_format_quantity(value, metric) : rl_metric_format(metric, value);
    return join(rl_comparison_is_lower_bound(comparison, row, build) ? "≥ " : "", number.text);
}

RlFigure rl_cell_text_value(RlComparison *comparison, const RlRow *row, guint build)
{
    return format_value(comparison, row, build, FALSE);
}

RlFigure rl_cell_text_change(RlComparison *comparison, const RlRow *row, guint build)
{
    const RlMetric *metric = rl_comparison_get_metric(comparison);
    double change = rl_comparison_get_change(comparison, row, build);
    if (isnan(change) || build == rl_comparison_get_verdict(comparison)->baseline)
        return (RlFigure){""};
    /* Beside a value, a plain 0.00 would read as a second value. */
    if (fabs(change) < rl_metric_get_step(metric) / 2)
        return isnan(row->values[build]) ? (RlFigure){""} : (RlFigure){"±0"};
    return rl_metric_format_change(metric, change);
}

RlFigure rl_cell_text_ratio(RlComparison *comparison, const RlRow *row, guint build)
{
    double ratio = rl_comparison_get_ratio(comparison, row, build);
    if (isnan(ratio) || build == rl_comparison_get_verdict(comparison)->baseline)
        return (RlFigure){""};
    return rl_format_ratio(ratio);
}

static void append_name(GString *text, const RlRow *row)
{
    g_autofree char *title = rl_row_dup_title(row);
    g_autofree char *shown =
        g_utf8_strlen(title, -1) > LONGEST_NAME ? rl_row_dup_label(row) : g_strdup(title);
    g_string_append(text, shown);
    if (rl_row_get_library(row))
        g_string_append_printf(text, " (%s)", row->module->name);
}

static void append_cell(GString *text, RlComparison *comparison, const RlRow *row, guint build)
{
    const RlVerdict *verdict = rl_comparison_get_verdict(comparison);
    g_string_append_c(text, '\n');
    /* Translators: a build and its value */
    g_string_append_printf(text, _("%s: %s"), verdict->standings[build].name,
                           format_value(comparison, row, build, TRUE).text);

    RlFigure change = rl_cell_text_change(comparison, row, build);
    RlFigure ratio = rl_cell_text_ratio(comparison, row, build);
    if (*change.text) {
        g_string_append_c(text, '\n');
        g_string_append_printf(text, _("%s against %s"), change.text,
                               verdict->standings[verdict->baseline].name);
    }
    if (*ratio.text)
        g_string_append_printf(text, " (%s)", ratio.text);

    RlMerger times = rl_merger_for(verdict->matching, rl_metric_get(RL_METRIC_TIME));
    guint n_symbols = rl_merger_count(&times, row->members, verdict->builds[build], G_MAXUINT);
    if (n_symbols > 1 && row->loop) {
        g_string_append_c(text, '\n');
        g_string_append_printf(text, ngettext("%u binary loop", "%u binary loops", n_symbols),
                               n_symbols);
    } else if (n_symbols > 1 && !row->members.slice) {
        g_string_append_c(text, '\n');
        g_string_append_printf(text, ngettext("%u symbol", "%u symbols", n_symbols), n_symbols);
    }
}

char *rl_cell_text_describe(RlComparison *comparison, const RlRegion *region)
{
    int row = region->row;
    int build = region->column;
    const RlVerdict *verdict = rl_comparison_get_verdict(comparison);
    if (row < 0) {
        g_autofree char *standing = rl_caption_dup_standing(verdict, build);
        return g_strdup_printf("%s\n%s", verdict->standings[build].name, standing);
    }
    GString *text = g_string_new(NULL);
    append_name(text, rl_comparison_get_row(comparison, row));
    if (build >= 0)
        append_cell(text, comparison, rl_comparison_get_row(comparison, row), build);
    return g_string_free(text, FALSE);
}
