#include "config.h"

#include "app/state/rl-settings.h"

#include <glib/gi18n.h>

/* Relative to the executable, so that a prefix can be moved or lie outside XDG_DATA_DIRS, and a
 * build folder runs as it is. */
static char *find_data_folder(const char *installed)
{
    g_autofree char *program = g_file_read_link("/proc/self/exe", NULL);
    g_autofree char *start = g_path_get_dirname(program ? program : "/");
    g_autofree char *shared = g_canonicalize_filename("../share", start);
    g_autofree char *own = g_build_filename(shared, "runlens", NULL);
    if (g_file_test(own, G_FILE_TEST_IS_DIR))
        return g_build_filename(shared, installed, NULL);
    g_autofree char *built = g_canonicalize_filename("../../data", start);
    g_autofree char *schemas = g_build_filename(built, "gschemas.compiled", NULL);
    if (g_file_test(schemas, G_FILE_TEST_EXISTS))
        return g_steal_pointer(&built);
    return g_build_filename(RL_DATADIR, installed, NULL);
}

char *rl_data_dup_path(const char *name)
{
    static char *folder;
    if (!folder)
        folder = find_data_folder("runlens");
    return g_build_filename(folder, name, NULL);
}

static GSettingsSchema *find_schema(const char *folder)
{
    GSettingsSchemaSource *source =
        g_settings_schema_source_new_from_directory(folder, NULL, TRUE, NULL);
    if (!source)
        return NULL;
    GSettingsSchema *schema = g_settings_schema_source_lookup(source, RL_APP_ID, FALSE);
    g_settings_schema_source_unref(source);
    return schema;
}

GSettings *rl_settings_get(void)
{
    static GSettings *settings;
    if (settings)
        return settings;

    g_autofree char *folder = find_data_folder("glib-2.0/schemas");
    g_autoptr(GSettingsSchema) schema = find_schema(folder);
    if (!schema) {
        g_autofree char *quoted = g_shell_quote(folder);
        g_printerr(_("Runlens is not fully installed. To finish, run: glib-compile-schemas %s\n"),
                   quoted);
        exit(EXIT_FAILURE);
    }
    settings = g_settings_new_full(schema, NULL, NULL);
    return settings;
}
