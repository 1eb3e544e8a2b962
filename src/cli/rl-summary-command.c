#include "cli/rl-command.h"
#include "cli/rl-flag-values.h"
#include "cli/rl-output.h"
#include "cli/rl-view-flags.h"
#include "render/tables/rl-summary.h"

#include <glib/gi18n.h>

static RlExit run(const RlFlags *flags, GError **error)
{
    const RlExporter *format = &rl_text_exporter;
    if (!rl_flag_read_format(flags, &format, error))
        return RL_EXIT_FAILED;
    g_autoptr(RlComparison) comparison = rl_view_flags_compare(flags, RL_TOP_AUTO, error);
    g_autofree char *summary = comparison ? rl_summary_write(comparison, format) : NULL;
    return summary && rl_output_write(flags->output, summary, error) ? RL_EXIT_DONE
                                                                     : RL_EXIT_FAILED;
}

const RlCommand rl_summary_command = {
    .name = "summary",
    .summary = N_("Say which build is fastest, and where the time differs"),
    .details = N_("Prints each build’s total and speedup over the baseline, then the findings."),
    .examples = "  runlens-cli summary amg.txt\n"
                "  runlens-cli summary results --report amg --format json\n"
                "  runlens-cli summary --build before=old --build after=new\n",
    .flag_sets = RL_FLAGS_BUILDS | RL_FLAGS_FORMAT | RL_FLAGS_OUTPUT,
    .run = run,
};
