#include "import/table/rl-sheet-units.h"

#include "import/rl-cells.h"

#define LONGEST_HEADING 100

static const struct {
    double seconds;
    const char *names;
} units[] = {
    {1, " s sec secs second seconds "},
    {1e-3, " ms msec msecs millis millisec millisecs millisecond milliseconds "},
    {1e-6, " us \u00B5s \u03BCs usec usecs \u00B5sec \u03BCsec micros microsec microsecs "
           "microsecond microseconds "},
    {1e-9, " ns nsec nsecs nanos nanosec nanosecs nanosecond nanoseconds "},
    {60, " min mins minute minutes "},
    {3600, " h hr hrs hour hours "},
};

double rl_unit_get_seconds(const char *unit)
{
    g_autofree char *lower = g_ascii_strdown(unit, -1);
    g_autofree char *word = g_strconcat(" ", lower, " ", NULL);
    for (guint i = 0; !strchr(unit, ' ') && i < G_N_ELEMENTS(units); i++) {
        if (strstr(units[i].names, word))
            return units[i].seconds;
    }
    return 0;
}

/* What @title names, and the last word or brackets. Without brackets, "gcc min" and "gcc_S" are as
 * likely to be builds. */
static GStrv split_unit(const char *title)
{
    g_auto(GStrv) parts = g_regex_split_simple(
        "(?|[(\\[]([^(\\[]+)[)\\]]|(?: in |[ _])(?!min$|[ShH]$)([^ _(\\[]+))$", title, 0, 0);
    if (!parts[0] || !parts[1])
        return NULL;
    g_strchomp(parts[0]);
    return g_steal_pointer(&parts);
}

RlTitleUnit rl_title_find_unit(const char *title)
{
    g_auto(GStrv) parts = split_unit(title);
    double seconds = parts ? rl_unit_get_seconds(parts[1]) : 0;
    return (RlTitleUnit){strlen(seconds > 0 ? parts[0] : title), seconds,
                         parts && strchr(")]", title[strlen(title) - 1])};
}

char *rl_title_dup_in_seconds(const char *title, double *scale)
{
    *scale = 1;
    g_auto(GStrv) parts = split_unit(title);
    /* "CPU ms" and "GPU ms" keep their first word. */
    const char *space = parts ? strrchr(parts[1], ' ') : NULL;
    int kept = space ? (int)(space + 1 - parts[1]) : 0;
    double seconds = parts ? rl_unit_get_seconds(parts[1] + kept) : 0;
    if (seconds == 0)
        return g_strdup(title);
    g_autofree char *heading = g_strdup_printf("%s (%.*ss)", parts[0], kept, parts[1]);
    if (!rl_metric_find_time(heading) && !rl_cell_find_metric(heading))
        return g_strdup(title);
    *scale = seconds;
    return g_steal_pointer(&heading);
}

gboolean rl_title_is_time_heading(const char *title)
{
    double scale = 1;
    g_autofree char *heading =
        g_str_has_suffix(title, ")") ? rl_title_dup_in_seconds(title, &scale) : NULL;
    return heading && (rl_metric_find_time(heading) || g_str_equal(heading, "Time (s)"));
}

const char *rl_title_find_metric_suffix(const char *title)
{
    const char *start = title + MAX(strlen(title), LONGEST_HEADING) - LONGEST_HEADING;
    for (const char *at = start; (at = strpbrk(at, " _")); at++) {
        double scale = 1;
        g_autofree char *rest = rl_title_dup_in_seconds(at + 1, &scale);
        if (rl_metric_find_time(rest))
            return at + 1;
        const RlMetric *metric = rl_cell_find_metric(rest);
        if (metric &&
            (rl_metric_is(metric, RL_METRIC_TIME) || strpbrk(at, "(/") ||
             g_str_equal(rest, metric->name) || g_str_equal(rest, rl_metric_get_label(metric))))
            return at + 1;
    }
    return NULL;
}
