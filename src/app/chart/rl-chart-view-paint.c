#include "app/chart/rl-chart-view-private.h"

#include "app/widgets/rl-widgets.h"
#include "render/images/rl-paint.h"

#define MESSAGE_WIDTH 480

static GdkRGBA to_rgba(RlColor color, float alpha)
{
    return (GdkRGBA){(float)(color >> 16) / 255, (float)(color >> 8 & 0xFF) / 255,
                     (float)(color & 0xFF) / 255, alpha};
}

static void paint_message(RlChartView *self, cairo_t *cr, int width, int height)
{
    g_autoptr(PangoLayout) layout = gtk_widget_create_pango_layout(GTK_WIDGET(self), self->message);
    int text_width = MIN(width, MESSAGE_WIDTH);
    int text_height = 0;
    pango_layout_set_width(layout, text_width * PANGO_SCALE);
    pango_layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR);
    pango_layout_set_alignment(layout, PANGO_ALIGN_CENTER);
    pango_layout_get_pixel_size(layout, NULL, &text_height);
    cairo_move_to(cr, (width - text_width) / 2.0, (height - text_height) / 2.0);
    rl_paint_set_color(cr, rl_theme_get_current()->muted, 1);
    pango_cairo_show_layout(cr, layout);
}

static GskRenderNode *paint_picture(RlChartView *self)
{
    int width = gtk_widget_get_width(GTK_WIDGET(self));
    int height = gtk_widget_get_height(GTK_WIDGET(self));
    GskRenderNode *node =
        gsk_cairo_node_new(&GRAPHENE_RECT_INIT(0, 0, (float)width, (float)height));
    cairo_t *cr = gsk_cairo_node_get_draw_context(node);
    if (self->scene)
        rl_paint_scene(cr, self->scene, self->typesetter, TRUE);
    else if (self->message)
        paint_message(self, cr, width, height);
    cairo_destroy(cr);
    return node;
}

static void outline(RlChartView *self, GtkSnapshot *snapshot, RlCell cell, float alpha)
{
    RlRect box;
    if (!rl_chart_view_locate(self, cell, &box))
        return;
    GdkRGBA ink = to_rgba(rl_theme_get_current()->ink, alpha);
    graphene_rect_t bounds =
        GRAPHENE_RECT_INIT((float)round(box.x) - 1, (float)round(box.y) - 1,
                           (float)round(box.width) + 2, (float)round(box.height) + 2);
    GskRoundedRect rounded;
    gsk_rounded_rect_init_from_rect(&rounded, &bounds, 4);
    gtk_snapshot_append_border(snapshot, &rounded, (float[]){2, 2, 2, 2},
                               (GdkRGBA[]){ink, ink, ink, ink});
}

void rl_chart_view_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    RlChartView *self = RL_CHART_VIEW(widget);
    if (!self->picture)
        self->picture = paint_picture(self);
    gtk_snapshot_append_node(snapshot, self->picture);
    outline(self, snapshot, self->hovered, 0.3F);
    outline(self, snapshot, self->selected, 1);
}
