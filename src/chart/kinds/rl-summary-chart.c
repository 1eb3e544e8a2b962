#include "analysis/findings/rl-findings.h"
#include "analysis/findings/rl-headline.h"
#include "base/rl-format.h"
#include "chart/guides/rl-value-axis.h"
#include "chart/kinds/rl-stacks.h"
#include "chart/rl-chart-kind.h"

#include <glib/gi18n.h>

#define MOST_LINES 6
/* In ems. */
#define HEADING_HEIGHT 2.8
#define INDENT 1.6
#define THINNEST_STACK 2.1
#define ROOMY_STACK 3.5
#define THICKEST_STACK 10
/* In lines of the list's text. */
#define FINDING_GAP 0.4

/* The first findings, in a size of text. */
typedef struct {
    const RlFindings *findings;
    guint n_shown;
    RlTextStyle style;
} List;

/* A line must not end between a number and its unit. */
static char *dup_text(const List *list, guint index)
{
    return rl_format_bind_units(g_array_index(list->findings->list, RlFinding, index).text);
}

static double measure_list(const RlCanvas *canvas, const List *list)
{
    double n_lines = list->n_shown < list->findings->list->len;
    for (guint i = 0; i < list->n_shown; i++) {
        g_autofree char *text = dup_text(list, i);
        g_auto(GStrv) lines =
            rl_typesetter_wrap(canvas->page->typesetter, text, list->style.font,
                               canvas->area.width - INDENT * canvas->em, MOST_LINES);
        n_lines += g_strv_length(lines) + FINDING_GAP;
    }
    return HEADING_HEIGHT * canvas->em + n_lines * RL_LINE_HEIGHT * list->style.font.size;
}

/* Enlarges the text into @spare_height, or shrinks it to @height and then leaves out the end. */
static List fit_list(const RlCanvas *canvas, const RlFindings *findings, double spare_height,
                     double height)
{
    List list = {findings, findings->list->len};
    for (int percent = 5 * (int)(20 * rl_canvas_get_largest_scale(canvas)); percent >= 80;
         percent -= 5) {
        list.style = rl_canvas_ink(canvas, percent / 100.0, RL_ANCHOR_START);
        if (measure_list(canvas, &list) <= (percent > 100 ? spare_height : height))
            break;
    }
    while (list.n_shown > 0 && measure_list(canvas, &list) > height)
        list.n_shown--;
    return list;
}

static void draw_heading(RlCanvas *canvas, const RlFindings *findings, double scale)
{
    RlRect strip = rl_canvas_take_top(canvas, HEADING_HEIGHT * canvas->em);
    double y = strip.y + 1.55 * canvas->em;
    RlTextStyle bold = rl_canvas_bold(canvas, fmax(scale, 1), RL_ANCHOR_START);
    RlTextStyle muted = rl_canvas_muted(canvas, 0.9, RL_ANCHOR_END);
    rl_canvas_rule(canvas, (RlRect){strip.x, strip.y + 0.45 * canvas->em, strip.width, 0},
                   canvas->theme->grid);
    double used =
        rl_canvas_text(canvas, findings->list->len > 0 ? _("Findings") : "", strip.x, y, bold);
    if (isnan(findings->matched_share))
        return;
    g_autofree char *matched = g_strdup_printf(_("%s of the time is matched across builds"),
                                               rl_format_share(findings->matched_share).text);
    rl_canvas_text_within(canvas, matched, strip.x + strip.width, rl_canvas_align(y, muted, bold),
                          muted, strip.width - used - canvas->em);
}

/* A dot, or for a caution an exclamation mark on a disc. */
static void draw_marker(RlCanvas *canvas, gboolean is_caution, double x, double y, double size)
{
    double radius = round((is_caution ? 0.5 : 0.17) * size);
    x = round(x);
    y = round(y);
    rl_canvas_fill(canvas, (RlRect){x - radius, y - radius, 2 * radius, 2 * radius},
                   is_caution ? canvas->theme->worse : canvas->theme->muted, radius);
    if (!is_caution)
        return;
    double half = MAX(round(0.06 * size), 1);
    rl_canvas_fill(canvas, (RlRect){x - half, y - 0.62 * radius, 2 * half, 0.75 * radius},
                   canvas->theme->background, 0);
    rl_canvas_fill(canvas, (RlRect){x - half, y + 0.38 * radius, 2 * half, 0.26 * radius},
                   canvas->theme->background, 0);
}

static void draw_list(RlCanvas *canvas, const List *list)
{
    double line = RL_LINE_HEIGHT * list->style.font.size;
    draw_heading(canvas, list->findings, list->style.font.size / canvas->em);
    RlRect margin = rl_canvas_take_left(canvas, INDENT * canvas->em);
    for (guint i = 0; i < list->n_shown; i++) {
        const RlFinding *finding = &g_array_index(list->findings->list, RlFinding, i);
        draw_marker(canvas, finding->is_caution, margin.x + 0.5 * canvas->em,
                    canvas->area.y + line / 2, list->style.font.size);
        g_autofree char *text = dup_text(list, i);
        rl_canvas_paragraph(canvas, text, list->style, MOST_LINES);
        rl_canvas_take_top(canvas, FINDING_GAP * line);
    }

    guint n_left = list->findings->list->len - list->n_shown;
    g_autofree char *left = g_strdup_printf(
        ngettext("%u more finding does not fit.", "%u more findings do not fit.", n_left), n_left);
    RlTextStyle muted = list->style;
    muted.color = canvas->theme->muted;
    if (n_left > 0)
        rl_canvas_paragraph(canvas, left, muted, 1);
}

/* The window gives the chart a short strip, and names the report and its findings itself. */
static gboolean draw_strip(RlCanvas *canvas, RlComparison *comparison, GError **error)
{
    const char *title = rl_comparison_get_choices(comparison)->title;
    RlScene *scene = canvas->scene;
    scene->title = *title ? g_strdup(title) : rl_headline_for_verdict(comparison);
    g_autofree char *subject = rl_stacks_dup_subject(rl_comparison_get_verdict(comparison));
    scene->description = g_strdup_printf(
        "%s · %s", subject, rl_verdict_describe_basis(rl_comparison_get_verdict(comparison)));
    rl_canvas_draw_head(canvas);
    rl_stacks_draw_legend(canvas, comparison);
    return rl_stacks_draw(canvas, comparison, error);
}

static gboolean draw(RlCanvas *canvas, RlChartSubject *subject, GError **error)
{
    RlComparison *comparison = RL_COMPARISON(subject);
    if (canvas->page->scrolls)
        return draw_strip(canvas, comparison, error);

    rl_stacks_draw_caption(canvas, comparison);
    rl_stacks_draw_legend(canvas, comparison);
    guint n_builds = rl_comparison_get_verdict(comparison)->n_builds;
    double least = (RL_VALUE_AXIS_HEIGHT + THINNEST_STACK * n_builds) * canvas->em;
    double most = (RL_VALUE_AXIS_HEIGHT + THICKEST_STACK * n_builds) * canvas->em;
    double height = canvas->area.height;
    double roomy = (RL_VALUE_AXIS_HEIGHT + ROOMY_STACK * n_builds) * canvas->em;
    List list = fit_list(canvas, rl_findings_get(comparison), height - roomy,
                         MAX(height - least, height / 4));

    if (measure_list(canvas, &list) >= height)
        return rl_canvas_refuse(canvas, _("Make the chart taller."), error);
    canvas->area.height = MIN(height - measure_list(canvas, &list), most);
    if (!rl_stacks_draw(canvas, comparison, error))
        return FALSE;
    RlCanvas below = rl_canvas_open_layer(canvas, RL_LAYER_DATA);
    draw_list(&below, &list);
    return TRUE;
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
    .describe = rl_stacks_describe,
};
