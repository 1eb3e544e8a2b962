#include "import/discovery/rl-run-names.h"

#include "base/rl-packed-paths.h"
#include "base/rl-paths.h"
#include "model/rl-build-names.h"

/* Each build is in a different entry of @folder, and that entry tells it apart. */
static char *dup_entry(const char *folder, const char *place)
{
    gsize length = strlen(folder);
    gboolean is_inside = g_str_has_prefix(place, folder) && place[length] == '/';
    return is_inside ? g_strndup(place, length + 1 + strcspn(place + length + 1, "/"))
                     : g_strdup(place);
}

static gboolean is_named_like_repeat(const char *path)
{
    g_autofree char *name = rl_path_dup_unpacked(rl_path_get_name(path));
    return g_regex_match_simple("^(run|rep|repeat|trial)[-_. ]?[0-9]+$", name,
                                G_REGEX_CASELESS | G_REGEX_RAW, 0);
}

static void mark_repeat(RlSource *run, const char *build_folder)
{
    g_free(run->place);
    run->place = g_strdup(build_folder);
    run->is_repeat = TRUE;
}

void rl_runs_mark_repeats_in(GPtrArray *runs, const char *folder)
{
    g_autofree char *place = g_canonicalize_filename(folder, NULL);
    for (guint i = 0; i < runs->len; i++) {
        const RlSource *run = runs->pdata[i];
        g_autofree char *entry = dup_entry(place, run->place);
        if (!is_named_like_repeat(entry))
            return;
    }
    for (guint i = 0; i < runs->len; i++)
        mark_repeat(runs->pdata[i], place);
}

void rl_runs_mark_given_repeats(GPtrArray *runs)
{
    g_auto(GStrv) folders = g_new0(char *, runs->len + 1);
    gboolean do_folders_differ = FALSE;
    for (guint i = 0; i < runs->len; i++) {
        folders[i] = g_path_get_dirname(((RlSource *)runs->pdata[i])->place);
        do_folders_differ |= !g_str_equal(folders[i], folders[0]);
    }
    for (guint i = 0; i < runs->len && do_folders_differ; i++) {
        RlSource *run = runs->pdata[i];
        if (is_named_like_repeat(run->place))
            mark_repeat(run, folders[i]);
    }
}

/* The place of each build. @builds, if not NULL, gets the index of each run's build. */
static GPtrArray *list_builds(GPtrArray *runs, guint *builds)
{
    GPtrArray *places = g_ptr_array_new();
    g_autoptr(GHashTable) repeated = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < runs->len; i++) {
        const RlSource *run = runs->pdata[i];
        gpointer build = NULL;
        if (!run->is_repeat || !g_hash_table_lookup_extended(repeated, run->place, NULL, &build)) {
            build = GUINT_TO_POINTER(places->len);
            g_ptr_array_add(places, run->place);
        }
        if (run->is_repeat)
            g_hash_table_insert(repeated, run->place, build);
        if (builds)
            builds[i] = GPOINTER_TO_UINT(build);
    }
    return places;
}

guint rl_runs_count_builds(GPtrArray *runs)
{
    g_autoptr(GPtrArray) places = list_builds(runs, NULL);
    return places->len;
}

char *rl_runs_name(GPtrArray *runs, const char *folder)
{
    g_autofree char *place = folder ? g_canonicalize_filename(folder, NULL) : NULL;
    g_autofree guint *builds = g_new0(guint, runs->len);
    g_autoptr(GPtrArray) places = list_builds(runs, builds);
    g_auto(GStrv) entries = g_new0(char *, places->len + 1);
    for (guint i = 0; i < places->len; i++)
        entries[i] = place ? dup_entry(place, places->pdata[i]) : g_strdup(places->pdata[i]);
    g_auto(GStrv) unpacked = g_new0(char *, places->len + 1);
    for (guint i = 0; i < places->len; i++)
        unpacked[i] = rl_path_dup_unpacked(entries[i]);
    g_auto(GStrv) names = rl_build_names_from_paths((const char *const *)unpacked);
    for (guint i = 0; i < runs->len; i++)
        ((RlSource *)runs->pdata[i])->name = g_filename_display_name(names[builds[i]]);
    return place ? g_steal_pointer(&place)
                 : rl_path_dup_common_folder((const char *const *)entries);
}
