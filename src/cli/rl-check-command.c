#include "analysis/findings/rl-findings.h"
#include "analysis/findings/rl-gate.h"
#include "base/rl-error.h"
#include "base/rl-format.h"
#include "cli/rl-command.h"
#include "cli/rl-flag-values.h"
#include "cli/rl-inputs.h"
#include "cli/rl-output.h"
#include "cli/rl-view-flags.h"
#include "render/tables/rl-table-json.h"

#include <glib/gi18n.h>

#define HIGHEST_LIMIT 1e6

/* Both forms of the result grow together; the format only chooses which is printed. */
typedef struct {
    double percent;
    RlGateStatus status;
    RlTableGrid *grid;
    RlJsonWriter json;
} Check;

/* With a decimal more than usual, so that a near miss does not read as the limit itself. */
static RlFigure format_percent(double percent)
{
    return rl_format_quantity(percent, rl_metric_get(RL_METRIC_COVERAGE));
}

static void G_GNUC_PRINTF(2, 3) add_point(Check *self, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *point = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    rl_table_grid_add_point(self->grid, point);
}

static void explain_failure(Check *self, RlComparison *comparison, guint build,
                            const RlGateResult *result)
{
    const RlVerdict *verdict = rl_comparison_get_verdict(comparison);
    const char *report = rl_report_get_name(rl_comparison_get_report(comparison));
    const char *name = verdict->standings[build].name;
    const char *baseline = verdict->standings[verdict->baseline].name;
    g_autofree char *list = rl_movers_dup_list(&result->losses, verdict, 0);
    if (result->status == RL_GATE_PASSED && verdict->standings[build].outcome == RL_OUTCOME_TIE &&
        !isnan(verdict->standings[build].p_value) && 100 * result->slowdown > self->percent)
        add_point(self, _("%s: the gap between %s and %s is within the noise of their runs."),
                  report, name, baseline);
    if (list)
        add_point(self, _("%s: %s loses time to %s in %s."), report, name, baseline, list);
    g_autofree char *unmatched = rl_movers_dup_list(&result->unmatched, verdict, 0);
    if (unmatched)
        add_point(self,
                  _("%s: only one of %s and %s has %s. A function’s loss may be time that inlining "
                    "moved there."),
                  report, name, baseline, unmatched);
    if (result->unprofiled > 0)
        add_point(self, _("%s: %s loses %s to %s outside the profile."), report, name,
                  rl_verdict_format(verdict, result->unprofiled).text, baseline);
}

static void add_json_movers(RlJsonWriter *json, const char *key, const RlMovers *movers)
{
    rl_json_open(json, key, '[');
    for (guint i = 0; i < movers->count; i++) {
        rl_json_open(json, NULL, '{');
        rl_json_add_string(json, "name", movers->rows[i]->name);
        rl_json_add_string(json, "category", rl_category_get_id(movers->rows[i]->category));
        rl_json_add_number(json, "seconds", movers->seconds[i]);
        rl_json_close(json, '}');
    }
    rl_json_close(json, ']');
}

static void check_build(Check *self, RlComparison *comparison, guint build)
{
    const RlVerdict *verdict = rl_comparison_get_verdict(comparison);
    const char *report = rl_report_get_name(rl_comparison_get_report(comparison));
    const RlStanding *mine = &verdict->standings[build];
    const RlStanding *base = &verdict->standings[verdict->baseline];
    RlGateResult result = rl_gate_judge(comparison, build, self->percent / 100);
    self->status = MAX(self->status, result.status);

    rl_json_open(&self->json, NULL, '{');
    rl_json_add_string(&self->json, "report", report);
    rl_json_add_string(&self->json, "build", mine->name);
    rl_json_add_string(&self->json, "baseline", base->name);
    rl_json_add_string(&self->json, "status", rl_gate_status_get_id(result.status));
    rl_json_add_number(&self->json, "total", mine->total);
    rl_json_add_number(&self->json, "baseline_total", base->total);
    rl_json_add_string(&self->json, "unit", rl_verdict_get_time_metric(verdict)->unit);
    rl_json_add_number(&self->json, "p_value", mine->p_value);
    rl_json_add_number(&self->json, "slowdown", 100 * result.slowdown);
    add_json_movers(&self->json, "losses", &result.losses);
    add_json_movers(&self->json, "unmatched", &result.unmatched);
    rl_json_close(&self->json, '}');

    static const char *const labels[] = {N_("passed"), N_("not checked"), N_("too slow")};
    g_autofree char *slowdown = g_strconcat(result.slowdown > 0 ? "+" : "",
                                            format_percent(100 * result.slowdown).text, NULL);
    const char *cells[] = {report, mine->name, base->name, isnan(result.slowdown) ? NULL : slowdown,
                           _(labels[result.status])};
    for (guint i = 0; i < G_N_ELEMENTS(cells); i++)
        rl_table_grid_add_cell(self->grid, cells[i]);
    explain_failure(self, comparison, build, &result);
}

static void warn(RlReport *report, const char *message)
{
    g_autofree char *line = g_strconcat(rl_report_get_name(report), ": ", message, NULL);
    rl_output_problem(line);
}

static void give_up(Check *self, RlReport *report, const char *cause)
{
    self->status = MAX(self->status, RL_GATE_UNCHECKED);
    warn(report, cause);
    rl_json_open(&self->json, NULL, '{');
    rl_json_add_string(&self->json, "report", rl_report_get_name(report));
    rl_json_add_string(&self->json, "build", NULL);
    rl_json_add_string(&self->json, "status", rl_gate_status_get_id(RL_GATE_UNCHECKED));
    rl_json_add_string(&self->json, "cause", cause);
    rl_json_close(&self->json, '}');
    const char *cells[] = {rl_report_get_name(report), NULL, NULL, NULL, _("not checked")};
    for (guint i = 0; i < G_N_ELEMENTS(cells); i++)
        rl_table_grid_add_cell(self->grid, cells[i]);
}

static void check_report(Check *self, RlReport *report, const RlFlags *flags)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(RlComparison) comparison = rl_view_flags_compare_report(flags, report, &error);
    const RlVerdict *verdict = comparison ? rl_comparison_get_verdict(comparison) : NULL;
    if (!verdict || verdict->n_builds < 2) {
        give_up(self, report, error ? error->message : _("one build has nothing to compare with"));
        return;
    }
    for (guint build = 0; build < verdict->n_builds; build++) {
        if (build != verdict->baseline)
            check_build(self, comparison, build);
    }
    GArray *findings = rl_findings_get(comparison)->list;
    for (guint i = 0; i < findings->len; i++) {
        if (g_array_index(findings, RlFinding, i).doubts_totals)
            warn(report, g_array_index(findings, RlFinding, i).text);
    }
}

static gboolean check_paths(Check *self, const RlFlags *flags, GError **error)
{
    g_autoptr(RlCollection) collection = rl_inputs_load(flags, error);
    if (!collection || !rl_inputs_check_readable(collection, error))
        return FALSE;
    RlReport *chosen =
        flags->report ? rl_inputs_choose_report(collection, flags->report, error) : NULL;
    if (flags->report && !chosen)
        return FALSE;
    /* The file that could not be read may be the run that became slow. */
    if (rl_collection_get_n_problems(collection) > 0)
        self->status = RL_GATE_UNCHECKED;
    for (guint i = 0; i < rl_collection_get_n_reports(collection); i++) {
        RlReport *report = rl_collection_get_report(collection, i);
        if (chosen && report != chosen)
            continue;
        rl_inputs_warn_of_caveats(report);
        check_report(self, report, flags);
    }
    return TRUE;
}

static gboolean read_options(const RlFlags *flags, double *percent, const RlExporter **format,
                             GError **error)
{
    if (!flags->max_slowdown)
        return rl_fail(error, RL_ERROR_CHOICE, _("give the limit with --max-slowdown PERCENT"));
    if (flags->tie)
        return rl_fail(error, RL_ERROR_CHOICE, _("--tie: only --max-slowdown decides a check"));
    if (!rl_flag_read_number("--max-slowdown", flags->max_slowdown, 0, HIGHEST_LIMIT, percent,
                             error) ||
        !rl_flag_read_format(flags, format, error))
        return FALSE;
    return *format == &rl_json_exporter || (*format)->is_for_people ||
           rl_fail(error, RL_ERROR_CHOICE, _("--format: a check is text, markdown or json"));
}

static RlTableGrid *start_grid(void)
{
    RlTableGrid *grid = rl_table_grid_new();
    rl_table_grid_add_column(grid, _("Report"), FALSE);
    rl_table_grid_add_column(grid, _("Build"), FALSE);
    rl_table_grid_add_column(grid, _("Baseline"), FALSE);
    rl_table_grid_add_column(grid, _("Change"), TRUE);
    rl_table_grid_add_column(grid, _("Result"), FALSE);
    return grid;
}

static char *write_grid(Check *self, const RlExporter *format)
{
    g_autofree char *title =
        g_strdup_printf(self->status == RL_GATE_FAILED
                            ? _("Failed: a build is more than %s slower than its baseline")
                        : self->status == RL_GATE_PASSED
                            ? _("Passed: no build is more than %s slower than its baseline")
                            : _("Incomplete: not every build could be held to the limit of %s"),
                        format_percent(self->percent).text);
    rl_table_grid_set_title(self->grid, title);
    return rl_table_grid_write(self->grid, format);
}

static RlExit run(const RlFlags *flags, GError **error)
{
    double percent = 0;
    const RlExporter *format = &rl_text_exporter;
    if (!read_options(flags, &percent, &format, error))
        return RL_EXIT_FAILED;

    g_autoptr(RlTableGrid) grid = start_grid();
    Check check = {percent, RL_GATE_PASSED, grid, rl_json_start()};
    rl_json_add_number(&check.json, "max_slowdown", percent);
    rl_json_open(&check.json, "checks", '[');
    gboolean is_done = check_paths(&check, flags, error);
    rl_json_close(&check.json, ']');
    rl_json_add_string(&check.json, "status", rl_gate_status_get_id(check.status));
    g_autofree char *json = rl_json_finish(&check.json);
    g_autofree char *text = format == &rl_json_exporter ? NULL : write_grid(&check, format);
    if (!is_done || !rl_output_write(flags->output, text ? text : json, error))
        return RL_EXIT_FAILED;

    if (check.status == RL_GATE_UNCHECKED) {
        rl_fail(error, RL_ERROR_INPUT, _("not everything could be checked"));
        return RL_EXIT_FAILED;
    }
    return check.status == RL_GATE_FAILED ? RL_EXIT_SLOWDOWN : RL_EXIT_DONE;
}

const RlCommand rl_check_command = {
    .name = "check",
    .summary = N_("Fail when a build is too much slower than its baseline"),
    .details = N_("Goes through every report, and needs --max-slowdown; --tie plays no part.\n"
                  "Exit status: 0 passed, 1 too slow, 2 something could not be compared."),
    .examples = "  runlens-cli check results --max-slowdown 5\n"
                "  runlens-cli check --build main=old --build change=new --max-slowdown 2\n",
    .flag_sets = RL_FLAGS_BUILDS | RL_FLAGS_GATE | RL_FLAGS_OUTPUT,
    .run = run,
};
