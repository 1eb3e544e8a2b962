#include "chart/guides/rl-bar-groups.h"
#include "chart/guides/rl-caption.h"
#include "chart/guides/rl-cell-text.h"
#include "chart/guides/rl-legend.h"
#include "chart/guides/rl-whisker.h"
#include "chart/rl-chart-kind.h"

#include <glib/gi18n.h>

#define LABEL_GAP 0.4

/* The room right of the longest bar for its value and its change. */
static double measure_labels(const RlBarGroups *groups)
{
    const RlMetric *metric = rl_comparison_get_metric(groups->comparison);
    const RlExtent *extent = rl_comparison_get_extent(groups->comparison);
    if (groups->text_scale == 0)
        return groups->canvas->em;
    g_autofree char *widest =
        g_strdup_printf("%s%s%s", metric->merge == RL_MERGE_LOWER_BOUND ? "≥ " : "",
                        rl_metric_format(metric, extent->largest_value).text,
                        rl_metric_format_change(metric, extent->largest_change).text);
    return rl_canvas_measure(groups->canvas, widest,
                             rl_canvas_bold(groups->canvas, groups->text_scale, RL_ANCHOR_START)) +
           2 * LABEL_GAP * groups->canvas->em;
}

static void draw_labels(const RlBarGroups *groups, const RlRow *row, guint build, double x,
                        double middle)
{
    RlCanvas *canvas = groups->canvas;
    RlTextStyle muted = rl_canvas_muted(canvas, groups->text_scale, RL_ANCHOR_START);
    RlTextStyle style = rl_canvas_bold(canvas, groups->text_scale, RL_ANCHOR_START);
    if (isnan(row->values[build])) {
        style = muted;
        style.font.italic = TRUE;
    }
    x += LABEL_GAP * canvas->em;
    x += rl_canvas_text(canvas, rl_cell_text_value(groups->comparison, row, build).text, x, middle,
                        style);
    rl_canvas_text(canvas, rl_cell_text_change(groups->comparison, row, build).text,
                   x + LABEL_GAP * canvas->em, middle, muted);
}

static RlRange find_spread(RlComparison *comparison, guint row, guint build)
{
    return rl_spread_of_row(rl_comparison_get_verdict(comparison),
                            rl_comparison_get_row(comparison, row),
                            rl_comparison_get_metric(comparison), build);
}

/* Of every row, so that the scale stays as the chart scrolls. */
static double find_largest(RlComparison *comparison)
{
    const RlVerdict *verdict = rl_comparison_get_verdict(comparison);
    double largest = rl_comparison_get_extent(comparison)->largest_value;
    for (guint row = 0; verdict->has_repeats && row < rl_comparison_get_n_rows(comparison); row++) {
        for (guint build = 0; build < verdict->n_builds; build++)
            largest = fmax(largest, find_spread(comparison, row, build).high);
    }
    return largest;
}

static void draw_bar(const RlBarGroups *groups, const RlScale *axis, guint index, guint build)
{
    const RlRow *row = rl_comparison_get_row(groups->comparison, index);
    RlRect slot = rl_bar_groups_get_slot(groups, index, build);
    double end = rl_scale_place(axis, fmax(row->values[build], 0));
    if (!isnan(row->values[build]))
        rl_bar_groups_draw_bar(groups, slot, build, end);
    RlRange spread = find_spread(groups->comparison, index, build);
    rl_whisker_draw(groups->canvas, axis, spread, slot.y + slot.height / 2, 0.4 * slot.height);
    if (groups->text_scale > 0)
        draw_labels(groups, row, build, fmax(end, rl_scale_place(axis, spread.high)),
                    slot.y + slot.height / 2);
    rl_scene_add_region(groups->canvas->scene, slot, (int)index, (int)build);
}

static gboolean draw(RlCanvas *canvas, RlChartSubject *subject, GError **error)
{
    RlComparison *comparison = RL_COMPARISON(subject);
    const RlVerdict *verdict = rl_comparison_get_verdict(comparison);
    const RlMetric *metric = rl_comparison_get_metric(comparison);
    g_autofree char *changes = verdict->n_builds > 1
                                   ? g_strdup_printf(_("changes are against %s"),
                                                     verdict->standings[verdict->baseline].name)
                                   : NULL;
    gboolean has_whiskers = verdict->has_repeats && metric->merge == RL_MERGE_SUM;
    g_autofree char *note =
        has_whiskers ? g_strjoin(" · ", rl_whisker_get_note(), changes, NULL) : NULL;
    if (!rl_caption_draw_for_rows(canvas, comparison, note ? note : changes, error))
        return FALSE;

    RlBarGroups groups;
    gboolean has_legend = rl_legend_draw_builds(canvas, comparison);
    rl_bar_groups_enlarge(canvas, comparison, RL_VALUE_AXIS_HEIGHT);
    rl_canvas_take_bottom(canvas, RL_VALUE_AXIS_HEIGHT * canvas->em);
    if (!rl_bar_groups_start(&groups, canvas, comparison, has_legend, error))
        return FALSE;

    double largest = fmax(find_largest(comparison), pow(10, -metric->decimals));
    RlScale axis = {0, largest, canvas->area.x, canvas->area.width - measure_labels(&groups)};
    if (axis.length < 2 * canvas->em)
        return rl_canvas_refuse(canvas, _("Make the chart wider."), error);
    rl_value_axis_draw_for(&axis, canvas, canvas->area.y, rl_row_axis_get_bottom(canvas), metric,
                           groups.text_scale == 0);

    const RlSpan *rows = &canvas->scene->rows;
    for (guint row = rows->first; row < rows->first + rows->n_shown; row++) {
        for (guint build = 0; build < verdict->n_builds; build++)
            draw_bar(&groups, &axis, row, build);
    }
    return TRUE;
}

const RlChartKind rl_bars_kind = {
    .label = N_("Bars"),
    .place = 30,
    .make_subject = rl_bar_groups_make_subject,
    .draw = draw,
};
