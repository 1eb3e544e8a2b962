#include "analysis/findings/rl-waterfall.h"

#include "analysis/findings/rl-headline.h"
#include "analysis/findings/rl-shift.h"
#include "base/rl-error.h"
#include "base/rl-format.h"

#include <glib/gi18n.h>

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
    self->low = self->high = baseline->total;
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

static char *state_tie(const RlShift *shift, const RlStanding *baseline, const RlStanding *target)
{
    const RlVerdict *verdict = shift->verdict;
    const RlMovers *gains = rl_shift_get_losses_of(shift, verdict->baseline);
    const RlMovers *losses = rl_shift_get_losses_of(shift, verdict->target);
    if (MIN(gains->seconds[0], losses->seconds[0]) <= verdict->tie_band * baseline->total)
        return g_strdup_printf(verdict->uses_durations
                                   ? _("%s ties with %s: their durations are %s apart")
                                   : _("%s ties with %s: their totals are %s apart"),
                               target->name, baseline->name,
                               rl_headline_margin(verdict, shift->slower, shift->faster).text);
    g_autofree char *gained = rl_movers_dup_phrase(gains, 0);
    g_autofree char *lost = rl_movers_dup_phrase(losses, 0);
    return g_strdup_printf(_("%s ties with %s: it gains %s in %s and loses %s in %s"), target->name,
                           baseline->name, rl_verdict_format(verdict, gains->seconds[0]).text,
                           gained, rl_verdict_format(verdict, losses->seconds[0]).text, lost);
}

static char *state_gap(const RlShift *shift, const RlStanding *baseline, const RlStanding *target)
{
    gboolean is_faster = target->outcome == RL_OUTCOME_FASTER;
    RlFigure gap =
        rl_headline_margin(shift->verdict, shift->verdict->target, shift->verdict->baseline);
    RlFigure seconds;
    g_autofree char *place = rl_shift_dup_place(shift, &seconds);
    if (!place)
        return g_strdup_printf(is_faster ? _("%s is %s faster than %s")
                                         : _("%s is %s slower than %s"),
                               target->name, gap.text, baseline->name);
    return g_strdup_printf(is_faster ? _("%s is %s faster than %s; it gains %s in %s")
                                     : _("%s is %s slower than %s; it loses %s in %s"),
                           target->name, gap.text, baseline->name, seconds.text, place);
}

char *rl_waterfall_dup_headline(RlComparison *comparison)
{
    const RlVerdict *verdict = rl_comparison_get_verdict(comparison);
    const RlStanding *baseline = &verdict->standings[verdict->baseline];
    const RlStanding *target = &verdict->standings[verdict->target];
    if (target->total <= 0 || baseline->total <= 0)
        return g_strdup_printf(_("%s has no measurable time"),
                               (target->total > 0 ? baseline : target)->name);
    if (target->outcome == RL_OUTCOME_UNKNOWN)
        return g_strdup_printf(_("%s cannot be compared with %s"), target->name, baseline->name);
    RlShift shift = rl_shift_of(comparison, verdict->target);
    return (target->outcome == RL_OUTCOME_TIE ? state_tie : state_gap)(&shift, baseline, target);
}
