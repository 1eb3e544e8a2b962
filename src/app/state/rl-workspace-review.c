#include "app/state/rl-workspace-private.h"

void rl_workspace_open_review(RlWorkspace *self, const RlReview *review)
{
    g_return_if_fail(RL_IS_WORKSPACE(self) && review->reports->len > 0);

    g_autoptr(RlCollection) collection = rl_collection_new();
    for (guint i = 0; i < review->reports->len; i++)
        rl_collection_add_report(collection, review->reports->pdata[i]);
    rl_workspace_cancel(self);
    rl_workspace_adopt(self, collection);

    self->review_sources = g_strdupv(review->sources);
    for (guint i = 0; i < review->reports->len; i++)
        g_hash_table_insert(self->left_views,
                            g_strdup(rl_report_get_name(review->reports->pdata[i])),
                            rl_view_copy(review->views->pdata[i]));
    rl_view_assign_report_choices(self->view, review->views->pdata[0]);
    g_object_set(self->view, "tie", rl_view_get_choices(review->views->pdata[0])->tie, "kind",
                 review->reports->len > 1 ? RL_KIND_CAMPAIGN : RL_KIND_SUMMARY, NULL);
    g_signal_emit_by_name(self, "loaded", "");
}

void rl_workspace_add_report(RlWorkspace *self, RlReport *report)
{
    if (self->collection) {
        rl_collection_add_report(self->collection, report);
        rl_workspace_show_report(self, report);
        return;
    }
    g_autoptr(RlReview) review = rl_review_new(NULL);
    rl_review_add_report(review, report, self->view);
    rl_workspace_open_review(self, review);
}

RlReview *rl_workspace_dup_review(RlWorkspace *self)
{
    RlReview *review =
        rl_review_new((const char *const *)(self->paths ? self->paths : self->review_sources));
    g_autoptr(RlView) view = rl_view_new();
    g_object_set(view, "tie", rl_view_get_choices(self->view)->tie, NULL);
    for (guint i = 0; i < rl_collection_get_n_reports(self->collection); i++) {
        RlReport *report = rl_collection_get_report(self->collection, i);
        rl_view_assign_report_choices(
            view, report == self->report
                      ? self->view
                      : g_hash_table_lookup(self->left_views, rl_report_get_name(report)));
        rl_review_add_report(review, report, view);
    }
    return review;
}

RlSlide *rl_workspace_make_slide(RlWorkspace *self)
{
    g_autoptr(RlView) view = rl_view_copy(self->view);
    RlKind kind = rl_view_get_choices(view)->kind;
    g_object_set(view, "corrections", NULL, "callout-row",
                 rl_kind_has_rows(kind) ? self->selected_row : "", NULL);
    if (kind == RL_KIND_CAMPAIGN)
        g_object_set(view, "filter", "", NULL);
    return rl_slide_new(kind == RL_KIND_CAMPAIGN ? "" : rl_report_get_name(self->report), view, "");
}

void rl_workspace_show_slide(RlWorkspace *self, RlSlide *slide)
{
    g_autoptr(RlView) view = rl_view_copy(rl_slide_get_view(slide));
    RlReport *report = rl_collection_find_report(self->collection, rl_slide_get_report_name(slide));
    if (rl_view_get_choices(view)->kind == RL_KIND_CAMPAIGN) {
        rl_view_assign_report_choices(view, self->view);
        const RlChoices *own = rl_view_get_choices(rl_slide_get_view(slide));
        g_object_set(view, "title", own->title, "reports", own->reports, NULL);
    } else if (report) {
        rl_workspace_show_report(self, report);
    }
    g_object_set(view, "corrections", rl_view_get_choices(self->view)->corrections, NULL);
    rl_view_assign(self->view, view);
}
