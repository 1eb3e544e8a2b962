/* The Functions page of a MAQAO comparison, saved as rows of cells between pipes. */

#include "import/rl-pipe-table.h"

#include "import/rl-cells.h"
#include "import/rl-sheet-titles.h"
#include "import/rl-source-blocks.h"
#include "import/rl-text-file.h"
#include "import/rl-wide-table.h"
#include "model/rl-error.h"

#include <glib/gi18n.h>

typedef struct {
    RlLines lines;
    GPtrArray *cells;
    GCancellable *cancellable;
} Parser;

static char *trim(char *start, char *end)
{
    while (end > start && g_ascii_isspace(end[-1]))
        end--;
    *end = '\0';
    while (g_ascii_isspace(*start))
        start++;
    return start;
}

static void split_cells(char *text, GPtrArray *cells)
{
    char *start = text;
    char *at = start;
    for (; *at; at++) {
        if (*at == '|') {
            g_ptr_array_add(cells, trim(start, at));
            start = at + 1;
        }
    }
    if (at > start)
        g_ptr_array_add(cells, trim(start, at));
}

static void split_row(char *line, GPtrArray *cells)
{
    g_ptr_array_set_size(cells, 0);
    split_cells(line + (*line == '|'), cells);
}

/* Blank lines, rows of empty cells and Markdown's rules. */
static gboolean is_filler(const char *line)
{
    return line[strspn(line, "|-: \t")] == '\0';
}

static char *next_line(Parser *parser)
{
    char *line = rl_lines_next(&parser->lines);
    while (line && is_filler(line))
        line = rl_lines_next(&parser->lines);
    return line;
}

static guint count_pipes(const char *text)
{
    guint count = 0;
    for (; *text; text++)
        count += *text == '|';
    return count;
}

/* Whether the cell at @start, which would be the module of @name, is rather a value. */
static gboolean is_value(const char *start, const char *name)
{
    g_autofree char *cell = g_strndup(start, strcspn(start, "|"));
    double value = 0;
    if (!*g_strstrip(cell))
        return !strstr(name, "operator|") && !strstr(name, "\\|");
    return cell[strspn(cell, "0123456789+-.,")] == '\0' || rl_cell_read_value(cell, &value, NULL);
}

static void unescape_pipes(char *name)
{
    char *out = name;
    for (const char *in = name; *in; in++) {
        if (in[0] != '\\' || in[1] != '|')
            *out++ = *in;
    }
    *out = '\0';
}

/* Nothing need escape the pipe of `operator|`, so a name owns the pipes that the row has too many
 * of, unless that would make a value its module: then the row really has too many cells. */
static void split_symbol_row(char *line, guint width, GPtrArray *cells)
{
    char *name = line + (*line == '|');
    guint n_cells = count_pipes(name) + !g_str_has_suffix(name, "|");
    char *name_end = strchr(name, '|');
    for (guint extra = width; extra < n_cells; extra++)
        name_end = strchr(name_end + 1, '|');

    if (n_cells <= width || is_value(name_end + 1, name)) {
        split_row(line, cells);
        return;
    }
    g_ptr_array_set_size(cells, 0);
    g_ptr_array_add(cells, trim(name, name_end));
    unescape_pipes(cells->pdata[0]);
    split_cells(name_end + 1, cells);
}

/* In a source block each range of lines is a list item on a line of its own, inside one row. */
static char *join_list_items(Parser *parser, const char *first)
{
    GString *row = g_string_new(first);
    while (strstr(first, "| - ") && !g_str_has_suffix(row->str, "|") && *parser->lines.rest)
        g_string_append_printf(row, "\n%s", rl_lines_next(&parser->lines));
    return g_string_free(row, FALSE);
}

/* Reads up to the row of titles, and returns the text that its cells point into. */
static char *read_preamble(Parser *parser, RlSourceBlocks *blocks, GError **error)
{
    for (char *line; (line = next_line(parser));) {
        if (!strchr(line, '|'))
            continue;
        g_autofree char *row = join_list_items(parser, line);
        split_row(row, parser->cells);
        if (rl_wide_table_is_header(parser->cells))
            return rl_wide_table_check_titles(parser->cells, error) ? g_steal_pointer(&row) : NULL;
        if (!rl_source_blocks_add_row(blocks, parser->cells, error))
            return NULL;
    }
    rl_fail(
        error, RL_ERROR_INPUT,
        _("the file ends before the table of functions, which starts with “| Name | Module |”"));
    return NULL;
}

static gboolean read_symbols(Parser *parser, RlWideTable *table, gboolean rows_end_in_pipe,
                             GError **error)
{
    for (char *line; (line = next_line(parser));) {
        if (g_cancellable_set_error_if_cancelled(parser->cancellable, error))
            return FALSE;
        /* A note or a code fence may follow the table. */
        if (rows_end_in_pipe && !strchr(line, '|') && !strchr(parser->lines.rest, '|'))
            break;
        /* Otherwise a last value cut from 12.5 to 12 would pass. */
        if (rows_end_in_pipe && strchr(line, '|') && !g_str_has_suffix(line, "|"))
            return rl_fail(error, RL_ERROR_INPUT, _("the row is cut short"));
        split_symbol_row(line, rl_wide_table_get_width(table), parser->cells);
        if (!rl_wide_table_add_row(table, parser->cells, error))
            return FALSE;
    }
    return TRUE;
}

static RlReport *parse(Parser *parser, RlReportBuilder *builder, GError **error)
{
    g_autoptr(RlSourceBlocks) blocks = rl_source_blocks_new();
    g_autofree char *header = read_preamble(parser, blocks, error);
    if (!header)
        return NULL;

    guint header_line = parser->lines.number;
    char *line = next_line(parser);
    gboolean rows_end_in_pipe = line && g_str_has_suffix(line, "|");
    g_autoptr(GPtrArray) builds = g_ptr_array_new();
    if (line)
        split_row(line, builds);
    g_autoptr(RlWideTable) table = rl_wide_table_new(builder, parser->cells, builds, error);
    if (!table || !read_symbols(parser, table, rows_end_in_pipe, error))
        return NULL;

    rl_source_blocks_apply(blocks, builder);
    parser->lines.number = header_line;
    return rl_report_builder_finish(builder, error);
}

RlReport *rl_pipe_table_parse(char *text, const RlInput *input, GError **error)
{
    g_autoptr(GPtrArray) cells = g_ptr_array_new();
    g_autoptr(RlReportBuilder) builder =
        rl_report_builder_new(input->name, input->path, "table", RL_PROFILER_MAQAO);
    Parser parser = {.cells = cells, .cancellable = input->cancellable};
    parser.lines.rest = text;
    RlReport *report = parse(&parser, builder, error);
    if (!report)
        rl_error_locate(error, input->path, parser.lines.number);
    return report;
}

/* Other tables start with the same two titles, and a spreadsheet lines up the two rows of titles.
 */
static gboolean is_as_on_page(Parser *parser)
{
    RlSheetRow titles = {(const char **)parser->cells->pdata, parser->cells->len};
    if (rl_titles_read(&titles).shape != RL_SHAPE_WIDE)
        return FALSE;
    char *line = next_line(parser);
    if (!line)
        return TRUE;
    split_row(line, parser->cells);
    return parser->cells->len != titles.n_cells || *(char *)parser->cells->pdata[0];
}

gboolean rl_pipe_table_recognises(const char *head)
{
    g_autofree char *text = g_utf8_make_valid(head, -1);
    g_autoptr(GPtrArray) cells = g_ptr_array_new();
    Parser parser = {{text}, cells};
    for (char *line; (line = next_line(&parser));) {
        if (!strchr(line, '|'))
            continue;
        split_row(line, cells);
        if (rl_source_blocks_is_start(cells))
            return TRUE;
        if (rl_wide_table_is_header(cells))
            return is_as_on_page(&parser);
    }
    return FALSE;
}
