#include "import/table/rl-sheet.h"

#include "base/rl-error.h"
#include "base/rl-text-file.h"
#include "import/rl-csv.h"
#include "import/rl-wide-table.h"
#include "import/table/rl-sheet-titles.h"

#include <glib/gi18n.h>

#define LAST_TITLE_LINE 50

typedef struct {
    RlSheet *sheet;
    guint most_rows;
} Collector;

static void clear_row(gpointer row)
{
    g_free(((RlSheetRow *)row)->cells);
}

RlSheet *rl_sheet_new(char delimiter)
{
    RlSheet *self = g_new0(RlSheet, 1);
    self->rows = g_array_new(FALSE, FALSE, sizeof(RlSheetRow));
    g_array_set_clear_func(self->rows, clear_row);
    self->strings = g_string_chunk_new(4096);
    self->delimiter = delimiter;
    return self;
}

void rl_sheet_free(RlSheet *self)
{
    g_array_unref(self->rows);
    g_string_chunk_free(self->strings);
    g_free(self);
}

guint rl_sheet_row_count_filled(const RlSheetRow *row)
{
    guint count = 0;
    for (guint i = 0; i < row->n_cells; i++)
        count += *row->cells[i] != '\0';
    return count;
}

void rl_sheet_add_row(RlSheet *self, GPtrArray *cells, guint line)
{
    RlSheetRow row = {g_new(const char *, cells->len), cells->len, line};
    for (guint i = 0; i < cells->len; i++)
        row.cells[i] = g_string_chunk_insert(self->strings, cells->pdata[i]);
    g_array_append_val(self->rows, row);
}

/* Empty rows and Markdown's rules. */
static gboolean is_filler(GPtrArray *cells)
{
    for (guint i = 0; i < cells->len; i++) {
        const char *cell = cells->pdata[i];
        if (cell[strspn(cell, "-:")] != '\0')
            return FALSE;
    }
    return TRUE;
}

/* The apostrophe that keeps a spreadsheet from running a name as a formula. */
static void drop_formula_guard(char *cell)
{
    if (*cell == '\'' && strspn(cell + strspn(cell, "' "), "=+-@") > 0)
        memmove(cell, cell + 1, strlen(cell));
}

/* Takes @mark off both ends of @cell. */
static gboolean unwrap(char *cell, const char *mark)
{
    gsize length = strlen(cell);
    gsize size = strlen(mark);
    if (length <= 2 * size || !g_str_has_prefix(cell, mark) || !g_str_has_suffix(cell, mark))
        return FALSE;
    cell[length - size] = '\0';
    memmove(cell, cell + size, length - (2 * size) + 1);
    return TRUE;
}

/* Markdown's emphasis, code and escapes. "__init__" and "*ABS*" are names. */
static void drop_markup(char *cell)
{
    unwrap(cell, "**");
    while (g_ascii_isdigit(cell[strspn(cell, "*_")]) && (unwrap(cell, "*") || unwrap(cell, "_")))
        continue;
    gboolean is_code = unwrap(cell, "`");
    char *out = cell;
    for (const char *in = cell; *in; in++) {
        in += *in == '\\' && (is_code ? in[1] == '|' : g_ascii_ispunct(in[1]));
        *out++ = *in;
    }
    *out = '\0';
}

/* Every file in a folder is searched, so only MAQAO's table is looked for far down: a copy of its
 * whole page has the source groups first. */
static gboolean starts_table(GPtrArray *cells, guint line)
{
    RlSheetRow row = {(const char **)cells->pdata, cells->len};
    return (line <= LAST_TITLE_LINE || rl_wide_table_is_header(cells)) &&
           rl_titles_read(&row, NULL).shape != RL_SHAPE_NONE;
}

static gboolean collect_row(GPtrArray *cells, guint line, gpointer data, GError **error)
{
    const Collector *collector = data;
    RlSheet *sheet = collector->sheet;
    for (guint i = 0; i < cells->len; i++)
        (sheet->delimiter == '|' ? drop_markup
                                 : drop_formula_guard)(g_strstrip((char *)cells->pdata[i]));
    if (!is_filler(cells) && (sheet->rows->len > 0 || starts_table(cells, line)))
        rl_sheet_add_row(sheet, cells, line);
    return sheet->rows->len < collector->most_rows;
}

/* In place. */
static void split_markdown_row(char *line, GPtrArray *cells)
{
    char *start = line + (*line == '|');
    g_ptr_array_set_size(cells, 0);
    for (char *at = start; *at; at++) {
        if (*at == '|') {
            *at = '\0';
            g_ptr_array_add(cells, start);
            start = at + 1;
        } else {
            at += *at == '\\' && at[1];
        }
    }
    if (*start)
        g_ptr_array_add(cells, start);
}

static gboolean parse_markdown(Collector *collector, const char *text, const char *path,
                               GError **error)
{
    g_autofree char *copy = g_strdup(text);
    g_autoptr(GPtrArray) cells = g_ptr_array_new();
    RlLines lines = {copy};
    for (char *line; (line = rl_lines_next(&lines));) {
        gboolean is_cut =
            collector->sheet->rows->len > 0 && *line == '|' && !g_str_has_suffix(line, "|");
        split_markdown_row(line, cells);
        if (!collect_row(cells, lines.number, collector, error))
            break;
        if (is_cut) {
            rl_fail(error, RL_ERROR_INPUT, _("the row is cut short"));
            return rl_error_locate(error, path, lines.number);
        }
    }
    return TRUE;
}

gboolean rl_sheet_parse(RlSheet *self, const char *text, const char *path, guint most_rows,
                        GError **error)
{
    Collector collector = {self, most_rows};
    self->ends_abruptly = !g_str_has_suffix(text, "\n") && !g_str_has_suffix(text, "\r");
    if (self->delimiter == '|')
        return parse_markdown(&collector, text, path, error);
    return rl_csv_parse(text, path, self->delimiter, RL_CSV_QUOTED, collect_row, &collector,
                        error) ||
           self->rows->len == most_rows;
}
