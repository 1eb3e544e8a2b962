#include "analysis/series/rl-timeline.h"

#include "analysis/clock/rl-metrics.h"
#include "analysis/series/rl-change-points.h"
#include "base/rl-error.h"
#include "base/rl-median.h"
#include "model/rl-combine.h"

#include <glib/gi18n.h>

/* On each side of a change. More would reach back to other changes in the rows. */
#define COMPARED_RUNS 7U
#define LEAST_CHANGE 0.01

/* The runs that a curve has, without its gaps. */
typedef struct {
    const RlCurve *curve;
    guint *positions;
    double *totals;
    guint length;
    RlChangePoints found;
} Track;

static Track track_new(const RlCurves *curves, guint curve, guint end)
{
    Track self = {&curves->curves[curve], g_new0(guint, end + 1), g_new0(double, end + 1)};
    for (guint position = 0; position < end; position++) {
        self.positions[self.length] = position;
        self.totals[self.length] = self.curve->points[position].total;
        self.length += self.totals[self.length] > 0;
    }
    self.found = rl_change_points_find(self.totals, self.length);
    return self;
}

static void track_clear(Track *self)
{
    g_free(self->positions);
    g_free(self->totals);
    rl_change_points_clear(&self->found);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Track, track_clear)

/* Where level @index starts; one past the last gives the end. */
static guint get_start(const Track *self, guint index)
{
    GArray *changes = self->found.changes;
    if (index == 0)
        return 0;
    return index <= changes->len ? g_array_index(changes, guint, index - 1) : self->length;
}

static double find_level(const Track *self, guint index)
{
    g_autofree double *totals = g_new(double, self->length + 1);
    guint count = 0;
    for (guint i = get_start(self, index); i < get_start(self, index + 1); i++) {
        if (!self->found.is_outlier[i])
            totals[count++] = self->totals[i];
    }
    return rl_sort_for_median(totals, count);
}

/* Adds up to @most runs of a level, from its end or from its start. */
static void add_runs(GArray *runs, const Track *self, guint level, gboolean from_end, guint most,
                     const char *name)
{
    guint start = get_start(self, level);
    guint end = get_start(self, level + 1);
    for (guint step = 0, count = 0; step < end - start && count < most; step++) {
        guint i = from_end ? end - 1 - step : start + step;
        const RlStudyRun *run = self->curve->points[self->positions[i]].run;
        RlRun repeat = {run->report, run->index, name};
        if (self->found.is_outlier[i])
            continue;
        g_array_append_val(runs, repeat);
        count++;
    }
}

static RlReport *combine(const char *name, GArray *runs, GError **error)
{
    const RlRun *all = (const RlRun *)(gpointer)runs->data;
    return rl_report_combine(name, rl_report_get_path(all->report), all, runs->len, error);
}

static void explain(RlChange *change, const RlCurves *curves, const Track *track, guint level)
{
    g_autoptr(GArray) runs = g_array_new(FALSE, FALSE, sizeof(RlRun));
    const char *date = rl_curves_get_position(curves, change->position).text;
    g_autofree char *before = g_strdup_printf(_("%s before %s"), track->curve->name, date);
    g_autofree char *after = g_strdup_printf(_("%s from %s"), track->curve->name, date);
    add_runs(runs, track, level - 1, TRUE, COMPARED_RUNS, before);
    add_runs(runs, track, level, FALSE, COMPARED_RUNS, after);
    /* Translators: a build, then the date on which it changed */
    g_autofree char *name = g_strdup_printf(_("%s around %s"), track->curve->name, date);
    g_autoptr(RlReport) report = combine(name, runs, NULL);
    if (!report)
        return;
    g_autoptr(RlView) view = rl_view_new();
    RlView *own = track->curve->points[change->position].run->view;
    g_object_set(view, "baseline", before, "tie", 0.0, "corrections",
                 rl_view_get_choices(own)->corrections, NULL);
    change->comparison = rl_comparison_new(report, view);
    RlShift shift = rl_shift_of(change->comparison, 1);
    if ((shift.slower == 1) != (change->after > change->before))
        return;
    change->cause = shift.cause;
    if (shift.cause != RL_CAUSE_DRIFT && shift.cause != RL_CAUSE_UNLIKE)
        change->rows = shift.losses;
    /* What noise moves is no part of it. */
    rl_movers_drop_below(&change->rows, shift.gap / 10);
}

static void read_curve(RlTimeline *self, const RlCurves *curves, guint curve)
{
    g_auto(Track) track = track_new(curves, curve, curves->positions->len);
    self->noises[curve] = track.found.noise;
    for (guint level = 0; level <= track.found.changes->len; level++) {
        RlChange change = {curve, track.positions[get_start(&track, level)], self->levels[curve],
                           find_level(&track, level)};
        self->levels[curve] = change.after;
        if (level > 0 && fabs(rl_change_get_slowdown(&change)) >= LEAST_CHANGE) {
            explain(&change, curves, &track, level);
            g_array_append_val(self->changes, change);
        }
        for (guint i = get_start(&track, level); i < get_start(&track, level + 1); i++) {
            RlOutlier outlier = {curve, track.positions[i], change.after};
            if (track.found.is_outlier[i])
                g_array_append_val(self->outliers, outlier);
        }
    }
}

static void clear_change(gpointer data)
{
    g_clear_object(&((RlChange *)data)->comparison);
}

RlTimeline *rl_timeline_new(const RlCurves *curves)
{
    RlTimeline *self = g_new(RlTimeline, 1);
    *self = (RlTimeline){g_array_new(FALSE, FALSE, sizeof(RlChange)),
                         g_array_new(FALSE, FALSE, sizeof(RlOutlier)),
                         g_new0(double, curves->n_curves), g_new0(double, curves->n_curves)};
    g_array_set_clear_func(self->changes, clear_change);
    for (guint curve = 0; curve < curves->n_curves; curve++)
        read_curve(self, curves, curve);
    return self;
}

void rl_timeline_free(RlTimeline *self)
{
    g_array_unref(self->changes);
    g_array_unref(self->outliers);
    g_free(self->noises);
    g_free(self->levels);
    g_free(self);
}

const RlChange *rl_timeline_find_change(const RlTimeline *self, guint curve, guint position)
{
    for (guint i = 0; i < self->changes->len; i++) {
        const RlChange *change = &g_array_index(self->changes, RlChange, i);
        if (change->curve == curve && change->position == position)
            return change;
    }
    return NULL;
}

const RlOutlier *rl_timeline_find_outlier(const RlTimeline *self, guint curve, guint position)
{
    for (guint i = 0; i < self->outliers->len; i++) {
        const RlOutlier *outlier = &g_array_index(self->outliers, RlOutlier, i);
        if (outlier->curve == curve && outlier->position == position)
            return outlier;
    }
    return NULL;
}

const RlChange *rl_timeline_find_main_change(const RlTimeline *self)
{
    const RlChange *main_change = NULL;
    for (guint i = 0; i < self->changes->len; i++) {
        const RlChange *change = &g_array_index(self->changes, RlChange, i);
        if (!main_change || fabs(log(change->after / change->before)) >
                                fabs(log(main_change->after / main_change->before)))
            main_change = change;
    }
    return main_change;
}

RlReport *rl_timeline_compare_latest(const RlCurves *curves, guint curve, guint n_runs,
                                     GError **error)
{
    guint last = curves->positions->len - 1;
    const RlStudyRun *run = curves->curves[curve].points[last].run;
    g_auto(Track) track = track_new(curves, curve, last);
    if (!run || track.length == 0) {
        rl_fail(error, RL_ERROR_CHOICE,
                run ? _("it has no run before %s") : _("it has no run on %s"),
                rl_curves_get_position(curves, last).text);
        return NULL;
    }
    g_autoptr(GArray) runs = g_array_new(FALSE, FALSE, sizeof(RlRun));
    add_runs(runs, &track, track.found.changes->len, TRUE, n_runs, "recent");
    RlRun latest = {run->report, run->index, "latest"};
    g_array_append_val(runs, latest);
    return combine(curves->curves[curve].name, runs, error);
}

/* NAN where the run has no such function. */
static double sum_rows(const RlStudyRun *run, const RlRows *rows, const char *name,
                       gboolean exactly)
{
    double sum = NAN;
    for (const RlRow *row = rows->rows; row < rows->rows + rows->n_rows; row++) {
        if (!isnan(row->times[run->index]) &&
            (exactly ? g_str_equal(row->name, name) : strcasestr(row->name, name) != NULL))
            sum = fmax(sum, 0) + row->times[run->index];
    }
    return sum;
}

static RlRows *list_functions(const RlStudyRun *run, const RlMetric **metric)
{
    guint n_builds = rl_report_get_n_builds(run->report);
    g_autofree guint *builds = g_new(guint, n_builds);
    for (guint i = 0; i < n_builds; i++)
        builds[i] = i;
    *metric = rl_metrics_get_clock(run->report);
    RlScope scope = {rl_matching_get(run->report), *metric, builds, n_builds};
    return rl_rows_new(&scope, RL_GROUPING_FUNCTION, NULL);
}

gboolean rl_curves_follow_row(RlCurves *curves, const char *name)
{
    gsize n_positions = curves->positions->len;
    /* By the whole name in the first half, by a part of it in the second. */
    gsize n_cells = n_positions * curves->n_curves;
    g_autofree double *sums = g_new(double, 2 * n_cells + 1);
    gboolean is_found[2] = {FALSE, FALSE};
    g_autoptr(GHashTable) functions =
        g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)rl_rows_unref);
    for (gsize cell = 0; cell < n_cells; cell++) {
        const RlStudyRun *run =
            curves->curves[cell % curves->n_curves].points[cell / curves->n_curves].run;
        /* Reports go by date or by curve, so few are in use at a time. */
        if (g_hash_table_size(functions) > 2 * curves->n_curves)
            g_hash_table_remove_all(functions);
        if (run && !g_hash_table_contains(functions, run->report))
            g_hash_table_insert(functions, run->report, list_functions(run, &curves->metric));
        for (gsize half = 0; half < 2; half++) {
            double *sum = &sums[half * n_cells + cell];
            *sum = run ? sum_rows(run, g_hash_table_lookup(functions, run->report), name, half == 0)
                       : NAN;
            is_found[half] |= *sum > 0;
        }
    }
    for (gsize cell = 0; cell < n_cells; cell++) {
        RlCurve *curve = &curves->curves[cell % curves->n_curves];
        RlMeasurement *point = &curve->points[cell / curves->n_curves];
        double sum = sums[is_found[0] ? cell : n_cells + cell];
        curve->n_measured -= point->run && isnan(sum);
        *point = (RlMeasurement){isnan(sum) ? NULL : point->run, sum, NAN, NAN};
    }
    rl_curves_fit_unit(curves);
    curves->has_repeats = FALSE;
    curves->basis = _("the time of one function");
    return is_found[1];
}
