#include "app/window/rl-welcome-page.h"

#include "app/state/rl-recent.h"
#include "app/state/rl-settings.h"
#include "app/state/rl-signals.h"
#include "app/widgets/rl-template.h"
#include "app/widgets/rl-widgets.h"

struct _RlWelcomePage {
    AdwBin parent_instance;
    GtkListBox *recent_list;
};

G_DEFINE_TYPE(RlWelcomePage, rl_welcome_page, ADW_TYPE_BIN)

static GtkWidget *new_row(const char *path)
{
    g_autofree char *name = g_filename_display_basename(path);
    g_autofree char *parent = g_path_get_dirname(path);
    g_autofree char *place = g_filename_display_name(parent);
    g_autofree char *title = g_markup_escape_text(name, -1);
    g_autofree char *subtitle = g_markup_escape_text(place, -1);
    return g_object_new(ADW_TYPE_ACTION_ROW, "title", title, "subtitle", subtitle, "title-lines", 1,
                        "subtitle-lines", 1, "activatable", TRUE, "action-target",
                        g_variant_new_bytestring(path), "action-name", "win.open-path", NULL);
}

static void show_recent(RlWelcomePage *self)
{
    g_auto(GStrv) paths = rl_recent_dup();
    rl_list_box_clear(self->recent_list);
    for (char **path = paths; *path; path++)
        gtk_list_box_append(self->recent_list, new_row(*path));
    gtk_widget_set_visible(gtk_widget_get_parent(GTK_WIDGET(self->recent_list)), *paths != NULL);
}

static void rl_welcome_page_class_init(RlWelcomePageClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget_class, RL_TEMPLATE("rl-welcome-page"));
    gtk_widget_class_bind_template_child(widget_class, RlWelcomePage, recent_list);
}

static void rl_welcome_page_init(RlWelcomePage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    rl_follow(self, rl_settings_get(), "changed::recent-paths", show_recent);
    show_recent(self);
}
