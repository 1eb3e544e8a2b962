#include "import/perf/rl-perf-rows.h"

#include "base/rl-error.h"

#include <glib/gi18n.h>
#include <math.h>

#define BLANKS " \t"
#define MARK_LENGTH 4
#define LEVEL_SEPARATOR " / "
/* More than a 64-bit counter with decimals has. */
#define MAX_NUMBER_LENGTH 24

static const struct {
    const char *title;
    RlPerfColumn column;
} titles[] = {
    {"Overhead", RL_PERF_SHARE},
    {"Self", RL_PERF_SHARE},
    {"Samples", RL_PERF_SAMPLES},
    {"Period", RL_PERF_PERIOD},
    {"Children", RL_PERF_CHILDREN},
    {"Shared Object", RL_PERF_MODULE},
    {"Symbol", RL_PERF_SYMBOL},
    {"Source:Line", RL_PERF_LINE},
    /* perf's "Pid" is the thread; it calls the process "Tgid". */
    {"Pid:Command", RL_PERF_THREAD},
    {"Tid:Command", RL_PERF_THREAD},
    {"Tid", RL_PERF_THREAD},
};

/* A symbol cell starts with "[.] " for user code, "[k] " for the kernel, or a guest's letter. */
static const char *find_mark(const char *text)
{
    for (const char *at = text; (at = strchr(at, '[')); at++) {
        if (at[1] && strchr(".kguH", at[1]) && at[2] == ']' && at[3] == ' ')
            return at;
    }
    return NULL;
}

gboolean rl_perf_is_row(const char *line)
{
    return find_mark(line) != NULL;
}

static gsize measure_cell(const char *cell, char separator)
{
    const char *end = cell;
    while (*end &&
           (separator ? *end != separator : *end != '\t' && (end[0] != ' ' || end[1] != ' ')))
        end++;
    return end - cell;
}

/* From the end of one cell to the start of the next. */
static gsize measure_gap(const char *text, char separator)
{
    gsize length = strspn(text, BLANKS);
    if (separator && text[length] == separator)
        length += 1 + strspn(text + length + 1, BLANKS);
    return length;
}

static char find_separator(const char *after_first_cell)
{
    char next = after_first_cell[strspn(after_first_cell, BLANKS)];
    return g_ascii_ispunct(next) && !strchr("[/_", next) ? next : '\0';
}

static RlPerfColumn classify_title(const char *cell, gsize length)
{
    while (length > 0 && g_ascii_isspace(cell[length - 1]))
        length--;
    for (guint i = 0; i < G_N_ELEMENTS(titles); i++) {
        if (strlen(titles[i].title) == length && strncmp(cell, titles[i].title, length) == 0)
            return titles[i].column;
    }
    return RL_PERF_OTHER;
}

/* A title may hold a colon, which is then no separator. */
static const char *skip_title(const char *text)
{
    for (guint i = 0; i < G_N_ELEMENTS(titles); i++) {
        if (g_str_has_prefix(text, titles[i].title))
            return text + strlen(titles[i].title);
    }
    while (g_ascii_isalpha(*text) || (*text == ' ' && g_ascii_isalpha(text[1])))
        text++;
    return text;
}

static void add_column(RlPerfLayout *self, RlPerfColumn column)
{
    if (self->n_columns < RL_PERF_MAX_COLUMNS)
        self->columns[self->n_columns++] = column;
}

gboolean rl_perf_layout_has(const RlPerfLayout *self, RlPerfColumn column)
{
    for (guint i = 0; i < self->n_columns; i++) {
        if (self->columns[i] == column)
            return TRUE;
    }
    return FALSE;
}

static void add_levels(RlPerfLayout *self, const char *cell)
{
    g_auto(GStrv) levels = g_strsplit(cell, LEVEL_SEPARATOR, -1);
    guint n_before = self->n_columns;
    for (char **level = levels; *level; level++)
        add_column(self, classify_title(*level, strlen(*level)));
    self->n_levels = self->n_columns - n_before;
}

gboolean rl_perf_layout_read_titles(RlPerfLayout *self, const char *comment)
{
    RlPerfLayout found = {.n_events = self->n_events, .event = self->event};
    found.separator = find_separator(skip_title(comment));
    gboolean has_numbers = FALSE;
    for (const char *at = comment; *at; at += measure_gap(at, found.separator)) {
        gsize length = measure_cell(at, found.separator);
        if (g_strstr_len(at, (gssize)length, LEVEL_SEPARATOR)) {
            add_levels(&found, at);
            break;
        }
        RlPerfColumn column = classify_title(at, length);
        add_column(&found, column);
        has_numbers |= column <= RL_PERF_CHILDREN;
        at += length;
    }
    if (has_numbers)
        *self = found;
    return has_numbers;
}

/* perf prints a decimal comma in some locales, and never groups digits. */
static gsize measure_number(const char *text, gboolean is_share)
{
    gsize length = strspn(text, G_CSET_DIGITS);
    if (length == 0 || !is_share)
        return length;
    if (text[length] == '.' || text[length] == ',')
        length += 1 + strspn(text + length + 1, G_CSET_DIGITS);
    return text[length] == '%' ? length + 1 : 0;
}

gboolean rl_perf_layout_infer(RlPerfLayout *self, const char *row, GError **error)
{
    const char *at = row + measure_number(row, TRUE);
    *self = (RlPerfLayout){.n_events = 1, .separator = find_separator(at)};
    gboolean has_share = at > row;
    at += measure_gap(at, self->separator);
    if (!has_share || measure_number(at, TRUE) > 0)
        return rl_fail(error, RL_ERROR_INPUT,
                       _("without column titles these numbers could be several things; "
                         "print the report without -q"));

    add_column(self, RL_PERF_SHARE);
    for (const char *mark = find_mark(at); *at; at += measure_gap(at, self->separator)) {
        gsize length = measure_cell(at, self->separator);
        /* -v puts an address before the mark. */
        if (at + length > mark || g_str_has_prefix(at, "0x"))
            break;
        add_column(self, RL_PERF_OTHER);
        at += length;
    }
    if (self->n_columns > 1)
        self->columns[self->n_columns - 1] = RL_PERF_MODULE;
    add_column(self, RL_PERF_SYMBOL);
    return TRUE;
}

static gboolean read_numbers(const RlPerfLayout *layout, RlPerfColumn column, char **at,
                             RlPerfRow *row)
{
    for (guint event = 0; event < layout->n_events; event++) {
        gsize length = measure_number(*at, column == RL_PERF_SHARE || column == RL_PERF_CHILDREN);
        if (length == 0 || length > MAX_NUMBER_LENGTH ||
            !(strchr(BLANKS, (*at)[length]) || (*at)[length] == layout->separator))
            return FALSE;
        char digits[MAX_NUMBER_LENGTH + 1] = "";
        memcpy(digits, *at, length);
        if (event == layout->event && column < RL_PERF_N_AMOUNTS)
            row->amounts[column] = g_ascii_strtod(g_strdelimit(digits, ",", '.'), NULL);
        *at += length + measure_gap(*at + length, layout->separator);
    }
    return TRUE;
}

static char *cut_cell(char **at, char separator)
{
    char *cell = *at;
    char *end = cell + measure_cell(cell, separator);
    *at = end + measure_gap(end, separator);
    *end = '\0';
    return g_strchomp(cell);
}

static gboolean read_symbol(char separator, char **at, RlPerfRow *row)
{
    const char *mark = find_mark(*at);
    if (!mark)
        return FALSE;
    row->is_kernel = mark[1] == 'k';
    *at += mark - *at + MARK_LENGTH;
    char *name = cut_cell(at, separator);
    /* perf has no quoting: it prints a dot for a separator in a name. */
    for (char *dot = name; separator == ',' && (dot = strstr(dot, ". ")); dot++)
        *dot = ',';
    row->symbol = name;
    return TRUE;
}

static gboolean read_cell(const RlPerfLayout *layout, RlPerfColumn column, char **at,
                          RlPerfRow *row)
{
    if (column <= RL_PERF_CHILDREN)
        return read_numbers(layout, column, at, row);
    if (column == RL_PERF_SYMBOL)
        return read_symbol(layout->separator, at, row);
    char *cell = cut_cell(at, layout->separator);
    if (column == RL_PERF_MODULE)
        row->module = cell;
    else if (column == RL_PERF_LINE)
        row->line = cell;
    else if (column == RL_PERF_THREAD)
        row->thread = (int)CLAMP(g_ascii_strtoll(cell, NULL, 10), -1, G_MAXINT);
    return TRUE;
}

static gboolean read_cells(const RlPerfLayout *layout, guint first, guint end, char **at,
                           RlPerfRow *row, GError **error)
{
    for (guint i = first; i < end; i++) {
        if (!read_cell(layout, layout->columns[i], at, row))
            return rl_fail(error, RL_ERROR_INPUT, _("cell %u does not fit the title of its column"),
                           i + 1);
    }
    return TRUE;
}

gboolean rl_perf_row_read(const RlPerfLayout *layout, char *line, RlPerfRow *row, GError **error)
{
    *row = (RlPerfRow){{NAN, NAN, NAN}};
    return read_cells(layout, 0, layout->n_columns, &line, row, error);
}

gboolean rl_perf_branch_read(RlPerfBranch *self, const RlPerfLayout *layout, char *line,
                             gsize indent, RlPerfRow *row, GError **error)
{
    /* Numbers are aligned on the right. */
    indent += strcspn(line, BLANKS);
    while (self->depth > 0 &&
           (self->indents[self->depth - 1] >= indent || self->depth >= layout->n_levels))
        self->depth--;
    *row = self->depth > 0 ? self->rows[self->depth - 1] : (RlPerfRow){{NAN, NAN, NAN}};
    row->symbol = NULL;
    guint n_numbers = layout->n_columns - layout->n_levels;
    guint level = n_numbers + self->depth;
    if (!read_cells(layout, 0, n_numbers, &line, row, error) ||
        !read_cells(layout, level, level + 1, &line, row, error))
        return FALSE;
    self->rows[self->depth] = *row;
    self->indents[self->depth++] = indent;
    return TRUE;
}
