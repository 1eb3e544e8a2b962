#include "import/maqao/rl-html-folder.h"

#include "base/rl-paths.h"
#include "import/maqao/rl-maqao-folders.h"

#define INDEX_NAME "index.html"

static const struct {
    const char *pattern;
    RlPageRole role;
} titles[] = {
    {"*Compare Functions", RL_PAGE_COMPARISON},
    {"* - Functions and Loops", RL_PAGE_TREE},
    {"OV - Stability *", RL_PAGE_STABILITY},
    {"OV - Compare Index", RL_PAGE_COMPARISON_INDEX},
    {"OV - * - Global", RL_PAGE_RUN_INDEX},
    {"ONEVIEW* - Global", RL_PAGE_RUN_INDEX},
    {"OV - *", RL_PAGE_OTHER},
    {"ONEVIEW*", RL_PAGE_OTHER},
};

static RlPageRole read_role(RlTree *tree, const char *path)
{
    g_autofree char *head = rl_tree_read_head(tree, path, NULL, NULL);
    if (!head || head[strspn(head, " \t\r\n")] != '<')
        return RL_PAGE_FOREIGN;
    if (strstr(head, "id=\"compared_functions_table\""))
        return RL_PAGE_COMPARISON;

    /* Early versions give all pages one title. */
    gboolean has_tree = g_str_equal(rl_path_get_name(path), "fcts_and_loops.html") ||
                        strstr(head, "\"_treed_table\"><tr><th>Name</th><th>Module</th>");
    char *title = strstr(head, "<title>");
    if (!title)
        return RL_PAGE_FOREIGN;
    title += strlen("<title>");
    title[strcspn(title, "<")] = '\0';
    g_autofree char *text = g_strstrip(g_utf8_make_valid(title, -1));
    for (guint i = 0; i < G_N_ELEMENTS(titles); i++) {
        if (g_pattern_match_simple(titles[i].pattern, text))
            return titles[i].role == RL_PAGE_OTHER && has_tree ? RL_PAGE_TREE : titles[i].role;
    }
    return RL_PAGE_FOREIGN;
}

static gboolean lists_functions(RlPageRole role)
{
    return role == RL_PAGE_TREE || role == RL_PAGE_COMPARISON;
}

static gboolean is_page_name(const char *name)
{
    g_autofree char *lower = g_ascii_strdown(name, -1);
    return *name != '.' && (g_str_has_suffix(lower, ".html") || g_str_has_suffix(lower, ".htm"));
}

typedef struct {
    guint n_function_pages;
    guint n_renamed;
    guint n_indexes;
} Census;

static void take_page(RlHtmlFolder *self, Census *census, const char *path)
{
    RlPageRole role = read_role(self->tree, path);
    if (lists_functions(role)) {
        census->n_function_pages++;
        census->n_renamed += !rl_maqao_is_function_page(path);
        if (role > self->role) {
            g_free(self->functions);
            self->functions = g_strdup(path);
        }
    } else if (role == RL_PAGE_RUN_INDEX || role == RL_PAGE_COMPARISON_INDEX) {
        census->n_indexes++;
        g_free(self->index);
        self->index = g_strdup(path);
        self->index_role = role;
    }
    self->role = MAX(self->role, role);
}

/* A page so damaged that it has no title is known by its name, so that reading it says why. */
static char *find_damaged(RlTree *tree, const char *folder, const char *name)
{
    g_autofree char *path = g_build_filename(folder, name, NULL);
    g_autofree char *head = rl_tree_read_head(tree, path, NULL, NULL);
    gboolean is_damaged = rl_tree_has(tree, path, NULL) && !(head && strstr(head, "</title>"));
    return is_damaged ? g_steal_pointer(&path) : NULL;
}

/* Whether the folder holds no more than one report. */
static gboolean scan(RlHtmlFolder *self, const char *folder)
{
    Census census = {0};
    g_autoptr(GPtrArray) paths = rl_tree_list(self->tree, folder, NULL);
    for (guint i = 0; i < paths->len; i++) {
        if (is_page_name(rl_path_get_name(paths->pdata[i])))
            take_page(self, &census, paths->pdata[i]);
    }
    if (census.n_indexes > 1) {
        g_clear_pointer(&self->index, g_free);
        self->index_role = RL_PAGE_FOREIGN;
    } else if (!self->index) {
        self->index = find_damaged(self->tree, folder, INDEX_NAME);
    } else if (!self->functions) {
        self->functions = find_damaged(self->tree, folder, "functions.html");
        if (!self->functions)
            self->functions = find_damaged(self->tree, folder, "fcts_and_loops.html");
    }
    return census.n_function_pages <= 1 || census.n_renamed == 0;
}

static void forget(RlHtmlFolder *self)
{
    g_free(self->functions);
    g_free(self->index);
    *self = (RlHtmlFolder){self->tree, RL_PAGE_FOREIGN};
}

static void find_around_page(RlHtmlFolder *self, const char *path)
{
    RlPageRole role = read_role(self->tree, path);
    if (role == RL_PAGE_FOREIGN)
        return;

    g_autofree char *folder = g_path_get_dirname(path);
    gboolean is_one_report = scan(self, folder);
    g_autofree char *name = g_path_get_basename(path);
    /* The scan passed over a page with another extension. */
    gboolean is_stranger = !is_page_name(name) && self->functions;
    if (role == RL_PAGE_STABILITY ||
        ((!is_one_report || is_stranger) && !rl_maqao_is_function_page(path)))
        forget(self);
    if (lists_functions(role)) {
        g_free(self->functions);
        self->functions = g_strdup(path);
        self->role = role;
    }
    self->role = MAX(self->role, role);
}

RlHtmlFolder *rl_html_folder_find(RlTree *tree, const char *path)
{
    RlHtmlFolder *self = g_new0(RlHtmlFolder, 1);
    self->tree = tree;
    if (!rl_tree_is_folder(tree, path))
        find_around_page(self, path);
    else if (!scan(self, path) || self->role == RL_PAGE_OTHER)
        forget(self);
    return self;
}

void rl_html_folder_free(RlHtmlFolder *self)
{
    forget(self);
    g_free(self);
}
