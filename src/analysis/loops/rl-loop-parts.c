/* Places a build's binary loops in the report's symbols, so that no time counts twice. */

#include "analysis/loops/rl-loop-parts.h"

#include "analysis/clock/rl-clock.h"
#include "analysis/loops/rl-run-loops.h"
#include "analysis/matching/rl-source-lines.h"
#include "base/rl-median.h"
#include "base/rl-paths.h"

/* Two decimals hide so much of a time. */
#define ROUNDING 0.00501

typedef struct {
    RlReport *report;
    guint build;
    RlLoopPart *parts;
    guint n_parts;
    const double *times;
    const double *coverages;
    double profiled;
} Build;

/* What the parts in one symbol add up to. */
typedef struct {
    double time;
    double weight;
    double lag;
} Sums;

static double read_cell(const Build *self, const double *column, guint symbol)
{
    return column ? column[(gsize)symbol * rl_report_get_n_builds(self->report) + self->build]
                  : NAN;
}

static double get_time(const Build *self, guint symbol)
{
    return read_cell(self, self->times, symbol);
}

static double get_profiled_time(RlReport *report, guint build)
{
    double stated = rl_build_get_profiled_time(rl_report_get_build(report, build));
    return isnan(stated) ? rl_report_get_derived_time(report, build) : stated;
}

static double refine(double time, double coverage, double profiled)
{
    double implied = coverage * profiled / 100;
    gboolean is_rounded = fabs(100 * time - rint(100 * time)) < 1e-9 && profiled < 100 &&
                          fabs(implied - time) <= 2 * ROUNDING;
    return is_rounded && implied > 0 ? implied : time;
}

static RlLoopPart make_part(RlReport *runs, guint run, const RlBinaryLoop *loop, guint build)
{
    double time = fmax(loop->figures[RL_LOOP_TIME], 0);
    double weight = refine(time, loop->figures[RL_LOOP_COVERAGE], get_profiled_time(runs, run));
    return (RlLoopPart){loop,  rl_report_get_build(runs, run), 0, build, RL_NO_SYMBOL, time, NAN,
                        weight};
}

static char *dup_identity(const RlBinaryLoop *loop)
{
    RlLineSpan lines = loop->n_ranges > 0 ? loop->ranges[0] : (RlLineSpan){""};
    return g_strdup_printf("%s\n%s\n%s\n%s:%u", loop->module, loop->symbol, loop->id, lines.file,
                           lines.first);
}

/* Leaves one of each loop that the parts from @start on have. A run without it spent nothing. */
static void fold_repeats(GArray *parts, guint start, guint n_runs)
{
    g_autoptr(GHashTable) places = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GPtrArray) repeats = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    for (guint i = start; i < parts->len; i++) {
        RlLoopPart part = g_array_index(parts, RlLoopPart, i);
        char *identity = dup_identity(part.binary);
        GArray *same = g_hash_table_lookup(places, identity);
        if (!same) {
            same = g_array_new(FALSE, FALSE, sizeof(RlLoopPart));
            g_ptr_array_add(repeats, same);
        }
        g_hash_table_insert(places, identity, same);
        g_array_append_val(same, part);
    }
    g_array_set_size(parts, start);
    for (guint i = 0; i < repeats->len; i++) {
        GArray *same = repeats->pdata[i];
        const RlLoopPart *each = (const RlLoopPart *)same->data;
        g_autofree double *times = g_new0(double, n_runs);
        g_autofree double *weights = g_new0(double, n_runs);
        for (guint k = 0, run = 0; k < same->len; k++) {
            run += k > 0 && each[k].run != each[k - 1].run;
            times[run] += each[k].time;
            weights[run] += each[k].weight;
        }
        RlLoopPart median = each[0];
        median.time = rl_sort_for_median(times, n_runs);
        median.weight = rl_sort_for_median(weights, n_runs);
        g_array_append_val(parts, median);
    }
}

static int compare_weights(gconstpointer first, gconstpointer second)
{
    double a = (*(const RlLoopPart *const *)first)->weight;
    double b = (*(const RlLoopPart *const *)second)->weight;
    return (a < b) - (a > b);
}

static void add_to_index(GHashTable *index, const char *key, guint symbol)
{
    GArray *symbols = g_hash_table_lookup(index, key);
    if (!symbols) {
        symbols = g_array_new(FALSE, FALSE, sizeof(guint));
        g_hash_table_insert(index, (char *)key, symbols);
    }
    g_array_append_val(symbols, symbol);
}

static GHashTable *index_names(const Build *self)
{
    GHashTable *index =
        g_hash_table_new_full(g_str_hash, g_str_equal, NULL, (GDestroyNotify)g_array_unref);
    for (guint symbol = 0; symbol < rl_report_get_n_symbols(self->report); symbol++) {
        if (!isnan(get_time(self, symbol)))
            add_to_index(index, rl_report_get_symbols(self->report)[symbol].name, symbol);
    }
    return index;
}

/* Of namesakes, the one with the most time left to explain. */
static void place_by_name(const Build *self, Sums *sums)
{
    g_autoptr(GHashTable) index = index_names(self);
    const RlSymbol *symbols = rl_report_get_symbols(self->report);
    for (RlLoopPart *part = self->parts; part < self->parts + self->n_parts; part++) {
        const GArray *namesakes = g_hash_table_lookup(index, part->binary->symbol);
        double most = -INFINITY;
        for (guint i = 0; namesakes && i < namesakes->len; i++) {
            guint symbol = g_array_index(namesakes, guint, i);
            double room = get_time(self, symbol) - sums[symbol].time;
            const char *module = part->binary->module;
            if (room > most && (!*module || g_str_equal(module, symbols[symbol].module))) {
                most = room;
                part->symbol = symbol;
            }
        }
        if (part->symbol != RL_NO_SYMBOL)
            sums[part->symbol].time += part->time;
    }
}

static guint count_shared_lines(const GArray *lines, const RlBinaryLoop *loop)
{
    guint count = 0;
    for (const RlLineSpan *range = loop->ranges; range && range < loop->ranges + loop->n_ranges;
         range++) {
        const char *file = rl_path_get_name(range->file);
        for (guint i = 0; i < lines->len; i++) {
            const RlLineRange *own = &g_array_index(lines, RlLineRange, i);
            if (own->first <= range->last && range->first <= own->last &&
                g_str_equal(own->file, file))
                count += MIN(own->last, range->last) - MAX(own->first, range->first) + 1;
        }
    }
    return count;
}

/* A loop that names no symbol is in the one that has most of its lines, and time enough. */
static void place_by_lines(const Build *self, Sums *sums)
{
    g_autoptr(GPtrArray) unnamed = g_ptr_array_new();
    for (RlLoopPart *part = self->parts; part < self->parts + self->n_parts; part++) {
        if (!*part->binary->symbol && part->binary->n_ranges > 0)
            g_ptr_array_add(unnamed, part);
    }
    if (unnamed->len == 0)
        return;
    g_ptr_array_sort(unnamed, compare_weights);
    g_autoptr(GStringChunk) strings = g_string_chunk_new(1024);
    g_autoptr(GPtrArray) lines = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    g_autoptr(GHashTable) index =
        g_hash_table_new_full(g_str_hash, g_str_equal, NULL, (GDestroyNotify)g_array_unref);
    for (guint symbol = 0; symbol < rl_report_get_n_symbols(self->report); symbol++) {
        const char *text = rl_report_get_source(self->report, symbol, self->build);
        GArray *own = rl_source_lines_parse(text ? text : "", strings);
        g_ptr_array_add(lines, own);
        for (guint i = 0; i < own->len; i++) {
            const RlLineRange *range = &g_array_index(own, RlLineRange, i);
            if (i == 0 || range->file != range[-1].file)
                add_to_index(index, range->file, symbol);
        }
    }
    for (guint i = 0; i < unnamed->len; i++) {
        RlLoopPart *part = unnamed->pdata[i];
        const GArray *candidates = NULL;
        for (guint k = 0; !candidates && k < part->binary->n_ranges; k++)
            candidates = g_hash_table_lookup(index, rl_path_get_name(part->binary->ranges[k].file));
        guint most = 0;
        for (guint k = 0; candidates && k < candidates->len; k++) {
            guint symbol = g_array_index(candidates, guint, k);
            if (!(get_time(self, symbol) - sums[symbol].time >= 0.9 * part->time - 2 * ROUNDING))
                continue;
            guint shared = count_shared_lines(lines->pdata[symbol], part->binary);
            if (shared > most) {
                most = shared;
                part->symbol = symbol;
            }
        }
        if (part->symbol != RL_NO_SYMBOL)
            sums[part->symbol].time += part->time;
    }
}

/* What the slowest thread spends in @part beyond an even share. */
static double find_lag(const RlLoopPart *part, double scale)
{
    double slowest = part->binary->figures[RL_LOOP_MAX_THREAD_TIME];
    return isnan(slowest) ? INFINITY : fmax(slowest - scale * part->weight, 0);
}

/* Rounding and medians can make the parts exceed their symbol. */
static void fit_times(const Build *self, Sums *sums)
{
    for (RlLoopPart *part = self->parts; part < self->parts + self->n_parts; part++) {
        if (part->symbol == RL_NO_SYMBOL)
            continue;
        double whole = fmax(get_time(self, part->symbol), 0);
        if (sums[part->symbol].time > whole * (1 + 1e-12))
            part->time *= whole / sums[part->symbol].time;
        sums[part->symbol].weight += part->weight;
    }
}

static double find_share(const Build *self, const RlLoopPart *part, const Sums *sums)
{
    double whole = refine(get_time(self, part->symbol),
                          read_cell(self, self->coverages, part->symbol), self->profiled);
    return part->weight > 0 ? part->weight / fmax(whole, sums[part->symbol].weight) : 0;
}

static void share_coverage(const Build *self, const Sums *sums)
{
    for (RlLoopPart *part = self->parts; part < self->parts + self->n_parts; part++)
        part->coverage = part->symbol == RL_NO_SYMBOL
                             ? part->binary->figures[RL_LOOP_COVERAGE]
                             : fmax(read_cell(self, self->coverages, part->symbol), 0) *
                                   find_share(self, part, sums);
}

/*
 * A part has its share of what its symbol would take if all threads shared it. What the symbol
 * adds by leaving threads idle goes to the parts that lag, or by share where threads are unknown.
 */
static void share_clock(const Build *self, Sums *sums)
{
    const RlClock *clock = rl_clock_get(self->report);
    if (clock->quality == RL_CLOCK_UNMEASURED)
        return;
    double scale = clock->scales[self->build];
    const double *values = rl_clock_get_elapsed(self->report)->values;
    for (RlLoopPart *part = self->parts; part < self->parts + self->n_parts; part++) {
        part->elapsed = scale * part->weight;
        if (part->symbol != RL_NO_SYMBOL)
            sums[part->symbol].lag += find_lag(part, scale);
    }
    for (RlLoopPart *part = self->parts; part < self->parts + self->n_parts; part++) {
        if (part->symbol == RL_NO_SYMBOL)
            continue;
        const Sums *sum = &sums[part->symbol];
        double share = find_share(self, part, sums);
        double elapsed = fmax(read_cell(self, values, part->symbol), 0);
        double even = fmin(elapsed, fmax(scale * get_time(self, part->symbol), 0));
        double idle = elapsed - even;
        double idle_share = share;
        if (isfinite(sum->lag) && idle > 0.1 * elapsed)
            idle_share = find_lag(part, scale) / fmax(sum->lag, idle);
        part->elapsed = rl_settle_sum(even * share + idle * idle_share);
    }
}

gboolean rl_loop_parts_gather(RlReport *report, guint build, GArray *parts)
{
    RlReport *runs = rl_report_get_runs(report);
    guint first = rl_report_get_first_run(report, build);
    guint end = first + rl_build_get_n_runs(rl_report_get_build(report, build));
    guint start = parts->len;
    guint n_tables = 0;
    for (guint run = first; run < end; run++) {
        const RlLoopTable *table = rl_run_get_loops(runs, run);
        guint length = table ? rl_loop_table_get_length(table) : 0;
        n_tables += table && (length > 0 || !rl_loop_table_get_problem(table));
        for (guint i = 0; i < length; i++) {
            RlLoopPart part = make_part(runs, run, rl_loop_table_get(table, i), build);
            g_array_append_val(parts, part);
        }
    }
    if (parts->len == start)
        return n_tables > 0;
    if (n_tables > 1)
        fold_repeats(parts, start, n_tables);

    Build self = {report,
                  build,
                  &g_array_index(parts, RlLoopPart, start),
                  parts->len - start,
                  rl_report_get_values(report, rl_metric_get(RL_METRIC_TIME)),
                  rl_report_get_values(report, rl_metric_get(RL_METRIC_COVERAGE)),
                  get_profiled_time(report, build)};
    g_autofree Sums *sums = g_new0(Sums, rl_report_get_n_symbols(report));
    place_by_name(&self, sums);
    place_by_lines(&self, sums);
    fit_times(&self, sums);
    share_coverage(&self, sums);
    share_clock(&self, sums);
    return TRUE;
}
