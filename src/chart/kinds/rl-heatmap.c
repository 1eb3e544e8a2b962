#include "chart/guides/rl-caption.h"
#include "chart/guides/rl-cell-text.h"
#include "chart/guides/rl-color-scale.h"
#include "chart/guides/rl-column-heads.h"
#include "chart/guides/rl-grid.h"
#include "chart/guides/rl-row-axis.h"
#include "chart/rl-chart-kind.h"

#include <glib/gi18n.h>

/* In ems. */
#define SCROLLING_COLUMN_WIDTH 6.0
#define CELL_PADDING 0.6
#define HEADS_HEIGHT 3.0
#define ROOMY_ROW 1.7
#define ROOMY_COLUMN 10.5
/* Under cells narrower than this, the legend takes the width of the page. */
#define NARROWEST_LEGEND 24

typedef struct {
    RlCanvas *canvas;
    RlComparison *comparison;
    const RlVerdict *verdict;
    RlColorScale colors;
    /* Of the values, relative to ordinary text. */
    double text_scale;
    /* The widest value, and the widest change or ratio beside it; 0 when those are left out. */
    double value_width;
    double aside_width;
} Heatmap;

static RlTextStyle value_style(const Heatmap *map)
{
    return rl_canvas_bold(map->canvas, map->text_scale, RL_ANCHOR_END);
}

static RlTextStyle aside_style(const Heatmap *map)
{
    return rl_canvas_ink(map->canvas, 0.85 * map->text_scale, RL_ANCHOR_END);
}

static RlFigure aside_text(const Heatmap *map, const RlRow *row, guint build)
{
    if (map->colors.coloring == RL_COLORING_CHANGE)
        return rl_cell_text_change(map->comparison, row, build);
    if (map->colors.coloring == RL_COLORING_RATIO)
        return rl_cell_text_ratio(map->comparison, row, build);
    return (RlFigure){""};
}

/* From the extent rather than the cells, so the cost and the result do not depend on the rows
 * shown. */
static void measure_texts(Heatmap *map)
{
    const RlMetric *metric = rl_comparison_get_metric(map->comparison);
    const RlExtent *extent = rl_comparison_get_extent(map->comparison);

    g_autofree char *value =
        g_strconcat(metric->merge == RL_MERGE_LOWER_BOUND ? "≥ " : "",
                    rl_metric_format(metric, extent->largest_value).text, NULL);
    const char *word = metric->merge == RL_MERGE_SUM ? _("absent") : _("no value");
    map->value_width = MAX(rl_canvas_measure(map->canvas, value, value_style(map)),
                           rl_canvas_measure(map->canvas, word, aside_style(map)));

    RlFigure aside = {""};
    if (map->colors.coloring == RL_COLORING_CHANGE)
        aside = rl_metric_format_change(metric, extent->largest_change);
    else if (map->colors.coloring == RL_COLORING_RATIO)
        aside = rl_format_ratio(extent->largest_ratio < 20 ? 1 : 0);
    map->aside_width = rl_canvas_measure(map->canvas, aside.text, aside_style(map));
}

static RlSpan share_width(const Heatmap *map, double width)
{
    return rl_grid_share_width(map->canvas, map->verdict->n_builds, width, SCROLLING_COLUMN_WIDTH);
}

static gboolean fit_columns(Heatmap *map, GError **error)
{
    RlCanvas *canvas = map->canvas;
    RlSpan columns = share_width(map, canvas->area.width);
    canvas->scene->columns = columns;

    map->text_scale = rl_row_axis_fit_text(canvas, 1, canvas->scene->rows.pitch);
    measure_texts(map);
    double padding = CELL_PADDING * map->text_scale * canvas->em;
    if (map->value_width + map->aside_width + 3 * padding <= columns.pitch)
        return TRUE;

    map->text_scale *= MIN(columns.pitch / (map->value_width + 2 * padding), 1);
    if (map->text_scale * canvas->em < RL_SMALLEST_TEXT - 0.25)
        return rl_canvas_refuse(canvas, _("Show fewer builds, or make the chart wider."), error);
    measure_texts(map);
    map->aside_width = 0;
    return TRUE;
}

static void draw_cell_texts(const Heatmap *map, const RlRow *row, guint build, RlRect box,
                            RlColor ink)
{
    RlCanvas *canvas = map->canvas;
    gboolean has_aside = map->aside_width > 0 && build != map->verdict->baseline;
    double spare = box.width - map->value_width - (has_aside ? map->aside_width : 0);
    double gap = has_aside ? MIN(spare / 3, 1.6 * canvas->em) : 0;
    double value_end = box.x + (spare - gap) / 2 + map->value_width;
    double middle = box.y + box.height / 2;

    RlTextStyle style = isnan(row->values[build]) ? aside_style(map) : value_style(map);
    style.font.italic = isnan(row->values[build]);
    style.color = ink;
    rl_canvas_text(canvas, rl_cell_text_value(map->comparison, row, build).text, value_end,
                   rl_canvas_align(middle, style, value_style(map)), style);
    if (has_aside) {
        style = aside_style(map);
        style.color = ink;
        rl_canvas_text(canvas, aside_text(map, row, build).text, value_end + gap + map->aside_width,
                       rl_canvas_align(middle, style, value_style(map)), style);
    }
}

static void draw_cell(const Heatmap *map, guint index, guint build)
{
    RlCanvas *canvas = map->canvas;
    const RlRow *row = rl_comparison_get_row(map->comparison, index);
    RlRect box = rl_grid_get_cell(canvas, index, build);
    double quantity = rl_color_scale_read(&map->colors, map->comparison, row, build);
    RlColor fill = rl_color_scale_map(&map->colors, canvas->theme, quantity);

    if (isnan(quantity) && isnan(row->values[build])) {
        rl_canvas_outline(canvas, box, canvas->theme->grid, 0.2 * canvas->em, 1);
        draw_cell_texts(map, row, build, box, canvas->theme->muted);
    } else {
        rl_canvas_fill(canvas, box, fill, 0.2 * canvas->em);
        draw_cell_texts(map, row, build, box, rl_palette_ink_on(canvas->theme, fill));
    }
    rl_scene_add_region(canvas->scene, box, (int)index, (int)build);
}

static void draw_grid(const Heatmap *map, const RlColumnHeads *heads)
{
    const RlCanvas *canvas = map->canvas;
    const RlScene *scene = canvas->scene;
    for (guint column = 0; column < scene->columns.n_shown; column++)
        rl_column_heads_draw(heads, scene->columns.first + column,
                             canvas->area.x + column * scene->columns.pitch, scene->columns.pitch);
    for (guint row = 0; row < scene->rows.n_shown; row++) {
        for (guint column = 0; column < scene->columns.n_shown; column++)
            draw_cell(map, scene->rows.first + row, scene->columns.first + column);
    }
}

static char *describe_colors(const Heatmap *map)
{
    const char *baseline = map->verdict->standings[map->verdict->baseline].name;
    if (map->colors.coloring == RL_COLORING_CHANGE)
        return g_strdup_printf(_("colour shows the change against %s"), baseline);
    if (map->colors.coloring == RL_COLORING_RATIO)
        return g_strdup_printf(_("colour shows the ratio to %s"), baseline);
    return g_strdup(_("colour shows the value"));
}

static gboolean draw(RlCanvas *canvas, RlChartSubject *subject, GError **error)
{
    RlComparison *comparison = RL_COMPARISON(subject);
    Heatmap map = {canvas, comparison, rl_comparison_get_verdict(comparison),
                   rl_color_scale_for(comparison)};
    g_autofree char *colors = describe_colors(&map);
    if (!rl_caption_draw_for_rows(canvas, comparison, colors, error))
        return FALSE;

    double label_share = map.verdict->n_builds > 4 ? 0.28 : 0.4;
    double spare_share = 1 - map.verdict->n_builds * ROOMY_COLUMN * canvas->em / canvas->area.width;
    rl_row_axis_enlarge(canvas, comparison,
                        HEADS_HEIGHT + ROOMY_ROW * rl_comparison_get_n_rows(comparison) +
                            RL_COLOR_LEGEND_HEIGHT,
                        fmin(label_share, spare_share));
    double em = canvas->em;
    double cells_width =
        canvas->area.width - rl_row_axis_measure_labels(canvas, comparison, label_share);
    RlColumnHeads heads =
        rl_column_heads_fit(canvas, comparison, share_width(&map, cells_width).pitch);
    RlRect legend = rl_canvas_take_bottom(canvas, RL_COLOR_LEGEND_HEIGHT * em);
    RlPitch pitch = {1.6 * RL_SMALLEST_TEXT, 1.75 * em, 8 * em};
    if (!rl_row_axis_fit(canvas, rl_comparison_get_n_rows(comparison), pitch, error))
        return FALSE;
    rl_row_axis_draw_labels(canvas, comparison, label_share);
    if (!fit_columns(&map, error))
        return FALSE;

    draw_grid(&map, &heads);
    legend.y = rl_row_axis_get_bottom(canvas);
    if (canvas->area.width > NARROWEST_LEGEND * em) {
        legend.x = canvas->area.x;
        legend.width = canvas->area.width;
    }
    rl_color_scale_draw_legend(&map.colors, canvas, legend);
    return TRUE;
}

const RlChartKind rl_heatmap_kind = {
    .label = N_("Heatmap"),
    .place = 20,
    .sorts_by_heads = TRUE,
    .draw = draw,
};
