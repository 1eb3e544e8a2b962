#include "review/deck/rl-handout.h"

#include "base/rl-error.h"
#include "chart/rl-canvas.h"
#include "render/handouts/rl-handout-pages.h"
#include "review/deck/rl-text-slide.h"

#include <glib/gi18n.h>

static RlSlideChart try_top(RlComparison *whole, guint top, const RlPage *page)
{
    g_autoptr(RlView) view = rl_view_copy(rl_comparison_get_view(whole));
    g_object_set(view, "top", (int)top, NULL);
    RlChartSubject *part =
        RL_CHART_SUBJECT(rl_comparison_new_after(whole, rl_comparison_get_report(whole), view));
    return (RlSlideChart){rl_chart_layout(part, page, NULL), part};
}

static RlSlideChart lay_out_top_rows(RlComparison *whole, const RlPage *page)
{
    RlSlideChart best = {0};
    guint fitting = 0;
    guint too_many = MIN(rl_comparison_get_n_rows(whole), (guint)(page->height / RL_SMALLEST_TEXT));
    while (too_many > fitting + 1) {
        guint middle = (fitting + too_many) / 2;
        RlSlideChart attempt = try_top(whole, middle, page);
        if (!attempt.scene) {
            rl_slide_chart_clear(&attempt);
            too_many = middle;
            continue;
        }
        rl_slide_chart_clear(&best);
        best = attempt;
        fitting = middle;
    }
    return best;
}

void rl_slide_chart_clear(RlSlideChart *self)
{
    g_clear_pointer(&self->scene, rl_scene_free);
    g_clear_object(&self->subject);
}

RlSlideChart rl_handout_lay_out_chart(const RlReview *review, RlSlide *slide, const RlPage *page,
                                      GError **error)
{
    if (rl_slide_get_parts(slide)->kind != RL_SLIDE_CHART)
        return (RlSlideChart){rl_text_slide_lay_out(slide, page, error)};
    g_autoptr(RlChartSubject) subject = rl_review_make_subject(review, slide, error);
    if (!subject)
        return (RlSlideChart){0};
    g_autoptr(GError) refusal = NULL;
    RlPage annotated = *page;
    annotated.annotations = rl_slide_get_parts(slide)->annotations;
    annotated.takeaways = rl_slide_get_parts(slide)->takeaways;
    RlSlideChart chart = {rl_chart_layout(subject, &annotated, &refusal)};
    if (chart.scene)
        chart.subject = g_steal_pointer(&subject);
    else if (g_error_matches(refusal, RL_ERROR, RL_ERROR_LIMIT) && RL_IS_COMPARISON(subject))
        chart = lay_out_top_rows(RL_COMPARISON(subject), &annotated);
    if (!chart.scene)
        g_propagate_error(error, g_steal_pointer(&refusal));
    return chart;
}

RlScene *rl_handout_lay_out(const RlReview *review, RlSlide *slide, const RlPage *page,
                            GError **error)
{
    g_auto(RlSlideChart) chart = rl_handout_lay_out_chart(review, slide, page, error);
    return g_steal_pointer(&chart.scene);
}

static GPtrArray *describe_regions(const RlSlideChart *chart)
{
    GPtrArray *values = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < chart->scene->regions->len; i++) {
        char *text = rl_chart_describe_region(chart->subject,
                                              &g_array_index(chart->scene->regions, RlRegion, i));
        g_ptr_array_add(values, text ? g_strstrip(text) : g_strdup(""));
    }
    return values;
}

static const char *get_section(RlSlide *slide)
{
    const char *report = rl_slide_get_report_name(slide);
    if (*report)
        return report;
    return rl_slide_get_parts(slide)->kind == RL_SLIDE_CHART ? _("All reports") : NULL;
}

static gboolean lay_out_pages(const RlReview *review, RlHandout *handout, GError **error)
{
    for (guint i = 0; i < handout->n_pages; i++) {
        if (g_cancellable_set_error_if_cancelled(handout->cancellable, error))
            return FALSE;
        RlSlide *slide = review->slides->pdata[i];
        g_auto(RlSlideChart) chart = rl_handout_lay_out_chart(review, slide, &handout->page, error);
        RlHandoutPage *page = &handout->pages[i];
        *page = (RlHandoutPage){chart.scene, get_section(slide), rl_slide_get_notes(slide),
                                rl_slide_get_parts(slide)->kind};
        if (chart.scene && handout->options->format->tells_values)
            page->values = describe_regions(&chart);
        chart.scene = NULL;
        if (!page->scene) {
            const char *title = rl_view_get_choices(rl_slide_get_view(slide))->title;
            /* Translators: a slide's number and its report; the cause of an error follows */
            g_prefix_error(error, _("Slide %u (%s): "), i + 1,
                           page->section ? page->section : title);
            return FALSE;
        }
    }
    return TRUE;
}

gboolean rl_handout_export(const RlReview *review, const RlExportOptions *options, const char *path,
                           GCancellable *cancellable, GError **error)
{
    guint n_pages = review->slides->len;
    if (n_pages == 0)
        return rl_fail(error, RL_ERROR_CHOICE, _("There are no slides"));
    g_autoptr(RlTypesetter) typesetter = rl_typesetter_new(RL_EXPORT_FONT_FAMILY, NULL);
    g_autofree RlHandoutPage *pages = g_new0(RlHandoutPage, n_pages);
    RlHandout handout = {pages, n_pages, rl_export_get_page(options, typesetter), options,
                         cancellable};
    gboolean is_written = lay_out_pages(review, &handout, error) &&
                          options->format->write_handout(&handout, path, error);
    for (guint i = 0; i < n_pages; i++) {
        g_clear_pointer(&pages[i].scene, rl_scene_free);
        g_clear_pointer(&pages[i].values, g_ptr_array_unref);
    }
    return is_written;
}
