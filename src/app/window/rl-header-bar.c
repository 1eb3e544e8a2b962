#include "app/window/rl-header-bar.h"

#include "app/state/rl-recent.h"
#include "app/state/rl-settings.h"
#include "app/state/rl-signals.h"
#include "app/widgets/rl-lazy-menu.h"
#include "app/widgets/rl-template.h"
#include "app/widgets/rl-widgets.h"
#include "chart/rl-chart-kind.h"
#include "render/rl-exporter.h"

#include <glib/gi18n.h>

/* In a narrower window, two buttons give up their labels to the names of the views. */
#define ROOMY_WIDTH 1150

struct _RlHeaderBar {
    AdwBin parent_instance;
    GtkWidget *kind_buttons[RL_N_KINDS];
    gboolean is_compact;

    GtkWidget *navigation;
    GtkStack *title_stack;
    GtkBox *switcher;
    /* In place of the switcher, where that does not fit. */
    GtkMenuButton *kind_button;
    GMenu *kind_menu;
    GtkWidget *sharing;
    GtkWidget *open_button;
    GMenu *open_menu;
    GMenu *recent_menu;
    GtkWidget *review_button;
    GMenu *review_menu;
    GtkWidget *menu_button;
    GMenu *main_menu;
};

G_DEFINE_TYPE(RlHeaderBar, rl_header_bar, ADW_TYPE_BIN)

static void offer_split_menu(GtkWidget *split_button, GMenu *menu)
{
    rl_button_offer_menu(split_button, menu);
    /* Before libadwaita 1.2, no property names a split button's arrow. */
    GtkWidget *arrow = gtk_widget_get_last_child(split_button);
    gtk_widget_set_tooltip_text(arrow, _("More Options"));
    gtk_accessible_update_property(GTK_ACCESSIBLE(arrow), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   _("More Options"), -1);
}

static void add_kind(RlHeaderBar *self, RlKind kind)
{
    GtkWidget *button =
        g_object_new(GTK_TYPE_TOGGLE_BUTTON, "label", _(rl_chart_kind_get(kind)->label),
                     "has-frame", FALSE, "action-target",
                     g_variant_new_string(rl_kind_get_id(kind)), "action-name", "view.kind", NULL);
    gtk_box_append(self->switcher, button);
    self->kind_buttons[kind] = button;
}

static void show_recent(RlHeaderBar *self)
{
    g_auto(GStrv) paths = rl_recent_dup();
    g_menu_remove_all(self->recent_menu);
    for (char **path = paths; *path; path++) {
        g_autofree char *name = g_filename_display_basename(*path);
        g_autofree char *parent = g_path_get_dirname(*path);
        g_autofree char *near = g_filename_display_basename(parent);
        g_autofree char *label = g_build_filename(near, name, NULL);
        rl_menu_append_choice(self->recent_menu, label, "win.open-path",
                              g_variant_new_bytestring(*path));
    }
}

static void fill_kind_menu(GtkMenuButton *button, gpointer data)
{
    RlHeaderBar *self = data;
    g_autoptr(GArray) kinds = rl_chart_kinds_list_placed();
    g_menu_remove_all(self->kind_menu);
    for (guint i = 0; i < kinds->len; i++) {
        RlKind kind = g_array_index(kinds, RlKind, i);
        if (gtk_widget_get_visible(self->kind_buttons[kind]))
            rl_menu_append_choice(self->kind_menu, _(rl_chart_kind_get(kind)->label), "view.kind",
                                  g_variant_new_string(rl_kind_get_id(kind)));
    }
    if (!gtk_menu_button_get_menu_model(button))
        gtk_menu_button_set_menu_model(button, G_MENU_MODEL(self->kind_menu));
}

static void label_button(RlHeaderBar *self, GtkWidget *button, const char *label, const char *icon)
{
    g_object_set(button, self->is_compact ? "icon-name" : "label", self->is_compact ? icon : label,
                 NULL);
    gtk_accessible_update_property(GTK_ACCESSIBLE(gtk_widget_get_first_child(button)),
                                   GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   gtk_widget_get_tooltip_text(button), -1);
}

static void on_width_changed(RlHeaderBar *self, GParamSpec *pspec, GdkSurface *surface)
{
    gboolean is_compact = gdk_surface_get_width(surface) < ROOMY_WIDTH;
    if (is_compact == self->is_compact)
        return;
    self->is_compact = is_compact;
    label_button(self, self->open_button, _("_Open"), "folder-open-symbolic");
    label_button(self, self->review_button, _("Add S_lide"), "tab-new-symbolic");
}

static void on_realize(RlHeaderBar *self)
{
    rl_follow(self, gtk_native_get_surface(gtk_widget_get_native(GTK_WIDGET(self))),
              "notify::width", on_width_changed);
}

static void on_comparison_changed(RlHeaderBar *self, GParamSpec *pspec, RlWorkspace *workspace)
{
    RlKind shown = rl_comparison_get_choices(rl_workspace_get_comparison(workspace))->kind;
    gtk_stack_set_visible_child_name(self->title_stack, "switcher");
    gtk_menu_button_set_label(self->kind_button, self->kind_buttons[shown]
                                                     ? _(rl_chart_kind_get(shown)->label)
                                                     : _("View"));
    gtk_widget_show(self->sharing);
    gtk_widget_show(self->navigation);
    for (RlKind kind = 0; kind < RL_N_KINDS; kind++) {
        if (self->kind_buttons[kind])
            gtk_widget_set_visible(self->kind_buttons[kind],
                                   kind == shown || rl_workspace_offers(workspace, kind));
    }
}

static void rl_header_bar_class_init(RlHeaderBarClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget_class, RL_TEMPLATE("rl-header-bar"));
    gtk_widget_class_bind_template_child(widget_class, RlHeaderBar, navigation);
    gtk_widget_class_bind_template_child(widget_class, RlHeaderBar, title_stack);
    gtk_widget_class_bind_template_child(widget_class, RlHeaderBar, switcher);
    gtk_widget_class_bind_template_child(widget_class, RlHeaderBar, kind_button);
    gtk_widget_class_bind_template_child(widget_class, RlHeaderBar, kind_menu);
    gtk_widget_class_bind_template_child(widget_class, RlHeaderBar, sharing);
    gtk_widget_class_bind_template_child(widget_class, RlHeaderBar, open_button);
    gtk_widget_class_bind_template_child(widget_class, RlHeaderBar, open_menu);
    gtk_widget_class_bind_template_child(widget_class, RlHeaderBar, recent_menu);
    gtk_widget_class_bind_template_child(widget_class, RlHeaderBar, review_button);
    gtk_widget_class_bind_template_child(widget_class, RlHeaderBar, review_menu);
    gtk_widget_class_bind_template_child(widget_class, RlHeaderBar, menu_button);
    gtk_widget_class_bind_template_child(widget_class, RlHeaderBar, main_menu);
}

static void rl_header_bar_init(RlHeaderBar *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    g_autoptr(GArray) kinds = rl_chart_kinds_list_placed();
    for (guint i = 0; i < kinds->len; i++)
        add_kind(self, g_array_index(kinds, RlKind, i));
    g_autoptr(GMenuModel) exports =
        rl_exporters_new_menu(RL_USE_DECK | RL_USE_DECK_FOLDER, "win.export-slides");
    g_menu_append_section(self->review_menu, NULL, exports);
    gtk_menu_button_set_create_popup_func(self->kind_button, fill_kind_menu, self, NULL);
    g_signal_connect_after(self, "realize", G_CALLBACK(on_realize), NULL);
    offer_split_menu(self->open_button, self->open_menu);
    offer_split_menu(self->review_button, self->review_menu);
    rl_button_offer_menu(self->menu_button, self->main_menu);
    rl_follow(self, rl_settings_get(), "changed::recent-paths", show_recent);
    show_recent(self);
}

void rl_header_bar_bind(RlHeaderBar *self, RlWorkspace *workspace)
{
    rl_follow(self, workspace, "notify::comparison", on_comparison_changed);
}
