#pragma once

#include "import/rl-tree.h"

typedef enum {
    RL_CSV_QUOTED,
    /** Quotes are ordinary characters, so no cell holds the delimiter or a line break. */
    RL_CSV_UNQUOTED,
} RlCsvQuoting;

/** Takes the row that starts on @line. Its cells are strings that last until this returns. */
typedef gboolean (*RlCsvRowFunc)(GPtrArray *cells, guint line, gpointer data, GError **error);

/**
 * Hands each row of @text to @func, until it fails. Blank lines are skipped, and spaces around a
 * cell are dropped. Every error, @func's too, starts with @path and the line.
 */
gboolean rl_csv_parse(const char *text, const char *path, char delimiter, RlCsvQuoting quoting,
                      RlCsvRowFunc func, gpointer data, GError **error);

/** The same for the file at @path. */
gboolean rl_csv_read(RlTree *tree, const char *path, char delimiter, RlCsvQuoting quoting,
                     RlCsvRowFunc func, gpointer data, GError **error);

/** The index of the first cell that is exactly @title, or -1. */
int rl_csv_find_column(GPtrArray *cells, const char *title);
