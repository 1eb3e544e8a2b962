#include "analysis/findings/rl-headline.h"
#include "analysis/verdict/rl-campaign.h"
#include "base/rl-error.h"
#include "chart/guides/rl-callout.h"
#include "chart/guides/rl-caption.h"
#include "chart/guides/rl-color-scale.h"
#include "chart/guides/rl-grid.h"
#include "chart/guides/rl-row-axis.h"
#include "chart/guides/rl-value-axis.h"
#include "chart/rl-chart-kind.h"

#include <glib/gi18n.h>

/* In ems. */
#define HEAD_HEIGHT 2.0
#define SCROLLING_COLUMN_WIDTH 7.0
#define TWO_LINES 2.5
#define ROOMY_ROW 3.0
#define ROOMY_COLUMN 7.0

#define LABEL_SHARE 0.34
#define LARGEST_SPEEDUP 16

typedef struct {
    RlCanvas *canvas;
    RlCampaign *campaign;
    RlColorScale colors;
    double text_scale;
} Chart;

static char *label_column(RlCampaign *campaign, guint column)
{
    if (rl_campaign_is_ranked(campaign))
        /* Translators: a place in a ranking, from the second on */
        return column == 0 ? g_strdup(_("Fastest")) : g_strdup_printf(_("No. %u"), column + 1);
    const char *compiler = rl_campaign_get_compiler(campaign, column);
    return g_strdup(compiler ? compiler : _("unknown"));
}

static char *label_result(const RlVerdict *verdict, guint build)
{
    return verdict->n_builds == 1 ? g_strdup(_("one run")) : rl_headline_standing(verdict, build);
}

static void draw_cell(const Chart *chart, guint row, guint column)
{
    RlCanvas *canvas = chart->canvas;
    RlRect box = rl_grid_get_cell(canvas, row, column);
    int build = rl_campaign_find_best(chart->campaign, row, column);
    rl_scene_add_region(canvas->scene, box, (int)row, (int)column);
    if (build < 0 && !rl_campaign_is_ranked(chart->campaign))
        rl_canvas_outline(canvas, box, canvas->theme->neutral, 0.2 * canvas->em, 1);
    if (build < 0)
        return;

    const RlVerdict *verdict = rl_campaign_get_verdict(chart->campaign, row);
    const RlStanding *standing = &verdict->standings[build];
    gboolean differs =
        standing->outcome == RL_OUTCOME_FASTER || standing->outcome == RL_OUTCOME_SLOWER;
    RlColor fill =
        rl_color_scale_map(&chart->colors, canvas->theme, differs ? 1 / standing->speedup : NAN);
    rl_canvas_fill(canvas, box, fill, 0.2 * canvas->em);

    g_autofree char *result = label_result(verdict, build);
    RlTextStyle large =
        (differs ? rl_canvas_bold : rl_canvas_ink)(canvas, chart->text_scale, RL_ANCHOR_MIDDLE);
    RlTextStyle small = rl_canvas_ink(canvas, 0.8, RL_ANCHOR_MIDDLE);
    gboolean has_name = box.height >= TWO_LINES * canvas->em;
    double x = box.x + box.width / 2;
    double y = box.y + box.height / 2;
    double room = box.width - 0.6 * canvas->em;
    large.color = small.color = rl_palette_ink_on(canvas->theme, fill);
    rl_canvas_text_within(canvas, result, x, has_name ? y - 0.65 * small.font.size : y, large,
                          room);
    if (has_name)
        rl_canvas_text_within(canvas, standing->name, x, y + 0.65 * large.font.size, small, room);
}

static void draw_head(const Chart *chart, guint column, RlRect strip)
{
    RlCanvas *canvas = chart->canvas;
    RlRect cell = rl_grid_get_cell(canvas, canvas->scene->rows.first, column);
    RlRect key = {cell.x, strip.y + strip.height - 0.4 * canvas->em, cell.width, 0.2 * canvas->em};
    g_autofree char *label = label_column(chart->campaign, column);
    rl_canvas_text_within(canvas, label, cell.x + cell.width / 2, strip.y + 0.7 * canvas->em,
                          rl_canvas_bold(canvas, 1, RL_ANCHOR_MIDDLE), cell.width);
    if (!rl_campaign_is_ranked(chart->campaign))
        rl_canvas_fill(canvas, key,
                       rl_palette_compiler(rl_campaign_get_compiler(chart->campaign, column)),
                       0.1 * canvas->em);
}

static double measure_names(const RlCanvas *canvas, RlCampaign *campaign, RlTextStyle style)
{
    double most = LABEL_SHARE * canvas->area.width;
    double width = 0;
    for (guint row = 0; row < rl_campaign_get_n_reports(campaign) && width < most; row++) {
        const char *name = rl_report_get_name(rl_campaign_get_report(campaign, row));
        width = CLAMP(rl_canvas_measure(canvas, name, style), width, most);
    }
    return width;
}

static void draw_labels(const Chart *chart)
{
    RlCanvas *canvas = chart->canvas;
    const RlSpan *rows = &canvas->scene->rows;
    RlTextStyle style = rl_canvas_ink(canvas, MIN(chart->text_scale, 1), RL_ANCHOR_START);
    double width = measure_names(canvas, chart->campaign, style);
    for (guint row = rows->first; row < rows->first + rows->n_shown; row++) {
        RlRect box = rl_row_axis_get_band(canvas, row);
        box.width = ceil(width + 1.2 * canvas->em);
        rl_canvas_text_within(canvas,
                              rl_report_get_name(rl_campaign_get_report(chart->campaign, row)),
                              box.x, box.y + box.height / 2, style, width);
        rl_scene_add_region(canvas->scene, box, (int)row, -1);
    }
    rl_canvas_take_left(canvas, ceil(width + 1.2 * canvas->em));
}

static const char *describe_bases(RlCampaign *campaign)
{
    const char *first = rl_verdict_describe_basis(rl_campaign_get_verdict(campaign, 0));
    gboolean is_mixed = FALSE;
    gboolean is_elapsed = TRUE;
    for (guint row = 0; row < rl_campaign_get_n_reports(campaign); row++) {
        const RlVerdict *verdict = rl_campaign_get_verdict(campaign, row);
        is_mixed |= !g_str_equal(first, rl_verdict_describe_basis(verdict));
        is_elapsed &= verdict->basis < RL_BASIS_CPU;
    }
    if (!is_mixed)
        return first;
    return is_elapsed ? _("totals are wall time where it is known, else profiled time")
                      : _("each report’s totals are in its own measure");
}

static void draw_frame(RlCanvas *canvas, RlCampaign *campaign)
{
    const RlChoices *choices = rl_campaign_get_choices(campaign);
    guint n_reports = rl_campaign_get_n_reports(campaign);
    g_autofree char *headline = rl_campaign_dup_headline(campaign);
    g_autofree char *tie = rl_tick_label(choices->tie, "%");
    g_autofree char *subtitle = g_strdup_printf(
        _("Each compiler’s best build against the report’s baseline · a tie is within %s"), tie);
    guint n_all = rl_campaign_get_n_offered(campaign);
    g_autofree char *reports =
        n_reports < n_all
            ? g_strdup_printf(ngettext("%u of %u report", "%u of %u reports", n_all), n_reports,
                              n_all)
            : g_strdup_printf(ngettext("%u report", "%u reports", n_reports), n_reports);
    g_autofree char *source =
        g_strjoin(" · ", reports, describe_bases(campaign),
                  rl_campaign_is_ranked(campaign) ? NULL : _("an empty cell has no build"), NULL);
    rl_canvas_frame(canvas, *choices->title ? choices->title : headline, subtitle, source);
    rl_callout_prepare(canvas);
}

static gboolean draw(RlCanvas *canvas, RlChartSubject *subject, GError **error)
{
    RlCampaign *campaign = RL_CAMPAIGN(subject);
    if (rl_campaign_get_n_reports(campaign) == 0)
        return rl_fail(error, RL_ERROR_CHOICE, _("Nothing matches “%s”"),
                       rl_campaign_get_choices(campaign)->filter);
    draw_frame(canvas, campaign);

    double roomy =
        (HEAD_HEIGHT + ROOMY_ROW * rl_campaign_get_n_reports(campaign) + RL_COLOR_LEGEND_HEIGHT) *
        canvas->em;
    if (rl_canvas_can_enlarge(canvas, roomy)) {
        double cells = ROOMY_COLUMN * rl_campaign_get_n_columns(campaign) * canvas->em;
        double names = measure_names(canvas, campaign, rl_canvas_ink(canvas, 1, RL_ANCHOR_START));
        rl_canvas_enlarge(
            canvas, fmax(cells / (1 - LABEL_SHARE), (names + canvas->em) / LABEL_SHARE), roomy);
    }
    double em = canvas->em;
    RlRect heads = rl_canvas_take_top(canvas, HEAD_HEIGHT * em);
    RlRect legend = rl_canvas_take_bottom(canvas, RL_COLOR_LEGEND_HEIGHT * em);
    RlPitch pitch = {1.6 * RL_SMALLEST_TEXT, (TWO_LINES + 0.3) * em, 5.5 * em};
    if (!rl_row_axis_fit(canvas, rl_campaign_get_n_reports(campaign), pitch, error))
        return FALSE;

    const RlScene *scene = canvas->scene;
    Chart chart = {
        canvas,
        campaign,
        {RL_COLORING_RATIO, LARGEST_SPEEDUP, FALSE, FALSE, "", _("faster"), _("slower")},
        rl_row_axis_fit_text(canvas, scene->rows.pitch > 4 * em ? 1.25 : 1, scene->rows.pitch),
    };
    draw_labels(&chart);
    canvas->scene->columns = rl_grid_share_width(canvas, rl_campaign_get_n_columns(campaign),
                                                 canvas->area.width, SCROLLING_COLUMN_WIDTH);
    if (scene->columns.pitch < 4 * em)
        return rl_canvas_refuse(canvas, _("Make the chart wider."), error);

    for (guint column = 0; column < scene->columns.n_shown; column++) {
        draw_head(&chart, scene->columns.first + column, heads);
        for (guint row = 0; row < scene->rows.n_shown; row++)
            draw_cell(&chart, scene->rows.first + row, scene->columns.first + column);
    }
    legend.y = rl_row_axis_get_bottom(canvas);
    rl_color_scale_draw_legend(&chart.colors, canvas, legend);
    return TRUE;
}

static char *describe(RlChartSubject *subject, const RlRegion *region)
{
    RlCampaign *campaign = RL_CAMPAIGN(subject);
    int row = region->row;
    int column = region->column;
    const char *name = rl_report_get_name(rl_campaign_get_report(campaign, row));
    const RlVerdict *verdict = rl_campaign_get_verdict(campaign, row);
    int build = column < 0 ? -1 : rl_campaign_find_best(campaign, row, column);
    if (build < 0) {
        g_autofree char *brief = rl_headline_brief(verdict);
        return g_strjoin("\n", name, brief, NULL);
    }
    g_autofree char *standing = rl_caption_dup_standing(verdict, build);
    g_autofree char *result =
        g_strdup_printf(_("%s: %s"), verdict->standings[build].name, standing);
    g_autofree char *baseline =
        g_strdup_printf(_("The baseline is %s"), verdict->standings[verdict->baseline].name);
    return g_strjoin("\n", name, result, baseline, NULL);
}

static RlAnnotation anchor(RlChartSubject *subject, const RlRegion *region, GStringChunk *strings)
{
    RlCampaign *campaign = RL_CAMPAIGN(subject);
    int build =
        region->column < 0 ? -1 : rl_campaign_find_best(campaign, region->row, region->column);
    if (region->column >= 0 && build < 0)
        return (RlAnnotation){0};
    return (RlAnnotation){
        .row = rl_report_get_name(rl_campaign_get_report(campaign, region->row)),
        .build =
            build < 0 ? NULL : rl_campaign_get_verdict(campaign, region->row)->standings[build].id,
    };
}

static gboolean has_data(const RlChartInput *input)
{
    return input->reports->len > 1;
}

static RlChartSubject *make_subject(const RlChartInput *input)
{
    return RL_CHART_SUBJECT(rl_campaign_new(input->reports, input->views, input->view));
}

const RlChartKind rl_campaign_kind = {
    .label = N_("All reports"),
    .showing = RL_SHOWN_ALONE,
    .has_data = has_data,
    .make_subject = make_subject,
    .draw = draw,
    .describe = describe,
    .anchor = anchor,
};
