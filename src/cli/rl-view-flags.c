#include "cli/rl-view-flags.h"

#include "analysis/clock/rl-metrics.h"
#include "base/rl-error.h"
#include "chart/rl-chart-kind.h"
#include "cli/rl-corrections-flag.h"
#include "cli/rl-filter-flags.h"
#include "cli/rl-flag-values.h"
#include "cli/rl-inputs.h"
#include "cli/rl-review-input.h"
#include "cli/rl-study-flags.h"

#include <glib/gi18n.h>

static gboolean read_kind(const char *id, int *kind, GError **error)
{
    g_autoptr(GPtrArray) ids = rl_chart_kinds_list_ids();
    if (id && !g_ptr_array_find_with_equal_func(ids, id, g_str_equal, NULL))
        return rl_flag_refuse_name("--kind", id, ids, error);
    return rl_flag_read_enum("--kind", id, RL_TYPE_KIND, kind, error);
}

gboolean rl_view_flags_add_source_folders(const RlFlags *flags, RlView *view, GError **error)
{
    for (char **folder = flags->source_folders; folder && *folder; folder++) {
        g_autofree char *path = g_canonicalize_filename(*folder, NULL);
        g_autofree char *shown = g_filename_display_name(*folder);
        if (!g_file_test(path, G_FILE_TEST_IS_DIR))
            return rl_fail(error, RL_ERROR_CHOICE, _("--source: “%s” is not a folder"), shown);
        rl_view_set_listed(view, "source-folders", path, TRUE);
    }
    return TRUE;
}

static gboolean apply_plain_flags(RlView *view, const RlFlags *flags, int top, GError **error)
{
    const RlChoices *defaults = rl_view_get_choices(view);
    int kind = (int)defaults->kind;
    int grouping = (int)defaults->grouping;
    int coloring = (int)defaults->coloring;
    double tie = defaults->tie;
    if (!read_kind(flags->kind, &kind, error) ||
        !rl_flag_read_enum("--group", flags->group, RL_TYPE_GROUPING, &grouping, error) ||
        !rl_flag_read_enum("--color", flags->color, RL_TYPE_COLORING, &coloring, error) ||
        !rl_flag_read_number("--tie", flags->tie, 0, 100, &tie, error) ||
        !rl_flag_read_top(flags->top, &top, error))
        return FALSE;
    g_object_set(view, "kind", kind, "grouping", grouping, "coloring", coloring, "tie", tie, "top",
                 top, "filter", flags->filter ? flags->filter : "", "title",
                 flags->title ? flags->title : "", NULL);
    g_object_set(view, "compare-by", flags->compare_by, NULL);
    return rl_corrections_flag_apply(flags, view, error);
}

/* A known metric that the report has no column for is not misspelt: it was not measured. */
static gboolean apply_metric(RlView *view, RlReport *report, const char *id, GError **error)
{
    if (rl_report_find_metric(report, id) || rl_metric_find_known(id)) {
        g_object_set(view, "metric", id, NULL);
        return TRUE;
    }
    g_autoptr(GPtrArray) ids = g_ptr_array_new();
    g_autoptr(GPtrArray) metrics = rl_metrics_list(report);
    for (guint i = 0; i < metrics->len; i++)
        g_ptr_array_add(ids, (char *)((const RlMetric *)metrics->pdata[i])->id);
    return rl_flag_refuse_name("--metric", id, ids, error);
}

static const char *get_build_name(RlReport *report, guint build)
{
    return rl_build_get_name(rl_report_get_build(report, build));
}

/* The id of the build that @name stands for. */
static const char *find_build(RlReport *report, const char *flag, const char *name, GError **error)
{
    int build = rl_report_find_build(report, name);
    if (build >= 0)
        return rl_build_get_id(rl_report_get_build(report, build));
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    for (guint i = 0; i < rl_report_get_n_builds(report); i++)
        g_ptr_array_add(names, (char *)get_build_name(report, i));
    rl_flag_refuse_name(flag, name, names, error);
    return NULL;
}

/* Takes a name off @list. Names such as "gcc -Wl,-O1" hold commas, so the longest match wins. */
static char *take_build_name(RlReport *report, const char **list)
{
    const char *start = *list;
    const char *end = strchrnul(start, ',');
    for (const char *later = end; *later;) {
        later = strchrnul(later + 1, ',');
        g_autofree char *longer = g_strndup(start, later - start);
        if (rl_report_find_build(report, g_strstrip(longer)) >= 0)
            end = later;
    }
    *list = *end ? end + 1 : NULL;
    char *name = g_strndup(start, end - start);
    return g_strstrip(name);
}

static gboolean is_listed(GStrv list, const char *name)
{
    return g_strv_contains((const char *const *)list, name);
}

static gboolean apply_builds(RlView *view, RlReport *report, const char *list, GError **error)
{
    const RlChoices *choices = rl_view_get_choices(view);
    while (list) {
        g_autofree char *typed = take_build_name(report, &list);
        const char *name = find_build(report, "--builds", typed, error);
        if (!name)
            return FALSE;
        if (is_listed(choices->order, name))
            return rl_fail(error, RL_ERROR_CHOICE, _("--builds: “%s” is named twice"), typed);
        rl_view_set_listed(view, "order", name, TRUE);
    }
    for (guint build = 0; build < rl_report_get_n_builds(report); build++) {
        const char *name = rl_build_get_id(rl_report_get_build(report, build));
        if (!is_listed(choices->order, name))
            rl_view_set_listed(view, "hidden", name, TRUE);
    }
    return TRUE;
}

static gboolean apply_baseline(RlView *view, RlReport *report, const char *typed, GError **error)
{
    const char *name = find_build(report, "--baseline", typed, error);
    if (!name)
        return FALSE;
    if (is_listed(rl_view_get_choices(view)->hidden, name))
        return rl_fail(error, RL_ERROR_CHOICE, _("--baseline: “%s” is not among --builds"), typed);
    g_object_set(view, "baseline", name, NULL);
    return TRUE;
}

static gboolean apply_target(RlView *view, RlReport *report, const char *typed, GError **error)
{
    const char *name = find_build(report, "--target", typed, error);
    if (!name)
        return FALSE;
    if (is_listed(rl_view_get_choices(view)->hidden, name))
        return rl_fail(error, RL_ERROR_CHOICE, _("--target: “%s” is not among --builds"), typed);
    g_object_set(view, "target", name, NULL);

    g_autoptr(RlVerdict) verdict =
        rl_verdict_new(rl_matching_get(report), rl_view_get_choices(view));
    if (rl_verdict_find_build(verdict, name) == (int)verdict->baseline)
        return rl_fail(error, RL_ERROR_CHOICE,
                       _("--target: “%s” is the baseline; choose another with --baseline"), typed);
    return TRUE;
}

static gboolean apply_sort(RlView *view, RlReport *report, const char *typed, GError **error)
{
    gboolean reversed = *typed == '-';
    const char *colon = strchrnul(typed, ':');
    g_autofree char *key = g_strndup(typed + reversed, colon - typed - reversed);
    int sort = RL_SORT_WEIGHT;
    if (!rl_flag_read_enum("--sort", key, RL_TYPE_SORT, &sort, error))
        return FALSE;
    g_object_set(view, "sort", sort, "sort-reversed", reversed, NULL);
    if (!*colon)
        return TRUE;
    const char *name = find_build(report, "--sort", colon + 1, error);
    if (!name)
        return FALSE;
    g_object_set(view, "sort-build", name, NULL);

    g_autoptr(RlVerdict) verdict =
        rl_verdict_new(rl_matching_get(report), rl_view_get_choices(view));
    int build = rl_verdict_find_build(verdict, name);
    if (sort == RL_SORT_WEIGHT || sort == RL_SORT_NAME)
        return rl_fail(error, RL_ERROR_CHOICE, _("--sort: “%s” takes no build"), key);
    if (build < 0)
        return rl_fail(error, RL_ERROR_CHOICE, _("--sort: “%s” is not among --builds"), colon + 1);
    if (sort != RL_SORT_VALUE && build == (int)verdict->baseline)
        return rl_fail(error, RL_ERROR_CHOICE,
                       _("--sort: “%s” is the baseline; choose another with --baseline"),
                       colon + 1);
    return TRUE;
}

static gboolean has_build(RlCollection *collection, const char *name)
{
    for (guint i = 0; i < rl_collection_get_n_reports(collection); i++) {
        if (rl_report_find_build(rl_collection_get_report(collection, i), name) >= 0)
            return TRUE;
    }
    return FALSE;
}

static RlChartSubject *survey(RlCollection *collection, RlView *view, const RlFlags *flags)
{
    g_autoptr(GPtrArray) reports = g_ptr_array_new();
    g_autoptr(GPtrArray) views = g_ptr_array_new_with_free_func(g_object_unref);
    for (guint i = 0; i < rl_collection_get_n_reports(collection); i++) {
        g_ptr_array_add(reports, rl_collection_get_report(collection, i));
        g_ptr_array_add(views, rl_view_copy(view));
        rl_review_input_apply(reports->pdata[i], flags, views->pdata[i]);
    }
    return rl_chart_make_subject(&(RlChartInput){view, NULL, reports, views});
}

static RlChartSubject *load_all_reports(RlView *view, const RlFlags *flags, GError **error)
{
    if (flags->sort || flags->category || flags->module) {
        rl_fail(
            error, RL_ERROR_CHOICE,
            _("a campaign has reports for rows, so it takes no --sort, --category or --module"));
        return NULL;
    }
    if (flags->report || flags->builds || flags->metric) {
        rl_fail(error, RL_ERROR_CHOICE,
                _("a campaign shows the time of every report, so it takes no --report, --builds or "
                  "--metric; choose reports with --filter"));
        return NULL;
    }
    g_autoptr(RlCollection) collection = rl_inputs_load(flags, error);
    if (!collection || !rl_inputs_check_readable(collection, error))
        return NULL;
    if (flags->baseline && !has_build(collection, flags->baseline)) {
        rl_fail(error, RL_ERROR_CHOICE, _("--baseline: no report has a build “%s”"),
                flags->baseline);
        return NULL;
    }
    for (guint i = 0; i < rl_collection_get_n_reports(collection); i++)
        rl_inputs_warn_of_caveats(rl_collection_get_report(collection, i));
    g_object_set(view, "baseline", flags->baseline, NULL);
    return survey(collection, view, flags);
}

static gboolean apply_report_flags(RlReport *report, RlView *view, const RlFlags *flags,
                                   GError **error)
{
    rl_review_input_apply(report, flags, view);
    if (!rl_view_flags_add_source_folders(flags, view, error) ||
        (flags->metric && !apply_metric(view, report, flags->metric, error)) ||
        (flags->builds && !apply_builds(view, report, flags->builds, error)) ||
        (flags->baseline && !apply_baseline(view, report, flags->baseline, error)) ||
        (flags->target && !apply_target(view, report, flags->target, error)) ||
        (flags->sort && !apply_sort(view, report, flags->sort, error)) ||
        !rl_filter_flags_apply(flags, view, report, error))
        return FALSE;
    rl_corrections_flag_warn(flags, view, report);
    return TRUE;
}

static RlComparison *compare(RlReport *report, RlView *view, const RlFlags *flags, GError **error)
{
    return apply_report_flags(report, view, flags, error) ? rl_comparison_new(report, view) : NULL;
}

RlView *rl_view_flags_new_view(const RlFlags *flags, RlKind kind, GError **error)
{
    g_autoptr(RlView) view = g_object_new(RL_TYPE_VIEW, "kind", kind, NULL);
    return apply_plain_flags(view, flags, RL_TOP_AUTO, error) ? g_steal_pointer(&view) : NULL;
}

static RlChartSubject *follow_series(RlCollection *collection, RlView *view, const RlFlags *flags,
                                     GError **error)
{
    RlSeries *series = rl_study_flags_make_series(flags, collection, view, error);
    if (series)
        rl_study_flags_warn(series);
    return (RlChartSubject *)series;
}

/* Several reports, and no word on what to show, ask for the chart that their runs were made for. */
static void choose_lead(RlCollection *collection, RlView *view, const RlFlags *flags)
{
    if (flags->kind || flags->report || rl_collection_get_n_reports(collection) < 2)
        return;
    g_autoptr(RlStudy) study = rl_study_flags_read(flags, collection, view, NULL);
    RlKind kind = rl_view_get_choices(view)->kind;
    if (study && rl_study_find_lead(study, &kind))
        g_object_set(view, "kind", kind, NULL);
}

static gboolean is_series(RlView *view)
{
    return rl_question_of_kind(rl_view_get_choices(view)->kind) != RL_ASKS_NOTHING;
}

RlChartSubject *rl_view_flags_make_subject(const RlFlags *flags, GError **error)
{
    g_autoptr(RlView) view = rl_view_flags_new_view(flags, RL_KIND_HEATMAP, error);
    if (!view)
        return NULL;
    if (rl_view_get_choices(view)->kind == RL_KIND_CAMPAIGN)
        return load_all_reports(view, flags, error);
    g_autoptr(RlCollection) collection =
        (is_series(view) ? rl_inputs_load_as_filed : rl_inputs_load)(flags, error);
    if (!collection)
        return NULL;
    choose_lead(collection, view, flags);
    if (is_series(view))
        return follow_series(collection, view, flags, error);
    RlReport *report = rl_inputs_choose_report(collection, rl_inputs_get_report_name(flags), error);
    if (!report)
        return NULL;
    rl_inputs_warn_of_caveats(report);
    if (!apply_report_flags(report, view, flags, error))
        return NULL;
    return rl_chart_make_subject(&(RlChartInput){view, report});
}

static RlComparison *load_and_compare(const RlFlags *flags, int default_top,
                                      RlComparison *(*make)(RlReport *, RlView *), GError **error)
{
    g_autoptr(RlView) view = rl_view_new();
    if (!apply_plain_flags(view, flags, default_top, error))
        return NULL;
    g_autoptr(RlReport) report = rl_inputs_load_report(flags, error);
    return report && apply_report_flags(report, view, flags, error) ? make(report, view) : NULL;
}

RlComparison *rl_view_flags_compare(const RlFlags *flags, int default_top, GError **error)
{
    return load_and_compare(flags, default_top, rl_comparison_new, error);
}

RlComparison *rl_view_flags_compare_stated(const RlFlags *flags, GError **error)
{
    return load_and_compare(flags, RL_TOP_ALL, rl_comparison_new_stated, error);
}

RlComparison *rl_view_flags_compare_report(const RlFlags *flags, RlReport *report, GError **error)
{
    g_autoptr(RlView) view = rl_view_new();
    return apply_plain_flags(view, flags, RL_TOP_AUTO, error) ? compare(report, view, flags, error)
                                                              : NULL;
}
