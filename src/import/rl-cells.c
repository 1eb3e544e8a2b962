#include "import/rl-cells.h"

#include "base/rl-error.h"
#include "import/rl-plain-value.h"

#include <glib/gi18n.h>
#include <math.h>

/* Far above any measurement, and low enough that sums and squares stay finite. */
#define LARGEST_VALUE 1e30

static const struct {
    const char *title;
    RlKnownMetric metric;
} metric_titles[] = {
    {"Time (s)", RL_METRIC_TIME},
    {"Time", RL_METRIC_TIME},
    {"Inclusive Time w.r.t. Wall Time (s)", RL_METRIC_TIME},
    {"Inc Time w.r.t. Wall Time (s)", RL_METRIC_TIME},
    {"Time w.r.t. Wall Time (s)", RL_METRIC_TIME},
    {"Seconds", RL_METRIC_TIME},
    {"Time (sec)", RL_METRIC_TIME},
    {"Time (seconds)", RL_METRIC_TIME},
    {"Self time (s)", RL_METRIC_TIME},
    {"Self time", RL_METRIC_TIME},
    {"Coverage (pct)", RL_METRIC_COVERAGE},
    {"Coverage (%)", RL_METRIC_COVERAGE},
    {"Coverage", RL_METRIC_COVERAGE},
    {"Max Inc. Time over Threads (s)", RL_METRIC_MAX_THREAD_TIME},
    {"Max Inclusive Time Over Threads (s)", RL_METRIC_MAX_THREAD_TIME},
    {"Max Time Over Threads (s)", RL_METRIC_MAX_THREAD_TIME},
    {"Nb Threads", RL_METRIC_THREADS},
    {"Threads", RL_METRIC_THREADS},
    {"GFLOP/s", RL_METRIC_GFLOPS},
    {"Deviation (coverage)", RL_METRIC_COVERAGE_DEVIATION},
    {"Deviation (cov)", RL_METRIC_COVERAGE_DEVIATION},
    {"Deviation (time)", RL_METRIC_TIME_DEVIATION},
    {"Deviation (tps)", RL_METRIC_TIME_DEVIATION},
    {"Deviation (walltime)", RL_METRIC_TIME_DEVIATION},
};

static const char *const absent_marks[] = {"NA",   "",     "N/A", "#N/A",   "NaN",     "-NaN",
                                           "null", "None", "-",   "–",      "—",       "--",
                                           "<NA>", "n.a.", "\\N", "absent", "no value"};

gboolean rl_cell_is_absent(const char *cell)
{
    for (guint i = 0; i < G_N_ELEMENTS(absent_marks); i++) {
        if (g_ascii_strcasecmp(cell, absent_marks[i]) == 0)
            return TRUE;
    }
    return g_str_equal(cell, _("absent")) || g_str_equal(cell, _("no value"));
}

gboolean rl_cell_is_total(const char *name, const char *module)
{
    /* In lower case, "total" can be a function. */
    return strlen(module) <= strlen("#N/A") && rl_cell_is_absent(module) &&
           (rl_cell_is_title(name, "Grand total") || rl_cell_is_title(name, "Subtotal") ||
            g_str_equal(name, _("Total")) ||
            (!g_ascii_islower(*name) && *name != '_' &&
             (rl_cell_is_title(name, "Total") || rl_cell_is_title(name, "Totals"))));
}

static gboolean reject(const char *cell, const char *cause, GError **error)
{
    g_autofree char *start = g_strndup(cell, 40);
    g_autofree char *shown = g_utf8_make_valid(start, -1);
    return rl_fail(error, RL_ERROR_INPUT, cause, shown);
}

gboolean rl_cell_read_value(const char *cell, double *value, GError **error)
{
    const char *plain_end = rl_plain_value_scan(cell, value);
    if (plain_end && !*plain_end)
        return TRUE;
    if (!g_ascii_isdigit(*cell) && rl_cell_is_absent(cell)) {
        *value = NAN;
        return TRUE;
    }
    char *end = NULL;
    *value = g_ascii_strtod(cell, &end) + 0.0;
    if (*end == ',' && end > cell)
        return reject(cell, _("“%s” has a comma; write numbers as in 1234.5"), error);
    if (*end != '\0' || cell[strspn(cell, "0123456789+-.eE")] != '\0')
        return reject(cell, _("“%s” is not a number"), error);
    if (*value < 0)
        return reject(cell, _("“%s” is negative"), error);
    if (*value > LARGEST_VALUE)
        return reject(cell, _("“%s” is too large to be a measurement"), error);
    return TRUE;
}

/* "%" is a unit: "Time (%)" is not "Time". */
static const char *skip_punctuation(const char *text)
{
    while (*text && *text != '%' && !g_unichar_isalnum(g_utf8_get_char(text)))
        text = g_utf8_next_char(text);
    return text;
}

gboolean rl_cell_is_title(const char *cell, const char *title)
{
    for (;; cell++, title++) {
        cell = skip_punctuation(cell);
        title = skip_punctuation(title);
        if (g_ascii_tolower(*cell) != g_ascii_tolower(*title))
            return FALSE;
        if (!*cell)
            return TRUE;
    }
}

const RlMetric *rl_cell_find_metric(const char *title)
{
    for (guint i = 0; i < G_N_ELEMENTS(metric_titles); i++) {
        if (rl_cell_is_title(title, metric_titles[i].title))
            return rl_metric_get(metric_titles[i].metric);
    }
    for (RlKnownMetric known = 0; known < RL_N_KNOWN_METRICS; known++) {
        const RlMetric *metric = rl_metric_get(known);
        g_autofree char *heading = rl_metric_dup_heading(metric);
        g_autofree char *data_heading = rl_metric_dup_data_heading(metric);
        if (rl_cell_is_title(title, metric->id) || rl_cell_is_title(title, heading) ||
            rl_cell_is_title(title, data_heading))
            return metric;
    }
    return NULL;
}

const RlMetric *rl_cell_read_metric(const char *title)
{
    const RlMetric *known = rl_cell_find_metric(title);
    return known ? known : rl_metric_intern(title);
}
