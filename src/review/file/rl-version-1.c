#include "review/file/rl-version-1.h"

#include "analysis/rows/rl-row.h"
#include "base/rl-json.h"

static JsonObject *as_object(JsonNode *node)
{
    return node && JSON_NODE_HOLDS_OBJECT(node) ? json_node_get_object(node) : NULL;
}

static const char *as_text(JsonNode *node)
{
    return node && json_node_get_value_type(node) == G_TYPE_STRING ? json_node_get_string(node)
                                                                   : NULL;
}

/* Its sentences stay in the language that they were saved in. */
void rl_version_1_upgrade_report(JsonNode *node)
{
    JsonObject *report = as_object(node);
    JsonArray *sentences = NULL;
    if (!report || !rl_json_get_array(report, "caveats", &sentences, NULL) || !sentences)
        return;
    JsonArray *caveats = json_array_new();
    for (guint i = 0; i < json_array_get_length(sentences); i++) {
        JsonObject *caveat = json_object_new();
        JsonArray *arguments = json_array_new();
        json_array_add_element(arguments, json_array_dup_element(sentences, i));
        json_object_set_string_member(caveat, "code", rl_caveat_code_get_id(RL_CAVEAT_LITERAL));
        json_object_set_array_member(caveat, "arguments", arguments);
        json_array_add_object_element(caveats, caveat);
    }
    json_object_set_array_member(report, "caveats", caveats);
}

/* "symbol:INDEX", and "rest:DEPTH:INDEX" below the top, counted into the report's symbols. */
static void upgrade_key(JsonNode *node, RlReport *report)
{
    const char *key = as_text(node);
    if (!key || !report)
        return;
    gboolean is_rest = g_str_has_prefix(key, "rest:") && !g_str_has_prefix(key, "rest:0:");
    if (!is_rest && !g_str_has_prefix(key, "symbol:"))
        return;
    const char *digits = strrchr(key, ':') + 1;
    guint64 index = 0;
    if (!g_ascii_string_to_unsigned(digits, 10, 0, rl_report_get_n_symbols(report) - 1, &index,
                                    NULL))
        return;
    g_autofree char *symbol = rl_row_dup_symbol_key(report, index);
    g_autofree char *upgraded =
        g_strdup_printf("%.*s%s", is_rest ? (int)(digits - key) : 0, key, symbol);
    json_node_set_string(node, upgraded);
}

static void upgrade_keys(JsonObject *view, RlReport *report)
{
    JsonArray *expanded = NULL;
    rl_json_get_array(view, "expanded", &expanded, NULL);
    for (guint i = 0; expanded && i < json_array_get_length(expanded); i++)
        upgrade_key(json_array_get_element(expanded, i), report);
    upgrade_key(json_object_get_member(view, "callout_row"), report);
}

void rl_version_1_upgrade_report_view(JsonNode *node, RlReport *report)
{
    JsonObject *view = as_object(json_object_get_member(as_object(node), "view"));
    if (!view)
        return;
    upgrade_keys(view, report);
    /* Here it could only be a copy from the slide last shown. */
    json_object_remove_member(view, "callout");
}

static void move_member(JsonObject *from, const char *name, JsonObject *to, const char *new_name)
{
    if (json_object_has_member(from, name))
        json_object_set_member(to, new_name, json_object_dup_member(from, name));
    json_object_remove_member(from, name);
}

void rl_version_1_upgrade_slide(JsonNode *node, const RlReview *review)
{
    JsonObject *slide = as_object(node);
    if (!slide)
        return;
    if (!rl_json_require(slide, "view", NULL))
        json_object_set_object_member(slide, "view", json_object_new());
    JsonObject *view = as_object(json_object_get_member(slide, "view"));
    if (!view)
        return;
    if (!rl_json_require(view, "metric", NULL))
        json_object_set_string_member(view, "metric", rl_metric_get(RL_METRIC_TIME)->id);

    const char *name = as_text(json_object_get_member(slide, "report"));
    int index = rl_review_find_report(review, name ? name : "");
    upgrade_keys(view, index < 0 ? NULL : review->reports->pdata[index]);

    JsonObject *annotation = json_object_new();
    JsonArray *annotations = json_array_new();
    move_member(view, "callout", annotation, "text");
    move_member(view, "callout_row", annotation, "row");
    json_array_add_object_element(annotations, annotation);
    json_object_set_array_member(slide, "annotations", annotations);
}
