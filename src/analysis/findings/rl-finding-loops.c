/* The loop behind a gap and how each build vectorised it, and the loop with most left to gain. */

#include "analysis/findings/rl-finding-rules.h"

#include <glib/gi18n.h>

/* A loop is named from this share of a gap, or of the fastest build. */
#define NOTABLE_OF_GAP 0.15
#define NOTABLE_OF_RUN 0.05
/* Two builds of a loop differ from this ratio of times, and these standard errors of sampling. */
#define SLOWER 1.1
#define SAMPLING_ERRORS 3
/* Vector ratios differ from so many points, and vector lengths from this ratio. */
#define RATIO_POINTS 30
#define WIDER 1.5
#define WORTHWHILE_SPEEDUP 1.25

/* One loop in a slower and a faster build. */
typedef struct {
    RlInquiry *inquiry;
    const RlLoops *loops;
    RlShift shift;
    const RlLoop *loop;
    double rise;
} Suspect;

static const RlLoopCell *get_cell(const RlVerdict *verdict, const RlLoop *loop, guint build)
{
    return &loop->cells[verdict->builds[build]];
}

static double get_time(const RlVerdict *verdict, const RlLoop *loop, guint build)
{
    const RlLoopFigures *figures = &get_cell(verdict, loop, build)->figures;
    return rl_metric_is_elapsed(verdict->time_metric) ? figures->elapsed : figures->time;
}

static gboolean has_lines(const RlInquiry *self, const RlLoops *loops, guint build)
{
    return loops->knowledge[self->verdict->builds[build]] == RL_LOOPS_WITH_LINES;
}

static RlFinding *show(RlInquiry *self, RlFinding *finding, const RlLoop *loop)
{
    rl_inquiry_show_loop(self, finding, loop);
    return finding;
}

char *rl_loop_dup_place(const RlLoop *loop)
{
    g_autofree char *phrase = rl_loop_dup_phrase(loop);
    if (!loop->function)
        return g_steal_pointer(&phrase);
    g_autofree char *function = rl_symbol_abbreviate(loop->function);
    /* Translators: a loop and its function */
    return g_strdup_printf(_("%s in %s"), phrase, function);
}

/* The figure is empty where the input does not say. */
static RlFigure describe_vectors(const RlLoopFigures *figures)
{
    RlFigure words = {""};
    gboolean agrees = (figures->vector_ratio >= RL_VECTORISED_RATIO) ==
                      (figures->vectorised == RL_VECTORISED_YES);
    if (figures->vector_ratio >= 1 && agrees)
        g_snprintf(words.text, sizeof words.text, _("%s vectorised"),
                   rl_format_amount(figures->vector_ratio, 0, "%").text);
    else if (figures->vectorised != RL_VECTORISED_UNKNOWN)
        g_strlcpy(words.text,
                  figures->vectorised == RL_VECTORISED_YES ? _("vectorised") : _("not vectorised"),
                  sizeof words.text);
    return words;
}

/* "22.47 s with gcc, not vectorised" */
static char *dup_standing(const RlInquiry *self, const RlLoop *loop, guint build)
{
    RlFigure time = rl_verdict_format(self->verdict, get_time(self->verdict, loop, build));
    RlFigure vectors = describe_vectors(&get_cell(self->verdict, loop, build)->figures);
    const char *name = rl_inquiry_name(self, build);
    return *vectors.text ? g_strdup_printf(_("%s with %s, %s"), time.text, name, vectors.text)
                         : g_strdup_printf(_("%s with %s"), time.text, name);
}

static double find_variance(const RlVerdict *verdict, const RlLoop *loop, guint build)
{
    const RlStanding *standing = &verdict->standings[build];
    double samples = standing->n_runs * standing->samples *
                     get_cell(verdict, loop, build)->figures.time / standing->stated_total;
    return samples > 0 ? pow(get_time(verdict, loop, build), 2) / samples : 0;
}

static double find_rise(const RlShift *shift, const RlLoop *loop)
{
    return fmax(get_time(shift->verdict, loop, shift->slower), 0) -
           fmax(get_time(shift->verdict, loop, shift->faster), 0);
}

static gboolean is_slower(const RlShift *shift, const RlLoop *loop)
{
    const RlVerdict *verdict = shift->verdict;
    return get_time(verdict, loop, shift->slower) >
               SLOWER * get_time(verdict, loop, shift->faster) &&
           find_rise(shift, loop) >
               SAMPLING_ERRORS * sqrt(find_variance(verdict, loop, shift->slower) +
                                      find_variance(verdict, loop, shift->faster));
}

/* Time also moves between the loops of a nest, and between a loop and what it calls. */
static gboolean is_moved(const Suspect *self)
{
    const RlLineSpan *own = &self->loop->lines;
    double nest = 0;
    for (const RlLoop *loop = self->loops->loops; loop < self->loops->loops + self->loops->n_loops;
         loop++) {
        if (loop->lines.file == own->file && loop->lines.first <= own->last &&
            own->first <= loop->lines.last)
            nest += find_rise(&self->shift, loop);
    }
    const RlRow *application =
        rl_verdict_find_category(self->shift.verdict, RL_CATEGORY_APPLICATION);
    return nest < self->rise / 2 ||
           (application && rl_row_get_time_change(application, self->shift.faster,
                                                  self->shift.slower) < self->rise / 2);
}

static gboolean find_loop(Suspect *self)
{
    RlCause cause = self->shift.cause;
    if (cause != RL_CAUSE_ROW && cause != RL_CAUSE_SCATTERED && cause != RL_CAUSE_UNSAMPLED)
        return FALSE;
    for (const RlLoop *loop = self->loops->loops; loop < self->loops->loops + self->loops->n_loops;
         loop++) {
        if (find_rise(&self->shift, loop) > self->rise && is_slower(&self->shift, loop)) {
            self->loop = loop;
            self->rise = find_rise(&self->shift, loop);
        }
    }
    return self->loop && self->rise >= NOTABLE_OF_GAP * self->shift.gap && !is_moved(self);
}

static gboolean is_more_vectorised(const RlLoopFigures *one, const RlLoopFigures *other)
{
    double points = one->vector_ratio - other->vector_ratio;
    if (one->vectorised == RL_VECTORISED_YES && other->vectorised == RL_VECTORISED_NO)
        return !(points >= 0 && points < RATIO_POINTS / 2.0);
    return points >= RATIO_POINTS;
}

/* A loop that fewer threads share takes longer, whatever its instructions are. */
static gboolean has_fewer_threads(const Suspect *self)
{
    const RlVerdict *verdict = self->shift.verdict;
    const RlLoopCell *slow = get_cell(verdict, self->loop, self->shift.slower);
    const RlLoopCell *fast = get_cell(verdict, self->loop, self->shift.faster);
    return WIDER * slow->parts->binary->figures[RL_LOOP_THREADS] <=
           fast->parts->binary->figures[RL_LOOP_THREADS];
}

static void digest_reason(const Suspect *self, const char *catchword, char *text)
{
    RlInquiry *inquiry = self->inquiry;
    gboolean is_headline = self->shift.slower + self->shift.faster ==
                               inquiry->headline_build + inquiry->verdict->baseline &&
                           (self->shift.slower == inquiry->headline_build ||
                            self->shift.faster == inquiry->headline_build);
    if (is_headline)
        rl_digest_offer(inquiry->digest, RL_TOPIC_WHY, MIN(self->rise / self->shift.gap, 1),
                        catchword, text);
    else
        g_free(text);
}

/* What vectorisation has to do with the rise, or NULL where the input cannot tell. */
static char *state_reason(const Suspect *self, const char **kind)
{
    const RlVerdict *verdict = self->shift.verdict;
    const RlLoopFigures *slow = &get_cell(verdict, self->loop, self->shift.slower)->figures;
    const RlLoopFigures *fast = &get_cell(verdict, self->loop, self->shift.faster)->figures;
    const char *slower = rl_inquiry_name(self->inquiry, self->shift.slower);
    const char *faster = rl_inquiry_name(self->inquiry, self->shift.faster);
    g_autofree char *phrase = rl_loop_dup_phrase(self->loop);
    if (has_fewer_threads(self))
        return g_strdup_printf(_("With %s, fewer threads share it."), slower);
    if (is_more_vectorised(fast, slow)) {
        *kind = "loop-vectorised";
        digest_reason(self, _("Vectorised"),
                      g_strdup_printf(slow->vector_ratio >= RATIO_POINTS
                                          ? _("%s vectorises more of %s than %s")
                                          : _("%s vectorises %s, and %s does not"),
                                      faster, phrase, slower));
        return NULL;
    }
    if (fast->vectorised == RL_VECTORISED_YES && slow->vectorised == RL_VECTORISED_YES &&
        fast->vector_length_use >= WIDER * slow->vector_length_use) {
        *kind = "loop-vectorised";
        digest_reason(self, _("Wider vectors"),
                      g_strdup_printf(_("%s uses wider vectors in %s"), faster, phrase));
        return g_strdup_printf(_("%s uses %s of the vector length, and %s only %s."), faster,
                               rl_format_amount(fast->vector_length_use, 0, "%").text, slower,
                               rl_format_amount(slow->vector_length_use, 0, "%").text);
    }
    if (slow->vectorised == RL_VECTORISED_UNKNOWN || fast->vectorised == RL_VECTORISED_UNKNOWN)
        return NULL;
    return g_strdup(is_more_vectorised(slow, fast)
                        ? _("The more vectorised one is the slower.")
                        : _("Vectorisation does not explain the difference."));
}

/* Whether the cause is other code of the application's. */
static gboolean is_runner_up(const Suspect *self)
{
    const RlMovers *losses = &self->shift.losses;
    return self->shift.cause == RL_CAUSE_ROW && losses->rows[0]->kind == RL_ROW_FUNCTION &&
           self->rise < losses->seconds[0] / 3 &&
           g_strcmp0(self->loop->function, losses->rows[0]->name) != 0;
}

static void note_suspect(const Suspect *self)
{
    RlInquiry *inquiry = self->inquiry;
    g_autofree char *place = rl_loop_dup_place(self->loop);
    g_autofree char *slow = dup_standing(inquiry, self->loop, self->shift.slower);
    g_autofree char *fast = dup_standing(inquiry, self->loop, self->shift.faster);
    const char *kind = "loop-shift";
    char *reason = state_reason(self, &kind);
    /* Translators: a loop, then twice such as "4.38 s with icx, 93% vectorised" */
    char *text = g_strdup_printf(_("%s takes %s, and %s."), place, slow, fast);
    text[0] = g_ascii_toupper(text[0]);
    RlFinding *finding = rl_inquiry_explain(
        inquiry, kind, is_runner_up(self) ? RL_RANK_MINOR : RL_RANK_RESULT,
        rl_inquiry_share(inquiry, self->shift.slower, self->rise), rl_sentences_join(text, reason));
    g_autofree char *phrase = rl_loop_dup_phrase(self->loop);
    show(inquiry, finding, self->loop)->lead =
        g_strdup_printf(_("%s loses %s in %s"), rl_inquiry_name(inquiry, self->shift.slower),
                        rl_verdict_format(inquiry->verdict, self->rise).text, phrase);
}

/* @build, or if its loops have no lines, the build with lines that is furthest from @other. */
static guint stand_in(const RlInquiry *self, const RlLoops *loops, guint build, guint other)
{
    double furthest = 0;
    for (guint each = 0, wanted = build;
         !has_lines(self, loops, wanted) && each < self->verdict->n_builds; each++) {
        double gap = fabs(rl_inquiry_total(self, each) - rl_inquiry_total(self, other));
        if (has_lines(self, loops, each) && gap > furthest) {
            furthest = gap;
            build = each;
        }
    }
    return build;
}

/* An earlier rule may know more, such as the compiler's reason. */
static gboolean is_explained(const RlInquiry *self, const RlLoop *loop)
{
    for (guint i = 0; i < self->drafts->len; i++) {
        if (g_str_equal(g_array_index(self->drafts, RlDraft, i).finding.row_key, loop->key))
            return TRUE;
    }
    return FALSE;
}

static void note_cause(RlInquiry *self, const RlLoops *loops)
{
    guint one = stand_in(self, loops, self->headline_build, self->verdict->baseline);
    guint other = stand_in(self, loops, self->verdict->baseline, one);
    if (one == other || !has_lines(self, loops, one) || !has_lines(self, loops, other))
        return;
    Suspect suspect = {self, loops, rl_shift_between(self->verdict, self->overview, one, other)};
    if (find_loop(&suspect) && !is_explained(self, suspect.loop))
        note_suspect(&suspect);
}

static void note_potential(RlInquiry *self, const RlLoops *loops)
{
    const RlVerdict *verdict = self->verdict;
    guint build = verdict->fastest;
    const RlLoop *best = NULL;
    double most = NOTABLE_OF_RUN * rl_inquiry_total(self, build);
    for (const RlLoop *loop = loops->loops; loop < loops->loops + loops->n_loops; loop++) {
        double speedup = get_cell(verdict, loop, build)->figures.speedup;
        double gain = get_time(verdict, loop, build) * (1 - 1 / speedup);
        if (speedup >= WORTHWHILE_SPEEDUP && gain > most) {
            best = loop;
            most = gain;
        }
    }
    if (!best)
        return;
    g_autofree char *place = rl_loop_dup_place(best);
    g_autofree char *phrase = rl_loop_dup_phrase(best);
    g_autofree char *standing = dup_standing(self, best, build);
    RlFigure gain = rl_verdict_format(verdict, most);
    double share = rl_inquiry_share(self, build, most);
    const RlLoopFigures *figures = &get_cell(verdict, best, build)->figures;
    gboolean is_narrow =
        figures->vectorised == RL_VECTORISED_YES && figures->vector_length_use < 100;
    char *text = rl_sentences_join(
        g_strdup_printf(_("Most is left to gain in %s: it takes %s."), place, standing),
        is_narrow
            ? g_strdup_printf(
                  _("It uses %s of the vector length. MAQAO estimates that all of it would "
                    "save up to %s, if memory keeps up."),
                  rl_format_amount(figures->vector_length_use, 0, "%").text, gain.text)
            : g_strdup_printf(_("MAQAO estimates that full vectorisation would "
                                "save up to %s, if the algorithm allows it and memory keeps up."),
                              gain.text));
    show(self, rl_inquiry_explain(self, "loop-potential", RL_RANK_MINOR, share, text), best)->lead =
        g_strdup_printf(_("Up to %s is left to gain in %s"), gain.text, phrase);
    /* An upper bound weighs less than time that is known to be lost. */
    rl_digest_advise(self->digest, share / 2,
                     g_strdup_printf(is_narrow ? _("Try wider vectors in %s, to gain up to %s")
                                               : _("Try to vectorise %s, to gain up to %s"),
                                     phrase, gain.text));
}

static void note_gaps(RlInquiry *self, const RlLoops *loops)
{
    g_autofree gboolean *lacks_lines = g_new0(gboolean, self->verdict->n_builds);
    guint n_lacking = 0;
    for (guint build = 0; build < self->verdict->n_builds; build++) {
        guint index = self->verdict->builds[build];
        lacks_lines[build] = loops->knowledge[index] == RL_LOOPS_WITHOUT_LINES;
        n_lacking += lacks_lines[build];
        if (loops->problems[index])
            rl_inquiry_caution(self, "loops-damaged", RL_RANK_MAJOR, 1,
                               g_strdup(loops->problems[index]));
    }
    if (loops->edited && self->verdict->n_builds > 1)
        rl_inquiry_caution(self, "sources-differ", RL_RANK_MINOR, 0, g_strdup(loops->edited));
    if (n_lacking == 0)
        return;
    g_autofree char *names = rl_inquiry_list_builds(self, lacks_lines);
    gboolean hides_cause =
        self->headline_build != self->verdict->baseline &&
        (lacks_lines[self->headline_build] || lacks_lines[self->verdict->baseline]);
    rl_inquiry_caution(self, "loops-without-lines", hides_cause ? RL_RANK_MAJOR : RL_RANK_NOTE, 0,
                       g_strdup_printf(ngettext("The loops of %s have no source lines. Build it "
                                                "with -g to see them in the source and match them.",
                                                "The loops of %s have no source lines. Build them "
                                                "with -g to see them in the source and match them.",
                                                n_lacking),
                                       names));
    rl_digest_advise(self->digest, NOTABLE_OF_RUN / 2,
                     g_strdup_printf(_("Build %s with -g, to compare loops"), names));
}

void rl_find_loops(RlInquiry *self)
{
    RlReport *report = self->verdict->matching->report;
    if (!rl_loops_are_offered(report))
        return;
    const RlLoops *loops = rl_loops_get(report);
    note_cause(self, loops);
    note_potential(self, loops);
    note_gaps(self, loops);
}
