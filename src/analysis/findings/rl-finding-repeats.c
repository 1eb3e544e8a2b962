/* Cautions about repeated runs, and about totals that are not elapsed time. */

#include "analysis/findings/rl-finding-rules.h"

#include <glib/gi18n.h>

static char *describe_disturbance(const RlVerdict *verdict, const RlStanding *standing)
{
    guint worst = 0;
    for (guint run = 0; run < standing->n_runs; run++) {
        if (standing->run_totals[run] > standing->run_totals[worst])
            worst = run;
    }
    g_autofree char *file =
        g_filename_display_basename(rl_build_get_origin(rl_build_get_run(standing->build, worst)));
    char *text = g_strdup_printf(
        _("Run %u of %s (%s) looks disturbed: it takes %s against a median of %s. The test and the "
          "whiskers leave it out."),
        worst + 1, standing->name, file,
        rl_verdict_format(verdict, standing->run_totals[worst]).text,
        rl_verdict_format(verdict, standing->total).text);
    guint rest = standing->n_runs - standing->n_steady - 1;
    if (rest == 0)
        return text;
    return rl_sentences_join(text,
                             g_strdup_printf(ngettext("The same goes for %u more run.",
                                                      "The same goes for %u more runs.", rest),
                                             rest));
}

static void note_disturbed_runs(RlInquiry *self)
{
    for (guint build = 0; build < self->verdict->n_builds; build++) {
        const RlStanding *standing = &self->verdict->standings[build];
        if (standing->n_steady < standing->n_runs)
            rl_inquiry_caution(self, "disturbed-run", RL_RANK_RESULT, 0,
                               describe_disturbance(self->verdict, standing));
    }
}

static void note_few_runs(RlInquiry *self)
{
    const RlVerdict *verdict = self->verdict;
    if (!verdict->has_repeats || !verdict->uses_band)
        return;
    g_autofree gboolean *untested = g_new0(gboolean, verdict->n_builds);
    for (guint build = 0; build < verdict->n_builds; build++)
        untested[build] = build != verdict->baseline && isnan(verdict->standings[build].p_value);
    g_autofree char *names = rl_inquiry_list_builds(self, untested);
    rl_inquiry_caution(
        self, "few-runs", RL_RANK_DOUBT, 0,
        g_strdup_printf(_("There are too few runs to tell %s from %s by a test, so the tie band of "
                          "%s decides. Four undisturbed runs of each build are enough."),
                        names, rl_inquiry_name(self, verdict->baseline),
                        rl_format_share(verdict->tie_band).text));
}

static char *describe_conflict(const RlVerdict *verdict, guint shorter, guint longer)
{
    const RlStanding *one = &verdict->standings[shorter];
    const RlStanding *other = &verdict->standings[longer];
    return g_strdup_printf(
        _("The durations rank the builds differently: %s finishes in %s and %s in %s, but their "
          "totals, summed over threads, are %s and %s."),
        one->name, rl_format_seconds(one->duration).text, other->name,
        rl_format_seconds(other->duration).text, rl_verdict_format(verdict, one->total).text,
        rl_verdict_format(verdict, other->total).text);
}

/* Of the pairs where the build that finishes sooner does not win, the one furthest apart. */
static void note_durations(RlInquiry *self)
{
    const RlVerdict *verdict = self->verdict;
    double widest = 1 + verdict->tie_band + RL_RESOLUTION;
    char *text = NULL;
    for (guint one = 0; one < verdict->n_builds; one++) {
        for (guint other = 0; other < verdict->n_builds; other++) {
            double ratio = verdict->standings[other].duration / verdict->standings[one].duration;
            if (isnan(ratio) || ratio <= widest || !rl_verdict_finishes_sooner(verdict, one, other))
                continue;
            RlOutcome outcome = rl_verdict_judge(verdict, one, other);
            if (outcome != RL_OUTCOME_SLOWER && outcome != RL_OUTCOME_TIE)
                continue;
            widest = ratio;
            g_free(text);
            text = describe_conflict(verdict, one, other);
        }
    }
    if (text)
        rl_inquiry_caution(self, "duration-differs", RL_RANK_DOUBT, 0, text);
}

void rl_find_measure_cautions(RlInquiry *self)
{
    if (self->verdict->basis == RL_BASIS_SHARE) {
        rl_inquiry_caution(self, "shares-only", RL_RANK_DOUBT, 1,
                           g_strdup(_("The input holds only percentages, which show where each "
                                      "build spends its time but not which build is faster.")));
        return;
    }
    note_disturbed_runs(self);
    note_few_runs(self);
    note_durations(self);
}
