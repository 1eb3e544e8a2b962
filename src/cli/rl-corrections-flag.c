#include "cli/rl-corrections-flag.h"

#include "analysis/matching/rl-corrected-matching.h"
#include "base/rl-error.h"
#include "base/rl-paths.h"
#include "cli/rl-output.h"
#include "model/view/rl-corrections-json.h"

#include <glib/gi18n.h>

gboolean rl_corrections_flag_apply(const RlFlags *flags, RlView *view, GError **error)
{
    if (!flags->corrections)
        return TRUE;
    g_autoptr(RlCorrections) corrections = NULL;
    if (!rl_corrections_load(flags->corrections, &corrections, error))
        return FALSE;
    if (flags->output && rl_path_is_same(flags->output, flags->corrections)) {
        rl_fail(error, RL_ERROR_CHOICE, _("this file is an input, so it is not overwritten"));
        return rl_error_locate(error, flags->output, 0);
    }
    g_object_set(view, "corrections", corrections, NULL);
    return TRUE;
}

static void warn_unused(const RlCorrection *correction, RlReport *report, const char *path)
{
    g_autoptr(GError) warning = NULL;
    if (correction->action == RL_CORRECTION_MERGE)
        rl_fail(&warning, RL_ERROR_CHOICE, _("merging “%s” into “%s” matches nothing in %s"),
                correction->name, correction->into, rl_report_get_name(report));
    else
        rl_fail(&warning, RL_ERROR_CHOICE, _("splitting “%s” matches nothing in %s"),
                correction->name, rl_report_get_name(report));
    rl_error_locate(&warning, path, 0);
    rl_output_problem(warning->message);
}

void rl_corrections_flag_warn(const RlFlags *flags, RlView *view, RlReport *report)
{
    RlCorrections *corrections = rl_view_get_choices(view)->corrections;
    if (!flags->corrections || !corrections)
        return;
    g_autoptr(RlCorrectedMatching) corrected = rl_corrected_matching_get(report, corrections);
    for (guint i = 0; i < rl_corrections_get_length(corrections); i++) {
        if (!corrected->applied[i])
            warn_unused(rl_corrections_get(corrections, i), report, flags->corrections);
    }
}
