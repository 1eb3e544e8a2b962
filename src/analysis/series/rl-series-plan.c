#include "analysis/series/rl-series-plan.h"

#include "analysis/dimensions/rl-pivot.h"
#include "analysis/series/rl-change-points.h"

#define MOST 0.5
/* Two dates are a before and an after, which the plain charts show better. */
#define FEWEST_LEADING_DATES 3

RlQuestion rl_question_of_kind(RlKind kind)
{
    if (rl_kind_has(kind, RL_ALONG_COUNTS))
        return RL_ASKS_SCALING;
    if (kind == RL_KIND_HISTORY)
        return RL_ASKS_HISTORY;
    return kind == RL_KIND_OVERVIEW ? RL_ASKS_OVERVIEW : RL_ASKS_NOTHING;
}

static guint count_groups(GPtrArray *runs, guint dimensions)
{
    g_autoptr(GPtrArray) groups = rl_slice_group(runs, dimensions);
    return groups->len;
}

static double get_threads_of_a_process(const RlStudyRun *run)
{
    return run->values[RL_BY_THREADS].number / run->values[RL_BY_PROCESSES].number;
}

/* Ranks are not called threads. */
static RlDimension choose_count(GPtrArray *runs, guint studied)
{
    if (!(studied & RL_ALONG(RL_BY_PROCESSES)))
        return RL_BY_THREADS;
    for (guint i = 1; studied & RL_ALONG(RL_BY_THREADS) && i < runs->len; i++) {
        if (get_threads_of_a_process(runs->pdata[i]) != get_threads_of_a_process(runs->pdata[0]))
            return RL_BY_THREADS;
    }
    return RL_BY_PROCESSES;
}

/* Where few runs were filed along the axis, the others are about something else. */
static void drop_strays(RlSeriesPlan *self)
{
    double share = rl_curves_find_share(self->runs, self->axis, self->apart, 2);
    g_autoptr(GPtrArray) groups = rl_slice_group(self->runs, self->apart);
    g_ptr_array_set_size(self->runs, 0);
    for (guint i = 0; i < groups->len; i++) {
        if (share > MOST || rl_curves_find_share(groups->pdata[i], self->axis, 0, 2) > 0)
            g_ptr_array_extend(self->runs, groups->pdata[i], NULL, NULL);
    }
}

static void keep_filed(GPtrArray *runs, guint dimensions)
{
    guint n_kept = 0;
    for (guint i = 0; i < runs->len; i++) {
        if (((RlStudyRun *)runs->pdata[i])->filed & dimensions)
            runs->pdata[n_kept++] = runs->pdata[i];
    }
    g_ptr_array_set_size(runs, (int)n_kept);
}

static void plan_scaling(RlSeriesPlan *self)
{
    keep_filed(self->runs, RL_COUNTS);
    guint studied = rl_slice_find_studied(self->runs);
    self->axis = choose_count(self->runs, studied);
    self->apart = studied & ~(RL_COUNTS | RL_ALONG(RL_BY_DATE));
    guint cell = self->apart | RL_ALONG(self->axis);
    self->settled = rl_slice_narrow(self->runs, cell, studied & RL_ALONG(RL_BY_DATE));
    /* Two by four and four by two are one count of threads. */
    if (count_groups(self->runs, cell | (studied & RL_COUNTS)) > count_groups(self->runs, cell))
        self->apart |= studied & RL_COUNTS & ~RL_ALONG(self->axis);
    drop_strays(self);
}

static void plan_history(RlSeriesPlan *self)
{
    keep_filed(self->runs, RL_ALONG(RL_BY_DATE));
    self->axis = RL_BY_DATE;
    self->apart = rl_slice_find_studied(self->runs) & ~RL_ALONG(RL_BY_DATE);
    drop_strays(self);
}

/* Whether the two make a grid, rather than a diagonal or a list. */
static gboolean do_cross(GPtrArray *runs, RlDimension rows, RlDimension columns)
{
    g_autoptr(GArray) across = rl_slice_list_values(runs, columns);
    g_autoptr(GArray) down = rl_slice_list_values(runs, rows);
    return rows != columns && across->len > 1 && down->len > 1 &&
           count_groups(runs, RL_ALONG(rows) | RL_ALONG(columns)) >= across->len + down->len - 1 &&
           rl_curves_find_share(runs, columns, RL_ALONG(rows), 2) > MOST;
}

static void plan_overview(RlSeriesPlan *self, RlDimension wanted)
{
    static const RlDimension pairs[][2] = {
        {RL_BY_COMPILER, RL_BY_FLAGS},   {RL_BY_BUILD, RL_BY_MACHINE},
        {RL_BY_BUILD, RL_BY_THREADS},    {RL_BY_BUILD, RL_BY_PROCESSES},
        {RL_BY_MACHINE, RL_BY_THREADS},  {RL_BY_MACHINE, RL_BY_PROCESSES},
        {RL_BY_COMPILER, RL_BY_MACHINE},
    };
    guint known =
        rl_slice_find_studied(self->runs) | RL_ALONG(RL_BY_COMPILER) | RL_ALONG(RL_BY_FLAGS);
    g_autoptr(GPtrArray) runs = self->runs;
    /* First the pairs that have the wanted columns, either way round. */
    for (guint i = 0; i < 2 * G_N_ELEMENTS(pairs); i++) {
        const RlDimension *pair = pairs[i % G_N_ELEMENTS(pairs)];
        RlDimension rows = pair[pair[0] == wanted];
        RlDimension columns = pair[pair[0] != wanted];
        guint both = RL_ALONG(rows) | RL_ALONG(columns);
        if ((i < G_N_ELEMENTS(pairs) && columns != wanted) || (known & both) != both ||
            !do_cross(runs, rows, columns))
            continue;
        self->axis = columns;
        self->apart = RL_ALONG(rows);
        self->runs = rl_pivot_pick_runs(runs, both, &self->settled, self->doubts);
        return;
    }
    self->runs = g_ptr_array_new();
}

RlSeriesPlan rl_series_plan(const RlStudy *study, RlQuestion question, const RlChoices *choices)
{
    RlSeriesPlan self = {rl_slice_select(study, (const char *const *)choices->where),
                         .doubts = g_ptr_array_new_with_free_func(g_free)};
    if (question == RL_ASKS_SCALING)
        plan_scaling(&self);
    else if (question == RL_ASKS_HISTORY)
        plan_history(&self);
    else
        plan_overview(&self, rl_dimension_find(choices->compare_by));
    return self;
}

void rl_series_plan_clear(RlSeriesPlan *self)
{
    g_clear_pointer(&self->runs, g_ptr_array_unref);
    g_clear_pointer(&self->doubts, g_ptr_array_unref);
}

static RlSeriesPlan plan_plainly(const RlStudy *study, RlQuestion question)
{
    g_autoptr(RlView) view = rl_view_new();
    return rl_series_plan(study, question, rl_view_get_choices(view));
}

gboolean rl_study_answers(const RlStudy *study, RlQuestion question)
{
    g_auto(RlSeriesPlan) plan = plan_plainly(study, question);
    return plan.runs->len > 0;
}

static gboolean is_mostly_along(const RlStudy *study, guint axes, guint least)
{
    guint studied = rl_slice_find_studied(study->runs);
    for (RlDimension axis = 0; axis < RL_N_DIMENSIONS; axis++) {
        if (axes & studied & RL_ALONG(axis) &&
            rl_curves_find_share(study->runs, axis, studied & ~axes, least) > MOST)
            return TRUE;
    }
    return FALSE;
}

/* The overview stands in for the campaign where the reports are parts of one program's grid. */
static gboolean is_grid_of_reports(const RlStudy *study)
{
    const RlStudyRun *first = study->runs->pdata[0];
    const RlStudyRun *last = study->runs->pdata[study->runs->len - 1];
    return first->report != last->report &&
           !(rl_slice_find_studied(study->runs) & RL_ALONG(RL_BY_CASE)) &&
           rl_study_answers(study, RL_ASKS_OVERVIEW);
}

/* A sweep that was repeated, or a few trials named after their hour, make no history yet. */
gboolean rl_study_find_lead(const RlStudy *study, RlKind *kind)
{
    gboolean is_sweep = is_mostly_along(study, RL_COUNTS, 2);
    const RlStudyRun *first = study->runs->len > 0 ? study->runs->pdata[0] : NULL;
    const char *date = first ? first->values[RL_BY_DATE].text : NULL;
    gboolean is_stamped = date && strchr(date, ':');
    if (is_mostly_along(study, RL_ALONG(RL_BY_DATE),
                        is_sweep || is_stamped ? RL_FEWEST_FOR_CHANGES : FEWEST_LEADING_DATES))
        *kind = RL_KIND_HISTORY;
    else if (is_sweep)
        *kind = RL_KIND_SCALING;
    else if (first && is_grid_of_reports(study))
        *kind = RL_KIND_OVERVIEW;
    else
        return FALSE;
    return TRUE;
}
