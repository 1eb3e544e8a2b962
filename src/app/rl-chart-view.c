#include "app/rl-chart-view-private.h"

#include "app/rl-widgets.h"
#include "chart/rl-chart.h"
#include "render/rl-paint.h"

/* The adjustments count this much for a row or a column, so that a wheel's notch moves a few. */
#define SCROLL_UNIT 32.0
#define MESSAGE_WIDTH 480

G_DEFINE_TYPE_WITH_CODE(RlChartView, rl_chart_view, GTK_TYPE_WIDGET,
                        G_IMPLEMENT_INTERFACE(GTK_TYPE_SCROLLABLE, NULL))

enum {
    PROP_HADJUSTMENT = 1,
    PROP_VADJUSTMENT,
    PROP_HSCROLL_POLICY,
    PROP_VSCROLL_POLICY,
};

static guint first_shown(RlChartView *self, GtkOrientation orientation)
{
    GtkAdjustment *adjustment = self->adjustments[orientation];
    return adjustment ? (guint)lround(gtk_adjustment_get_value(adjustment) / SCROLL_UNIT) : 0;
}

static void configure_adjustment(GtkAdjustment *adjustment, RlSpan span)
{
    if (!adjustment)
        return;
    double page = MAX(span.n_shown, 1) * SCROLL_UNIT;
    gtk_adjustment_configure(adjustment, gtk_adjustment_get_value(adjustment), 0,
                             MAX(span.n_total * SCROLL_UNIT, page), SCROLL_UNIT, page, page);
}

double rl_chart_view_get_em(RlChartView *self)
{
    PangoContext *context = gtk_widget_get_pango_context(GTK_WIDGET(self));
    return pango_units_to_double(
        pango_font_description_get_size(pango_context_get_font_description(context)));
}

/* Charts on screen use the desktop's font, at its size. */
static RlPage get_page(RlChartView *self, int width, int height)
{
    PangoContext *context = gtk_widget_get_pango_context(GTK_WIDGET(self));
    const PangoFontDescription *font = pango_context_get_font_description(context);
    const char *family = pango_font_description_get_family(font);
    if (!self->typesetter || !g_str_equal(rl_typesetter_get_family(self->typesetter), family)) {
        g_clear_pointer(&self->typesetter, rl_typesetter_free);
        self->typesetter = rl_typesetter_new(family, NULL);
    }
    return (RlPage){
        .width = width,
        .height = height,
        .theme = rl_theme_get_current(),
        .typesetter = self->typesetter,
        .text_size = rl_chart_view_get_em(self),
        .scrolls = TRUE,
        .first_row = first_shown(self, GTK_ORIENTATION_VERTICAL),
        .first_column = first_shown(self, GTK_ORIENTATION_HORIZONTAL),
    };
}

static void describe(RlChartView *self)
{
    gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   self->scene ? self->scene->title : self->message,
                                   GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                   self->scene ? self->scene->description : "", -1);
}

static void find_selection(RlChartView *self)
{
    self->selected = RL_NO_CELL;
    if (RL_IS_COMPARISON(self->subject))
        self->selected = (RlCell){
            rl_comparison_find_row(self->subject, rl_workspace_get_selected_row(self->workspace)),
            rl_verdict_find_build(rl_comparison_get_verdict(self->subject),
                                  rl_workspace_get_selected_build(self->workspace)),
        };
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void rl_chart_view_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    RlChartView *self = RL_CHART_VIEW(widget);
    if (g_set_object((GObject **)&self->subject, rl_workspace_get_subject(self->workspace)))
        find_selection(self);
    if (!self->subject)
        return;

    g_autoptr(GError) error = NULL;
    RlPage page = get_page(self, width, height);
    g_clear_pointer(&self->scene, rl_scene_free);
    g_free(self->message);
    self->scene = rl_chart_layout(self->subject, &page, &error);
    self->message = error ? g_strdup(error->message) : NULL;
    self->hovered = RL_NO_CELL;

    configure_adjustment(self->adjustments[GTK_ORIENTATION_VERTICAL],
                         self->scene ? self->scene->rows : (RlSpan){0});
    configure_adjustment(self->adjustments[GTK_ORIENTATION_HORIZONTAL],
                         self->scene ? self->scene->columns : (RlSpan){0});
    describe(self);
}

static void outline_cell(RlChartView *self, cairo_t *cr, RlCell cell, double alpha)
{
    const RlRegion *region =
        cell.row >= 0 ? rl_scene_find_region(self->scene, cell.row, cell.column) : NULL;
    if (!region)
        return;
    rl_paint_rounded_path(cr, region->box, 3);
    rl_paint_set_color(cr, rl_theme_get_current()->ink, alpha);
    cairo_set_line_width(cr, 2);
    cairo_stroke(cr);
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

static void rl_chart_view_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    RlChartView *self = RL_CHART_VIEW(widget);
    int width = gtk_widget_get_width(widget);
    int height = gtk_widget_get_height(widget);
    cairo_t *cr =
        gtk_snapshot_append_cairo(snapshot, &GRAPHENE_RECT_INIT(0, 0, (float)width, (float)height));
    if (self->scene) {
        rl_paint_scene(cr, self->scene, self->typesetter, TRUE);
        outline_cell(self, cr, self->hovered, 0.35);
        outline_cell(self, cr, self->selected, 1);
    } else if (self->message) {
        paint_message(self, cr, width, height);
    }
    cairo_destroy(cr);
}

static void queue_layout(GtkWidget *self)
{
    gtk_widget_queue_allocate(self);
    gtk_widget_queue_draw(self);
}

static void on_scrolled(RlChartView *self)
{
    if (self->scene &&
        (self->scene->rows.first != first_shown(self, GTK_ORIENTATION_VERTICAL) ||
         self->scene->columns.first != first_shown(self, GTK_ORIENTATION_HORIZONTAL)))
        queue_layout(GTK_WIDGET(self));
}

static void scroll_to_start(RlChartView *self)
{
    for (guint i = 0; i < G_N_ELEMENTS(self->adjustments); i++) {
        if (self->adjustments[i])
            gtk_adjustment_set_value(self->adjustments[i], 0);
    }
}

static void set_adjustment(RlChartView *self, GtkOrientation orientation, GtkAdjustment *adjustment)
{
    if (self->adjustments[orientation])
        g_signal_handlers_disconnect_by_data(self->adjustments[orientation], self);
    g_set_object(&self->adjustments[orientation], adjustment);
    if (adjustment)
        g_signal_connect_swapped(adjustment, "value-changed", G_CALLBACK(on_scrolled), self);
}

static void rl_chart_view_get_property(GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
    if (id == PROP_HADJUSTMENT || id == PROP_VADJUSTMENT)
        g_value_set_object(value, RL_CHART_VIEW(object)->adjustments[id - PROP_HADJUSTMENT]);
    else
        g_value_set_enum(value, GTK_SCROLL_MINIMUM);
}

static void rl_chart_view_set_property(GObject *object, guint id, const GValue *value,
                                       GParamSpec *pspec)
{
    if (id == PROP_HADJUSTMENT || id == PROP_VADJUSTMENT)
        set_adjustment(RL_CHART_VIEW(object), id - PROP_HADJUSTMENT, g_value_get_object(value));
}

static void rl_chart_view_finalize(GObject *object)
{
    RlChartView *self = RL_CHART_VIEW(object);
    set_adjustment(self, GTK_ORIENTATION_HORIZONTAL, NULL);
    set_adjustment(self, GTK_ORIENTATION_VERTICAL, NULL);
    g_clear_pointer(&self->scene, rl_scene_free);
    g_clear_pointer(&self->typesetter, rl_typesetter_free);
    g_clear_object(&self->subject);
    g_clear_object(&self->workspace);
    g_free(self->message);
    G_OBJECT_CLASS(rl_chart_view_parent_class)->finalize(object);
}

static void rl_chart_view_class_init(RlChartViewClass *class)
{
    GObjectClass *object_class = G_OBJECT_CLASS(class);
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    object_class->get_property = rl_chart_view_get_property;
    object_class->set_property = rl_chart_view_set_property;
    object_class->finalize = rl_chart_view_finalize;
    widget_class->size_allocate = rl_chart_view_size_allocate;
    widget_class->snapshot = rl_chart_view_snapshot;

    g_object_class_override_property(object_class, PROP_HADJUSTMENT, "hadjustment");
    g_object_class_override_property(object_class, PROP_VADJUSTMENT, "vadjustment");
    g_object_class_override_property(object_class, PROP_HSCROLL_POLICY, "hscroll-policy");
    g_object_class_override_property(object_class, PROP_VSCROLL_POLICY, "vscroll-policy");
    gtk_widget_class_set_css_name(widget_class, "chart");
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void rl_chart_view_init(RlChartView *self)
{
    self->hovered = self->selected = RL_NO_CELL;
    gtk_widget_set_focusable(GTK_WIDGET(self), TRUE);
    g_signal_connect_object(adw_style_manager_get_default(), "notify::dark",
                            G_CALLBACK(queue_layout), self, G_CONNECT_SWAPPED);
    rl_chart_view_input_init(self);
}

void rl_chart_view_bind(RlChartView *self, RlWorkspace *workspace)
{
    static const char *const reordering[] = {"notify::filter", "notify::grouping", "notify::metric",
                                             "notify::kind"};
    g_return_if_fail(RL_IS_CHART_VIEW(self) && self->workspace == NULL);

    self->workspace = g_object_ref(workspace);
    g_signal_connect_object(workspace, "notify::comparison", G_CALLBACK(queue_layout), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(workspace, "selection-changed", G_CALLBACK(find_selection), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(workspace, "notify::report", G_CALLBACK(scroll_to_start), self,
                            G_CONNECT_SWAPPED);
    for (guint i = 0; i < G_N_ELEMENTS(reordering); i++)
        g_signal_connect_object(rl_workspace_get_view(workspace), reordering[i],
                                G_CALLBACK(scroll_to_start), self, G_CONNECT_SWAPPED);
}

const RlScene *rl_chart_view_get_scene(RlChartView *self)
{
    g_return_val_if_fail(RL_IS_CHART_VIEW(self), NULL);
    return self->scene;
}
