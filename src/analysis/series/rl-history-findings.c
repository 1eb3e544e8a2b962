#include "analysis/series/rl-change-points.h"
#include "analysis/series/rl-series.h"

#include <glib/gi18n.h>

#define YEAR_LENGTH 4
#define MOST_NAMED 3

char *rl_series_dup_day(const RlCurves *curves, guint position)
{
    RlValue value = rl_curves_get_position(curves, position);
    gboolean is_one_year =
        strncmp(rl_curves_get_position(curves, 0).text,
                rl_curves_get_position(curves, curves->positions->len - 1).text, YEAR_LENGTH) == 0;
    g_autoptr(GDateTime) date = g_date_time_new_from_unix_utc((gint64)value.number);
    if (!date || strchr(value.text, ':'))
        return g_strdup(value.text);
    /* Translators: a day in a sentence, such as "14 March", as a format of g_date_time_format() */
    return g_date_time_format(date, is_one_year ? _("%-d %B") : _("%-d %B %Y"));
}

static RlFigure format_row(const RlChange *change, guint row)
{
    return rl_verdict_format(rl_comparison_get_verdict(change->comparison),
                             change->rows.seconds[row]);
}

/* A function's own history needs no cause. */
static gboolean has_cause(const RlChange *change, const RlSeriesResult *result)
{
    return change->cause == RL_CAUSE_ROW && change->rows.count > 0 && !*result->choices->followed;
}

char *rl_change_dup_note(const RlChange *change, const RlSeriesResult *result)
{
    double gap = change->after - change->before;
    g_autofree char *size =
        g_strconcat(gap > 0 ? "+" : "−", rl_curves_format(result->curves, fabs(gap)).text, NULL);
    if (!has_cause(change, result))
        return g_steal_pointer(&size);
    g_autofree char *row = rl_movers_dup_phrase(&change->rows, 0);
    /* The rows are from the nights around the change, and the levels from all. */
    return change->rows.seconds[0] < fabs(gap)
               ? g_strdup_printf(_("%s, %s of it in %s"), size, format_row(change, 0).text, row)
               : g_strdup_printf(C_("change", "%s, in %s"), size, row);
}

static char *dup_subject(const RlSeriesResult *result, guint curve)
{
    const char *name = result->curves->curves[curve].name;
    const char *followed = result->choices->followed;
    /* Translators: a function, then a build */
    return *followed ? g_strdup_printf(C_("function", "%s with %s"), followed, name)
                     : g_strdup(name);
}

static char *dup_event(const RlSeriesResult *result, const RlChange *change)
{
    g_autofree char *subject = dup_subject(result, change->curve);
    g_autofree char *day = rl_series_dup_day(result->curves, change->position);
    double slowdown = rl_change_get_slowdown(change);
    return g_strdup_printf(slowdown > 0 ? _("%s became %s slower on %s")
                                        : _("%s took %s less time from %s"),
                           subject, rl_format_share(fabs(slowdown)).text, day);
}

static char *dup_cause(const RlSeriesResult *result, const RlChange *change)
{
    if (*result->choices->followed)
        return NULL;
    if (change->cause == RL_CAUSE_DRIFT)
        return g_strdup(_("All code changed alike, which points at the machine."));
    if (change->cause == RL_CAUSE_UNLIKE)
        return g_strdup(_("The runs before and after share almost no code."));
    if (change->cause == RL_CAUSE_UNSAMPLED)
        return g_strdup(_("Most of that is time outside the profile."));
    if (change->rows.count == 0)
        return g_strdup(_("No function accounts for it."));
    g_autofree char *rows =
        rl_movers_dup_list(&change->rows, rl_comparison_get_verdict(change->comparison), 0);
    return g_strdup_printf(change->cause == RL_CAUSE_ROW ? _("The change is in %s.")
                                                         : _("It is spread out, with most in %s."),
                           rows);
}

/* What else changed with it, as far as the runs say. */
static char *dup_circumstance(const RlCurve *curve, guint position)
{
    static const RlFact facts[] = {RL_FACT_COMPILER, RL_FACT_PROCESSOR, RL_FACT_THREADS,
                                   RL_FACT_PROCESSES};
    guint before = position - 1;
    while (!curve->points[before].run)
        before--;
    for (guint i = 0; i < G_N_ELEMENTS(facts); i++) {
        const char *old = rl_build_get_fact(curve->points[before].run->build, facts[i]);
        const char *now = rl_build_get_fact(curve->points[position].run->build, facts[i]);
        if (old && now && !g_str_equal(old, now))
            return g_strdup_printf(_("“%s” changed then too, from %s to %s."),
                                   rl_fact_get_label(facts[i]), old, now);
    }
    return NULL;
}

static void tell_change(RlSeriesResult *result, const RlChange *change)
{
    const RlCurves *curves = result->curves;
    g_autofree char *event = dup_event(result, change);
    /* Translators: what happened, then two times */
    char *text = g_strdup_printf(_("%s: from %s to %s."), event,
                                 rl_curves_format(curves, change->before).text,
                                 rl_curves_format(curves, change->after).text);
    text = rl_sentences_join(text, dup_cause(result, change));
    text =
        rl_sentences_join(text, dup_circumstance(&curves->curves[change->curve], change->position));
    rl_series_explain(result, "level-change", text);
}

static const RlOutlier *find_latest_outlier(const RlSeriesResult *result, guint curve)
{
    guint last = result->curves->positions->len - 1;
    while (last > 0 && !result->curves->curves[curve].points[last].run)
        last--;
    return rl_timeline_find_outlier(result->timeline, curve, last);
}

static double find_departure(const RlSeriesResult *result, const RlOutlier *outlier)
{
    return result->curves->curves[outlier->curve].points[outlier->position].total / outlier->level -
           1;
}

static char *dup_latest(const RlSeriesResult *result, const RlOutlier *latest)
{
    g_autofree char *subject = dup_subject(result, latest->curve);
    double departure = find_departure(result, latest);
    return g_strdup_printf(departure > 0 ? _("The latest run of %s is %s above its level")
                                         : _("The latest run of %s is %s below its level"),
                           subject, rl_format_share(fabs(departure)).text);
}

static void tell_outliers(RlSeriesResult *result, guint curve)
{
    const RlOutlier *latest = find_latest_outlier(result, curve);
    g_autofree char *subject = dup_subject(result, curve);
    g_autoptr(GPtrArray) days = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < result->timeline->outliers->len; i++) {
        const RlOutlier *outlier = &g_array_index(result->timeline->outliers, RlOutlier, i);
        if (outlier->curve != curve || outlier == latest)
            continue;
        g_autofree char *day = rl_series_dup_day(result->curves, outlier->position);
        double total = result->curves->curves[curve].points[outlier->position].total;
        g_ptr_array_add(
            days, g_strdup_printf("%s (%s)", day, rl_curves_format(result->curves, total).text));
    }
    g_autofree char *list = rl_format_list((const char *const *)days->pdata, days->len, MOST_NAMED);
    if (days->len > 0)
        rl_series_explain(
            result, "outlier",
            g_strdup_printf(ngettext("%s has an outlier, which is no change: %s.",
                                     "%s has outliers, which are no changes: %s.", days->len),
                            subject, list));
    g_autofree char *event = latest ? dup_latest(result, latest) : NULL;
    if (latest)
        rl_series_caution(
            result, "latest-run",
            g_strdup_printf(_("%s. The next run will tell whether that lasts."), event));
}

static void tell_curve(RlSeriesResult *result, guint curve)
{
    const RlTimeline *timeline = result->timeline;
    g_autofree char *subject = dup_subject(result, curve);
    guint n_changes = 0;
    for (guint i = 0; i < timeline->changes->len; i++)
        n_changes += g_array_index(timeline->changes, RlChange, i).curve == curve;
    if (isnan(timeline->noises[curve]))
        rl_series_caution(result, "few-runs",
                          g_strdup_printf(_("%s has too few runs to tell a change from noise; that "
                                            "takes %d."),
                                          subject, RL_FEWEST_FOR_CHANGES));
    else if (n_changes == 0)
        rl_series_explain(
            result, "steady",
            g_strdup_printf(_("%s stays at %s, give or take %s."), subject,
                            rl_curves_format(result->curves, timeline->levels[curve]).text,
                            rl_format_share(timeline->noises[curve]).text));
    tell_outliers(result, curve);
}

static char *dup_headline(const RlSeriesResult *result)
{
    const RlChange *change = rl_timeline_find_main_change(result->timeline);
    if (change) {
        g_autofree char *event = dup_event(result, change);
        g_autofree char *row =
            has_cause(change, result) ? rl_movers_dup_phrase(&change->rows, 0) : NULL;
        return row ? g_strdup_printf(C_("change", "%s, in %s"), event, row)
                   : g_steal_pointer(&event);
    }
    gboolean is_judged = FALSE;
    for (guint curve = 0; curve < result->curves->n_curves; curve++) {
        if (find_latest_outlier(result, curve))
            return dup_latest(result, find_latest_outlier(result, curve));
        is_judged |= !isnan(result->timeline->noises[curve]);
    }
    g_autofree char *first = rl_series_dup_day(result->curves, 0);
    return is_judged ? g_strdup_printf(_("No lasting change since %s"), first)
                     : g_strdup(_("Too few runs to tell a change from noise"));
}

void rl_series_tell_history(RlSeriesResult *result)
{
    result->headline = dup_headline(result);
    for (guint i = 0; i < result->timeline->changes->len; i++)
        tell_change(result, &g_array_index(result->timeline->changes, RlChange, i));
    for (guint curve = 0; curve < result->curves->n_curves; curve++)
        tell_curve(result, curve);
}
