#include "app/widgets/rl-lazy-menu.h"
#include "app/widgets/rl-widgets.h"
#include "app/window/rl-window-private.h"

#include <glib/gi18n.h>

/* In characters. */
#define SHORTEST_VIEW_NAME 4

/* Before libadwaita 1.2, no property names a split button's arrow. */
static void name_arrow(GtkWidget *split_button)
{
    GtkWidget *arrow = gtk_widget_get_last_child(split_button);
    gtk_widget_set_tooltip_text(arrow, _("More Options"));
    gtk_accessible_update_property(GTK_ACCESSIBLE(arrow), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   _("More Options"), -1);
}

/* With large text or a long translation, the window would else outgrow a small screen. */
static void let_shrink(GtkWidget *button)
{
    GtkLabel *label = rl_widget_find_label(button);
    g_object_set(label, "ellipsize", PANGO_ELLIPSIZE_END, "width-chars", SHORTEST_VIEW_NAME, NULL);
    rl_label_tip_when_cut(label);
}

static void adapt(GtkWidget *widget)
{
    if (ADW_IS_SPLIT_BUTTON(widget))
        name_arrow(widget);
    else if (gtk_widget_has_css_class(gtk_widget_get_parent(widget), "switcher"))
        let_shrink(widget);
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child))
        adapt(child);
}

static const struct {
    const char *button;
    const char *menu;
} menus[] = {
    {"open_button", "open_menu"}, {"menu_button", "main_menu"}, {"review_button", "review_menu"}};

void rl_window_header_install(GtkWidgetClass *class)
{
    for (guint i = 0; i < G_N_ELEMENTS(menus); i++) {
        gtk_widget_class_bind_template_child_full(class, menus[i].button, FALSE, 0);
        gtk_widget_class_bind_template_child_full(class, menus[i].menu, FALSE, 0);
    }
}

void rl_window_set_up_header(RlWindow *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    for (guint i = 0; i < G_N_ELEMENTS(menus); i++)
        rl_button_offer_menu(gtk_widget_get_template_child(widget, RL_TYPE_WINDOW, menus[i].button),
                             gtk_widget_get_template_child(widget, RL_TYPE_WINDOW, menus[i].menu));
    adapt(gtk_widget_get_ancestor(self->navigation, ADW_TYPE_HEADER_BAR));
}
