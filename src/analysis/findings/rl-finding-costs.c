/* Time that a comparison passes over, because every build has it. */

#include "analysis/findings/rl-finding-rules.h"
#include "analysis/rows/rl-threading.h"

#include <glib/gi18n.h>

/* Shares of a run. */
#define LARGE_OVERHEAD 0.15
#define NOTABLE_HIDDEN 0.05

char *rl_inquiry_state_contents(const RlInquiry *self, const RlRow *row, guint build)
{
    RlScope scope = rl_verdict_get_scope(self->verdict, self->verdict->time_metric);
    g_autoptr(RlRows) functions = rl_rows_new(&scope, RL_GROUPING_FUNCTION, &row->members);
    RlMovers heaviest = {0};
    for (const RlRow *each = functions->rows; each < functions->rows + functions->n_rows; each++) {
        if (each->naming == RL_SYMBOL_NAMED)
            rl_movers_offer(&heaviest, each, each->times[build]);
    }
    double sum = 0;
    for (guint i = 0; i < heaviest.count; i++) {
        sum += heaviest.seconds[i];
        if (sum <= 2 * row->times[build] / 3)
            continue;
        heaviest.count = i + 1;
        g_autofree char *list = rl_movers_dup_list(&heaviest, self->verdict, 0);
        return g_strdup_printf(_("With %s, most of the time there is in %s."),
                               rl_inquiry_name(self, build), list);
    }
    return NULL;
}

static gboolean is_meant_throughout(const RlInquiry *self, const RlRow *row, RlMeaning meaning)
{
    for (guint build = 0; build < self->verdict->n_builds; build++) {
        if (row->times[build] > 0 &&
            rl_reason_find_meaning(self->verdict, row, build, -1) != meaning)
            return FALSE;
    }
    return TRUE;
}

static void note_overhead(RlInquiry *self, const RlRow *row)
{
    double seconds[] = {INFINITY, 0};
    double shares[] = {INFINITY, 0};
    guint n_timed = 0;
    guint last = 0;
    for (guint build = 0; build < self->verdict->n_builds; build++) {
        if (rl_inquiry_total(self, build) <= 0)
            continue;
        double share = rl_inquiry_share(self, build, row->times[build]);
        seconds[0] = fmin(seconds[0], row->times[build]);
        seconds[1] = fmax(seconds[1], row->times[build]);
        shares[0] = MIN(shares[0], share);
        shares[1] = MAX(shares[1], share);
        last = build;
        n_timed++;
    }
    if (n_timed == 0 || shares[0] < LARGE_OVERHEAD)
        return;

    g_autofree char *place = rl_row_dup_phrase(row);
    g_autofree char *time = rl_headline_range(rl_verdict_format(self->verdict, seconds[0]),
                                              rl_verdict_format(self->verdict, seconds[1]));
    g_autofree char *share =
        rl_headline_range(rl_format_share(shares[0]), rl_format_share(shares[1]));
    char *text = n_timed > 1 ? g_strdup_printf(_("Every build spends %s in %s, %s of its total."),
                                               time, place, share)
                             : g_strdup_printf(_("%s spends %s in %s, %s of its total."),
                                               rl_inquiry_name(self, last), time, place, share);
    RlMeaning meaning = rl_reason_find_meaning(self->verdict, row, last, -1);
    if (meaning != RL_MEANING_NONE && is_meant_throughout(self, row, meaning))
        text = rl_sentences_join(
            text, g_strdup_printf(_("Most of that is %s."), rl_meaning_get_phrase(meaning)));
    else if (row->category != RL_CATEGORY_KERNEL)
        text = rl_sentences_join(text, g_strdup(_("That includes any time spent waiting there.")));
    RlFinding *finding = rl_inquiry_explain(self, "overhead", RL_RANK_MAJOR, shares[0], text);
    rl_inquiry_show_row(self, finding, row);
}

static void note_hot_spots(RlInquiry *self, guint build)
{
    RlMovers heaviest = {0};
    for (guint i = 0; i < self->overview->n_rows; i++)
        rl_movers_offer(&heaviest, &self->overview->rows[i], self->overview->rows[i].times[build]);
    g_autofree char *list = rl_movers_dup_list(&heaviest, self->verdict, 0);
    if (!list)
        return;
    RlFinding *finding = rl_inquiry_explain(
        self, "hot-spots", RL_RANK_RESULT, 1,
        g_strdup_printf(self->verdict->basis == RL_BASIS_COUNT
                            ? _("%s takes %s, and has the highest counts in %s.")
                            : _("%s takes %s, and spends the most time in %s."),
                        rl_inquiry_name(self, build),
                        rl_verdict_format(self->verdict, rl_inquiry_total(self, build)).text,
                        list));
    rl_inquiry_show(self, finding, RL_KIND_BARS, heaviest.rows[0]);
}

void rl_find_overheads(RlInquiry *self)
{
    if (self->verdict->n_builds == 1 && !rl_report_has_only_totals(self->verdict->matching->report))
        note_hot_spots(self, 0);
    for (guint i = 0; i < self->overview->n_rows; i++) {
        const RlRow *row = &self->overview->rows[i];
        if (row->category == RL_CATEGORY_KERNEL || row->category == RL_CATEGORY_OPENMP ||
            row->category == RL_CATEGORY_MPI)
            note_overhead(self, row);
    }
}

static char *state_few_threads(const RlThreadUse *use, const char *place, const char *build)
{
    gulong n = (gulong)MIN(use->threads, G_MAXUINT);
    return g_strdup_printf(use->is_partial
                               ? ngettext("With %s, part of %s runs on only %s thread of %s.",
                                          "With %s, part of %s runs on only %s threads of %s.", n)
                               : ngettext("With %s, %s runs on only %s thread of %s.",
                                          "With %s, %s runs on only %s threads of %s.", n),
                           build, place, rl_format_number(use->threads, 0).text,
                           rl_format_number(use->build_threads, 0).text);
}

static char *state_use(const RlVerdict *verdict, const RlThreadUse *use, const RlRow *row,
                       const char *build)
{
    g_autofree char *place = rl_row_dup_phrase(row);
    char *sharing =
        use->sharing != RL_SHARING_UNBALANCED
            ? state_few_threads(use, place, build)
            : g_strdup_printf(use->is_partial
                                  ? _("With %s, part of %s is spread unevenly over the threads.")
                                  : _("With %s, %s is spread unevenly over the threads."),
                              build, place);
    return rl_sentences_join(
        sharing, g_strdup_printf(_("It takes %s on the clock; shared evenly, it would take %s."),
                                 rl_verdict_format(verdict, use->time).text,
                                 rl_verdict_format(verdict, use->even).text));
}

static char *state_other_culprits(const RlMovers *culprits)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 1; i < culprits->count; i++)
        g_ptr_array_add(names, rl_row_dup_phrase(culprits->rows[i]));
    if (names->len == 0)
        return NULL;
    g_autofree char *list =
        rl_format_list((const char *const *)names->pdata, names->len, RL_MOST_MOVERS);
    return g_strdup_printf(_("Threads are also idle during %s."), list);
}

void rl_find_thread_trouble(RlInquiry *self)
{
    RlScope scope = rl_verdict_get_scope(self->verdict, self->verdict->time_metric);
    if (!rl_metric_is_elapsed(scope.metric))
        return;

    RlMovers culprits = {0};
    guint build = 0;
    for (guint i = 0; i < self->overview->n_rows; i++) {
        const RlRow *row = &self->overview->rows[i];
        if (row->category != RL_CATEGORY_APPLICATION ||
            row->weight < rl_verdict_get_least(self->verdict))
            continue;
        RlThreadUse use = rl_threading_read_worst(&scope, row, &build);
        if (use.sharing != RL_SHARING_EVEN && use.hidden >= rl_verdict_get_least(self->verdict) &&
            rl_inquiry_share(self, build, use.hidden) >= NOTABLE_HIDDEN)
            rl_movers_offer(&culprits, row, use.hidden);
    }
    if (culprits.count == 0)
        return;

    RlThreadUse use = rl_threading_read_worst(&scope, culprits.rows[0], &build);
    char *text = state_use(self->verdict, &use, culprits.rows[0], rl_inquiry_name(self, build));
    RlFinding *finding =
        rl_inquiry_explain(self, use.sharing == RL_SHARING_UNBALANCED ? "imbalance" : "serial-code",
                           RL_RANK_MAJOR, rl_inquiry_share(self, build, use.hidden),
                           rl_sentences_join(text, state_other_culprits(&culprits)));
    rl_inquiry_show(self, finding, RL_KIND_THREADS, culprits.rows[0]);
}
