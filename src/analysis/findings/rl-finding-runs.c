/* Cautions about the runs themselves: how they were made, and what the profiler recorded. */

#include "analysis/clock/rl-clock.h"
#include "analysis/findings/rl-finding-rules.h"
#include "analysis/rows/rl-likeness.h"
#include "analysis/verdict/rl-build-diff.h"
#include "model/rl-compiler.h"

#include <glib/gi18n.h>

/* Below this, start-up and a handful of samples outweigh the default tie band. */
#define SHORTEST_RUN 1.0
/* A speed-up that they hardly put in doubt. */
#define CLEAR_WIN 2
#define NOTABLE_REMAINDER 0.1
#define MOST_CAVEATS 2

static const char *fact_of(const RlInquiry *self, guint build, RlFact fact)
{
    return rl_build_get_fact(self->verdict->standings[build].build, fact);
}

/* Finds two builds that state different values; @one is the baseline if that states any. */
static gboolean find_contrast(const RlInquiry *self, RlFact fact, guint *one, guint *other)
{
    g_autoptr(GPtrArray) texts = rl_builds_list_fact(self->verdict, fact);
    if (!rl_texts_differ(texts))
        return FALSE;
    *one = self->verdict->baseline;
    for (guint build = 0; !fact_of(self, *one, fact); build++)
        *one = build;
    *other = self->verdict->fastest;
    for (guint build = 0; !fact_of(self, *other, fact) ||
                          g_str_equal(fact_of(self, *other, fact), fact_of(self, *one, fact));
         build++)
        *other = build;
    return TRUE;
}

static gboolean note_contrast(RlInquiry *self, RlFact fact, const char *kind)
{
    guint one = 0;
    guint other = 0;
    if (!find_contrast(self, fact, &one, &other))
        return FALSE;
    const char *format =
        fact == RL_FACT_PROCESSOR
            ? _("The runs used different processors (%s for %s, %s for %s), so the totals compare "
                "machines as well as builds.")
        : fact == RL_FACT_THREADS
            ? _("The runs used different numbers of threads (%s for %s, %s for %s), so the totals "
                "compare more than the builds.")
            : _("The runs used different numbers of processes (%s for %s, %s for %s), so the "
                "totals compare more than the builds.");
    rl_inquiry_caution(self, kind, RL_RANK_DOUBT, 1,
                       g_strdup_printf(format, fact_of(self, one, fact), rl_inquiry_name(self, one),
                                       fact_of(self, other, fact), rl_inquiry_name(self, other)));
    return TRUE;
}

static void note_conditions(RlInquiry *self)
{
    if (!(self->studied & RL_COUNTS) && !note_contrast(self, RL_FACT_THREADS, "different-threads"))
        note_contrast(self, RL_FACT_PROCESSES, "different-processes");
    if (self->studied & RL_ALONG(RL_BY_MACHINE))
        return;

    /* Findings go on slides, so they name no host. */
    guint one = 0;
    guint other = 0;
    if (!note_contrast(self, RL_FACT_PROCESSOR, "different-machines") &&
        find_contrast(self, RL_FACT_HOST, &one, &other))
        rl_inquiry_caution(self, "different-machines", RL_RANK_MAJOR, 0,
                           g_strdup_printf(_("%s and %s ran on different machines, which can "
                                             "differ in speed even when they are of one model."),
                                           rl_inquiry_name(self, one),
                                           rl_inquiry_name(self, other)));
}

/* "Linux perf 6.1" without its version, or NULL. */
static char *dup_tool(const RlInquiry *self, guint build)
{
    const char *profiler = fact_of(self, build, RL_FACT_PROFILER);
    return profiler ? g_strchomp(g_strndup(profiler, strcspn(profiler, G_CSET_DIGITS))) : NULL;
}

static void note_profilers(RlInquiry *self)
{
    g_autofree char *first = NULL;
    guint one = 0;
    for (guint build = 0; build < self->verdict->n_builds; build++) {
        g_autofree char *tool = dup_tool(self, build);
        if (!first) {
            first = g_steal_pointer(&tool);
            one = build;
        } else if (tool && !g_str_has_prefix(tool, first) && !g_str_has_prefix(first, tool)) {
            rl_inquiry_caution(
                self, "different-profilers", RL_RANK_DOUBT, 2,
                g_strdup_printf(_("The runs were measured with different tools (%s for %s, %s for "
                                  "%s), which see different code and slow a run differently, so "
                                  "the totals compare more than the builds."),
                                first, rl_inquiry_name(self, one), tool,
                                rl_inquiry_name(self, build)));
            return;
        }
    }
}

static void note_misnamed(RlInquiry *self)
{
    char *text = NULL;
    guint n_misnamed = 0;
    for (guint build = 0; build < self->verdict->n_builds; build++) {
        const char *name = rl_inquiry_name(self, build);
        const char *producer = fact_of(self, build, RL_FACT_COMPILER);
        RlBuild *own = self->verdict->standings[build].build;
        /* The compiler may be among the words that all names share, and that were trimmed. */
        if (!rl_compiler_is_misnamed(name, producer) && g_str_equal(name, rl_build_get_name(own)))
            name = rl_build_get_untrimmed_name(own);
        if (rl_compiler_is_misnamed(name, producer) && n_misnamed++ == 0)
            text = g_strdup_printf(_("%s was built by %s, not by the compiler in its name."), name,
                                   producer);
    }
    if (n_misnamed > 1)
        text = rl_sentences_join(
            text, g_strdup_printf(ngettext("The same goes for %u more build.",
                                           "The same goes for %u more builds.", n_misnamed - 1),
                                  n_misnamed - 1));
    if (text)
        rl_inquiry_caution(self, "misnamed-build", RL_RANK_RESULT, 0, text);
}

static char *describe_unlikeness(const RlInquiry *self, guint build, const char **kind)
{
    const RlVerdict *verdict = self->verdict;
    const char *name = rl_inquiry_name(self, build);
    const char *baseline = rl_inquiry_name(self, verdict->baseline);
    if (rl_verdict_lacks_samples(verdict, build, verdict->baseline)) {
        *kind = "few-samples";
        return g_strdup_printf(_("%s and %s have too few samples to be compared. Run them for "
                                 "longer, or sample more often."),
                               baseline, name);
    }
    if (rl_verdict_lacks_scale(verdict, build, verdict->baseline)) {
        *kind = "different-scales";
        return g_strdup_printf(
            _("%s and %s are not on one scale (%s against %s): one may count samples, and the "
              "other their periods."),
            baseline, name, rl_verdict_format_total(verdict, verdict->baseline).text,
            rl_verdict_format_total(verdict, build).text);
    }
    *kind = "different-code";
    if (!rl_builds_are_unlike(self->overview, verdict->baseline, build))
        return NULL;
    return g_strdup_printf(_("%s and %s share almost no code, so one may be cut short or be "
                             "another program."),
                           baseline, name);
}

static void note_unlike_runs(RlInquiry *self)
{
    for (guint build = 0; build < self->verdict->n_builds; build++) {
        const char *kind = NULL;
        char *text =
            build != self->verdict->baseline ? describe_unlikeness(self, build, &kind) : NULL;
        if (text) {
            rl_inquiry_caution(self, kind, RL_RANK_DOUBT, 2, text);
            return;
        }
    }
}

static void note_empty_runs(RlInquiry *self)
{
    g_autofree gboolean *empty = g_new0(gboolean, self->verdict->n_builds);
    guint n_empty = 0;
    for (guint build = 0; build < self->verdict->n_builds; build++) {
        empty[build] = rl_inquiry_total(self, build) <= 0;
        n_empty += empty[build];
    }
    if (n_empty == 0)
        return;
    g_autofree char *names = rl_inquiry_list_builds(self, empty);
    rl_inquiry_caution(
        self, "no-time", RL_RANK_DOUBT, 1,
        g_strdup_printf(ngettext("%s has no measurable time, so it cannot be compared.",
                                 "%s have no measurable time, so they cannot be compared.",
                                 n_empty),
                        names));
}

static void note_short_runs(RlInquiry *self)
{
    guint shortest = self->verdict->fastest;
    double total = rl_inquiry_total(self, shortest);
    if (total <= 0 || total >= SHORTEST_RUN || self->verdict->basis > RL_BASIS_CPU)
        return;
    RlFinding *finding = rl_inquiry_caution(
        self, "short-run", RL_RANK_DOUBT,
        self->verdict->standings[shortest].speedup >= CLEAR_WIN ? 0 : 1,
        g_strdup_printf(_("%s runs for only %s, too short to judge small differences: start-up and "
                          "sampling error can outweigh them."),
                        rl_inquiry_name(self, shortest),
                        rl_verdict_format(self->verdict, total).text));
    rl_inquiry_show(self, finding, RL_KIND_STACKED, NULL);
}

static char *describe_remainder(const RlInquiry *self, guint build)
{
    const RlStanding *standing = &self->verdict->standings[build];
    RlFigure seconds = rl_verdict_format(self->verdict, fabs(standing->remainder));
    RlFigure share = rl_format_share(fabs(standing->remainder) / standing->total);
    if (standing->remainder < 0)
        return g_strdup_printf(_("The functions of %s add up to %s (%s) more than its total, so "
                                 "their times are not parts of that total."),
                               standing->name, seconds.text, share.text);
    gboolean is_on_the_clock = rl_metric_is_elapsed(self->verdict->time_metric);
    gboolean is_wall =
        self->verdict->basis == RL_BASIS_WALL || (is_on_the_clock && self->verdict->uses_durations);
    if (!is_wall && is_on_the_clock &&
        rl_clock_get(self->verdict->matching->report)->threads[self->verdict->builds[build]] > 1)
        return g_strdup_printf(_("On the clock, the functions of %s leave %s (%s) of its total "
                                 "unexplained. Its threads may be idle then."),
                               standing->name, seconds.text, share.text);
    return g_strdup_printf(is_wall
                               ? _("The profile of %s leaves out %s (%s) of its wall time. No "
                                   "function accounts for that time.")
                               : _("The functions listed for %s leave out %s (%s) of its total."),
                           standing->name, seconds.text, share.text);
}

static void note_remainder(RlInquiry *self)
{
    guint worst = 0;
    double largest = 0;
    for (guint build = 0; build < self->verdict->n_builds; build++) {
        double share =
            rl_inquiry_share(self, build, fabs(self->verdict->standings[build].remainder));
        if (share > largest) {
            largest = share;
            worst = build;
        }
    }
    if (largest < NOTABLE_REMAINDER)
        return;
    RlFinding *finding = rl_inquiry_caution(self, "unprofiled-time", RL_RANK_MAJOR, largest,
                                            describe_remainder(self, worst));
    rl_inquiry_show(self, finding, RL_KIND_STACKED, NULL);
}

static void note_caveats(RlInquiry *self)
{
    const char *const *caveats = rl_report_get_caveats(self->verdict->matching->report);
    guint n_caveats = g_strv_length((char **)caveats);
    if (n_caveats == 0)
        return;
    /* One finding, so that a caveat for each of many runs cannot crowd out the result. */
    char *text = g_strdup(caveats[0]);
    for (guint i = 1; i < MIN(n_caveats, MOST_CAVEATS); i++)
        text = rl_sentences_join(text, g_strdup(caveats[i]));
    if (n_caveats > MOST_CAVEATS) {
        guint rest = n_caveats - MOST_CAVEATS;
        text = rl_sentences_join(text,
                                 g_strdup_printf(ngettext("The input has %u more such gap.",
                                                          "The input has %u more such gaps.", rest),
                                                 rest));
    }
    rl_inquiry_caution(self, "input-caveat", RL_RANK_RESULT, 0, text);
}

static void note_unmeasured(RlInquiry *self, const RlMetric *metric)
{
    const RlVerdict *verdict = self->verdict;
    g_autofree gboolean *lacking = g_new0(gboolean, verdict->n_builds);
    guint n_lacking = 0;
    guint n_timed = 0;
    for (guint build = 0; build < verdict->n_builds; build++) {
        if (rl_inquiry_total(self, build) <= 0)
            continue;
        lacking[build] =
            !rl_report_is_measured_in(verdict->matching->report, metric, verdict->builds[build]);
        n_lacking += lacking[build];
        n_timed++;
    }
    if (n_lacking == 0)
        return;
    const char *label = rl_metric_get_label(metric);
    g_autofree char *names = rl_inquiry_list_builds(self, lacking);
    rl_inquiry_caution(
        self, "not-measured", RL_RANK_NOTE, (double)n_lacking / n_timed,
        n_lacking == n_timed
            ? g_strdup_printf(_("%s was not measured: it is zero or absent throughout."), label)
            : g_strdup_printf(_("%s was not measured for %s."), label, names));
}

void rl_find_run_cautions(RlInquiry *self)
{
    note_conditions(self);
    note_profilers(self);
    note_misnamed(self);
    note_unlike_runs(self);
    note_empty_runs(self);
    note_short_runs(self);
    note_remainder(self);
    note_caveats(self);

    /* A spread of zero is what one thread gives, and an unknown column's zeros may be real. */
    static const RlKnownMetric never_zero[] = {RL_METRIC_GFLOPS, RL_METRIC_MAX_THREAD_TIME,
                                               RL_METRIC_THREADS, RL_METRIC_COVERAGE};
    for (guint i = 0; i < G_N_ELEMENTS(never_zero); i++) {
        const RlMetric *metric = rl_metric_get(never_zero[i]);
        if (rl_report_get_values(self->verdict->matching->report, metric))
            note_unmeasured(self, metric);
    }
}
