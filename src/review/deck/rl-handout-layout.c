#include "base/rl-error.h"
#include "review/deck/rl-handout.h"

#include "chart/rl-canvas.h"

static RlScene *try_top(RlComparison *whole, guint top, const RlPage *page)
{
    g_autoptr(RlView) view = rl_view_copy(rl_comparison_get_view(whole));
    g_object_set(view, "top", (int)top, NULL);
    g_autoptr(RlComparison) part = rl_comparison_new(rl_comparison_get_report(whole), view);
    return rl_chart_layout(part, page, NULL);
}

static RlScene *lay_out_top_rows(RlComparison *whole, const RlPage *page)
{
    RlScene *best = NULL;
    guint fitting = 0;
    guint too_many = MIN(rl_comparison_get_n_rows(whole), (guint)(page->height / RL_SMALLEST_TEXT));
    while (too_many > fitting + 1) {
        guint middle = (fitting + too_many) / 2;
        RlScene *scene = try_top(whole, middle, page);
        if (!scene) {
            too_many = middle;
            continue;
        }
        g_clear_pointer(&best, rl_scene_free);
        best = scene;
        fitting = middle;
    }
    return best;
}

RlScene *rl_handout_lay_out(const RlReview *review, RlSlide *slide, const RlPage *page,
                            GError **error)
{
    g_autoptr(GObject) subject = rl_review_make_subject(review, slide, error);
    if (!subject)
        return NULL;
    g_autoptr(GError) refusal = NULL;
    RlScene *scene = rl_chart_layout(subject, page, &refusal);
    if (g_error_matches(refusal, RL_ERROR, RL_ERROR_LIMIT) && RL_IS_COMPARISON(subject))
        scene = lay_out_top_rows(RL_COMPARISON(subject), page);
    if (!scene)
        g_propagate_error(error, g_steal_pointer(&refusal));
    return scene;
}
