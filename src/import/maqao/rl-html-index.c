#include "import/maqao/rl-html-index.h"

#include "import/maqao/rl-maqao-terms.h"
#include "import/rl-cells.h"

#include <math.h>

#define SAME_AS "same as r"
#define VERSION_LABEL "MAQAO version"
#define VERSION_MARK " - MAQAO "

static const struct {
    const char *label;
    RlFact fact;
} fact_labels[] = {
    {"Application", RL_FACT_PROGRAM},
    {"Model Name", RL_FACT_PROCESSOR},
    {"Machine", RL_FACT_HOST},
    {"Number of processes observed", RL_FACT_PROCESSES},
    {"Number of threads observed", RL_FACT_THREADS},
    {"Timestamp", RL_FACT_DATE},
};

static void set_time(RlBuild *build, const char *label, const char *value)
{
    double seconds = NAN;
    if (!rl_cell_read_value(value, &seconds, NULL) || !(seconds > 0))
        return;
    if (rl_cell_is_title(label, "Total Time (s)"))
        rl_build_set_wall_time(build, seconds);
    else if (rl_cell_is_title(label, "Profiled Time (s)") ||
             rl_cell_is_title(label, "Max (Thread Active Time) (s)"))
        rl_build_set_profiled_time(build, seconds);
}

static void set_fact(RlBuild *build, const char *label, const char *value)
{
    if (!*value || g_str_equal(value, "NA"))
        return;
    if (rl_cell_is_title(label, "Compilation Options"))
        rl_maqao_set_compilation(build, value);
    if (rl_cell_is_title(label, VERSION_LABEL)) {
        g_autofree char *profiler = g_strconcat("MAQAO ", value, NULL);
        rl_build_set_fact(build, RL_FACT_PROFILER, profiler);
    }
    for (guint i = 0; i < G_N_ELEMENTS(fact_labels); i++) {
        if (rl_cell_is_title(label, fact_labels[i].label))
            rl_build_set_fact(build, fact_labels[i].fact, value);
    }
}

/* The N of "same as rN", or -1. */
static int read_reference(const char *cell)
{
    guint64 run = 0;
    return g_str_has_prefix(cell, SAME_AS) &&
                   g_ascii_string_to_unsigned(cell + strlen(SAME_AS), 10, 0, G_MAXINT, &run, NULL)
               ? (int)run
               : -1;
}

/* The last cells of a row, one a run, or NULL when it has no label before them. */
static char **get_values(const RlHtmlRow *row, guint n_runs)
{
    return row->cells->len > n_runs ? (char **)row->cells->pdata + row->cells->len - n_runs : NULL;
}

/* MAQAO 2.15 counts from r1 in these cells, which shows where a run seems to refer to itself. */
static int find_first_number(const RlHtmlTable *table, guint n_runs)
{
    for (guint i = 0; i < table->rows->len; i++) {
        char **values = get_values(table->rows->pdata[i], n_runs);
        for (guint run = 1; values && run < n_runs; run++) {
            if (read_reference(values[run]) == (int)run)
                return 1;
        }
    }
    return 0;
}

static const char *resolve(char **values, int run, int first_number)
{
    for (int number; (number = read_reference(values[run])) >= 0; run = number - first_number) {
        if (number < first_number || number - first_number >= run)
            return "";
    }
    return values[run];
}

typedef void (*Setter)(RlBuild *build, const char *label, const char *value);

static void read_columns(const RlHtmlTable *table, RlReport *report, Setter set)
{
    guint n_runs = rl_report_get_n_builds(report);
    int first_number = find_first_number(table, n_runs);
    for (guint i = 1; i < table->rows->len; i++) {
        char **values = get_values(table->rows->pdata[i], n_runs);
        for (guint run = 0; values && run < n_runs; run++)
            set(rl_report_get_build(report, run), values[-1],
                resolve(values, (int)run, first_number));
    }
}

static void read_pairs(const RlHtmlTable *table, RlBuild *build, Setter set)
{
    for (guint i = 0; i < table->rows->len; i++) {
        GPtrArray *cells = ((RlHtmlRow *)table->rows->pdata[i])->cells;
        for (guint at = 0; at + 1 < cells->len; at += 2)
            set(build, cells->pdata[at], cells->pdata[at + 1]);
    }
}

/* The number of columns headed r0, r1…; 0 in a table of labels and values. */
static guint count_runs(const RlHtmlTable *table)
{
    GPtrArray *cells = ((RlHtmlRow *)table->rows->pdata[0])->cells;
    const char *second = cells->len > 1 ? cells->pdata[1] : "";
    return g_str_equal(second, "r0") || g_str_equal(second, "r1") ? cells->len - 1 : 0;
}

static gboolean fits(const RlHtmlTable *table, RlReport *report)
{
    return !table ||
           (table->rows->len > 0 && MAX(count_runs(table), 1) == rl_report_get_n_builds(report));
}

static gboolean lists_same_runs(const RlHtmlPage *index, RlReport *report)
{
    for (guint run = 0; run < rl_report_get_n_builds(report); run++) {
        g_autofree char *prefix = g_strdup_printf("r%u: ", run);
        const char *name = rl_build_get_full_name(rl_report_get_build(report, run));
        for (guint i = 0; i < index->items->len; i++) {
            const char *item = index->items->pdata[i];
            if (g_str_has_prefix(item, prefix) && !g_str_equal(item + strlen(prefix), name))
                return FALSE;
        }
    }
    return TRUE;
}

/* From 2.15, a single run's version is only in its heading: "PROGRAM - DATE - MAQAO VERSION". */
static void read_heading(const RlHtmlPage *index, RlReport *report)
{
    for (guint i = 0; i < index->items->len; i++) {
        const char *mark = g_strrstr(index->items->pdata[i], VERSION_MARK);
        if (mark && g_ascii_isdigit(mark[strlen(VERSION_MARK)]))
            set_fact(rl_report_get_build(report, 0), VERSION_LABEL, mark + strlen(VERSION_MARK));
    }
}

static void read_table(const RlHtmlTable *table, RlReport *report, Setter set)
{
    if (table && count_runs(table) > 0)
        read_columns(table, report, set);
    else if (table)
        read_pairs(table, rl_report_get_build(report, 0), set);
}

gboolean rl_html_index_apply(const RlHtmlPage *index, RlReport *report)
{
    const RlHtmlTable *times = rl_html_page_find_table(index, "_tab_global_metrics");
    const RlHtmlTable *facts = rl_html_page_find_table(index, "_OV_exp_summary");
    if ((!times && !facts) || !fits(times, report) || !fits(facts, report) ||
        (rl_report_get_n_builds(report) > 1 && !lists_same_runs(index, report)))
        return FALSE;
    if (rl_report_get_n_builds(report) == 1)
        read_heading(index, report);
    read_table(times, report, set_time);
    read_table(facts, report, set_fact);
    return TRUE;
}
