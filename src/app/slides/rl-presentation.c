#include "app/slides/rl-presentation.h"

#include "app/chart/rl-chart-view.h"
#include "app/slides/rl-presenter-window.h"
#include "app/slides/rl-slide-picture.h"
#include "app/state/rl-signals.h"
#include "app/widgets/rl-template.h"

#include <glib/gi18n.h>

#define CONTROLS_SHOWN_MS 2500
#define PICTURE_WIDTH 2560

struct _RlPresentation {
    GtkWindow parent_instance;
    RlDocument *document;
    /* The document as it was when its slides last changed. */
    RlReview *review;
    /* The slide that is shown, with notes that are typed and not yet an edit. */
    RlSlide *draft;
    gboolean is_committing;
    guint index;
    RlWorkspace *workspace;
    RlPresenterWindow *presenter;
    gint64 started;
    guint hide_timeout;
    graphene_point_t pointer;

    GtkStack *stack;
    GtkWidget *chart_page;
    RlSlidePicture *picture;
    RlChartView *chart_view;
    GtkLabel *counter;
    GtkRevealer *controls;
    GtkWidget *blank;
};

G_DEFINE_TYPE(RlPresentation, rl_presentation, GTK_TYPE_WINDOW)

/* Typing is one step to undo for each slide. */
static void commit_notes(RlPresentation *self)
{
    g_autoptr(RlSlide) slide = g_steal_pointer(&self->draft);
    if (!slide)
        return;
    self->is_committing = TRUE;
    rl_document_set_draft(self->document, self->index, NULL);
    rl_document_splice_slides(self->document, self->index, 1, slide);
    self->is_committing = FALSE;
}

static void on_notes_typed(RlPresentation *self, const char *notes)
{
    RlSlideParts parts = *rl_slide_get_parts(self->review->slides->pdata[self->index]);
    parts.notes = notes;
    g_clear_object(&self->draft);
    self->draft = rl_slide_new_from_parts(&parts);
    rl_document_set_draft(self->document, self->index, self->draft);
}

static void show_slide(RlPresentation *self, guint index)
{
    commit_notes(self);
    GPtrArray *slides = self->review->slides;
    self->index = MIN(index, slides->len - 1);
    g_autofree char *count = g_strdup_printf("%u / %u", self->index + 1, slides->len);
    gtk_label_set_text(self->counter, count);
    gtk_widget_hide(self->blank);
    RlSlide *slide = slides->pdata[self->index];
    gboolean has_chart = rl_slide_get_parts(slide)->kind == RL_SLIDE_CHART;
    gtk_stack_set_visible_child(self->stack,
                                has_chart ? self->chart_page : GTK_WIDGET(self->picture));
    rl_slide_picture_show(self->picture, self->review, has_chart ? NULL : slide, PICTURE_WIDTH);
    if (has_chart) {
        rl_chart_view_project(self->chart_view, slide);
        rl_workspace_show_slide(self->workspace, slide);
        rl_workspace_select(self->workspace, "", "");
    }
    if (self->presenter)
        rl_presenter_window_show_slide(self->presenter, self->review, self->index);
}

/* The main window can still edit the slides, and notes must go to the right one. */
static void follow_slides(RlPresentation *self)
{
    g_clear_pointer(&self->review, rl_review_unref);
    self->review = rl_document_dup_review(self->document);
    if (self->is_committing)
        return;
    if (self->review->slides->len == 0 || self->review->reports->len == 0) {
        gtk_window_destroy(GTK_WINDOW(self));
        return;
    }
    rl_document_set_review(rl_workspace_get_document(self->workspace), self->review);
    show_slide(self, self->index);
}

/* From a blank screen, a step only brings the slide back. */
static void go_forward(RlPresentation *self)
{
    show_slide(self, self->index + !gtk_widget_get_visible(self->blank));
}

static void go_back(RlPresentation *self)
{
    show_slide(self, self->index - (self->index > 0 && !gtk_widget_get_visible(self->blank)));
}

static void go_first(RlPresentation *self)
{
    show_slide(self, 0);
}

static void go_last(RlPresentation *self)
{
    show_slide(self, G_MAXUINT);
}

static void restore(RlPresentation *self)
{
    show_slide(self, self->index);
}

static void toggle_blank(RlPresentation *self)
{
    gtk_widget_set_visible(self->blank, !gtk_widget_get_visible(self->blank));
}

static void end(RlPresentation *self)
{
    gtk_window_close(GTK_WINDOW(self));
}

static void listen_to_keys(RlPresentation *self, gpointer window);

static void make_presenter(RlPresentation *self)
{
    if (self->presenter)
        return;
    self->presenter = rl_presenter_window_new(self->started);
    listen_to_keys(self, self->presenter);
    rl_follow(self, self->presenter, "notes-typed", on_notes_typed);
    rl_follow(self, self->presenter, "notify::is-active", commit_notes);
    rl_presenter_window_show_slide(self->presenter, self->review, self->index);
}

static void toggle_presenter(RlPresentation *self)
{
    make_presenter(self);
    if (gtk_widget_get_visible(GTK_WIDGET(self->presenter)))
        gtk_widget_hide(GTK_WIDGET(self->presenter));
    else
        gtk_window_present(GTK_WINDOW(self->presenter));
}

/* Clickers send Page Up, Page Down and a full stop. */
static const struct {
    const char *action;
    void (*run)(RlPresentation *self);
    guint keys[7];
} commands[] = {
    {"show.next",
     go_forward,
     {GDK_KEY_Right, GDK_KEY_Down, GDK_KEY_space, GDK_KEY_Page_Down, GDK_KEY_KP_Page_Down}},
    {"show.previous",
     go_back,
     {GDK_KEY_Left, GDK_KEY_Up, GDK_KEY_BackSpace, GDK_KEY_Page_Up, GDK_KEY_KP_Page_Up}},
    {"show.first", go_first, {GDK_KEY_Home}},
    {"show.last", go_last, {GDK_KEY_End}},
    {"show.restore", restore, {GDK_KEY_r}},
    {"show.blank", toggle_blank, {GDK_KEY_b, GDK_KEY_period}},
    {"show.notes", toggle_presenter, {GDK_KEY_n}},
    {"show.end", end, {GDK_KEY_Escape}},
};

static void activate(GtkWidget *widget, const char *name, GVariant *parameter)
{
    for (guint i = 0; i < G_N_ELEMENTS(commands); i++) {
        if (g_str_equal(commands[i].action, name))
            commands[i].run(RL_PRESENTATION(widget));
    }
}

static gboolean on_key_pressed(RlPresentation *self, guint key, guint code, GdkModifierType state,
                               GtkEventController *keys)
{
    gboolean is_typing = gtk_event_controller_get_widget(keys) == GTK_WIDGET(self->presenter) &&
                         rl_presenter_window_is_typing(self->presenter);
    if (is_typing && key == GDK_KEY_Escape)
        gtk_window_set_focus(GTK_WINDOW(self->presenter), NULL);
    if (is_typing && key != GDK_KEY_Page_Up && key != GDK_KEY_Page_Down)
        return key == GDK_KEY_Escape;
    for (guint i = 0; i < G_N_ELEMENTS(commands); i++) {
        for (const guint *own = commands[i].keys; *own; own++) {
            if (*own == gdk_keyval_to_lower(key)) {
                commands[i].run(self);
                return GDK_EVENT_STOP;
            }
        }
    }
    return GDK_EVENT_PROPAGATE;
}

/* Ahead of the chart, which would take the arrows for its selection. */
static void listen_to_keys(RlPresentation *self, gpointer window)
{
    GtkEventController *keys = gtk_event_controller_key_new();
    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    rl_follow(self, keys, "key-pressed", on_key_pressed);
    gtk_widget_add_controller(window, keys);
}

static gboolean hide_controls(gpointer data)
{
    RlPresentation *self = data;
    self->hide_timeout = 0;
    gtk_revealer_set_reveal_child(self->controls, FALSE);
    gtk_widget_set_cursor_from_name(GTK_WIDGET(self), "none");
    return G_SOURCE_REMOVE;
}

/* A new slide under a still pointer counts as motion too. */
static void on_motion(RlPresentation *self, double x, double y)
{
    graphene_point_t pointer = {(float)x, (float)y};
    if (graphene_point_equal(&pointer, &self->pointer))
        return;
    self->pointer = pointer;
    gtk_revealer_set_reveal_child(self->controls, TRUE);
    gtk_widget_set_cursor(GTK_WIDGET(self), NULL);
    g_clear_handle_id(&self->hide_timeout, g_source_remove);
    self->hide_timeout = g_timeout_add(CONTROLS_SHOWN_MS, hide_controls, self);
}

static void rl_presentation_dispose(GObject *object)
{
    RlPresentation *self = RL_PRESENTATION(object);
    g_clear_handle_id(&self->hide_timeout, g_source_remove);
    commit_notes(self);
    if (self->document)
        g_signal_handlers_disconnect_by_data(rl_document_get_slides(self->document), self);
    g_clear_object(&self->document);
    if (self->presenter)
        gtk_window_destroy(GTK_WINDOW(g_steal_pointer(&self->presenter)));
    g_clear_pointer(&self->review, rl_review_unref);
    g_clear_object(&self->workspace);
    G_OBJECT_CLASS(rl_presentation_parent_class)->dispose(object);
}

static void rl_presentation_class_init(RlPresentationClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = rl_presentation_dispose;

    g_type_ensure(RL_TYPE_SLIDE_PICTURE);
    gtk_widget_class_set_template_from_resource(widget_class, RL_TEMPLATE("rl-presentation"));
    gtk_widget_class_bind_template_child(widget_class, RlPresentation, stack);
    gtk_widget_class_bind_template_child(widget_class, RlPresentation, chart_page);
    gtk_widget_class_bind_template_child(widget_class, RlPresentation, picture);
    gtk_widget_class_bind_template_child(widget_class, RlPresentation, chart_view);
    gtk_widget_class_bind_template_child(widget_class, RlPresentation, counter);
    gtk_widget_class_bind_template_child(widget_class, RlPresentation, controls);
    gtk_widget_class_bind_template_child(widget_class, RlPresentation, blank);
    gtk_widget_class_bind_template_callback(widget_class, on_motion);
    for (guint i = 0; i < G_N_ELEMENTS(commands); i++)
        gtk_widget_class_install_action(widget_class, commands[i].action, NULL, activate);
}

static void rl_presentation_init(RlPresentation *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->started = g_get_monotonic_time();
    self->workspace = rl_workspace_new();
    rl_chart_view_bind(self->chart_view, self->workspace);
    listen_to_keys(self, self);
}

static GdkMonitor *find_other_monitor(GdkDisplay *display, GdkMonitor *own)
{
    GListModel *monitors = gdk_display_get_monitors(display);
    GdkRectangle own_area = {0};
    if (own)
        gdk_monitor_get_geometry(own, &own_area);
    for (guint i = 0; own && i < g_list_model_get_n_items(monitors); i++) {
        g_autoptr(GdkMonitor) monitor = g_list_model_get_item(monitors, i);
        GdkRectangle area;
        gdk_monitor_get_geometry(monitor, &area);
        /* A mirrored monitor would show the notes to the room. */
        if (!gdk_rectangle_intersect(&area, &own_area, NULL))
            return monitor;
    }
    return NULL;
}

static void fill_screens(RlPresentation *self, GtkWindow *editor)
{
    GdkDisplay *display = gtk_widget_get_display(GTK_WIDGET(editor));
    GdkMonitor *own =
        gdk_display_get_monitor_at_surface(display, gtk_native_get_surface(GTK_NATIVE(editor)));
    GdkMonitor *projector = find_other_monitor(display, own);
    if (projector) {
        make_presenter(self);
        gtk_window_fullscreen_on_monitor(GTK_WINDOW(self->presenter), own);
        gtk_window_present(GTK_WINDOW(self->presenter));
        gtk_window_fullscreen_on_monitor(GTK_WINDOW(self), projector);
    } else {
        gtk_window_fullscreen(GTK_WINDOW(self));
    }
    gtk_window_present(GTK_WINDOW(self));
}

static void allow_sleep(gpointer cookie, GObject *presentation)
{
    if (g_application_get_default())
        gtk_application_uninhibit(GTK_APPLICATION(g_application_get_default()),
                                  GPOINTER_TO_UINT(cookie));
}

void rl_presentation_start(GtkWindow *editor, RlDocument *document, guint index)
{
    GListModel *slides = rl_document_get_slides(document);
    g_return_if_fail(g_list_model_get_n_items(slides) > 0);

    RlPresentation *self = g_object_new(RL_TYPE_PRESENTATION, NULL);
    self->document = g_object_ref(document);
    self->index = index;
    follow_slides(self);
    rl_follow(self, slides, "items-changed", follow_slides);
    fill_screens(self, editor);
    gtk_widget_grab_focus(GTK_WIDGET(self->chart_view));
    rl_follow(self, editor, "destroy", gtk_window_destroy);

    guint cookie = gtk_application_inhibit(gtk_window_get_application(editor), GTK_WINDOW(self),
                                           GTK_APPLICATION_INHIBIT_IDLE, _("Presenting a review"));
    if (cookie != 0)
        g_object_weak_ref(G_OBJECT(self), allow_sleep, GUINT_TO_POINTER(cookie));
}
