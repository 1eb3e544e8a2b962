#include "model/view/rl-corrections-json.h"

#include "base/rl-error.h"
#include "base/rl-json.h"

#include <glib/gi18n.h>

#define VERSION 1

static const char *const subject_keys[] = {
    [RL_SUBJECT_FUNCTION] = "function",
    [RL_SUBJECT_SYMBOL] = "symbol",
};

static const char *const action_keys[] = {
    [RL_CORRECTION_MERGE] = "merge",
    [RL_CORRECTION_SPLIT] = "split",
};

static void write_text(JsonObject *object, const char *key, const char *text)
{
    if (text)
        json_object_set_string_member(object, key, text);
}

static void write_list(JsonObject *root, const RlCorrections *self, RlCorrectionAction action)
{
    JsonArray *list = json_array_new();
    for (guint i = 0; i < rl_corrections_get_length(self); i++) {
        const RlCorrection *correction = rl_corrections_get(self, i);
        if (correction->action != action)
            continue;
        JsonObject *object = json_object_new();
        write_text(object, subject_keys[correction->subject], correction->name);
        write_text(object, "module", correction->module);
        if (correction->occurrence > 0)
            json_object_set_int_member(object, "occurrence", correction->occurrence);
        write_text(object, "into", correction->into);
        write_text(object, "into_module", correction->into_module);
        json_array_add_object_element(list, object);
    }
    json_object_set_array_member(root, action_keys[action], list);
}

JsonNode *rl_corrections_to_json(const RlCorrections *self)
{
    g_autoptr(JsonObject) root = json_object_new();
    json_object_set_int_member(root, "version", VERSION);
    write_list(root, self, RL_CORRECTION_MERGE);
    write_list(root, self, RL_CORRECTION_SPLIT);
    return json_node_init_object(json_node_alloc(), root);
}

static gboolean read_occurrence(JsonObject *object, RlCorrection *correction, GError **error)
{
    if (!json_object_has_member(object, "occurrence"))
        return TRUE;
    gint64 occurrence = 0;
    if (!rl_json_get_int(object, "occurrence", &occurrence, error))
        return FALSE;
    if (correction->subject != RL_SUBJECT_SYMBOL || occurrence < 1 || occurrence > G_MAXUINT)
        return rl_fail(error, RL_ERROR_INPUT,
                       _("“occurrence” goes with “symbol” and counts from 1"));
    correction->occurrence = (guint)occurrence;
    return TRUE;
}

static gboolean read_correction(JsonNode *node, RlCorrection *correction, GError **error)
{
    static const char *const merge_keys[] = {"function", "symbol",      "module", "occurrence",
                                             "into",     "into_module", NULL};
    static const char *const split_keys[] = {"symbol", "module", "occurrence", NULL};
    gboolean is_merge = correction->action == RL_CORRECTION_MERGE;
    JsonObject *object = rl_json_read_object(node, is_merge ? merge_keys : split_keys, error);
    const char *function = NULL;
    const char *symbol = NULL;
    if (!object || !rl_json_require(object, is_merge ? "into" : "symbol", error) ||
        !rl_json_get_string(object, "function", &function, error) ||
        !rl_json_get_string(object, "symbol", &symbol, error) ||
        !rl_json_get_string(object, "module", &correction->module, error) ||
        !rl_json_get_string(object, "into", &correction->into, error) ||
        !rl_json_get_string(object, "into_module", &correction->into_module, error))
        return FALSE;
    correction->subject = function ? RL_SUBJECT_FUNCTION : RL_SUBJECT_SYMBOL;
    correction->name = function ? function : symbol;
    if (!function == !symbol)
        return rl_fail(error, RL_ERROR_INPUT, _("give either “function” or “symbol”"));
    return read_occurrence(object, correction, error);
}

static gboolean read_list(JsonObject *root, RlCorrectionAction action, GArray *read, GError **error)
{
    JsonArray *list = NULL;
    if (!rl_json_get_array(root, action_keys[action], &list, error))
        return FALSE;
    for (guint i = 0; list && i < json_array_get_length(list); i++) {
        RlCorrection correction = {action};
        if (!read_correction(json_array_get_element(list, i), &correction, error)) {
            g_prefix_error(error, _("item %u of “%s”: "), i + 1, action_keys[action]);
            return FALSE;
        }
        g_array_append_val(read, correction);
    }
    return TRUE;
}

/* The set keeps one correction to a subject; dropping another in silence would hide a mistake. */
static gboolean check_conflicts(const RlCorrections *set, GArray *read, GError **error)
{
    for (guint i = 0; i < read->len; i++) {
        const RlCorrection *item = &g_array_index(read, RlCorrection, i);
        RlCorrectionRange range = rl_corrections_find(set, item->subject, item->name);
        for (guint other = range.first; other < range.end; other++) {
            const RlCorrection *kept = rl_corrections_get(set, other);
            if (kept->occurrence == item->occurrence &&
                g_strcmp0(kept->module, item->module) == 0 &&
                (g_strcmp0(kept->into, item->into) != 0 ||
                 g_strcmp0(kept->into_module, item->into_module) != 0))
                return rl_fail(error, RL_ERROR_INPUT, _("“%s” has two different corrections"),
                               item->name);
        }
    }
    return TRUE;
}

gboolean rl_corrections_from_json(JsonNode *node, RlCorrections **corrections, GError **error)
{
    static const char *const keys[] = {"version", "merge", "split", NULL};
    if (!rl_json_check_version(node, VERSION, error))
        return FALSE;
    JsonObject *root = rl_json_read_object(node, keys, error);
    g_autoptr(GArray) read = g_array_new(FALSE, FALSE, sizeof(RlCorrection));
    if (!root || !read_list(root, RL_CORRECTION_MERGE, read, error) ||
        !read_list(root, RL_CORRECTION_SPLIT, read, error))
        return FALSE;
    g_autoptr(RlCorrections) set =
        rl_corrections_edit(NULL, (const RlCorrection *)read->data, read->len);
    if (!check_conflicts(set, read, error))
        return FALSE;
    *corrections = g_steal_pointer(&set);
    return TRUE;
}

gboolean rl_corrections_save(const RlCorrections *self, const char *path, GError **error)
{
    g_autoptr(JsonNode) root = rl_corrections_to_json(self);
    return rl_json_save(root, path, error);
}

gboolean rl_corrections_load(const char *path, RlCorrections **corrections, GError **error)
{
    g_autoptr(JsonNode) root = rl_json_load(path, error);
    return root &&
           (rl_corrections_from_json(root, corrections, error) || rl_error_locate(error, path, 0));
}
