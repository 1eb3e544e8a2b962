#include "cli/rl-study-flags.h"

#include "analysis/dimensions/rl-layout.h"
#include "analysis/dimensions/rl-pivot.h"
#include "base/rl-error.h"
#include "cli/rl-flag-values.h"
#include "cli/rl-inputs.h"
#include "cli/rl-output.h"
#include "cli/rl-review-input.h"

#include <glib/gi18n.h>

static gboolean check_flags(const RlFlags *flags, GError **error)
{
    g_autoptr(RlLayout) layout = flags->layout ? rl_layout_new(flags->layout, error) : NULL;
    if (flags->layout && !layout)
        return rl_error_locate(error, "--layout", 0);
    for (char **condition = flags->where; condition && *condition; condition++) {
        if (!g_utf8_validate(*condition, -1, NULL))
            return rl_fail(error, RL_ERROR_CHOICE, _("--%s: the value is not UTF-8"), "where");
    }
    g_autoptr(GPtrArray) ids = rl_dimensions_list_ids();
    if (flags->compare_by && rl_dimension_find(flags->compare_by) == RL_N_DIMENSIONS)
        return rl_flag_refuse_name("--compare-by", flags->compare_by, ids, error);
    g_autoptr(GPtrArray) modes = rl_flags_list_scalings(0);
    return !flags->scaling ||
           g_ptr_array_find_with_equal_func(modes, flags->scaling, g_str_equal, NULL) ||
           rl_flag_refuse_name("--scaling", flags->scaling, modes, error);
}

gboolean rl_study_flags_apply(const RlFlags *flags, RlView *saved, RlView *view, GError **error)
{
    if (!check_flags(flags, error))
        return FALSE;
    const RlChoices *own = rl_view_get_choices(saved ? saved : view);
    g_autoptr(RlView) merged = g_object_new(
        RL_TYPE_VIEW, "layout", flags->layout ? flags->layout : own->layout, "run-values",
        own->run_values, "scaling", flags->scaling ? flags->scaling : own->scaling, NULL);
    rl_view_assign_study_edits(view, merged);
    g_object_set(view, "compare-by", flags->compare_by, "where", flags->where, NULL);
    return TRUE;
}

RlStudy *rl_study_flags_read(const RlFlags *flags, RlCollection *collection, RlView *view,
                             GError **error)
{
    if (!rl_inputs_check_readable(collection, error) ||
        !rl_study_flags_apply(
            flags, rl_review_input_get_view(rl_collection_get_report(collection, 0)), view, error))
        return NULL;
    RlReport *chosen =
        flags->report ? rl_inputs_choose_report(collection, flags->report, error) : NULL;
    if (flags->report && !chosen)
        return NULL;
    g_autoptr(GPtrArray) reports = g_ptr_array_new();
    g_autoptr(GPtrArray) views = g_ptr_array_new_with_free_func(g_object_unref);
    for (guint i = 0; i < rl_collection_get_n_reports(collection); i++) {
        RlReport *report = rl_collection_get_report(collection, i);
        if (chosen && report != chosen)
            continue;
        g_ptr_array_add(reports, report);
        g_ptr_array_add(views, rl_view_copy(view));
        rl_review_input_apply(report, flags, views->pdata[views->len - 1]);
    }
    g_autoptr(RlStudy) study = rl_study_new(reports, views);
    for (char **condition = flags->where; condition && *condition; condition++) {
        if (!rl_slice_check_condition(study, *condition, error)) {
            rl_error_locate(error, "--where", 0);
            return NULL;
        }
    }
    return g_steal_pointer(&study);
}

static void complain_of_all(GPtrArray *doubts)
{
    for (guint i = 0; i < doubts->len; i++)
        rl_output_complain(doubts->pdata[i]);
}

static void tell_settled(const RlSettled *settled)
{
    for (RlDimension dimension = 0; dimension < RL_N_DIMENSIONS; dimension++) {
        const char *id = rl_dimension_get_id(dimension);
        if (!settled->values[dimension].text)
            continue;
        g_autofree char *text =
            g_strdup_printf(_("using %s=%s; choose another with --where %s=VALUE"), id,
                            settled->values[dimension].text, id);
        rl_output_complain(text);
    }
}

RlCollection *rl_study_flags_pivot(const RlFlags *flags, RlCollection *collection, GError **error)
{
    g_autoptr(RlView) view = rl_view_new();
    g_autoptr(RlStudy) study = rl_study_flags_read(flags, collection, view, error);
    if (!study)
        return NULL;
    g_autoptr(RlPivot) pivot =
        rl_pivot_new(study, flags->compare_by ? rl_dimension_find(flags->compare_by) : RL_BY_BUILD,
                     (const char *const *)rl_view_get_choices(view)->where);
    complain_of_all(study->doubts);
    complain_of_all(pivot->doubts);
    tell_settled(&pivot->settled);
    g_autoptr(RlReport) report = rl_pivot_make_report(pivot, error);
    if (!report)
        return NULL;
    RlCollection *pivoted = rl_collection_new();
    rl_collection_add_report(pivoted, report);
    for (guint i = 0; i < rl_collection_get_n_problems(collection); i++) {
        const RlProblem *problem = rl_collection_get_problem(collection, i);
        rl_collection_add_problem(pivoted, problem->path, problem->message);
    }
    return pivoted;
}

/* --builds is short for a --where for each. */
static GStrv dup_conditions(const RlFlags *flags)
{
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_auto(GStrv) builds = g_strsplit(flags->builds ? flags->builds : "", ",", -1);
    for (char **build = builds; *build; build++) {
        g_autofree char *condition = g_strconcat("build=", g_strstrip(*build), NULL);
        g_strv_builder_add(builder, condition);
    }
    for (char **condition = flags->where; condition && *condition; condition++)
        g_strv_builder_add(builder, *condition);
    return g_strv_builder_end(builder);
}

RlSeries *rl_study_flags_make_series(const RlFlags *flags, RlCollection *collection, RlView *view,
                                     GError **error)
{
    if (flags->baseline || flags->sort || flags->category || flags->module || flags->target) {
        rl_fail(error, RL_ERROR_CHOICE,
                _("curves follow totals through all reports, so they take no --baseline, --target, "
                  "--sort, --category or --module"));
        return NULL;
    }
    g_auto(GStrv) conditions = dup_conditions(flags);
    RlFlags asked = *flags;
    asked.where = conditions;
    g_object_set(view, "followed", flags->filter, NULL);
    g_autoptr(RlStudy) study = rl_study_flags_read(&asked, collection, view, error);
    g_autoptr(RlSeries) series = study ? rl_series_new(study, view) : NULL;
    if (!series || !rl_series_check(series, error))
        return NULL;
    tell_settled(&rl_series_get_result(series)->settled);
    return g_steal_pointer(&series);
}

RlSeries *rl_study_flags_load_series(const RlFlags *flags, RlView *view, GError **error)
{
    g_autoptr(RlCollection) collection = rl_inputs_load_as_filed(flags, error);
    return collection ? rl_study_flags_make_series(flags, collection, view, error) : NULL;
}

void rl_study_flags_warn(RlSeries *series)
{
    GArray *findings = rl_series_get_result(series)->findings;
    for (guint i = 0; i < findings->len; i++) {
        if (g_array_index(findings, RlFinding, i).is_caution)
            rl_output_complain(g_array_index(findings, RlFinding, i).text);
    }
}
