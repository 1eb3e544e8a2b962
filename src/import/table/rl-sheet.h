#pragma once

#include <glib.h>

typedef struct {
    const char **cells;
    guint n_cells;
    /** 0 where the input has no lines to point at. */
    guint line;
} RlSheetRow;

/** A table as rows of text, whatever syntax it came in, from its row of titles down. */
typedef struct {
    /** Of RlSheetRow, none of them empty. */
    GArray *rows;
    GStringChunk *strings;
    /** What was between the cells, or 0 if the input was no delimited text. */
    char delimiter;
    /** Whether the last row lacks its line break, as in a file that is cut short. */
    gboolean ends_abruptly;
    /** What its times count, where the input states that apart from the titles; else NULL. */
    const char *unit;
} RlSheet;

RlSheet *rl_sheet_new(char delimiter);
void rl_sheet_free(RlSheet *self);

/** Copies the strings in @cells. */
void rl_sheet_add_row(RlSheet *self, GPtrArray *cells, guint line);

/** Up to @most_rows of @text, from the first that can be titles. Errors name @path and the line. */
gboolean rl_sheet_parse(RlSheet *self, const char *text, const char *path, guint most_rows,
                        GError **error);

static inline const RlSheetRow *rl_sheet_get_row(const RlSheet *self, guint row)
{
    return &g_array_index(self->rows, RlSheetRow, row);
}

/** The cell, or "" where the row has none. */
static inline const char *rl_sheet_row_get(const RlSheetRow *row, int column)
{
    return column >= 0 && (guint)column < row->n_cells ? row->cells[column] : "";
}

/** The number of cells that are not empty. */
guint rl_sheet_row_count_filled(const RlSheetRow *row);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(RlSheet, rl_sheet_free)
