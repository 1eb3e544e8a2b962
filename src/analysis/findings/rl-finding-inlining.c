/* A function that is absent from a build because its compiler inlined it. */

#include "analysis/findings/rl-finding-rules.h"
#include "analysis/findings/rl-inlining.h"
#include "base/rl-paths.h"

#include <glib/gi18n.h>

gboolean rl_explain_inlining(RlInquiry *self, const RlRow *row, guint heavy,
                             const gboolean *lacking)
{
    const RlVerdict *verdict = self->verdict;
    g_autofree gboolean *inliners = g_new0(gboolean, verdict->n_builds);
    const RlRow *host = NULL;
    const RlRemark *call = NULL;
    guint example = 0;
    gboolean may_merge = TRUE;
    for (guint build = 0; build < verdict->n_builds; build++) {
        const RlRemark *its_call = NULL;
        gboolean is_alone = FALSE;
        const RlRow *its = lacking[build] ? rl_inlining_find_host(verdict, self->overview, row,
                                                                  build, &its_call, &is_alone)
                                          : NULL;
        if (!its || (host && its != host)) {
            may_merge &= !its;
            continue;
        }
        if (!host || build == self->headline_build)
            example = build;
        host = its;
        call = its_call;
        inliners[build] = TRUE;
        may_merge &= is_alone;
    }
    if (!host)
        return FALSE;

    g_autofree char *callee = rl_row_dup_phrase(row);
    g_autofree char *caller = rl_row_dup_phrase(host);
    g_autofree char *names = rl_inquiry_list_builds(self, inliners);
    g_autofree char *line = g_strdup_printf("%s:%u", rl_path_get_name(call->file), call->line);
    char *text =
        g_strdup_printf(_("%s takes %s with %s. With %s it is inlined into %s (%s), so its "
                          "absence there is no gain in itself."),
                        callee, rl_verdict_format(verdict, row->times[heavy]).text,
                        rl_inquiry_name(self, heavy), names, caller, line + !*call->file);
    char *advice =
        may_merge
            ? g_strdup_printf(
                  _("Merge the two to compare them: together they take %s with %s and %s with %s."),
                  rl_verdict_format(verdict, row->times[heavy] + fmax(host->times[heavy], 0)).text,
                  rl_inquiry_name(self, heavy),
                  rl_verdict_format(verdict, host->times[example]).text,
                  rl_inquiry_name(self, example))
            : g_strdup(_("Other functions hold some of its time too."));
    RlFinding *finding = rl_inquiry_explain(self, "inlined-function", RL_RANK_MAJOR,
                                            rl_inquiry_share(self, heavy, row->times[heavy]),
                                            rl_sentences_join(text, advice));
    finding->lead = g_strdup_printf(_("%s is inlined into %s with %s"), callee, caller, names);
    rl_inquiry_show_row(self, finding, row);
    if (may_merge)
        finding->merge = (RlMergeOffer){row, host};
    return TRUE;
}
