#include "app/state/rl-recent.h"

#include "app/state/rl-settings.h"

#define MAX_RECENT 5

GStrv rl_recent_dup(void)
{
    GStrv paths = NULL;
    g_settings_get(rl_settings_get(), "recent-paths", "^aay", &paths);
    return paths;
}

void rl_recent_add(const char *path)
{
    g_autofree char *samples = rl_data_dup_path("samples");
    g_autofree char *absolute = g_canonicalize_filename(path, NULL);
    if (g_str_equal(absolute, samples))
        return;

    g_auto(GStrv) old = rl_recent_dup();
    const char *paths[MAX_RECENT + 1] = {absolute};
    guint length = 1;
    for (char **each = old; *each && length < MAX_RECENT; each++) {
        if (!g_str_equal(*each, absolute))
            paths[length++] = *each;
    }
    g_settings_set(rl_settings_get(), "recent-paths", "^aay", paths);
}
