#include "review/rl-story.h"

#include "analysis/rl-findings.h"

#define REPORTS_ON_A_SLIDE 10
#define MOST_CHARTS 4
#define FEWEST_CHARTS 2
/* With an expanded row's members, more would be too small for a projector. */
#define ROWS_BESIDE_MEMBERS 4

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
                        "corrections", choices->corrections, NULL);
}

static gboolean is_tie(const RlVerdict *verdict)
{
    for (guint build = 0; build < verdict->n_builds; build++) {
        RlOutcome outcome = verdict->standings[build].outcome;
        if (outcome == RL_OUTCOME_FASTER || outcome == RL_OUTCOME_SLOWER)
            return FALSE;
    }
    return verdict->n_builds > 1;
}

static Draft *find_alike(Chapter *self, const RlChoices *choices)
{
    for (Draft *draft = self->charts; draft < self->charts + self->n_charts; draft++) {
        const RlChoices *other = rl_view_get_choices(draft->view);
        if (other->kind == choices->kind && g_str_equal(other->target, choices->target) &&
            (choices->kind == RL_KIND_WATERFALL || other->grouping == choices->grouping))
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

/* A waterfall whose totals tie, and whose step is within the tie band too, shows nothing. */
static gboolean is_flat(const Chapter *self, const RlFinding *finding)
{
    if (rl_view_get_choices(finding->view)->kind != RL_KIND_WATERFALL)
        return FALSE;
    g_autoptr(RlComparison) steps =
        rl_comparison_new(rl_comparison_get_report(self->summary), finding->view);
    const RlVerdict *verdict = rl_comparison_get_verdict(steps);
    int row = rl_comparison_find_row(steps, finding->row_key);
    double change = row < 0 ? 0
                            : rl_row_get_time_change(rl_comparison_get_row(steps, row),
                                                     verdict->baseline, verdict->target);
    return verdict->standings[verdict->target].outcome == RL_OUTCOME_TIE &&
           fabs(change) <= verdict->tie_band * verdict->standings[verdict->baseline].total;
}

static void keep_few_rows(const Chapter *self, RlView *view)
{
    const RlChoices *choices = rl_view_get_choices(view);
    const RlRows *overview = rl_comparison_get_overview(self->summary);
    for (guint i = 0; *choices->expanded && i < overview->n_rows; i++) {
        if (rl_row_has_key(&overview->rows[i], choices->callout_row))
            g_object_set(view, "top", MAX((int)i + 1, ROWS_BESIDE_MEMBERS), NULL);
    }
}

static void offer_finding(Chapter *self, const RlFinding *finding)
{
    /* The summary holds the stacked chart already. */
    if (!finding->view || rl_view_get_choices(finding->view)->kind == RL_KIND_STACKED ||
        is_flat(self, finding))
        return;
    g_autoptr(RlView) view = rl_view_copy(finding->view);
    g_object_set(view, "callout-row", finding->row_key, NULL);
    keep_few_rows(self, view);
    Draft *draft = offer(self, view);
    if (draft)
        add_note(draft->notes, finding->text);
}

static void offer_plain(Chapter *self, RlKind kind, RlGrouping grouping)
{
    g_autoptr(RlView) view = new_plain_view(rl_comparison_get_view(self->summary), kind);
    g_object_set(view, "grouping", grouping, NULL);
    offer(self, view);
}

static void choose_charts(Chapter *self, const GArray *findings)
{
    const RlVerdict *verdict = rl_comparison_get_verdict(self->summary);
    if (verdict->standings[verdict->fastest].total <= 0)
        return;
    self->most_charts = is_tie(verdict) ? 1 : MOST_CHARTS;
    for (guint i = 0; i < findings->len; i++)
        offer_finding(self, &g_array_index(findings, RlFinding, i));

    if (verdict->n_builds > 1)
        offer_plain(self, RL_KIND_HEATMAP, RL_GROUPING_OVERVIEW);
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

static void tell_report(RlReport *report, RlView *settled, GPtrArray *slides)
{
    g_autoptr(RlView) view = new_plain_view(settled, RL_KIND_SUMMARY);
    g_autoptr(RlComparison) summary = rl_comparison_new(report, view);
    const GArray *findings = rl_findings_get(summary)->list;
    g_autoptr(GString) notes = g_string_new(NULL);
    for (guint i = 0; i < findings->len; i++)
        add_note(notes, g_array_index(findings, RlFinding, i).text);
    g_ptr_array_add(slides, rl_slide_new(rl_report_get_name(report), view, notes->str));

    Chapter chapter = {summary};
    choose_charts(&chapter, findings);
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
