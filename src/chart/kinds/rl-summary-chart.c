#include "analysis/findings/rl-findings.h"
#include "analysis/findings/rl-headline.h"
#include "chart/guides/rl-caption.h"
#include "chart/guides/rl-cards.h"
#include "chart/kinds/rl-stacks.h"
#include "chart/rl-chart-kind.h"

#include <glib/gi18n.h>

/* In ems. */
#define CARDS_GAP 1.0
#define THINNEST_STACK 1.7
#define THICKEST_STACK 7.5
/* Cards shrink no further than this, for the sake of many builds. */
#define SMALLEST_CARDS 0.6

/* The window gives the chart a short strip, and names the report and its findings itself. */
static gboolean draw_strip(RlCanvas *canvas, RlComparison *comparison, const RlStackParts *parts,
                           GError **error)
{
    const char *title = rl_comparison_get_choices(comparison)->title;
    RlScene *scene = canvas->scene;
    scene->title = *title ? g_strdup(title) : rl_headline_for_verdict(comparison);
    g_autofree char *subject = rl_stacks_dup_subject(parts);
    scene->description =
        g_strdup_printf("%s · %s", subject, rl_verdict_describe_basis(parts->verdict));
    rl_canvas_draw_head(canvas);
    rl_stacks_draw_legend(canvas, parts);
    return rl_stacks_draw(canvas, parts, error);
}

/* The bars come first: the cards shrink for them, and go if that is not enough. */
static void draw_cards(RlCanvas *canvas, const GArray *takeaways, guint n_builds)
{
    double spare = canvas->area.height - (CARDS_GAP + THINNEST_STACK * n_builds) * canvas->em;
    RlCanvas cards = *canvas;
    for (int tenths = 10; takeaways->len > 0 && tenths >= 10 * SMALLEST_CARDS; tenths--) {
        cards.em = canvas->em * tenths / 10;
        double height = rl_cards_measure(&cards, takeaways);
        if (height > spare || cards.em < RL_SMALLEST_TEXT)
            continue;
        rl_canvas_take_bottom(canvas, 0.4 * canvas->em);
        rl_cards_draw(&cards, takeaways, rl_canvas_take_bottom(canvas, height));
        rl_canvas_take_bottom(canvas, CARDS_GAP * canvas->em);
        return;
    }
}

static gboolean draw(RlCanvas *canvas, RlChartSubject *subject, GError **error)
{
    RlComparison *comparison = RL_COMPARISON(subject);
    RlStackParts parts = rl_stack_parts_by_cause(comparison);
    if (canvas->page->scrolls)
        return draw_strip(canvas, comparison, &parts, error);

    g_autofree char *headline = rl_headline_for_verdict(comparison);
    g_autofree char *shown = rl_stacks_dup_subject(&parts);
    rl_caption_draw(canvas, comparison, headline, shown, NULL, NULL);
    rl_stacks_draw_legend(canvas, &parts);
    guint n_builds = parts.verdict->n_builds;
    const GArray *own = canvas->page->takeaways;
    draw_cards(canvas, own ? own : rl_findings_get(comparison)->takeaways, n_builds);
    double spare = fmax(canvas->area.height - THICKEST_STACK * n_builds * canvas->em, 0);
    rl_canvas_take_top(canvas, spare / 2);
    rl_canvas_take_bottom(canvas, spare / 2);
    return rl_stacks_draw(canvas, &parts, error);
}

static char *describe(RlChartSubject *subject, const RlRegion *region)
{
    RlStackParts parts = rl_stack_parts_by_cause(RL_COMPARISON(subject));
    return rl_stacks_describe(RL_COMPARISON(subject), &parts, region);
}

static RlChartSubject *make_subject(const RlChartInput *input)
{
    RlComparison *comparison = rl_chart_input_compare(input);
    rl_findings_get(comparison);
    return RL_CHART_SUBJECT(comparison);
}

const RlChartKind rl_summary_kind = {
    .label = N_("Summary"),
    .place = 10,
    .showing = RL_SHOWN_WITH_FINDINGS,
    .make_subject = make_subject,
    .draw = draw,
    .describe = describe,
};
