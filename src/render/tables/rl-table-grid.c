#include "render/tables/rl-table-grid.h"

#include "base/rl-format.h"

#include <glib/gi18n.h>

#define COLUMN_GAP 2

struct _RlTableGrid {
    /* One gboolean a column. */
    GArray *numeric;
    /* Printable texts, headings first. */
    GPtrArray *cells;
    char *title;
    GPtrArray *notes;
    GPtrArray *points;
};

RlTableGrid *rl_table_grid_new(void)
{
    RlTableGrid *self = g_new0(RlTableGrid, 1);
    self->numeric = g_array_new(FALSE, FALSE, sizeof(gboolean));
    self->cells = g_ptr_array_new_with_free_func(g_free);
    self->notes = g_ptr_array_new_with_free_func(g_free);
    self->points = g_ptr_array_new_with_free_func(g_free);
    return self;
}

void rl_table_grid_free(RlTableGrid *self)
{
    g_array_unref(self->numeric);
    g_ptr_array_unref(self->cells);
    g_ptr_array_unref(self->notes);
    g_ptr_array_unref(self->points);
    g_free(self->title);
    g_free(self);
}

void rl_table_grid_add_column(RlTableGrid *self, const char *heading, gboolean numeric)
{
    g_return_if_fail(self->cells->len == self->numeric->len);
    g_array_append_val(self->numeric, numeric);
    rl_table_grid_add_cell(self, heading);
}

void rl_table_grid_add_cell(RlTableGrid *self, const char *text)
{
    g_ptr_array_add(self->cells, rl_format_printable(text ? text : ""));
}

void rl_table_grid_set_title(RlTableGrid *self, const char *title)
{
    g_free(self->title);
    self->title = rl_format_printable(title);
}

void rl_table_grid_add_note(RlTableGrid *self, const char *note)
{
    g_ptr_array_add(self->notes, rl_format_printable(note));
}

void rl_table_grid_add_point(RlTableGrid *self, const char *point)
{
    g_ptr_array_add(self->points, rl_format_printable(point));
}

static guint count_rows(const RlTableGrid *self)
{
    return self->cells->len / self->numeric->len;
}

guint rl_table_grid_get_n_rows(const RlTableGrid *self)
{
    return count_rows(self) - 1;
}

guint rl_table_grid_get_n_columns(const RlTableGrid *self)
{
    return self->numeric->len;
}

gboolean rl_table_grid_is_numeric(const RlTableGrid *self, guint column)
{
    return g_array_index(self->numeric, gboolean, column);
}

const char *rl_table_grid_get_cell(const RlTableGrid *self, int row, guint column)
{
    return self->cells->pdata[(row + 1) * self->numeric->len + column];
}

static const char *get_cell(const RlTableGrid *self, guint row, guint column)
{
    return self->cells->pdata[(gsize)row * self->numeric->len + column];
}

static gboolean is_numeric(const RlTableGrid *self, guint column)
{
    return g_array_index(self->numeric, gboolean, column);
}

/* In the cells of a terminal. */
static int measure(const char *text)
{
    int width = 0;
    for (const char *at = text; *at; at = g_utf8_next_char(at)) {
        gunichar c = g_utf8_get_char(at);
        if (!g_unichar_iszerowidth(c))
            width += g_unichar_iswide(c) ? 2 : 1;
    }
    return width;
}

static void append_aligned_row(GString *out, const RlTableGrid *self, guint row, const int *widths)
{
    int owed = 0;
    for (guint column = 0; column < self->numeric->len; column++) {
        const char *cell = get_cell(self, row, column);
        int slack = widths[column] - measure(cell);
        int before = is_numeric(self, column) ? slack : 0;
        g_string_append_printf(out, "%*s%s", owed + before, "", cell);
        owed = slack - before + COLUMN_GAP;
    }
    g_string_append_c(out, '\n');
}

static void append_text(GString *out, const RlTableGrid *self)
{
    g_autofree int *widths = g_new0(int, self->numeric->len);
    for (guint i = 0; i < self->cells->len; i++) {
        int width = measure(self->cells->pdata[i]);
        widths[i % self->numeric->len] = MAX(widths[i % self->numeric->len], width);
    }
    if (self->title)
        g_string_append_printf(out, "%s\n\n", self->title);
    for (guint row = 0; row < count_rows(self); row++)
        append_aligned_row(out, self, row, widths);
    for (guint i = 0; i < self->notes->len; i++)
        g_string_append_printf(out, "%s%s\n", i == 0 ? "\n" : "", (char *)self->notes->pdata[i]);
    for (guint i = 0; i < self->points->len; i++)
        g_string_append_printf(out, "\n%u. %s\n", i + 1, (char *)self->points->pdata[i]);
}

void rl_markdown_append_text(GString *out, const char *text)
{
    for (const char *at = text; *at; at++) {
        /* Inside a word an underscore marks nothing, and most function names have one. */
        gboolean is_in_word =
            *at == '_' && at > text && g_ascii_isalnum(at[-1]) && g_ascii_isalnum(at[1]);
        if (!is_in_word && strchr("\\`*_[]<>|&~$#@", *at))
            g_string_append_c(out, '\\');
        g_string_append_c(out, *at);
    }
}

static void append_markdown_line(GString *out, const char *start, const char *text, const char *end)
{
    g_string_append(out, start);
    rl_markdown_append_text(out, text);
    g_string_append(out, end);
}

void rl_markdown_append_grid(GString *out, const RlTableGrid *self)
{
    if (self->title)
        append_markdown_line(out, "### ", self->title, "\n\n");
    for (guint row = 0; row < count_rows(self); row++) {
        for (guint column = 0; column < self->numeric->len; column++)
            append_markdown_line(out, "| ", get_cell(self, row, column), " ");
        g_string_append(out, "|\n");
        if (row > 0)
            continue;
        for (guint column = 0; column < self->numeric->len; column++)
            g_string_append(out, is_numeric(self, column) ? "|--:" : "|---");
        g_string_append(out, "|\n");
    }
    for (guint i = 0; i < self->notes->len; i++)
        append_markdown_line(out, i == 0 ? "\n- " : "- ", self->notes->pdata[i], "\n");
    for (guint i = 0; i < self->points->len; i++) {
        g_string_append_printf(out, "%s%u", i == 0 ? "\n" : "", i + 1);
        append_markdown_line(out, ". ", self->points->pdata[i], "\n");
    }
}

/* A name that has the guard already gets another, since reading takes one off. */
static gboolean looks_like_formula(const char *text)
{
    char first = text[strspn(text, "' ")];
    return first && strchr("=+-@", first);
}

static void append_field(GString *out, const char *text, gboolean is_number, char separator)
{
    /* Spreadsheets split at semicolons too, where the comma is the decimal mark. */
    gboolean quoted = strchr(text, '"') || (separator == ',' && strpbrk(text, ",;"));
    if (quoted)
        g_string_append_c(out, '"');
    if (!is_number && looks_like_formula(text))
        g_string_append_c(out, '\'');
    for (const char *at = text; *at; at++) {
        if (*at == '"')
            g_string_append_c(out, '"');
        g_string_append_c(out, *at);
    }
    if (quoted)
        g_string_append_c(out, '"');
}

static void append_separated(GString *out, const RlTableGrid *self, char separator)
{
    for (guint row = 0; row < count_rows(self); row++) {
        for (guint column = 0; column < self->numeric->len; column++) {
            if (column > 0)
                g_string_append_c(out, separator);
            append_field(out, get_cell(self, row, column), row > 0 && is_numeric(self, column),
                         separator);
        }
        g_string_append_c(out, '\n');
    }
}

static void append_csv(GString *out, const RlTableGrid *self)
{
    append_separated(out, self, ',');
}

static void append_tsv(GString *out, const RlTableGrid *self)
{
    append_separated(out, self, '\t');
}

const RlExporter rl_text_exporter = {"text", "txt", RL_USE_TABLE | RL_USE_CHECK,
                                     .append_grid = append_text, .is_for_people = TRUE};
const RlExporter rl_csv_exporter = {"csv", "csv", RL_USE_TABLE, .append_grid = append_csv,
                                    .table_label = N_("Export as C_SV…")};
const RlExporter rl_tsv_exporter = {"tsv", "tsv", RL_USE_TABLE, .append_grid = append_tsv};

char *rl_table_grid_write(const RlTableGrid *self, const RlExporter *format)
{
    g_return_val_if_fail(format->append_grid && self->numeric->len > 0, NULL);

    GString *out = g_string_new(NULL);
    format->append_grid(out, self);
    return g_string_free(out, FALSE);
}
