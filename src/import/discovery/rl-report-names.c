#include "import/discovery/rl-report-names.h"

#include "base/rl-packed-paths.h"
#include "base/rl-paths.h"

/* Trees are regular, so a few neighbours on each side tell, and naming stays linear. */
#define N_NEIGHBOURS 4U

/* A folder called "gcc" or "opt2" does not say what was measured. */
#define SHORTEST_TELLING_NAME 6U

static gboolean is_namesake(RlTree *tree, const char *path, const char *place)
{
    g_autofree char *stem = g_path_get_basename(path);
    if (!rl_tree_is_folder(tree, path))
        *(char *)rl_path_get_extension(stem) = '\0';
    return g_str_equal(stem, rl_path_get_name(place));
}

static gboolean neighbour_has(RlTree *tree, const RlLevel *level, const char *relative)
{
    guint end = MIN(level->index + N_NEIGHBOURS + 1, level->paths->len);
    for (guint i = level->index - MIN(level->index, N_NEIGHBOURS); i < end; i++) {
        if (i != level->index && rl_tree_has(tree, level->paths->pdata[i], relative) &&
            !rl_path_is_same(level->paths->pdata[i], level->paths->pdata[level->index]))
            return TRUE;
    }
    return FALSE;
}

/* Whether another of the paths that the user gave ends as @place does. */
static gboolean is_given_twice(RlTree *tree, const RlLevel *level, const char *place)
{
    for (guint i = 0; i < level->paths->len; i++) {
        const char *other = level->paths->pdata[i];
        if (i != level->index && strstr(other, rl_path_get_name(place)) &&
            is_namesake(tree, other, place) &&
            !rl_path_is_same(other, level->paths->pdata[level->index]))
            return TRUE;
    }
    return FALSE;
}

/* The start of the part of @place before the one at @tail. */
static const char *lengthen(const char *place, const char *tail)
{
    tail -= tail > place;
    while (tail > place && tail[-1] != '/')
        tail--;
    return tail;
}

static const char *find_telling_tail(RlTree *tree, const RlLevel *level, const char *path,
                                     const char *place)
{
    g_autofree char *absolute = g_canonicalize_filename(path, NULL);
    const char *tail = rl_path_get_name(place);
    /* A file's place lacks its extension, and a result's may be a folder above it. */
    const char *whole = rl_tree_is_folder(tree, place) ? place : absolute;
    for (; level; level = level->above) {
        g_autofree char *folder = g_canonicalize_filename(level->paths->pdata[level->index], NULL);
        gsize length = strlen(folder);
        if (g_str_has_prefix(place, folder) && place[length] == '/' &&
            g_str_has_prefix(whole, folder)) {
            if (neighbour_has(tree, level, whole + length))
                tail = place + (rl_path_get_name(folder) - folder);
            if (!level->above && whole == place && strlen(tail) < SHORTEST_TELLING_NAME &&
                tail > place + length + 1)
                tail = lengthen(place, tail);
        } else if (!level->above && is_given_twice(tree, level, place)) {
            tail = lengthen(place, tail);
        }
    }
    return tail;
}

static char *dup_name(const char *tail)
{
    g_autofree char *unpacked = rl_path_dup_unpacked(tail);
    return g_filename_display_name(unpacked);
}

char *rl_report_name_claim(GHashTable *taken, const RlLevel *level, RlTree *tree, const char *path,
                           const char *place)
{
    const char *shortest = find_telling_tail(tree, level, path, place);
    g_autofree char *plain = dup_name(*shortest ? shortest : "/");
    char *name = g_strdup(plain);
    const char *tail = shortest;
    for (guint n = 2; g_hash_table_contains(taken, name);) {
        g_free(name);
        tail = lengthen(place, tail);
        name = tail > place ? dup_name(tail) : g_strdup_printf("%s (%u)", plain, n++);
    }
    g_hash_table_add(taken, g_strdup(name));
    return name;
}
