#include "base/rl-error.h"
#include "cli/rl-command.h"
#include "cli/rl-flag-values.h"
#include "cli/rl-inputs.h"
#include "cli/rl-output.h"
#include "cli/rl-study-flags.h"
#include "cli/rl-view-flags.h"
#include "render/tables/rl-check.h"

#include <glib/gi18n.h>

#define HIGHEST_LIMIT 1e6
#define MOST_RECENT 100

static void warn(const char *name, const char *message)
{
    g_autofree char *line = g_strconcat(name, ": ", message, NULL);
    rl_output_problem(line);
}

static void check_report(RlCheck *check, RlReport *report, const RlFlags *flags)
{
    rl_inputs_warn_of_caveats(report);
    g_autoptr(GError) error = NULL;
    g_autoptr(RlComparison) comparison = rl_view_flags_compare_report(flags, report, &error);
    if (!comparison || rl_comparison_get_verdict(comparison)->n_builds < 2) {
        const char *cause = error ? error->message : _("one build has nothing to compare with");
        warn(rl_report_get_name(report), cause);
        rl_check_give_up(check, rl_report_get_name(report), TRUE, cause);
        return;
    }
    g_auto(GStrv) cautions = rl_check_add(check, comparison);
    for (char **caution = cautions; *caution; caution++) {
        if (!g_strv_contains(rl_report_get_caveats(report), *caution))
            warn(rl_report_get_name(report), *caution);
    }
}

static gboolean check_reports(RlCheck *check, RlCollection *collection, const RlFlags *flags,
                              GError **error)
{
    const char *name = rl_inputs_get_report_name(flags);
    RlReport *chosen = name ? rl_inputs_choose_report(collection, name, error) : NULL;
    if (name && !chosen)
        return FALSE;
    for (guint i = 0; i < rl_collection_get_n_reports(collection); i++) {
        RlReport *report = rl_collection_get_report(collection, i);
        if (!chosen || report == chosen)
            check_report(check, report, flags);
    }
    return TRUE;
}

static gboolean check_latest_runs(RlCheck *check, RlCollection *collection, const RlFlags *flags,
                                  GError **error)
{
    double n_runs = 0;
    if (!rl_flag_read_number("--recent", flags->recent, 1, MOST_RECENT, &n_runs, error))
        return FALSE;
    g_autoptr(RlView) view = rl_view_flags_new_view(flags, RL_KIND_HISTORY, error);
    g_autoptr(RlSeries) series =
        view ? rl_study_flags_make_series(flags, collection, view, error) : NULL;
    if (!series)
        return FALSE;
    const RlSeriesResult *result = rl_series_get_result(series);
    RlFlags plain = *flags;
    plain.builds = NULL;
    for (guint curve = 0; curve < result->curves->n_curves; curve++) {
        g_autoptr(GError) failure = NULL;
        g_autoptr(RlReport) report =
            rl_timeline_compare_latest(result->curves, curve, (guint)n_runs, &failure);
        const char *name = result->curves->curves[curve].name;
        if (report) {
            check_report(check, report, &plain);
        } else {
            warn(name, failure->message);
            rl_check_give_up(check, name, TRUE, failure->message);
        }
    }
    /* A run that has no place among the dates may be the latest. */
    for (guint i = 0; i < result->findings->len; i++) {
        const RlFinding *finding = &g_array_index(result->findings, RlFinding, i);
        if (g_str_equal(finding->kind, "unplaced-runs"))
            rl_output_complain(finding->text);
    }
    return TRUE;
}

static gboolean check_paths(RlCheck *check, const RlFlags *flags, GError **error)
{
    g_autoptr(RlCollection) collection =
        (flags->recent ? rl_inputs_load_as_filed : rl_inputs_load)(flags, error);
    if (!collection || !rl_inputs_check_readable(collection, error) ||
        !(flags->recent ? check_latest_runs : check_reports)(check, collection, flags, error))
        return FALSE;
    /* The file that could not be read may be the run that became slow. */
    for (guint i = 0; i < rl_collection_get_n_problems(collection); i++) {
        const RlProblem *problem = rl_collection_get_problem(collection, i);
        g_autofree char *path = g_filename_display_name(problem->path);
        rl_check_give_up(check, path, FALSE, problem->message);
    }
    return TRUE;
}

static gboolean read_limits(const RlFlags *flags, RlGateLimits *limits, GError **error)
{
    if (!flags->max_slowdown && !flags->max_row_slowdown)
        return rl_fail(error, RL_ERROR_CHOICE, _("give the limit with --max-slowdown PERCENT"));
    if (flags->tie)
        return rl_fail(error, RL_ERROR_CHOICE, _("--tie: only --max-slowdown decides a check"));
    double total = INFINITY;
    double row = INFINITY;
    if (!rl_flag_read_number("--max-slowdown", flags->max_slowdown, 0, HIGHEST_LIMIT, &total,
                             error) ||
        !rl_flag_read_number("--max-row-slowdown", flags->max_row_slowdown, 0, HIGHEST_LIMIT, &row,
                             error))
        return FALSE;
    *limits = (RlGateLimits){total / 100, row / 100};
    return TRUE;
}

static RlExit run(const RlFlags *flags, GError **error)
{
    RlGateLimits limits = {0};
    const RlExporter *format = &rl_text_exporter;
    if (!read_limits(flags, &limits, error) || !rl_flag_read_format(flags, &format, error))
        return RL_EXIT_FAILED;

    g_autoptr(RlCheck) check = rl_check_new(limits);
    if (!check_paths(check, flags, error))
        return RL_EXIT_FAILED;
    g_autofree char *text = rl_check_write(check, format);
    if (!rl_output_write(flags->output, text, error))
        return RL_EXIT_FAILED;

    if (rl_check_get_status(check) == RL_GATE_UNCHECKED) {
        rl_fail(error, RL_ERROR_INPUT, _("not everything could be checked"));
        return RL_EXIT_FAILED;
    }
    return rl_check_get_status(check) == RL_GATE_FAILED ? RL_EXIT_SLOWDOWN : RL_EXIT_DONE;
}

const RlCommand rl_check_command = {
    .name = "check",
    .summary = N_("Fail when a build is too much slower than its baseline"),
    .details = N_("Goes through every report, and needs a limit; --tie plays no part.\n"
                  "Exit status: 0 passed, 1 too slow, 2 something could not be compared."),
    .examples = "  runlens-cli check results --max-slowdown 5\n"
                "  runlens-cli check --build main=old --build change=new --max-slowdown 2\n"
                "  runlens-cli check nights --recent 10 --max-slowdown 5\n",
    .flag_sets = RL_FLAGS_BUILDS | RL_FLAGS_GATE | RL_FLAGS_OUTPUT,
    .run = run,
};
