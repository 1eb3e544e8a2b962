#include "analysis/verdict/rl-verdict.h"

#include "analysis/clock/rl-clock.h"
#include "analysis/clock/rl-metrics.h"
#include "analysis/verdict/rl-statistics.h"
#include "base/rl-median.h"
#include "model/rl-units.h"
#include "model/view/rl-labels.h"

#include <glib/gi18n.h>

/* So that 103 s against 100 s is within 3%, whatever the last bit says. */
#define TIE_SLACK 1e-9
/* With fewer samples than this, only a gap of so many standard errors of counting is one. */
#define FEW_SAMPLES 20
#define COUNTING_ERRORS 3
/* Counts of no stated unit that are this far apart are samples in one run, periods in the other. */
#define OTHER_SCALE 1000

static gboolean is_passed_over(const RlChoices *choices, RlBuild *build)
{
    const char *id = rl_build_get_id(build);
    return rl_build_is_aside(build) && !g_strv_contains((const char *const *)choices->order, id) &&
           g_strcmp0(choices->baseline, id) != 0 && g_strcmp0(choices->target, id) != 0;
}

static void choose_builds(RlVerdict *self, const RlChoices *choices)
{
    RlReport *report = self->matching->report;
    guint n_builds = rl_report_get_n_builds(report);
    g_autofree gboolean *settled = g_new0(gboolean, n_builds);
    guint n_hidden = 0;
    for (char **name = choices->hidden; *name; name++) {
        int build = rl_report_find_build_by_id(report, *name);
        if (build >= 0 && !settled[build]) {
            settled[build] = TRUE;
            n_hidden++;
        }
    }
    for (guint build = 0; build < n_builds; build++) {
        if (!settled[build] && is_passed_over(choices, rl_report_get_build(report, build))) {
            settled[build] = TRUE;
            n_hidden++;
        }
    }
    if (n_hidden == n_builds)
        memset(settled, 0, n_builds * sizeof *settled);

    self->builds = g_new(guint, n_builds);
    for (char **name = choices->order; *name; name++) {
        int build = rl_report_find_build_by_id(report, *name);
        if (build >= 0 && !settled[build]) {
            settled[build] = TRUE;
            self->builds[self->n_builds++] = build;
        }
    }
    for (guint build = 0; build < n_builds; build++) {
        if (!settled[build])
            self->builds[self->n_builds++] = build;
    }
}

static guint choose_baseline(const RlVerdict *self, const char *name)
{
    int named = rl_verdict_find_build(self, name);
    if (named >= 0)
        return named;
    for (guint i = 0; i < self->n_builds; i++) {
        if (g_strcmp0(rl_build_get_compiler(self->standings[i].build), "orig") == 0)
            return i;
    }
    return 0;
}

static gboolean all_state(const RlVerdict *self, double (*get_time)(RlBuild *))
{
    for (guint i = 0; i < self->n_builds; i++) {
        if (isnan(get_time(self->standings[i].build)))
            return FALSE;
    }
    return TRUE;
}

/* A recording of one sample lasts no time. */
static double get_positive_duration(RlBuild *build)
{
    return rl_build_get_wall_time(build) > 0 ? rl_build_get_wall_time(build) : NAN;
}

static RlBasis choose_basis(const RlVerdict *self)
{
    const char *unit = rl_report_get_unit(self->matching->report);
    if (g_str_equal(unit, RL_UNIT_CPU_SECONDS))
        return RL_BASIS_CPU;
    if (g_str_equal(unit, RL_UNIT_GPU_SECONDS))
        return RL_BASIS_STATED_PROFILED;
    if (!g_str_equal(unit, RL_UNIT_SECONDS))
        return g_str_equal(unit, RL_UNIT_PERCENT) ? RL_BASIS_SHARE : RL_BASIS_COUNT;
    if (all_state(self, rl_build_get_wall_time))
        return RL_BASIS_WALL;
    return all_state(self, rl_build_get_profiled_time) ? RL_BASIS_STATED_PROFILED
                                                       : RL_BASIS_DERIVED;
}

static double find_stated_total(const RlVerdict *self, guint run)
{
    RlReport *runs = rl_report_get_runs(self->matching->report);
    RlBuild *build = rl_report_get_build(runs, run);
    if (self->basis == RL_BASIS_WALL)
        return rl_build_get_wall_time(build);
    double stated = rl_build_get_profiled_time(build);
    return isnan(stated) ? rl_report_get_derived_time(runs, run) : stated;
}

static double find_duration(const RlVerdict *self, guint run)
{
    return rl_build_get_wall_time(
        rl_report_get_build(rl_report_get_runs(self->matching->report), run));
}

static double find_total(const RlVerdict *self, guint run)
{
    if (self->basis != RL_BASIS_CPU || !rl_metric_is_elapsed(self->time_metric))
        return find_stated_total(self, run);
    return self->uses_durations ? find_duration(self, run)
                                : rl_clock_get_elapsed(self->matching->report)->run_sums[run];
}

/* Moves the values that are not above @ceiling to the front, and counts them. */
static guint keep_steady(double *values, guint n_values, double ceiling)
{
    guint n_kept = 0;
    for (guint i = 0; i < n_values; i++) {
        if (values[i] <= ceiling)
            values[n_kept++] = values[i];
    }
    return n_kept;
}

/* Fills @values with what @find gives for each run of a build, and returns their median. */
static double gather(const RlVerdict *self, guint index, double (*find)(const RlVerdict *, guint),
                     double *values)
{
    const RlStanding *standing = &self->standings[index];
    guint first = rl_report_get_first_run(self->matching->report, self->builds[index]);
    for (guint run = 0; run < standing->n_runs; run++)
        values[run] = standing->steady_lengths[run] = find(self, first + run);
    return rl_sort_for_median(standing->steady_lengths, standing->n_runs);
}

static void gather_runs(RlVerdict *self, guint index)
{
    RlStanding *standing = &self->standings[index];
    guint n_runs = standing->n_runs = rl_build_get_n_runs(standing->build);
    standing->run_totals = g_new(double, n_runs);
    standing->run_lengths = g_new(double, n_runs);
    standing->steady_lengths = g_new(double, n_runs);
    standing->stated_total = gather(self, index, find_stated_total, standing->run_totals);
    standing->total = gather(self, index, find_total, standing->run_totals);
    standing->length = gather(self, index, self->uses_durations ? find_duration : find_total,
                              standing->run_lengths);
    standing->ceiling = rl_sample_find_ceiling((RlSample){standing->run_lengths, n_runs});
    standing->n_steady = keep_steady(standing->steady_lengths, n_runs, standing->ceiling);
    standing->duration =
        self->basis >= RL_BASIS_CPU ? rl_build_get_wall_time(standing->build) : NAN;
    standing->samples = rl_build_get_samples(standing->build);
    self->has_repeats |= n_runs > 1;
}

gboolean rl_verdict_keeps_disturbed(const RlVerdict *self, guint build, guint other)
{
    const RlStanding *mine = &self->standings[build];
    const RlStanding *theirs = &self->standings[other];
    return !rl_mann_whitney_can_tell(mine->n_steady, theirs->n_steady) &&
           rl_mann_whitney_can_tell(mine->n_runs, theirs->n_runs);
}

static double test(const RlVerdict *self, guint build, guint other)
{
    const RlStanding *mine = &self->standings[build];
    const RlStanding *theirs = &self->standings[other];
    if (rl_verdict_keeps_disturbed(self, build, other))
        return rl_mann_whitney((RlSample){mine->run_lengths, mine->n_runs},
                               (RlSample){theirs->run_lengths, theirs->n_runs});
    return rl_mann_whitney_can_tell(mine->n_steady, theirs->n_steady)
               ? rl_mann_whitney((RlSample){mine->steady_lengths, mine->n_steady},
                                 (RlSample){theirs->steady_lengths, theirs->n_steady})
               : NAN;
}

static RlOutcome decide(const RlVerdict *self, double mine, double theirs, double p_value)
{
    /* Against the smaller total, so that the answer is the same either way round. */
    double band = ((isnan(p_value) ? self->tie_band : 0) + TIE_SLACK) * MIN(mine, theirs);
    if (p_value > RL_SIGNIFICANCE || fabs(mine - theirs) <= band)
        return RL_OUTCOME_TIE;
    return mine < theirs ? RL_OUTCOME_FASTER : RL_OUTCOME_SLOWER;
}

static void add_up(RlVerdict *self)
{
    RlScope scope = rl_verdict_get_scope(self, self->time_metric);
    const RlRows *categories = self->categories = rl_rows_new(&scope, RL_GROUPING_CATEGORY, NULL);
    for (guint i = 0; i < self->n_builds; i++) {
        RlStanding *standing = &self->standings[i];
        gather_runs(self, i);
        standing->remainder = standing->total;
        for (RlCategory category = 0; category < RL_N_CATEGORIES; category++)
            standing->categories[category] = NAN;
        for (const RlRow *row = categories->rows; row < categories->rows + categories->n_rows;
             row++) {
            standing->categories[row->category] = row->times[i];
            standing->remainder -= fmax(row->times[i], 0);
        }
    }
}

/* A build that is shown to beat the baseline comes before one whose median only looks better. */
static gboolean outranks(const RlStanding *standing, const RlStanding *best)
{
    if ((standing->outcome == RL_OUTCOME_FASTER) != (best->outcome == RL_OUTCOME_FASTER))
        return standing->outcome == RL_OUTCOME_FASTER;
    return standing->total > 0 && (standing->length < best->length || best->total <= 0);
}

static void rank(RlVerdict *self)
{
    double baseline_length = self->standings[self->baseline].length;
    self->fastest = self->baseline;
    for (guint i = 0; i < self->n_builds; i++) {
        RlStanding *standing = &self->standings[i];
        RlOutcome outcome = rl_verdict_judge(self, i, self->baseline);
        standing->outcome = i == self->baseline ? RL_OUTCOME_BASELINE : outcome;
        standing->speedup =
            outcome == RL_OUTCOME_UNKNOWN ? NAN : baseline_length / standing->length;
        gboolean is_compared = i != self->baseline && self->basis != RL_BASIS_SHARE;
        standing->p_value = is_compared ? test(self, i, self->baseline) : NAN;
        self->uses_band |= is_compared && isnan(standing->p_value);
        if (outranks(standing, &self->standings[self->fastest]))
            self->fastest = i;
    }
}

static guint choose_target(const RlVerdict *self, const char *name)
{
    int named = rl_verdict_find_build(self, name);
    if (named >= 0 && (guint)named != self->baseline)
        return named;
    if (self->standings[self->fastest].outcome == RL_OUTCOME_FASTER)
        return self->fastest;

    guint target = self->baseline;
    double furthest = -1;
    for (guint i = 0; i < self->n_builds; i++) {
        double gap = fabs(self->standings[i].length - self->standings[self->baseline].length);
        if (i != self->baseline && gap > furthest) {
            target = i;
            furthest = gap;
        }
    }
    return target;
}

static RlVerdict *judge_builds(const RlMatching *matching, const RlChoices *choices,
                               gboolean on_the_clock)
{
    RlVerdict *self = g_new0(RlVerdict, 1);
    self->matching = matching;
    self->tie_band = choices->tie / 100;
    choose_builds(self, choices);

    self->standings = g_new0(RlStanding, self->n_builds);
    for (guint i = 0; i < self->n_builds; i++) {
        self->standings[i].build = rl_report_get_build(matching->report, self->builds[i]);
        self->standings[i].id = rl_build_get_id(self->standings[i].build);
        self->standings[i].name = g_strdup(rl_labels_get(choices, self->standings[i].build));
    }
    self->baseline = choose_baseline(self, choices->baseline);
    self->basis = choose_basis(self);
    self->time_metric =
        (on_the_clock ? rl_metrics_get_clock : rl_metrics_get_stated_time)(matching->report);
    self->uses_durations = on_the_clock && self->basis >= RL_BASIS_CPU &&
                           self->basis != RL_BASIS_SHARE && all_state(self, get_positive_duration);
    add_up(self);
    rank(self);
    self->target = choose_target(self, choices->target);
    return self;
}

RlVerdict *rl_verdict_new(const RlMatching *matching, const RlChoices *choices)
{
    return judge_builds(matching, choices, TRUE);
}

RlVerdict *rl_verdict_new_stated(const RlMatching *matching, const RlChoices *choices)
{
    return judge_builds(matching, choices, FALSE);
}

void rl_verdict_free(RlVerdict *self)
{
    for (guint i = 0; i < self->n_builds; i++) {
        g_free((char *)self->standings[i].name);
        g_free(self->standings[i].run_totals);
        g_free(self->standings[i].run_lengths);
        g_free(self->standings[i].steady_lengths);
    }
    rl_rows_unref(self->categories);
    g_free(self->builds);
    g_free(self->standings);
    g_free(self);
}

/* A count is of samples or of the larger periods, so it is at least the number of samples. */
static double count_samples(const RlVerdict *self, guint build)
{
    const RlStanding *standing = &self->standings[build];
    gboolean is_bounded = !(standing->samples > 0) && self->basis == RL_BASIS_COUNT;
    return standing->n_runs * (is_bounded ? standing->stated_total : standing->samples);
}

gboolean rl_verdict_lacks_samples(const RlVerdict *self, guint build, guint other)
{
    double mine = count_samples(self, build);
    double theirs = count_samples(self, other);
    return build != other && mine > 0 && theirs > 0 && MIN(mine, theirs) < FEW_SAMPLES &&
           fabs(mine - theirs) <= COUNTING_ERRORS * sqrt(mine + theirs);
}

gboolean rl_verdict_lacks_scale(const RlVerdict *self, guint build, guint other)
{
    double ratio = self->standings[build].total / self->standings[other].total;
    return g_str_equal(self->time_metric->unit, RL_UNIT_COUNTS) && isnormal(ratio) &&
           MAX(ratio, 1 / ratio) >= OTHER_SCALE;
}

RlOutcome rl_verdict_judge(const RlVerdict *self, guint build, guint other)
{
    const RlStanding *mine = &self->standings[build];
    const RlStanding *theirs = &self->standings[other];
    if (mine->total <= 0 || theirs->total <= 0 || self->basis == RL_BASIS_SHARE ||
        rl_verdict_lacks_samples(self, build, other) || rl_verdict_lacks_scale(self, build, other))
        return RL_OUTCOME_UNKNOWN;
    return decide(self, mine->length, theirs->length, test(self, build, other));
}

const RlRow *rl_verdict_find_category(const RlVerdict *self, RlCategory category)
{
    for (guint i = 0; i < self->categories->n_rows; i++) {
        if (self->categories->rows[i].category == category)
            return &self->categories->rows[i];
    }
    return NULL;
}

RlFigure rl_verdict_format(const RlVerdict *self, double time)
{
    return rl_format_quantity(time, self->time_metric);
}

RlFigure rl_verdict_format_seconds(const RlVerdict *self, double seconds)
{
    double longest = 0;
    for (guint build = 0; build < self->n_builds; build++)
        longest = fmax(longest, self->standings[build].duration);
    gboolean is_seconds = g_str_equal(self->time_metric->unit, RL_UNIT_SECONDS);
    return rl_format_quantity(seconds, is_seconds
                                           ? self->time_metric
                                           : rl_metric_fit(rl_metric_get(RL_METRIC_TIME), longest));
}

RlFigure rl_verdict_format_length(const RlVerdict *self, double length)
{
    return self->uses_durations ? rl_verdict_format_seconds(self, length)
                                : rl_verdict_format(self, length);
}

RlFigure rl_verdict_format_total(const RlVerdict *self, guint build)
{
    const RlStanding *standing = &self->standings[build];
    if (isnan(standing->duration))
        return rl_verdict_format(self, standing->total);
    RlFigure figure = rl_format_quantity(standing->stated_total,
                                         rl_metrics_get_stated_time(self->matching->report));
    /* Translators: CPU time or a count, then how long the run took: 8.50 CPU s in 4.26 s */
    g_autofree char *both =
        g_strdup_printf(C_("duration", "%s in %s"), figure.text,
                        rl_verdict_format_seconds(self, standing->duration).text);
    if (strlen(both) < sizeof figure.text)
        g_strlcpy(figure.text, both, sizeof figure.text);
    return figure;
}

int rl_verdict_find_build(const RlVerdict *self, const char *name)
{
    int build = rl_report_find_build_by_id(self->matching->report, name);
    for (guint i = 0; i < self->n_builds; i++) {
        if ((int)self->builds[i] == build)
            return (int)i;
    }
    return -1;
}

RlScope rl_verdict_get_scope(const RlVerdict *self, const RlMetric *metric)
{
    return (RlScope){self->matching, metric, self->builds, self->n_builds};
}

const char *rl_outcome_get_id(RlOutcome outcome)
{
    static const char *const ids[] = {[RL_OUTCOME_BASELINE] = "baseline",
                                      [RL_OUTCOME_FASTER] = "faster",
                                      [RL_OUTCOME_SLOWER] = "slower",
                                      [RL_OUTCOME_TIE] = "tie",
                                      [RL_OUTCOME_UNKNOWN] = NULL};
    return ids[outcome];
}

const char *rl_verdict_get_basis_id(const RlVerdict *self)
{
    static const char *const ids[] = {
        [RL_BASIS_WALL] = "wall",        [RL_BASIS_STATED_PROFILED] = "profiled",
        [RL_BASIS_DERIVED] = "profiled", [RL_BASIS_CPU] = "cpu",
        [RL_BASIS_COUNT] = "count",      [RL_BASIS_SHARE] = "share"};
    return ids[self->basis];
}

const char *rl_verdict_describe_basis(const RlVerdict *self)
{
    if (self->basis == RL_BASIS_WALL)
        return _("totals are wall time");
    if (g_str_equal(self->time_metric->unit, RL_UNIT_GPU_SECONDS))
        return _("totals are the kernels’ time on the GPU, not wall time");
    if (g_str_equal(self->time_metric->unit, RL_UNIT_SAMPLES_PER_RANK))
        return _("totals are counts, as a mean over the ranks");
    if (self->basis == RL_BASIS_CPU && rl_metric_is_elapsed(self->time_metric))
        return self->uses_durations ? _("totals are the runs’ durations")
                                    : _("totals are the sum of the rows, without any waiting");
    if (self->uses_durations)
        return _("totals are summed over threads, and durations decide the verdict");
    if (self->basis == RL_BASIS_CPU)
        return _("totals are CPU seconds, summed over threads");
    if (self->basis == RL_BASIS_COUNT)
        return _("totals are counts, summed over threads");
    if (self->basis == RL_BASIS_SHARE)
        return _("values are shares of each run");
    if (self->basis == RL_BASIS_STATED_PROFILED)
        return _("totals are profiled time");
    if (rl_report_is_measured(self->matching->report, rl_metric_get(RL_METRIC_COVERAGE)))
        return _("totals are profiled time, derived from coverage");
    return _("totals are the sum of the rows");
}

gboolean rl_verdict_is_tie(const RlVerdict *self)
{
    for (guint build = 0; build < self->n_builds; build++) {
        if (build != self->fastest &&
            rl_verdict_judge(self, build, self->fastest) != RL_OUTCOME_TIE)
            return FALSE;
    }
    return self->n_builds > 1;
}
