#include "app/chart/rl-chart-view-private.h"

#include "app/state/rl-settings.h"
#include "app/widgets/rl-template.h"
#include "app/widgets/rl-widgets.h"
#include "chart/rl-chart.h"

/* The adjustments count this much for a row or a column, so that a wheel's notch moves a few. */
#define SCROLL_UNIT 32.0
#define MOST_PROJECTED_ROWS 24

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

void rl_chart_view_set_projected(RlChartView *self)
{
    self->is_projected = TRUE;
}

double rl_chart_view_get_em(RlChartView *self)
{
    PangoContext *context = gtk_widget_get_pango_context(GTK_WIDGET(self));
    return g_settings_get_double(rl_settings_get(), "zoom") *
           pango_units_to_double(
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
        .text_size = self->is_projected ? 0 : rl_chart_view_get_em(self),
        .scrolls = TRUE,
        .first_row = first_shown(self, GTK_ORIENTATION_VERTICAL),
        .first_column = first_shown(self, GTK_ORIENTATION_HORIZONTAL),
    };
}

/* A slide with more rows than are legible from the back of a room scrolls instead. */
static RlScene *lay_out_as_slide(RlChartView *self, RlPage page)
{
    page.scrolls = FALSE;
    g_autoptr(RlScene) scene = rl_chart_layout(self->subject, &page, NULL);
    gboolean is_crowded = scene && scene->rows.n_shown > MOST_PROJECTED_ROWS;
    return is_crowded ? NULL : g_steal_pointer(&scene);
}

static void lay_out(RlChartView *self, int width, int height)
{
    g_autoptr(GError) error = NULL;
    RlPage page = get_page(self, width, height);
    g_clear_pointer(&self->picture, gsk_render_node_unref);
    g_clear_pointer(&self->scene, rl_scene_free);
    g_free(self->message);
    self->scene = self->is_projected ? lay_out_as_slide(self, page) : NULL;
    if (!self->scene)
        self->scene = rl_chart_layout(self->subject, &page, &error);
    self->message = error ? g_strdup(error->message) : NULL;
    self->hovered = RL_NO_CELL;

    configure_adjustment(self->adjustments[GTK_ORIENTATION_VERTICAL],
                         self->scene ? self->scene->rows : (RlSpan){0});
    configure_adjustment(self->adjustments[GTK_ORIENTATION_HORIZONTAL],
                         self->scene ? self->scene->columns : (RlSpan){0});
}

/* Says whether it had to scroll. */
static gboolean reveal(GtkAdjustment *adjustment, RlSpan span, int index)
{
    if (!adjustment || index < 0 || index >= (int)span.n_total)
        return FALSE;
    int first = CLAMP((int)span.first, index - (int)span.n_shown + 1, index);
    gtk_adjustment_set_value(adjustment, first * SCROLL_UNIT);
    return first != (int)span.first;
}

static gboolean reveal_selection(RlChartView *self)
{
    self->seeks_selection = FALSE;
    if (!self->scene)
        return FALSE;
    gboolean rows_moved =
        reveal(self->adjustments[GTK_ORIENTATION_VERTICAL], self->scene->rows, self->selected.row);
    gboolean columns_moved = reveal(self->adjustments[GTK_ORIENTATION_HORIZONTAL],
                                    self->scene->columns, self->selected.column);
    return rows_moved || columns_moved;
}

static void rl_chart_view_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    RlChartView *self = RL_CHART_VIEW(widget);
    gtk_popover_present(self->menu);
    gboolean is_new =
        g_set_object((GObject **)&self->subject, rl_workspace_get_subject(self->workspace));
    if (!self->subject)
        return;

    self->is_laying_out = TRUE;
    lay_out(self, width, height);
    if (is_new || self->seeks_selection)
        rl_chart_view_follow_selection(self);
    if (self->seeks_selection && reveal_selection(self))
        lay_out(self, width, height);
    self->is_laying_out = FALSE;
    gtk_widget_queue_draw(widget);
}

/* A resize, because the scrolled window has to take part when a scrollbar comes or goes. */
static void queue_layout(GtkWidget *self)
{
    gtk_widget_queue_resize(self);
}

static void on_selection_changed(RlChartView *self)
{
    if (gtk_widget_get_mapped(GTK_WIDGET(self)) &&
        self->subject == rl_workspace_get_subject(self->workspace)) {
        rl_chart_view_follow_selection(self);
        reveal_selection(self);
    } else {
        self->seeks_selection = TRUE;
    }
}

static void on_scrolled(RlChartView *self)
{
    if (self->scene && !self->is_laying_out &&
        (self->scene->rows.first != first_shown(self, GTK_ORIENTATION_VERTICAL) ||
         self->scene->columns.first != first_shown(self, GTK_ORIENTATION_HORIZONTAL)))
        gtk_widget_queue_allocate(GTK_WIDGET(self));
}

static void scroll_to_start(RlChartView *self)
{
    for (guint i = 0; i < G_N_ELEMENTS(self->adjustments); i++) {
        if (self->adjustments[i])
            gtk_adjustment_set_value(self->adjustments[i], 0);
    }
}

/* A report that is reloaded keeps its name, and its place on screen. */
static void on_report_changed(RlChartView *self)
{
    const char *name = rl_report_get_name(rl_workspace_get_report(self->workspace));
    if (g_strcmp0(name, self->report_name) != 0)
        scroll_to_start(self);
    g_free(self->report_name);
    self->report_name = g_strdup(name);
}

static void on_kind_changed(RlChartView *self)
{
    scroll_to_start(self);
    self->seeks_selection = TRUE;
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

static void rl_chart_view_dispose(GObject *object)
{
    RlChartView *self = RL_CHART_VIEW(object);
    if (self->menu)
        gtk_widget_unparent(GTK_WIDGET(g_steal_pointer(&self->menu)));
    G_OBJECT_CLASS(rl_chart_view_parent_class)->dispose(object);
}

static void rl_chart_view_finalize(GObject *object)
{
    RlChartView *self = RL_CHART_VIEW(object);
    set_adjustment(self, GTK_ORIENTATION_HORIZONTAL, NULL);
    set_adjustment(self, GTK_ORIENTATION_VERTICAL, NULL);
    g_clear_pointer(&self->scene, rl_scene_free);
    g_clear_pointer(&self->picture, gsk_render_node_unref);
    g_clear_pointer(&self->typesetter, rl_typesetter_free);
    g_clear_object(&self->subject);
    g_clear_object(&self->workspace);
    g_free(self->message);
    g_free(self->report_name);
    G_OBJECT_CLASS(rl_chart_view_parent_class)->finalize(object);
}

static void rl_chart_view_class_init(RlChartViewClass *class)
{
    GObjectClass *object_class = G_OBJECT_CLASS(class);
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    object_class->get_property = rl_chart_view_get_property;
    object_class->set_property = rl_chart_view_set_property;
    object_class->dispose = rl_chart_view_dispose;
    object_class->finalize = rl_chart_view_finalize;
    widget_class->size_allocate = rl_chart_view_size_allocate;
    widget_class->snapshot = rl_chart_view_snapshot;

    g_object_class_override_property(object_class, PROP_HADJUSTMENT, "hadjustment");
    g_object_class_override_property(object_class, PROP_VADJUSTMENT, "vadjustment");
    g_object_class_override_property(object_class, PROP_HSCROLL_POLICY, "hscroll-policy");
    g_object_class_override_property(object_class, PROP_VSCROLL_POLICY, "vscroll-policy");
    gtk_widget_class_set_css_name(widget_class, "chart");
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_IMG);
    gtk_widget_class_set_template_from_resource(widget_class, RL_TEMPLATE("rl-chart-view"));
    gtk_widget_class_bind_template_child(widget_class, RlChartView, menu);
    gtk_widget_class_bind_template_child(widget_class, RlChartView, context_menu);
    rl_chart_view_actions_install(widget_class);
}

static void rl_chart_view_init(RlChartView *self)
{
    self->hovered = self->selected = RL_NO_CELL;
    gtk_widget_init_template(GTK_WIDGET(self));
    g_signal_connect_object(adw_style_manager_get_default(), "notify", G_CALLBACK(queue_layout),
                            self, G_CONNECT_SWAPPED);
    g_signal_connect_object(rl_settings_get(), "changed::zoom", G_CALLBACK(queue_layout), self,
                            G_CONNECT_SWAPPED);
    rl_chart_view_actions_init(self);
    rl_chart_view_input_init(self);
}

void rl_chart_view_bind(RlChartView *self, RlWorkspace *workspace)
{
    static const char *const reordering[] = {
        "notify::filter",     "notify::grouping",      "notify::metric",   "notify::sort",
        "notify::sort-build", "notify::sort-reversed", "notify::category", "notify::module"};
    g_return_if_fail(RL_IS_CHART_VIEW(self) && self->workspace == NULL);

    self->workspace = g_object_ref(workspace);
    g_signal_connect_object(workspace, "notify::comparison", G_CALLBACK(queue_layout), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(workspace, "selection-changed", G_CALLBACK(on_selection_changed), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(rl_workspace_get_view(workspace), "notify::kind",
                            G_CALLBACK(on_kind_changed), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(workspace, "notify::report", G_CALLBACK(on_report_changed), self,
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
