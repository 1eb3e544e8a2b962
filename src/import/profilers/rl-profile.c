#include "import/profilers/rl-profile.h"

#include "base/rl-error.h"
#include "base/rl-limits.h"
#include "base/rl-paths.h"
#include "base/rl-text-file.h"
#include "import/perf/rl-perf-profile.h"
#include "import/perf/rl-thread-times.h"

/* Rounding may lose the rest of a total. */
#define WHOLE_SHARE 0.995

typedef struct {
    char *source;
    double n_ranks;
    double excess;
} Details;

typedef struct {
    RlProfile profile;
    RlPerfProfile *costs;
    RlThreadTimes *threads;
    /* By symbol. */
    GArray *details;
} Reading;

static void clear_details(gpointer details)
{
    g_free(((Details *)details)->source);
}

static Details *get_details(RlProfile *self, guint index)
{
    GArray *details = ((Reading *)self)->details;
    if (index >= details->len)
        g_array_set_size(details, index + 1);
    return &g_array_index(details, Details, index);
}

static gboolean counts_time(RlProfile *self)
{
    const char *unit = rl_report_get_unit(rl_report_builder_peek(self->builder));
    return g_str_equal(unit, RL_UNIT_CPU_SECONDS) || g_str_equal(unit, RL_UNIT_SECONDS);
}

char *rl_profile_read_file(RlProfile *self, const char *path, GError **error)
{
    if (g_cancellable_set_error_if_cancelled(self->input->cancellable, error))
        return NULL;
    char *text = rl_tree_read_text(self->input->tree, path, RL_MAX_PERF_BYTES, error);
    return text ? rl_text_make_plain(text) : NULL;
}

gboolean rl_profile_scan(char *text, const char *path, RlLineFunc func, gpointer data,
                         GError **error)
{
    RlLines lines = {text};
    for (char *line; (line = rl_lines_next(&lines));) {
        if (!func(data, line, error))
            return rl_error_locate(error, path, lines.number);
    }
    return TRUE;
}

gboolean rl_profile_fail(RlProfile *self, const char *cause, GError **error)
{
    rl_fail(error, RL_ERROR_INPUT, "%s", cause);
    return rl_error_locate(error, self->input->path, 0);
}

guint rl_profile_add(RlProfile *self, RlSymbol symbol, double cost)
{
    Reading *reading = (Reading *)self;
    symbol.module = rl_path_get_name(symbol.module);
    guint index = rl_perf_profile_add(reading->costs, &symbol, cost);
    /* The figures of threads are in seconds, so counts have none. */
    if (self->thread >= 0 && counts_time(self))
        rl_thread_times_add(reading->threads, index, self->thread, cost);
    return index;
}

gboolean rl_profile_has_functions(RlProfile *self)
{
    return rl_perf_profile_get_sum(((Reading *)self)->costs) > 0;
}

void rl_profile_note_if_partial(RlProfile *self)
{
    if (rl_perf_profile_get_sum(((Reading *)self)->costs) < WHOLE_SHARE * self->total)
        rl_report_builder_note(self->builder, RL_CAVEAT_ONLY_HEAVIEST, NULL);
}

void rl_profile_set_source(RlProfile *self, guint index, const char *lines)
{
    Details *details = get_details(self, index);
    g_free(details->source);
    details->source = g_strdup(lines);
}

void rl_profile_set_imbalance(RlProfile *self, guint index, double n_ranks, double excess)
{
    Details *details = get_details(self, index);
    details->n_ranks = n_ranks;
    details->excess = fmax(details->excess, excess);
}

void rl_profile_set_version(RlProfile *self, const char *version)
{
    const char *tool = rl_report_get_profiler(rl_report_builder_peek(self->builder));
    g_autofree char *both =
        g_strjoin(" ", tool, version && g_ascii_isdigit(*version) ? version : NULL, NULL);
    rl_build_set_fact(self->build, RL_FACT_PROFILER, both);
}

void rl_profile_find_fact(RlProfile *self, RlFact fact, const char *text, const char *key)
{
    g_autofree char *value = rl_text_dup_value(text, key);
    if (value)
        rl_build_set_fact(self->build, fact, value);
}

void rl_profile_set_count(RlProfile *self, RlFact fact, guint count)
{
    g_autofree char *text = g_strdup_printf("%u", count);
    rl_build_set_fact(self->build, fact, text);
}

static double *get_cell(RlProfile *self, RlKnownMetric metric, guint index)
{
    guint column = rl_report_builder_add_column(self->builder, rl_metric_get(metric));
    return rl_report_builder_get_cells(self->builder, column, index);
}

static void state_details(RlProfile *self, guint index)
{
    const Details *details = get_details(self, index);
    rl_report_builder_set_source(self->builder, index, 0, details->source);
    if (!(details->n_ranks > 0) || !counts_time(self))
        return;
    double mean = *get_cell(self, RL_METRIC_TIME, index);
    *get_cell(self, RL_METRIC_THREADS, index) = details->n_ranks;
    *get_cell(self, RL_METRIC_MEAN_THREAD_TIME, index) = mean;
    *get_cell(self, RL_METRIC_MAX_THREAD_TIME, index) = mean + details->excess;
}

static RlReport *finish(Reading *reading, GError **error)
{
    RlProfile *self = &reading->profile;
    double total = self->total > 0 ? self->total : rl_perf_profile_get_sum(reading->costs);
    if (!rl_perf_profile_fill_report(reading->costs, self->builder, 1, total, error))
        return NULL;
    rl_thread_times_state(reading->threads, self->builder, NAN);
    for (guint i = 0; i < reading->details->len; i++)
        state_details(self, i);
    return rl_report_builder_finish(self->builder, error);
}

RlReport *rl_profile_read(const RlInput *input, const char *tool, RlProfileFunc fill,
                          GError **error)
{
    g_autoptr(RlReportBuilder) builder = rl_perf_profile_start_report(input, tool);
    g_autoptr(RlPerfProfile) costs = rl_perf_profile_new();
    g_autoptr(RlThreadTimes) threads = rl_thread_times_new();
    g_autoptr(GArray) details = g_array_new(FALSE, TRUE, sizeof(Details));
    g_array_set_clear_func(details, clear_details);
    RlBuild *build = rl_report_get_build(rl_report_builder_peek(builder), 0);
    Reading reading = {{input, builder, build, NAN, -1}, costs, threads, details};
    rl_report_builder_set_unit(builder, RL_UNIT_CPU_SECONDS);
    rl_profile_set_version(&reading.profile, NULL);

    g_autofree char *text = rl_profile_read_file(&reading.profile, input->path, error);
    if (!text || !fill(&reading.profile, text, error))
        return NULL;
    RlReport *report = finish(&reading, error);
    if (!report)
        rl_error_locate(error, input->path, 0);
    return report;
}
