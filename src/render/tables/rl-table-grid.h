#pragma once

#include <glib-object.h>

typedef enum {
    RL_TABLE_TEXT,
    RL_TABLE_JSON,
    RL_TABLE_CSV,
    RL_TABLE_TSV,
    RL_TABLE_MARKDOWN,
} RlTableFormat;

#define RL_TYPE_TABLE_FORMAT (rl_table_format_get_type())
GType rl_table_format_get_type(void);

/** The format that the end of @path names, such as ".csv"; text for any other. */
RlTableFormat rl_table_format_from_path(const char *path);

/** Whether people read the format, so that it is translated and follows the locale. */
static inline gboolean rl_table_format_is_for_people(RlTableFormat format)
{
    return format == RL_TABLE_TEXT || format == RL_TABLE_MARKDOWN;
}

/** Cells under a row of headings. Whatever they hold stays text in each format. */
typedef struct _RlTableGrid RlTableGrid;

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

/** @format is any but JSON. */
char *rl_table_grid_write(const RlTableGrid *self, RlTableFormat format);

/** Appends one line of @text so that Markdown finds no inline markup in it. */
void rl_markdown_append_text(GString *out, const char *text);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(RlTableGrid, rl_table_grid_free)
