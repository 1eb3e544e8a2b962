#pragma once

#include <glib.h>

/**
 * Streams JSON, one line for each object of a list. JsonBuilder would hold a node for every value,
 * and print 21.28 as 21.280000000000001 and 2 as 2.0, in text that scripts rely on. A @key is NULL
 * inside an array and for the root.
 */
typedef struct {
    GString *text;
    guint depth;
    gboolean follows_value;
} RlJsonWriter;

/** Opens the root object. */
RlJsonWriter rl_json_start(void);

/** Closes it and returns the text. */
char *rl_json_finish(RlJsonWriter *self);

/** @bracket is '[' or '{' to open, and its mate to close. */
void rl_json_open(RlJsonWriter *self, const char *key, char bracket);
void rl_json_close(RlJsonWriter *self, char bracket);

/** NULL and NAN are null. */
void rl_json_add_string(RlJsonWriter *self, const char *key, const char *text);
void rl_json_add_number(RlJsonWriter *self, const char *key, double number);
void rl_json_add_boolean(RlJsonWriter *self, const char *key, gboolean value);
