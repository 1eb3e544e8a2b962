#include "import/rl-readers.h"

#include "base/rl-error.h"
#include "base/rl-text-file.h"
#include "import/rl-unknown-file.h"

#include <glib/gi18n.h>

static const RlReader *const readers[] = {
    &rl_experiment_reader,
    &rl_html_report_reader,
    &rl_qaas_reader,
    &rl_run_file_reader,
    &rl_perf_data_reader,
    &rl_perf_report_reader,
    &rl_perf_script_reader,
    &rl_perf_annotation_reader,
    &rl_folded_reader,
    &rl_remarks_reader,
    &rl_json_table_reader,
    &rl_pipe_table_reader,
    &rl_delimited_reader,
    &rl_vtune_reader,
    &rl_gprof_reader,
    &rl_uprof_reader,
    &rl_scorep_reader,
    &rl_callgrind_reader,
    &rl_tau_reader,
    &rl_craypat_reader,
    &rl_caliper_reader,
    &rl_nsys_reader,
    &rl_hyperfine_reader,
    &rl_unread_report_reader,
    &rl_unread_recording_reader,
    &rl_failed_experiment_reader,
    &rl_stray_maqao_table_reader,
    &rl_foreign_page_reader,
    NULL,
};

static gboolean refuse(const char *path, const char *head, gsize length, GError **error)
{
    g_autofree char *formats = rl_readers_list_formats(", ");
    const char *cause = rl_unknown_file_explain(path, head, length);
    if (length == 0)
        rl_fail(error, RL_ERROR_INPUT, "%s", cause);
    else
        rl_fail(error, RL_ERROR_INPUT,
                /* Translators: what a file seems to be, then a list of formats */
                _("%s. Runlens reads %s, also in tar and zip archives"), cause, formats);
    return rl_error_locate(error, path, 1);
}

gboolean rl_readers_refuse(const char *path, const char *head, GError **error)
{
    return refuse(path, head, strlen(head), error);
}

const RlReader *rl_readers_find(RlTree *tree, const char *path, const char *id, RlMatch *match,
                                GError **error)
{
    *match = (RlMatch){RL_SCORE_NONE};
    gboolean is_folder = rl_tree_is_folder(tree, path);
    gsize length = 0;
    g_autofree char *head =
        is_folder ? g_strdup("") : rl_tree_read_head(tree, path, &length, error);
    if (!head)
        return NULL;
    g_autofree char *text = rl_text_make_spaces_plain(g_utf8_make_valid(head, -1));
    RlTreeEntry entry = {tree, path, is_folder, head, length, text};

    const RlReader *best = NULL;
    for (const RlReader *const *each = readers; *each && match->score < RL_SCORE_SURE; each++) {
        if (id && g_strcmp0((*each)->id, id) != 0)
            continue;
        RlMatch offered = (*each)->match(&entry);
        if (offered.score > match->score) {
            *match = offered;
            best = *each;
        }
    }
    if (!best && error)
        refuse(path, head, length, error);
    return best;
}

RlReport *rl_reader_read(const RlReader *reader, RlTree *tree, const char *path, const char *name,
                         GCancellable *cancellable, GError **error)
{
    return reader->read(&(RlInput){tree, path, name, reader->id, cancellable}, error);
}

gboolean rl_readers_is_spare(RlTree *tree, const char *path, gboolean is_folder)
{
    for (const RlReader *const *each = readers; *each; each++) {
        if ((*each)->is_spare && (*each)->is_spare(tree, path, is_folder))
            return TRUE;
    }
    return FALSE;
}

char *rl_readers_dup_whole(RlTree *tree, const char *path)
{
    char *whole = NULL;
    for (const RlReader *const *each = readers; *each && !whole; each++)
        whole = (*each)->dup_whole ? (*each)->dup_whole(tree, path) : NULL;
    return whole ? whole : g_strdup(path);
}

gboolean rl_readers_want_part(const char *name)
{
    for (const RlReader *const *each = readers; *each; each++) {
        for (const char *const *pattern = (*each)->parts; pattern && *pattern; pattern++) {
            if (g_pattern_match_simple(*pattern, name))
                return TRUE;
        }
    }
    return FALSE;
}

char *rl_readers_list_formats(const char *separator)
{
    GString *list = g_string_new(NULL);
    for (const RlReader *const *each = readers; *each; each++) {
        if ((*each)->label)
            g_string_append_printf(list, "%s%s", list->len > 0 ? separator : "", _((*each)->label));
    }
    return g_string_free(list, FALSE);
}
