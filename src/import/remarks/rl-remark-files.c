#include "import/remarks/rl-remark-files.h"

#include "base/rl-error.h"
#include "base/rl-limits.h"
#include "base/rl-paths.h"
#include "base/rl-text-file.h"
#include "import/remarks/rl-dialects.h"
#include "import/rl-readers.h"

#include <glib/gi18n.h>

static const RlDialect *const dialects[] = {&rl_gcc_dialect, &rl_llvm_dialect, &rl_intel_dialect,
                                            &rl_nvhpc_dialect};

static const char *const names[] = {"*.opt.yaml", "*.opt.ld.yaml*", "*.opt-record.json*",
                                    "*.optrpt", NULL};

static gboolean is_llvm_record(const char *head)
{
    return g_str_has_prefix(head + strspn(head, " \r\n"), "--- !") && strstr(head, "Pass:");
}

static gboolean is_gcc_record(const char *head)
{
    return head[strspn(head, " \r\n")] == '[' && strstr(head, "\"generator\"") &&
           strstr(head, "\"optgroups\"");
}

static gboolean has_name_of_remarks(const char *path)
{
    for (const char *const *pattern = names; *pattern; pattern++) {
        if (g_pattern_match_simple(*pattern, rl_path_get_name(path)))
            return TRUE;
    }
    return FALSE;
}

static gboolean shows_remarks(const char *path, const char *head)
{
    if (has_name_of_remarks(path) || is_llvm_record(head) || is_gcc_record(head))
        return TRUE;
    g_autofree char *plain = strchr(head, '\033') ? rl_text_make_plain(g_strdup(head)) : NULL;
    for (guint i = 0; i < G_N_ELEMENTS(dialects); i++) {
        for (const char *const *mark = dialects[i]->marks; *mark; mark++) {
            if (strstr(plain ? plain : head, *mark))
                return TRUE;
        }
    }
    return FALSE;
}

/* A build log may start with pages of commands. */
gboolean rl_remark_file_may_be(RlTree *tree, const char *path)
{
    if (rl_tree_is_folder(tree, path))
        return FALSE;
    if (has_name_of_remarks(path))
        return TRUE;
    g_autofree char *head = rl_tree_read_head(tree, path, NULL, NULL);
    return head && (shows_remarks(path, head) || g_str_has_suffix(path, ".log"));
}

GPtrArray *rl_remark_files_list(RlTree *tree, const char *folder)
{
    GPtrArray *paths = rl_tree_list(tree, folder, NULL);
    for (guint i = paths->len; i-- > 0;) {
        if (!rl_remark_file_may_be(tree, paths->pdata[i]))
            g_ptr_array_remove_index(paths, i);
    }
    return paths;
}

typedef struct {
    RlTree *tree;
    RlRemarkSink *sink;
    GCancellable *cancellable;
    /* Folders by identity, so that links do not loop. */
    GHashTable *visited;
} Reading;

/* A log echoes source lines in whatever encoding they have, so it need not be UTF-8. */
static gboolean read_text(Reading *reading, GInputStream *stream, const char *path, GError **error)
{
    gpointer states[G_N_ELEMENTS(dialects)];
    for (guint i = 0; i < G_N_ELEMENTS(dialects); i++)
        states[i] = g_malloc0(dialects[i]->state_size);
    g_autoptr(GDataInputStream) lines = g_data_input_stream_new(stream);
    g_data_input_stream_set_newline_type(lines, G_DATA_STREAM_NEWLINE_TYPE_ANY);
    RlRemarkSink *sink = reading->sink;
    GError *failure = NULL;
    char *chunk = NULL;
    while (!sink->error &&
           (chunk = g_data_input_stream_read_line(lines, NULL, reading->cancellable, &failure))) {
        char *line = chunk + (g_str_has_prefix(chunk, "\uFEFF") ? strlen("\uFEFF") : 0);
        g_strchomp(rl_text_make_plain(line));
        for (guint i = 0; i < G_N_ELEMENTS(dialects); i++) {
            if (dialects[i]->read_line(states[i], line, sink))
                break;
        }
        g_free(chunk);
    }
    for (guint i = 0; i < G_N_ELEMENTS(dialects); i++) {
        dialects[i]->finish(states[i], sink);
        g_free(states[i]);
    }
    if (!failure)
        return TRUE;
    g_propagate_error(error, failure);
    return rl_error_locate(error, path, 0);
}

static gboolean read_record(Reading *reading, GInputStream *stream,
                            gboolean (*read)(RlYaml *, RlRemarkSink *), const char *path,
                            GError **error)
{
    g_autoptr(RlYaml) yaml = rl_yaml_new(stream, path, RL_MAX_REMARK_BYTES, reading->cancellable);
    gboolean is_record = read(yaml, reading->sink);
    if (!rl_yaml_check(yaml, error))
        return FALSE;
    if (is_record)
        return TRUE;
    rl_fail(error, RL_ERROR_INPUT, _("not a compiler's record of optimisations"));
    return rl_error_locate(error, path, 0);
}

static gboolean read_file(Reading *reading, const char *path, GError **error)
{
    g_autofree char *head = rl_tree_read_head(reading->tree, path, NULL, error);
    g_autoptr(GInputStream) stream =
        head ? rl_tree_open(reading->tree, path, RL_MAX_REMARK_BYTES, error) : NULL;
    if (!stream)
        return FALSE;

    gboolean is_read = FALSE;
    if (is_llvm_record(head) || strstr(rl_path_get_name(path), ".yaml"))
        is_read = read_record(reading, stream, rl_llvm_read_record, path, error);
    else if (is_gcc_record(head) || g_str_has_prefix(rl_path_get_extension(path), ".json"))
        is_read = read_record(reading, stream, rl_gcc_read_record, path, error);
    else
        is_read = read_text(reading, stream, path, error);
    if (!is_read || !reading->sink->error)
        return is_read;
    g_propagate_error(error, g_steal_pointer(&reading->sink->error));
    return rl_error_locate(error, path, 0);
}

static gboolean read_path(Reading *reading, const char *path, guint depth, GError **error)
{
    if (!rl_tree_is_folder(reading->tree, path))
        return (depth > 0 && !rl_remark_file_may_be(reading->tree, path)) ||
               read_file(reading, path, error);
    char *identity = rl_tree_dup_identity(reading->tree, path);
    if ((identity && !g_hash_table_add(reading->visited, identity)) || depth > RL_MAX_FOLDER_DEPTH)
        return TRUE;
    g_autoptr(GPtrArray) paths = rl_tree_list(reading->tree, path, NULL);
    for (guint i = 0; i < paths->len; i++) {
        if (g_cancellable_set_error_if_cancelled(reading->cancellable, error) ||
            !read_path(reading, paths->pdata[i], depth + 1, error))
            return FALSE;
    }
    return TRUE;
}

RlRemarks *rl_remarks_read(RlTree *tree, const char *const *paths, gboolean are_named,
                           GCancellable *cancellable, GError **error)
{
    g_auto(RlRemarkSink) sink = rl_remark_sink_start();
    g_autoptr(GHashTable) visited = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    Reading reading = {tree, &sink, cancellable, visited};
    for (const char *const *path = paths; *path; path++) {
        guint n_before = sink.n_offered;
        g_hash_table_remove_all(visited);
        if (!read_path(&reading, *path, 0, error))
            return NULL;
        if (are_named && sink.n_offered == n_before) {
            rl_fail(error, RL_ERROR_INPUT,
                    _("no remarks on loops or inlining are here; compile with -g and "
                      "-fsave-optimization-record (gcc, clang), -qopt-report=3 (Intel) or -Minfo "
                      "(NVHPC)"));
            rl_error_locate(error, *path, 0);
            return NULL;
        }
    }
    return rl_remarks_builder_finish(sink.builder);
}

static RlMatch match(const RlTreeEntry *entry)
{
    return (RlMatch){!entry->is_folder && shows_remarks(entry->path, entry->text) ? RL_SCORE_SURE
                                                                                  : RL_SCORE_NONE};
}

const RlReader rl_remarks_reader = {
    .match = match,
    .refusal = N_("these are a compiler's remarks, which have no times; put them beside a build's "
                  "profile, drop them on a build, or give them with --remarks"),
    .parts = names,
};
