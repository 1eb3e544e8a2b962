#pragma once

#include <json-glib/json-glib.h>

/*
 * Long columns as one JSON string of comma-separated cells, with nothing for an absent one. As a
 * list, each cell would cost json-glib a hundred bytes.
 */

/** Every @stride-th of @values, in the fewest digits that give each back exactly. */
char *rl_packed_write(const double *values, guint n_cells, gsize stride);

/** The string in @node if it has @n_cells cells, else NULL. */
const char *rl_packed_check(JsonNode *node, guint n_cells, GError **error);

/** Reads a checked @text into every @stride-th of @values. */
gboolean rl_packed_read(const char *text, double *values, gsize stride, GError **error);

/** @texts, any of which may be NULL, as the distinct ones and a packed index for each cell. */
JsonNode *rl_packed_write_texts(const char *const *texts, guint n_cells);

/** The text of each cell. Free the array only; @node owns the texts. */
const char **rl_packed_read_texts(JsonNode *node, guint n_cells, GError **error);
