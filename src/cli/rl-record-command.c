#include "base/rl-error.h"
#include "base/rl-sandbox.h"
#include "cli/record/rl-recorder.h"
#include "cli/rl-command.h"
#include "cli/rl-output.h"

#include <glib/gi18n.h>

static char *find_perf(GError **error)
{
    char *perf = g_find_program_in_path("perf");
    if (!perf)
        rl_fail(error, RL_ERROR_INPUT, "%s",
                rl_is_in_flatpak()
                    ? _("the Flatpak cannot run perf; record with a runlens-cli that is installed "
                        "outside it")
                    : _("recording needs the perf program, which was not found; install linux-perf "
                        "(Debian), linux-tools-generic (Ubuntu) or perf (Fedora, RHEL, SUSE)"));
    return perf;
}

static RlExit run(const RlFlags *flags, GError **error)
{
    g_auto(RlRecordPlan) plan = {0};
    g_autofree char *perf = rl_record_plan_read(&plan, flags, error) ? find_perf(error) : NULL;
    if (!perf || !rl_record(&plan, perf, error))
        return RL_EXIT_FAILED;
    g_autofree char *folder = g_shell_quote(plan.folder);
    g_autofree char *advice = g_strdup_printf(_("Done. To see the result: runlens %s"), folder);
    rl_output_problem(advice);
    return RL_EXIT_DONE;
}

const RlCommand rl_record_command = {
    .name = "record",
    .summary = N_("Run each build under perf, and keep the results in a folder"),
    .details = N_("The builds take turns. Compile with -g for source lines, and with\n"
                  "-fsave-optimization-record for what the compiler did. The arguments after “--”\n"
                  "go to every program as they are."),
    .examples = "  runlens-cli record -o pair --build gcc=gcc/app --build clang=clang/app\n"
                "  runlens-cli record -o sweep --build gcc=./app --threads 1,2,4 -- input.dat\n",
    .flag_sets = RL_FLAGS_RECORD,
    .run = run,
};
