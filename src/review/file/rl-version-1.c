#include "review/file/rl-version-1.h"

#include "base/rl-json.h"

static JsonObject *as_object(JsonNode *node)
{
    return node && JSON_NODE_HOLDS_OBJECT(node) ? json_node_get_object(node) : NULL;
}

static gboolean lacks(JsonObject *object, const char *name)
{
    return !rl_json_require(object, name, NULL);
}

static void upgrade_slide(JsonObject *slide)
{
    if (lacks(slide, "view"))
        json_object_set_object_member(slide, "view", json_object_new());
    JsonObject *view = as_object(json_object_get_member(slide, "view"));
    if (view && lacks(view, "metric"))
        json_object_set_string_member(view, "metric", "time");
}

/* Its sentences stay in the language that they were saved in. */
static void upgrade_report(JsonObject *report)
{
    JsonArray *sentences = NULL;
    if (!rl_json_get_array(report, "caveats", &sentences, NULL) || !sentences)
        return;
    JsonArray *caveats = json_array_new();
    for (guint i = 0; i < json_array_get_length(sentences); i++) {
        JsonObject *caveat = json_object_new();
        JsonArray *arguments = json_array_new();
        json_array_add_element(arguments, json_array_dup_element(sentences, i));
        json_object_set_string_member(caveat, "code", "literal");
        json_object_set_array_member(caveat, "arguments", arguments);
        json_array_add_object_element(caveats, caveat);
    }
    json_object_set_array_member(report, "caveats", caveats);
}

static void upgrade_each(JsonObject *root, const char *name, void (*upgrade)(JsonObject *))
{
    JsonArray *list = NULL;
    rl_json_get_array(root, name, &list, NULL);
    for (guint i = 0; list && i < json_array_get_length(list); i++) {
        JsonObject *item = as_object(json_array_get_element(list, i));
        if (item)
            upgrade(item);
    }
}

void rl_version_1_upgrade(JsonObject *root)
{
    upgrade_each(root, "reports", upgrade_report);
    upgrade_each(root, "slides", upgrade_slide);
}
