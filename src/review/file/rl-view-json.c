#include "review/file/rl-view-json.h"

#include "base/rl-error.h"
#include "model/view/rl-corrections-json.h"
#include "review/file/rl-review-members.h"

#include <glib/gi18n.h>

/* The list ends in NULL. */
static GParamSpec **list_properties(RlView *view)
{
    guint n_properties = 0;
    GParamSpec **list = g_object_class_list_properties(G_OBJECT_GET_CLASS(view), &n_properties);
    list = g_renew(GParamSpec *, list, n_properties + 1);
    list[n_properties] = NULL;
    return list;
}

static char *dup_key(const GParamSpec *pspec)
{
    return g_strdelimit(g_strdup(pspec->name), "-", '_');
}

static JsonNode *write_property(RlView *view, const GParamSpec *pspec)
{
    g_auto(GValue) value = G_VALUE_INIT;
    g_object_get_property(G_OBJECT(view), pspec->name, &value);
    if (G_VALUE_HOLDS_ENUM(&value))
        return json_node_init_string(json_node_alloc(),
                                     rl_enum_get_nick(pspec->value_type, g_value_get_enum(&value)));
    if (G_VALUE_HOLDS_INT(&value))
        return json_node_init_int(json_node_alloc(), g_value_get_int(&value));
    if (G_VALUE_HOLDS_BOOLEAN(&value))
        return json_node_init_boolean(json_node_alloc(), g_value_get_boolean(&value));
    if (G_VALUE_HOLDS_DOUBLE(&value))
        return rl_number_to_json(g_value_get_double(&value));
    if (G_VALUE_HOLDS(&value, G_TYPE_STRV))
        return rl_texts_to_json(g_value_get_boxed(&value));
    if (G_VALUE_HOLDS(&value, RL_TYPE_CORRECTIONS))
        return rl_corrections_to_json(g_value_get_boxed(&value));
    g_autofree char *text = g_utf8_make_valid(g_value_get_string(&value), -1);
    return json_node_init_string(json_node_alloc(), text);
}

static gboolean is_written_alike(JsonNode *node, JsonNode *other)
{
    g_autofree char *text = json_to_string(node, FALSE);
    g_autofree char *other_text = json_to_string(other, FALSE);
    return g_str_equal(text, other_text);
}

JsonNode *rl_view_to_json(RlView *view)
{
    g_autoptr(RlView) defaults = rl_view_new();
    g_autoptr(JsonObject) object = json_object_new();
    g_autofree GParamSpec **properties = list_properties(view);
    for (GParamSpec **pspec = properties; *pspec; pspec++) {
        g_autoptr(JsonNode) node = write_property(view, *pspec);
        g_autoptr(JsonNode) usual = write_property(defaults, *pspec);
        g_autofree char *key = dup_key(*pspec);
        if (!is_written_alike(node, usual))
            json_object_set_member(object, key, g_steal_pointer(&node));
    }
    return json_node_init_object(json_node_alloc(), object);
}

static gboolean refuse_range(const char *key, GError **error)
{
    return rl_fail(error, RL_ERROR_INPUT, _("“%s” is out of range"), key);
}

static gboolean read_word(JsonObject *object, const char *key, GValue *value, GError **error)
{
    const char *text = NULL;
    int number = 0;
    if (!rl_json_get_string(object, key, &text, error))
        return FALSE;
    if (G_VALUE_HOLDS_STRING(value))
        g_value_set_string(value, text);
    else if (rl_enum_parse(G_VALUE_TYPE(value), text, &number, error))
        g_value_set_enum(value, number);
    else
        return rl_member_locate(error, key);
    return TRUE;
}

static gboolean read_int(JsonObject *object, const char *key, GValue *value, GError **error)
{
    gint64 number = 0;
    if (!rl_json_get_int(object, key, &number, error))
        return FALSE;
    g_value_set_int(value, (int)number);
    return g_value_get_int(value) == number || refuse_range(key, error);
}

static gboolean read_value(JsonObject *object, const char *key, GValue *value, GError **error)
{
    JsonNode *node = json_object_get_member(object, key);
    gboolean is_read = FALSE;
    if (G_VALUE_HOLDS_INT(value)) {
        is_read = read_int(object, key, value, error);
    } else if (G_VALUE_HOLDS_BOOLEAN(value)) {
        is_read = json_node_get_value_type(node) == G_TYPE_BOOLEAN ||
                  rl_fail(error, RL_ERROR_INPUT, _("“%s” must be true or false"), key);
        g_value_set_boolean(value, is_read && json_node_get_boolean(node));
    } else if (G_VALUE_HOLDS_DOUBLE(value)) {
        double number = 0;
        is_read = rl_member_read_number(object, key, &number, error);
        g_value_set_double(value, number);
    } else if (G_VALUE_HOLDS(value, G_TYPE_STRV)) {
        GStrv texts = NULL;
        is_read = rl_member_read_texts(object, key, &texts, error);
        g_value_take_boxed(value, texts);
    } else if (G_VALUE_HOLDS(value, RL_TYPE_CORRECTIONS)) {
        RlCorrections *corrections = NULL;
        is_read =
            rl_corrections_from_json(node, &corrections, error) || rl_member_locate(error, key);
        g_value_take_boxed(value, corrections);
    } else {
        is_read = read_word(object, key, value, error);
    }
    return is_read;
}

static gboolean read_property(RlView *view, GParamSpec *pspec, JsonObject *object, GError **error)
{
    g_autofree char *key = dup_key(pspec);
    if (!rl_json_require(object, key, NULL))
        return TRUE;
    g_auto(GValue) value = G_VALUE_INIT;
    g_value_init(&value, pspec->value_type);
    if (!read_value(object, key, &value, error))
        return FALSE;
    if (g_param_value_validate(pspec, &value))
        return refuse_range(key, error);
    g_object_set_property(G_OBJECT(view), pspec->name, &value);
    return TRUE;
}

RlView *rl_view_from_json(JsonNode *node, GError **error)
{
    g_autoptr(RlView) view = rl_view_new();
    if (!node || JSON_NODE_HOLDS_NULL(node))
        return g_steal_pointer(&view);

    g_autofree GParamSpec **properties = list_properties(view);
    g_autoptr(GPtrArray) keys = g_ptr_array_new_with_free_func(g_free);
    for (GParamSpec **pspec = properties; *pspec; pspec++)
        g_ptr_array_add(keys, dup_key(*pspec));
    g_ptr_array_add(keys, NULL);
    JsonObject *object = rl_json_read_object(node, (const char *const *)keys->pdata, error);
    gboolean is_read = object != NULL;
    for (GParamSpec **pspec = properties; is_read && *pspec; pspec++)
        is_read = read_property(view, *pspec, object, error);
    if (is_read)
        return g_steal_pointer(&view);
    rl_member_locate(error, "view");
    return NULL;
}
