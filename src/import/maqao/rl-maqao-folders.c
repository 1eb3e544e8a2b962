#include "import/maqao/rl-maqao-folders.h"

#include "base/rl-paths.h"
#include "model/rl-build-names.h"

#define PAGES_SUFFIX "_one_html"

gboolean rl_maqao_is_experiment(RlTree *tree, const char *folder)
{
    static const char *const signs[] = {"shared/run_0",
                                        "shared/lprof",
                                        "shared/lprof_npsu",
                                        "shared/lprof_run_0",
                                        "OTTER/input_manifest.csv",
                                        "static_data/local_vars.txt"};
    for (guint i = 0; i < G_N_ELEMENTS(signs); i++) {
        if (rl_tree_has(tree, folder, signs[i]))
            return TRUE;
    }
    return FALSE;
}

gboolean rl_maqao_is_function_page(const char *path)
{
    const char *name = rl_path_get_name(path);
    return g_str_equal(name, "functions.html") || g_str_equal(name, "fcts_and_loops.html");
}

gboolean rl_maqao_is_side_page(const char *path)
{
    static const char *const names[] = {
        "index.html",       "loops.html", "loops_index.html", "summary.html", "config.html",
        "application.html", NULL};
    return g_strv_contains(names, rl_path_get_name(path));
}

gboolean rl_maqao_is_asset(const char *path, gboolean is_folder)
{
    static const char *const names[] = {
        "OTTER",     "asm",    "b_charts",    "binaries", "cqa",  "css",  "detailed",
        "functions", "groups", "hierarchy",   "images",   "js",   "logs", "loops",
        "modals",    "shared", "static_data", "tools",    "topo", NULL};
    return is_folder && g_strv_contains(names, rl_path_get_name(path));
}

gboolean rl_maqao_is_part(const char *path, gboolean is_folder)
{
    return rl_maqao_is_asset(path, is_folder) ||
           (is_folder && g_str_equal(rl_path_get_name(path), "RESULTS")) ||
           g_ascii_strncasecmp(rl_path_get_extension(path), ".htm", strlen(".htm")) == 0;
}

/* From a page to its folder, and from RESULTS/pages to the experiment that wrote them. */
char *rl_maqao_dup_result_folder(RlTree *tree, const char *path)
{
    char *folder = g_canonicalize_filename(path, NULL);
    if (rl_maqao_is_function_page(folder) || rl_maqao_is_side_page(folder))
        rl_path_move_up(&folder);
    g_autofree char *parent = rl_path_dup_parent(folder);
    if (g_str_has_suffix(parent, "/RESULTS") && rl_tree_is_folder(tree, folder) &&
        !rl_maqao_is_experiment(tree, folder) && rl_tree_is_only_folder(tree, folder)) {
        rl_path_move_up(&folder);
        rl_path_move_up(&folder);
    }
    return folder;
}

/* A name that MAQAO made up says less than that of the folder which someone made for it. */
void rl_maqao_describe(RlSource *source)
{
    source->home = rl_maqao_dup_result_folder(source->tree, source->path);
    char *place = g_strdup(source->home);
    if (!rl_tree_is_folder(source->tree, place))
        *(char *)rl_path_get_extension(place) = '\0';
    while ((g_str_has_suffix(place, PAGES_SUFFIX) ||
            rl_build_name_is_dated(rl_path_get_name(place))) &&
           rl_tree_is_only_folder(source->tree, place))
        rl_path_move_up(&place);
    if (g_str_has_suffix(place, PAGES_SUFFIX))
        place[strlen(place) - strlen(PAGES_SUFFIX)] = '\0';
    g_free(source->place);
    source->place = place;
}
