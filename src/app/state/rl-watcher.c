#include "app/state/rl-watcher.h"

#include "app/state/rl-background.h"
#include "app/state/rl-settings.h"
#include "app/state/rl-signals.h"

/* In quiet times. A running job writes to its log all along, and its folder is never quiet. */
#define LONGEST_WAIT 5
/* Watches are a resource that all of a user's programs share. */
#define MAX_MONITORS 256

struct _RlWatcher {
    GObject parent_instance;
    RlDocument *document;
    RlOpener *opener;
    GPtrArray *monitors;
    GCancellable *starting;
    guint quiet_ms;
    guint quiet_source;
    guint overdue_source;
    /* Whether a change ends the reload under way, which may be reading a half-written file. */
    gboolean may_cancel;
    gboolean has_cancelled;
};

G_DEFINE_TYPE(RlWatcher, rl_watcher, G_TYPE_OBJECT)

static void stop_waiting(RlWatcher *self)
{
    g_clear_handle_id(&self->quiet_source, g_source_remove);
    g_clear_handle_id(&self->overdue_source, g_source_remove);
}

static gboolean reload(RlWatcher *self, gboolean is_quiet)
{
    if (rl_opener_is_busy(self->opener))
        return G_SOURCE_CONTINUE;
    stop_waiting(self);
    /* Never twice in a row, or a file that changes every few seconds would end them all. */
    self->may_cancel = is_quiet && !self->has_cancelled;
    self->has_cancelled = FALSE;
    rl_opener_reload(self->opener, RL_RELOAD_CHANGED);
    return G_SOURCE_REMOVE;
}

static gboolean on_quiet(gpointer self)
{
    return reload(self, TRUE);
}

static gboolean on_overdue(gpointer self)
{
    return reload(self, FALSE);
}

static void on_changed(RlWatcher *self, GFile *file, GFile *other, GFileMonitorEvent event)
{
    if (event == G_FILE_MONITOR_EVENT_ATTRIBUTE_CHANGED ||
        !g_settings_get_boolean(rl_settings_get(), "auto-reload"))
        return;
    if (self->may_cancel)
        self->has_cancelled |= rl_opener_cancel_reload(self->opener, RL_RELOAD_CHANGED);
    g_clear_handle_id(&self->quiet_source, g_source_remove);
    self->quiet_source = g_timeout_add(self->quiet_ms, on_quiet, self);
    if (self->overdue_source == 0)
        self->overdue_source = g_timeout_add(LONGEST_WAIT * self->quiet_ms, on_overdue, self);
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
        rl_follow(self, self->monitors->pdata[i], "changed", on_changed);
}

static void watch(RlWatcher *self)
{
    static const RlJob job = {start_monitors, on_started, (GDestroyNotify)g_ptr_array_unref,
                              (GDestroyNotify)g_ptr_array_unref};
    RlCollection *collection = rl_document_get_collection(self->document);
    const char *const *opened =
        collection ? rl_document_get_paths(self->document) : rl_opener_get_awaited(self->opener);
    if (!opened)
        return;
    GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);
    for (const char *const *path = opened; *path; path++)
        add_path(paths, *path);
    for (guint i = 0; collection && i < rl_collection_get_n_reports(collection); i++)
        add_path(paths, rl_report_get_path(rl_collection_get_report(collection, i)));
    rl_background_run(&job, paths, self, rl_background_restart(&self->starting));
}

static void stop(RlWatcher *self)
{
    rl_background_cancel(&self->starting);
    stop_waiting(self);
    g_ptr_array_set_size(self->monitors, 0);
}

static void rl_watcher_finalize(GObject *object)
{
    RlWatcher *self = RL_WATCHER(object);
    stop(self);
    g_ptr_array_unref(self->monitors);
    g_object_unref(self->opener);
    g_object_unref(self->document);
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

RlWatcher *rl_watcher_new(RlDocument *document, RlOpener *opener, guint quiet_ms)
{
    RlWatcher *self = g_object_new(RL_TYPE_WATCHER, NULL);
    self->document = g_object_ref(document);
    self->opener = g_object_ref(opener);
    self->quiet_ms = quiet_ms;
    rl_follow(self, document, "replaced", stop);
    rl_follow(self, opener, "loaded", watch);
    rl_follow(self, opener, "nothing-opened", watch);
    return self;
}

guint rl_watcher_get_n_monitors(RlWatcher *self)
{
    return self->monitors->len;
}
