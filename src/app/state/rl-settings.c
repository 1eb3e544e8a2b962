#include "config.h"

#include "app/state/rl-settings.h"
#include "base/rl-installation.h"

#include <glib/gi18n.h>

char *rl_data_dup_path(const char *name)
{
    static char *folder;
    if (!folder)
        folder = rl_installation_find(RL_DATADIR "/runlens", "runlens", "data");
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

    g_autofree char *folder =
        rl_installation_find(RL_DATADIR "/glib-2.0/schemas", "glib-2.0/schemas", "data");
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
