#include "render/tables/rl-loop-list.h"

#include "analysis/loops/rl-run-loops.h"
#include "model/code/rl-why.h"
#include "render/tables/rl-table-json.h"

#include <glib/gi18n.h>

/* Of a build: a lighter loop's reason is not worth a line. */
#define LEAST_SHARE 0.005

typedef struct {
    RlReport *report;
    const RlVerdict *verdict;
    const RlMetric *metric;
    /* Of RlLoop. */
    GPtrArray *loops;
} List;

static const RlLoopCell *get_cell(const List *self, const RlLoop *loop, guint build)
{
    return &loop->cells[self->verdict->builds[build]];
}

static double get_value(const List *self, const RlLoopFigures *figures)
{
    return rl_metric_is_elapsed(self->metric) ? figures->elapsed : figures->time;
}

static double weigh(const List *self, const RlLoop *loop)
{
    double most = NAN;
    for (guint build = 0; build < self->verdict->n_builds; build++)
        most = fmax(most, get_value(self, &get_cell(self, loop, build)->figures));
    return most;
}

static int compare_loops(gconstpointer first, gconstpointer second, gpointer self)
{
    double a = weigh(self, *(const RlLoop *const *)first);
    double b = weigh(self, *(const RlLoop *const *)second);
    return (a < b) - (a > b);
}

static void choose_loops(List *self, const RlChoices *choices)
{
    const RlLoops *all = rl_loops_get(self->report);
    g_autofree char *filter = g_strstrip(g_utf8_casefold(choices->filter, -1));
    for (guint i = 0; i < all->n_loops; i++) {
        const RlLoop *loop = &all->loops[i];
        g_autofree char *names = g_strconcat(loop->name, "\n", loop->function, NULL);
        g_autofree char *folded = g_utf8_casefold(names, -1);
        if (!isnan(weigh(self, loop)) && strstr(folded, filter))
            g_ptr_array_add(self->loops, (RlLoop *)loop);
    }
    g_ptr_array_sort_with_data(self->loops, compare_loops, self);
    if (choices->top > 0 && self->loops->len > (guint)choices->top)
        g_ptr_array_set_size(self->loops, choices->top);
}

static double get_ratio(const List *self, const RlLoopFigures *figures)
{
    return figures->vector_ratio;
}

static double get_length_use(const List *self, const RlLoopFigures *figures)
{
    return figures->vector_length_use;
}

static double get_speedup(const List *self, const RlLoopFigures *figures)
{
    return figures->speedup;
}

static const struct {
    const char *key;
    double (*get)(const List *self, const RlLoopFigures *figures);
} numbers[] = {
    {"values", get_value},
    {"vector_ratio", get_ratio},
    {"vector_length_use", get_length_use},
    {"potential_speedup", get_speedup},
};

static void add_json_loop(const List *self, RlJsonWriter *json, const RlLoop *loop)
{
    guint n_builds = self->verdict->n_builds;
    rl_json_open(json, NULL, '{');
    rl_json_add_string(json, "file", loop->lines.file);
    rl_json_add_number(json, "first_line", loop->lines.file ? (double)loop->lines.first : NAN);
    rl_json_add_number(json, "last_line", loop->lines.file ? (double)loop->lines.last : NAN);
    rl_json_add_string(json, "function", loop->function);
    rl_json_add_boolean(json, "innermost", loop->level == RL_LOOP_INNERMOST);
    for (guint i = 0; i < G_N_ELEMENTS(numbers); i++) {
        rl_json_open(json, numbers[i].key, '[');
        for (guint build = 0; build < n_builds; build++)
            rl_json_add_number(json, NULL,
                               numbers[i].get(self, &get_cell(self, loop, build)->figures));
        rl_json_close(json, ']');
    }
    rl_json_open(json, "vectorised", '[');
    for (guint build = 0; build < n_builds; build++) {
        RlVectorised vectorised = get_cell(self, loop, build)->figures.vectorised;
        if (vectorised == RL_VECTORISED_UNKNOWN)
            rl_json_add_string(json, NULL, NULL);
        else
            rl_json_add_boolean(json, NULL, vectorised == RL_VECTORISED_YES);
    }
    rl_json_close(json, ']');
    rl_json_open(json, "remarks", '[');
    for (guint build = 0; build < n_builds; build++) {
        g_auto(GStrv) words = rl_loop_cell_dup_remarks(get_cell(self, loop, build));
        rl_json_open(json, NULL, '[');
        for (char **message = words; *message; message++)
            rl_json_add_string(json, NULL, *message);
        rl_json_close(json, ']');
    }
    rl_json_close(json, ']');
    rl_json_open(json, "reasons", '[');
    for (guint build = 0; build < n_builds; build++) {
        const RlRemark *remark = rl_loop_cell_get_remark(get_cell(self, loop, build));
        rl_json_add_string(json, NULL, remark ? rl_why_get_id(remark->why) : NULL);
    }
    rl_json_close(json, ']');
    rl_json_close(json, '}');
}

static char *write_json(const List *self)
{
    RlJsonWriter json = rl_json_start();
    rl_json_add_string(&json, "report", rl_report_get_name(self->report));
    rl_json_add_string(&json, "unit", self->metric->unit);
    rl_json_open(&json, "builds", '[');
    for (guint build = 0; build < self->verdict->n_builds; build++)
        rl_json_add_string(&json, NULL, self->verdict->standings[build].name);
    rl_json_close(&json, ']');
    rl_json_open(&json, "loops", '[');
    for (guint i = 0; i < self->loops->len; i++)
        add_json_loop(self, &json, self->loops->pdata[i]);
    rl_json_close(&json, ']');
    return rl_json_finish(&json);
}

static void add_number(RlTableGrid *grid, double value)
{
    rl_table_grid_add_cell(grid, isfinite(value) ? rl_format_data(value).text : NULL);
}

static void fill_with_data(const List *self, RlTableGrid *grid)
{
    static const char *const claims[] = {
        [RL_VECTORISED_NO] = "false", [RL_VECTORISED_YES] = "true"};
    rl_table_grid_add_column(grid, "file", FALSE);
    rl_table_grid_add_column(grid, "first_line", TRUE);
    rl_table_grid_add_column(grid, "last_line", TRUE);
    rl_table_grid_add_column(grid, "function", FALSE);
    for (guint build = 0; build < self->verdict->n_builds; build++) {
        const char *name = self->verdict->standings[build].name;
        for (guint i = 0; i <= G_N_ELEMENTS(numbers); i++) {
            gboolean is_number = i < G_N_ELEMENTS(numbers);
            g_autofree char *heading =
                g_strconcat(name, " ", is_number ? numbers[i].key : "vectorised", NULL);
            rl_table_grid_add_column(grid, i == 0 ? name : heading, is_number);
        }
    }
    for (guint row = 0; row < self->loops->len; row++) {
        const RlLoop *loop = self->loops->pdata[row];
        rl_table_grid_add_cell(grid, loop->lines.file);
        add_number(grid, loop->lines.file ? (double)loop->lines.first : NAN);
        add_number(grid, loop->lines.file ? (double)loop->lines.last : NAN);
        rl_table_grid_add_cell(grid, loop->function);
        for (guint build = 0; build < self->verdict->n_builds; build++) {
            const RlLoopFigures *figures = &get_cell(self, loop, build)->figures;
            for (guint i = 0; i < G_N_ELEMENTS(numbers); i++)
                add_number(grid, numbers[i].get(self, figures));
            rl_table_grid_add_cell(grid, claims[figures->vectorised]);
        }
    }
}

static void add_cells_for_people(const List *self, RlTableGrid *grid, const RlLoopCell *cell)
{
    const RlLoopFigures *figures = &cell->figures;
    RlFigure value = rl_metric_format(self->metric, get_value(self, figures));
    rl_table_grid_add_cell(grid, cell->n_parts > 0 ? value.text : _("absent"));
    const RlRemark *remark = rl_loop_cell_get_remark(cell);
    if (remark && remark->why == RL_WHY_IN_ORDER)
        /* Translators: of a loop that is vectorised, but adds its numbers one by one */
        rl_table_grid_add_cell(grid, _("in order"));
    else if (!isnan(figures->vector_ratio))
        rl_table_grid_add_cell(grid, rl_format_amount(figures->vector_ratio, 0, "%").text);
    else if (figures->vectorised != RL_VECTORISED_UNKNOWN)
        rl_table_grid_add_cell(grid, figures->vectorised == RL_VECTORISED_YES ? _("yes") : _("no"));
    else
        rl_table_grid_add_cell(grid, cell->n_parts > 0 ? "?" : NULL);
}

/* Builds whose compilers say the same thing share a sentence. */
static void add_remarks(const List *self, RlTableGrid *grid, const RlLoop *loop, const char *label)
{
    guint n_builds = self->verdict->n_builds;
    g_autoptr(GPtrArray) said = g_ptr_array_new_with_free_func(g_free);
    for (guint build = 0; build < n_builds; build++) {
        const RlRemark *remark = rl_loop_cell_get_remark(get_cell(self, loop, build));
        gboolean is_plain = remark && remark->why && remark->why != RL_WHY_UNTOLD;
        char *text = NULL;
        gboolean matters = get_cell(self, loop, build)->figures.time >=
                           LEAST_SHARE * self->verdict->standings[build].stated_total;
        if (remark && matters &&
            (remark->outcome == RL_REMARK_MISSED || remark->why == RL_WHY_IN_ORDER))
            text = is_plain ? rl_remark_describe(remark)
                            : g_strdelimit(g_strdup(remark->words), "\n", ' ');
        g_ptr_array_add(said, text);
    }
    g_autoptr(GString) point = g_string_new(label);
    for (guint build = 0; build < n_builds; build++) {
        g_autofree char *text = g_steal_pointer(&said->pdata[build]);
        if (!text)
            continue;
        g_string_append_printf(point, " [%s", self->verdict->standings[build].name);
        for (guint other = build + 1; other < n_builds; other++) {
            if (g_strcmp0(said->pdata[other], text) == 0) {
                g_string_append_printf(point, ", %s", self->verdict->standings[other].name);
                g_clear_pointer(&said->pdata[other], g_free);
            }
        }
        g_string_append_printf(point, "] %s", text);
    }
    if (point->len > strlen(label))
        rl_table_grid_add_point(grid, point->str);
}

static void fill_for_people(const List *self, RlTableGrid *grid)
{
    g_autofree char *metric = rl_metric_dup_heading(self->metric);
    /* Translators: a report, and a metric such as "Time (s)" */
    g_autofree char *title =
        g_strdup_printf(_("%s: %s per loop"), rl_report_get_name(self->report), metric);
    rl_table_grid_set_title(grid, title);
    rl_table_grid_add_column(grid, _("Loop"), FALSE);
    for (guint build = 0; build < self->verdict->n_builds; build++) {
        rl_table_grid_add_column(grid, self->verdict->standings[build].name, TRUE);
        /* Translators: a short heading for how far a loop is vectorised */
        rl_table_grid_add_column(grid, _("vector"), TRUE);
    }
    for (guint row = 0; row < self->loops->len; row++) {
        const RlLoop *loop = self->loops->pdata[row];
        g_autofree char *label = rl_row_dup_label(&(RlRow){.kind = RL_ROW_LOOP, .loop = loop});
        rl_table_grid_add_cell(grid, label);
        for (guint build = 0; build < self->verdict->n_builds; build++)
            add_cells_for_people(self, grid, get_cell(self, loop, build));
        add_remarks(self, grid, loop, label);
    }
    rl_table_grid_add_note(grid, _("a loop’s time leaves out the loops in it and what it calls"));
}

char *rl_loop_list_write(RlComparison *comparison, const RlExporter *format)
{
    g_autoptr(GPtrArray) loops = g_ptr_array_new();
    List self = {rl_comparison_get_report(comparison), rl_comparison_get_verdict(comparison),
                 rl_comparison_get_metric(comparison), loops};
    choose_loops(&self, rl_comparison_get_choices(comparison));
    if (format == &rl_json_exporter)
        return write_json(&self);
    g_autoptr(RlTableGrid) grid = rl_table_grid_new();
    (format->is_for_people ? fill_for_people : fill_with_data)(&self, grid);
    return rl_table_grid_write(grid, format);
}
