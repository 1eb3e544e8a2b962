#include "config.h"

#include "app/rl-application.h"

#include "app/dialogs/rl-preferences-window.h"
#include "app/state/rl-background.h"
#include "app/window/rl-window.h"
#include "chart/rl-typesetter.h"

#include <glib/gi18n.h>

struct _RlApplication {
    AdwApplication parent_instance;
};

G_DEFINE_TYPE(RlApplication, rl_application, ADW_TYPE_APPLICATION)

static void set_keys(GApplication *self, const char *action, const char *keys)
{
    gtk_application_set_accels_for_action(GTK_APPLICATION(self), action,
                                          (const char *[]){keys, NULL});
}

static RlWindow *present_new_window(GApplication *application)
{
    RlWindow *window = rl_window_new(GTK_APPLICATION(application));
    gtk_window_present(GTK_WINDOW(window));
    return window;
}

static void on_new_window(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    present_new_window(self);
}

static void on_quit(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    /* Closing one window may close others. */
    g_autolist(GtkWindow) windows = NULL;
    for (GList *each = gtk_application_get_windows(self); each; each = each->next)
        windows = g_list_append(windows, g_object_ref(each->data));
    for (GList *each = windows; each; each = each->next)
        gtk_window_close(each->data);
}

static void on_about(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    gtk_show_about_dialog(gtk_application_get_active_window(self), "program-name", "Runlens",
                          "logo-icon-name", RL_APP_ID, "version", RL_VERSION, "comments",
                          _("See which build is fastest, and why"), "license-type",
                          GTK_LICENSE_MIT_X11, "translator-credits",
                          /* Translators: who made the translation, for the About dialog */
                          _("translator-credits"), "modal", TRUE, NULL);
}

static gpointer claim_orphans(gpointer input, GError **error)
{
    return rl_recovery_claim_orphans();
}

static void on_orphans_claimed(gpointer self, gpointer result, const GError *error)
{
    GPtrArray *orphans = result;
    for (guint i = 0; i < orphans->len; i++)
        rl_opener_recover(
            rl_workspace_get_opener(rl_window_get_workspace(present_new_window(self))),
            orphans->pdata[i]);
}

static void recover_work(GApplication *self)
{
    static const RlJob job = {claim_orphans, on_orphans_claimed, g_object_unref,
                              (GDestroyNotify)g_ptr_array_unref};
    rl_background_run(&job, g_object_ref(self), self, NULL);
}

static void rl_application_startup(GApplication *application)
{
    static const GActionEntry actions[] = {
        {"about", on_about},
        {"new-window", on_new_window},
        {"quit", on_quit},
    };
    rl_typesetter_load_fonts();
    G_APPLICATION_CLASS(rl_application_parent_class)->startup(application);

    gtk_window_set_default_icon_name(RL_APP_ID);
    rl_preferences_follow_style();
    recover_work(application);
    g_action_map_add_action_entries(G_ACTION_MAP(application), actions, G_N_ELEMENTS(actions),
                                    application);
    set_keys(application, "app.quit", "<Control>q");
    set_keys(application, "app.new-window", "<Control>n");
    set_keys(application, "window.close", "<Control>w");
    for (int digit = 1; digit <= 9; digit++) {
        g_autofree char *action = g_strdup_printf("win.show-kind(%d)", digit - 1);
        g_autofree char *keys = g_strdup_printf("<Alt>%d", digit);
        set_keys(application, action, keys);
    }
}

static void rl_application_activate(GApplication *application)
{
    present_new_window(application);
}

static void rl_application_open(GApplication *application, GFile **files, int n_files,
                                const char *hint)
{
    g_autoptr(GListStore) list = g_list_store_new(G_TYPE_FILE);
    g_list_store_splice(list, 0, 0, (gpointer *)files, n_files);
    RlWindow *window = rl_window_new(GTK_APPLICATION(application));
    /* In this order, small results are ready for the first frame. */
    rl_window_open_files(window, G_LIST_MODEL(list));
    gtk_window_present(GTK_WINDOW(window));
}

static int rl_application_handle_local_options(GApplication *application, GVariantDict *options)
{
    if (!g_variant_dict_contains(options, "version"))
        return -1;
    g_print("runlens %s\n", RL_VERSION);
    return EXIT_SUCCESS;
}

static void rl_application_class_init(RlApplicationClass *class)
{
    GApplicationClass *application_class = G_APPLICATION_CLASS(class);
    application_class->startup = rl_application_startup;
    application_class->activate = rl_application_activate;
    application_class->open = rl_application_open;
    application_class->handle_local_options = rl_application_handle_local_options;
}

static void rl_application_init(RlApplication *self)
{
    GApplication *application = G_APPLICATION(self);
    g_application_set_option_context_parameter_string(application, _("[PATH…]"));
    g_application_set_option_context_summary(
        application, _("Compare the profiles of one program built with several compilers."));
    g_autofree char *examples = g_strconcat(_("Examples:"),
                                            "\n"
                                            "  runlens results\n"
                                            "  runlens runs/gcc runs/clang\n"
                                            "  runlens team.runlens\n",
                                            NULL);
    g_application_set_option_context_description(application, examples);
    g_application_add_main_option(application, "version", 0, G_OPTION_FLAG_NONE, G_OPTION_ARG_NONE,
                                  _("Print the version"), NULL);
}

RlApplication *rl_application_new(void)
{
    g_set_application_name("Runlens");
    return g_object_new(RL_TYPE_APPLICATION, "application-id", RL_APP_ID, "flags",
                        G_APPLICATION_HANDLES_OPEN, NULL);
}
