/* Each line is a key and its values, with tabs between them. */

#include "import/perf/rl-run-file.h"

#include "base/rl-error.h"
#include "base/rl-limits.h"
#include "base/rl-paths.h"
#include "base/rl-text-file.h"
#include "import/perf/rl-perf-profile.h"
#include "import/perf/rl-perf-report.h"
#include "import/rl-readers.h"
#include "import/rl-source.h"

#include <glib/gi18n.h>
#include <sys/wait.h>

#define RUN_MARK "runlens-run\t"
#define LIST_MARK "runlens-builds\t"
#define VERSION "1"
#define RUN_PATTERN "run*.tsv"

enum {
    THREAD = 1,
    COUNT,
    PERIOD,
    MODE,
    MODULE,
    SYMBOL,
    FIRST_FRAME
};
enum {
    FRAME_FILE,
    FRAME_LINE,
    FRAME_FUNCTION,
    FRAME_CELLS
};

/* Writing */

static void add_cell(GString *text, const char *cell)
{
    g_autofree char *valid = g_utf8_make_valid(cell ? cell : "", -1);
    g_string_append_c(text, '\t');
    for (const char *at = valid; *at; at++) {
        if (*at == '\\')
            g_string_append(text, "\\\\");
        else if (g_ascii_iscntrl(*at))
            g_string_append_printf(text, "\\%03o", (guint)*at);
        else
            g_string_append_c(text, *at);
    }
}

static void add_line(GString *text, const char *key, const char *value)
{
    add_cell(g_string_append(text, key), value);
    g_string_append_c(text, '\n');
}

char *rl_build_list_print(const char *const *names)
{
    GString *text = g_string_new(LIST_MARK VERSION "\n");
    for (; *names; names++)
        add_line(text, "build", *names);
    return g_string_free(text, FALSE);
}

char *rl_run_file_dup_name(guint number)
{
    return g_strdup_printf("run%u.tsv", number);
}

GString *rl_run_file_start(const char *const *command, double seconds, int wait_status)
{
    GString *text = g_string_new(RUN_MARK VERSION "\n");
    char number[G_ASCII_DTOSTR_BUF_SIZE];
    if (WIFSIGNALED(wait_status))
        g_string_append_printf(text, "signal\t%d\n", WTERMSIG(wait_status));
    else
        g_string_append_printf(text, "status\t%d\n", WEXITSTATUS(wait_status));
    add_line(text, "seconds", g_ascii_formatd(number, sizeof number, "%.6f", seconds));
    rl_run_file_add_fact(text, RL_FACT_PROGRAM, *command);
    while (*++command)
        add_line(text, "argument", *command);
    return text;
}

void rl_run_file_add_fact(GString *text, RlFact fact, const char *value)
{
    if (value)
        add_line(text, rl_fact_get_id(fact), value);
}

static char *dup_place(const RlPerfRow *row)
{
    GString *text = g_string_new(row->is_kernel ? "kernel" : "user");
    add_cell(text, rl_path_get_name(row->module));
    add_cell(text, row->symbol);
    for (guint i = 0; i < row->n_frames; i++) {
        add_cell(text, row->frames[i].file);
        g_string_append_printf(text, "\t%u", row->frames[i].line);
        add_cell(text, row->frames[i].function);
    }
    return g_strchomp(g_string_free(text, FALSE));
}

static void add_rows(GString *text, const GArray *rows)
{
    /* From "THREAD\tPLACE" to the samples and the period, in the order of their first sample. */
    g_autoptr(GHashTable) sums = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_free);
    g_autoptr(GPtrArray) keys = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < rows->len; i++) {
        const RlPerfRow *row = &g_array_index(rows, RlPerfRow, i);
        g_autofree char *place = dup_place(row);
        g_autofree char *key = g_strdup_printf("%d\t%s", row->thread, place);
        double *sum = g_hash_table_lookup(sums, key);
        if (!sum) {
            sum = g_new0(double, 2);
            g_hash_table_insert(sums, key, sum);
            g_ptr_array_add(keys, g_steal_pointer(&key));
        }
        sum[0] += row->amounts[RL_PERF_SAMPLES];
        sum[1] += row->amounts[RL_PERF_PERIOD];
    }
    for (guint i = 0; i < keys->len; i++) {
        const char *key = keys->pdata[i];
        const double *sum = g_hash_table_lookup(sums, key);
        int length = (int)strcspn(key, "\t");
        g_string_append_printf(text, "samples\t%.*s\t%.0f\t%.0f%s\n", length, key, sum[0], sum[1],
                               key + length);
    }
}

void rl_run_file_add_samples(GString *text, const RlPerfOutput *output)
{
    static const char *const modifiers[] = {
        [RL_SAMPLING_ALL] = "", [RL_SAMPLING_USER] = ":u", [RL_SAMPLING_KERNEL] = ":k"};
    const RlPerfTable *table = rl_perf_report_choose_table(output);
    g_autofree char *profiler = g_strjoin(" ", RL_PROFILER_PERF, output->version, NULL);
    g_autofree char *event = g_strconcat(table->event, modifiers[table->sampling], NULL);
    rl_run_file_add_fact(text, RL_FACT_PROCESSOR, output->processor);
    rl_run_file_add_fact(text, RL_FACT_PROFILER, profiler);
    if (output->n_lost_samples > 0)
        g_string_append(text, "lost-samples\n");
    add_line(text, "event", event);
    add_rows(text, table->rows);
}

void rl_run_file_add_source(GString *text, const char *file, guint line, const char *source)
{
    add_cell(g_string_append(text, "source"), file);
    g_string_append_printf(text, "\t%u", line);
    add_line(text, "", source);
}

void rl_run_file_end(GString *text)
{
    g_string_append(text, "end\n");
}

/* Reading */

typedef struct {
    RlPerfOutput *output;
    RlPerfTable *table;
    const char *facts[RL_N_FACTS];
    /* Of RlFrame, with a line's text for its function. */
    GArray *sources;
    gboolean has_succeeded;
    gboolean has_ended;
} Run;

static GStrv split_cells(const char *line)
{
    GStrv cells = g_strsplit(line, "\t", FIRST_FRAME + FRAME_CELLS * RL_MAX_INLINE_DEPTH);
    for (char **cell = cells; *cell; cell++) {
        if (!strchr(*cell, '\\'))
            continue;
        /* A space keeps a last backslash from escaping the end. */
        g_autofree char *padded = g_strconcat(*cell, " ", NULL);
        g_autofree char *plain = g_strcompress(padded);
        g_free(*cell);
        *cell = g_utf8_make_valid(plain, (gssize)MAX(strlen(plain), 1) - 1);
    }
    return cells;
}

static gboolean read_count(const char *cell, guint64 most, guint64 *count, GError **error)
{
    return g_ascii_string_to_unsigned(cell ? cell : "", 10, 0, most, count, NULL) ||
           rl_fail(error, RL_ERROR_INPUT, _("“%.40s” is not a count"),
                   cell && g_str_is_ascii(cell) ? cell : "");
}

static gboolean read_samples(Run *run, char **cells, GError **error)
{
    guint n_cells = g_strv_length(cells);
    guint64 numbers[MODE] = {0};
    if (!run->table || n_cells < FIRST_FRAME)
        return rl_fail(error, RL_ERROR_INPUT, _("samples need an event, a module and a symbol"));
    for (guint i = THREAD; i < MODE; i++) {
        if (!read_count(cells[i], i == THREAD ? G_MAXINT : G_MAXINT64, &numbers[i], error))
            return FALSE;
    }
    g_autoptr(GArray) frames = g_array_new(FALSE, FALSE, sizeof(RlFrame));
    for (guint i = FIRST_FRAME; i < n_cells; i += FRAME_CELLS) {
        guint64 line = 0;
        if (!read_count(cells[i + FRAME_LINE], G_MAXINT, &line, error))
            return FALSE;
        const char *function = cells[i + FRAME_FUNCTION];
        RlFrame frame = {*cells[i] ? cells[i] : NULL, (guint)line,
                         function && *function ? function : NULL};
        g_array_append_val(frames, frame);
    }
    RlPerfRow row = {{NAN, (double)numbers[COUNT], (double)numbers[PERIOD]},
                     rl_perf_output_keep(run->output, cells[MODULE]),
                     rl_perf_output_keep(run->output, cells[SYMBOL]),
                     g_str_equal(cells[MODE], "kernel"),
                     (int)numbers[THREAD]};
    rl_perf_output_set_frames(run->output, &row, (const RlFrame *)frames->data, frames->len);
    g_array_append_val(run->table->rows, row);
    return TRUE;
}

static gboolean read_source(Run *run, char **cells, GError **error)
{
    guint64 line = 0;
    if (!read_count(cells[1] ? cells[2] : NULL, G_MAXINT, &line, error))
        return FALSE;
    RlFrame source = {rl_perf_output_keep(run->output, cells[1]), (guint)line,
                      rl_perf_output_keep(run->output, cells[3] ? cells[3] : "")};
    g_array_append_val(run->sources, source);
    return TRUE;
}

static gboolean read_ending(Run *run, const char *key, const char *value, GError **error)
{
    guint64 number = 0;
    if (!read_count(value, G_MAXUINT8, &number, error))
        return FALSE;
    if (g_str_equal(key, "signal"))
        return rl_fail(error, RL_ERROR_INPUT,
                       _("the run was killed by signal %u, so it does not count"), (guint)number);
    run->has_succeeded = number == 0;
    return run->has_succeeded ||
           rl_fail(error, RL_ERROR_INPUT, _("the run failed with status %u, so it does not count"),
                   (guint)number);
}

static gboolean read_seconds(Run *run, const char *value, GError **error)
{
    char *end = NULL;
    run->output->duration = g_ascii_strtod(value, &end);
    return (!*end && run->output->duration > 0 && run->output->duration < G_MAXINT) ||
           rl_fail(error, RL_ERROR_INPUT, _("the seconds are not a number with a decimal point"));
}

static gboolean read_cells(Run *run, char **cells, GError **error)
{
    const char *key = cells[0];
    const char *value = cells[1] ? cells[1] : "";
    if (g_str_equal(key, "samples"))
        return read_samples(run, cells, error);
    if (g_str_equal(key, "source"))
        return read_source(run, cells, error);
    if (g_str_equal(key, "status") || g_str_equal(key, "signal"))
        return read_ending(run, key, value, error);
    if (g_str_equal(key, "seconds"))
        return read_seconds(run, value, error);
    if (g_str_equal(key, "runlens-run") && (run->table || !g_str_equal(value, VERSION)))
        return rl_fail(error, RL_ERROR_INPUT,
                       _("not one run of version %s; a newer Runlens may read it"), VERSION);
    if (g_str_equal(key, "event") && !run->table)
        run->table = rl_perf_output_add_table(run->output, value);
    run->output->n_lost_samples += g_str_equal(key, "lost-samples");
    run->has_ended |= g_str_equal(key, "end");
    for (RlFact fact = 0; fact < RL_N_FACTS; fact++) {
        if (g_str_equal(key, rl_fact_get_id(fact)))
            run->facts[fact] = rl_perf_output_keep(run->output, value);
    }
    return TRUE;
}

static RlReport *make_report(const RlInput *input, const Run *run, GError **error)
{
    if (!run->has_ended || !run->has_succeeded || !run->table) {
        rl_fail(error, RL_ERROR_INPUT, "%s",
                run->has_ended && run->has_succeeded ? _("the run has no samples")
                                                     : _("the file is cut short"));
        return NULL;
    }
    g_autoptr(RlReportBuilder) builder = rl_perf_report_start(input, run->output, error);
    if (!builder)
        return NULL;
    RlBuild *build = rl_report_get_build(rl_report_builder_peek(builder), 0);
    for (RlFact fact = 0; fact < RL_N_FACTS; fact++) {
        if (run->facts[fact])
            rl_build_set_fact(build, fact, run->facts[fact]);
    }
    RlLineTimes *lines = rl_build_get_line_times(build);
    for (guint i = 0; lines && i < run->sources->len; i++) {
        const RlFrame *source = &g_array_index(run->sources, RlFrame, i);
        rl_line_times_keep_text(lines, source->file, source->line, source->function);
    }
    return rl_report_builder_finish(builder, error);
}

static RlReport *read_run(const RlInput *input, GError **error)
{
    g_autofree char *text = rl_tree_read_text(input->tree, input->path, RL_MAX_PERF_BYTES, error);
    if (!text)
        return NULL;
    g_autoptr(RlPerfOutput) output = rl_perf_output_new();
    g_autoptr(GArray) sources = g_array_new(FALSE, FALSE, sizeof(RlFrame));
    Run run = {output, .sources = sources};
    RlLines lines = {text};
    for (char *line; (line = rl_lines_next(&lines));) {
        g_auto(GStrv) cells = split_cells(line);
        if (cells[0] && !read_cells(&run, cells, error)) {
            rl_error_locate(error, input->path, lines.number);
            return NULL;
        }
    }
    RlReport *report = make_report(input, &run, error);
    if (!report)
        rl_error_locate(error, input->path, 0);
    return report;
}

static char *read_list(RlTree *tree, const char *folder)
{
    g_autofree char *path = g_build_filename(folder, RL_BUILD_LIST_NAME, NULL);
    g_autofree char *head = rl_tree_read_head(tree, path, NULL, NULL);
    return head && g_str_has_prefix(head, LIST_MARK) ? g_steal_pointer(&head) : NULL;
}

static RlMatch match(const RlTreeEntry *entry)
{
    g_autofree char *list = entry->is_folder ? read_list(entry->tree, entry->path) : NULL;
    return (RlMatch){list || g_str_has_prefix(entry->text, RUN_MARK) ? RL_SCORE_SURE
                                                                     : RL_SCORE_NONE,
                     !entry->is_folder};
}

static void add_runs(RlSource *set, const char *folder)
{
    g_autoptr(GPtrArray) paths = rl_tree_list(set->tree, folder, NULL);
    for (guint i = 0; i < paths->len; i++) {
        if (!g_pattern_match_simple(RUN_PATTERN, rl_path_get_name(paths->pdata[i])) ||
            rl_tree_is_folder(set->tree, paths->pdata[i]))
            continue;
        RlSource *run = rl_source_new(set->tree, paths->pdata[i], set->reader, TRUE);
        run->name = g_filename_display_basename(folder);
        g_ptr_array_add(set->runs, run);
    }
}

/* The list only gives the order: a build's folder may be renamed, removed or copied in. */
static void describe(RlSource *set)
{
    g_autofree char *list = read_list(set->tree, set->path);
    if (!list)
        return;
    set->runs = rl_source_array_new();
    g_autoptr(GPtrArray) folders = rl_tree_list(set->tree, set->path, NULL);
    RlLines lines = {list};
    for (char *line; (line = rl_lines_next(&lines));) {
        g_auto(GStrv) cells = split_cells(line);
        for (guint i = 0; cells[0] && g_str_equal(cells[0], "build") && i < folders->len; i++) {
            if (g_strcmp0(cells[1], rl_path_get_name(folders->pdata[i])) == 0) {
                add_runs(set, folders->pdata[i]);
                g_ptr_array_remove_index(folders, i);
            }
        }
    }
    for (guint i = 0; i < folders->len; i++)
        add_runs(set, folders->pdata[i]);
}

static char *dup_whole(RlTree *tree, const char *path)
{
    g_autofree char *folder =
        g_str_equal(rl_path_get_name(path), RL_BUILD_LIST_NAME) ? rl_path_dup_parent(path) : NULL;
    g_autofree char *list = folder ? read_list(tree, folder) : NULL;
    return list ? g_steal_pointer(&folder) : NULL;
}

static const char *const part_names[] = {RL_BUILD_LIST_NAME, NULL};

const RlReader rl_run_file_reader = {
    .id = "record",
    .label = N_("results of runlens-cli record"),
    .match = match,
    .read = read_run,
    .parts = part_names,
    .describe = describe,
    .dup_whole = dup_whole,
};
