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

void rl_version_1_upgrade(JsonObject *root)
{
    JsonArray *slides = NULL;
    rl_json_get_array(root, "slides", &slides, NULL);
    for (guint i = 0; slides && i < json_array_get_length(slides); i++) {
        JsonObject *slide = as_object(json_array_get_element(slides, i));
        if (slide)
            upgrade_slide(slide);
    }
}
