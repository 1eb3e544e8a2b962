#include "analysis/series/rl-series.h"

#include <glib/gi18n.h>

/* Beyond what noise gives. */
#define SUPERLINEAR 1.05
/* Of a run's total. */
#define NOTABLE_SHARE 0.04
#define NOTABLE_REMAINDER 0.25
/* Without thread data, code is taken not to scale if it keeps this much of its time. */
#define UNCHANGED 0.85
#define MOST_NAMED 3
#define MOST_CURVES_TOLD 6U

typedef struct {
    RlSeriesResult *result;
    const RlCurves *curves;
    guint index;
    const RlCurve *curve;
    const RlGrowth *growth;
} Subject;

static Subject get_subject(RlSeriesResult *result, guint index)
{
    return (Subject){result, result->curves, index, &result->curves->curves[index],
                     &result->scaling->growths[index]};
}

static void tell_best(const Subject *self)
{
    const RlGrowth *growth = self->growth;
    guint at = growth->is_weak ? growth->last : growth->best;
    g_autofree char *base = rl_curves_dup_position(self->curves, growth->base_position);
    g_autofree char *best = rl_curves_dup_position(self->curves, at);
    g_autofree char *last = rl_curves_dup_position(self->curves, growth->last);
    RlFigure total = rl_curves_format(self->curves, self->curve->points[at].total);
    RlFigure efficiency = rl_format_share(growth->efficiencies[at]);
    char *text = NULL;
    if (growth->is_weak)
        text = g_strdup_printf(
            _("As its problem grows, %s goes from %s on %s to %s on %s: an efficiency of %s."),
            self->curve->name, rl_curves_format(self->curves, growth->base->total).text, base,
            total.text, best, efficiency.text);
    else if (at == growth->base_position)
        text =
            g_strdup_printf(_("%s does best on %s, with %s."), self->curve->name, best, total.text);
    else
        text = g_strdup_printf(
            _("%s does best on %s, with %s: %s faster than on %s, an efficiency of %s."),
            self->curve->name, best, total.text, rl_format_ratio(growth->speedups[at]).text, base,
            efficiency.text);
    if (at != growth->last)
        text = rl_sentences_join(
            text,
            g_strdup_printf(
                _("On %s it takes %s."), last,
                rl_curves_format(self->curves, self->curve->points[growth->last].total).text));
    rl_series_explain(self->result, "best-count", text);
}

static gboolean is_serial(const Subject *self, const RlBottleneck *code)
{
    if (code->is_remainder || code->is_waiting || code->is_loop)
        return FALSE;
    if (self->result->scaling->has_clock)
        return code->is_serial;
    double kept = code->seconds[self->growth->last] / code->seconds[self->growth->base_position];
    return !self->growth->is_weak && kept >= UNCHANGED && kept <= 1 / UNCHANGED;
}

static gboolean is_poor(const Subject *self, const RlBottleneck *code)
{
    return !is_serial(self, code) && !code->is_remainder && !code->is_loop;
}

/* "f (1.20 s) and g (0.40 s)" for the notable code that passes @test, or NULL. */
static char *dup_code(const Subject *self, gboolean (*test)(const Subject *, const RlBottleneck *),
                      gboolean by_loss, double *sum)
{
    GArray *all = self->result->scaling->bottlenecks;
    guint last = self->growth->last;
    g_autoptr(GPtrArray) items = g_ptr_array_new_with_free_func(g_free);
    *sum = 0;
    for (guint i = 0; i < all->len && items->len < MOST_NAMED; i++) {
        const RlBottleneck *code = &g_array_index(all, RlBottleneck, i);
        if (code->curve != self->index || !test(self, code) ||
            code->lost < NOTABLE_SHARE * self->curve->points[last].total)
            continue;
        double seconds = by_loss ? code->lost : code->seconds[last];
        *sum += seconds;
        g_ptr_array_add(items, g_strdup_printf("%s (%s)", code->phrase,
                                               rl_curves_format(self->curves, seconds).text));
    }
    return items->len > 0
               ? rl_format_list((const char *const *)items->pdata, items->len, MOST_NAMED)
               : NULL;
}

static void tell_causes(const Subject *self)
{
    const RlGrowth *growth = self->growth;
    g_autofree char *last = rl_curves_dup_position(self->curves, growth->last);
    double total = self->curve->points[growth->last].total;
    double seconds = 0;
    g_autofree char *serial = dup_code(self, is_serial, FALSE, &seconds);
    char *text = NULL;
    if (serial)
        text =
            g_strdup_printf(self->result->scaling->has_clock
                                ? _("With %s, serial code is %s of the time on %s: %s.")
                                : _("With %s, code that gets no faster is %s of the time on %s: "
                                    "%s."),
                            self->curve->name, rl_format_share(seconds / total).text, last, serial);
    double share = rl_growth_find_serial_share(growth, growth->last);
    if (share > 0 && share < 1)
        text = rl_sentences_join(
            text,
            g_strdup_printf(growth->is_weak
                                ? _("By Gustafson’s law, %s on %s behaves as if %s of the run "
                                    "were serial.")
                                : _("By Amdahl’s law, %s on %s behaves as if %s of its work "
                                    "were serial."),
                            self->curve->name, last, rl_format_share(share).text));
    if (text)
        rl_series_explain(self->result, "serial-share", text);
    g_autofree char *poor = dup_code(self, is_poor, TRUE, &seconds);
    if (poor)
        rl_series_explain(
            self->result, "poor-scaling",
            g_strdup_printf(serial
                                ? _("With %s on %s, other code loses time against the ideal "
                                    "too: %s.")
                                : _("With %s on %s, this code loses most against the ideal: %s."),
                            self->curve->name, last, poor));
}

static void caution_remainder(const Subject *self)
{
    GArray *all = self->result->scaling->bottlenecks;
    guint last = self->growth->last;
    g_autofree char *count = rl_curves_dup_position(self->curves, last);
    for (guint i = 0; i < all->len; i++) {
        const RlBottleneck *code = &g_array_index(all, RlBottleneck, i);
        double share = code->seconds[last] / self->curve->points[last].total;
        if (code->curve == self->index && code->is_remainder && share >= NOTABLE_REMAINDER)
            rl_series_caution(
                self->result, "unprofiled-time",
                g_strdup_printf(_("The profile of %s on %s leaves out %s (%s) of its time, so its "
                                  "functions cannot say all that stops it."),
                                self->curve->name, count,
                                rl_curves_format(self->curves, code->seconds[last]).text,
                                rl_format_share(share).text));
    }
}

static void caution_superlinear(const Subject *self)
{
    const RlGrowth *growth = self->growth;
    guint worst = growth->base_position;
    double most = SUPERLINEAR;
    for (guint i = 0; i <= growth->last; i++) {
        if (growth->efficiencies[i] > most && growth->growths[i] > 1) {
            worst = i;
            most = growth->efficiencies[i];
        }
    }
    if (worst == growth->base_position)
        return;
    g_autofree char *count = rl_curves_dup_position(self->curves, worst);
    rl_series_caution(
        self->result, "superlinear",
        g_strdup_printf(_("%s is superlinear on %s, with an efficiency of %s. More cache can do "
                          "that; so can a disturbed first run, or runs that do different work."),
                        self->curve->name, count, rl_format_share(most).text));
}

/* Which of two curves is ahead at @position: 1 for the first, −1 for the second, 0 for neither. */
static int find_lead(const Subject *one, const Subject *other, guint position)
{
    const RlMeasurement *a = &one->curve->points[position];
    const RlMeasurement *b = &other->curve->points[position];
    double band = 1 + one->result->choices->tie / 100;
    if (a->high >= b->low && b->high >= a->low)
        return 0;
    return (b->total > band * a->total) - (a->total > band * b->total);
}

static void tell_crossing(const Subject *one, const Subject *other)
{
    int lead = 0;
    guint led_at = 0;
    for (guint i = 0; i < one->curves->positions->len; i++) {
        const Subject *leader = lead > 0 ? one : other;
        const Subject *chaser = lead > 0 ? other : one;
        int now = find_lead(one, other, i);
        gboolean is_level = now == 0 && i == MIN(one->growth->last, other->growth->last) &&
                            chaser->curve->points[i].total < leader->curve->points[i].total;
        if (lead != 0 && (now == -lead || is_level)) {
            g_autofree char *from = rl_curves_dup_position(one->curves, led_at);
            g_autofree char *to = rl_curves_dup_position(one->curves, i);
            rl_series_explain(
                one->result, "crossing",
                g_strdup_printf(
                    is_level ? _("%s is ahead up to %s, but %s draws level on %s, with "
                                 "%s against %s.")
                             : _("%s is ahead up to %s, but %s overtakes it on %s, with "
                                 "%s against %s."),
                    leader->curve->name, from, chaser->curve->name, to,
                    rl_curves_format(one->curves, chaser->curve->points[i].total).text,
                    rl_curves_format(one->curves, leader->curve->points[i].total).text));
            return;
        }
        lead = now != 0 ? now : lead;
        led_at = now != 0 ? i : led_at;
    }
}

/* Other problems, and other machines, are no rivals. */
static gboolean are_rivals(const Subject *one, const Subject *other)
{
    const RlStudyRun *a = one->curve->run;
    const RlStudyRun *b = other->curve->run;
    return one->growth->is_weak == other->growth->is_weak &&
           g_strcmp0(a->values[RL_BY_CASE].text, b->values[RL_BY_CASE].text) == 0 &&
           (!(a->filed & RL_ALONG(RL_BY_MACHINE)) ||
            g_strcmp0(a->values[RL_BY_MACHINE].text, b->values[RL_BY_MACHINE].text) == 0);
}

/* Within the tie band, no build scales better than another. */
static char *dup_best_scaling(const Subject *top, const char *count)
{
    double most = top->growth->speedups[top->growth->best];
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    for (guint i = 0; i < top->curves->n_curves; i++) {
        Subject each = get_subject(top->result, i);
        if (!each.growth->is_weak &&
            each.growth->speedups[each.growth->best] * (1 + top->result->choices->tie / 100) >=
                most)
            g_ptr_array_add(names, each.curve->name);
    }
    if (names->len <= 1)
        return g_strdup_printf(top->curves->n_curves == 1 ? _("%s is %s faster on %s")
                                                          : _("%s scales best: %s faster on %s"),
                               top->curve->name, rl_format_ratio(most).text, count);
    if (names->len == top->curves->n_curves)
        return g_strdup_printf(_("The builds scale alike: up to %s faster on %s"),
                               rl_format_ratio(most).text, count);
    g_autofree char *list =
        rl_format_list((const char *const *)names->pdata, names->len, MOST_NAMED);
    return g_strdup_printf(_("%s scale best: up to %s faster on %s"), list,
                           rl_format_ratio(most).text, count);
}

static char *dup_speedup_headline(RlSeriesResult *result)
{
    const RlCurves *curves = result->curves;
    Subject top = get_subject(result, 0);
    gboolean is_limited = TRUE;
    gboolean is_weak = TRUE;
    guint limit = 0;
    for (guint i = 0; i < curves->n_curves; i++) {
        Subject each = get_subject(result, i);
        const RlGrowth *growth = each.growth;
        is_weak &= growth->is_weak;
        is_limited &= !growth->is_weak && growth->best < growth->last;
        limit = MAX(limit, growth->best);
        if (growth->is_weak != top.growth->is_weak
                ? top.growth->is_weak
                : growth->speedups[growth->is_weak ? growth->last : growth->best] >
                      top.growth->speedups[growth->is_weak ? top.growth->last : top.growth->best])
            top = each;
    }
    guint at = is_weak ? top.growth->last : top.growth->best;
    g_autofree char *count = rl_curves_dup_position(curves, is_limited ? limit : at);
    if (is_weak)
        return g_strdup_printf(_("%s keeps an efficiency of %s on %s"), top.curve->name,
                               rl_format_share(top.growth->efficiencies[at]).text, count);
    if (is_limited && curves->n_curves == 1)
        return g_strdup_printf(_("%s gains nothing beyond %s"), top.curve->name, count);
    if (is_limited)
        return g_strdup_printf(curves->n_curves == 2 ? _("Neither build gains beyond %s")
                                                     : _("No build gains beyond %s"),
                               count);
    return dup_best_scaling(&top, count);
}

static char *dup_time_headline(RlSeriesResult *result)
{
    Subject top = get_subject(result, 0);
    for (guint i = 1; i < result->curves->n_curves; i++) {
        Subject each = get_subject(result, i);
        if (each.curve->points[each.growth->best].total < top.curve->points[top.growth->best].total)
            top = each;
    }
    if (top.growth->is_weak)
        return dup_speedup_headline(result);
    g_autofree char *count = rl_curves_dup_position(result->curves, top.growth->best);
    return g_strdup_printf(
        _("The best time is %s, with %s on %s"),
        rl_curves_format(result->curves, top.curve->points[top.growth->best].total).text,
        top.curve->name, count);
}

static char *dup_bottleneck_headline(RlSeriesResult *result)
{
    GArray *all = result->scaling->bottlenecks;
    const RlBottleneck *worst = NULL;
    for (guint i = 0; i < all->len; i++) {
        const RlBottleneck *code = &g_array_index(all, RlBottleneck, i);
        if (!code->is_loop && code->lost > (worst ? worst->lost : 0))
            worst = code;
    }
    if (!worst)
        return dup_speedup_headline(result);
    Subject subject = get_subject(result, worst->curve);
    g_autofree char *count = rl_curves_dup_position(result->curves, subject.growth->last);
    return g_strdup_printf(_("On %s, %s loses most in %s: %s"), count, subject.curve->name,
                           worst->phrase, rl_curves_format(result->curves, worst->lost).text);
}

void rl_series_tell_scaling(RlSeriesResult *result)
{
    const RlCurves *curves = result->curves;
    if (!curves->is_on_the_clock) {
        result->headline = g_strdup(_("These totals cannot show a speed-up"));
        rl_series_caution(result, "no-clock",
                          g_strdup(_("The totals are summed over threads, so they show the work "
                                     "done and not the time taken. Record each run’s duration.")));
        return;
    }
    RlKind kind = result->choices->kind;
    result->headline = kind == RL_KIND_BOTTLENECKS ? dup_bottleneck_headline(result)
                       : kind == RL_KIND_RUNTIME   ? dup_time_headline(result)
                                                   : dup_speedup_headline(result);
    guint n_told = MIN(curves->n_curves, MOST_CURVES_TOLD);
    for (guint i = 0; i < curves->n_curves; i++) {
        Subject subject = get_subject(result, i);
        if (subject.growth->last == subject.growth->base_position)
            continue;
        tell_best(&subject);
        tell_causes(&subject);
        caution_superlinear(&subject);
        caution_remainder(&subject);
        if (subject.growth->base_position > 0) {
            g_autofree char *base = rl_curves_dup_position(curves, subject.growth->base_position);
            rl_series_caution(result, "other-base",
                              g_strdup_printf(_("The speed-ups of %s are over its run on %s, as it "
                                                "has none on fewer."),
                                              subject.curve->name, base));
        }
    }
    for (guint i = 0; i < n_told * n_told; i++) {
        Subject one = get_subject(result, i / n_told);
        Subject other = get_subject(result, i % n_told);
        if (one.index < other.index && are_rivals(&one, &other))
            tell_crossing(&one, &other);
    }
}
