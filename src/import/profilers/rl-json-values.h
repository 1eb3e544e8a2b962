#pragma once

/* Typed looks into JSON. Each takes NULL, and gives NULL or NAN for what is missing or of another
 * type. */

#include <json-glib/json-glib.h>
#include <math.h>

static inline JsonNode *rl_node_get_member(JsonNode *node, const char *name)
{
    return node && JSON_NODE_HOLDS_OBJECT(node)
               ? json_object_get_member(json_node_get_object(node), name)
               : NULL;
}

static inline guint rl_node_count(JsonNode *node)
{
    return node && JSON_NODE_HOLDS_ARRAY(node) ? json_array_get_length(json_node_get_array(node))
                                               : 0;
}

static inline JsonNode *rl_node_get_element(JsonNode *node, double index)
{
    return index >= 0 && index < rl_node_count(node)
               ? json_array_get_element(json_node_get_array(node), (guint)index)
               : NULL;
}

static inline const char *rl_node_get_text(JsonNode *node)
{
    return node && json_node_get_value_type(node) == G_TYPE_STRING ? json_node_get_string(node)
                                                                   : NULL;
}

/** From 0 to 10³⁰. */
static inline double rl_node_get_number(JsonNode *node)
{
    GType type = node ? json_node_get_value_type(node) : G_TYPE_INVALID;
    double number =
        type == G_TYPE_DOUBLE || type == G_TYPE_INT64 ? json_node_get_double(node) : NAN;
    return number >= 0 && number <= 1e30 ? number : NAN;
}
