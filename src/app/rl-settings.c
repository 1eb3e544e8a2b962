#include "config.h"

#include "app/rl-settings.h"

/* Relative to the executable, so that a prefix can be moved and a build folder runs as it is. */
static char *find_data_folder(void)
{
    static const char *const places[] = {"../share/runlens", "../../data"};
    g_autofree char *program = g_file_read_link("/proc/self/exe", NULL);
    g_autofree char *start = program ? g_path_get_dirname(program) : NULL;
    for (guint i = 0; start && i < G_N_ELEMENTS(places); i++) {
        g_autofree char *folder = g_canonicalize_filename(places[i], start);
        g_autofree char *schemas = g_build_filename(folder, "gschemas.compiled", NULL);
        if (g_file_test(schemas, G_FILE_TEST_EXISTS))
            return g_steal_pointer(&folder);
    }
    return g_strdup(RL_PKGDATADIR);
}

char *rl_data_dup_path(const char *name)
{
    static char *folder;
    if (!folder)
        folder = find_data_folder();
    return g_build_filename(folder, name, NULL);
}

GSettings *rl_settings_get(void)
{
    static GSettings *settings;
    if (settings)
        return settings;

    g_autoptr(GError) error = NULL;
    g_autofree char *folder = rl_data_dup_path(NULL);
    GSettingsSchemaSource *source =
        g_settings_schema_source_new_from_directory(folder, NULL, TRUE, &error);
    if (!source)
        g_error("Runlens is not fully installed: %s", error->message);
    g_autoptr(GSettingsSchema) schema = g_settings_schema_source_lookup(source, RL_APP_ID, FALSE);
    g_settings_schema_source_unref(source);
    settings = g_settings_new_full(schema, NULL, NULL);
    return settings;
}
