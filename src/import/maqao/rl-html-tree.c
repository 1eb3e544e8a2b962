#include "import/maqao/rl-html-tree.h"

#include "base/rl-error.h"
#include "base/rl-limits.h"
#include "import/maqao/rl-maqao-terms.h"
#include "import/rl-cells.h"
#include "import/rl-wide-table.h"

#include <glib/gi18n.h>
#include <math.h>

/* The one title that every version has once for each run, with nothing after the run's name. */
#define THREADS_TITLE "Nb Threads"
#define INCLUSIVE "Inclusive "

enum {
    NAME_CELL,
    MODULE_CELL,
    FIRST_VALUE_CELL
};

/* Which cells of a row are a run's; 0 for those that it lacks. */
typedef struct {
    guint metrics[RL_N_KNOWN_METRICS];
    guint categories;
} Run;

typedef struct {
    RlReportBuilder *builder;
    GPtrArray *titles;
    GArray *runs;
    gboolean has_mean_times;
} Tree;

/* "Coverage (%)" from "Coverage RUN (%)", or NULL when the title is not about @run. */
static char *remove_run(const char *title, const char *run)
{
    static const char *const units[] = {" (%)", " (s)", ""};
    if (!*run)
        return g_strdup(title);
    for (guint i = 0; i < G_N_ELEMENTS(units); i++) {
        g_autofree char *end = g_strconcat(" ", run, units[i], NULL);
        if (g_str_has_suffix(title, end))
            return g_strdup_printf("%.*s%s", (int)(strlen(title) - strlen(end)), title, units[i]);
    }
    return NULL;
}

static guint *find_slot(Run *run, const char *title)
{
    if (rl_cell_is_title(title, "Categories"))
        return &run->categories;
    const RlMetric *metric =
        rl_cell_read_metric(title + (g_str_has_prefix(title, INCLUSIVE) ? strlen(INCLUSIVE) : 0));
    for (RlKnownMetric known = 0; known < RL_N_KNOWN_METRICS; known++) {
        if (rl_metric_is(metric, known))
            return &run->metrics[known];
    }
    return NULL;
}

/* Runs of the same name take their columns in order, hence @taken. */
static void add_run(Tree *self, const char *name, gboolean *taken)
{
    Run run = {0};
    for (guint cell = FIRST_VALUE_CELL; cell < self->titles->len; cell++) {
        g_autofree char *title = taken[cell] ? NULL : remove_run(self->titles->pdata[cell], name);
        guint *slot = title ? find_slot(&run, title) : NULL;
        if (!slot || *slot)
            continue;
        *slot = cell;
        taken[cell] = TRUE;
        self->has_mean_times |= rl_cell_is_title(title, "Time (s)");
    }
    g_array_append_val(self->runs, run);
}

static gboolean read_titles(Tree *self, const char *lone_name, GError **error)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    for (guint cell = FIRST_VALUE_CELL; cell < self->titles->len; cell++) {
        char *title = self->titles->pdata[cell];
        if (g_str_has_prefix(title, THREADS_TITLE)) {
            title += strlen(THREADS_TITLE);
            g_ptr_array_add(names, title + strspn(title, " "));
        }
    }
    if (names->len == 0)
        return rl_fail(error, RL_ERROR_INPUT, _("no column is titled “%s”"), THREADS_TITLE);

    guint n_runs = names->len;
    g_ptr_array_add(names, NULL);
    g_autofree char *valid_name = g_utf8_make_valid(lone_name, -1);
    const char *const lone[] = {valid_name, NULL};
    if (!rl_report_builder_set_builds(self->builder,
                                      n_runs > 1 ? (const char *const *)names->pdata : lone, error))
        return FALSE;

    g_autofree gboolean *taken = g_new0(gboolean, self->titles->len);
    for (guint i = 0; i < n_runs; i++) {
        add_run(self, names->pdata[i], taken);
        if (!g_array_index(self->runs, Run, i).metrics[RL_METRIC_TIME])
            return rl_fail(error, RL_ERROR_INPUT, _("no column holds the time"));
    }
    return TRUE;
}

/* Each run's cell has lines of "OMP (%): 97.50". */
static RlCategory read_category(Tree *self, char **cells)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GArray) shares = g_array_new(FALSE, FALSE, sizeof(double));
    for (guint i = 0; i < self->runs->len; i++) {
        guint cell = g_array_index(self->runs, Run, i).categories;
        g_auto(GStrv) lines = g_strsplit(cell ? cells[cell] : "", "\n", -1);
        for (char **line = lines; *line; line++) {
            const char *colon = strrchr(*line, ':');
            if (!colon)
                continue;
            double share = g_ascii_strtod(colon + 1, NULL);
            g_ptr_array_add(names, g_strstrip(g_strndup(*line, colon - *line)));
            g_array_append_val(shares, share);
        }
    }
    return rl_maqao_categorise((const char *const *)names->pdata, (const double *)shares->data,
                               shares->len, cells[MODULE_CELL]);
}

static gboolean read_values(Tree *self, char **cells, guint symbol, guint build, GError **error)
{
    const Run *run = &g_array_index(self->runs, Run, build);
    /* A run without the function has zeros throughout; one sample would make a thread. */
    guint threads = run->metrics[RL_METRIC_THREADS];
    if (self->runs->len > 1 && threads && g_str_equal(cells[threads], "0"))
        return TRUE;

    for (RlKnownMetric known = 0; known < RL_N_KNOWN_METRICS; known++) {
        if (!run->metrics[known])
            continue;
        guint column = rl_report_builder_add_column(self->builder, rl_metric_get(known));
        double *values = rl_report_builder_get_cells(self->builder, column, symbol);
        if (!rl_cell_read_value(cells[run->metrics[known]], &values[build], error))
            return FALSE;
    }
    return TRUE;
}

static gboolean read_function(Tree *self, const char *name, GPtrArray *row, GError **error)
{
    if (row->len != self->titles->len)
        return rl_fail(error, RL_ERROR_INPUT, _("expected %u cells but found %u"),
                       self->titles->len, row->len);

    char **cells = (char **)row->pdata;
    RlSymbol symbol = {name, cells[MODULE_CELL], read_category(self, cells)};
    int index = rl_report_builder_add_symbol(self->builder, &symbol, error);
    for (guint build = 0; index >= 0 && build < self->runs->len; build++) {
        if (!read_values(self, cells, index, build, error))
            return FALSE;
    }
    return index >= 0;
}

/* A function's id is "_tr_TABLE_ROW"; those of its loops go on from there. */
static gboolean is_function(const RlHtmlRow *row)
{
    return g_pattern_match_simple("_tr_*_*", row->id) &&
           !g_pattern_match_simple("_tr_*_*_*", row->id);
}

static GPtrArray *find_rows(const RlHtmlPage *page)
{
    for (guint i = 0; i < page->tables->len; i++) {
        GPtrArray *rows = ((RlHtmlTable *)page->tables->pdata[i])->rows;
        if (rows->len > 0 && rl_wide_table_is_header(((RlHtmlRow *)rows->pdata[0])->cells))
            return rows;
    }
    return NULL;
}

gboolean rl_html_tree_read(const RlHtmlPage *page, const char *name, RlReportBuilder *builder,
                           gboolean *has_mean_times, GError **error)
{
    GPtrArray *rows = find_rows(page);
    if (!rows) {
        rl_fail(error, RL_ERROR_INPUT, _("the page has no table of functions"));
        return rl_error_locate(error, page->path, 0);
    }
    const RlHtmlRow *header = rows->pdata[0];
    g_autoptr(GArray) runs = g_array_new(FALSE, FALSE, sizeof(Run));
    Tree tree = {builder, header->cells, runs, FALSE};
    if (!read_titles(&tree, name, error))
        return rl_error_locate(error, page->path, header->line);
    for (guint i = 1; i < rows->len; i++) {
        const RlHtmlRow *row = rows->pdata[i];
        if (is_function(row) &&
            !read_function(&tree, rl_html_page_get_name(page, row), row->cells, error))
            return rl_error_locate(error, page->path, row->line);
    }
    *has_mean_times = tree.has_mean_times;
    return TRUE;
}

gboolean rl_html_tree_has_several_runs(RlTree *files, const char *path)
{
    g_autofree char *html = rl_tree_read_text(files, path, RL_MAX_HTML_BYTES, NULL);
    const char *header = html ? strstr(html, ">Name</th>") : NULL;
    const char *end = header ? strstr(header, "</tr>") : NULL;
    const char *first = end ? g_strstr_len(header, end - header, ">" THREADS_TITLE) : NULL;
    return first && g_strstr_len(first + 1, end - first - 1, ">" THREADS_TITLE);
}
