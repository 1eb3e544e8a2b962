#include "import/profilers/rl-callgrind-files.h"

#include "base/rl-limits.h"
#include "base/rl-paths.h"
#include "import/profilers/rl-columns.h"

#define DEFAULT_STEM "callgrind.out"

typedef struct {
    char *command;
    char *process;
    char *thread;
    char *part;
} Head;

static void head_clear(Head *head)
{
    g_free(head->command);
    g_free(head->process);
    g_free(head->thread);
    g_free(head->part);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Head, head_clear)

gboolean rl_callgrind_is_profile(const char *head)
{
    head += strspn(head, " \t\r\n");
    return g_str_has_prefix(head, "# callgrind format") ||
           (g_str_has_prefix(head, "version: 1") && rl_text_find_key(head, "creator: callgrind"));
}

static Head read_head(RlTree *tree, const char *path)
{
    g_autofree char *text = rl_tree_read_head(tree, path, NULL, NULL);
    if (!text || !rl_callgrind_is_profile(text))
        return (Head){0};
    return (Head){rl_text_dup_value(text, "cmd:"), rl_text_dup_value(text, "pid:"),
                  rl_text_dup_value(text, "thread:"), rl_text_dup_value(text, "part:")};
}

/* Callgrind appends the process, the dump and the thread: callgrind.out.4021.3-02. */
static char *dup_stem(const char *path)
{
    char *stem = g_strdup(rl_path_get_name(path));
    for (char *end = stem + strlen(stem); end > stem && strchr(G_CSET_DIGITS ".-", end[-1]);)
        *--end = '\0';
    return stem;
}

static gboolean uses_mpi(RlTree *tree, const char *path)
{
    g_autofree char *text = rl_tree_read_text(tree, path, RL_MAX_PERF_BYTES, NULL);
    return text && (strstr(text, "MPI_Init") || strstr(text, "mpi_init"));
}

GPtrArray *rl_callgrind_list_run(RlTree *tree, const char *path, guint most)
{
    GPtrArray *files = g_ptr_array_new_with_free_func(g_free);
    g_autofree char *folder = rl_path_dup_parent(path);
    g_autofree char *stem = dup_stem(path);
    g_autoptr(GPtrArray) siblings = rl_tree_list(tree, folder, NULL);
    g_auto(Head) own = read_head(tree, path);
    /* Outside MPI, processes of one command are rather runs of a program that was built again. */
    int are_ranks = g_str_equal(stem, DEFAULT_STEM) ? -1 : FALSE;
    gboolean is_listed = FALSE;
    for (guint i = 0; i < siblings->len && files->len < most; i++) {
        const char *sibling = siblings->pdata[i];
        g_autofree char *its_stem = dup_stem(sibling);
        if (g_str_equal(rl_path_get_name(sibling), rl_path_get_name(path))) {
            g_ptr_array_add(files, g_strdup(path));
            is_listed = TRUE;
            continue;
        }
        g_auto(Head) other = g_str_equal(stem, its_stem) ? read_head(tree, sibling) : (Head){0};
        if (!other.command || g_strcmp0(own.command, other.command) != 0)
            continue;
        gboolean is_same_process = g_strcmp0(own.process, other.process) == 0;
        if (!is_same_process && are_ranks < 0)
            are_ranks = uses_mpi(tree, path);
        if (is_same_process
                ? g_strcmp0(own.thread, other.thread) != 0 || g_strcmp0(own.part, other.part) != 0
                : are_ranks)
            g_ptr_array_add(files, g_strdup(sibling));
    }
    if (!is_listed && files->len < most)
        g_ptr_array_add(files, g_strdup(path));
    return files;
}
