#include "import/code/rl-loop-files.h"

#include "import/code/rl-loop-page.h"

/* A file's path below the run's folder, around "MODULE_ID". */
typedef struct {
    const char *before;
    const char *after;
} Name;

static char *find_in(const RlLoopFiles *self, const char *folder, const Name *names)
{
    g_autofree char *module = g_path_get_basename(self->module);
    /* Up to 2.12, the program's files do not bear its name. */
    const char *modules[] = {module, strstr(module, ".so") ? NULL : "binary", NULL};
    for (const char **each = modules; *each && !strchr(self->id, '/'); each++) {
        for (const Name *name = names; name->before; name++) {
            g_autofree char *path =
                g_strdup_printf("%s/%s%s_%s%s", folder, name->before, *each, self->id, name->after);
            if (rl_tree_has(self->tree, path, NULL))
                return g_steal_pointer(&path);
        }
    }
    return NULL;
}

static char *find_file(const RlLoopFiles *self, const Name *names)
{
    g_autofree char *folder = g_build_filename(self->origin, "static_data", NULL);
    return find_in(self, rl_tree_is_folder(self->tree, folder) ? folder : self->origin, names);
}

static char *find_page(const RlLoopFiles *self)
{
    static const Name names[] = {{"loops/", ".html"}, {NULL}};
    g_autofree char *results = g_build_filename(self->origin, "RESULTS", NULL);
    g_autoptr(GPtrArray) folders = rl_tree_list(self->tree, results, NULL);
    g_ptr_array_add(folders, rl_tree_is_folder(self->tree, self->origin)
                                 ? g_strdup(self->origin)
                                 : g_path_get_dirname(self->origin));
    char *path = NULL;
    for (guint i = 0; !path && i < folders->len; i++)
        path = find_in(self, folders->pdata[i], names);
    return path;
}

/* The loop's file of one of @names, else its page, else nothing. */
typedef struct {
    char *path;
    char *text;
    RlLoopPage *page;
} Found;

static void found_clear(Found *found)
{
    g_free(found->path);
    g_free(found->text);
    g_clear_pointer(&found->page, rl_loop_page_free);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Found, found_clear)

static gboolean open_found(const RlLoopFiles *self, const Name *names, Found *found, GError **error)
{
    found->path = find_file(self, names);
    if (found->path) {
        found->text = rl_code_file_read(self->tree, found->path, error);
        return found->text != NULL;
    }
    found->path = find_page(self);
    if (!found->path)
        return TRUE;
    g_autofree char *html = rl_code_file_read(self->tree, found->path, error);
    found->page = html ? rl_loop_page_parse(html, found->path, error) : NULL;
    return found->page != NULL;
}

gboolean rl_loop_files_read_source(const RlLoopFiles *self, RlSourceText *into, GError **error)
{
    static const Name names[] = {{"sources/src_", ".txt"}, {NULL}};
    g_auto(Found) found = {0};
    if (!open_found(self, names, &found, error))
        return FALSE;
    if (found.text)
        rl_code_parse_excerpts(found.text, into);
    else if (found.page)
        rl_loop_page_read_source(found.page, into);
    return TRUE;
}

GArray *rl_loop_files_read_advice(const RlLoopFiles *self, GError **error)
{
    static const Name names[] = {{"cqa/", "_text.json"}, {"cqa/", "_text.lua"}, {NULL}};
    g_auto(Found) found = {0};
    if (!open_found(self, names, &found, error))
        return NULL;
    if (found.text)
        return rl_advice_list_parse(found.text, found.path, error);
    return found.page ? rl_loop_page_read_advice(found.page) : rl_advice_list_new();
}

GArray *rl_loop_files_read_assembly(const RlLoopFiles *self, GError **error)
{
    static const Name names[] = {{"asm/", ".csv"}, {"asm/", ".asm"}, {NULL}};
    g_auto(Found) found = {0};
    if (!open_found(self, names, &found, error))
        return NULL;
    g_autoptr(GArray) assembly =
        found.page ? rl_loop_page_read_assembly(found.page) : rl_assembly_new();
    if (found.text && !rl_assembly_parse_maqao(assembly, found.text, found.path, error))
        return NULL;
    return g_steal_pointer(&assembly);
}
