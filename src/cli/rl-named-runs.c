#include "cli/rl-named-runs.h"

#include "base/rl-error.h"
#include "base/rl-paths.h"
#include "cli/rl-flag-values.h"
#include "model/rl-combine.h"

#include <glib/gi18n.h>

typedef struct {
    RlLoadPathFunc load;
    gconstpointer data;
    /* From path to collection, so that each is read once. */
    GHashTable *loaded;
    GStringChunk *names;
    GArray *runs;
} Picker;

static RlBuild *build_of(const RlRun *run)
{
    return rl_report_get_build(run->report, run->build);
}

/* File names may hold "#" too, so the path is the longest start of @target that exists. */
static char *dup_path(const char *target)
{
    char *path = g_strdup(target);
    for (char *mark; !g_file_test(path, G_FILE_TEST_EXISTS) && (mark = strrchr(path, '#'));)
        *mark = '\0';
    return path;
}

static RlCollection *load_once(Picker *self, const char *path, GError **error)
{
    RlCollection *collection = g_hash_table_lookup(self->loaded, path);
    if (!collection && (collection = self->load(path, self->data, error)))
        g_hash_table_insert(self->loaded, g_strdup(path), collection);
    return collection;
}

/* The one run that @choice means: BUILD, REPORT#BUILD, or NULL for the only one. */
static gboolean pick_run(RlCollection *collection, const char *path, const char *choice, RlRun *run,
                         GError **error)
{
    g_autoptr(GPtrArray) choices = g_ptr_array_new_with_free_func(g_free);
    guint n_reports = rl_collection_get_n_reports(collection);
    guint n_matches = 0;
    for (guint i = 0; i < n_reports; i++) {
        RlReport *report = rl_collection_get_report(collection, i);
        for (guint build = 0; build < rl_report_get_n_builds(report); build++) {
            const char *name = rl_build_get_name(rl_report_get_build(report, build));
            g_autofree char *full = g_strconcat(rl_report_get_name(report), "#", name, NULL);
            g_ptr_array_add(choices, g_strdup(n_reports > 1 ? full : name));
            if (!choice || rl_report_find_build(report, choice) == (int)build ||
                g_str_equal(choice, full)) {
                *run = (RlRun){report, build};
                n_matches++;
            }
        }
    }
    if (n_matches == 1)
        return TRUE;
    g_autofree char *where = g_strconcat(path, "#…", NULL);
    rl_flag_refuse_name(where, n_matches == 0 ? choice : NULL, choices, error);
    return FALSE;
}

static gboolean is_same_run(RlBuild *build, RlBuild *other)
{
    return rl_build_get_origin_index(build) == rl_build_get_origin_index(other) &&
           rl_path_is_same(rl_build_get_origin(build), rl_build_get_origin(other));
}

static gboolean add_run(Picker *self, const RlRun *run, GError **error)
{
    for (guint i = 0; i < self->runs->len; i++) {
        RlRun *other = &g_array_index(self->runs, RlRun, i);
        if (!is_same_run(build_of(run), build_of(other)))
            continue;
        if (other->name)
            return rl_fail(error, RL_ERROR_CHOICE, _("“%s” and “%s” are the same run"), other->name,
                           run->name);
        other->name = run->name;
        return TRUE;
    }
    g_array_append_vals(self->runs, run, 1);
    return TRUE;
}

static gboolean add_value(Picker *self, const char *value, GError **error)
{
    const char *equals = strchr(value, '=');
    if (!equals || equals == value || !equals[1] || !g_utf8_validate(value, equals - value, NULL))
        return rl_fail(error, RL_ERROR_CHOICE, _("“%s” is not written like NAME=PATH"), value);

    g_autofree char *path = dup_path(equals + 1);
    const char *mark = equals + 1 + strlen(path);
    RlCollection *collection = load_once(self, path, error);
    RlRun run = {0};
    if (!collection || !pick_run(collection, path, *mark ? mark + 1 : NULL, &run, error))
        return FALSE;
    run.name = g_string_chunk_insert_len(self->names, value, equals - value);
    return add_run(self, &run, error);
}

/* Only a name that is given twice makes repeats, not one that a build happens to have already. */
static gboolean check_names_differ(GArray *runs, GError **error)
{
    const RlRun *end = (RlRun *)runs->data + runs->len;
    for (const RlRun *run = (RlRun *)runs->data; run < end; run++) {
        for (const RlRun *named = (RlRun *)runs->data; !run->name && named < end; named++) {
            if (g_strcmp0(named->name, rl_build_get_name(build_of(run))) == 0)
                return rl_fail(error, RL_ERROR_CHOICE, _("two builds are named “%s”"), named->name);
        }
    }
    return TRUE;
}

static RlReport *combine(Picker *self, RlReport *base, GError **error)
{
    const RlRun *runs = (RlRun *)self->runs->data;
    if (base)
        return rl_report_combine(rl_report_get_name(base), rl_report_get_path(base), runs,
                                 self->runs->len, error);
    g_autofree const char **paths =
        (const char **)g_hash_table_get_keys_as_array(self->loaded, NULL);
    g_autofree char *folder = rl_path_dup_common_folder(paths);
    g_autofree char *name = g_filename_display_basename(folder);
    return rl_report_combine(paths[1] ? name : rl_report_get_name(runs->report), folder, runs,
                             self->runs->len, error);
}

RlReport *rl_named_runs_combine(RlReport *base, const char *const *values, RlLoadPathFunc load,
                                gconstpointer data, GError **error)
{
    g_autoptr(GHashTable) loaded =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_object_unref);
    g_autoptr(GStringChunk) names = g_string_chunk_new(64);
    g_autoptr(GArray) runs = g_array_new(FALSE, FALSE, sizeof(RlRun));
    Picker picker = {load, data, loaded, names, runs};
    for (RlRun run = {base}; base && run.build < rl_report_get_n_builds(base); run.build++)
        g_array_append_val(runs, run);

    const char *const *value = values;
    while (*value && add_value(&picker, *value, error))
        value++;
    RlReport *report =
        !*value && check_names_differ(runs, error) ? combine(&picker, base, error) : NULL;
    if (!report)
        rl_error_locate(error, "--build", 0);
    return report;
}
