#include "base/rl-json.h"

#include "base/rl-error.h"
#include "base/rl-limits.h"
#include "base/rl-replace-file.h"
#include "base/rl-text-file.h"

#include <glib/gi18n.h>

#define UNIT_LENGTH (sizeof "\\uXXXX" - 1)

/* The code unit of the "\uXXXX" at @text, or 0. */
static guint read_code_unit(const char *text)
{
    if (text[0] != '\\' || text[1] != 'u')
        return 0;
    guint unit = 0;
    for (const char *at = text + 2; at < text + UNIT_LENGTH; at++) {
        if (!g_ascii_isxdigit(*at))
            return 0;
        unit = 16 * unit + g_ascii_xdigit_value(*at);
    }
    return unit;
}

/* 0 unless it stands for a character: on the others json-glib guesses, leaks or aborts. */
static gsize measure_escape(const char *text)
{
    if (text[1] && strchr("\"\\/bfnrt", text[1]))
        return 2;
    guint unit = read_code_unit(text);
    if (unit >= 0xD800 && unit < 0xDC00)
        return (read_code_unit(text + UNIT_LENGTH) & 0xFC00) == 0xDC00 ? 2 * UNIT_LENGTH : 0;
    return unit > 0 && g_unichar_validate(unit) ? UNIT_LENGTH : 0;
}

/* json-glib recurses without a limit. It also takes comments and single quotes, in which a
 * bracket could hide the true depth from this count, so those are refused as JSON has it. */
static gboolean check_nesting(const char *text, const char *path, GError **error)
{
    guint line = 1;
    guint depth = 0;
    guint n_values = 0;
    gboolean in_string = FALSE;
    gboolean has_ended = FALSE;
    for (const char *at = text; *at; at++) {
        line += *at == '\n';
        if (in_string) {
            gsize length = *at == '\\' ? measure_escape(at) : 1;
            if (length == 0) {
                rl_fail(error, RL_ERROR_INPUT, _("a backslash starts no valid JSON escape"));
                return rl_error_locate(error, path, line);
            }
            in_string = *at != '"';
            at += length - 1;
            continue;
        }
        /* json-glib would take several values in a row, and keep one. */
        gboolean is_outside = depth == 0 && (has_ended || !strchr("[{", *at));
        if (strchr("'/#", *at) || (is_outside && !g_ascii_isspace(*at))) {
            rl_fail(error, RL_ERROR_INPUT, _("“%.*s” is not valid JSON here"),
                    (int)(g_utf8_next_char(at) - at), at);
            return rl_error_locate(error, path, line);
        }
        /* Each value costs json-glib some fifty times the two bytes that it can take here. */
        if (strchr(",[{", *at) && ++n_values > RL_MAX_JSON_VALUES) {
            rl_fail(error, RL_ERROR_LIMIT, _("the number of values reaches %u; the limit is %u"),
                    n_values, RL_MAX_JSON_VALUES);
            return rl_error_locate(error, path, line);
        }
        in_string = *at == '"';
        if ((*at == ']' || *at == '}') && depth > 0)
            has_ended = --depth == 0;
        if ((*at == '[' || *at == '{') && ++depth > RL_MAX_JSON_DEPTH) {
            rl_fail(error, RL_ERROR_LIMIT, _("the nesting reaches level %u; the limit is %u"),
                    depth, RL_MAX_JSON_DEPTH);
            return rl_error_locate(error, path, line);
        }
    }
    return TRUE;
}

/* json-glib's messages start with "<data>:line:column: ". */
static void locate_parse_error(const GError *cause, const char *path, GError **error)
{
    const char *position = strchr(cause->message, ':');
    const char *reason = strstr(cause->message, ": ");
    rl_fail(error, RL_ERROR_INPUT, "%s", reason ? reason + 2 : cause->message);
    rl_error_locate(error, path, position ? (guint)g_ascii_strtoull(position + 1, NULL, 10) : 0);
}

JsonNode *rl_json_load(const char *path, GError **error)
{
    g_autofree char *text = rl_text_file_read(path, RL_MAX_JSON_BYTES, error);
    return text ? rl_json_parse(text, path, error) : NULL;
}

JsonNode *rl_json_parse(const char *text, const char *path, GError **error)
{
    if (!check_nesting(text, path, error))
        return NULL;

    g_autoptr(GError) cause = NULL;
    JsonNode *root = json_from_string(text, &cause);
    if (cause) {
        locate_parse_error(cause, path, error);
    } else if (!root) {
        rl_fail(error, RL_ERROR_INPUT, _("the file is empty"));
        rl_error_locate(error, path, 0);
    }
    return root;
}

gboolean rl_json_save(JsonNode *root, const char *path, GError **error)
{
    g_autofree char *json = json_to_string(root, TRUE);
    g_autofree char *text = g_strconcat(json, "\n", NULL);
    return rl_replace_file(path, text, strlen(text), error);
}

static gboolean check_object(JsonNode *node, GError **error)
{
    return JSON_NODE_HOLDS_OBJECT(node) ||
           rl_fail(error, RL_ERROR_INPUT, _("an object in braces was expected"));
}

JsonObject *rl_json_read_object(JsonNode *node, const char *const *known, GError **error)
{
    if (!check_object(node, error))
        return NULL;
    JsonObject *object = json_node_get_object(node);
    g_autoptr(GList) names = json_object_get_members(object);
    for (const GList *name = names; name; name = name->next) {
        if (g_strv_contains(known, name->data))
            continue;
        g_autofree char *choices = g_strjoinv(", ", (char **)known);
        rl_fail(error, RL_ERROR_INPUT, _("“%s” is not a member here; the members are: %s"),
                (const char *)name->data, choices);
        return NULL;
    }
    return object;
}

static JsonNode *find_member(JsonObject *object, const char *name)
{
    JsonNode *node = json_object_get_member(object, name);
    return node && !JSON_NODE_HOLDS_NULL(node) ? node : NULL;
}

gboolean rl_json_require(JsonObject *object, const char *name, GError **error)
{
    return find_member(object, name) || rl_fail(error, RL_ERROR_INPUT, _("“%s” is missing"), name);
}

gboolean rl_json_check_version(JsonNode *node, gint64 newest, GError **error)
{
    gint64 version = 0;
    if (!check_object(node, error) ||
        !rl_json_require(json_node_get_object(node), "version", error) ||
        !rl_json_get_int(json_node_get_object(node), "version", &version, error))
        return FALSE;
    return (version >= 1 && version <= newest) ||
           rl_fail(error, RL_ERROR_INPUT,
                   _("“version” is %lld, but the newest that this Runlens reads is %lld"),
                   (long long)version, (long long)newest);
}

gboolean rl_json_get_string(JsonObject *object, const char *name, const char **value,
                            GError **error)
{
    JsonNode *node = find_member(object, name);
    if (!node)
        return TRUE;
    if (json_node_get_value_type(node) != G_TYPE_STRING ||
        !g_utf8_validate(json_node_get_string(node), -1, NULL))
        return rl_fail(error, RL_ERROR_INPUT, _("“%s” must be text in quotes"), name);
    *value = json_node_get_string(node);
    return TRUE;
}

gboolean rl_json_get_int(JsonObject *object, const char *name, gint64 *value, GError **error)
{
    JsonNode *node = find_member(object, name);
    if (!node)
        return TRUE;
    if (json_node_get_value_type(node) != G_TYPE_INT64)
        return rl_fail(error, RL_ERROR_INPUT, _("“%s” must be a whole number"), name);
    *value = json_node_get_int(node);
    return TRUE;
}

gboolean rl_json_get_array(JsonObject *object, const char *name, JsonArray **value, GError **error)
{
    JsonNode *node = find_member(object, name);
    if (!node)
        return TRUE;
    if (!JSON_NODE_HOLDS_ARRAY(node))
        return rl_fail(error, RL_ERROR_INPUT, _("“%s” must be a list in square brackets"), name);
    *value = json_node_get_array(node);
    return TRUE;
}
