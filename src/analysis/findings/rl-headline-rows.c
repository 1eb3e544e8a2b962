/* The headline of a chart that shows another metric than time, or only some rows. */

#include "analysis/findings/rl-headline.h"
#include "analysis/findings/rl-reasons.h"
#include "model/code/rl-loop-metric.h"

#include <glib/gi18n.h>

/* The time that a row may still gain, or its time weighed by how far the builds differ in it. */
static double weigh_vectors(RlComparison *comparison, const RlRow *row)
{
    double low = NAN;
    double high = NAN;
    for (guint build = 0; build < rl_comparison_get_verdict(comparison)->n_builds; build++) {
        low = fmin(low, row->values[build]);
        high = fmax(high, row->values[build]);
    }
    if (rl_comparison_get_metric(comparison) ==
        rl_metric_get_for_loops(RL_METRIC_POTENTIAL_SPEEDUP))
        return row->weight * (1 - 1 / high);
    return row->weight * (high - low + 1);
}

static const RlRow *find_telling_loop(RlComparison *comparison)
{
    const RlRow *best = rl_comparison_get_row(comparison, 0);
    for (guint i = 1; i < rl_comparison_get_n_rows(comparison); i++) {
        const RlRow *row = rl_comparison_get_row(comparison, i);
        if (row->depth == 0 && row->kind != RL_ROW_REST &&
            weigh_vectors(comparison, row) > weigh_vectors(comparison, best))
            best = row;
    }
    return best;
}

/* A function of the program says more about a metric than a runtime's waiting does. */
static const RlRow *find_leading_row(RlComparison *comparison)
{
    if (rl_metric_is_for_loops(rl_comparison_get_metric(comparison)))
        return find_telling_loop(comparison);
    gboolean ranked = rl_comparison_get_metric(comparison)->ranks_rows;
    const RlRow *heaviest = rl_comparison_get_row(comparison, 0);
    const RlRow *own = NULL;
    for (guint i = 0; i < rl_comparison_get_n_rows(comparison); i++) {
        const RlRow *row = rl_comparison_get_row(comparison, i);
        if (row->depth > 0 || row->kind == RL_ROW_REST)
            continue;
        if (row->weight > heaviest->weight)
            heaviest = row;
        if (row->category == RL_CATEGORY_APPLICATION && (!own || row->weight > own->weight))
            own = row;
    }
    return own && !ranked ? own : heaviest;
}

/* The subtitle says which time it is. */
static const char *name_metric(const RlMetric *metric)
{
    return rl_metric_get_label(rl_metric_is_elapsed(metric) ? rl_metric_get(RL_METRIC_TIME)
                                                            : metric);
}

static char *format_value(RlComparison *comparison, const RlRow *row, guint build)
{
    RlFigure figure = rl_format_quantity(row->values[build], rl_comparison_get_metric(comparison));
    return g_strconcat(rl_comparison_is_lower_bound(comparison, row, build) ? "≥" : "", figure.text,
                       NULL);
}

/* Within the tie band, or a step of the last printed digit. Counts are exact. */
static gboolean is_noise(RlComparison *comparison, double low, double high)
{
    int decimals = rl_comparison_get_metric(comparison)->decimals;
    double band = rl_comparison_get_verdict(comparison)->tie_band * fabs(low);
    return decimals > 0 && high - low <= MAX(band, 1.5 * pow(10, -decimals));
}

static char *state_level_row(RlComparison *comparison, const char *place, const char *least,
                             const char *most, gboolean is_everywhere)
{
    const RlMetric *metric = rl_comparison_get_metric(comparison);
    /* Translators: a range, such as 5% to 12% */
    g_autofree char *range =
        g_str_equal(least, most) ? g_strdup(most) : g_strdup_printf(_("%s to %s"), least, most);
    if (!is_everywhere)
        /* Translators: metric, function, a value or a range */
        return g_strdup_printf(_("%s in %s: %s where it appears"), name_metric(metric), place,
                               range);
    if (!rl_metric_is_time(metric))
        return g_strdup_printf(_("%s in %s: %s with every build"), name_metric(metric), place,
                               range);
    return g_strdup_printf(rl_verdict_is_tie(rl_comparison_get_verdict(comparison))
                               ? _("The builds tie, and each spends %s in %s")
                               : _("Every build spends %s in %s"),
                           range, place);
}

static char *state_row(RlComparison *comparison, const RlRow *row)
{
    const RlVerdict *verdict = rl_comparison_get_verdict(comparison);
    const RlMetric *metric = rl_comparison_get_metric(comparison);
    const char *label = name_metric(metric);
    g_autofree char *place = rl_row_dup_phrase(row);
    guint low = 0;
    guint high = 0;
    guint n_present = 0;
    for (guint build = 0; build < verdict->n_builds; build++) {
        if (isnan(row->values[build]))
            continue;
        low = n_present == 0 || row->values[build] < row->values[low] ? build : low;
        high = n_present == 0 || row->values[build] > row->values[high] ? build : high;
        n_present++;
    }
    if (n_present == 0)
        return rl_headline_for_verdict(comparison);

    g_autofree char *least = format_value(comparison, row, low);
    g_autofree char *most = format_value(comparison, row, high);
    if (n_present == 1)
        /* Translators: metric, function, value, build */
        return g_strdup_printf(_("%s in %s: %s with %s"), label, place, most,
                               verdict->standings[high].name);
    if (g_str_equal(least, most) || is_noise(comparison, row->values[low], row->values[high]))
        return state_level_row(comparison, place, least, most, n_present == verdict->n_builds);
    if (rl_metric_is_time(metric) && rl_verdict_is_tie(verdict))
        return g_strdup_printf(_("The builds tie, with time in %s from %s (%s) to %s (%s)"), place,
                               least, verdict->standings[low].name, most,
                               verdict->standings[high].name);
    return g_strdup_printf(_("%s in %s: from %s with %s to %s with %s"), label, place, least,
                           verdict->standings[low].name, most, verdict->standings[high].name);
}

/* That a build has none of the row is often why it is called out. */
static char *state_called_row(RlComparison *comparison, const RlRow *row)
{
    const RlVerdict *verdict = rl_comparison_get_verdict(comparison);
    g_autoptr(GPtrArray) lacking = g_ptr_array_new();
    for (guint build = 0; build < verdict->n_builds; build++) {
        if (isnan(row->times[build]))
            g_ptr_array_add(lacking, (char *)verdict->standings[build].name);
    }
    g_autofree char *values = state_row(comparison, row);
    if (lacking->len == 0 || lacking->len == verdict->n_builds)
        return g_steal_pointer(&values);
    g_autofree char *names = rl_format_list((const char *const *)lacking->pdata, lacking->len, 3);
    /* Translators: a function's values in some builds, then the names of the other builds */
    return g_strdup_printf(_("%s; absent with %s"), values, names);
}

/* What the one category that is shown does, in the build that spends most there; or NULL. */
static char *state_meaning(RlComparison *comparison)
{
    const RlVerdict *verdict = rl_comparison_get_verdict(comparison);
    const RlChoices *choices = rl_comparison_get_choices(comparison);
    const RlRow *row = rl_verdict_find_category(verdict, rl_category_from_id(choices->category));
    if (!row || *choices->filter || *choices->module ||
        rl_comparison_get_metric(comparison) != verdict->time_metric)
        return NULL;
    guint most = 0;
    for (guint build = 1; build < verdict->n_builds; build++)
        most = rl_row_get_time_change(row, most, build) > 0 ? build : most;
    RlMeaning meaning = rl_reason_find_meaning(verdict, row, most, -1);
    if (meaning == RL_MEANING_NONE)
        return NULL;
    g_autofree char *place = rl_row_dup_phrase(row);
    return g_strdup_printf(_("%s spends %s in %s, mostly on %s"), verdict->standings[most].name,
                           rl_verdict_format(verdict, row->times[most]).text, place,
                           rl_meaning_get_phrase(meaning));
}

char *rl_headline_for_rows(RlComparison *comparison)
{
    int called =
        rl_comparison_find_row(comparison, rl_comparison_get_choices(comparison)->callout_row);
    if (called >= 0 && rl_row_is_comparable(rl_comparison_get_row(comparison, called)))
        return state_called_row(comparison, rl_comparison_get_row(comparison, called));
    gboolean is_time = rl_metric_is_time(rl_comparison_get_metric(comparison));
    const RlChoices *choices = rl_comparison_get_choices(comparison);
    gboolean is_whole = choices->filter[strspn(choices->filter, " \t")] == '\0' &&
                        !*choices->category && !*choices->module;
    if ((is_time && is_whole) || rl_comparison_get_n_rows(comparison) == 0)
        return rl_headline_for_verdict(comparison);
    char *meaning = state_meaning(comparison);
    if (meaning)
        return meaning;
    const RlRow *row = find_leading_row(comparison);
    return rl_row_is_comparable(row) ? state_row(comparison, row)
                                     : rl_headline_for_verdict(comparison);
}
