#include "import/rl-csv.h"

#include "base/rl-error.h"
#include "base/rl-limits.h"

#include <csv.h>
#include <glib/gi18n.h>

typedef struct {
    RlCsvRowFunc func;
    gpointer data;
    GError **error;
    /* The cells of the row so far, each with its NUL. */
    GString *texts;
    GPtrArray *cells;
    guint line;
    /* Where the row being read began, or 0 between rows. */
    guint row_line;
    gboolean failed;
} Rows;

static void end_cell(void *bytes, size_t length, void *data)
{
    Rows *rows = data;
    g_string_append_len(rows->texts, bytes, (gssize)length);
    g_string_append_c(rows->texts, '\0');
}

static void end_row(int terminator, void *data)
{
    Rows *rows = data;
    const char *end = rows->texts->str + rows->texts->len;
    for (char *cell = rows->texts->str; cell < end; cell += strlen(cell) + 1)
        g_ptr_array_add(rows->cells, cell);
    rows->failed = !rows->func(rows->cells, rows->row_line, rows->data, rows->error);
    g_string_truncate(rows->texts, 0);
    g_ptr_array_set_size(rows->cells, 0);
    if (!rows->failed)
        rows->row_line = 0;
}

static void fail_parsing(Rows *rows, const char *cause)
{
    rl_fail(rows->error, RL_ERROR_INPUT, "%s", cause);
    rows->failed = TRUE;
}

/* libcsv counts no lines, so it gets them one by one. */
static const char *feed_line(struct csv_parser *parser, Rows *rows, const char *text)
{
    const char *end = text + strcspn(text, "\r\n");
    rows->line++;
    if (rows->row_line == 0 && (text + strspn(text, " \t") < end || rows->texts->len > 0 ||
                                memchr(text, csv_get_delim(parser), end - text)))
        rows->row_line = rows->line;

    gsize length = (end - text) + (*end != '\0') + (end[0] == '\r' && end[1] == '\n');
    if (csv_parse(parser, text, length, end_cell, end_row, rows) != length && !rows->failed)
        fail_parsing(rows, csv_strerror(csv_error(parser)));
    return text + length;
}

gboolean rl_csv_parse(const char *text, const char *path, char delimiter, RlCsvQuoting quoting,
                      RlCsvRowFunc func, gpointer data, GError **error)
{
    g_autoptr(GString) texts = g_string_new(NULL);
    g_autoptr(GPtrArray) cells = g_ptr_array_new();
    Rows rows = {.func = func, .data = data, .error = error, .texts = texts, .cells = cells};
    struct csv_parser parser;
    csv_init(&parser, 0);
    csv_set_delim(&parser, delimiter);
    csv_set_blk_size(&parser, 1 << 16);
    if (quoting == RL_CSV_UNQUOTED)
        csv_set_quote(&parser, '\0');

    while (*text && !rows.failed)
        text = feed_line(&parser, &rows, text);
    /* Strict only now: a stray quote inside a cell is text, but an open one hides rows. */
    csv_set_opts(&parser, CSV_STRICT | CSV_STRICT_FINI);
    if (!rows.failed && csv_fini(&parser, end_cell, end_row, &rows) != 0)
        fail_parsing(&rows, _("a quote is never closed"));
    csv_free(&parser);
    return !rows.failed || rl_error_locate(error, path, rows.row_line);
}

gboolean rl_csv_read(RlTree *tree, const char *path, char delimiter, RlCsvQuoting quoting,
                     RlCsvRowFunc func, gpointer data, GError **error)
{
    g_autofree char *text = rl_tree_read_text(tree, path, RL_MAX_TABLE_BYTES, error);
    return text && rl_csv_parse(text, path, delimiter, quoting, func, data, error);
}

int rl_csv_find_column(GPtrArray *cells, const char *title)
{
    guint index = 0;
    return g_ptr_array_find_with_equal_func(cells, title, g_str_equal, &index) ? (int)index : -1;
}
