#include "analysis/rl-verdict.h"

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
        int build = rl_report_find_build(report, *name);
        if (build >= 0 && !settled[build]) {
            settled[build] = TRUE;
            n_hidden++;
        }
    }
    if (n_hidden == n_builds)
        memset(settled, 0, n_builds * sizeof *settled);

    self->builds = g_new(guint, n_builds);
    for (char **name = choices->order; *name; name++) {
        int build = rl_report_find_build(report, *name);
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
    if (all_state(self, rl_build_get_wall_time))
        return RL_BASIS_WALL;
    return all_state(self, rl_build_get_profiled_time) ? RL_BASIS_STATED_PROFILED
                                                       : RL_BASIS_DERIVED;
}

static double find_total(const RlVerdict *self, guint index)
{
    RlBuild *build = self->standings[index].build;
    if (self->basis == RL_BASIS_WALL)
        return rl_build_get_wall_time(build);
    double stated = rl_build_get_profiled_time(build);
    return isnan(stated) ? rl_report_get_derived_time(self->matching->report, self->builds[index])
                         : stated;
}

static void add_up(RlVerdict *self)
{
    RlScope scope = rl_verdict_get_scope(self, rl_metric_get(RL_METRIC_TIME));
    g_autoptr(RlRows) categories = rl_rows_new(&scope, RL_GROUPING_CATEGORY, NULL);
    for (guint i = 0; i < self->n_builds; i++) {
        RlStanding *standing = &self->standings[i];
        standing->total = standing->remainder = find_total(self, i);
        for (RlCategory category = 0; category < RL_N_CATEGORIES; category++)
            standing->categories[category] = NAN;
        for (const RlRow *row = categories->rows; row < categories->rows + categories->n_rows;
             row++) {
            standing->categories[row->category] = row->times[i];
            standing->remainder -= fmax(row->times[i], 0);
        }
    }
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
        double best = self->standings[self->fastest].total;
        if (standing->total > 0 && (standing->total < best || best <= 0))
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
        self->standings[i].name = rl_build_get_name(self->standings[i].build);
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
    g_free(self->builds);
    g_free(self->standings);
    g_free(self);
}

RlOutcome rl_verdict_judge(const RlVerdict *self, guint build, guint other)
{
    double mine = self->standings[build].total;
    double theirs = self->standings[other].total;
    if (mine <= 0 || theirs <= 0)
        return RL_OUTCOME_UNKNOWN;
    /* Against the smaller total, so that the answer is the same either way round. */
    if (fabs(mine - theirs) <= (self->tie_band + TIE_SLACK) * MIN(mine, theirs))
        return RL_OUTCOME_TIE;
    return mine < theirs ? RL_OUTCOME_FASTER : RL_OUTCOME_SLOWER;
}

int rl_verdict_find_build(const RlVerdict *self, const char *name)
{
    int build = rl_report_find_build(self->matching->report, name);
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
    return self->basis == RL_BASIS_WALL ? "wall" : "profiled";
}

const char *rl_verdict_describe_basis(const RlVerdict *self)
{
    if (self->basis == RL_BASIS_WALL)
        return _("totals are wall time");
    if (self->basis == RL_BASIS_STATED_PROFILED)
        return _("totals are profiled time");
    if (rl_report_is_measured(self->matching->report, rl_metric_get(RL_METRIC_COVERAGE)))
        return _("totals are profiled time, derived from coverage");
    return _("totals are the sum of the rows");
}
