#include "model/rl-build-names.h"

#include <string.h>

/* A relative name such as "compilers/clang_19" is short enough to have been meant as a name. */
#define LONGEST_KEPT_PATH 24

/* About what a column of a chart has room for. */
#define LONGEST_KEPT_NAME 16

gboolean rl_build_name_is_dated(const char *part)
{
    static const char *const prefixes[] = {"maqao_", "oneview_results_"};
    for (guint i = 0; i < G_N_ELEMENTS(prefixes); i++) {
        if (!g_str_has_prefix(part, prefixes[i]))
            continue;
        const char *date = part + strlen(prefixes[i]);
        return strlen(date) >= strlen("2000-01-01") && date[strspn(date, "0123456789-_")] == '\0';
    }
    return FALSE;
}

static GPtrArray *split_path(const char *path, gboolean keep_dated)
{
    GPtrArray *parts = g_ptr_array_new_with_free_func(g_free);
    g_auto(GStrv) pieces = g_strsplit(path, "/", -1);
    for (char **piece = pieces; *piece; piece++) {
        if (**piece && !g_str_equal(*piece, ".") && (keep_dated || !rl_build_name_is_dated(*piece)))
            g_ptr_array_add(parts, g_strdup(*piece));
    }
    if (parts->len == 0)
        g_ptr_array_add(parts, g_path_get_basename(path));
    return parts;
}

static gboolean share_last_part(GPtrArray *paths)
{
    const char *shared = NULL;
    for (guint i = 0; i < paths->len; i++) {
        GPtrArray *parts = paths->pdata[i];
        const char *last = parts->pdata[parts->len - 1];
        if (parts->len == 1 || (shared && !g_str_equal(shared, last)))
            return FALSE;
        shared = last;
    }
    return paths->len > 1;
}

static char *join_tail(GPtrArray *parts, guint length)
{
    GString *tail = g_string_new(NULL);
    for (guint i = parts->len - MIN(length, parts->len); i < parts->len; i++)
        g_string_append_printf(tail, "%s%s", tail->len > 0 ? "/" : "", (char *)parts->pdata[i]);
    return g_string_free(tail, FALSE);
}

static guint count_distinct(const char *const *names)
{
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    for (const char *const *name = names; *name; name++)
        g_hash_table_add(seen, (char *)*name);
    return g_hash_table_size(seen);
}

/* The shortest tails that differ as much as the paths do, or NULL if there are none. */
static GStrv find_distinct_tails(const char *const *paths, gboolean keep_dated)
{
    guint n_distinct = count_distinct(paths);
    guint deepest = 1;
    g_autoptr(GPtrArray) split = g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);
    for (guint i = 0; paths[i]; i++) {
        GPtrArray *parts = split_path(paths[i], keep_dated);
        deepest = MAX(deepest, parts->len);
        g_ptr_array_add(split, parts);
    }
    while (n_distinct > 1 && share_last_part(split)) {
        for (guint i = 0; i < split->len; i++) {
            GPtrArray *parts = split->pdata[i];
            g_ptr_array_remove_index(parts, parts->len - 1);
        }
    }
    for (guint length = 1; length <= deepest; length++) {
        g_auto(GStrv) tails = g_new0(char *, split->len + 1);
        for (guint i = 0; i < split->len; i++)
            tails[i] = join_tail(split->pdata[i], length);
        if (count_distinct((const char *const *)tails) == n_distinct)
            return g_steal_pointer(&tails);
    }
    return NULL;
}

static GStrv number_repeated(GStrv names)
{
    g_autoptr(GHashTable) taken = g_hash_table_new(g_str_hash, g_str_equal);
    for (char **name = names; *name; name++) {
        g_autofree char *plain = g_strdup(*name);
        for (guint n = 2; g_hash_table_contains(taken, *name); n++) {
            g_free(*name);
            *name = g_strdup_printf("%s (%u)", plain, n);
        }
        g_hash_table_add(taken, *name);
    }
    return names;
}

GStrv rl_build_names_from_paths(const char *const *paths)
{
    GStrv names = find_distinct_tails(paths, FALSE);
    if (!names)
        names = find_distinct_tails(paths, TRUE);
    return number_repeated(names ? names : g_strdupv((GStrv)paths));
}

static gboolean is_path(const char *name)
{
    if (!strchr(name, '/'))
        return FALSE;
    return strchr("/.~", *name) || g_str_has_suffix(name, "/") || strlen(name) > LONGEST_KEPT_PATH;
}

GStrv rl_build_names_shorten(const char *const *names)
{
    for (const char *const *name = names; *name; name++) {
        if (is_path(*name))
            return rl_build_names_from_paths(names);
    }
    return number_repeated(g_strdupv((GStrv)names));
}

/* The length of what all @names share at their start, or at their end. */
static gsize count_shared(const char *const *names, gboolean at_end)
{
    gsize first_length = strlen(names[0]);
    gsize shared = first_length;
    for (const char *const *name = names + 1; *name; name++) {
        gsize length = strlen(*name);
        gsize n = 0;
        while (n < MIN(shared, length) &&
               (at_end ? (*name)[length - 1 - n] == names[0][first_length - 1 - n]
                       : (*name)[n] == names[0][n]))
            n++;
        shared = n;
    }
    return shared;
}

/* Takes a cut of @n bytes at the start of @name back to where a word starts. */
static gsize back_to_word_start(const char *name, gsize n, const char *separators)
{
    while (n > 0 && !strchr(separators, name[n - 1]))
        n--;
    return n;
}

/* The same for a cut at the end. */
static gsize back_to_word_end(const char *name, gsize n, const char *separators)
{
    gsize length = strlen(name);
    while (n > 0 && !strchr(separators, name[length - n]))
        n--;
    return n;
}

static gboolean start_with_letters(const char *const *names, gsize offset)
{
    for (const char *const *name = names; *name; name++) {
        if (!g_unichar_isalpha(g_utf8_get_char(*name + offset)))
            return FALSE;
    }
    return TRUE;
}

GStrv rl_build_names_trim(const char *const *names)
{
    gsize shortest = G_MAXSIZE;
    glong longest = 0;
    /* Where names have spaces, a hyphen belongs to a flag such as -ffast-math. */
    const char *separators = "_-";
    for (const char *const *name = names; *name; name++) {
        shortest = MIN(shortest, strlen(*name));
        longest = MAX(longest, g_utf8_strlen(*name, -1));
        if (strchr(*name, ' '))
            separators = " ";
    }
    GStrv trimmed = g_strdupv((GStrv)names);
    if (longest <= LONGEST_KEPT_NAME || shortest == 0 || !names[1])
        return trimmed;

    const char *first = names[0];
    gsize tail = back_to_word_end(first, MIN(count_shared(names, TRUE), shortest - 1), separators);
    gsize head =
        back_to_word_start(first, MIN(count_shared(names, FALSE), shortest - tail - 1), separators);
    /* A number says nothing alone, and the word that explains it may be on either side. */
    if (tail > 0 && !start_with_letters(names, head))
        tail = back_to_word_end(first, tail - 1, separators);
    while (head > 0 && !start_with_letters(names, head))
        head = back_to_word_start(first, head - 1, separators);
    for (guint i = 0; names[i]; i++) {
        g_free(trimmed[i]);
        trimmed[i] = g_strndup(names[i] + head, strlen(names[i]) - head - tail);
    }
    return trimmed;
}

const char *rl_build_name_claim(const char *wanted, GHashTable *taken)
{
    char *name = g_strdup(wanted);
    for (guint n = 2; g_hash_table_contains(taken, name); n++) {
        g_free(name);
        name = g_strdup_printf("%s (%u)", wanted, n);
    }
    g_hash_table_add(taken, name);
    return name;
}
