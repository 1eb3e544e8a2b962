/* A sample is "COMMAND THREAD [CPU] TIME: PERIOD EVENT:", any part of which may be left out, and
 * then "ADDRESS SYMBOL (MODULE)": on the same line, or below it with the callers. */

#include "import/perf/rl-perf-script.h"

#include "base/rl-error.h"
#include "base/rl-limits.h"
#include "base/rl-text-file.h"
#include "import/perf/rl-perf-profile.h"
#include "import/perf/rl-perf-report.h"
#include "import/rl-readers.h"

#include <glib/gi18n.h>

#define BLANKS " \t"
#define HEX_DIGITS "0123456789abcdef"
#define MAX_EVENTS 256U

typedef struct {
    const char *event;
    int thread;
    /* NAN if it is not printed. */
    double period;
    /* The rest of the line. */
    char *rest;
} Sample;

typedef struct {
    guint64 address;
    char *symbol;
    char *module;
} Location;

typedef struct {
    guint64 start;
    guint64 length;
    guint64 offset;
} Mapping;

/* Its strings are the output's. */
typedef struct {
    RlPerfTable *table;
    int thread;
    guint64 address;
    const char *module;
    const char *symbol;
    guint row;
} Key;

struct _RlPerfScript {
    RlPerfOutput *output;
    /* By the event as it is printed. */
    GHashTable *tables;
    /* From a module to its Mappings. */
    GHashTable *mappings;
    GHashTable *keys;
    /* The sample whose location is yet to come, if it has an event. */
    Sample waiting;
    /* The row of the line before, which its source line may follow. */
    const Key *last;
};

static guint hash_key(gconstpointer data)
{
    const Key *key = data;
    return ((guint)key->address * 31 + (guint)key->thread) * 31 + g_direct_hash(key->symbol);
}

static gboolean equal_keys(gconstpointer first, gconstpointer second)
{
    const Key *a = first;
    const Key *b = second;
    return a->table == b->table && a->thread == b->thread && a->address == b->address &&
           a->module == b->module && a->symbol == b->symbol;
}

RlPerfScript *rl_perf_script_new(void)
{
    RlPerfScript *self = g_new(RlPerfScript, 1);
    *self = (RlPerfScript){rl_perf_output_new(), g_hash_table_new(NULL, NULL),
                           g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_array_unref),
                           g_hash_table_new_full(hash_key, equal_keys, g_free, NULL)};
    return self;
}

void rl_perf_script_free(RlPerfScript *self)
{
    g_clear_pointer(&self->output, rl_perf_output_free);
    g_hash_table_unref(self->tables);
    g_hash_table_unref(self->mappings);
    g_hash_table_unref(self->keys);
    g_free(self);
}

static char *skip_word(char *at)
{
    at += strcspn(at, BLANKS);
    return at + strspn(at, BLANKS);
}

static gboolean is_word_of(const char *word, const char *letters)
{
    gsize length = strspn(word, letters);
    return length > 0 && strchr(BLANKS, word[length]);
}

/* "4711", or "4700/4711" with the process. */
static int read_thread(const char *word)
{
    const char *slash = word + strcspn(word, "/" BLANKS);
    return (int)CLAMP(g_ascii_strtoll(*slash == '/' ? slash + 1 : word, NULL, 10), -1, G_MAXINT);
}

static double read_period(const char *word)
{
    return (double)g_ascii_strtoull(word, NULL, 10);
}

/* Whether @line names an event or a time, as the first line of a sample does. */
static gboolean read_sample(char *line, Sample *sample)
{
    const char *numbers[2] = {NULL};
    gboolean has_time = FALSE;
    *sample = (Sample){.period = NAN};
    char *word = line;
    for (; *word && !sample->event; word = skip_word(word)) {
        char *last = word + strcspn(word, BLANKS) - 1;
        if (*last == ':' && g_ascii_isdigit(*word) && is_word_of(word, G_CSET_DIGITS ".:")) {
            sample->thread = numbers[1] ? read_thread(numbers[1]) : 0;
            numbers[0] = numbers[1] = NULL;
            has_time = TRUE;
        } else if (*last == ':' && (has_time || numbers[1])) {
            sample->event = word;
            sample->rest = skip_word(word);
            *last = '\0';
        } else if (is_word_of(word, G_CSET_DIGITS "/")) {
            numbers[0] = numbers[1];
            numbers[1] = word;
        } else if (*word != '[') {
            numbers[0] = numbers[1] = NULL;
        }
    }
    if (numbers[0] && !has_time)
        sample->thread = read_thread(numbers[0]);
    if (numbers[1] && (has_time || numbers[0] || numbers[1] == line))
        sample->period = read_period(numbers[1]);
    return sample->event != NULL;
}

static gboolean read_location(char *text, Location *location)
{
    char *symbol = skip_word(text);
    /* A symbol's parameters follow it without a space. */
    char *module = strstr(symbol, " (/") ? strstr(symbol, " (/") : g_strrstr(symbol, " (");
    if (!is_word_of(text, HEX_DIGITS) || !module || !g_str_has_suffix(module, ")"))
        return FALSE;
    module[strlen(module) - 1] = '\0';
    *module = '\0';
    char *offset = strrchr(symbol, '+');
    if (offset && g_str_has_prefix(offset, "+0x"))
        *offset = '\0';
    *location = (Location){g_ascii_strtoull(text, NULL, 16), symbol, module + strlen(" (")};
    return TRUE;
}

/* "[0x55ed70034000(0x1000) @ 0x1000 fe:00 1095 39]: r-xp /opt/app" */
static void read_mapping(RlPerfScript *self, char *text)
{
    char *start = strstr(text, ": [");
    char *length = start ? strchr(start, '(') : NULL;
    char *offset = length ? strchr(length, '@') : NULL;
    char *rights = offset ? strstr(offset, "]: ") : NULL;
    if (!rights)
        return;
    const char *module = rl_perf_output_keep(self->output, skip_word(skip_word(rights)));
    GArray *mappings = g_hash_table_lookup(self->mappings, module);
    if (!mappings) {
        mappings = g_array_new(FALSE, FALSE, sizeof(Mapping));
        g_hash_table_insert(self->mappings, (char *)module, mappings);
    }
    Mapping mapping = {g_ascii_strtoull(start + strlen(": ["), NULL, 16),
                       g_ascii_strtoull(length + 1, NULL, 16),
                       g_ascii_strtoull(offset + 1, NULL, 16)};
    g_array_append_val(mappings, mapping);
}

static guint64 find_offset(RlPerfScript *self, const Key *key)
{
    const GArray *mappings = g_hash_table_lookup(self->mappings, key->module);
    for (guint i = mappings ? mappings->len : 0; i-- > 0;) {
        const Mapping *mapping = &g_array_index(mappings, Mapping, i);
        if (key->address - mapping->start < mapping->length)
            return key->address - mapping->start + mapping->offset;
    }
    return 0;
}

static const Key *add_row(RlPerfScript *self, Key key)
{
    RlPerfRow row = {{NAN, 0, 0}, key.module, key.symbol, .thread = key.thread};
    row.is_kernel = key.address > G_MAXINT64 || g_str_has_prefix(key.module, "[kernel.");
    row.offset = row.is_kernel ? 0 : find_offset(self, &key);
    /* As perf report names it. */
    if (g_str_equal(key.symbol, RL_PERF_NO_SYMBOL) && row.offset > 0) {
        g_autofree char *name = g_strdup_printf("0x%016" G_GINT64_MODIFIER "x", row.offset);
        row.symbol = rl_perf_output_keep(self->output, name);
    }
    key.row = key.table->rows->len;
    g_array_append_val(key.table->rows, row);
    Key *kept = g_memdup2(&key, sizeof key);
    g_hash_table_add(self->keys, kept);
    return kept;
}

static RlPerfRow *get_row(const Key *key)
{
    return &g_array_index(key->table->rows, RlPerfRow, key->row);
}

static gboolean add_sample(RlPerfScript *self, const Location *location, GError **error)
{
    Sample sample = self->waiting;
    self->waiting.event = NULL;
    RlPerfTable *table = g_hash_table_lookup(self->tables, sample.event);
    if (!table && g_hash_table_size(self->tables) >= MAX_EVENTS)
        return rl_fail(error, RL_ERROR_LIMIT, _("there are more events than the limit of %u"),
                       MAX_EVENTS);
    if (!table) {
        table = rl_perf_output_add_table(self->output,
                                         isnan(sample.period) ? RL_UNIT_SAMPLES : sample.event);
        g_hash_table_insert(self->tables, (char *)sample.event, table);
    }
    Key key = {table, sample.thread, location->address,
               rl_perf_output_keep(self->output, location->module),
               rl_perf_output_keep(self->output, location->symbol)};
    self->last = g_hash_table_lookup(self->keys, &key);
    if (!self->last && g_hash_table_size(self->keys) >= RL_MAX_PERF_ROWS)
        return rl_fail(error, RL_ERROR_LIMIT,
                       _("threads × sampled instructions passes the limit of %u"),
                       RL_MAX_PERF_ROWS);
    if (!self->last)
        self->last = add_row(self, key);
    get_row(self->last)->amounts[RL_PERF_SAMPLES]++;
    get_row(self->last)->amounts[RL_PERF_PERIOD] += isnan(sample.period) ? 1 : sample.period;
    return TRUE;
}

/* A sample whose stack is empty has no location. */
static gboolean end_sample(RlPerfScript *self, GError **error)
{
    return !self->waiting.event ||
           add_sample(self, &(Location){0, RL_PERF_NO_SYMBOL, RL_PERF_NO_SYMBOL}, error);
}

static void read_event(RlPerfScript *self, char *event)
{
    if (g_str_has_prefix(event, "PERF_RECORD_MMAP"))
        read_mapping(self, event);
    else if (g_str_has_prefix(event, "PERF_RECORD_LOST"))
        self->output->n_lost_samples++;
}

gboolean rl_perf_script_read_line(RlPerfScript *self, char *line, GError **error)
{
    const Key *before = g_steal_pointer(&self->last);
    char *event = strstr(line, "PERF_RECORD_");
    Sample sample;
    Location location;
    RlFrame frame;
    if (*line == '#') {
        rl_perf_output_read_fact(self->output, line + strspn(line, "#" BLANKS));
    } else if (event) {
        read_event(self, event);
    } else if (read_sample(line, &sample)) {
        if (!end_sample(self, error))
            return FALSE;
        sample.event = rl_perf_output_keep(self->output, sample.event);
        self->waiting = sample;
        return !read_location(sample.rest, &location) || add_sample(self, &location, error);
    } else if (self->waiting.event && !g_str_has_suffix(line, " (inlined)") &&
               read_location(line, &location)) {
        return add_sample(self, &location, error);
    } else if (before && !get_row(before)->frames && rl_perf_read_source_line(line, &frame)) {
        rl_perf_output_set_frames(self->output, get_row(before), &frame, 1);
    }
    return TRUE;
}

RlPerfOutput *rl_perf_script_finish(RlPerfScript *self, GError **error)
{
    if (!end_sample(self, error))
        return NULL;
    if (self->output->tables->len > 0)
        return g_steal_pointer(&self->output);
    rl_fail(error, RL_ERROR_INPUT, _("there are no samples"));
    return NULL;
}

static RlMatch match(const RlTreeEntry *entry)
{
    g_autofree char *text = g_strdup(entry->text);
    RlLines lines = {rl_text_make_plain(text)};
    char *line = rl_lines_next(&lines);
    while (line && (!*line || *line == '#' || strstr(line, "PERF_RECORD_")))
        line = rl_lines_next(&lines);
    Sample sample;
    Location location;
    gboolean is_sample = line && read_sample(line, &sample) &&
                         (read_location(sample.rest, &location) ||
                          ((line = rl_lines_next(&lines)) && read_location(line, &location)));
    return (RlMatch){is_sample ? RL_SCORE_SURE : RL_SCORE_NONE, TRUE};
}

static RlReport *parse(const RlInput *input, RlLines *lines, GError **error)
{
    g_autoptr(RlPerfScript) script = rl_perf_script_new();
    for (char *line; (line = rl_lines_next(lines));) {
        if (!rl_perf_script_read_line(script, line, error))
            return NULL;
    }
    lines->number = 0;
    g_autoptr(RlPerfOutput) output = rl_perf_script_finish(script, error);
    g_autoptr(RlReportBuilder) builder = output ? rl_perf_report_start(input, output, error) : NULL;
    return builder ? rl_report_builder_finish(builder, error) : NULL;
}

static RlReport *read_script(const RlInput *input, GError **error)
{
    g_autofree char *text = rl_tree_read_text(input->tree, input->path, RL_MAX_PERF_BYTES, error);
    if (!text)
        return NULL;
    RlLines lines = {rl_text_make_plain(text)};
    RlReport *report = parse(input, &lines, error);
    if (!report)
        rl_error_locate(error, input->path, lines.number);
    return report;
}

const RlReader rl_perf_script_reader = {
    .id = "perf",
    .label = N_("what perf script prints"),
    .match = match,
    .read = read_script,
    .copy_rank = RL_PERF_RANK_SCRIPT,
};
