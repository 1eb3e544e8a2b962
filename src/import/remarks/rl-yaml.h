#pragma once

/* Reads a long stream of YAML, or of JSON, which is YAML too, one small value at a time. */

#include <gio/gio.h>

typedef struct _RlYaml RlYaml;

/** A scalar, a list, or a map, whose children are its keys and values in turn. */
typedef struct _RlYamlNode RlYamlNode;

/** Fails once @stream has given more than @limit bytes. @path is for errors. */
RlYaml *rl_yaml_new(GInputStream *stream, const char *path, gint64 limit,
                    GCancellable *cancellable);
void rl_yaml_free(RlYaml *self);

/** Whether the document that is the @length bytes at @text can go unread. */
typedef gboolean (*RlYamlSkipFunc)(const char *text, gsize length);

/** Saves parsing most documents that @may_skip passes. Some still come. */
void rl_yaml_skip_documents(RlYaml *self, RlYamlSkipFunc may_skip);

/** In the other documents, likewise for members from the text @start up to a "}" that ends a line.
 */
void rl_yaml_skip_members(RlYaml *self, const char *start);

/** Steps into the list that comes next. FALSE if something else does. */
gboolean rl_yaml_enter_list(RlYaml *self);

/** The next document, or item of the list entered; valid until the next. NULL after the last. */
const RlYamlNode *rl_yaml_next(RlYaml *self);

/** Whether all was well so far. */
gboolean rl_yaml_check(RlYaml *self, GError **error);

/* These take NULL for a node, and give NULL for what is not there. */

const char *rl_yaml_get_text(const RlYamlNode *node);

/** The child after @previous, or the first if that is NULL. */
const RlYamlNode *rl_yaml_get_child(const RlYamlNode *node, const RlYamlNode *previous);
const RlYamlNode *rl_yaml_get_member(const RlYamlNode *map, const char *key);
const char *rl_yaml_get_string(const RlYamlNode *map, const char *key);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(RlYaml, rl_yaml_free)
