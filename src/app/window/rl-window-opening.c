#include "app/state/rl-settings.h"
#include "app/widgets/rl-widgets.h"
#include "app/window/rl-window-private.h"
#include "review/file/rl-review-file.h"

#define MAX_RECENT 5

static GStrv dup_recent(void)
{
    GStrv paths = NULL;
    g_settings_get(rl_settings_get(), "recent-paths", "^aay", &paths);
    return paths;
}

void rl_recent_add(const char *opened)
{
    g_autofree char *samples = rl_data_dup_path("samples");
    g_autofree char *path = g_canonicalize_filename(opened, NULL);
    if (g_str_equal(path, samples))
        return;

    g_auto(GStrv) old = dup_recent();
    const char *paths[MAX_RECENT + 1] = {path};
    guint length = 1;
    for (char **each = old; *each && length < MAX_RECENT; each++) {
        if (!g_str_equal(*each, path))
            paths[length++] = *each;
    }
    g_settings_set(rl_settings_get(), "recent-paths", "^aay", paths);
}

static void remember(RlWindow *self)
{
    const char *const *opened = rl_workspace_get_paths(self->workspace);
    if (opened && !opened[1])
        rl_recent_add(opened[0]);
}

static RlWindow *present_new_window(RlWindow *self)
{
    RlWindow *window = rl_window_new(gtk_window_get_application(GTK_WINDOW(self)));
    gtk_window_present(GTK_WINDOW(window));
    return window;
}

void rl_window_open_paths(RlWindow *self, const char *const *paths)
{
    g_return_if_fail(RL_IS_WINDOW(self));

    gboolean is_taken = rl_document_has_changes(self->document);
    g_autoptr(GPtrArray) results = g_ptr_array_new();
    for (const char *const *path = paths; *path; path++) {
        if (rl_review_is_named(*path)) {
            rl_document_open((is_taken ? present_new_window(self) : self)->document, *path);
            is_taken = TRUE;
        } else {
            g_ptr_array_add(results, (char *)*path);
        }
    }
    g_ptr_array_add(results, NULL);
    if (results->len > 1)
        rl_workspace_open((is_taken ? present_new_window(self) : self)->workspace,
                          (const char *const *)results->pdata);
}

static void add_recent(RlWindow *self, const char *path)
{
    g_autofree char *name = g_filename_display_basename(path);
    g_autofree char *parent = g_path_get_dirname(path);
    g_autofree char *place = g_filename_display_name(parent);
    g_autofree char *near = g_filename_display_basename(parent);
    g_autofree char *label = g_build_filename(near, name, NULL);
    g_autofree char *title = g_markup_escape_text(name, -1);
    g_autofree char *subtitle = g_markup_escape_text(place, -1);
    rl_menu_append_choice(self->recent_menu, label, "win.open-path",
                          g_variant_new_bytestring(path));
    gtk_list_box_append(self->recent_list,
                        g_object_new(ADW_TYPE_ACTION_ROW, "title", title, "subtitle", subtitle,
                                     "title-lines", 1, "subtitle-lines", 1, "activatable", TRUE,
                                     "action-target", g_variant_new_bytestring(path), "action-name",
                                     "win.open-path", NULL));
}

/* Goes by the paths' text alone: a folder on a dead mount must not hold up the window. */
static void show_recent(RlWindow *self)
{
    g_auto(GStrv) paths = dup_recent();
    g_menu_remove_all(self->recent_menu);
    rl_list_box_clear(self->recent_list);
    for (char **each = paths; *each; each++)
        add_recent(self, *each);
    gtk_widget_set_visible(gtk_widget_get_parent(GTK_WIDGET(self->recent_list)), *paths != NULL);
}

static gboolean on_drop(RlWindow *self, const GValue *value)
{
    g_autoptr(GListStore) files = g_list_store_new(G_TYPE_FILE);
    GSList *dropped = g_value_get_boxed(value);
    for (GSList *each = dropped; each; each = each->next)
        g_list_store_append(files, each->data);
    if (dropped)
        rl_window_open_files(self, G_LIST_MODEL(files));
    return dropped != NULL;
}

static void on_loaded(RlWindow *self, const char *news)
{
    if (*news)
        rl_window_toast(self, news);
}

void rl_window_set_up_opening(RlWindow *self)
{
    GtkDropTarget *target = gtk_drop_target_new(GDK_TYPE_FILE_LIST, GDK_ACTION_COPY);
    g_signal_connect_swapped(target, "drop", G_CALLBACK(on_drop), self);
    gtk_widget_add_controller(GTK_WIDGET(self->pages), GTK_EVENT_CONTROLLER(target));

    self->watcher = rl_watcher_new(self->workspace);
    g_signal_connect_swapped(self->workspace, "opened", G_CALLBACK(remember), self);
    g_signal_connect_swapped(self->workspace, "loaded", G_CALLBACK(on_loaded), self);
    g_signal_connect_swapped(rl_settings_get(), "changed::recent-paths", G_CALLBACK(show_recent),
                             self);
    show_recent(self);
}
