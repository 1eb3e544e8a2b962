#include "app/state/rl-watcher.h"

#include "app/state/rl-background.h"
#include "app/state/rl-settings.h"

#define QUIET_MS 2000
/* Watches are a resource that all of a user's programs share. */
#define MAX_MONITORS 256

struct _RlWatcher {
    GObject parent_instance;
    RlWorkspace *workspace;
    GPtrArray *monitors;
    GCancellable *starting;
    guint quiet_source;
};

G_DEFINE_TYPE(RlWatcher, rl_watcher, G_TYPE_OBJECT)

static gboolean on_quiet(gpointer data)
{
    RlWatcher *self = data;
    self->quiet_source = 0;
    rl_workspace_reload(self->workspace, RL_RELOAD_CHANGED);
    return G_SOURCE_REMOVE;
}

/* A job that is still running writes to its log all the time, and the folder would never be quiet.
 */
static gboolean is_log(GFile *file)
{
    g_autofree char *name = g_file_get_basename(file);
    return g_str_has_suffix(name, ".log") || g_str_has_suffix(name, ".err") ||
           g_pattern_match_simple("slurm-*.out", name);
}

static void on_changed(RlWatcher *self, GFile *file, GFile *other, GFileMonitorEvent event)
{
    if (event == G_FILE_MONITOR_EVENT_ATTRIBUTE_CHANGED || is_log(file) ||
        !g_settings_get_boolean(rl_settings_get(), "auto-reload"))
        return;
    rl_workspace_cancel_reload(self->workspace, RL_RELOAD_CHANGED);
    g_clear_handle_id(&self->quiet_source, g_source_remove);
    self->quiet_source = g_timeout_add(QUIET_MS, on_quiet, self);
}

static void add_path(GPtrArray *paths, const char *path)
{
    if (paths->len < MAX_MONITORS &&
        !g_ptr_array_find_with_equal_func(paths, path, g_str_equal, NULL))
        g_ptr_array_add(paths, g_strdup(path));
}

static void add_subfolders(GPtrArray *paths, const char *folder)
{
    g_autoptr(GDir) dir = g_dir_open(folder, 0, NULL);
    for (const char *name; dir && paths->len < MAX_MONITORS && (name = g_dir_read_name(dir));) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        if (*name != '.' && g_file_test(path, G_FILE_TEST_IS_DIR))
            add_path(paths, path);
    }
}

static void free_monitor(gpointer monitor)
{
    g_file_monitor_cancel(monitor);
    g_object_unref(monitor);
}

/* Breadth first, so that it is the deepest folders that go without. */
static gpointer start_monitors(gpointer input, GError **error)
{
    GPtrArray *paths = input;
    GPtrArray *monitors = g_ptr_array_new_with_free_func(free_monitor);
    for (guint i = 0; i < paths->len; i++) {
        g_autoptr(GFile) file = g_file_new_for_path(paths->pdata[i]);
        GFileMonitor *monitor = g_file_monitor(file, G_FILE_MONITOR_NONE, NULL, NULL);
        if (monitor)
            g_ptr_array_add(monitors, monitor);
        add_subfolders(paths, paths->pdata[i]);
    }
    return monitors;
}

static void on_started(gpointer owner, gpointer result, const GError *error)
{
    RlWatcher *self = owner;
    g_ptr_array_unref(self->monitors);
    self->monitors = g_ptr_array_ref(result);
    for (guint i = 0; i < self->monitors->len; i++)
        g_signal_connect_object(self->monitors->pdata[i], "changed", G_CALLBACK(on_changed), self,
                                G_CONNECT_SWAPPED);
}

static void watch(RlWatcher *self)
{
    static const RlJob job = {start_monitors, on_started, (GDestroyNotify)g_ptr_array_unref,
                              (GDestroyNotify)g_ptr_array_unref};
    if (!rl_workspace_get_paths(self->workspace))
        return;
    RlCollection *collection = rl_workspace_get_collection(self->workspace);
    GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);
    for (const char *const *path = rl_workspace_get_paths(self->workspace); *path; path++)
        add_path(paths, *path);
    for (guint i = 0; i < rl_collection_get_n_reports(collection); i++)
        add_path(paths, rl_report_get_path(rl_collection_get_report(collection, i)));
    rl_background_run(&job, paths, self, rl_background_restart(&self->starting));
}

static void stop(RlWatcher *self)
{
    rl_background_cancel(&self->starting);
    g_clear_handle_id(&self->quiet_source, g_source_remove);
    g_ptr_array_set_size(self->monitors, 0);
}

static void rl_watcher_finalize(GObject *object)
{
    RlWatcher *self = RL_WATCHER(object);
    stop(self);
    g_ptr_array_unref(self->monitors);
    g_object_unref(self->workspace);
    G_OBJECT_CLASS(rl_watcher_parent_class)->finalize(object);
}

static void rl_watcher_class_init(RlWatcherClass *class)
{
    G_OBJECT_CLASS(class)->finalize = rl_watcher_finalize;
}

static void rl_watcher_init(RlWatcher *self)
{
    self->monitors = g_ptr_array_new();
}

RlWatcher *rl_watcher_new(RlWorkspace *workspace)
{
    RlWatcher *self = g_object_new(RL_TYPE_WATCHER, NULL);
    self->workspace = g_object_ref(workspace);
    g_signal_connect_object(workspace, "opened", G_CALLBACK(stop), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(workspace, "loaded", G_CALLBACK(watch), self, G_CONNECT_SWAPPED);
    return self;
}

guint rl_watcher_get_n_monitors(RlWatcher *self)
{
    return self->monitors->len;
}
