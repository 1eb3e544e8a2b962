/* The Functions page of a MAQAO comparison, saved as rows of cells between pipes. */

#include "base/rl-error.h"
#include "base/rl-limits.h"
#include "base/rl-parallel.h"
#include "base/rl-text-file.h"
#include "import/rl-cells.h"
#include "import/rl-readers.h"
#include "import/rl-wide-table.h"
#include "import/table/rl-sheet-titles.h"
#include "import/table/rl-source-blocks.h"

#include <glib/gi18n.h>

#define BLOCK_BYTES (1 << 18)
#define CELLS_PER_BATCH (1 << 18)
#define CELLS_PER_SHARE (1 << 13)

typedef struct {
    RlLines lines;
    GPtrArray *cells;
    const RlInput *input;
    /* Where the text goes on after @lines, or NULL. */
    GBufferedInputStream *stream;
    char *block;
    /* The block after it, if that was read already. */
    char *next_block;
    GError *stream_error;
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

/* Once the lines of this block are taken, so that an error in the next has its true line. */
static void read_ahead(Parser *parser)
{
    if (*parser->lines.rest || !parser->stream || parser->stream_error || parser->next_block)
        return;
    parser->next_block = rl_stream_read_lines(parser->stream, parser->lines.number,
                                              parser->input->path, &parser->stream_error);
    if (parser->next_block)
        rl_text_make_spaces_plain(parser->next_block);
}

static gboolean has_more(Parser *parser)
{
    read_ahead(parser);
    if (parser->next_block) {
        g_free(parser->block);
        parser->lines.rest = parser->block = g_steal_pointer(&parser->next_block);
    }
    return *parser->lines.rest != '\0';
}

/* The line lasts until the next is read. */
static char *next_line(Parser *parser)
{
    while (has_more(parser)) {
        char *line = rl_lines_next(&parser->lines);
        if (!is_filler(line))
            return line;
    }
    return NULL;
}

static gboolean skip_to_pipe(Parser *parser)
{
    while (has_more(parser) && !strchr(parser->lines.rest, '|'))
        parser->lines.rest += strlen(parser->lines.rest);
    return has_more(parser);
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
    gboolean has_list = strstr(first, "| - ") != NULL;
    while (has_list && !g_str_has_suffix(row->str, "|") && has_more(parser))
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

typedef struct {
    char *text;
    guint number;
    /* Set if its values were scanned. */
    char *name_end;
    char *module_end;
} Row;

/* Rows of one block, whose values are scanned on all cores. */
typedef struct {
    Parser *parser;
    RlWideTable *table;
    gboolean rows_end_in_pipe;
    GArray *rows;
    guint first_place;
} Batch;

/* A line without a pipe ends a batch, since what it is depends on the text after it. */
static void gather_rows(Batch *batch, char *line)
{
    Parser *parser = batch->parser;
    guint most = CELLS_PER_BATCH / rl_wide_table_get_width(batch->table);
    g_array_set_size(batch->rows, 0);
    for (; line; line = rl_lines_next(&parser->lines)) {
        if (is_filler(line))
            continue;
        Row row = {line, parser->lines.number};
        g_array_append_val(batch->rows, row);
        if (batch->rows->len >= most || !strchr(line, '|'))
            return;
    }
}

static gboolean is_cut_short(const Batch *batch, const char *line)
{
    return batch->rows_end_in_pipe && !g_str_has_suffix(line, "|");
}

/* Most rows are read in this one pass, and only the others are cut into cells. It leaves the text
 * as it is, and so in the cache of the core that read it. */
static void scan_rows(guint first, guint end, gpointer data)
{
    const Batch *batch = data;
    /* One core reads while the others scan. */
    if (first == 0)
        read_ahead(batch->parser);
    for (guint i = first; i < end; i++) {
        Row *row = &g_array_index(batch->rows, Row, i);
        char *name_end = strchr(row->text + (*row->text == '|'), '|');
        char *module_end = name_end ? strchr(name_end + 1, '|') : NULL;
        if (module_end && !is_cut_short(batch, row->text) &&
            rl_wide_table_scan_values(batch->table, module_end, batch->first_place + i)) {
            row->name_end = name_end;
            row->module_end = module_end;
        }
    }
}

static gboolean read_cells(const Batch *batch, const char *line, GError **error)
{
    Parser *parser = batch->parser;
    g_autofree char *text = g_strdup(line);
    if (is_cut_short(batch, text)) {
        /* Otherwise a last value cut from 12.5 to 12 would pass. */
        if (strchr(text, '|'))
            return rl_fail(error, RL_ERROR_INPUT, _("the row is cut short"));
        /* A note or a code fence may follow the table. Inside it, that is a row too short. */
        if (!skip_to_pipe(parser))
            return TRUE;
    }
    split_symbol_row(text, rl_wide_table_get_width(batch->table), parser->cells);
    return rl_wide_table_add_row(batch->table, parser->cells, error);
}

static gboolean add_row(const Batch *batch, guint index, GError **error)
{
    const Row *row = &g_array_index(batch->rows, Row, index);
    if (!row->name_end)
        return read_cells(batch, row->text, error);
    return rl_wide_table_add_scanned(
        batch->table, trim(row->text + (*row->text == '|'), row->name_end),
        trim(row->name_end + 1, row->module_end), batch->first_place + index, error);
}

static gboolean read_batch(Batch *batch, GError **error)
{
    int place = rl_wide_table_reserve(batch->table, batch->rows->len, error);
    if (place < 0)
        return FALSE;
    batch->first_place = place;
    rl_parallel_for(batch->rows->len, 1 + CELLS_PER_SHARE / rl_wide_table_get_width(batch->table),
                    scan_rows, batch);
    for (guint i = 0; i < batch->rows->len; i++) {
        if (!add_row(batch, i, error)) {
            batch->parser->lines.number = g_array_index(batch->rows, Row, i).number;
            return FALSE;
        }
    }
    return TRUE;
}

static gboolean read_symbols(Parser *parser, RlWideTable *table, gboolean rows_end_in_pipe,
                             GError **error)
{
    g_autoptr(GArray) rows = g_array_new(FALSE, FALSE, sizeof(Row));
    Batch batch = {parser, table, rows_end_in_pipe, rows};
    for (char *line; (line = next_line(parser));) {
        gather_rows(&batch, line);
        if (g_cancellable_set_error_if_cancelled(parser->input->cancellable, error) ||
            !read_batch(&batch, error))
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

static RlReport *read_table(const RlInput *input, GError **error)
{
    g_autoptr(GInputStream) file =
        rl_tree_open(input->tree, input->path, RL_MAX_TABLE_BYTES, error);
    if (!file)
        return NULL;
    g_autoptr(GInputStream) stream = g_buffered_input_stream_new_sized(file, BLOCK_BYTES);
    g_autoptr(GPtrArray) cells = g_ptr_array_new();
    g_autoptr(RlReportBuilder) builder =
        rl_report_builder_new(input->name, input->path, input->format, RL_PROFILER_MAQAO);
    char nothing[] = "";
    Parser parser = {{nothing}, cells, input, G_BUFFERED_INPUT_STREAM(stream)};
    RlReport *report = parse(&parser, builder, error);
    g_free(parser.block);
    g_free(parser.next_block);
    /* A stream that breaks off explains whatever the parser made of its end. */
    if (parser.stream_error) {
        g_clear_object(&report);
        g_clear_error(error);
        g_propagate_error(error, parser.stream_error);
    } else if (!report) {
        rl_error_locate(error, input->path, parser.lines.number);
    }
    return report;
}

/* Other tables start with the same two titles, and a spreadsheet lines up the two rows of titles.
 */
static gboolean is_as_on_page(Parser *parser)
{
    RlSheetRow titles = {(const char **)parser->cells->pdata, parser->cells->len};
    if (rl_titles_read_keys(&titles).shape != RL_SHAPE_WIDE)
        return FALSE;
    char *line = next_line(parser);
    if (!line)
        return TRUE;
    split_row(line, parser->cells);
    return parser->cells->len != titles.n_cells || *(char *)parser->cells->pdata[0];
}

static gboolean starts_table(const char *head)
{
    g_autofree char *text = g_strdup(head);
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

static gboolean is_export(const char *head)
{
    g_autoptr(RlSheet) sheet = rl_sheet_new('|');
    rl_sheet_parse(sheet, head, "", 2, NULL);
    return sheet->rows->len > 0 && rl_sheet_read_titles(sheet).export != RL_EXPORT_FORM_NONE;
}

static RlMatch match(const RlTreeEntry *entry)
{
    const char *head = entry->text;
    return (RlMatch){strchr(head, '|') && starts_table(head) && !is_export(head) ? RL_SCORE_SURE
                                                                                 : RL_SCORE_NONE};
}

const RlReader rl_pipe_table_reader = {
    .id = "table",
    .label = N_("MAQAO comparisons saved as text"),
    .match = match,
    .read = read_table,
};
