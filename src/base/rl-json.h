#pragma once

#include <json-glib/json-glib.h>

/** The root of the JSON file at @path, within the limits on size and nesting. Errors name it. */
JsonNode *rl_json_load(const char *path, GError **error);

/** The same for the @text that is in the file at @path, or will be. */
JsonNode *rl_json_parse(const char *text, const char *path, GError **error);

/** Writes @root, indented, in one step. */
gboolean rl_json_save(JsonNode *root, const char *path, GError **error);

/** The object in @node, or NULL if it is none or has a member that is not among @known. */
JsonObject *rl_json_read_object(JsonNode *node, const char *const *known, GError **error);

/** Fails unless @object has the member @name. */
gboolean rl_json_require(JsonObject *object, const char *name, GError **error);

/** Fails unless the "version" of the object in @node is from 1 to @newest. */
gboolean rl_json_check_version(JsonNode *node, gint64 newest, GError **error);

/* Each leaves @value alone when the member is missing or null, and fails on another type. */
gboolean rl_json_get_string(JsonObject *object, const char *name, const char **value,
                            GError **error);
gboolean rl_json_get_int(JsonObject *object, const char *name, gint64 *value, GError **error);
gboolean rl_json_get_array(JsonObject *object, const char *name, JsonArray **value, GError **error);
