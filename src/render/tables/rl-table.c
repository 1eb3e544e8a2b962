#include "render/tables/rl-table.h"

#include "analysis/findings/rl-headline.h"
#include "chart/guides/rl-cell-text.h"
#include "import/table/rl-sheet-titles.h"
#include "render/tables/rl-table-json.h"

#include <glib/gi18n.h>

/* One longer name would push the numbers of every row off a terminal. */
#define LONGEST_LABEL 60

static const char *get_data_name(RlComparison *comparison, const RlRow *row)
{
    gboolean by_id = row->kind == RL_ROW_CATEGORY &&
                     rl_comparison_get_choices(comparison)->grouping == RL_GROUPING_CATEGORY;
    return by_id ? rl_category_get_id(row->category) : row->name;
}

static const char *get_module_name(const RlRow *row)
{
    return row->module ? row->module->name : NULL;
}

static const char *get_category_id(const RlRow *row)
{
    return row->category == RL_CATEGORY_NONE ? NULL : rl_category_get_id(row->category);
}

static void add_json_row(RlJsonWriter *json, RlComparison *comparison, const RlRow *row)
{
    g_autofree char *label = rl_row_dup_label(row);
    rl_json_open(json, NULL, '{');
    rl_json_add_string(json, "name", get_data_name(comparison, row));
    rl_json_add_string(json, "label", label);
    rl_json_add_string(json, "module", get_module_name(row));
    rl_json_add_string(json, "category", get_category_id(row));
    rl_json_open(json, "values", '[');
    for (guint build = 0; build < rl_comparison_get_verdict(comparison)->n_builds; build++)
        rl_json_add_number(json, NULL, row->values[build]);
    rl_json_close(json, ']');
    rl_json_close(json, '}');
}

static char *write_json(RlComparison *comparison)
{
    const RlVerdict *verdict = rl_comparison_get_verdict(comparison);
    RlJsonWriter json = rl_json_start();
    rl_json_add_string(&json, "report", rl_report_get_name(rl_comparison_get_report(comparison)));
    rl_json_add_string(&json, "metric", rl_comparison_get_metric(comparison)->id);
    if (rl_comparison_get_metric(comparison)->stands_for_time)
        rl_json_add_string(&json, "unit", rl_comparison_get_metric(comparison)->unit);
    rl_json_open(&json, "builds", '[');
    for (guint build = 0; build < verdict->n_builds; build++)
        rl_json_add_string(&json, NULL, verdict->standings[build].name);
    rl_json_close(&json, ']');
    rl_json_open(&json, "rows", '[');
    for (guint i = 0; i < rl_comparison_get_n_rows(comparison); i++) {
        const RlRow *row = rl_comparison_get_row(comparison, i);
        if (row->depth == 0)
            add_json_row(&json, comparison, row);
    }
    rl_json_close(&json, ']');
    return rl_json_finish(&json);
}

static void add_build_columns(RlTableGrid *grid, const RlVerdict *verdict)
{
    for (guint build = 0; build < verdict->n_builds; build++)
        rl_table_grid_add_column(grid, verdict->standings[build].name, TRUE);
}

/* Without this column, the numbers would read back as seconds, or "gcc (ms)" as milliseconds. */
static const char *choose_unit_column(RlComparison *comparison)
{
    const RlVerdict *verdict = rl_comparison_get_verdict(comparison);
    const RlMetric *metric = rl_metric_unscale(rl_comparison_get_metric(comparison));
    if (metric != rl_metric_get(RL_METRIC_TIME))
        return metric->stands_for_time ? "unit" : "metric";
    for (guint build = 0; build < verdict->n_builds; build++) {
        if (rl_title_states_quantity(verdict->standings[build].name))
            return "unit";
    }
    return NULL;
}

static void fill_with_data(RlTableGrid *grid, RlComparison *comparison)
{
    const RlVerdict *verdict = rl_comparison_get_verdict(comparison);
    const RlMetric *metric = rl_comparison_get_metric(comparison);
    const char *unit_column = choose_unit_column(comparison);
    rl_table_grid_add_column(grid, "name", FALSE);
    rl_table_grid_add_column(grid, "module", FALSE);
    rl_table_grid_add_column(grid, "category", FALSE);
    if (unit_column)
        rl_table_grid_add_column(grid, unit_column, FALSE);
    add_build_columns(grid, verdict);
    for (guint i = 0; i < rl_comparison_get_n_rows(comparison); i++) {
        const RlRow *row = rl_comparison_get_row(comparison, i);
        if (row->depth > 0)
            continue;
        rl_table_grid_add_cell(grid, get_data_name(comparison, row));
        rl_table_grid_add_cell(grid, get_module_name(row));
        rl_table_grid_add_cell(grid, get_category_id(row));
        if (unit_column)
            rl_table_grid_add_cell(grid, rl_metric_is(metric, RL_METRIC_TIME) ? metric->unit
                                                                              : metric->id);
        for (guint build = 0; build < verdict->n_builds; build++) {
            double value = row->values[build];
            rl_table_grid_add_cell(grid, isfinite(value) ? rl_format_data(value).text : NULL);
        }
    }
}

static void append_shortened(GString *text, const char *label)
{
    glong length = g_utf8_strlen(label, -1);
    if (length <= LONGEST_LABEL) {
        g_string_append(text, label);
        return;
    }
    glong head = LONGEST_LABEL / 2;
    g_string_append_len(text, label, g_utf8_offset_to_pointer(label, head) - label);
    g_string_append(text, "…");
    g_string_append(text, g_utf8_offset_to_pointer(label, length - (LONGEST_LABEL - head - 1)));
}

static void add_label(RlTableGrid *grid, const RlRow *row)
{
    g_autofree char *label = rl_row_dup_label(row);
    g_autoptr(GString) text = g_string_new(NULL);
    /* Markdown would drop an indent of spaces. */
    for (guint level = 0; level < row->depth; level++)
        g_string_append(text, "· ");
    append_shortened(text, label);
    if (rl_row_get_library(row))
        g_string_append_printf(text, " (%s)", row->module->name);
    rl_table_grid_add_cell(grid, text->str);
}

static void add_totals(RlTableGrid *grid, RlComparison *comparison)
{
    const RlVerdict *verdict = rl_comparison_get_verdict(comparison);
    g_autoptr(RlVerdict) stated = NULL;
    if (!rl_metric_is_elapsed(rl_comparison_get_metric(comparison)))
        stated = rl_verdict_new_stated(verdict->matching, rl_comparison_get_choices(comparison));
    verdict = stated ? stated : verdict;
    rl_table_grid_add_cell(grid, _("Total"));
    for (guint build = 0; build < verdict->n_builds; build++)
        rl_table_grid_add_cell(grid, rl_metric_format(rl_comparison_get_metric(comparison),
                                                      verdict->standings[build].total)
                                         .text);
    rl_table_grid_add_note(grid, rl_verdict_describe_basis(verdict));
}

static void add_caveats(RlTableGrid *grid, RlComparison *comparison)
{
    const char *merge_note = rl_metric_get_merge_note(rl_comparison_get_metric(comparison));
    if (merge_note)
        rl_table_grid_add_note(grid, merge_note);
    for (guint i = 0; i < rl_comparison_get_n_rows(comparison); i++) {
        if (!rl_row_is_comparable(rl_comparison_get_row(comparison, i))) {
            rl_table_grid_add_note(
                grid, _("anonymous regions are not compared: each build numbers them differently"));
            return;
        }
    }
}

static void fill_for_people(RlTableGrid *grid, RlComparison *comparison)
{
    const RlVerdict *verdict = rl_comparison_get_verdict(comparison);
    const RlMetric *metric = rl_comparison_get_metric(comparison);
    g_autofree char *title = rl_headline_with_report(comparison);
    rl_table_grid_set_title(grid, title);

    g_autofree char *heading = rl_metric_dup_heading(metric);
    rl_table_grid_add_column(grid, heading, FALSE);
    add_build_columns(grid, verdict);
    for (guint i = 0; i < rl_comparison_get_n_rows(comparison); i++) {
        const RlRow *row = rl_comparison_get_row(comparison, i);
        add_label(grid, row);
        for (guint build = 0; build < verdict->n_builds; build++)
            rl_table_grid_add_cell(grid, rl_cell_text_value(comparison, row, build).text);
    }
    /* Under filtered rows, the build's total would read as their sum. */
    if (rl_metric_is_time(metric) &&
        !rl_choices_are_filtered(rl_comparison_get_choices(comparison)))
        add_totals(grid, comparison);
    add_caveats(grid, comparison);
}

char *rl_table_write(RlComparison *comparison, const RlExporter *format)
{
    g_return_val_if_fail(RL_IS_COMPARISON(comparison), NULL);

    if (format == &rl_json_exporter)
        return write_json(comparison);
    g_autoptr(RlTableGrid) grid = rl_table_grid_new();
    if (format->is_for_people)
        fill_for_people(grid, comparison);
    else
        fill_with_data(grid, comparison);
    return rl_table_grid_write(grid, format);
}
