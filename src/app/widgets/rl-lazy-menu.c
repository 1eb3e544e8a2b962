#include "app/widgets/rl-lazy-menu.h"

#define MENU_KEY "rl-menu"

static void make_menu(GtkMenuButton *button, gpointer data)
{
    GMenuModel *menu = g_object_get_data(G_OBJECT(button), MENU_KEY);
    if (gtk_menu_button_get_menu_model(button) != menu)
        gtk_menu_button_set_menu_model(button, menu);
}

void rl_button_offer_menu(gpointer button, gpointer menu)
{
    if (ADW_IS_SPLIT_BUTTON(button))
        button = gtk_widget_get_last_child(button);
    g_object_set_data_full(button, MENU_KEY, g_object_ref(menu), g_object_unref);
    gtk_menu_button_set_create_popup_func(button, make_menu, NULL, NULL);
}
