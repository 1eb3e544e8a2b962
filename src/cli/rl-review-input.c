#include "cli/rl-review-input.h"

#include "model/view/rl-labels.h"
#include "review/file/rl-review-file.h"
#include "review/reload/rl-reload.h"

#define REVIEW_KEY "rl-review"
#define VIEW_KEY "rl-saved-view"

const char *rl_review_input_find(const char *const *paths)
{
    for (; *paths; paths++) {
        if (rl_review_is_named(*paths) && !g_file_test(*paths, G_FILE_TEST_IS_DIR))
            return *paths;
    }
    return NULL;
}

static RlReview *refresh_review(const RlReview *saved, const char *path, RlCollection *collection)
{
    g_autoptr(RlReload) reload = rl_reload_run(saved, RL_RELOAD_TRUSTS_SHRUNK, NULL, NULL);
    for (guint i = 0; i < rl_collection_get_n_problems(reload->collection); i++)
        rl_collection_add_problem(collection, path,
                                  rl_collection_get_problem(reload->collection, i)->message);
    return rl_review_ref(reload->review);
}

RlCollection *rl_review_input_load(const char *path, gboolean refresh, GError **error)
{
    g_autoptr(RlReview) saved = rl_review_load(path, error);
    if (!saved)
        return NULL;
    RlCollection *collection = rl_collection_new();
    RlReview *review = refresh ? refresh_review(saved, path, collection) : rl_review_ref(saved);
    g_object_set_data_full(G_OBJECT(collection), REVIEW_KEY, review,
                           (GDestroyNotify)rl_review_unref);
    for (guint i = 0; i < review->reports->len; i++) {
        /* Commands print and take the names that the window shows. */
        g_autoptr(RlReport) unlabelled = review->reports->pdata[i];
        review->reports->pdata[i] =
            rl_labels_apply(rl_view_get_choices(review->views->pdata[i]), unlabelled);
        rl_review_input_set_view(review->reports->pdata[i], review->views->pdata[i]);
        rl_collection_add_report(collection, review->reports->pdata[i]);
    }
    return collection;
}

RlReview *rl_review_input_get_review(RlCollection *collection)
{
    return g_object_get_data(G_OBJECT(collection), REVIEW_KEY);
}

RlCollection *rl_review_input_replace(RlCollection *collection, RlReport *old, RlReport *report)
{
    RlCollection *copy = rl_collection_copy_with(collection, old, report);
    rl_review_input_set_view(report, rl_review_input_get_view(old));
    RlReview *review = rl_review_input_get_review(collection);
    guint index = 0;
    if (review && g_ptr_array_find(review->reports, old, &index)) {
        g_set_object((RlReport **)&review->reports->pdata[index], report);
        g_object_set_data_full(G_OBJECT(copy), REVIEW_KEY, rl_review_ref(review),
                               (GDestroyNotify)rl_review_unref);
    }
    return copy;
}

RlView *rl_review_input_get_view(RlReport *report)
{
    return g_object_get_data(G_OBJECT(report), VIEW_KEY);
}

void rl_review_input_set_view(RlReport *report, RlView *view)
{
    if (view)
        g_object_set_data_full(G_OBJECT(report), VIEW_KEY, g_object_ref(view), g_object_unref);
}

static void show_build(RlView *view, RlReport *report, const char *typed)
{
    int build = rl_report_find_build(report, typed);
    if (build >= 0)
        rl_view_set_listed(view, "hidden", rl_build_get_id(rl_report_get_build(report, build)),
                           FALSE);
}

void rl_review_input_apply(RlReport *report, const RlFlags *flags, RlView *view)
{
    RlView *saved_view = rl_review_input_get_view(report);
    if (!saved_view)
        return;
    const RlChoices *saved = rl_view_get_choices(saved_view);
    int baseline = rl_report_find_build(report, flags->baseline);
    g_object_set(view, "baseline",
                 baseline < 0 ? saved->baseline
                              : rl_build_get_id(rl_report_get_build(report, baseline)),
                 NULL);
    g_object_set(view, "source-folders", saved->source_folders, NULL);
    if (!flags->tie)
        g_object_set(view, "tie", saved->tie, NULL);
    if (!flags->corrections)
        g_object_set(view, "corrections", saved->corrections, NULL);
    if (!flags->builds) {
        g_object_set(view, "order", saved->order, "hidden", saved->hidden, NULL);
        show_build(view, report, flags->baseline);
        show_build(view, report, flags->target);
    }
}
