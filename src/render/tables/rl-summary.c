#include "render/tables/rl-summary.h"

#include "analysis/findings/rl-findings.h"
#include "analysis/findings/rl-headline.h"
#include "analysis/findings/rl-shift.h"
#include "render/tables/rl-table-json.h"

#include <glib/gi18n.h>

void rl_findings_add_json(RlJsonWriter *json, GArray *findings)
{
    rl_json_open(json, "findings", '[');
    for (guint i = 0; i < findings->len; i++) {
        const RlFinding *finding = &g_array_index(findings, RlFinding, i);
        rl_json_open(json, NULL, '{');
        rl_json_add_string(json, "kind", finding->kind);
        rl_json_add_string(json, "role", finding->is_caution ? "caution" : "explanation");
        rl_json_add_string(json, "text", finding->text);
        rl_json_close(json, '}');
    }
    rl_json_close(json, ']');
}

void rl_findings_add_points(RlTableGrid *grid, GArray *findings)
{
    for (guint i = 0; i < findings->len; i++) {
        const RlFinding *finding = &g_array_index(findings, RlFinding, i);
        g_autofree char *caution = g_strdup_printf(_("Caution: %s"), finding->text);
        rl_table_grid_add_point(grid, finding->is_caution ? caution : finding->text);
    }
}

/* Totals and categories are as the input states them, whatever the verdict was found in. */
static RlVerdict *judge_as_stated(RlComparison *comparison)
{
    return rl_verdict_new_stated(rl_comparison_get_verdict(comparison)->matching,
                                 rl_comparison_get_choices(comparison));
}

static void add_json_cause(RlJsonWriter *json, RlComparison *comparison, guint build)
{
    RlShift shift = rl_shift_of(comparison, build);
    if (shift.cause != RL_CAUSE_ROW) {
        rl_json_add_string(json, "cause", NULL);
        return;
    }
    const RlRow *row = shift.losses.rows[0];
    rl_json_open(json, "cause", '{');
    rl_json_add_string(json, "name", row->name);
    rl_json_add_number(json, "seconds", shift.losses.seconds[0]);
    rl_json_add_string(json, "category", rl_category_get_id(row->category));
    rl_json_close(json, '}');
}

static void add_json_build(RlJsonWriter *json, RlComparison *comparison, const RlVerdict *stated,
                           guint build)
{
    const RlVerdict *verdict = rl_comparison_get_verdict(comparison);
    const RlStanding *judged = &verdict->standings[build];
    const RlStanding *standing = &stated->standings[build];
    rl_json_open(json, NULL, '{');
    rl_json_add_string(json, "name", standing->name);
    rl_json_add_string(json, "compiler", rl_build_get_compiler(standing->build));
    rl_json_add_number(json, "total", standing->total);
    rl_json_add_number(json, "speedup", standing->speedup);
    rl_json_add_number(json, "duration", standing->duration);
    rl_json_add_number(json, "repeats", standing->n_runs);
    rl_json_open(json, "runs", '[');
    for (guint run = 0; run < standing->n_runs; run++)
        rl_json_add_number(json, NULL, standing->run_totals[run]);
    rl_json_close(json, ']');
    rl_json_add_number(json, "p_value", standing->p_value);
    rl_json_add_string(json, "verdict", rl_outcome_get_id(judged->outcome));
    rl_json_open(json, "categories", '{');
    for (RlCategory category = 0; category < RL_N_CATEGORIES; category++)
        rl_json_add_number(json, rl_category_get_id(category), standing->categories[category]);
    rl_json_close(json, '}');
    rl_json_add_number(json, "remainder", standing->remainder);
    add_json_cause(json, comparison, build);
    rl_json_add_number(json, "duration_speedup", verdict->uses_durations ? judged->speedup : NAN);
    rl_json_add_number(json, "duration_p_value", verdict->uses_durations ? judged->p_value : NAN);
    rl_json_close(json, '}');
}

static char *write_json(RlComparison *comparison)
{
    const RlVerdict *verdict = rl_comparison_get_verdict(comparison);
    const RlFindings *findings = rl_findings_get(comparison);
    g_autofree char *headline = rl_headline_for_verdict(comparison);
    g_autoptr(RlVerdict) stated = judge_as_stated(comparison);
    RlJsonWriter json = rl_json_start();
    rl_json_add_string(&json, "report", rl_report_get_name(rl_comparison_get_report(comparison)));
    rl_json_add_string(&json, "headline", headline);
    rl_json_add_string(&json, "baseline", verdict->standings[verdict->baseline].name);
    rl_json_add_string(&json, "basis", rl_verdict_get_basis_id(verdict));
    rl_json_add_string(&json, "unit", stated->time_metric->unit);
    rl_json_add_number(&json, "tie", rl_comparison_get_choices(comparison)->tie);
    rl_json_add_number(&json, "matched_share", findings->matched_share);
    rl_json_add_string(&json, "cause_metric", verdict->time_metric->id);
    rl_json_open(&json, "builds", '[');
    for (guint build = 0; build < verdict->n_builds; build++)
        add_json_build(&json, comparison, stated, build);
    rl_json_close(&json, ']');
    rl_findings_add_json(&json, findings->list);
    return rl_json_finish(&json);
}

static void add_number(RlTableGrid *grid, double number)
{
    rl_table_grid_add_cell(grid, isfinite(number) ? rl_format_data(number).text : NULL);
}

static void fill_with_data(RlTableGrid *grid, RlComparison *comparison)
{
    g_autoptr(RlVerdict) stated = judge_as_stated(comparison);
    const RlVerdict *verdict = rl_comparison_get_verdict(comparison);
    rl_table_grid_add_column(grid, "name", FALSE);
    rl_table_grid_add_column(grid, "compiler", FALSE);
    rl_table_grid_add_column(grid, "total", TRUE);
    rl_table_grid_add_column(grid, "speedup", TRUE);
    rl_table_grid_add_column(grid, "verdict", FALSE);
    for (RlCategory category = 0; category < RL_N_CATEGORIES; category++)
        rl_table_grid_add_column(grid, rl_category_get_id(category), TRUE);
    rl_table_grid_add_column(grid, "remainder", TRUE);

    for (guint build = 0; build < verdict->n_builds; build++) {
        const RlStanding *standing = &stated->standings[build];
        rl_table_grid_add_cell(grid, standing->name);
        rl_table_grid_add_cell(grid, rl_build_get_compiler(standing->build));
        add_number(grid, standing->total);
        add_number(grid, standing->speedup);
        rl_table_grid_add_cell(grid, rl_outcome_get_id(verdict->standings[build].outcome));
        for (RlCategory category = 0; category < RL_N_CATEGORIES; category++)
            add_number(grid, standing->categories[category]);
        add_number(grid, standing->remainder);
    }
}

static void add_method(RlTableGrid *grid, RlComparison *comparison)
{
    const RlVerdict *verdict = rl_comparison_get_verdict(comparison);
    double matched = rl_findings_get(comparison)->matched_share;
    rl_table_grid_add_note(grid, rl_verdict_describe_basis(verdict));
    if (isnan(matched))
        return;
    g_autofree char *band =
        g_strdup_printf(_("totals within %s are a tie"), rl_format_share(verdict->tie_band).text);
    g_autofree char *share = g_strdup_printf(_("%s of the profiled time is matched across builds"),
                                             rl_format_share(matched).text);
    if (verdict->has_repeats)
        rl_table_grid_add_note(grid, _("medians of repeated runs"));
    if (verdict->uses_band)
        rl_table_grid_add_note(grid, band);
    else if (verdict->has_repeats && verdict->basis != RL_BASIS_SHARE)
        /* xgettext:no-c-format */
        rl_table_grid_add_note(grid, _("a Mann-Whitney test at the 5% level decides ties"));
    rl_table_grid_add_note(grid, share);
}

static void fill_for_people(RlTableGrid *grid, RlComparison *comparison)
{
    const RlVerdict *verdict = rl_comparison_get_verdict(comparison);
    g_autofree char *title = rl_headline_with_report(comparison);
    rl_table_grid_set_title(grid, title);

    rl_table_grid_add_column(grid, _("Build"), FALSE);
    rl_table_grid_add_column(grid, _("Total"), TRUE);
    rl_table_grid_add_column(grid, _("Speed-up"), TRUE);
    rl_table_grid_add_column(grid, _("Verdict"), FALSE);
    if (verdict->has_repeats)
        rl_table_grid_add_column(grid, _("Runs"), FALSE);
    for (guint build = 0; build < verdict->n_builds; build++) {
        const RlStanding *standing = &verdict->standings[build];
        g_autofree char *outcome = rl_headline_standing(verdict, build);
        rl_table_grid_add_cell(grid, standing->name);
        rl_table_grid_add_cell(grid, rl_verdict_format_total(verdict, build).text);
        rl_table_grid_add_cell(
            grid, isnan(standing->speedup) ? NULL : rl_format_ratio(standing->speedup).text);
        rl_table_grid_add_cell(grid, outcome);
        g_autofree char *runs = rl_headline_runs(verdict, build);
        if (runs)
            rl_table_grid_add_cell(grid, runs);
    }
    add_method(grid, comparison);

    rl_findings_add_points(grid, rl_findings_get(comparison)->list);
}

char *rl_summary_write(RlComparison *comparison, const RlExporter *format)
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
