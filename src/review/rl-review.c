#include "review/rl-review.h"

#include "base/rl-error.h"

#include <glib/gi18n.h>

RlReview *rl_review_new(const char *const *sources)
{
    RlReview *self = g_atomic_rc_box_new0(RlReview);
    guint n_sources = sources ? g_strv_length((GStrv)sources) : 0;
    self->sources = g_new0(char *, n_sources + 1);
    for (guint i = 0; i < n_sources; i++)
        self->sources[i] = g_canonicalize_filename(sources[i], NULL);
    self->reports = g_ptr_array_new_with_free_func(g_object_unref);
    self->views = g_ptr_array_new_with_free_func(g_object_unref);
    self->slides = g_ptr_array_new_with_free_func(g_object_unref);
    return self;
}

RlReview *rl_review_ref(RlReview *self)
{
    return g_atomic_rc_box_acquire(self);
}

static void clear(gpointer data)
{
    RlReview *self = data;
    g_strfreev(self->sources);
    g_ptr_array_unref(self->reports);
    g_ptr_array_unref(self->views);
    g_ptr_array_unref(self->slides);
}

void rl_review_unref(RlReview *self)
{
    g_atomic_rc_box_release_full(self, clear);
}

void rl_review_add_report(RlReview *self, RlReport *report, RlView *view)
{
    g_return_if_fail(RL_IS_REPORT(report) && RL_IS_VIEW(view));
    g_ptr_array_add(self->reports, g_object_ref(report));
    g_ptr_array_add(self->views, rl_view_copy(view));
}

int rl_review_find_report(const RlReview *self, const char *name)
{
    for (guint i = 0; i < self->reports->len; i++) {
        if (g_str_equal(rl_report_get_name(self->reports->pdata[i]), name))
            return (int)i;
    }
    return -1;
}

RlChartSubject *rl_review_make_subject(const RlReview *self, RlSlide *slide, GError **error)
{
    RlView *view = rl_slide_get_view(slide);
    if (rl_slide_get_parts(slide)->kind != RL_SLIDE_CHART) {
        rl_fail(error, RL_ERROR_CHOICE, _("this slide has no chart"));
        return NULL;
    }
    if (rl_kind_has(rl_view_get_choices(view)->kind, RL_SPANS_REPORTS))
        return rl_chart_make_subject(&(RlChartInput){view, NULL, self->reports, self->views});

    const char *name = rl_slide_get_report_name(slide);
    int index = rl_review_find_report(self, name);
    if (index < 0) {
        rl_fail(error, RL_ERROR_CHOICE, _("the review has no report “%s”"), name);
        return NULL;
    }
    /* Merges and labels are about the report, so they hold on slides that were made before them. */
    const RlChoices *settled = rl_view_get_choices(self->views->pdata[index]);
    g_autoptr(RlView) corrected = rl_view_copy(view);
    g_object_set(corrected, "corrections", settled->corrections, "labels", settled->labels,
                 "source-folders", settled->source_folders, NULL);
    return rl_chart_make_subject(&(RlChartInput){corrected, self->reports->pdata[index]});
}
