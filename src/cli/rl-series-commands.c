#include "cli/rl-command.h"
#include "cli/rl-flag-values.h"
#include "cli/rl-output.h"
#include "cli/rl-study-flags.h"
#include "cli/rl-view-flags.h"
#include "render/tables/rl-series-table.h"

#include <glib/gi18n.h>

static RlExit print_series(const RlFlags *flags, RlKind kind, GError **error)
{
    const RlExporter *format = &rl_text_exporter;
    if (!rl_flag_read_format(flags, &format, error))
        return RL_EXIT_FAILED;
    g_autoptr(RlView) view = rl_view_flags_new_view(flags, kind, error);
    g_autoptr(RlSeries) series = view ? rl_study_flags_load_series(flags, view, error) : NULL;
    if (!series)
        return RL_EXIT_FAILED;
    if (!format->is_for_people)
        rl_study_flags_warn(series);
    g_autofree char *text = rl_series_table_write(series, format);
    return rl_output_write(flags->output, text, error) ? RL_EXIT_DONE : RL_EXIT_FAILED;
}

static RlExit run_scaling(const RlFlags *flags, GError **error)
{
    return print_series(flags, RL_KIND_SCALING, error);
}

static RlExit run_history(const RlFlags *flags, GError **error)
{
    return print_series(flags, RL_KIND_HISTORY, error);
}

const RlCommand rl_scaling_command = {
    .name = "scaling",
    .summary = N_("Print each build’s total, speed-up and efficiency by thread count"),
    .details =
        N_("Counts come from the runs’ own data, or from names such as t8, 8threads and np4."),
    .examples = "  runlens-cli scaling sweeps\n"
                "  runlens-cli scaling sweeps --where machine=zen4 --format json\n"
                "  runlens-cli scaling sweeps --layout '{machine}/{build}/{threads}'\n",
    .flag_sets = RL_FLAGS_BUILDS | RL_FLAGS_SCALING | RL_FLAGS_FORMAT | RL_FLAGS_OUTPUT,
    .run = run_scaling,
};

const RlCommand rl_history_command = {
    .name = "history",
    .summary = N_("Print each build’s total by date, and the dates on which it changed"),
    .details = N_("Dates come from the runs’ own data, or from names such as 2026-03-14."),
    .examples = "  runlens-cli history nights\n"
                "  runlens-cli history nights --where build=gcc --filter limiter\n"
                "  runlens-cli history nights --format json\n",
    .flag_sets = RL_FLAGS_BUILDS | RL_FLAGS_HISTORY | RL_FLAGS_FORMAT | RL_FLAGS_OUTPUT,
    .run = run_history,
};
