#include "analysis/findings/rl-movers.h"

#include "analysis/rows/rl-threading.h"
#include "base/rl-format.h"

#include <glib/gi18n.h>

#define LEAST_PRINTED 0.005
/* Time without a counterpart misleads from these shares of the gap and of the shorter run. */
#define UNMATCHED_OF_GAP 0.5
#define UNMATCHED_OF_RUN 0.05

void rl_movers_offer(RlMovers *self, const RlRow *row, double seconds)
{
    if (isnan(seconds) || seconds < LEAST_PRINTED)
        return;
    guint place = self->count;
    while (place > 0 && seconds > self->seconds[place - 1] + RL_RESOLUTION)
        place--;
    if (place == RL_MOST_MOVERS)
        return;
    self->count = MIN(self->count + 1, RL_MOST_MOVERS);
    for (guint i = self->count - 1; i > place; i--) {
        self->rows[i] = self->rows[i - 1];
        self->seconds[i] = self->seconds[i - 1];
    }
    self->rows[place] = row;
    self->seconds[place] = seconds;
}

void rl_movers_drop_below(RlMovers *self, double seconds)
{
    while (self->count > 0 && self->seconds[self->count - 1] < seconds)
        self->count--;
}

RlMovers rl_movers_find(const RlVerdict *verdict, const RlRows *rows, RlCategory category,
                        guint more, guint less)
{
    RlScope scope = rl_verdict_get_scope(verdict, rl_metric_get(RL_METRIC_TIME));
    g_autoptr(RlThreading) threading = rl_threading_new(&scope);
    RlMovers movers = {0};
    for (const RlRow *row = rows->rows; row < rows->rows + rows->n_rows; row++) {
        if ((category == RL_CATEGORY_NONE || row->category == category) &&
            !rl_threading_is_diluted(threading, row, more, less))
            rl_movers_offer(&movers, row, rl_row_get_time_change(row, less, more));
    }
    return movers;
}

char *rl_movers_dup_list(const RlMovers *self, const RlVerdict *verdict, guint first)
{
    g_autoptr(GPtrArray) items = g_ptr_array_new_with_free_func(g_free);
    for (guint i = first; i < self->count; i++) {
        g_autofree char *place = rl_row_dup_phrase(self->rows[i]);
        /* Translators: a function and its seconds, in a list */
        g_ptr_array_add(items, g_strdup_printf(C_("seconds", "%s (%s)"), place,
                                               rl_verdict_format(verdict, self->seconds[i]).text));
    }
    return items->len > 0
               ? rl_format_list((const char *const *)items->pdata, items->len, RL_MOST_MOVERS)
               : NULL;
}

static double count_unmatched(const RlRow *row, guint one, guint other)
{
    if (row->category != RL_CATEGORY_APPLICATION)
        return 0;
    double change = fabs(rl_row_get_time_change(row, one, other));
    if (isnan(row->times[one]) || isnan(row->times[other]))
        return change;
    gboolean is_lopsided = change > MIN(row->times[one], row->times[other]);
    return row->naming != RL_SYMBOL_NAMED && is_lopsided ? change : 0;
}

double rl_movers_count_unmatched(const RlRows *overview, guint one, guint other)
{
    double unmatched = 0;
    for (const RlRow *row = overview->rows; row < overview->rows + overview->n_rows; row++)
        unmatched += count_unmatched(row, one, other);
    return unmatched;
}

void rl_movers_drop_doubtful(RlMovers *self, double unmatched, guint one, guint other)
{
    RlMovers kept = {0};
    for (guint i = 0; i < self->count; i++) {
        const RlRow *row = self->rows[i];
        if (row->category != RL_CATEGORY_APPLICATION ||
            (self->seconds[i] >= unmatched && count_unmatched(row, one, other) == 0))
            rl_movers_offer(&kept, row, self->seconds[i]);
    }
    *self = kept;
}

RlRows *rl_movers_coarsen(RlComparison *comparison, guint one, guint other)
{
    const RlVerdict *verdict = rl_comparison_get_verdict(comparison);
    double unmatched =
        rl_movers_count_unmatched(rl_comparison_get_overview(comparison), one, other);

    double mine = verdict->standings[one].total;
    double theirs = verdict->standings[other].total;
    if (unmatched <= UNMATCHED_OF_GAP * fabs(mine - theirs) ||
        unmatched <= UNMATCHED_OF_RUN * MIN(mine, theirs))
        return NULL;
    RlScope scope = rl_verdict_get_scope(verdict, rl_metric_get(RL_METRIC_TIME));
    return rl_rows_new(&scope, RL_GROUPING_CATEGORY, NULL);
}
