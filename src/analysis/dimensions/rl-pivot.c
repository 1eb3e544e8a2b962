#include "analysis/dimensions/rl-pivot.h"

#include "base/rl-error.h"
#include "model/rl-combine.h"

#include <glib/gi18n.h>

#define BUILD_PARTS (RL_ALONG(RL_BY_COMPILER) | RL_ALONG(RL_BY_FLAGS))

static guint count_values(GPtrArray *runs, RlDimension dimension)
{
    g_autoptr(GArray) values = rl_slice_list_values(runs, dimension);
    return values->len;
}

guint rl_pivot_find_dimensions(const RlStudy *study)
{
    guint dimensions = rl_slice_find_studied(study->runs);
    guint n_builds = count_values(study->runs, RL_BY_BUILD);
    for (RlDimension part = RL_BY_COMPILER; part <= RL_BY_FLAGS; part++) {
        guint n_values = count_values(study->runs, part);
        if (n_values > 1 && n_values < n_builds)
            dimensions |= RL_ALONG(part);
    }
    return dimensions;
}

GPtrArray *rl_pivot_pick_runs(GPtrArray *runs, guint dimensions, RlSettled *settled,
                              GPtrArray *doubts)
{
    g_autoptr(GPtrArray) placed = g_ptr_array_new();
    for (guint i = 0; i < runs->len; i++) {
        const RlStudyRun *run = runs->pdata[i];
        gboolean has_values = TRUE;
        for (RlDimension each = 0; each < RL_N_DIMENSIONS; each++)
            has_values &= !(dimensions & RL_ALONG(each)) || run->values[each].text;
        if (has_values)
            g_ptr_array_add(placed, runs->pdata[i]);
    }
    guint others = rl_slice_find_studied(placed) | (dimensions & BUILD_PARTS ? BUILD_PARTS : 0);
    *settled = rl_slice_narrow(placed, dimensions, others & ~dimensions);
    g_autoptr(GPtrArray) cells = rl_slice_group(placed, dimensions);
    GPtrArray *picked = g_ptr_array_new();
    for (guint i = 0; i < cells->len; i++) {
        GPtrArray *cell = cells->pdata[i];
        g_ptr_array_add(picked, cell->pdata[0]);
        if (cell->len > 1)
            g_ptr_array_add(doubts, rl_slice_describe_clash(cell));
    }
    return picked;
}

static int compare_runs(gconstpointer a, gconstpointer b, gpointer data)
{
    const RlPivot *self = data;
    return rl_value_compare(&(*(RlStudyRun *const *)a)->values[self->dimension],
                            &(*(RlStudyRun *const *)b)->values[self->dimension]);
}

RlPivot *rl_pivot_new(RlStudy *study, RlDimension dimension, const char *const *where)
{
    RlPivot *self = g_new(RlPivot, 1);
    *self =
        (RlPivot){rl_study_ref(study), dimension, .doubts = g_ptr_array_new_with_free_func(g_free)};
    g_autoptr(GPtrArray) runs = rl_slice_select(study, where);
    self->runs = rl_pivot_pick_runs(runs, RL_ALONG(dimension), &self->settled, self->doubts);
    if (rl_dimension_get_type(dimension) != RL_DIMENSION_NAME)
        g_ptr_array_sort_with_data(self->runs, compare_runs, self);
    return self;
}

void rl_pivot_free(RlPivot *self)
{
    g_ptr_array_unref(self->runs);
    g_ptr_array_unref(self->doubts);
    rl_study_unref(self->study);
    g_free(self);
}

/* Flags and reviews refer to builds by name, so these are the same in every language. */
static char *dup_column_name(RlDimension dimension, RlValue value)
{
    if (rl_dimension_get_type(dimension) != RL_DIMENSION_NUMBER)
        return g_strdup(value.text);
    const char *one = dimension == RL_BY_THREADS ? "thread" : "process";
    return g_strjoin(" ", value.text, value.number == 1 ? one : rl_dimension_get_id(dimension),
                     NULL);
}

RlReport *rl_pivot_make_report(const RlPivot *self, GError **error)
{
    const char *id = rl_dimension_get_id(self->dimension);
    if (self->runs->len == 0) {
        rl_fail(error, RL_ERROR_CHOICE, _("none of the chosen runs has a value for “%s”"), id);
        return NULL;
    }
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    g_autofree RlRun *columns = g_new(RlRun, self->runs->len);
    for (guint i = 0; i < self->runs->len; i++) {
        const RlStudyRun *run = self->runs->pdata[i];
        g_ptr_array_add(names, dup_column_name(self->dimension, run->values[self->dimension]));
        columns[i] = (RlRun){run->report, run->index, names->pdata[i], TRUE};
    }
    g_autofree char *title = rl_slice_dup_title(self->study, self->runs);
    /* Translators: some results, then the id of a dimension such as "threads" */
    g_autofree char *name = g_strdup_printf(_("%s, by %s"), title, id);
    return rl_report_combine(name, rl_report_get_path(columns->report), columns, self->runs->len,
                             error);
}
