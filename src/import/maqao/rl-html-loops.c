/* The loops on MAQAO's pages: a report's index of loops, or the boxes of a comparison. */

#include "import/maqao/rl-html-loops.h"

#include "base/rl-error.h"
#include "base/rl-paths.h"
#include "import/maqao/rl-html-page.h"
#include "import/maqao/rl-maqao-loop-terms.h"
#include "import/rl-cells.h"

#include <glib/gi18n.h>

#define SHORTENED " [...]"

/* One page has the loops of all runs, so it is read once. */
typedef struct {
    RlTree *tree;
    char *path;
    guint n_runs;
    /* If not NAN, the seconds that coverage is a share of, to replace the page's times. */
    double whole;
    GMutex lock;
    /* NULL until the page is read. Each run takes its own. */
    RlLoopTable **tables;
} Page;

/* The figure that a column holds for each run in turn, or RL_N_LOOP_FIGURES. */
static RlLoopFigure find_run_figure(const char *title)
{
    static const struct {
        const char *start;
        RlLoopFigure figure;
    } titles[] = {
        {"Time", RL_LOOP_TIME},
        {"Exclusive Time", RL_LOOP_TIME},
        {"Inclusive Time", RL_LOOP_INCLUSIVE_TIME},
        {"Coverage", RL_LOOP_COVERAGE},
        {"Cov (", RL_LOOP_COVERAGE},
        {"Exclusive Coverage", RL_LOOP_COVERAGE},
        {"Max Time Over Threads", RL_LOOP_MAX_THREAD_TIME},
        {"Max Exclusive Time Over Threads", RL_LOOP_MAX_THREAD_TIME},
        {"Nb Threads", RL_LOOP_THREADS},
    };
    for (guint i = 0; i < G_N_ELEMENTS(titles); i++) {
        if (g_str_has_prefix(title, titles[i].start))
            return titles[i].figure;
    }
    return RL_N_LOOP_FIGURES;
}

/* Reads @n_cells into @loops, one for each of the @n_runs runs that the titles repeat for. */
static gboolean read_figures(char **titles, char **cells, guint n_cells, RlBinaryLoop *loops,
                             guint n_runs, GError **error)
{
    guint seen[RL_N_LOOP_FIGURES] = {0};
    for (guint i = 0; i < n_cells; i++) {
        RlLoopFigure figure = find_run_figure(titles[i]);
        if (figure < RL_N_LOOP_FIGURES && seen[figure] < n_runs &&
            !rl_cell_read_value(cells[i], &loops[seen[figure]++].figures[figure], error))
            return FALSE;
        figure = rl_maqao_find_static_figure(titles[i]);
        for (guint run = 0; figure < RL_N_LOOP_FIGURES && run < n_runs; run++) {
            if (!rl_maqao_read_loop_figure(cells[i], &loops[run].figures[figure], error))
                return FALSE;
        }
    }
    if (seen[RL_LOOP_TIME] < n_runs)
        return rl_fail(error, RL_ERROR_INPUT, _("no column holds the time"));
    /* No instruction uses none of its register: this is how pages print a loop not analysed. */
    for (RlBinaryLoop *loop = loops; loop < loops + n_runs; loop++) {
        if (loop->figures[RL_LOOP_VECTOR_LENGTH_USE] == 0)
            loop->figures[RL_LOOP_VECTOR_LENGTH_USE] = loop->figures[RL_LOOP_VECTOR_RATIO] = NAN;
    }
    return TRUE;
}

/* From lines of "/path/file: 10-20" to a list with commas. */
static char *list_ranges(const char *text)
{
    g_autoptr(GString) plain = g_string_new(text);
    g_string_replace(plain, "<br>", "\n", 0);
    g_auto(GStrv) items = g_strsplit(plain->str, "\n", -1);
    GString *ranges = g_string_new(NULL);
    for (char **item = items; *item; item++)
        g_string_append_printf(ranges, "%s,", rl_path_get_name(*item));
    return g_string_free(ranges, FALSE);
}

static const char *find_cell(GPtrArray *titles, const RlHtmlRow *row, const char *title,
                             guint *column)
{
    return g_ptr_array_find_with_equal_func(titles, title, g_str_equal, column)
               ? row->cells->pdata[*column]
               : "";
}

/* "module - file:10-20", where the ranges that were shortened are in a tooltip. */
static char *read_location(const RlHtmlPage *html, const RlHtmlRow *row, guint column,
                           char **module)
{
    const char *cell = row->cells->pdata[column];
    const char *dash = strstr(cell, " -");
    *module = g_strndup(cell, dash ? (gsize)(dash - cell) : strlen(cell));
    const char *tooltip = row->hint ? row->hint : rl_html_page_get_tooltip(html, row, column);
    if (tooltip && g_str_has_suffix(cell, SHORTENED))
        return list_ranges(tooltip);
    char *lines = g_strdup(dash ? dash + strlen(" -") : "");
    lines[strcspn(lines, "[")] = '\0';
    return lines;
}

static gboolean read_index_row(Page *self, const RlHtmlPage *html, GPtrArray *titles,
                               const RlHtmlRow *row, GError **error)
{
    if (row->cells->len != titles->len)
        return rl_fail(error, RL_ERROR_INPUT, _("expected %u cells but found %u"), titles->len,
                       row->cells->len);
    guint column = 0;
    RlBinaryLoop loop = rl_binary_loop_blank();
    loop.id = row->cells->pdata[0];
    loop.level = rl_maqao_read_loop_level(find_cell(titles, row, "Level", &column));
    loop.symbol = find_cell(titles, row, "Source Function", &column);
    if (g_str_has_suffix(loop.symbol, "...") && rl_html_page_get_tooltip(html, row, column))
        loop.symbol = rl_html_page_get_tooltip(html, row, column);
    g_autofree char *module = NULL;
    g_autofree char *lines = *find_cell(titles, row, "Source Location", &column)
                                 ? read_location(html, row, column, &module)
                                 : g_strdup("");
    loop.module = module ? module : "";

    g_autofree RlBinaryLoop *loops = g_new(RlBinaryLoop, self->n_runs);
    for (guint run = 0; run < self->n_runs; run++)
        loops[run] = loop;
    if (!read_figures((char **)titles->pdata, (char **)row->cells->pdata, titles->len, loops,
                      self->n_runs, error))
        return FALSE;
    for (guint run = 0; run < self->n_runs; run++) {
        double *figures = loops[run].figures;
        if (!isnan(self->whole * figures[RL_LOOP_COVERAGE]))
            figures[RL_LOOP_TIME] = self->whole * figures[RL_LOOP_COVERAGE] / 100;
        /* A run without the loop has zeros throughout. */
        if (figures[RL_LOOP_THREADS] != 0 &&
            !rl_loop_table_add_at(self->tables[run], &loops[run], lines, error))
            return FALSE;
    }
    return TRUE;
}

static gboolean read_index(Page *self, const RlHtmlPage *html, GPtrArray *table, GError **error)
{
    RlHtmlRow **rows = (RlHtmlRow **)table->pdata;
    if (table->len == 0 || !g_str_equal(rows[0]->cells->pdata[0], "Loop id"))
        return TRUE;
    for (guint i = 1; i < table->len; i++) {
        if (!read_index_row(self, html, rows[0]->cells, rows[i], error))
            return rl_error_locate(error, self->path, rows[i]->line);
    }
    return TRUE;
}

enum {
    RUNS_ROW,
    LINES_ROW,
    TITLES_ROW,
    FIRST_LOOP_ROW
};

/* Each run has a label and its lines, which are those of all its loops in the box. */
static gboolean read_box_row(Page *self, RlHtmlRow **rows, const RlHtmlRow *row, gboolean *is_past,
                             GError **error)
{
    char **titles = (char **)rows[TITLES_ROW]->cells->pdata;
    char **cells = (char **)row->cells->pdata;
    guint width = rows[TITLES_ROW]->cells->len / self->n_runs;
    *is_past = TRUE;
    for (guint run = 0, cell = 0; run < self->n_runs && cell < row->cells->len; run++) {
        if (rl_html_row_get_span(row, cell) > 1) {
            cell++;
            continue;
        }
        if (cell + width > row->cells->len)
            return rl_fail(error, RL_ERROR_INPUT, _("expected %u cells but found %u"), cell + width,
                           row->cells->len);
        RlBinaryLoop loop = rl_binary_loop_blank();
        loop.id = cells[cell];
        g_autofree char *lines = list_ranges(rows[LINES_ROW]->cells->pdata[2 * run + 1]);
        if (!read_figures(titles + (gsize)run * width, cells + cell, width, &loop, 1, error) ||
            !rl_loop_table_add_at(self->tables[run], &loop, lines, error))
            return FALSE;
        cell += width;
        *is_past = FALSE;
    }
    return TRUE;
}

static gboolean read_box(Page *self, GPtrArray *table, GError **error)
{
    RlHtmlRow **rows = (RlHtmlRow **)table->pdata;
    if (table->len <= FIRST_LOOP_ROW)
        return TRUE;
    if (rows[RUNS_ROW]->cells->len != self->n_runs ||
        rows[LINES_ROW]->cells->len != 2 * self->n_runs ||
        rows[TITLES_ROW]->cells->len % self->n_runs != 0) {
        rl_fail(error, RL_ERROR_INPUT,
                _("a source group does not have the same columns for each build"));
        return rl_error_locate(error, self->path, rows[RUNS_ROW]->line);
    }
    gboolean is_past = FALSE;
    for (guint i = FIRST_LOOP_ROW; i < table->len && !is_past; i++) {
        if (!read_box_row(self, rows, rows[i], &is_past, error))
            return rl_error_locate(error, self->path, rows[i]->line);
    }
    return TRUE;
}

static gboolean read_page(Page *self, GError **error)
{
    g_autoptr(RlHtmlPage) html = rl_html_page_read(self->tree, self->path, NULL, error);
    for (guint i = 0; html && i < html->tables->len; i++) {
        const RlHtmlTable *table = html->tables->pdata[i];
        if (g_str_equal(table->id, "loop_cmp_table") ? !read_box(self, table->rows, error)
                                                     : !read_index(self, html, table->rows, error))
            return FALSE;
    }
    return html != NULL;
}

typedef struct {
    Page *page;
    guint run;
} Offer;

static gpointer take_table(gpointer data)
{
    const Offer *offer = data;
    Page *self = offer->page;
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&self->lock);
    if (!self->tables) {
        self->tables = g_new(RlLoopTable *, self->n_runs);
        for (guint run = 0; run < self->n_runs; run++)
            self->tables[run] = rl_loop_table_new();
        g_autoptr(GError) error = NULL;
        read_page(self, &error);
        for (guint run = 0; error && run < self->n_runs; run++)
            rl_loop_table_set_problem(self->tables[run], error->message);
    }
    return g_steal_pointer(&self->tables[offer->run]);
}

static void clear_page(gpointer data)
{
    Page *self = data;
    for (guint run = 0; self->tables && run < self->n_runs; run++)
        g_clear_pointer(&self->tables[run], rl_loop_table_free);
    g_free(self->tables);
    g_free(self->path);
    rl_tree_unref(self->tree);
    g_mutex_clear(&self->lock);
}

static void free_offer(gpointer offer)
{
    g_atomic_rc_box_release_full(((Offer *)offer)->page, clear_page);
    g_free(offer);
}

void rl_html_offer_loops(RlReport *report, RlTree *tree, const char *functions,
                         gboolean is_comparison, gboolean has_mean_times)
{
    g_autofree char *folder = g_path_get_dirname(functions);
    g_autofree char *path =
        g_build_filename(folder, is_comparison ? "loops.html" : "loops_index.html", NULL);
    guint n_runs = rl_report_get_n_builds(report);
    if (n_runs == 0 || !rl_tree_has(tree, path, NULL))
        return;
    RlBuild *first = rl_report_get_build(report, 0);
    double profiled = rl_build_get_profiled_time(first);
    double whole = isnan(profiled) ? rl_build_get_wall_time(first) : profiled;

    Page *page = g_atomic_rc_box_new(Page);
    *page = (Page){rl_tree_ref(tree), g_steal_pointer(&path), n_runs,
                   has_mean_times && n_runs == 1 ? whole : NAN};
    g_mutex_init(&page->lock);
    for (guint run = 0; run < n_runs; run++) {
        if (!is_comparison)
            rl_maqao_offer_loop_source(rl_report_get_build(report, run), tree, folder);
        Offer offer = {g_atomic_rc_box_acquire(page), run};
        rl_build_offer_detail(rl_report_get_build(report, run), &rl_loop_table_detail, take_table,
                              g_memdup2(&offer, sizeof offer), free_offer);
    }
    g_atomic_rc_box_release_full(page, clear_page);
}
