/* What the compilers say of a loop, where the times agree with it. */

#include "analysis/findings/rl-finding-rules.h"
#include "analysis/findings/rl-inlining.h"
#include "analysis/loops/rl-run-loops.h"
#include "model/code/rl-line-times.h"
#include "model/code/rl-why.h"

#include <glib/gi18n.h>

/* One loop's time differs by up to a third from run to run on a busy machine. */
#define CLEAR_GAIN 1.5
#define NO_GAIN 1.15
/* Of the slower run. */
#define NOTABLE 0.03
#define HEAVY 0.1
/* Of the gap between two builds. */
#define MUCH_OF_GAP 0.2
#define MOST_LOOPS 3

/* A loop in one build. */
typedef struct {
    guint build;
    const char *name;
    const RlLoopFigures *figures;
    const RlRemark *remark;
    /* In the verdict's time: the loop's own, and that of the row that it calls. */
    double time;
    double called;
} Side;

typedef struct {
    const RlLoop *loop;
    /* The build that did more for the loop, and the other. */
    Side better;
    Side worse;
    /* What the loop calls, where that keeps it from being vectorised; or NULL. */
    const RlRow *callee;
    const RlRemark *call;
    double gain;
} Case;

static Side read_side(const RlInquiry *self, const RlLoop *loop, guint build)
{
    const RlLoopCell *cell = &loop->cells[self->verdict->builds[build]];
    gboolean is_elapsed = rl_metric_is_elapsed(self->verdict->time_metric);
    return (Side){build, rl_inquiry_name(self, build), &cell->figures,
                  rl_loop_cell_get_remark(cell),
                  is_elapsed ? cell->figures.elapsed : cell->figures.time};
}

static gboolean is_in_order(const Side *side)
{
    return side->remark && side->remark->why == RL_WHY_IN_ORDER;
}

/* How much its compiler did for the loop; 0 if that is unknown. */
static guint rate(const Side *side)
{
    if (side->figures->vectorised == RL_VECTORISED_YES)
        return is_in_order(side) ? 2 : 3;
    return side->figures->vectorised == RL_VECTORISED_NO;
}

/* A loop that calls a function leaves its work there, and so looks cheap. */
static void find_callee(const RlInquiry *self, Case *one)
{
    const RlRemark *miss = one->worse.remark;
    guint build = one->worse.build;
    g_autoptr(GPtrArray) calls =
        rl_remarks_find(rl_verdict_get_remarks(self->verdict, build), RL_REMARK_CALL, miss->file,
                        one->loop->lines.first, MAX(one->loop->lines.last, miss->last_line));
    for (guint i = 0; i < calls->len; i++) {
        const RlRemark *call = calls->pdata[i];
        const RlRow *row = call->outcome == RL_REMARK_MISSED
                               ? rl_rows_find_function(self->overview, call->callee)
                               : NULL;
        if (row && row->times[build] > (one->callee ? one->callee->times[build] : 0)) {
            one->callee = row;
            one->call = call;
        }
    }
}

static void count_callee(Case *one)
{
    one->better.called = one->callee ? fmax(one->callee->times[one->better.build], 0) : 0;
    one->worse.called = one->callee ? fmax(one->callee->times[one->worse.build], 0) : 0;
    one->gain = one->worse.time + one->worse.called - one->better.time - one->better.called;
}

static gboolean is_stopped_by_unknown_call(const Case *one)
{
    return one->worse.remark->why == RL_WHY_CALL && !one->callee;
}

static GArray *list_cases(const RlInquiry *self, guint build, guint other)
{
    const RlLoops *loops = rl_loops_get(self->verdict->matching->report);
    GArray *cases = g_array_new(FALSE, FALSE, sizeof(Case));
    guint n_callers = 0;
    for (const RlLoop *loop = loops->loops; loop < loops->loops + loops->n_loops; loop++) {
        Side sides[] = {read_side(self, loop, build), read_side(self, loop, other)};
        guint better = rate(&sides[1]) > rate(&sides[0]);
        Case one = {loop, sides[better], sides[!better]};
        if (!one.worse.remark || rate(&one.worse) == 0 || rate(&one.worse) == rate(&one.better))
            continue;
        find_callee(self, &one);
        n_callers += is_stopped_by_unknown_call(&one);
        g_array_append_val(cases, one);
    }
    for (guint i = 0; i < cases->len; i++) {
        Case *one = &g_array_index(cases, Case, i);
        /* Compilers do not say that the call is into the maths library. But one that vectorises it
         * without inlining has a vector form of it, which that library alone is likely to offer. */
        if (n_callers == 1 && is_stopped_by_unknown_call(one))
            one->callee = rl_verdict_find_category(self->verdict, RL_CATEGORY_MATH);
        count_callee(one);
    }
    return cases;
}

static int compare_gains(gconstpointer first, gconstpointer second)
{
    const Case *a = first;
    const Case *b = second;
    return (a->gain < b->gain) - (a->gain > b->gain);
}

static char *state_times(const RlInquiry *self, const Case *one)
{
    g_autofree char *place = rl_loop_dup_place(one->loop);
    RlFigure worse = rl_verdict_format(self->verdict, one->worse.time + one->worse.called);
    RlFigure better = rl_verdict_format(self->verdict, one->better.time + one->better.called);
    place[0] = g_ascii_toupper(place[0]);
    if (one->worse.called + one->better.called == 0)
        return g_strdup_printf(_("%s takes %s with %s and %s with %s."), place, worse.text,
                               one->worse.name, better.text, one->better.name);
    g_autofree char *callee = rl_row_dup_phrase(one->callee);
    return g_strdup_printf(_("%s, together with %s, takes %s with %s and %s with %s."), place,
                           callee, worse.text, one->worse.name, better.text, one->better.name);
}

static char *state_reason(const Case *one)
{
    const Side *worse = &one->worse;
    const char *reason = rl_why_describe(worse->remark->why);
    if (is_in_order(worse))
        return g_strdup_printf(_("Both vectorise it, but with %s %s."), worse->name, reason);
    if (one->call)
        return g_strdup_printf(_("%s vectorises it, and %s does not: it calls %s, which is not "
                                 "inlined."),
                               one->better.name, worse->name, one->call->callee);
    if (reason && worse->remark->why != RL_WHY_UNTOLD)
        return g_strdup_printf(_("%s vectorises it, and %s does not: %s."), one->better.name,
                               worse->name, reason);
    g_autofree char *words = g_strndup(worse->remark->words, strcspn(worse->remark->words, "\n"));
    return g_strdup_printf(_("%s vectorises it, and %s does not, saying only “%s”."),
                           one->better.name, worse->name, words);
}

static RlFinding *add(RlInquiry *self, const char *kind, RlRank rank, double share,
                      const RlLoop *loop, char *text)
{
    RlFinding *finding = rl_inquiry_explain(self, kind, rank, share, text);
    rl_inquiry_show_loop(self, finding, loop);
    return finding;
}

static void note_gain(RlInquiry *self, const Case *one, double gap, gboolean is_first)
{
    RlWhy why = one->call && one->call->why ? one->call->why : one->worse.remark->why;
    char *text = rl_sentences_join(state_times(self, one), state_reason(one));
    double share = rl_inquiry_share(self, one->worse.build, one->gain);
    gboolean is_cause = gap > 0 && one->gain >= MUCH_OF_GAP * gap;
    RlFinding *finding =
        add(self, "compiler-reason", is_cause && is_first ? RL_RANK_RESULT : RL_RANK_MAJOR, share,
            one->loop, rl_sentences_join(text, g_strdup(rl_why_get_cure(why))));
    g_autofree char *place = rl_loop_dup_phrase(one->loop);
    RlFigure gain = rl_verdict_format(self->verdict, one->gain);
    finding->lead = g_strdup_printf(one->call ? _("%s gains %s by inlining and vectorising %s")
                                              : _("%s gains %s by vectorising %s"),
                                    one->better.name, gain.text, place);
    if (is_cause)
        rl_digest_offer(self->digest, RL_TOPIC_WHY, one->gain / gap, _("Vectorised"),
                        g_strdup_printf(_("%s speeds up %s, and %s does not"), one->better.name,
                                        place, one->worse.name));
    if (rl_why_get_hint(why))
        rl_digest_advise(
            self->digest, share,
            g_strdup_printf(_("For %s with %s: %s"), place, one->worse.name, rl_why_get_hint(why)));
}

static void note_no_gain(RlInquiry *self, const Case *one)
{
    char *text = rl_sentences_join(
        state_times(self, one),
        is_in_order(&one->better)
            ? g_strdup_printf(_("%s reports it as vectorised, but %s. %s"), one->better.name,
                              rl_why_describe(RL_WHY_IN_ORDER), rl_why_get_cure(RL_WHY_IN_ORDER))
            : g_strdup_printf(_("%s reports it as vectorised, and gains nothing by that."),
                              one->better.name));
    g_autofree char *place = rl_loop_dup_phrase(one->loop);
    add(self, "vectorised-no-gain", RL_RANK_MINOR,
        rl_inquiry_share(self, one->better.build, one->better.time), one->loop, text)
        ->lead = g_strdup_printf(_("Vectorised, no gain: %s with %s"), place, one->better.name);
}

/* Time on the clock also changes with the threads that share a loop, so the work must agree. */
static gboolean is_clear_gain(const RlInquiry *self, const Case *one)
{
    return rate(&one->better) == 3 && one->gain >= rl_verdict_get_least(self->verdict) &&
           rl_inquiry_share(self, one->worse.build, one->gain) >= NOTABLE &&
           one->worse.time + one->worse.called >=
               CLEAR_GAIN * (one->better.time + one->better.called) &&
           (one->callee || one->worse.figures->time >= CLEAR_GAIN * one->better.figures->time);
}

static gboolean is_no_gain(const RlInquiry *self, const Case *one)
{
    double better = one->better.time + one->better.called;
    return one->better.remark && rate(&one->worse) == 1 && !is_stopped_by_unknown_call(one) &&
           rl_inquiry_share(self, one->better.build, better) >= HEAVY &&
           better >= rl_verdict_get_least(self->verdict) &&
           one->worse.time + one->worse.called < NO_GAIN * better;
}

static void note_missing_remarks(RlInquiry *self)
{
    g_autofree gboolean *lacking = g_new0(gboolean, self->verdict->n_builds);
    const guint builds[] = {self->verdict->baseline, self->headline_build};
    for (guint i = 0; i < G_N_ELEMENTS(builds); i++)
        lacking[builds[i]] =
            rl_build_get_line_times(self->verdict->standings[builds[i]].build) &&
            rl_remarks_get_count(rl_verdict_get_remarks(self->verdict, builds[i])) == 0;
    if (builds[0] == builds[1] || (!lacking[builds[0]] && !lacking[builds[1]]))
        return;
    g_autofree char *names = rl_inquiry_list_builds(self, lacking);
    rl_inquiry_explain(
        self, "no-remarks", RL_RANK_NOTE, 0,
        g_strdup_printf(_("No compiler remarks were found for %s. To see which loops are "
                          "vectorised, and why not, compile with "
                          "-fsave-optimization-record (Intel: -qopt-report=3), and put "
                          "the files that it writes in the folder of that build’s profile."),
                        names));
}

void rl_find_compiler_reasons(RlInquiry *self)
{
    note_missing_remarks(self);
    guint baseline = self->verdict->baseline;
    if (self->headline_build == baseline ||
        !rl_loops_are_offered(self->verdict->matching->report) ||
        rl_remarks_get_count(rl_verdict_get_remarks(self->verdict, baseline)) +
                rl_remarks_get_count(rl_verdict_get_remarks(self->verdict, self->headline_build)) ==
            0)
        return;
    g_autoptr(GArray) cases = list_cases(self, self->headline_build, baseline);
    g_array_sort(cases, compare_gains);
    guint n_gains = 0;
    gboolean has_cause = FALSE;
    const Case *idlest = NULL;
    for (guint i = 0; i < cases->len; i++) {
        const Case *one = &g_array_index(cases, Case, i);
        if (is_clear_gain(self, one) && n_gains++ < MOST_LOOPS) {
            gboolean is_along = rl_verdict_judge(self->verdict, one->better.build,
                                                 one->worse.build) == RL_OUTCOME_FASTER;
            double gap = rl_inquiry_total(self, one->worse.build) -
                         rl_inquiry_total(self, one->better.build);
            note_gain(self, one, is_along ? gap : 0, !has_cause);
            has_cause |= is_along;
        } else if (is_no_gain(self, one) && (!idlest || one->better.time > idlest->better.time)) {
            idlest = one;
        }
    }
    if (idlest)
        note_no_gain(self, idlest);
}
