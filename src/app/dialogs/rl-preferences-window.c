#include "app/dialogs/rl-preferences-window.h"

#include "app/state/rl-settings.h"
#include "app/widgets/rl-template.h"

struct _RlPreferencesWindow {
    AdwPreferencesWindow parent_instance;
    AdwComboRow *style_row;
    GtkAdjustment *tie;
    GtkSwitch *reload_switch;
};

G_DEFINE_TYPE(RlPreferencesWindow, rl_preferences_window, ADW_TYPE_PREFERENCES_WINDOW)

/* In the order of the row's list. */
static const struct {
    const char *name;
    AdwColorScheme scheme;
} styles[] = {
    {"system", ADW_COLOR_SCHEME_DEFAULT},
    {"light", ADW_COLOR_SCHEME_FORCE_LIGHT},
    {"dark", ADW_COLOR_SCHEME_FORCE_DARK},
};

static guint get_style(void)
{
    g_autofree char *name = g_settings_get_string(rl_settings_get(), "style");
    guint style = G_N_ELEMENTS(styles) - 1;
    while (style > 0 && !g_str_equal(styles[style].name, name))
        style--;
    return style;
}

static void apply_style(void)
{
    adw_style_manager_set_color_scheme(adw_style_manager_get_default(), styles[get_style()].scheme);
}

void rl_preferences_follow_style(void)
{
    g_signal_connect(rl_settings_get(), "changed::style", apply_style, NULL);
    apply_style();
}

static void on_style_chosen(AdwComboRow *row)
{
    guint style = adw_combo_row_get_selected(row);
    if (style < G_N_ELEMENTS(styles))
        g_settings_set_string(rl_settings_get(), "style", styles[style].name);
}

static void rl_preferences_window_class_init(RlPreferencesWindowClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget_class, RL_TEMPLATE("rl-preferences-window"));
    gtk_widget_class_bind_template_child(widget_class, RlPreferencesWindow, style_row);
    gtk_widget_class_bind_template_child(widget_class, RlPreferencesWindow, tie);
    gtk_widget_class_bind_template_child(widget_class, RlPreferencesWindow, reload_switch);
}

static void rl_preferences_window_init(RlPreferencesWindow *self)
{
    GSettings *settings = rl_settings_get();
    gtk_widget_init_template(GTK_WIDGET(self));
    adw_combo_row_set_selected(self->style_row, get_style());
    g_signal_connect(self->style_row, "notify::selected", G_CALLBACK(on_style_chosen), NULL);
    g_settings_bind(settings, "tie", self->tie, "value", G_SETTINGS_BIND_DEFAULT);
    g_settings_bind(settings, "auto-reload", self->reload_switch, "active",
                    G_SETTINGS_BIND_DEFAULT);
}
