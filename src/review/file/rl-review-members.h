#pragma once

#include "base/rl-json.h"

/* The kinds of member in a review file. A reader leaves @value alone if the member is missing. */

/** Leaves the member out when @text is NULL. */
void rl_member_write_text(JsonObject *object, const char *name, const char *text);

JsonNode *rl_texts_to_json(const char *const *texts);
gboolean rl_member_read_texts(JsonObject *object, const char *name, GStrv *value, GError **error);

/** A missing flag is false. */
gboolean rl_member_read_flag(JsonObject *object, const char *name, gboolean *value, GError **error);

JsonNode *rl_number_to_json(double number);
gboolean rl_member_read_number(JsonObject *object, const char *name, double *value, GError **error);

/** Reads the item of a list that is at @index. */
typedef gboolean (*RlItemFunc)(JsonNode *item, guint index, gpointer data, GError **error);

/** Errors say which item they are about. */
gboolean rl_member_read_list(JsonObject *object, const char *name, RlItemFunc read, gpointer data,
                             GError **error);

/** Prefixes @error with the member's @name, and returns FALSE. */
gboolean rl_member_locate(GError **error, const char *name);

/** Fails if the list or table @name has more than @most items. */
gboolean rl_member_check_length(const char *name, guint length, guint most, GError **error);

/** The absolute folders that a review was saved in and is in now. */
typedef struct {
    const char *then;
    const char *now;
} RlMove;

/** The absolute form of @path as valid UTF-8, whatever its bytes. */
char *rl_path_encode(const char *path);
char *rl_path_decode(const char *text, GError **error);

/** Where @path is if it moved with the review. */
char *rl_move_apply(const RlMove *move, const char *path);

/** A required path: the one that moved with the review if that exists, else the one saved. */
char *rl_member_read_path(JsonObject *object, const char *name, const RlMove *move, GError **error);
