#include "analysis/verdict/rl-verdict.h"

#include "analysis/verdict/rl-statistics.h"
#include "base/rl-median.h"
#include "model/rl-labels.h"

#include <glib/gi18n.h>

/* So that 103 s against 100 s is within 3%, whatever the last bit says. */
#define TIE_SLACK 1e-9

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

static RlBasis choose_basis(const RlVerdict *self)
{
    const char *unit = rl_report_get_unit(self->matching->report);
    if (g_str_equal(unit, RL_UNIT_CPU_SECONDS))
        return RL_BASIS_CPU;
    if (!g_str_equal(unit, RL_UNIT_SECONDS))
        return g_str_equal(unit, RL_UNIT_PERCENT) ? RL_BASIS_SHARE : RL_BASIS_COUNT;
    if (all_state(self, rl_build_get_wall_time))
        return RL_BASIS_WALL;
    return all_state(self, rl_build_get_profiled_time) ? RL_BASIS_STATED_PROFILED
                                                       : RL_BASIS_DERIVED;
}

static double find_run_total(const RlVerdict *self, guint run)
{
    RlReport *runs = rl_report_get_runs(self->matching->report);
    RlBuild *build = rl_report_get_build(runs, run);
    if (self->basis == RL_BASIS_WALL)
        return rl_build_get_wall_time(build);
    double stated = rl_build_get_profiled_time(build);
    return isnan(stated) ? rl_report_get_derived_time(runs, run) : stated;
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

static void gather_runs(RlVerdict *self, guint index)
{
    RlStanding *standing = &self->standings[index];
    guint first = rl_report_get_first_run(self->matching->report, self->builds[index]);
    guint n_runs = standing->n_runs = rl_build_get_n_runs(standing->build);
    standing->run_totals = g_new(double, n_runs);
    standing->steady_totals = g_new(double, n_runs);
    for (guint run = 0; run < n_runs; run++)
        standing->run_totals[run] = standing->steady_totals[run] =
            find_run_total(self, first + run);
    standing->total = rl_sort_for_median(standing->steady_totals, n_runs);
    standing->ceiling = rl_sample_find_ceiling((RlSample){standing->run_totals, n_runs});
    standing->n_steady = keep_steady(standing->steady_totals, n_runs, standing->ceiling);
    standing->duration =
        self->basis >= RL_BASIS_CPU ? rl_build_get_wall_time(standing->build) : NAN;
    self->has_repeats |= n_runs > 1;
}

static RlSample get_sample(const RlVerdict *self, guint build)
{
    return (RlSample){self->standings[build].steady_totals, self->standings[build].n_steady};
}

static double test(RlSample one, RlSample other)
{
    return rl_mann_whitney_can_tell(one.length, other.length) ? rl_mann_whitney(one, other) : NAN;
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
    RlScope scope = rl_verdict_get_scope(self, rl_metric_get(RL_METRIC_TIME));
    g_autoptr(RlRows) categories = rl_rows_new(&scope, RL_GROUPING_CATEGORY, NULL);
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
    return standing->total > 0 && (standing->total < best->total || best->total <= 0);
}

static void rank(RlVerdict *self)
{
    double baseline_total = self->standings[self->baseline].total;
    self->fastest = self->baseline;
    for (guint i = 0; i < self->n_builds; i++) {
        RlStanding *standing = &self->standings[i];
        RlOutcome outcome = rl_verdict_judge(self, i, self->baseline);
        standing->outcome = i == self->baseline ? RL_OUTCOME_BASELINE : outcome;
        standing->speedup = outcome == RL_OUTCOME_UNKNOWN ? NAN : baseline_total / standing->total;
        gboolean is_compared = i != self->baseline && self->basis != RL_BASIS_SHARE;
        standing->p_value =
            is_compared ? test(get_sample(self, i), get_sample(self, self->baseline)) : NAN;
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
        double gap = fabs(self->standings[i].total - self->standings[self->baseline].total);
        if (i != self->baseline && gap > furthest) {
            target = i;
            furthest = gap;
        }
    }
    return target;
}

RlVerdict *rl_verdict_new(const RlMatching *matching, const RlChoices *choices)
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
    add_up(self);
    rank(self);
    self->target = choose_target(self, choices->target);
    return self;
}

void rl_verdict_free(RlVerdict *self)
{
    for (guint i = 0; i < self->n_builds; i++) {
        g_free((char *)self->standings[i].name);
        g_free(self->standings[i].run_totals);
        g_free(self->standings[i].steady_totals);
    }
    g_free(self->builds);
    g_free(self->standings);
    g_free(self);
}

RlOutcome rl_verdict_judge(const RlVerdict *self, guint build, guint other)
{
    double mine = self->standings[build].total;
    double theirs = self->standings[other].total;
    if (mine <= 0 || theirs <= 0 || self->basis == RL_BASIS_SHARE)
        return RL_OUTCOME_UNKNOWN;
    return decide(self, mine, theirs, test(get_sample(self, build), get_sample(self, other)));
}

static double *list_steady_durations(const RlStanding *standing, RlSample *sample)
{
    double *durations = g_new(double, standing->n_runs);
    for (guint run = 0; run < standing->n_runs; run++)
        durations[run] = rl_build_get_wall_time(rl_build_get_run(standing->build, run));
    double ceiling = rl_sample_find_ceiling((RlSample){durations, standing->n_runs});
    *sample = (RlSample){durations, keep_steady(durations, standing->n_runs, ceiling)};
    return durations;
}

gboolean rl_verdict_finishes_sooner(const RlVerdict *self, guint build, guint other)
{
    const RlStanding *mine = &self->standings[build];
    const RlStanding *theirs = &self->standings[other];
    if (isnan(mine->duration) || isnan(theirs->duration))
        return FALSE;
    RlSample samples[2];
    double *own = list_steady_durations(mine, &samples[0]);
    double *others = list_steady_durations(theirs, &samples[1]);
    double p_value = test(samples[0], samples[1]);
    g_free(own);
    g_free(others);
    return decide(self, mine->duration, theirs->duration, p_value) == RL_OUTCOME_FASTER;
}

RlFigure rl_verdict_format(const RlVerdict *self, double time)
{
    return rl_format_quantity(time, rl_verdict_get_time_metric(self));
}

RlFigure rl_verdict_format_total(const RlVerdict *self, guint build)
{
    const RlStanding *standing = &self->standings[build];
    RlFigure figure = rl_verdict_format(self, standing->total);
    if (isnan(standing->duration))
        return figure;
    /* Translators: CPU time or a count, then how long the run took: 8.50 CPU s in 4.26 s */
    g_autofree char *both = g_strdup_printf(C_("duration", "%s in %s"), figure.text,
                                            rl_format_seconds(standing->duration).text);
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
