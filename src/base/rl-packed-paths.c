#include "base/rl-packed-paths.h"

#include "base/rl-paths.h"

static const char *const archive_endings[] = {".tar",     ".tar.gz", ".tgz",    ".tar.bz2",
                                              ".tbz2",    ".tbz",    ".tar.xz", ".txz",
                                              ".tar.zst", ".tzst",   ".zip",    NULL};
static const char *const compressed_endings[] = {".gz", ".bz2", ".xz", ".zst", NULL};

/* The length of the one of @endings that the first @length bytes of @path have, or 0. */
static gsize measure_ending(const char *path, gsize length, const char *const *endings)
{
    for (; *endings; endings++) {
        gsize size = strlen(*endings);
        if (length > size && path[length - size] == '.' && path[length - size - 1] != '/' &&
            g_ascii_strncasecmp(path + length - size, *endings, size) == 0)
            return size;
    }
    return 0;
}

gboolean rl_path_is_archive(const char *path)
{
    return measure_ending(path, strlen(path), archive_endings) > 0;
}

gboolean rl_path_is_compressed(const char *path)
{
    return measure_ending(path, strlen(path), compressed_endings) > 0 && !rl_path_is_archive(path);
}

gsize rl_path_find_archive(const char *path, gsize after)
{
    for (const char *dot = path + after; (dot = strchr(dot, '.'));) {
        dot += strcspn(dot, "/");
        if (measure_ending(path, dot - path, archive_endings) > 0)
            return dot - path;
    }
    return 0;
}

char *rl_path_dup_unpacked(const char *path)
{
    GString *plain = g_string_new(path);
    for (gsize end = 0; (end = rl_path_find_archive(plain->str, end));) {
        gsize size = measure_ending(plain->str, end, archive_endings);
        end -= size;
        g_string_erase(plain, (gssize)end, (gssize)size);
        g_autofree char *folder = g_strndup(plain->str, end);
        const char *name = rl_path_get_name(folder);
        const char *rest = plain->str + end;
        if (*rest && g_str_has_prefix(rest + 1, name) && strchr("/", rest[1 + strlen(name)]))
            g_string_erase(plain, (gssize)end, (gssize)strlen(name) + 1);
    }
    if (rl_path_is_compressed(plain->str))
        g_string_truncate(plain,
                          plain->len - measure_ending(plain->str, plain->len, compressed_endings));
    return g_string_free(plain, FALSE);
}

char *rl_path_dup_on_disk(const char *path)
{
    for (gsize end = 0; (end = rl_path_find_archive(path, end));) {
        g_autofree char *archive = g_strndup(path, end);
        if (g_file_test(archive, G_FILE_TEST_IS_REGULAR))
            return g_steal_pointer(&archive);
    }
    return g_strdup(path);
}
