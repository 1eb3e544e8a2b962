/* Cautions about repeated runs, and about totals that are not elapsed time. */

#include "analysis/clock/rl-clock.h"
#include "analysis/clock/rl-metrics.h"
#include "analysis/findings/rl-finding-rules.h"

#include <glib/gi18n.h>

static char *describe_disturbance(const RlVerdict *verdict, guint build)
{
    const RlStanding *standing = &verdict->standings[build];
    guint worst = 0;
    for (guint run = 0; run < standing->n_runs; run++) {
        if (standing->run_lengths[run] > standing->run_lengths[worst])
            worst = run;
    }
    g_autofree char *file =
        g_filename_display_basename(rl_build_get_origin(rl_build_get_run(standing->build, worst)));
    gboolean is_kept = FALSE;
    for (guint other = 0; other < verdict->n_builds; other++)
        is_kept |= other != build && (build == verdict->baseline || other == verdict->baseline) &&
                   rl_verdict_keeps_disturbed(verdict, build, other);
    char *text = rl_sentences_join(
        g_strdup_printf(_("Run %u of %s (%s) looks disturbed: it takes %s against a median of %s."),
                        worst + 1, standing->name, file,
                        rl_verdict_format_length(verdict, standing->run_lengths[worst]).text,
                        rl_verdict_format_length(verdict, standing->length).text),
        g_strdup(is_kept ? _("The test has too few runs to leave it out, so it may hide a "
                             "difference; one more run would tell.")
                         : _("The test and the whiskers leave it out.")));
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
                               describe_disturbance(self->verdict, build));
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
        self, "few-runs", RL_RANK_DOUBT, 0.5,
        g_strdup_printf(_("There are too few runs to tell %s from %s by a test, so the tie band of "
                          "%s decides. Four runs of each build are enough."),
                        names, rl_inquiry_name(self, verdict->baseline),
                        rl_format_share(verdict->tie_band).text));
}

/* Of the pairs that their totals would judge otherwise, the one where the two differ most. */
static void note_durations(RlInquiry *self)
{
    const RlVerdict *verdict = self->verdict;
    const RlStanding *sooner = NULL;
    const RlStanding *later = NULL;
    double band = 1 + verdict->tie_band + RL_RESOLUTION;
    double widest = band;
    for (guint one = 0; verdict->uses_durations && one < verdict->n_builds; one++) {
        for (guint other = 0; other < verdict->n_builds; other++) {
            const RlStanding *mine = &verdict->standings[one];
            const RlStanding *theirs = &verdict->standings[other];
            double by_duration = theirs->length / mine->length;
            double by_total = theirs->stated_total / mine->stated_total;
            double apart = MAX(by_duration / by_total, by_total / by_duration);
            if (apart <= widest || (by_duration > band) == (by_total > band))
                continue;
            RlOutcome outcome = rl_verdict_judge(verdict, one, other);
            if (outcome != (by_duration > band ? RL_OUTCOME_FASTER : RL_OUTCOME_TIE))
                continue;
            widest = apart;
            sooner = mine;
            later = theirs;
        }
    }
    if (!sooner || self->studied & RL_COUNTS)
        return;
    const RlMetric *stated = rl_metrics_get_stated_time(verdict->matching->report);
    rl_inquiry_caution(
        self, "duration-differs", RL_RANK_DOUBT, 0.5,
        g_strdup_printf(_("The verdict follows the durations: %s finishes in %s and %s in %s, but "
                          "their totals, summed over threads, are %s and %s."),
                        sooner->name, rl_verdict_format_seconds(verdict, sooner->duration).text,
                        later->name, rl_verdict_format_seconds(verdict, later->duration).text,
                        rl_format_quantity(sooner->stated_total, stated).text,
                        rl_format_quantity(later->stated_total, stated).text));
}

static gboolean is_threaded(const RlVerdict *verdict, guint build)
{
    const RlStanding *standing = &verdict->standings[build];
    double threads = rl_clock_get(verdict->matching->report)->threads[verdict->builds[build]];
    if (!isnan(threads))
        return threads > 1;
    return standing->categories[RL_CATEGORY_OPENMP] > 0 ||
           (verdict->basis == RL_BASIS_CPU && standing->stated_total > standing->duration);
}

static void note_clock(RlInquiry *self)
{
    const RlVerdict *verdict = self->verdict;
    RlClockQuality quality = rl_clock_get(verdict->matching->report)->quality;
    if (quality == RL_CLOCK_ESTIMATED)
        rl_inquiry_caution(self, "elapsed-estimated", RL_RANK_NOTE, 1,
                           g_strdup(_("Times on the clock are estimated from each function’s "
                                      "slowest thread and number of threads.")));
    gboolean has_threads = FALSE;
    for (guint build = 0; build < verdict->n_builds; build++)
        has_threads |= is_threaded(verdict, build);
    if (quality != RL_CLOCK_UNMEASURED || !has_threads)
        return;
    char *text = g_strdup(_("The input lacks each thread’s time, so functions are compared by "
                            "their share of the total. That cannot see serial or unbalanced "
                            "code."));
    const char *profiler = rl_report_get_profiler(verdict->matching->report);
    if (verdict->basis == RL_BASIS_CPU && (!profiler || strstr(profiler, "perf")))
        text = rl_sentences_join(text, g_strdup(_("A recording, or a report printed with --sort "
                                                  "pid,dso,symbol, has it.")));
    rl_inquiry_caution(self, "elapsed-not-measured", RL_RANK_MAJOR, 0, text);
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
    note_clock(self);
}
