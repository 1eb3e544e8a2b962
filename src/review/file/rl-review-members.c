#include "review/file/rl-review-members.h"

#include "base/rl-error.h"
#include "base/rl-packed-paths.h"

#include <glib/gi18n.h>
#include <math.h>

void rl_member_write_text(JsonObject *object, const char *name, const char *text)
{
    if (!text)
        return;
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    json_object_set_string_member(object, name, valid);
}

JsonNode *rl_texts_to_json(const char *const *texts)
{
    g_autoptr(JsonArray) list = json_array_new();
    for (; *texts; texts++) {
        g_autofree char *valid = g_utf8_make_valid(*texts, -1);
        json_array_add_string_element(list, valid);
    }
    return json_node_init_array(json_node_alloc(), list);
}

static gboolean read_text(JsonNode *item, guint index, gpointer texts, GError **error)
{
    if (json_node_get_value_type(item) != G_TYPE_STRING ||
        !g_utf8_validate(json_node_get_string(item), -1, NULL))
        return rl_fail(error, RL_ERROR_INPUT, _("text in quotes was expected"));
    g_strv_builder_add(texts, json_node_get_string(item));
    return TRUE;
}

gboolean rl_member_read_texts(JsonObject *object, const char *name, GStrv *value, GError **error)
{
    g_autoptr(GStrvBuilder) texts = g_strv_builder_new();
    if (!rl_member_read_list(object, name, read_text, texts, error))
        return FALSE;
    if (json_object_has_member(object, name))
        *value = g_strv_builder_end(texts);
    return TRUE;
}

gboolean rl_member_read_flag(JsonObject *object, const char *name, gboolean *value, GError **error)
{
    JsonNode *node = json_object_get_member(object, name);
    if (node && json_node_get_value_type(node) != G_TYPE_BOOLEAN)
        return rl_fail(error, RL_ERROR_INPUT, _("“%s” must be true or false"), name);
    *value = node && json_node_get_boolean(node);
    return TRUE;
}

JsonNode *rl_number_to_json(double number)
{
    /* json-glib 1.6 writes such a number as "1e-10.0", which nothing reads. */
    char text[G_ASCII_DTOSTR_BUF_SIZE];
    g_ascii_dtostr(text, sizeof text, number);
    if (strchr(text, 'e') && !strchr(text, '.'))
        return json_node_init_string(json_node_alloc(), text);
    return json_node_init_double(json_node_alloc(), number);
}

static double get_number(JsonNode *node)
{
    GType type = json_node_get_value_type(node);
    if (type == G_TYPE_DOUBLE || type == G_TYPE_INT64)
        return json_node_get_double(node);
    if (type != G_TYPE_STRING)
        return NAN;
    const char *text = json_node_get_string(node);
    char *end = NULL;
    double number = g_ascii_strtod(text, &end);
    return end > text && !*end ? number : NAN;
}

gboolean rl_member_read_number(JsonObject *object, const char *name, double *value, GError **error)
{
    JsonNode *node = json_object_get_member(object, name);
    if (!node || JSON_NODE_HOLDS_NULL(node))
        return TRUE;
    *value = get_number(node);
    return isfinite(*value) || rl_fail(error, RL_ERROR_INPUT, _("“%s” must be a number"), name);
}

gboolean rl_member_read_list(JsonObject *object, const char *name, RlItemFunc read, gpointer data,
                             GError **error)
{
    JsonArray *list = NULL;
    if (!rl_json_get_array(object, name, &list, error))
        return FALSE;
    for (guint i = 0; list && i < json_array_get_length(list); i++) {
        if (!read(json_array_get_element(list, i), i, data, error)) {
            g_prefix_error(error, _("item %u of “%s”: "), i + 1, name);
            return FALSE;
        }
    }
    return TRUE;
}

gboolean rl_member_locate(GError **error, const char *name)
{
    g_prefix_error(error, _("“%s”: "), name);
    return FALSE;
}

gboolean rl_member_check_length(const char *name, guint length, guint most, GError **error)
{
    return length <= most ||
           rl_fail(error, RL_ERROR_LIMIT, _("the length of “%s” reaches %u; the limit is %u"), name,
                   length, most);
}

char *rl_path_encode(const char *path)
{
    g_autofree char *absolute = g_canonicalize_filename(path, NULL);
    return g_uri_escape_string(absolute, G_URI_RESERVED_CHARS_ALLOWED_IN_PATH " ", TRUE);
}

char *rl_path_decode(const char *text, GError **error)
{
    g_autofree char *path = g_uri_unescape_string(text, NULL);
    if (path && g_path_is_absolute(path))
        return g_canonicalize_filename(path, NULL);
    rl_fail(error, RL_ERROR_INPUT, _("“%s” is not an absolute path"), text);
    return NULL;
}

char *rl_move_apply(const RlMove *move, const char *path)
{
    g_auto(GStrv) from = g_strsplit(move->then, "/", -1);
    g_auto(GStrv) to = g_strsplit(path, "/", -1);
    guint n_shared = 0;
    while (from[n_shared] && g_strcmp0(from[n_shared], to[n_shared]) == 0)
        n_shared++;
    g_autoptr(GString) relative = g_string_new(".");
    for (char **part = from + n_shared; *part && **part; part++)
        g_string_append(relative, "/..");
    for (char **part = to + n_shared; *part; part++)
        g_string_append_printf(relative, "/%s", *part);
    return g_canonicalize_filename(relative->str, move->now);
}

char *rl_member_read_path(JsonObject *object, const char *name, const RlMove *move, GError **error)
{
    const char *text = NULL;
    if (!rl_json_require(object, name, error) || !rl_json_get_string(object, name, &text, error))
        return NULL;
    g_autofree char *saved = rl_path_decode(text, error);
    if (!saved) {
        rl_member_locate(error, name);
        return NULL;
    }
    g_autofree char *moved = move ? rl_move_apply(move, saved) : NULL;
    g_autofree char *on_disk = moved ? rl_path_dup_on_disk(moved) : NULL;
    if (moved && !g_str_equal(moved, saved) && g_file_test(on_disk, G_FILE_TEST_EXISTS))
        return g_steal_pointer(&moved);
    return g_steal_pointer(&saved);
}
