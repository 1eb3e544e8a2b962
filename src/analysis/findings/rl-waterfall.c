#include "analysis/findings/rl-waterfall.h"

#include "analysis/rows/rl-threading.h"
#include "base/rl-error.h"
#include "base/rl-format.h"

#include <glib/gi18n.h>

/* A smaller share of the gap between the totals does not explain it. */
#define NOTABLE_SHARE 0.2

static RlStep reach(RlWaterfall *self, double from, double to)
{
    self->low = MIN(self->low, to);
    self->high = MAX(self->high, to);
    return (RlStep){from, to};
}

/* Returns the running total after the last row. */
static double walk_rows(RlWaterfall *self, RlComparison *comparison, double start)
{
    const RlVerdict *verdict = rl_comparison_get_verdict(comparison);
    double running[G_MAXUINT8 + 2] = {start};
    for (guint i = 0; i < rl_comparison_get_n_rows(comparison); i++) {
        const RlRow *row = rl_comparison_get_row(comparison, i);
        double from = running[row->depth];
        running[row->depth] += rl_row_get_time_change(row, verdict->baseline, verdict->target);
        running[row->depth + 1] = from;
        self->steps[i] = reach(self, from, running[row->depth]);
    }
    return running[0];
}

RlWaterfall *rl_waterfall_new(RlComparison *comparison, GError **error)
{
    const RlVerdict *verdict = rl_comparison_get_verdict(comparison);
    const RlStanding *baseline = &verdict->standings[verdict->baseline];
    const RlStanding *target = &verdict->standings[verdict->target];
    if (verdict->n_builds < 2) {
        rl_fail(error, RL_ERROR_CHOICE, _("A waterfall needs two builds, and only %s is shown"),
                baseline->name);
        return NULL;
    }

    RlWaterfall *self = g_new0(RlWaterfall, 1);
    self->steps = g_new0(RlStep, rl_comparison_get_n_rows(comparison));
    self->high = baseline->total;
    double after_rows = walk_rows(self, comparison, baseline->total);
    double before_remainder = target->total - (target->remainder - baseline->remainder);
    self->filtered = reach(self, after_rows, before_remainder);
    self->remainder = reach(self, before_remainder, target->total);
    return self;
}

void rl_waterfall_free(RlWaterfall *self)
{
    g_free(self->steps);
    g_free(self);
}

/* The place of the largest step whose change has the sign of @direction; NULL below @least. */
static char *find_largest(const RlWaterfall *self, RlComparison *comparison, int direction,
                          double least, RlFigure *seconds)
{
    const RlVerdict *verdict = rl_comparison_get_verdict(comparison);
    guint target = verdict->target;
    RlScope scope = rl_verdict_get_scope(verdict, rl_metric_get(RL_METRIC_TIME));
    g_autoptr(RlThreading) threading = rl_threading_new(&scope);
    const RlRow *largest = NULL;
    double most = direction * rl_step_get_change(self->remainder);
    for (guint i = 0; i < rl_comparison_get_n_rows(comparison); i++) {
        const RlRow *row = rl_comparison_get_row(comparison, i);
        /* NAN, and so never the largest, for rows that cannot be compared. */
        double size = direction * rl_comparison_get_change(comparison, row, target);
        if (row->depth == 0 && row->kind != RL_ROW_REST && size > most &&
            !rl_comparison_may_be_unmatched(comparison, row, target) &&
            !rl_threading_is_diluted(threading, row, verdict->baseline, target)) {
            largest = row;
            most = size;
        }
    }
    if (most <= least)
        return NULL;
    *seconds = rl_verdict_format(verdict, most);
    return largest ? rl_row_dup_phrase(largest) : g_strdup(_("time outside the profile"));
}

static char *state_tie(const RlWaterfall *self, RlComparison *comparison,
                       const RlStanding *baseline, const RlStanding *target)
{
    double least = rl_comparison_get_verdict(comparison)->tie_band * baseline->total;
    RlFigure gain;
    RlFigure loss;
    g_autofree char *gained = find_largest(self, comparison, -1, least, &gain);
    g_autofree char *lost = find_largest(self, comparison, 1, least, &loss);
    if (gained && lost)
        return g_strdup_printf(_("%s ties with %s: it gains %s in %s and loses %s in %s"),
                               target->name, baseline->name, gain.text, gained, loss.text, lost);
    return g_strdup_printf(_("%s ties with %s: their totals are %s apart"), target->name,
                           baseline->name,
                           rl_format_share(MAX(target->speedup, 1 / target->speedup) - 1).text);
}

static char *state_gap(const RlWaterfall *self, RlComparison *comparison,
                       const RlStanding *baseline, const RlStanding *target)
{
    gboolean is_faster = target->outcome == RL_OUTCOME_FASTER;
    double ratio = MAX(target->speedup, 1 / target->speedup);
    RlFigure gap = is_faster || ratio >= 2 ? rl_format_ratio(ratio) : rl_format_share(ratio - 1);
    RlFigure seconds;
    g_autofree char *place =
        find_largest(self, comparison, is_faster ? -1 : 1,
                     NOTABLE_SHARE * fabs(target->total - baseline->total), &seconds);
    if (!place)
        return g_strdup_printf(is_faster ? _("%s is %s faster than %s")
                                         : _("%s is %s slower than %s"),
                               target->name, gap.text, baseline->name);
    return g_strdup_printf(is_faster ? _("%s is %s faster than %s; it gains %s in %s")
                                     : _("%s is %s slower than %s; it loses %s in %s"),
                           target->name, gap.text, baseline->name, seconds.text, place);
}

char *rl_waterfall_dup_headline(const RlWaterfall *self, RlComparison *comparison)
{
    const RlVerdict *verdict = rl_comparison_get_verdict(comparison);
    const RlStanding *baseline = &verdict->standings[verdict->baseline];
    const RlStanding *target = &verdict->standings[verdict->target];
    if (target->outcome == RL_OUTCOME_UNKNOWN)
        return g_strdup_printf(_("%s has no measurable time"),
                               (target->total > 0 ? baseline : target)->name);
    return (target->outcome == RL_OUTCOME_TIE ? state_tie : state_gap)(self, comparison, baseline,
                                                                       target);
}
