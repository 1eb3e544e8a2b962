#include "base/rl-error.h"
#include "cli/rl-command.h"
#include "cli/rl-flag-values.h"
#include "cli/rl-inputs.h"
#include "cli/rl-study-flags.h"
#include "cli/rl-view-flags.h"
#include "review/deck/rl-handout.h"
#include "review/deck/rl-story.h"
#include "review/file/rl-review-file.h"

#include <glib/gi18n.h>

/* A review has no exporter. */
static gboolean read_format(const RlFlags *flags, const RlExporter **format, GError **error)
{
    *format = rl_exporter_for_path(RL_USE_DECK, flags->output, NULL);
    gboolean is_file = *format || rl_review_is_named(flags->output);
    if (is_file != (flags->format != NULL))
        return is_file || rl_flag_read_format(flags, format, error);

    g_autoptr(GPtrArray) endings = rl_flags_list_endings(flags->sets);
    g_autoptr(GPtrArray) ids = rl_exporters_list_ids(RL_USE_DECK_FOLDER);
    g_autofree char *files = rl_format_choices(endings);
    g_autofree char *images = rl_format_choices(ids);
    /* Translators: the lists are like ".pdf or .md" and "png or svg" */
    return rl_fail(error, RL_ERROR_CHOICE,
                   _("-o takes a name that ends in %s, or else a folder with --format %s"), files,
                   images);
}

static RlReview *keep_report(const RlReview *whole, const char *name, GError **error)
{
    g_autoptr(RlCollection) collection = rl_collection_new();
    for (guint i = 0; i < whole->reports->len; i++)
        rl_collection_add_report(collection, whole->reports->pdata[i]);
    RlReport *report = rl_inputs_choose_report(collection, name, error);
    guint index = 0;
    if (!report || !g_ptr_array_find(whole->reports, report, &index))
        return NULL;

    RlReview *part = rl_review_new((const char *const *)whole->sources);
    rl_review_add_report(part, report, whole->views->pdata[index]);
    for (guint i = 0; i < whole->slides->len; i++) {
        RlSlide *slide = whole->slides->pdata[i];
        if (g_str_equal(rl_slide_get_report_name(slide), rl_report_get_name(report)))
            g_ptr_array_add(part->slides, g_object_ref(slide));
    }
    return part;
}

/* Changes only what was asked for, since a review brings choices of its own. */
static gboolean apply_flags(const RlFlags *flags, RlReport *report, RlView *view, GError **error)
{
    g_autoptr(RlComparison) comparison = rl_view_flags_compare_report(flags, report, error);
    if (!comparison)
        return FALSE;
    const RlChoices *asked = rl_comparison_get_choices(comparison);
    if (flags->baseline)
        g_object_set(view, "baseline", asked->baseline, NULL);
    if (flags->builds)
        g_object_set(view, "order", asked->order, "hidden", asked->hidden, NULL);
    if (flags->tie)
        g_object_set(view, "tie", asked->tie, NULL);
    if (flags->corrections)
        g_object_set(view, "corrections", asked->corrections, NULL);
    return TRUE;
}

static gboolean choose_views(RlReview *review, const RlFlags *flags, GError **error)
{
    gboolean has_baseline = FALSE;
    for (guint i = 0; i < review->reports->len; i++) {
        RlReport *report = review->reports->pdata[i];
        RlFlags own = *flags;
        if (review->reports->len > 1 && own.baseline &&
            rl_report_find_build(report, own.baseline) < 0)
            own.baseline = NULL;
        has_baseline |= own.baseline != NULL;
        if (!apply_flags(&own, report, review->views->pdata[i], error))
            return FALSE;
    }
    return !flags->baseline || has_baseline ||
           rl_fail(error, RL_ERROR_CHOICE, _("--baseline: no report has a build “%s”"),
                   flags->baseline);
}

static gboolean complete(RlReview *review, const RlFlags *flags, GError **error)
{
    gboolean has_choices = flags->baseline || flags->builds || flags->tie || flags->corrections;
    for (guint i = 0; i < review->views->len; i++) {
        if (!rl_view_flags_add_source_folders(flags, review->views->pdata[i], error))
            return FALSE;
    }
    if (review->slides->len > 0)
        return !has_choices ||
               rl_fail(error, RL_ERROR_CHOICE,
                       _("saved slides keep their own choices, so they take no --baseline, "
                         "--builds, --tie or --corrections"));
    if (!rl_study_flags_apply(flags, review->views->pdata[0], review->views->pdata[0], error))
        return FALSE;
    if (has_choices && !choose_views(review, flags, error))
        return FALSE;
    rl_inputs_warn_of_all_caveats(review->reports);
    g_ptr_array_extend_and_steal(review->slides, rl_story_tell(review, NULL));
    return TRUE;
}

static RlReview *load(const RlFlags *flags, GError **error)
{
    g_autoptr(RlReview) whole = rl_inputs_load_review(flags, error);
    /* With --build, --report has chosen already. */
    if (!whole || !rl_inputs_get_report_name(flags) || flags->named_runs)
        return g_steal_pointer(&whole);
    return keep_report(whole, flags->report, error);
}

static RlExit run(const RlFlags *flags, GError **error)
{
    if (!flags->output) {
        rl_fail(error, RL_ERROR_CHOICE, _("name the file to write with -o, such as -o deck.pdf"));
        return RL_EXIT_FAILED;
    }
    RlExportOptions options = RL_EXPORT_DEFAULTS;
    if (!read_format(flags, &options.format, error) || !rl_flag_read_page(flags, &options, error))
        return RL_EXIT_FAILED;
    g_autoptr(RlReview) review = load(flags, error);
    if (!review || !complete(review, flags, error))
        return RL_EXIT_FAILED;
    gboolean written = rl_review_is_named(flags->output)
                           ? rl_review_save_with_backup(review, flags->output, error)
                           : rl_handout_export(review, &options, flags->output, NULL, error);
    return written ? RL_EXIT_DONE : RL_EXIT_FAILED;
}

const RlCommand rl_slides_command = {
    .name = "slides",
    .summary = N_("Write a review’s slides, or a deck made from the findings"),
    .details = N_("Needs -o with a file, or else a folder with --format. A .runlens file is a\n"
                  "review, to edit and present in the window."),
    .examples = "  runlens-cli slides results -o deck.pdf\n"
                "  runlens-cli slides results -o deck.pptx\n"
                "  runlens-cli slides results --report amg -o amg.md\n"
                "  runlens-cli slides team.runlens --format svg -o slides\n",
    .flag_sets = RL_FLAGS_BUILDS | RL_FLAGS_PAGE | RL_FLAGS_SLIDES | RL_FLAGS_OUTPUT,
    .run = run,
};
