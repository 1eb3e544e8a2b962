#include "import/discovery/rl-recognise.h"

#include "base/rl-paths.h"
#include "base/rl-text-file.h"
#include "import/maqao/rl-experiment.h"
#include "import/maqao/rl-html-report.h"
#include "model/rl-build-names.h"

#include <glib/gi18n.h>

#define PAGES_SUFFIX "_one_html"

static void move_up(char **path)
{
    g_autofree char *old = *path;
    *path = rl_path_dup_parent(old);
}

static gboolean is_only_subfolder(const char *path)
{
    g_autofree char *parent = rl_path_dup_parent(path);
    g_autoptr(GDir) dir = g_dir_open(parent, 0, NULL);
    for (const char *name; dir && (name = g_dir_read_name(dir));) {
        g_autofree char *sibling = g_build_filename(parent, name, NULL);
        if (*name != '.' && !g_str_equal(sibling, path) && g_file_test(sibling, G_FILE_TEST_IS_DIR))
            return FALSE;
    }
    return dir != NULL;
}

gboolean rl_is_side_page(const char *path)
{
    static const char *const names[] = {
        "index.html",       "loops.html", "loops_index.html", "summary.html", "config.html",
        "application.html", NULL};
    return g_strv_contains(names, rl_path_get_name(path));
}

static gboolean is_standard_page(const char *path)
{
    const char *name = rl_path_get_name(path);
    return g_str_equal(name, "functions.html") || g_str_equal(name, "fcts_and_loops.html") ||
           rl_is_side_page(path);
}

/* From a page to its folder, and from RESULTS/pages to the experiment that wrote them. */
static char *dup_result_folder(const char *path)
{
    char *folder = g_canonicalize_filename(path, NULL);
    if (is_standard_page(folder))
        move_up(&folder);
    g_autofree char *parent = rl_path_dup_parent(folder);
    if (g_str_has_suffix(parent, "/RESULTS") && g_file_test(folder, G_FILE_TEST_IS_DIR) &&
        !rl_is_experiment_folder(folder) && is_only_subfolder(folder)) {
        move_up(&folder);
        move_up(&folder);
    }
    return folder;
}

char *rl_source_dup_identity(const RlSource *source)
{
    /* A page under any name is the same report as its folder, if that holds just one. */
    g_autofree char *parent = rl_path_dup_parent(source->path);
    gboolean is_of_parent = source->read == rl_html_report_read &&
                            !g_file_test(source->path, G_FILE_TEST_IS_DIR) &&
                            rl_html_report_classify(parent) != RL_HTML_NONE;
    g_autofree char *folder =
        source->read ? dup_result_folder(is_of_parent ? parent : source->path) : NULL;
    return rl_path_dup_identity(folder ? folder : source->path);
}

/* A name that MAQAO made up says less than that of the folder which someone made for it. */
static RlSource *new_result(const char *path, RlReadFunc read, gboolean is_single_run)
{
    RlSource *source = rl_source_new(path, read, is_single_run);
    g_free(source->place);
    source->place = dup_result_folder(path);
    if (!g_file_test(source->place, G_FILE_TEST_IS_DIR))
        *(char *)rl_path_get_extension(source->place) = '\0';
    while ((g_str_has_suffix(source->place, PAGES_SUFFIX) ||
            rl_build_name_is_dated(rl_path_get_name(source->place))) &&
           is_only_subfolder(source->place))
        move_up(&source->place);
    if (g_str_has_suffix(source->place, PAGES_SUFFIX))
        source->place[strlen(source->place) - strlen(PAGES_SUFFIX)] = '\0';
    return source;
}

static RlSource *recognise_pages(const char *path)
{
    RlHtmlKind kind = rl_html_report_classify(path);
    if (kind == RL_HTML_NONE)
        return NULL;
    return new_result(path, rl_html_report_read, kind == RL_HTML_SINGLE_RUN);
}

static RlSource *recognise_experiment(const char *folder)
{
    guint n_runs = rl_experiment_count_runs(folder);
    if (n_runs == 0)
        return NULL;
    return new_result(folder, rl_experiment_read,
                      n_runs == 1 || rl_experiment_is_stability(folder));
}

RlSource *rl_recognise_folder(const char *folder)
{
    RlSource *source = recognise_experiment(folder);
    return source ? source : recognise_pages(folder);
}

RlSource *rl_recognise_experiment_around(const char *path)
{
    g_autofree char *absolute = g_canonicalize_filename(path, NULL);
    g_autofree char *folder = g_strdup(path);
    if (!g_file_test(path, G_FILE_TEST_EXISTS))
        return NULL;
    while (g_str_has_prefix(rl_path_get_name(absolute), "lprof")) {
        move_up(&absolute);
        move_up(&folder);
    }
    if (!g_str_has_suffix(absolute, "/shared"))
        return NULL;
    move_up(&folder);
    return recognise_experiment(folder);
}

RlSource *rl_recognise_file(const char *path)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *head = rl_text_file_read_head(path, &error);
    const RlReader *reader = head ? rl_reader_find(path, head, &error) : NULL;
    RlSource *source = head && !reader && strchr(head, '<') ? recognise_pages(path) : NULL;
    if (source)
        return source;
    source = rl_source_new(path, reader ? reader->read : NULL, reader && reader->is_single_run);
    source->problem = g_steal_pointer(&error);
    *(char *)rl_path_get_extension(source->place) = '\0';
    return source;
}

gboolean rl_is_experiment_folder(const char *folder)
{
    static const char *const signs[] = {"shared/run_0",
                                        "shared/lprof",
                                        "shared/lprof_npsu",
                                        "shared/lprof_run_0",
                                        "OTTER/input_manifest.csv",
                                        "static_data/local_vars.txt"};
    for (guint i = 0; i < G_N_ELEMENTS(signs); i++) {
        if (rl_path_has(folder, signs[i]))
            return TRUE;
    }
    return FALSE;
}

RlSource *rl_source_new_failed_run(const char *folder)
{
    return rl_source_new_problem(
        folder, _("this MAQAO experiment has no lprof_functions.csv and no page of functions: "
                  "the run failed, was stopped or was not copied whole"));
}

gboolean rl_is_asset_folder(const char *name)
{
    static const char *const names[] = {
        "OTTER",     "asm",    "b_charts",    "binaries", "cqa",  "css",  "detailed",
        "functions", "groups", "hierarchy",   "images",   "js",   "logs", "loops",
        "modals",    "shared", "static_data", "tools",    "topo", NULL};
    return g_strv_contains(names, name);
}
