#include "cli/rl-inputs.h"

#include "cli/rl-flag-values.h"
#include "cli/rl-output.h"
#include "import/rl-loader.h"
#include "model/rl-error.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

static void on_progress(RlLoader *loader, GParamSpec *pspec, gpointer user_data)
{
    rl_output_progress(rl_loader_get_progress(loader));
}

static void on_loaded(GObject *loader, GAsyncResult *result, gpointer loop)
{
    g_main_loop_quit(loop);
}

static RlCollection *load_with_progress(GStrv paths)
{
    g_autoptr(RlLoader) loader = rl_loader_new((const char *const *)paths, NULL);
    g_autoptr(GMainLoop) loop = g_main_loop_new(NULL, FALSE);
    g_signal_connect(loader, "notify::progress", G_CALLBACK(on_progress), NULL);
    rl_loader_load_async(loader, NULL, on_loaded, loop);
    g_main_loop_run(loop);
    return g_object_ref(rl_loader_get_collection(loader));
}

static gboolean is_same_file(const char *path, const GStatBuf *other)
{
    GStatBuf status;
    return g_stat(path, &status) == 0 && status.st_dev == other->st_dev &&
           status.st_ino == other->st_ino;
}

/* A file that could not be read counts: it may be the only copy of a damaged profile. */
static gboolean is_input(RlCollection *collection, const char *path)
{
    GStatBuf status;
    if (g_stat(path, &status) != 0)
        return FALSE;
    for (guint i = 0; i < rl_collection_get_n_reports(collection); i++) {
        if (is_same_file(rl_report_get_path(rl_collection_get_report(collection, i)), &status))
            return TRUE;
    }
    for (guint i = 0; i < rl_collection_get_n_problems(collection); i++) {
        if (is_same_file(rl_collection_get_problem(collection, i)->path, &status))
            return TRUE;
    }
    return FALSE;
}

RlCollection *rl_inputs_load(const RlFlags *flags, GError **error)
{
    if (!flags->paths) {
        rl_fail(error, RL_ERROR_CHOICE, _("name at least one file or folder to read"));
        return NULL;
    }
    g_autoptr(RlCollection) collection = load_with_progress(flags->paths);
    for (guint i = 0; i < rl_collection_get_n_problems(collection); i++)
        rl_output_problem(rl_collection_get_problem(collection, i)->message);

    if (flags->output && is_input(collection, flags->output)) {
        rl_fail(error, RL_ERROR_CHOICE, _("this file is an input, so it is not overwritten"));
        rl_error_locate(error, flags->output, 0);
        return NULL;
    }
    return g_steal_pointer(&collection);
}

gboolean rl_inputs_check_readable(RlCollection *collection, GError **error)
{
    return rl_collection_get_n_reports(collection) > 0 ||
           rl_fail(error, RL_ERROR_INPUT, _("no report could be read"));
}

RlReport *rl_inputs_load_report(const RlFlags *flags, GError **error)
{
    g_autoptr(RlCollection) collection = rl_inputs_load(flags, error);
    if (!collection || !rl_inputs_check_readable(collection, error))
        return NULL;

    guint n_reports = rl_collection_get_n_reports(collection);
    RlReport *report = NULL;
    if (flags->report)
        report = rl_collection_find_report(collection, flags->report);
    else if (n_reports == 1)
        report = rl_collection_get_report(collection, 0);
    if (report)
        return g_object_ref(report);

    g_autoptr(GPtrArray) names = g_ptr_array_new();
    for (guint i = 0; i < n_reports; i++)
        g_ptr_array_add(names, (char *)rl_report_get_name(rl_collection_get_report(collection, i)));
    rl_flag_refuse_name("--report", flags->report, names, error);
    return NULL;
}
