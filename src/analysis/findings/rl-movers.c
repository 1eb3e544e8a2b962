#include "analysis/findings/rl-movers.h"

#include "analysis/clock/rl-metrics.h"
#include "base/rl-format.h"

#include <glib/gi18n.h>

static gboolean prints_as_zero(const RlRow *row, double seconds)
{
    const RlMetric *metric = rl_metrics_get_clock(row->matching->report);
    return seconds < fmin(rl_metric_get_step(metric), 0.01) / 2;
}

void rl_movers_offer(RlMovers *self, const RlRow *row, double seconds)
{
    if (!(seconds > 0))
        return;
    guint place = self->count;
    while (place > 0 && seconds > self->seconds[place - 1] + RL_RESOLUTION)
        place--;
    if (place == RL_MOST_MOVERS || prints_as_zero(row, seconds))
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
        self->rows[--self->count] = NULL;
}

char *rl_movers_dup_phrase(const RlMovers *self, guint place)
{
    g_autofree char *phrase = rl_row_dup_phrase(self->rows[place]);
    if (self->rows[place] != self->inlining.callee)
        return g_steal_pointer(&phrase);
    g_autofree char *host = rl_row_dup_phrase(self->inlining.host);
    /* Translators: two functions, of which one build inlines the first into the second */
    return g_strdup_printf(_("%s and its caller %s"), phrase, host);
}

double rl_movers_get_time(const RlMovers *self, guint place, guint build)
{
    const RlRow *row = self->rows[place];
    return fmax(row->times[build], 0) +
           (row == self->inlining.callee ? fmax(self->inlining.host->times[build], 0) : 0);
}

char *rl_movers_dup_list(const RlMovers *self, const RlVerdict *verdict, guint first)
{
    g_autoptr(GPtrArray) items = g_ptr_array_new_with_free_func(g_free);
    for (guint i = first; i < self->count; i++) {
        g_autofree char *place = rl_movers_dup_phrase(self, i);
        /* Translators: a function and its seconds, in a list */
        g_ptr_array_add(items, g_strdup_printf(C_("seconds", "%s (%s)"), place,
                                               rl_verdict_format(verdict, self->seconds[i]).text));
    }
    return items->len > 0
               ? rl_format_list((const char *const *)items->pdata, items->len, RL_MOST_MOVERS)
               : NULL;
}

char *rl_sentences_join(char *first, char *second)
{
    if (!first || !second)
        return first ? first : second;
    /* Translators: two whole sentences, one after the other */
    char *both = g_strdup_printf(C_("sentences", "%s %s"), first, second);
    g_free(first);
    g_free(second);
    return both;
}
