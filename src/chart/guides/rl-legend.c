#include "chart/guides/rl-legend.h"

#include "chart/guides/rl-caption.h"

/* With more builds the legend would crowd out the chart, whose bars are named anyway. */
#define MOST_BUILDS 12

void rl_legend_draw(RlCanvas *canvas, const RlLegendItem *items, guint n_items)
{
    double em = canvas->em;
    RlTextStyle label_style =
        rl_canvas_ink(canvas, rl_canvas_get_aside_scale(canvas), RL_ANCHOR_START);
    RlTextStyle detail_style =
        rl_canvas_muted(canvas, rl_canvas_get_aside_scale(canvas), RL_ANCHOR_START);
    RlRect line = rl_canvas_take_top(canvas, 1.5 * em);
    double x = line.x;

    for (const RlLegendItem *item = items; item < items + n_items; item++) {
        double detail =
            item->detail ? 0.45 * em + rl_canvas_measure(canvas, item->detail, detail_style) : 0;
        /* On a narrow page the name matters more. */
        if (detail > 0.6 * line.width)
            detail = 0;
        double label = MIN(rl_canvas_measure(canvas, item->label, label_style),
                           line.width - 1.25 * em - detail);
        if (x > line.x && x + 1.25 * em + label + detail > line.x + line.width) {
            line = rl_canvas_take_top(canvas, 1.5 * em);
            x = line.x;
        }
        double middle = line.y + line.height / 2;
        rl_canvas_fill(
            canvas,
            (RlRect){round(x), round(middle - 0.42 * em), round(0.85 * em), round(0.85 * em)},
            item->color, 0.2 * em);
        x += 1.25 * em;
        x += rl_canvas_text_within(canvas, item->label, x, middle, label_style, label);
        if (detail > 0)
            rl_canvas_text(canvas, item->detail, x + 0.45 * em, middle, detail_style);
        x += detail + 1.6 * em;
    }
    rl_canvas_take_top(canvas, 0.6 * em);
}

gboolean rl_legend_draw_builds(RlCanvas *canvas, RlComparison *comparison)
{
    const RlVerdict *verdict = rl_comparison_get_verdict(comparison);
    if (verdict->n_builds > MOST_BUILDS)
        return FALSE;

    RlLegendItem items[MOST_BUILDS];
    g_autoptr(GPtrArray) details = g_ptr_array_new_with_free_func(g_free);
    for (guint build = 0; build < verdict->n_builds; build++) {
        g_ptr_array_add(details, rl_caption_dup_standing(verdict, build));
        items[build] = (RlLegendItem){
            rl_palette_build(rl_comparison_get_report(comparison), verdict->builds[build]),
            verdict->standings[build].name, details->pdata[build]};
    }
    rl_legend_draw(canvas, items, verdict->n_builds);
    return TRUE;
}
