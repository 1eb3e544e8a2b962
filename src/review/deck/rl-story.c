#include "review/deck/rl-story.h"

#include "analysis/findings/rl-findings.h"
#include "review/deck/rl-story-rows.h"

#define REPORTS_ON_A_SLIDE 8
#define FASTEST_ON_A_SLIDE 8
#define SLOWEST_ON_A_SLIDE 3
#define BUILDS_ON_A_SLIDE (FASTEST_ON_A_SLIDE + SLOWEST_ON_A_SLIDE + 1)
#define MOST_CHARTS 4
#define FEWEST_CHARTS 2

/* A chart, and the findings that it shows. */
typedef struct {
    RlView *view;
    GString *notes;
} Draft;

typedef struct {
    RlComparison *summary;
    Draft charts[MOST_CHARTS];
    guint n_charts;
    guint most_charts;
    /* The name of a build whose waterfall would repeat another's, or NULL. */
    const char *passed_over;
} Chapter;

static void add_note(GString *notes, const char *text)
{
    g_string_append_printf(notes, "%s%s", notes->len > 0 ? "\n\n" : "", text);
}

/* Keeps what the user settled about the builds, and drops what they happened to be looking at. */
static RlView *new_plain_view(RlView *settled, RlKind kind)
{
    const RlChoices *choices = rl_view_get_choices(settled);
    return g_object_new(RL_TYPE_VIEW, "kind", kind, "tie", choices->tie, "baseline",
                        choices->baseline, "order", choices->order, "hidden", choices->hidden,
                        "labels", choices->labels, "corrections", choices->corrections, NULL);
}

/* Whether a slide of @choices would show the audience little that one of @other has not. */
static gboolean is_alike(const RlChoices *choices, const RlChoices *other)
{
    if (choices->kind != other->kind)
        return FALSE;
    if (choices->kind == RL_KIND_WATERFALL)
        return g_str_equal(choices->target, other->target);
    if (*choices->callout_row && g_str_equal(choices->callout_row, other->callout_row))
        return TRUE;
    if (choices->kind == RL_KIND_HEATMAP)
        return !*choices->expanded && !*other->expanded;
    return choices->grouping == other->grouping;
}

static Draft *find_alike(Chapter *self, const RlChoices *choices)
{
    for (Draft *draft = self->charts; draft < self->charts + self->n_charts; draft++) {
        if (is_alike(choices, rl_view_get_choices(draft->view)))
            return draft;
    }
    return NULL;
}

/* The chart that is like @view, else a new one; NULL when the chapter is full. */
static Draft *offer(Chapter *self, RlView *view)
{
    Draft *alike = find_alike(self, rl_view_get_choices(view));
    if (alike || self->n_charts == self->most_charts)
        return alike;
    self->charts[self->n_charts] = (Draft){g_object_ref(view), g_string_new(NULL)};
    return &self->charts[self->n_charts++];
}

static RlOutcome get_outcome(const RlVerdict *verdict, const char *name)
{
    return verdict->standings[rl_verdict_find_build(verdict, name)].outcome;
}

/* A second build that gains or loses in the same row has the same waterfall, near enough. */
static gboolean repeats_waterfall(const Chapter *self, const RlChoices *choices)
{
    const RlVerdict *verdict = rl_comparison_get_verdict(self->summary);
    for (const Draft *draft = self->charts; draft < self->charts + self->n_charts; draft++) {
        const RlChoices *other = rl_view_get_choices(draft->view);
        if (choices->kind == RL_KIND_WATERFALL && other->kind == RL_KIND_WATERFALL &&

            get_outcome(verdict, choices->target) == get_outcome(verdict, other->target) &&
            g_str_equal(choices->callout_row, other->callout_row))
            return TRUE;
    }
    return FALSE;
}

/*
 * The summary holds the stacked chart already. A plain tie has no steps to show, and a missing
 * function is no result.
 */
static gboolean deserves_slide(const RlFinding *finding)
{
    return finding->view && rl_view_get_choices(finding->view)->kind != RL_KIND_STACKED &&
           !g_str_equal(finding->kind, "tie") && !g_str_equal(finding->kind, "missing-function");
}

static void offer_finding(Chapter *self, const RlFinding *finding)
{
    if (!deserves_slide(finding))
        return;
    g_autoptr(RlView) view = rl_view_copy(finding->view);
    g_object_set(view, "callout-row", finding->row_key, NULL);
    /* A runtime's threads are uneven because they wait for the program's. */
    if (rl_view_get_choices(view)->kind == RL_KIND_THREADS)
        g_object_set(view, "category", rl_category_get_id(RL_CATEGORY_APPLICATION), NULL);
    rl_story_call_out_row(rl_comparison_get_report(self->summary), view);
    const char *target = rl_view_get_choices(finding->view)->target;
    if (!find_alike(self, rl_view_get_choices(view)) &&
        repeats_waterfall(self, rl_view_get_choices(view)))
        self->passed_over = target;
    Draft *draft = g_strcmp0(target, self->passed_over) == 0 ? NULL : offer(self, view);
    if (draft)
        add_note(draft->notes, finding->text);
}

static void offer_plain(Chapter *self, RlKind kind, RlGrouping grouping)
{
    g_autoptr(RlView) view = new_plain_view(rl_comparison_get_view(self->summary), kind);
    g_object_set(view, "grouping", grouping, NULL);
    rl_story_call_out_row(rl_comparison_get_report(self->summary), view);
    offer(self, view);
}

/* The findings fall back on categories where the builds' functions do not match. */
static RlGrouping choose_grouping(const Chapter *self)
{
    for (const Draft *draft = self->charts; draft < self->charts + self->n_charts; draft++) {
        if (rl_view_get_choices(draft->view)->grouping == RL_GROUPING_CATEGORY)
            return RL_GROUPING_CATEGORY;
    }
    return RL_GROUPING_OVERVIEW;
}

static void choose_charts(Chapter *self, const GArray *findings)
{
    const RlVerdict *verdict = rl_comparison_get_verdict(self->summary);
    if (verdict->standings[verdict->fastest].total <= 0)
        return;
    self->most_charts = rl_verdict_is_tie(verdict) ? 1 : MOST_CHARTS;
    for (guint i = 0; i < findings->len; i++)
        offer_finding(self, &g_array_index(findings, RlFinding, i));

    if (verdict->n_builds > 1)
        offer_plain(self, RL_KIND_HEATMAP, choose_grouping(self));
    if (self->n_charts < FEWEST_CHARTS)
        offer_plain(self, RL_KIND_BARS, RL_GROUPING_OVERVIEW);
    if (self->n_charts < FEWEST_CHARTS)
        offer_plain(self, RL_KIND_BARS, RL_GROUPING_MODULE);
}

/* Where the totals part comes first, then the detail. */
static void add_charts(Chapter *self, const char *name, GPtrArray *slides)
{
    for (int is_detail = 0; is_detail <= 1; is_detail++) {
        for (Draft *draft = self->charts; draft < self->charts + self->n_charts; draft++) {
            if ((rl_view_get_choices(draft->view)->kind != RL_KIND_WATERFALL) == is_detail)
                g_ptr_array_add(slides, rl_slide_new(name, draft->view, draft->notes->str));
        }
    }
}

/* How many builds are faster; of two equal ones, the earlier is. */
static guint find_rank(const RlVerdict *verdict, guint build)
{
    double own = verdict->standings[build].length;
    guint rank = 0;
    for (guint other = 0; other < verdict->n_builds; other++) {
        double length = verdict->standings[other].length;
        rank += length < own || (length == own && other < build);
    }
    return rank;
}

/* No slide has room for the builds of a large sweep. */
static void hide_midfield(RlReport *report, RlView *view)
{
    if (rl_report_get_n_builds(report) <= BUILDS_ON_A_SLIDE)
        return;
    g_autoptr(RlVerdict) verdict =
        rl_verdict_new(rl_matching_get(report), rl_view_get_choices(view));
    if (verdict->n_builds <= BUILDS_ON_A_SLIDE)
        return;
    for (guint build = 0; build < verdict->n_builds; build++) {
        guint rank = find_rank(verdict, build);
        if (build != verdict->baseline && rank >= FASTEST_ON_A_SLIDE &&
            rank < verdict->n_builds - SLOWEST_ON_A_SLIDE)
            rl_view_set_listed(view, "hidden", verdict->standings[build].id, TRUE);
    }
}

static void tell_report(RlReport *report, RlView *settled, GPtrArray *slides)
{
    g_autoptr(RlView) view = new_plain_view(settled, RL_KIND_SUMMARY);
    hide_midfield(report, view);
    g_autoptr(RlComparison) summary = rl_comparison_new(report, view);
    const GArray *findings = rl_findings_get(summary)->list;
    g_autoptr(GString) notes = g_string_new(NULL);
    for (guint i = 0; i < findings->len; i++)
        add_note(notes, g_array_index(findings, RlFinding, i).text);
    g_ptr_array_add(slides, rl_slide_new(rl_report_get_name(report), view, notes->str));

    Chapter chapter = {summary};
    choose_charts(&chapter, findings);
    for (guint i = 0; i < chapter.n_charts; i++)
        rl_story_keep_few_rows(report, chapter.charts[i].view);
    add_charts(&chapter, rl_report_get_name(report), slides);
    for (guint i = 0; i < chapter.n_charts; i++) {
        g_object_unref(chapter.charts[i].view);
        g_string_free(chapter.charts[i].notes, TRUE);
    }
}

static void tell_campaign(const RlReview *review, GPtrArray *slides)
{
    gsize n_reports = review->reports->len;
    gsize n_slides = (n_reports + REPORTS_ON_A_SLIDE - 1) / REPORTS_ON_A_SLIDE;
    for (gsize slide = 0; slide < n_slides; slide++) {
        g_autoptr(RlView) view =
            g_object_new(RL_TYPE_VIEW, "kind", RL_KIND_CAMPAIGN, "tie",
                         rl_view_get_choices(review->views->pdata[0])->tie, NULL);
        gsize end = (slide + 1) * n_reports / n_slides;
        for (gsize i = slide * n_reports / n_slides; n_slides > 1 && i < end; i++)
            rl_view_set_listed(view, "reports", rl_report_get_name(review->reports->pdata[i]),
                               TRUE);
        g_ptr_array_add(slides, rl_slide_new("", view, ""));
    }
}

static gboolean compares_builds(const RlReview *review)
{
    for (guint i = 0; i < review->reports->len; i++) {
        if (rl_report_get_n_builds(review->reports->pdata[i]) > 1)
            return TRUE;
    }
    return FALSE;
}

GPtrArray *rl_story_tell(const RlReview *review, GCancellable *cancellable)
{
    GPtrArray *slides = g_ptr_array_new_with_free_func(g_object_unref);
    if (review->reports->len > 1 && compares_builds(review))
        tell_campaign(review, slides);
    for (guint i = 0; i < review->reports->len && !g_cancellable_is_cancelled(cancellable); i++)
        tell_report(review->reports->pdata[i], review->views->pdata[i], slides);
    return slides;
}
