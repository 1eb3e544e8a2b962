#include "import/perf/rl-perf-report.h"

#include "base/rl-error.h"
#include "base/rl-format.h"
#include "base/rl-limits.h"
#include "base/rl-paths.h"
#include "base/rl-text-file.h"
#include "import/perf/rl-perf-printing.h"
#include "import/perf/rl-perf-profile.h"
#include "import/perf/rl-thread-times.h"
#include "import/rl-readers.h"
#include "import/rl-source.h"

#include <glib/gi18n.h>

/* Half of the last digit of a percentage, and a little for binary fractions. */
#define ROUNDING 0.00501
#define LEAST_WHOLE_PERCENT 99
#define MAX_PARTS 64
#define NANOSECOND 1e-9

/* The column that is read, and what turns it into counts of the event. */
typedef struct {
    RlPerfColumn column;
    double scale;
    /* NAN where the file does not tell how much was counted. */
    double count;
} Measure;

static const RlPerfRow *get_row(const RlPerfTable *table, guint index)
{
    return &g_array_index(table->rows, RlPerfRow, index);
}

static double sum_column(const RlPerfTable *table, RlPerfColumn column)
{
    double sum = 0;
    for (guint i = 0; i < table->rows->len; i++)
        sum += get_row(table, i)->amounts[column];
    return sum;
}

/* Samples are more precise than percentages, unless rows are missing or samples differ in weight.
 */
static gboolean do_samples_match_shares(const RlPerfTable *table, double n_samples)
{
    for (guint i = 0; i < table->rows->len; i++) {
        const double *amounts = get_row(table, i)->amounts;
        if (fabs(100 * amounts[RL_PERF_SAMPLES] / n_samples - amounts[RL_PERF_SHARE]) > ROUNDING)
            return FALSE;
    }
    return TRUE;
}

static Measure choose_measure(const RlPerfTable *table)
{
    double count = table->event_count;
    double periods = sum_column(table, RL_PERF_PERIOD);
    double n_samples = sum_column(table, RL_PERF_SAMPLES);
    if (!isnan(periods))
        return (Measure){RL_PERF_PERIOD, 1, isnan(count) ? periods : count};
    if (!isnan(n_samples) && do_samples_match_shares(table, n_samples))
        return (Measure){RL_PERF_SAMPLES, (isnan(count) ? 100 : count) / n_samples, count};
    return (Measure){RL_PERF_SHARE, isnan(count) ? 1 : count / 100, count};
}

const RlPerfTable *rl_perf_report_choose_table(const RlPerfOutput *output)
{
    for (guint i = 0; i < output->tables->len; i++) {
        const RlPerfTable *table = output->tables->pdata[i];
        if (rl_perf_event_is_clock(table->event))
            return table;
    }
    return output->tables->pdata[0];
}

static const char *get_module(const RlPerfTable *table, const RlPerfRow *row)
{
    const char *module = row->module ? row->module : table->module;
    if (module)
        return rl_path_get_name(module);
    return row->is_kernel ? RL_PERF_KERNEL_MODULE : "";
}

static void add_up(RlPerfProfile *profile, RlThreadTimes *threads, const RlPerfTable *table,
                   const Measure *measure)
{
    gboolean lists_callers = rl_perf_layout_has(&table->layout, RL_PERF_CHILDREN);
    gboolean lists_threads = rl_perf_layout_has(&table->layout, RL_PERF_THREAD);
    for (guint i = 0; i < table->rows->len; i++) {
        const RlPerfRow *row = get_row(table, i);
        double cost = row->amounts[measure->column] * measure->scale;
        if (lists_callers && !(cost > 0))
            continue;
        RlSymbol symbol = {row->symbol, get_module(table, row),
                           row->is_kernel ? RL_CATEGORY_KERNEL : RL_CATEGORY_NONE};
        guint index = rl_perf_profile_add(profile, &symbol, cost);
        rl_perf_profile_add_line(profile, index, row->frames, row->n_frames, cost);
        if (lists_threads)
            rl_thread_times_add(threads, index, row->thread, cost * NANOSECOND);
    }
}

/* The column lacks the rows that were left out. The heading is rounded, and counts a whole group.
 */
static double count_samples(const RlPerfTable *table)
{
    double listed = sum_column(table, RL_PERF_SAMPLES);
    return table->layout.n_events > 1 && listed > 0 ? listed : fmax(listed, table->n_samples);
}

static gboolean are_disjoint(const RlPerfTable *a, const RlPerfTable *b)
{
    return (a->counter && b->counter && !g_str_equal(a->counter, b->counter)) ||
           (a->sampling != RL_SAMPLING_ALL && b->sampling != RL_SAMPLING_ALL &&
            a->sampling != b->sampling);
}

/* One event may be counted in several tables, each a part of the run: one for each kind of core,
 * or for user code and the kernel. */
static GPtrArray *list_parts(const RlPerfOutput *output, const RlPerfTable *chosen)
{
    GPtrArray *parts = g_ptr_array_new();
    for (guint i = 0; i < output->tables->len && parts->len < MAX_PARTS; i++) {
        RlPerfTable *table = output->tables->pdata[i];
        gboolean is_part = g_strcmp0(table->event, chosen->event) == 0;
        for (guint k = 0; is_part && k < parts->len; k++)
            is_part = are_disjoint(table, parts->pdata[k]);
        if (is_part)
            g_ptr_array_add(parts, table);
    }
    return parts;
}

static RlSampling find_sampling(GPtrArray *parts)
{
    RlSampling sampling = ((RlPerfTable *)parts->pdata[0])->sampling;
    for (guint i = 1; i < parts->len; i++) {
        if (((RlPerfTable *)parts->pdata[i])->sampling != sampling)
            return RL_SAMPLING_ALL;
    }
    return sampling;
}

static void state_facts(RlReportBuilder *builder, const RlPerfOutput *output)
{
    RlBuild *build = rl_report_get_build(rl_report_builder_peek(builder), 0);
    g_autofree char *profiler = g_strjoin(" ", RL_PROFILER_PERF, output->version, NULL);
    rl_build_set_fact(build, RL_FACT_HOST, output->host);
    rl_build_set_fact(build, RL_FACT_PROCESSOR, output->processor);
    rl_build_set_fact(build, RL_FACT_DATE, output->date);
    rl_build_set_fact(build, RL_FACT_PROFILER, profiler);
    rl_build_set_wall_time(build, output->duration);
}

static const char *get_unit(const RlPerfTable *table, double count)
{
    if (isnan(count))
        return RL_UNIT_PERCENT;
    if (rl_perf_event_is_clock(table->event))
        return RL_UNIT_CPU_SECONDS;
    return table->event && *table->event ? table->event : "events";
}

static void state_gaps(RlReportBuilder *builder, const RlPerfOutput *output,
                       const RlPerfTable *table, guint n_parts, double percent)
{
    g_autofree char *file =
        g_filename_display_basename(rl_report_get_path(rl_report_builder_peek(builder)));
    if (percent < LEAST_WHOLE_PERCENT)
        rl_report_builder_note(builder, RL_CAVEAT_PART_OF_RECORDING, file,
                               rl_caveat_share(percent / 100).text, NULL);
    if (output->n_lost_samples > 0)
        rl_report_builder_note(builder, RL_CAVEAT_LOST_SAMPLES, file, NULL);
    if (table->event && (output->tables->len > n_parts || table->layout.n_events > 1))
        rl_report_builder_note(builder, RL_CAVEAT_ONE_EVENT, table->event, NULL);
}

static gboolean check_one_recording(const RlPerfOutput *output, GError **error)
{
    const RlPerfTable *chosen = rl_perf_report_choose_table(output);
    for (guint i = 0; i < output->tables->len && rl_perf_event_is_clock(chosen->event); i++) {
        const RlPerfTable *table = output->tables->pdata[i];
        if (table != chosen && g_strcmp0(table->event, chosen->event) == 0 &&
            !are_disjoint(table, chosen))
            return rl_fail(error, RL_ERROR_INPUT,
                           _("the file has several tables of %s; keep one report in a file"),
                           chosen->event);
    }
    return TRUE;
}

RlReportBuilder *rl_perf_report_start(const RlInput *input, const RlPerfOutput *output,
                                      GError **error)
{
    if (!check_one_recording(output, error))
        return NULL;
    const RlPerfTable *table = rl_perf_report_choose_table(output);
    g_autoptr(GPtrArray) parts = list_parts(output, table);
    g_autoptr(RlPerfProfile) profile = rl_perf_profile_new();
    g_autoptr(RlThreadTimes) threads = rl_thread_times_new();
    double count = 0;
    double n_samples = 0;
    guint n_rows = 0;
    for (guint i = 0; i < parts->len; i++) {
        const RlPerfTable *part = parts->pdata[i];
        Measure measure = choose_measure(part);
        add_up(profile, threads, part, &measure);
        n_samples += count_samples(part);
        count += measure.count;
        n_rows += part->rows->len;
    }
    double total = isnan(count) ? 100 : count;
    double percent = 100 * rl_perf_profile_get_sum(profile) / total;
    if (percent > 100 + ROUNDING * n_rows) {
        rl_fail(error, RL_ERROR_INPUT,
                _("the rows add up to %s of the recording; print one report of one event"),
                rl_format_share(percent / 100).text);
        return NULL;
    }
    g_autoptr(RlReportBuilder) builder = rl_perf_profile_start_report(input, RL_PROFILER_PERF);
    state_facts(builder, output);
    RlBuild *build = rl_report_get_build(rl_report_builder_peek(builder), 0);
    rl_build_set_samples(build, n_samples);
    rl_build_set_sampling(build, find_sampling(parts));
    const char *unit = get_unit(table, count);
    rl_report_builder_set_unit(builder, unit);
    state_gaps(builder, output, table, parts->len, percent);
    gboolean is_time = g_str_equal(unit, RL_UNIT_CPU_SECONDS);
    double scale = is_time ? NANOSECOND : 1;
    if (!rl_perf_profile_fill_report(profile, builder, scale, total * scale, error))
        return NULL;
    if (is_time)
        rl_thread_times_state(threads, builder, total * scale / n_samples);
    return g_steal_pointer(&builder);
}

RlReport *rl_perf_report_parse(const RlInput *input, char *text, guint *line, GError **error)
{
    g_autoptr(RlPerfOutput) output = rl_perf_output_parse(text, line, error);
    g_autoptr(RlReportBuilder) builder = output ? rl_perf_report_start(input, output, error) : NULL;
    return builder ? rl_report_builder_finish(builder, error) : NULL;
}

static RlMatch match(const RlTreeEntry *entry)
{
    g_autofree char *text = g_strdup(entry->text);
    RlLines lines = {rl_text_make_plain(text)};
    const char *line = NULL;
    while ((line = rl_lines_next(&lines)) && !g_ascii_isdigit(*line) && *line != '|') {
        if (g_str_has_prefix(line, "# Event count (approx.):") ||
            g_str_has_prefix(line, "# Total Lost Samples:") ||
            g_str_has_prefix(line, "# Baseline  ") ||
            (g_str_has_prefix(line, "Samples: ") && strstr(line, " of event")))
            return (RlMatch){RL_SCORE_SURE, TRUE};
    }
    /* With -q the rows come first. */
    gboolean is_row = line && line[strspn(line, G_CSET_DIGITS ".,")] == '%' && rl_perf_is_row(line);
    return (RlMatch){is_row ? RL_SCORE_SURE : RL_SCORE_NONE, TRUE};
}

static RlReport *read_report(const RlInput *input, GError **error)
{
    g_autofree char *text = rl_tree_read_text(input->tree, input->path, RL_MAX_PERF_BYTES, error);
    guint line = 0;
    RlReport *report = text ? rl_perf_report_parse(input, text, &line, error) : NULL;
    if (text && !report)
        rl_error_locate(error, input->path, line);
    return report;
}

static void describe(RlSource *source)
{
    g_autofree char *head = rl_tree_read_head(source->tree, source->path, NULL, NULL);
    source->recording = head ? rl_perf_printing_identify(head, &source->detail) : NULL;
}

const RlReader rl_perf_report_reader = {
    .id = "perf",
    .label = N_("printed perf reports"),
    .match = match,
    .read = read_report,
    .copy_rank = RL_PERF_RANK_REPORT,
    .describe = describe,
};
