#include "import/perf/rl-perf-table.h"

#include "base/rl-error.h"
#include "base/rl-text-file.h"

#include <glib/gi18n.h>
#include <math.h>

#define MODIFIERS "ukhIGHpPSDWeb"
#define EVENT_COUNT "Event count (approx.)"

typedef struct {
    RlPerfOutput *output;
    RlPerfTable *table;
    const char *module;
    /* Whether the table's "Event count" also holds a sizeable count of some other event. */
    gboolean is_count_mixed;
    RlPerfBranch branch;
} Parser;

gboolean rl_perf_event_is_clock(const char *event)
{
    return g_strcmp0(event, "cpu-clock") == 0 || g_strcmp0(event, "task-clock") == 0;
}

/* Each takes hundreds of nanoseconds or more, so its count vanishes beside a clock's. */
static gboolean is_rare(const char *event)
{
    static const char *const names[] = {
        "page-faults", "faults",         "minor-faults", "major-faults", "context-switches",
        "cs",          "cpu-migrations", "migrations",   "dummy",        NULL};
    return g_strv_contains(names, event);
}

/* "cycles:u", "cpu-clock/freq=99/" and "cpu_core/cycles,period=9/P" count cycles, cpu-clock and
 * cycles. */
static char *dup_plain_event(const char *event)
{
    g_auto(GStrv) parts = g_strsplit(event, "/", 3);
    if (parts[0] && parts[1])
        parts[1][strcspn(parts[1], ",")] = '\0';
    gboolean has_unit = parts[0] && parts[1] && *parts[1] && !strchr(parts[1], '=') &&
                        !rl_perf_event_is_clock(parts[0]);
    char *name = g_strstrip(g_strdup(parts[0] ? parts[has_unit] : ""));
    char *colon = strrchr(name, ':');
    if (colon && !colon[1 + strspn(colon + 1, MODIFIERS)])
        *colon = '\0';
    return name;
}

/* Modifiers follow a colon or the last slash: "cycles:Pu", "cpu_core/cycles:u/", "cpu/cycles/u". */
static RlSampling read_sampling(const char *event)
{
    g_auto(GStrv) parts = g_strsplit_set(event, ":/, ", -1);
    gboolean has_user = FALSE;
    gboolean has_kernel = FALSE;
    for (guint i = 1; parts[0] && parts[i]; i++) {
        if (parts[i][strspn(parts[i], MODIFIERS)])
            continue;
        has_user |= strchr(parts[i], 'u') != NULL;
        has_kernel |= strchr(parts[i], 'k') != NULL;
    }
    if (has_user == has_kernel)
        return RL_SAMPLING_ALL;
    return has_user ? RL_SAMPLING_USER : RL_SAMPLING_KERNEL;
}

static char *dup_counter(const char *event, const char *plain_event)
{
    char *counter = g_strstrip(g_strndup(event, strcspn(event, "/")));
    if (!strchr(event, '/') || g_str_equal(counter, plain_event))
        g_clear_pointer(&counter, g_free);
    return counter;
}

static void free_table(gpointer data)
{
    RlPerfTable *table = data;
    g_free(table->counter);
    g_free(table->event);
    g_array_unref(table->rows);
    g_free(table);
}

static RlPerfTable *add_table(RlPerfOutput *output)
{
    RlPerfTable *table = g_new(RlPerfTable, 1);
    *table = (RlPerfTable){.event_count = NAN,
                           .n_samples = NAN,
                           .layout = {.n_events = 1},
                           .rows = g_array_new(FALSE, FALSE, sizeof(RlPerfRow))};
    g_ptr_array_add(output->tables, table);
    return table;
}

static void set_event(RlPerfTable *table, const char *event)
{
    g_free(table->event);
    g_free(table->counter);
    table->event = dup_plain_event(event);
    table->counter = dup_counter(event, table->event);
    table->sampling = read_sampling(event);
}

RlPerfTable *rl_perf_output_add_table(RlPerfOutput *self, const char *event)
{
    RlPerfTable *table = add_table(self);
    set_event(table, event);
    table->layout =
        (RlPerfLayout){{RL_PERF_SAMPLES, RL_PERF_PERIOD, RL_PERF_THREAD}, 3, .n_events = 1};
    return table;
}

static void start_table(Parser *self)
{
    self->table = add_table(self->output);
    self->table->module = self->module;
    self->is_count_mixed = FALSE;
    self->branch.depth = 0;
}

/* @list is "cycles'", "cycles, instructions'" or "anon group { cycles, instructions }'". */
static void read_events(Parser *self, char *list)
{
    char *brace = strchr(list, '{');
    list = brace ? brace + 1 : list;
    list[strcspn(list, "}'")] = '\0';
    g_auto(GStrv) events = g_strsplit(list, ", ", -1);
    RlPerfTable *table = self->table;
    guint n_sizeable = 0;
    for (guint i = 0; events[i]; i++) {
        g_autofree char *event = dup_plain_event(events[i]);
        n_sizeable += !is_rare(event);
        table->layout.n_events = i + 1;
        if (i == 0 || (rl_perf_event_is_clock(event) && !rl_perf_event_is_clock(table->event))) {
            set_event(table, events[i]);
            table->layout.event = i;
        }
    }
    self->is_count_mixed =
        table->layout.n_events > 1 && (n_sizeable > 1 || !rl_perf_event_is_clock(table->event));
}

/* What follows "@key:" or "@key :" at the start of @comment, or NULL. */
static char *find_value(char *comment, const char *key)
{
    if (!g_str_has_prefix(comment, key))
        return NULL;
    char *colon = comment + strlen(key) + strspn(comment + strlen(key), " \t");
    return *colon == ':' ? colon + 1 + strspn(colon + 1, " \t") : NULL;
}

static double read_number(char *text)
{
    text[strspn(text, G_CSET_DIGITS ".,")] = '\0';
    double number = g_ascii_strtod(g_strdelimit(text, ",", '.'), NULL);
    return number > 0 && number <= (double)G_MAXUINT64 ? number : NAN;
}

/* "17K of event" */
static double read_rounded_count(const char *text)
{
    static const char prefixes[] = "KMG";
    char *end = NULL;
    double count = (double)g_ascii_strtoull(text, &end, 10);
    const char *prefix = *end ? strchr(prefixes, *end) : NULL;
    return count > 0 ? count * pow(1000, prefix ? (double)(prefix - prefixes + 1) : 0) : NAN;
}

/* "Sat Mar 14 09:05:00 2026", which is English in every locale. */
static void read_date(RlPerfOutput *output, const char *text)
{
    static const char months[] = "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec";
    g_auto(GStrv) parts = g_regex_split_simple(
        "^\\w+ (\\w{3}) +([0-9]{1,2}) ([0-9:]{8}) ([0-9]{4})$", text, G_REGEX_RAW, 0);
    const char *month = g_strv_length(parts) > 4 ? strstr(months, parts[1]) : NULL;
    if (month)
        g_snprintf(output->date, sizeof output->date, "%s-%02d-%s%s %s", parts[4],
                   (int)(month - months) / 4 + 1, parts[2][1] ? "" : "0", parts[2], parts[3]);
}

void rl_perf_output_read_fact(RlPerfOutput *self, char *comment)
{
    char *value = NULL;
    if ((value = find_value(comment, "hostname")))
        self->host = rl_perf_output_keep(self, value);
    else if ((value = find_value(comment, "cpudesc")))
        self->processor = rl_perf_output_keep(self, value);
    else if ((value = find_value(comment, "captured on")))
        read_date(self, value);
    else if ((value = find_value(comment, "perf version")))
        self->version = rl_perf_output_keep(self, value);
    else if ((value = find_value(comment, "sample duration")))
        self->duration = read_number(value) / 1000;
    else if ((value = find_value(comment, "Total Lost Samples")))
        self->n_lost_samples = read_number(value);
}

static void read_event_count(Parser *self, char *comment)
{
    char *value = find_value(comment, EVENT_COUNT);
    if (value && self->table && !self->is_count_mixed)
        self->table->event_count = read_number(value);
}

static void read_comment(Parser *self, char *comment)
{
    char *value = NULL;
    if ((value = find_value(comment, "Samples"))) {
        char *quote = strchr(value, '\'');
        /* On the screen, the count is on the same line. */
        char *count = strstr(value, EVENT_COUNT);
        start_table(self);
        self->table->n_samples = read_rounded_count(value);
        if (quote)
            read_events(self, quote + 1);
        if (count)
            read_event_count(self, count);
    } else if (g_str_has_prefix(comment, EVENT_COUNT)) {
        read_event_count(self, comment);
    } else if ((value = find_value(comment, "dso"))) {
        self->module = value;
    } else if (self->table && self->table->layout.n_columns == 0) {
        rl_perf_layout_read_titles(&self->table->layout, comment);
    } else {
        rl_perf_output_read_fact(self->output, comment);
    }
}

static gboolean check_columns(const RlPerfLayout *layout, GError **error)
{
    if (!rl_perf_layout_has(layout, RL_PERF_SYMBOL))
        return rl_fail(error, RL_ERROR_INPUT,
                       _("the table has no Symbol column; print it with --sort dso,symbol"));
    for (RlPerfColumn amount = 0; amount < RL_PERF_N_AMOUNTS; amount++) {
        if (rl_perf_layout_has(layout, amount))
            return TRUE;
    }
    return rl_fail(error, RL_ERROR_INPUT,
                   _("the table has no Self column; print it with --no-children"));
}

gboolean rl_perf_read_source_line(char *text, RlFrame *frame)
{
    char *colon = strrchr(text, ':');
    guint64 line = 0;
    if (!colon || colon == text || g_str_has_prefix(text, "??") ||
        !g_ascii_string_to_unsigned(colon + 1, 10, 0, G_MAXINT, &line, NULL))
        return FALSE;
    *colon = '\0';
    *frame = (RlFrame){text, (guint)line};
    return TRUE;
}

/* A copy of perf's screen has the same headings without their "#". */
static char *find_comment(const Parser *self, char *line)
{
    if (*line == '#')
        return line + 1 + strspn(line + 1, " \t");
    gboolean awaits_titles = self->table && self->table->layout.n_columns == 0;
    return g_str_has_prefix(line, "Samples: ") ||
                   (awaits_titles && g_ascii_isupper(*line) && !rl_perf_is_row(line))
               ? line
               : NULL;
}

static gboolean read_heading(Parser *self, char *comment, GError **error)
{
    if (g_str_has_prefix(comment, "Baseline"))
        return rl_fail(error, RL_ERROR_INPUT,
                       _("this is what perf diff prints; open the two recordings themselves"));
    read_comment(self, comment);
    return !self->table || self->table->layout.n_columns == 0 ||
           check_columns(&self->table->layout, error);
}

static gboolean read_row(Parser *self, char *line, gsize indent, RlPerfRow *row, GError **error)
{
    if (!self->table)
        start_table(self);
    RlPerfLayout *layout = &self->table->layout;
    if (layout->n_levels > 0)
        return rl_perf_branch_read(&self->branch, layout, line, indent, row, error);
    return (layout->n_columns > 0 || rl_perf_layout_infer(layout, line, error)) &&
           rl_perf_row_read(layout, line, row, error);
}

static gboolean read_line(Parser *self, char *line, gsize indent, GError **error)
{
    char *comment = find_comment(self, line);
    if (comment)
        return read_heading(self, comment, error);
    /* On the screen, a sign shows whether a row's callers are unfolded. */
    if (g_str_has_prefix(line, "+ ") || g_str_has_prefix(line, "- "))
        line += 1 + strspn(line + 1, " ");
    gboolean is_level = self->table && self->table->layout.n_levels > 0 && g_ascii_isdigit(*line);
    if (!is_level && !rl_perf_is_row(line))
        return TRUE;
    RlPerfRow row;
    RlFrame frame;
    if (!read_row(self, line, indent, &row, error))
        return FALSE;
    if (!row.symbol)
        return TRUE;
    if (row.line && rl_perf_read_source_line(row.line, &frame))
        rl_perf_output_set_frames(self->output, &row, &frame, 1);
    g_array_append_val(self->table->rows, row);
    return TRUE;
}

static void drop_empty_tables(GPtrArray *tables)
{
    guint n_kept = 0;
    for (guint i = 0; i < tables->len; i++) {
        RlPerfTable *table = tables->pdata[i];
        if (table->rows->len > 0) {
            tables->pdata[i] = tables->pdata[n_kept];
            tables->pdata[n_kept++] = table;
        }
    }
    g_ptr_array_set_size(tables, (int)n_kept);
}

RlPerfOutput *rl_perf_output_new(void)
{
    RlPerfOutput *self = g_new(RlPerfOutput, 1);
    *self = (RlPerfOutput){g_ptr_array_new_with_free_func(free_table), .duration = NAN,
                           .strings = g_string_chunk_new(4096),
                           .frames = g_ptr_array_new_with_free_func(g_free)};
    return self;
}

const char *rl_perf_output_keep(RlPerfOutput *self, const char *text)
{
    return text ? g_string_chunk_insert_const(self->strings, text) : NULL;
}

void rl_perf_output_set_frames(RlPerfOutput *self, RlPerfRow *row, const RlFrame *frames,
                               guint n_frames)
{
    RlFrame *copies = g_new(RlFrame, n_frames);
    for (guint i = 0; i < n_frames; i++) {
        const char *file = frames[i].file;
        g_autofree char *path =
            file && g_path_is_absolute(file) ? g_canonicalize_filename(file, NULL) : NULL;
        copies[i] = (RlFrame){rl_perf_output_keep(self, path ? path : file), frames[i].line,
                              rl_perf_output_keep(self, frames[i].function)};
    }
    g_ptr_array_add(self->frames, copies);
    row->frames = copies;
    row->n_frames = n_frames;
}

RlPerfOutput *rl_perf_output_parse(char *text, guint *line, GError **error)
{
    g_autoptr(RlPerfOutput) output = rl_perf_output_new();
    Parser parser = {output};
    RlLines lines = {rl_text_make_plain(text)};
    for (char *start = lines.rest, *next; (next = rl_lines_next(&lines)); start = lines.rest) {
        *line = lines.number;
        if (!read_line(&parser, next, next - start, error))
            return NULL;
    }
    *line = 0;
    drop_empty_tables(output->tables);
    if (output->tables->len > 0)
        return g_steal_pointer(&output);
    rl_fail(error, RL_ERROR_INPUT, _("this perf report lists no functions"));
    return NULL;
}

void rl_perf_output_free(RlPerfOutput *self)
{
    g_ptr_array_unref(self->tables);
    g_ptr_array_unref(self->frames);
    g_string_chunk_free(self->strings);
    g_free(self);
}
