#include "app/chart/rl-chart-picture.h"

#include "app/widgets/rl-widgets.h"
#include "render/images/rl-paint.h"

#define MESSAGE_WIDTH 480
#define MOST_PROJECTED_ROWS 24

struct _RlChartPicture {
    GtkWidget *widget;
    RlTypesetter *typesetter;
    RlScene *scene;
    char *message;
    /* The scene as painted, so that hovering and selecting repaint only what they cover. */
    GskRenderNode *node;
};

RlChartPicture *rl_chart_picture_new(GtkWidget *widget)
{
    RlChartPicture *self = g_new0(RlChartPicture, 1);
    self->widget = widget;
    return self;
}

static void clear(RlChartPicture *self)
{
    g_clear_pointer(&self->node, gsk_render_node_unref);
    g_clear_pointer(&self->scene, rl_scene_free);
    g_clear_pointer(&self->message, g_free);
}

void rl_chart_picture_free(RlChartPicture *self)
{
    clear(self);
    g_clear_pointer(&self->typesetter, rl_typesetter_free);
    g_free(self);
}

/* Charts on screen use the desktop's font, but for slides, which look as they do elsewhere. */
static RlTypesetter *get_typesetter(RlChartPicture *self, gboolean is_slide)
{
    PangoContext *context = gtk_widget_get_pango_context(self->widget);
    const char *family =
        is_slide ? RL_EXPORT_FONT_FAMILY
                 : pango_font_description_get_family(pango_context_get_font_description(context));
    if (!self->typesetter || !g_str_equal(rl_typesetter_get_family(self->typesetter), family)) {
        g_clear_pointer(&self->typesetter, rl_typesetter_free);
        self->typesetter = rl_typesetter_new(family, NULL);
    }
    return self->typesetter;
}

/* A slide with more rows than are legible from the back of a room scrolls instead. */
static RlScene *lay_out_as_slide(RlChartSubject *subject, RlPage page)
{
    page.scrolls = FALSE;
    g_autoptr(RlScene) scene = rl_chart_layout(subject, &page, NULL);
    gboolean is_crowded =
        scene && RL_IS_COMPARISON(subject) && scene->rows.n_shown > MOST_PROJECTED_ROWS;
    return is_crowded ? NULL : g_steal_pointer(&scene);
}

void rl_chart_picture_lay_out(RlChartPicture *self, RlChartSubject *subject, RlPage page)
{
    g_autoptr(GError) error = NULL;
    clear(self);
    page.theme = rl_theme_get_current();
    page.typesetter = get_typesetter(self, page.text_size == 0);
    self->scene = page.text_size == 0 ? lay_out_as_slide(subject, page) : NULL;
    if (!self->scene)
        self->scene = rl_chart_layout(subject, &page, &error);
    self->message = error ? g_strdup(error->message) : NULL;
}

const RlScene *rl_chart_picture_get_scene(const RlChartPicture *self)
{
    return self->scene;
}

const RlRegion *rl_chart_picture_pick(const RlChartPicture *self, double x, double y)
{
    return self->scene ? rl_scene_pick(self->scene, x, y) : NULL;
}

gboolean rl_chart_picture_locate(const RlChartPicture *self, RlCell cell, RlRect *box)
{
    if (!self->scene || cell.row < 0)
        return FALSE;
    const RlRegion *own =
        cell.column >= 0 ? rl_scene_find_region(self->scene, cell.row, cell.column) : NULL;
    if (own) {
        *box = own->box;
        return TRUE;
    }
    return rl_scene_find_row(self->scene, cell.row, box);
}

static GdkRGBA to_rgba(RlColor color, float alpha)
{
    return (GdkRGBA){(float)(color >> 16) / 255, (float)(color >> 8 & 0xFF) / 255,
                     (float)(color & 0xFF) / 255, alpha};
}

static void paint_message(RlChartPicture *self, cairo_t *cr, int width, int height)
{
    g_autoptr(PangoLayout) layout = gtk_widget_create_pango_layout(self->widget, self->message);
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

static GskRenderNode *paint_picture(RlChartPicture *self)
{
    int width = gtk_widget_get_width(self->widget);
    int height = gtk_widget_get_height(self->widget);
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

static void outline(RlChartPicture *self, GtkSnapshot *snapshot, RlCell cell, float alpha)
{
    RlRect box;
    if (!rl_chart_picture_locate(self, cell, &box))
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

void rl_chart_picture_snapshot(RlChartPicture *self, GtkSnapshot *snapshot, RlCell hovered,
                               RlCell selected)
{
    if (!self->node)
        self->node = paint_picture(self);
    gtk_snapshot_append_node(snapshot, self->node);
    outline(self, snapshot, hovered, 0.3F);
    outline(self, snapshot, selected, 1);
}

void rl_chart_picture_announce(const RlChartPicture *self, RlChartSubject *subject, RlCell cell)
{
    const RlScene *scene = self->scene;
    RlRegion region = {.row = cell.row, .column = cell.column};
    g_autofree char *label = scene && cell.row >= 0
                                 ? rl_chart_describe_region(subject, &region)
                                 : g_strdup(scene ? scene->title : self->message);
    g_autofree char *result =
        scene ? g_strjoin("\n", scene->title, scene->description, NULL) : g_strdup("");
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->widget), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   label, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, result, -1);
}
