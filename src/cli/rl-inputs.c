#include "cli/rl-inputs.h"

#include "analysis/series/rl-series-plan.h"
#include "base/rl-error.h"
#include "base/rl-packed-paths.h"
#include "base/rl-paths.h"
#include "cli/rl-flag-values.h"
#include "cli/rl-named-runs.h"
#include "cli/rl-output.h"
#include "cli/rl-remarks-flag.h"
#include "cli/rl-review-input.h"
#include "cli/rl-study-flags.h"
#include "import/rl-loader.h"

#include <glib/gi18n.h>

#define MOST_OF_A_CAVEAT 3

static void on_progress(RlLoader *loader, GParamSpec *pspec, gpointer user_data)
{
    rl_output_progress(rl_loader_get_progress(loader));
}

static void on_loaded(GObject *loader, GAsyncResult *result, gpointer loop)
{
    g_main_loop_quit(loop);
}

static RlCollection *load_with_progress(const char *const *paths)
{
    g_autoptr(RlLoader) loader = rl_loader_new(paths, NULL);
    g_autoptr(GMainLoop) loop = g_main_loop_new(NULL, FALSE);
    g_signal_connect(loader, "notify::progress", G_CALLBACK(on_progress), NULL);
    rl_loader_load_async(loader, NULL, on_loaded, loop);
    g_main_loop_run(loop);
    return g_object_ref(rl_loader_get_collection(loader));
}

/* A result folder may take new charts and tables; what MAQAO wrote there is an input. */
static gboolean is_part_of(const char *path, const char *origin)
{
    g_autofree char *parent = rl_path_dup_parent(path);
    g_autofree char *shared = g_build_filename(origin, "shared", NULL);
    g_autofree char *above = rl_path_dup_parent(parent);
    g_autofree char *on_disk = rl_path_dup_on_disk(origin);
    return rl_path_is_same(path, on_disk) || rl_path_is_same(above, shared) ||
           (g_str_has_suffix(path, ".html") && rl_path_is_same(parent, origin));
}

/* A file that could not be read counts: it may be the only copy of a damaged profile. */
static gboolean is_input(RlCollection *collection, const char *path)
{
    if (!g_file_test(path, G_FILE_TEST_EXISTS))
        return FALSE;
    for (guint i = 0; i < rl_collection_get_n_reports(collection); i++) {
        RlReport *report = rl_collection_get_report(collection, i);
        for (guint build = 0; build < rl_report_get_n_builds(report); build++) {
            if (is_part_of(path, rl_build_get_origin(rl_report_get_build(report, build))))
                return TRUE;
        }
    }
    for (guint i = 0; i < rl_collection_get_n_problems(collection); i++) {
        if (is_part_of(path, rl_collection_get_problem(collection, i)->path))
            return TRUE;
    }
    return FALSE;
}

static RlCollection *load_paths(const char *const *paths, const RlFlags *flags, GError **error)
{
    const char *review = rl_review_input_find(paths);
    if (review && paths[1]) {
        rl_fail(error, RL_ERROR_CHOICE,
                _("a review must be the only path; add runs to it with --build"));
        rl_error_locate(error, review, 0);
        return NULL;
    }
    g_autoptr(RlCollection) collection =
        review ? rl_review_input_load(review, flags->refresh, error) : load_with_progress(paths);
    if (!collection)
        return NULL;
    for (guint i = 0; i < rl_collection_get_n_problems(collection); i++)
        rl_output_problem(rl_collection_get_problem(collection, i)->message);

    if (flags->output && (is_input(collection, flags->output) ||
                          (review && rl_path_is_same(review, flags->output)))) {
        rl_fail(error, RL_ERROR_CHOICE, _("this file is an input, so it is not overwritten"));
        rl_error_locate(error, flags->output, 0);
        return NULL;
    }
    return g_steal_pointer(&collection);
}

gboolean rl_inputs_check_readable(RlCollection *collection, GError **error)
{
    return rl_collection_get_n_reports(collection) > 0 ||
           rl_fail(error, RL_ERROR_INPUT, _("no report could be read"));
}

static RlCollection *load_named_path(const char *path, gconstpointer flags, GError **error)
{
    const char *paths[] = {path, NULL};
    g_autoptr(RlCollection) collection = load_paths(paths, flags, error);
    return collection && rl_inputs_check_readable(collection, error) ? g_steal_pointer(&collection)
                                                                     : NULL;
}

/* The reports of a sweep or of nights are pieces of one answer. */
static void suggest_series(RlCollection *collection)
{
    g_autoptr(RlView) view = rl_view_new();
    g_autoptr(RlStudy) study = rl_study_flags_read(&(RlFlags){0}, collection, view, NULL);
    RlKind kind = RL_KIND_OVERVIEW;
    if (!study || !rl_study_find_lead(study, &kind) || kind == RL_KIND_OVERVIEW)
        return;
    g_autofree char *hint = g_strdup_printf(
        _("“runlens-cli %s” shows these reports together, and --compare-by makes one of them"),
        kind == RL_KIND_HISTORY ? "history" : "scaling");
    rl_output_complain(hint);
}

RlReport *rl_inputs_choose_report(RlCollection *collection, const char *name, GError **error)
{
    if (!rl_inputs_check_readable(collection, error))
        return NULL;
    guint n_reports = rl_collection_get_n_reports(collection);
    RlReport *report = NULL;
    if (name)
        report = rl_collection_find_report(collection, name);
    else if (n_reports == 1)
        report = rl_collection_get_report(collection, 0);
    if (report)
        return report;

    g_autoptr(GPtrArray) names = g_ptr_array_new();
    for (guint i = 0; i < n_reports; i++)
        g_ptr_array_add(names, (char *)rl_report_get_name(rl_collection_get_report(collection, i)));
    if (!name)
        suggest_series(collection);
    rl_flag_refuse_name("--report", name, names, error);
    return NULL;
}

/* The one report that --build makes, with the problems of @loaded, which may be NULL. */
static RlCollection *add_named_runs(RlCollection *loaded, const RlFlags *flags, GError **error)
{
    RlReport *base = loaded ? rl_inputs_choose_report(loaded, flags->report, error) : NULL;
    if (loaded && !base)
        return NULL;
    g_autoptr(RlReport) report = rl_named_runs_combine(base, (const char *const *)flags->named_runs,
                                                       load_named_path, flags, error);
    if (!report)
        return NULL;
    if (base)
        rl_review_input_set_view(report, rl_review_input_get_view(base));
    RlCollection *collection = rl_collection_new();
    rl_collection_add_report(collection, report);
    for (guint i = 0; loaded && i < rl_collection_get_n_problems(loaded); i++) {
        const RlProblem *problem = rl_collection_get_problem(loaded, i);
        rl_collection_add_problem(collection, problem->path, problem->message);
    }
    return collection;
}

static RlCollection *load_runs(const RlFlags *flags, GError **error)
{
    if (!flags->paths && flags->named_runs)
        return add_named_runs(NULL, flags, error);
    if (!flags->paths) {
        rl_fail(error, RL_ERROR_CHOICE, _("name at least one file or folder to read"));
        return NULL;
    }
    g_autoptr(RlCollection) loaded = load_paths((const char *const *)flags->paths, flags, error);
    return loaded && flags->named_runs ? add_named_runs(loaded, flags, error)
                                       : g_steal_pointer(&loaded);
}

RlCollection *rl_inputs_load_as_filed(const RlFlags *flags, GError **error)
{
    g_autoptr(RlCollection) loaded = load_runs(flags, error);
    if (!loaded || !flags->remarks)
        return g_steal_pointer(&loaded);
    RlReport *report = rl_inputs_choose_report(loaded, flags->report, error);
    g_autoptr(RlReport) with_remarks =
        report ? rl_remarks_flag_apply(report, (const char *const *)flags->remarks, error) : NULL;
    return with_remarks ? rl_review_input_replace(loaded, report, with_remarks) : NULL;
}

gboolean rl_inputs_are_pivoted(const RlFlags *flags)
{
    return flags->compare_by || flags->where;
}

const char *rl_inputs_get_report_name(const RlFlags *flags)
{
    return rl_inputs_are_pivoted(flags) ? NULL : flags->report;
}

RlCollection *rl_inputs_load(const RlFlags *flags, GError **error)
{
    g_autoptr(RlCollection) filed = rl_inputs_load_as_filed(flags, error);
    return filed && rl_inputs_are_pivoted(flags) ? rl_study_flags_pivot(flags, filed, error)
                                                 : g_steal_pointer(&filed);
}

void rl_inputs_warn_of_caveats(RlReport *report)
{
    for (const char *const *caveat = rl_report_get_caveats(report); *caveat; caveat++) {
        g_autofree char *line = g_strconcat(rl_report_get_path(report), ": ", *caveat, NULL);
        rl_output_problem(line);
    }
}

void rl_inputs_warn_of_all_caveats(GPtrArray *reports)
{
    g_autoptr(GHashTable) counts = g_hash_table_new(g_str_hash, g_str_equal);
    guint n_untold = 0;
    for (guint i = 0; i < reports->len; i++) {
        RlReport *report = reports->pdata[i];
        gboolean has_news = FALSE;
        for (const char *const *caveat = rl_report_get_caveats(report); *caveat; caveat++) {
            guint count = GPOINTER_TO_UINT(g_hash_table_lookup(counts, *caveat)) + 1;
            g_hash_table_insert(counts, (char *)*caveat, GUINT_TO_POINTER(count));
            has_news |= count <= MOST_OF_A_CAVEAT;
        }
        if (has_news)
            rl_inputs_warn_of_caveats(report);
        else
            n_untold += *rl_report_get_caveats(report) != NULL;
    }
    g_autofree char *rest = g_strdup_printf(
        ngettext("the same goes for %u more report", "the same goes for %u more reports", n_untold),
        n_untold);
    if (n_untold > 0)
        rl_output_complain(rest);
}

RlReport *rl_inputs_load_report(const RlFlags *flags, GError **error)
{
    g_autoptr(RlCollection) collection = rl_inputs_load(flags, error);
    RlReport *report =
        collection ? rl_inputs_choose_report(collection, rl_inputs_get_report_name(flags), error)
                   : NULL;
    if (!report)
        return NULL;
    rl_inputs_warn_of_caveats(report);
    return g_object_ref(report);
}

RlReview *rl_inputs_load_review(const RlFlags *flags, GError **error)
{
    g_autoptr(RlCollection) collection = rl_inputs_load(flags, error);
    if (!collection || !rl_inputs_check_readable(collection, error))
        return NULL;
    RlReview *review = rl_review_input_get_review(collection);
    if (review)
        return rl_review_ref(review);
    g_autoptr(RlView) plain = rl_view_new();
    review = rl_review_new((const char *const *)flags->paths);
    for (guint i = 0; i < rl_collection_get_n_reports(collection); i++) {
        RlReport *report = rl_collection_get_report(collection, i);
        RlView *saved = rl_review_input_get_view(report);
        rl_review_add_report(review, report, saved ? saved : plain);
    }
    return review;
}
