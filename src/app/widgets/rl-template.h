#pragma once

#include <adwaita.h>

/** The resource of the template for the widget in the file @name.c. */
#define RL_TEMPLATE(name) "/io/github/runlens/Runlens/ui/" name ".ui"

/** Sets the template of a window that Escape closes. */
static inline void rl_template_set_for_dialog(GtkWidgetClass *class, const char *resource)
{
    gtk_widget_class_set_template_from_resource(class, resource);
    gtk_widget_class_add_binding_action(class, GDK_KEY_Escape, 0, "window.close", NULL);
}
