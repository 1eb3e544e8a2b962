#include "review/file/rl-remark-json.h"

#include "analysis/matching/rl-matching.h"
#include "base/rl-error.h"
#include "model/code/rl-run-remarks.h"
#include "model/code/rl-why.h"

#include <glib/gi18n.h>

static const char *const outcomes[] = {
    [RL_REMARK_MISSED] = "missed", [RL_REMARK_DONE] = "done", [RL_REMARK_REPLACED] = "replaced"};

static void write_text(JsonObject *object, const char *name, const char *text)
{
    rl_member_write_text(object, name, *text ? text : NULL);
}

JsonNode *rl_remark_to_json(const RlRemark *remark)
{
    g_autoptr(JsonObject) object = json_object_new();
    write_text(object, "outcome", outcomes[remark->outcome]);
    rl_member_write_text(object, "reason", rl_why_get_id(remark->why));
    write_text(object, "file", remark->file);
    json_object_set_int_member(object, "line", remark->line);
    write_text(object, "function", remark->function);
    write_text(object, "callee", remark->callee);
    write_text(object, "words", remark->words);
    return json_node_init_object(json_node_alloc(), object);
}

gboolean rl_remark_from_json(JsonNode *node, RlRemark *remark, GError **error)
{
    static const char *const keys[] = {"outcome",  "reason", "file",  "line",
                                       "function", "callee", "words", NULL};
    *remark = (RlRemark){.file = "", .function = "", .callee = "", .words = ""};
    JsonObject *object = rl_json_read_object(node, keys, error);
    const char *outcome = "";
    const char *reason = NULL;
    gint64 line = 0;
    if (!object || !rl_json_get_string(object, "outcome", &outcome, error) ||
        !rl_json_get_string(object, "reason", &reason, error) ||
        !rl_json_get_string(object, "file", &remark->file, error) ||
        !rl_json_get_int(object, "line", &line, error) ||
        !rl_json_get_string(object, "function", &remark->function, error) ||
        !rl_json_get_string(object, "callee", &remark->callee, error) ||
        !rl_json_get_string(object, "words", &remark->words, error))
        return FALSE;
    if (line < 1 || line > G_MAXINT)
        return rl_fail(error, RL_ERROR_INPUT, _("“%s” is out of range"), "line");
    remark->kind = *remark->callee ? RL_REMARK_CALL : RL_REMARK_LOOP;
    remark->line = remark->last_line = line;
    remark->why = rl_why_from_id(reason);
    for (; remark->outcome < G_N_ELEMENTS(outcomes); remark->outcome++) {
        if (g_str_equal(outcome, outcomes[remark->outcome]))
            return TRUE;
    }
    return rl_fail(error, RL_ERROR_INPUT, _("“%s” is out of range"), "outcome");
}

static JsonArray *write_calls(const RlRemarks *remarks, const RlMatching *matching)
{
    g_autoptr(GHashTable) functions = g_hash_table_new(rl_remark_hash_name, rl_remark_is_same_name);
    for (guint i = 0; i < matching->functions->len; i++)
        g_hash_table_add(functions, (char *)rl_matching_get_function(matching, i)->name);
    JsonArray *calls = json_array_new();
    for (guint i = 0; i < rl_remarks_get_count(remarks); i++) {
        const RlRemark *remark = rl_remarks_get(remarks, i);
        if (remark->kind == RL_REMARK_CALL && g_hash_table_contains(functions, remark->callee))
            json_array_add_element(calls, rl_remark_to_json(remark));
    }
    return calls;
}

void rl_run_remarks_write(JsonObject *object, RlReport *report, guint run)
{
    RlReport *runs = rl_report_get_runs(report);
    const char *const *paths = rl_build_get_remark_paths(rl_report_get_build(runs, run));
    if (paths) {
        JsonArray *list = json_array_new();
        for (; *paths; paths++) {
            JsonObject *item = json_object_new();
            g_autofree char *path = rl_path_encode(*paths);
            rl_member_write_text(item, "path", path);
            json_array_add_object_element(list, item);
        }
        json_object_set_array_member(object, "remark_paths", list);
    }
    const RlRemarks *remarks = rl_report_get_remarks(runs, run).remarks;
    if (rl_remarks_get_count(remarks) > 0 && !json_object_has_member(object, "repeat"))
        json_object_set_array_member(object, "inlining",
                                     write_calls(remarks, rl_matching_get(report)));
}

typedef struct {
    const RlMove *move;
    GPtrArray *paths;
} Paths;

static gboolean read_path(JsonNode *node, guint index, gpointer data, GError **error)
{
    Paths *self = data;
    JsonObject *object = rl_json_read_object(node, (const char *[]){"path", NULL}, error);
    char *path = object ? rl_member_read_path(object, "path", self->move, error) : NULL;
    g_ptr_array_add(self->paths, path);
    return path != NULL;
}

static gboolean read_call(JsonNode *node, guint index, gpointer builder, GError **error)
{
    RlRemark remark;
    return rl_remark_from_json(node, &remark, error) &&
           rl_remarks_builder_add(builder, &remark, error);
}

gboolean rl_run_remarks_read(RlBuild *run, JsonObject *object, const RlMove *move, GError **error)
{
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(RlRemarksBuilder) builder = rl_remarks_builder_new();
    if (!rl_member_read_list(object, "remark_paths", read_path, &(Paths){move, paths}, error) ||
        !rl_member_read_list(object, "inlining", read_call, builder, error))
        return FALSE;
    if (paths->len > 0) {
        g_ptr_array_add(paths, NULL);
        rl_build_set_remark_paths(run, (const char *const *)paths->pdata);
    }
    if (json_object_has_member(object, "inlining"))
        rl_build_set_detail(run, &rl_own_remarks_detail,
                            rl_run_remarks_new(rl_remarks_builder_finish(builder), NULL));
    return TRUE;
}
