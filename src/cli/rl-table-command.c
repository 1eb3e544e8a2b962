#include "analysis/comparison/rl-row-filter.h"
#include "cli/rl-command.h"
#include "cli/rl-flag-values.h"
#include "cli/rl-output.h"
#include "cli/rl-view-flags.h"
#include "render/tables/rl-table.h"

#include <glib/gi18n.h>

static void warn_if_empty(RlComparison *comparison)
{
    g_autoptr(GError) unmeasured = NULL;
    if (!rl_comparison_check_measured(comparison, &unmeasured))
        rl_output_complain(unmeasured->message);

    g_autoptr(GError) empty = NULL;
    if (!rl_row_filter_check(comparison, &empty))
        rl_output_complain(empty->message);
}

static RlExit run(const RlFlags *flags, GError **error)
{
    const RlExporter *format = NULL;
    if (!rl_flag_read_format(flags, &format, error))
        return RL_EXIT_FAILED;
    /* Scripts rely on the times that the input states. */
    RlFlags asked = *flags;
    asked.metric = flags->metric ? flags->metric : (char *)rl_metric_get(RL_METRIC_TIME)->id;
    /* A headline, another metric and a sort by the fastest build depend on the clock. */
    gboolean needs_clock = format->is_for_people || flags->metric || flags->sort;
    g_autoptr(RlComparison) comparison = needs_clock
                                             ? rl_view_flags_compare(&asked, RL_TOP_ALL, error)
                                             : rl_view_flags_compare_stated(&asked, error);
    if (!comparison)
        return RL_EXIT_FAILED;
    warn_if_empty(comparison);
    g_autofree char *table = rl_table_write(comparison, format);
    return rl_output_write(flags->output, table, error) ? RL_EXIT_DONE : RL_EXIT_FAILED;
}

const RlCommand rl_table_command = {
    .name = "table",
    .summary = N_("Print a report’s rows, with a column for each build"),
    .details = N_("Prints every row unless --top is given. Without --format, the ending of the\n"
                  "-o file chooses the format."),
    .examples = "  runlens-cli table amg.txt --top 10\n"
                "  runlens-cli table amg.txt --group function --format json\n"
                "  runlens-cli table results --report amg --metric coverage -o amg.csv\n",
    .flag_sets = RL_FLAGS_BUILDS | RL_FLAGS_ROWS | RL_FLAGS_FORMAT | RL_FLAGS_OUTPUT,
    .run = run,
};
