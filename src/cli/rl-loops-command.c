#include "base/rl-error.h"
#include "cli/rl-command.h"
#include "cli/rl-flag-values.h"
#include "cli/rl-output.h"
#include "cli/rl-view-flags.h"
#include "render/tables/rl-loop-list.h"

#include <glib/gi18n.h>

static void warn_of_gaps(RlReport *report)
{
    const RlLoops *loops = rl_loops_get(report);
    for (char **caveat = loops->caveats; *caveat; caveat++)
        rl_output_complain(*caveat);
    if (loops->n_loops > 0 || *loops->caveats)
        return;
    g_autofree char *message = g_strdup_printf(
        rl_loops_are_offered(report)
            ? _("No loop was sampled in %s.")
            : _("%s has no loops. They come from MAQAO’s results, or from perf’s source "
                "lines with the compiler’s remarks."),
        rl_report_get_name(report));
    rl_output_complain(message);
}

static gboolean check_flags(const RlFlags *flags, GError **error)
{
    if (flags->group || flags->sort || flags->category || flags->module)
        return rl_fail(error, RL_ERROR_CHOICE,
                       _("“loops” takes no --group, --sort, --category or --module; use “table "
                         "--group loop”"));
    if (flags->metric && !g_str_equal(flags->metric, "time") &&
        !g_str_equal(flags->metric, "elapsed"))
        return rl_fail(error, RL_ERROR_CHOICE, _("“%s” is not one of: %s"), flags->metric,
                       "time, elapsed");
    return TRUE;
}

static RlExit run(const RlFlags *flags, GError **error)
{
    const RlExporter *format = NULL;
    if (!rl_flag_read_format(flags, &format, error) || !check_flags(flags, error))
        return RL_EXIT_FAILED;
    RlFlags asked = *flags;
    asked.metric = flags->metric ? flags->metric : (char *)rl_metric_get(RL_METRIC_TIME)->id;
    g_autoptr(RlComparison) comparison = rl_view_flags_compare(&asked, RL_TOP_ALL, error);
    if (!comparison || !rl_comparison_check_measured(comparison, error))
        return RL_EXIT_FAILED;
    warn_of_gaps(rl_comparison_get_report(comparison));
    g_autofree char *table = rl_loop_list_write(comparison, format);
    return rl_output_write(flags->output, table, error) ? RL_EXIT_DONE : RL_EXIT_FAILED;
}

const RlCommand rl_loops_command = {
    .name = "loops",
    .summary = N_("Print a report’s loops, with their time and vectorisation in each build"),
    .details = N_("Loops are matched across builds by their source lines, and come heaviest\n"
                  "first. --top and --filter choose among them."),
    .examples = "  runlens-cli loops results --top 10\n"
                "  runlens-cli loops results --filter solver.c --format json\n",
    .flag_sets = RL_FLAGS_BUILDS | RL_FLAGS_ROWS | RL_FLAGS_FORMAT | RL_FLAGS_OUTPUT,
    .run = run,
};
