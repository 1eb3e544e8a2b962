#pragma once

#include "render/rl-exporter.h"

/** Cells under a row of headings. Whatever they hold stays text in each format. */
RlTableGrid *rl_table_grid_new(void);
void rl_table_grid_free(RlTableGrid *self);

/** Numeric columns align right, and their cells are trusted not to be formulas. */
void rl_table_grid_add_column(RlTableGrid *self, const char *heading, gboolean numeric);

/** Fills the next cell, row by row, once all columns are added. NULL is an empty cell. */
void rl_table_grid_add_cell(RlTableGrid *self, const char *text);

/** A line above the table, and lines below it. CSV and TSV leave both out. */
void rl_table_grid_set_title(RlTableGrid *self, const char *title);
void rl_table_grid_add_note(RlTableGrid *self, const char *note);

/** An item of a numbered list at the very end, which CSV and TSV leave out too. */
void rl_table_grid_add_point(RlTableGrid *self, const char *point);

guint rl_table_grid_get_n_rows(const RlTableGrid *self);
guint rl_table_grid_get_n_columns(const RlTableGrid *self);
gboolean rl_table_grid_is_numeric(const RlTableGrid *self, guint column);

/** Row −1 holds the headings. */
const char *rl_table_grid_get_cell(const RlTableGrid *self, int row, guint column);

/** @format is one that has append_grid(). */
char *rl_table_grid_write(const RlTableGrid *self, const RlExporter *format);

void rl_markdown_append_grid(GString *out, const RlTableGrid *self);

/** Appends one line of @text so that Markdown finds no inline markup in it. */
void rl_markdown_append_text(GString *out, const char *text);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(RlTableGrid, rl_table_grid_free)
