#include "base/rl-paths.h"

#include "base/rl-packed-paths.h"

#include <glib/gstdio.h>

const char *rl_path_get_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

const char *rl_path_get_extension(const char *path)
{
    const char *name = rl_path_get_name(path);
    const char *dot = strrchr(name, '.');
    if (!dot || dot == name)
        return name + strlen(name);
    /* That of "gcc.txt.gz" is ".txt.gz". */
    const char *inner = rl_path_is_compressed(name) ? memrchr(name + 1, '.', dot - name - 1) : NULL;
    return inner ? inner : dot;
}

char *rl_path_dup_parent(const char *path)
{
    const char *name = rl_path_get_name(path);
    if (*name && !g_str_equal(name, ".") && !g_str_equal(name, ".."))
        return g_path_get_dirname(path);
    return g_build_filename(path, "..", NULL);
}

void rl_path_move_up(char **path)
{
    g_autofree char *old = *path;
    *path = rl_path_dup_parent(old);
}

char *rl_path_dup_common_folder(const char *const *paths)
{
    char *common = g_canonicalize_filename(paths[0], NULL);
    for (const char *const *path = paths + 1; *path; path++) {
        g_autofree char *other = g_canonicalize_filename(*path, NULL);
        gsize length = strlen(common);
        while (length > 1 && !(g_str_has_prefix(other, common) && strchr("/", other[length]))) {
            length = MAX(rl_path_get_name(common) - common - 1, 1);
            common[length] = '\0';
        }
    }
    return common;
}

char *rl_path_dup_identity(const char *path)
{
    GStatBuf status;
    if (g_stat(path, &status) != 0)
        return NULL;
    return g_strdup_printf("%lu:%lu", (gulong)status.st_dev, (gulong)status.st_ino);
}

gboolean rl_path_is_same(const char *path, const char *other)
{
    g_autofree char *identity = rl_path_dup_identity(path);
    g_autofree char *other_identity = rl_path_dup_identity(other);
    return identity && g_strcmp0(identity, other_identity) == 0;
}

gboolean rl_path_is_review(const char *path)
{
    return g_ascii_strcasecmp(rl_path_get_extension(path), ".runlens") == 0;
}
