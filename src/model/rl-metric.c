#include "model/rl-metric.h"

#include "model/code/rl-loop-metric.h"
#include "model/rl-units.h"

#include <glib/gi18n.h>

static const RlMetric known_metrics[RL_N_KNOWN_METRICS] = {
    [RL_METRIC_TIME] = {"time", N_("Time"), "s", 2, RL_MERGE_SUM, TRUE},
    [RL_METRIC_COVERAGE] = {"coverage", N_("Coverage"), "%", 2, RL_MERGE_SUM, TRUE},
    [RL_METRIC_MAX_THREAD_TIME] = {"max-thread-time", N_("Slowest-thread time"), "s", 2,
                                   RL_MERGE_LOWER_BOUND, TRUE},
    [RL_METRIC_THREADS] = {"threads", N_("Threads"), "", 0, RL_MERGE_LARGEST, FALSE},
    [RL_METRIC_GFLOPS] = {"gflops", N_("GFLOP/s"), "", 1, RL_MERGE_TIME_WEIGHTED_MEAN, FALSE},
    [RL_METRIC_COVERAGE_DEVIATION] = {"coverage-deviation", N_("Coverage spread across threads"),
                                      "%", 2, RL_MERGE_HEAVIEST, TRUE},
    [RL_METRIC_TIME_DEVIATION] = {"time-deviation", N_("Time spread across threads"), "s", 2,
                                  RL_MERGE_HEAVIEST, TRUE},
    [RL_METRIC_MEAN_THREAD_TIME] = {"mean-thread-time", N_("Mean time of its threads"), "s", 2,
                                    RL_MERGE_HEAVIEST, TRUE},
};

const RlMetric *rl_metric_get(RlKnownMetric known)
{
    g_return_val_if_fail(known < RL_N_KNOWN_METRICS, known_metrics);
    return &known_metrics[known];
}

const RlMetric *rl_metric_get_elapsed(gboolean is_estimate)
{
    static const RlMetric elapsed[] = {
        {"elapsed", N_("Elapsed"), "s", 2, RL_MERGE_SUM, TRUE},
        {"elapsed", N_("Estimated elapsed"), "s", 2, RL_MERGE_SUM, TRUE},
    };
    return &elapsed[!!is_estimate];
}

static const RlMetric loop_metrics[RL_N_LOOP_METRICS] = {
    {"vector-ratio", N_("Vector ratio"), "%", 0, RL_MERGE_TIME_WEIGHTED_MEAN},
    {"vector-length-use", N_("Vector length use"), "%", 0, RL_MERGE_TIME_WEIGHTED_MEAN},
    {"potential-speedup", N_("Potential speed-up"), "×", 2, RL_MERGE_TIME_WEIGHTED_MEAN},
};

const RlMetric *rl_metric_get_for_loops(RlLoopMetric which)
{
    return &loop_metrics[which];
}

gboolean rl_metric_is_for_loops(const RlMetric *metric)
{
    for (RlLoopMetric which = 0; which < RL_N_LOOP_METRICS; which++) {
        if (metric == &loop_metrics[which])
            return TRUE;
    }
    return FALSE;
}

const RlMetric *rl_metric_find_known(const char *id)
{
    for (RlLoopMetric which = 0; which < RL_N_LOOP_METRICS; which++) {
        if (g_str_equal(loop_metrics[which].id, id))
            return &loop_metrics[which];
    }
    if (g_str_equal(id, rl_metric_get_elapsed(FALSE)->id))
        return rl_metric_get_elapsed(FALSE);
    for (RlKnownMetric known = 0; known < RL_N_KNOWN_METRICS; known++) {
        if (g_str_equal(known_metrics[known].id, id))
            return &known_metrics[known];
    }
    return NULL;
}

static char *make_id(const char *title)
{
    g_autofree char *lower = g_utf8_strdown(title, -1);
    g_autoptr(GString) words = g_string_new(lower);
    g_string_replace(words, "%", " percent ", 0);
    GString *id = g_string_new(NULL);
    gboolean gap = FALSE;
    for (const char *at = words->str; *at; at++) {
        if (!g_ascii_isalnum(*at) && (guchar)*at < 0x80) {
            gap = id->len > 0;
            continue;
        }
        if (gap)
            g_string_append_c(id, '-');
        g_string_append_c(id, *at);
        gap = FALSE;
    }
    if (id->len == 0)
        g_string_assign(id, title);
    return g_string_free(id, FALSE);
}

const RlMetric *rl_metric_intern(const char *title)
{
    static GMutex lock;
    static GHashTable *by_title;
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&lock);

    if (!by_title)
        by_title = g_hash_table_new(g_str_hash, g_str_equal);
    RlMetric *metric = g_hash_table_lookup(by_title, title);
    if (!metric) {
        /* Nothing says that an unknown quantity adds up, so a row shows a value really measured. */
        metric = g_new(RlMetric, 1);
        *metric = (RlMetric){make_id(title), g_strdup(title), "", 2, RL_MERGE_HEAVIEST, FALSE};
        g_hash_table_insert(by_title, (char *)metric->name, metric);
    }
    return metric;
}

const RlMetric *rl_metric_intern_numbered(const RlMetric *metric, guint number)
{
    static GMutex lock;
    static GHashTable *by_number_and_title;
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&lock);

    if (!by_number_and_title)
        by_number_and_title = g_hash_table_new(g_str_hash, g_str_equal);
    g_autofree char *key = g_strdup_printf("%u %s", number, metric->name);
    RlMetric *numbered = g_hash_table_lookup(by_number_and_title, key);
    if (!numbered) {
        numbered = g_memdup2(metric, sizeof *metric);
        numbered->id = g_strdup_printf("%s-%u", metric->id, number);
        numbered->original = metric;
        g_hash_table_insert(by_number_and_title, g_steal_pointer(&key), numbered);
    }
    return numbered;
}

static gboolean is_counted(const char *unit)
{
    return !g_str_equal(unit, RL_UNIT_PERCENT) && !g_str_equal(unit, RL_UNIT_CPU_SECONDS) &&
           !g_str_equal(unit, RL_UNIT_GPU_SECONDS);
}

static const char *name_time(const char *unit)
{
    if (is_counted(unit))
        return N_("Count");
    return g_str_equal(unit, RL_UNIT_PERCENT) ? N_("Share") : known_metrics[RL_METRIC_TIME].name;
}

static RlMetric *make_time_metric(const char *unit)
{
    RlMetric *metric = g_memdup2(&known_metrics[RL_METRIC_TIME], sizeof *metric);
    metric->stands_for_time = TRUE;
    metric->unit = g_utf8_make_valid(unit, -1);
    metric->name = name_time(unit);
    if (is_counted(unit))
        metric->decimals = 0;
    return metric;
}

const RlMetric *rl_metric_intern_time(const char *unit)
{
    static GMutex lock;
    static GHashTable *by_unit;
    if (g_str_equal(unit, RL_UNIT_SECONDS))
        return &known_metrics[RL_METRIC_TIME];
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&lock);

    if (!by_unit)
        by_unit = g_hash_table_new(g_str_hash, g_str_equal);
    if (!g_hash_table_contains(by_unit, unit))
        g_hash_table_insert(by_unit, g_strdup(unit), make_time_metric(unit));
    return g_hash_table_lookup(by_unit, unit);
}

/* The units that are words. The others are symbols, or the names of perf's events. */
static const char *const worded_units[] = {
    /* Translators: a unit, seconds summed over threads */
    NC_("unit", "CPU s"),   NC_("unit", "GPU s"),
    NC_("unit", "samples"), NC_("unit", "samples per rank"),
    NC_("unit", "counts"),  NULL,
};

static const char *translate_unit(const char *unit)
{
    return g_strv_contains(worded_units, unit) ? g_dpgettext2(NULL, "unit", unit) : unit;
}

static const char *untranslate_unit(const char *label)
{
    for (const char *const *unit = worded_units; *unit; unit++) {
        if (g_str_equal(label, translate_unit(*unit)))
            return *unit;
    }
    return label;
}

/* A unit serves totals below its bound. Seconds reach far, since inputs have two decimals. */
static const struct {
    double bound;
    double size;
    const char *label;
    const char *cpu_label;
    const char *gpu_label;
} time_units[] = {
    {1e-6, 1e-9, "ns", "CPU ns", "GPU ns"},   {1e-3 / 2, 1e-6, "µs", "CPU µs", "GPU µs"},
    {0.05, 1e-3, "ms", "CPU ms", "GPU ms"},   {3600, 1},
    {36000, 60, "min", "CPU min", "GPU min"}, {INFINITY, 3600, "h", "CPU h", "GPU h"},
};

const RlMetric *rl_metric_fit(const RlMetric *metric, double total)
{
    static GMutex lock;
    static GHashTable *by_metric[G_N_ELEMENTS(time_units)];
    gboolean is_cpu = g_str_equal(metric->unit, RL_UNIT_CPU_SECONDS);
    gboolean is_gpu = g_str_equal(metric->unit, RL_UNIT_GPU_SECONDS);
    guint unit = 0;
    while (unit + 1 < G_N_ELEMENTS(time_units) && total >= time_units[unit].bound)
        unit++;
    metric = rl_metric_unscale(metric);
    if (!(total > 0) || !time_units[unit].label ||
        !(is_cpu || is_gpu || g_str_equal(metric->unit, RL_UNIT_SECONDS)))
        return metric;

    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&lock);
    if (!by_metric[unit])
        by_metric[unit] = g_hash_table_new(NULL, NULL);
    RlMetric *fitted = g_hash_table_lookup(by_metric[unit], metric);
    if (!fitted) {
        fitted = g_memdup2(metric, sizeof *metric);
        fitted->unscaled = metric;
        fitted->unit_size = time_units[unit].size;
        fitted->unit_label = is_cpu   ? time_units[unit].cpu_label
                             : is_gpu ? time_units[unit].gpu_label
                                      : time_units[unit].label;
        fitted->decimals = MAX(metric->decimals, 3 - (int)lround(log10(fitted->unit_size)));
        g_hash_table_insert(by_metric[unit], (RlMetric *)metric, fitted);
    }
    return fitted;
}

const char *rl_metric_get_unit_label(const RlMetric *metric)
{
    return metric->unscaled ? metric->unit_label : translate_unit(metric->unit);
}

/* Fractions of a fitted unit keep three digits. */
static int count_decimals(const RlMetric *metric, double value)
{
    if (!metric->unscaled)
        return metric->decimals;
    return value != 0 && fabs(rl_metric_scale(metric, value)) < 0.9995 ? 3 : 2;
}

RlFigure rl_metric_format(const RlMetric *metric, double value)
{
    return rl_format_number(rl_metric_scale(metric, value), count_decimals(metric, value));
}

RlFigure rl_metric_format_change(const RlMetric *metric, double change)
{
    return rl_format_change(rl_metric_scale(metric, change), count_decimals(metric, change));
}

RlFigure rl_format_quantity(double value, const RlMetric *metric)
{
    return rl_format_amount(rl_metric_scale(metric, value), count_decimals(metric, value),
                            rl_metric_get_unit_label(metric));
}

const RlMetric *rl_metric_find_time(const char *heading)
{
    for (gboolean is_estimate = FALSE; is_estimate <= TRUE; is_estimate++) {
        g_autofree char *shown = rl_metric_dup_heading(rl_metric_get_elapsed(is_estimate));
        g_autofree char *data = rl_metric_dup_data_heading(rl_metric_get_elapsed(is_estimate));
        if (g_str_equal(heading, shown) || g_str_equal(heading, data))
            return rl_metric_get(RL_METRIC_TIME);
    }
    const char *open = strstr(heading, " (");
    if (!open || !g_str_has_suffix(open, ")"))
        return NULL;
    g_autofree char *label = g_strndup(heading, open - heading);
    g_autofree char *unit_label = g_strndup(open + 2, strlen(open) - 3);
    const char *unit = untranslate_unit(unit_label);
    const char *name = name_time(unit);
    return g_str_equal(label, name) || g_str_equal(label, _(name)) ? rl_metric_intern_time(unit)
                                                                   : NULL;
}

const char *rl_metric_get_label(const RlMetric *metric)
{
    for (RlKnownMetric known = 0; known < RL_N_KNOWN_METRICS; known++) {
        if (rl_metric_is(metric, known))
            return _(metric->name);
    }
    return rl_metric_is_elapsed(metric) || rl_metric_is_for_loops(metric) ? _(metric->name)
                                                                          : metric->name;
}

char *rl_metric_dup_heading(const RlMetric *metric)
{
    const char *label = rl_metric_get_label(metric);
    return *metric->unit ? g_strdup_printf("%s (%s)", label, rl_metric_get_unit_label(metric))
                         : g_strdup(label);
}

char *rl_metric_dup_data_heading(const RlMetric *metric)
{
    return *metric->unit ? g_strdup_printf("%s (%s)", metric->name, metric->unit)
                         : g_strdup(metric->name);
}

const char *rl_metric_get_merge_note(const RlMetric *metric)
{
    if (metric == &loop_metrics[RL_METRIC_POTENTIAL_SPEEDUP])
        return _("MAQAO’s estimate if fully vectorised, with all data in the nearest cache");
    if (rl_metric_is_for_loops(metric))
        return _("a row shows the mean of its binary loops, weighted by time");
    switch (metric->merge) {
    case RL_MERGE_LOWER_BOUND:
        return _("≥ marks the largest of several symbols");
    case RL_MERGE_LARGEST:
        return _("a row shows the largest of its symbols");
    case RL_MERGE_TIME_WEIGHTED_MEAN:
        return _("a row shows the mean of its symbols, weighted by time");
    case RL_MERGE_HEAVIEST:
        return _("a row shows the value of its heaviest symbol");
    default:
        return NULL;
    }
}
