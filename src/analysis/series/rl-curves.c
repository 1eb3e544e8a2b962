#include "analysis/series/rl-curves.h"

#include "analysis/clock/rl-clock.h"
#include "analysis/verdict/rl-statistics.h"
#include "base/rl-median.h"

#include <glib/gi18n.h>

#define MOST_NAMED 3

/* A verdict would match every symbol of every report, and a year of nights only needs totals. */
typedef enum {
    BASIS_WALL,
    /* CPU seconds, put on the clock with what is known of each thread. */
    BASIS_CLOCK,
    BASIS_STATED,
} Basis;

static gboolean all_runs(GPtrArray *runs, gboolean (*test)(const RlStudyRun *run))
{
    for (guint i = 0; i < runs->len; i++) {
        if (!test(runs->pdata[i]))
            return FALSE;
    }
    return TRUE;
}

static gboolean has_wall_time(const RlStudyRun *run)
{
    return rl_build_get_wall_time(run->build) > 0;
}

static gboolean has_clock(const RlStudyRun *run)
{
    return g_str_equal(rl_report_get_unit(run->report), RL_UNIT_CPU_SECONDS) &&
           rl_report_get_values(run->report, rl_metric_get(RL_METRIC_MEAN_THREAD_TIME)) &&
           rl_clock_get(run->report)->quality != RL_CLOCK_UNMEASURED;
}

static double find_total(const RlStudyRun *run, guint repeat, Basis basis)
{
    RlReport *repeats = rl_report_get_runs(run->report);
    guint index = rl_report_get_first_run(run->report, run->index) + repeat;
    RlBuild *build = rl_report_get_build(repeats, index);
    if (basis == BASIS_WALL)
        return rl_build_get_wall_time(build);
    if (basis == BASIS_CLOCK)
        return rl_clock_get_elapsed(run->report)->run_sums[index];
    double stated = rl_build_get_profiled_time(build);
    return isnan(stated) ? rl_report_get_derived_time(repeats, index) : stated;
}

static RlMeasurement measure(const RlStudyRun *run, Basis basis)
{
    guint n_repeats = rl_build_get_n_runs(run->build);
    g_autofree double *totals = g_new(double, n_repeats);
    for (guint i = 0; i < n_repeats; i++)
        totals[i] = find_total(run, i, basis);
    RlMeasurement point = {run, rl_sort_for_median(totals, n_repeats), NAN, NAN};
    double ceiling = rl_sample_find_ceiling((RlSample){totals, n_repeats});
    for (guint i = 0; n_repeats > 1 && i < n_repeats && totals[i] <= ceiling; i++) {
        point.low = totals[0];
        point.high = totals[i];
    }
    return point;
}

static void note_left_out(RlCurves *self, const char *format, GPtrArray *places)
{
    if (places->len == 0)
        return;
    g_autofree char *list =
        rl_format_list((const char *const *)places->pdata, places->len, MOST_NAMED);
    g_ptr_array_add(self->doubts, g_strdup_printf(format, list));
}

static const RlMetric *find_usual_metric(GPtrArray *runs)
{
    const RlMetric *usual = rl_metric_get(RL_METRIC_TIME);
    guint lead = 0;
    for (guint i = 0; i < runs->len; i++) {
        const RlMetric *own = rl_report_get_time_metric(((RlStudyRun *)runs->pdata[i])->report);
        usual = lead == 0 ? own : usual;
        lead = own == usual ? lead + 1 : lead - 1;
    }
    return usual;
}

static Basis choose_basis(RlCurves *self, GPtrArray *runs)
{
    self->metric = rl_metric_get(RL_METRIC_TIME);
    self->is_on_the_clock = TRUE;
    if (all_runs(runs, has_wall_time)) {
        self->basis = _("totals are wall time");
        return BASIS_WALL;
    }
    if (all_runs(runs, has_clock)) {
        self->basis = _("totals are the sum of the rows, without any waiting");
        return BASIS_CLOCK;
    }
    self->metric = find_usual_metric(runs);
    self->is_on_the_clock = g_str_equal(self->metric->unit, RL_UNIT_SECONDS);
    self->basis = self->is_on_the_clock ? _("totals are profiled time")
                  : g_str_equal(self->metric->unit, RL_UNIT_CPU_SECONDS)
                      ? _("totals are CPU seconds, summed over threads")
                      : _("totals are counts, summed over threads");
    return BASIS_STATED;
}

static GPtrArray *list_comparable(RlCurves *self, GPtrArray *runs, Basis basis)
{
    GPtrArray *kept = g_ptr_array_new();
    g_autoptr(GPtrArray) foreign = g_ptr_array_new();
    g_autoptr(GPtrArray) empty = g_ptr_array_new();
    for (guint i = 0; i < runs->len; i++) {
        RlStudyRun *run = runs->pdata[i];
        const RlMetric *metric = rl_report_get_time_metric(run->report);
        if (basis == BASIS_STATED && metric != self->metric)
            g_ptr_array_add(foreign, (char *)run->place);
        else if (!(measure(run, basis).total > 0) ||
                 (basis == BASIS_STATED && g_str_equal(metric->unit, RL_UNIT_PERCENT)))
            g_ptr_array_add(empty, (char *)run->place);
        else
            g_ptr_array_add(kept, run);
    }
    note_left_out(self, _("Left out for being measured in another unit: %s."), foreign);
    note_left_out(self, _("Left out for having no total: %s."), empty);
    return kept;
}

static void fill_curve(RlCurves *self, RlCurve *curve, GPtrArray *runs, GHashTable *positions,
                       Basis basis)
{
    curve->points = g_new(RlMeasurement, self->positions->len);
    for (guint i = 0; i < self->positions->len; i++)
        curve->points[i] = (RlMeasurement){NULL, NAN, NAN, NAN};
    g_autoptr(GPtrArray) cells = rl_slice_group(runs, RL_ALONG(self->axis));
    for (guint i = 0; i < cells->len; i++) {
        GPtrArray *cell = cells->pdata[i];
        const RlStudyRun *run = cell->pdata[0];
        gpointer position = g_hash_table_lookup(positions, run->values[self->axis].text);
        curve->points[GPOINTER_TO_UINT(position)] = measure(run, basis);
        self->has_repeats |= rl_build_get_n_runs(run->build) > 1;
        if (g_strcmp0(self->profiler, rl_report_get_profiler(run->report)) != 0)
            self->profiler = NULL;
        if (cell->len > 1)
            g_ptr_array_add(self->doubts, rl_slice_describe_clash(cell));
    }
    curve->n_measured = cells->len;
}

static GPtrArray *list_placed(GPtrArray *runs, RlDimension axis)
{
    GPtrArray *placed = g_ptr_array_new();
    for (guint i = 0; i < runs->len; i++) {
        if (((RlStudyRun *)runs->pdata[i])->values[axis].text)
            g_ptr_array_add(placed, runs->pdata[i]);
    }
    return placed;
}

void rl_curves_fit_unit(RlCurves *self)
{
    double longest = 0;
    for (guint curve = 0; curve < self->n_curves; curve++) {
        for (guint i = 0; i < self->positions->len; i++)
            longest = fmax(longest, self->curves[curve].points[i].total);
    }
    self->metric = rl_metric_fit(rl_metric_unscale(self->metric), longest);
}

RlCurves *rl_curves_new(RlStudy *study, GPtrArray *runs, RlDimension axis, guint apart)
{
    RlCurves *self = g_new(RlCurves, 1);
    *self = (RlCurves){rl_study_ref(study), axis, .doubts = g_ptr_array_new_with_free_func(g_free)};
    g_autoptr(GPtrArray) placed = list_placed(runs, axis);
    Basis basis = choose_basis(self, placed);
    g_autoptr(GPtrArray) kept = list_comparable(self, placed, basis);
    self->title = rl_slice_dup_title(study, kept);
    self->positions = rl_slice_list_values(kept, axis);
    g_autoptr(GHashTable) positions = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < self->positions->len; i++)
        g_hash_table_insert(positions, (char *)rl_curves_get_position(self, i).text,
                            GUINT_TO_POINTER(i));

    g_autoptr(GPtrArray) groups = rl_slice_group(kept, apart);
    guint telling =
        apart & (rl_slice_find_studied(kept) | RL_ALONG(RL_BY_COMPILER) | RL_ALONG(RL_BY_FLAGS));
    self->n_curves = groups->len;
    self->curves = g_new0(RlCurve, groups->len + 1);
    self->profiler =
        kept->len > 0 ? rl_report_get_profiler(((RlStudyRun *)kept->pdata[0])->report) : NULL;
    for (guint i = 0; i < groups->len; i++) {
        RlCurve *curve = &self->curves[i];
        curve->run = ((GPtrArray *)groups->pdata[i])->pdata[0];
        curve->name = rl_run_dup_label(curve->run, telling ? telling : RL_ALONG(RL_BY_BUILD));
        fill_curve(self, curve, groups->pdata[i], positions, basis);
    }
    rl_curves_fit_unit(self);
    return self;
}

void rl_curves_free(RlCurves *self)
{
    for (guint i = 0; i < self->n_curves; i++) {
        g_free(self->curves[i].name);
        g_free(self->curves[i].points);
    }
    g_free(self->curves);
    g_free(self->title);
    g_array_unref(self->positions);
    g_ptr_array_unref(self->doubts);
    rl_study_unref(self->study);
    g_free(self);
}

char *rl_curves_dup_position(const RlCurves *self, guint position)
{
    return rl_dimension_dup_label(self->axis, rl_curves_get_position(self, position));
}

RlFigure rl_curves_format(const RlCurves *self, double total)
{
    return rl_format_quantity(total, self->metric);
}

double rl_curves_find_share(GPtrArray *runs, RlDimension axis, guint apart, guint least)
{
    g_autoptr(GPtrArray) groups = rl_slice_group(runs, apart);
    guint n_on_curves = 0;
    for (guint i = 0; i < groups->len; i++) {
        GPtrArray *group = groups->pdata[i];
        g_autoptr(GArray) values = rl_slice_list_values(group, axis);
        n_on_curves += values->len >= least ? group->len : 0;
    }
    return (double)n_on_curves / MAX(runs->len, 1);
}
