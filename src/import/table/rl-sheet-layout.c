#include "import/table/rl-sheet-layout.h"

#include "base/rl-error.h"
#include "base/rl-limits.h"
#include "import/rl-cells.h"

#include <glib/gi18n.h>

#define MOST_COLUMNS (16 * RL_MAX_BUILDS)

static const struct {
    const char *name;
    double seconds;
} units[] = {
    {"s", 1},
    {"sec", 1},
    {"secs", 1},
    {"seconds", 1},
    {"ms", 1e-3},
    {"msec", 1e-3},
    {"milliseconds", 1e-3},
    {"us", 1e-6},
    {"\u00B5s", 1e-6},
    {"\u03BCs", 1e-6},
    {"usec", 1e-6},
    {"microseconds", 1e-6},
    {"ns", 1e-9},
    {"nsec", 1e-9},
    {"nanoseconds", 1e-9},
    {"min", 60},
    {"minutes", 60},
};

static void add(RlSheetLayout *self, guint column, const char *build, const RlMetric *metric,
                double scale)
{
    RlMeasure measure = {(int)column, build, metric, scale};
    g_array_append_val(self->measures, measure);
}

static const char *keep_start(RlSheet *sheet, const char *text, gsize length)
{
    return g_strchomp(g_string_chunk_insert_len(sheet->strings, text, (gssize)length));
}

double rl_unit_get_seconds(const char *unit)
{
    for (guint i = 0; i < G_N_ELEMENTS(units); i++) {
        if (g_ascii_strcasecmp(unit, units[i].name) == 0)
            return units[i].seconds;
    }
    return 0;
}

/* Cuts a unit of time off @title and returns its seconds, or 0 if there is none. Without brackets,
 * "gcc min" and "gcc_S" are as likely to be builds. */
static double cut_unit(RlSheet *sheet, const char **title)
{
    g_auto(GStrv) parts = g_regex_split_simple(
        "(?|[(\\[]([^(\\[]+)[)\\]]|(?: in |[ _])(?!min$|S$)([^ _(\\[]+))$", *title, 0, 0);
    if (!parts[0] || !parts[1])
        return 0;
    double seconds = rl_unit_get_seconds(parts[1]);
    if (seconds > 0)
        *title = keep_start(sheet, *title, strlen(parts[0]));
    return seconds;
}

static void add_titled(RlSheetLayout *self, RlSheet *sheet, guint column, const char *build,
                       const char *title)
{
    const char *stem = title;
    double seconds = cut_unit(sheet, &stem);
    if (seconds > 0 && rl_cell_is_title(stem, "Time"))
        add(self, column, build, rl_metric_get(RL_METRIC_TIME), seconds);
    else
        add(self, column, build, rl_cell_read_metric(title), 1);
}

/* Flags, file names and remarks are no measurements, but a column of times has to be. */
static gboolean holds_text(const RlSheetLayout *self, const RlSheet *sheet, guint column)
{
    gboolean has_text = FALSE;
    for (guint i = self->first_row; i < self->end_row; i++) {
        const char *cell = rl_sheet_row_get(rl_sheet_get_row(sheet, i), (int)column);
        if (*cell && cell[strspn(cell, "0123456789+-.,eE%' ")] == '\0' && *cell != '-')
            return FALSE;
        has_text |= !rl_cell_is_absent(cell) && !g_str_has_prefix(cell, "≥") &&
                    !g_str_has_suffix(cell, " s");
    }
    return has_text;
}

static void lay_out_long(RlSheetLayout *self, RlSheet *sheet, const RlSheetRow *titles)
{
    for (guint i = 0; i < titles->n_cells; i++) {
        if (rl_titles_is_measure(&self->titles, titles, i) &&
            (rl_cell_find_metric(titles->cells[i]) || !holds_text(self, sheet, i)))
            add_titled(self, sheet, i, NULL, titles->cells[i]);
    }
}

/* Where the metric starts in "gcc Time (s)", or NULL. "gcc 4 threads" is a build. */
static const char *find_metric_suffix(const char *title)
{
    for (const char *at = title; (at = strpbrk(at, " _")); at++) {
        if (rl_metric_find_time(at + 1))
            return at + 1;
        const RlMetric *metric = rl_cell_find_metric(at + 1);
        if (metric &&
            (rl_metric_is(metric, RL_METRIC_TIME) || strpbrk(at, "(/") ||
             g_str_equal(at + 1, metric->name) || g_str_equal(at + 1, rl_metric_get_label(metric))))
            return at + 1;
    }
    return NULL;
}

/* Takes "gcc Stalls" after "gcc Time (s)". Changes and ratios follow from the values. */
static gboolean continue_build(RlSheetLayout *self, guint column, const char *title)
{
    guint count = self->measures->len;
    const char *build = count > 0 ? g_array_index(self->measures, RlMeasure, count - 1).build : "";
    if (!*build || !g_str_has_prefix(title, build) || title[strlen(build)] != ' ')
        return FALSE;
    const char *rest = title + strlen(build) + 1;
    if (!g_str_equal(rest, _("Change")) && !g_str_equal(rest, _("Ratio")) &&
        !rl_cell_is_title(rest, "Change") && !rl_cell_is_title(rest, "Ratio"))
        add(self, column, build, rl_cell_read_metric(rest), 1);
    return TRUE;
}

/* "gcc/icx" or "gcc vs icx" beside those two. Alone, "gcc/12" and "gcc - O2" are builds. */
static gboolean relates_columns(const RlSheetRow *titles, const char *title)
{
    g_auto(GStrv) sides =
        g_regex_split_simple(" */ *| +(?:vs\\.?|-) +", title, G_REGEX_CASELESS, 0);
    gboolean found[2] = {FALSE, FALSE};
    for (guint i = 0; g_strv_length(sides) == 2 && i < titles->n_cells; i++) {
        found[0] |= *sides[0] && g_str_equal(titles->cells[i], sides[0]);
        found[1] |= *sides[1] && g_str_equal(titles->cells[i], sides[1]);
    }
    return found[0] && found[1];
}

/* What people compute or count beside the builds. */
static gboolean is_derived(const RlSheetRow *titles, const char *title)
{
    return g_regex_match_simple(
               "%|(\\b|_)(speed[-_ ]?up|slowdown|ratio|change|diff|difference|delta)(\\b|_)|"
               "^(total|sum|all|mean|average|gain|calls)$",
               title, G_REGEX_CASELESS, 0) ||
           relates_columns(titles, title);
}

/* A build's column must not vanish because its times are faulty or have a suffix. */
static gboolean is_remark(const RlSheetLayout *self, const RlSheet *sheet, guint column)
{
    const char *title = rl_sheet_get_row(sheet, 0)->cells[column];
    gboolean is_build = self->titles.has_metric_corner || rl_titles_names_compiler(title);
    for (guint i = self->first_row; is_build && i < self->end_row; i++) {
        const char *cell = rl_sheet_row_get(rl_sheet_get_row(sheet, i), (int)column);
        if (g_ascii_isdigit(cell[*cell == '-']) || *cell == '#')
            return FALSE;
    }
    return holds_text(self, sheet, column);
}

/* Runlens's own CSV has a category column, and names its unit unless that is seconds. */
static gboolean implies_unit(const RlSheetTitles *titles)
{
    return titles->keys[RL_KEY_METRIC] >= 0 || titles->keys[RL_KEY_UNIT] >= 0 ||
           titles->keys[RL_KEY_CATEGORY] >= 0;
}

static void lay_out_matrix(RlSheetLayout *self, RlSheet *sheet, const RlSheetRow *titles)
{
    gboolean names_metrics = FALSE;
    for (guint i = 0; i < titles->n_cells; i++) {
        const char *title = titles->cells[i];
        if (!rl_titles_is_measure(&self->titles, titles, i))
            continue;
        const char *suffix = find_metric_suffix(title);
        if (suffix) {
            add_titled(self, sheet, i, keep_start(sheet, title, suffix - 1 - title), suffix);
            names_metrics = TRUE;
        } else if ((names_metrics && continue_build(self, i, title)) || is_derived(titles, title)) {
            continue;
        } else if (is_remark(self, sheet, i)) {
            if (!self->skipped_build && rl_titles_names_compiler(title))
                self->skipped_build = title;
        } else if (self->titles.has_metric_corner) {
            add_titled(self, sheet, i, title, titles->cells[0]);
        } else {
            double seconds = cut_unit(sheet, &title);
            self->assumes_seconds |= seconds == 0 && !implies_unit(&self->titles);
            add(self, i, title, rl_metric_get(RL_METRIC_TIME), seconds > 0 ? seconds : 1);
        }
    }
}

/* Each build stands above its numbers, and its title above it or, from merged cells, further left.
 */
static gboolean lay_out_aligned(RlSheetLayout *self, RlSheet *sheet, const RlSheetRow *titles,
                                const RlSheetRow *builds, GError **error)
{
    const char *title = NULL;
    for (guint i = 0; i < MAX(titles->n_cells, builds->n_cells); i++) {
        const char *own = rl_sheet_row_get(titles, (int)i);
        const char *build = rl_sheet_row_get(builds, (int)i);
        if (*own && !g_str_has_prefix(own, "Unnamed: "))
            title = rl_titles_is_measure(&self->titles, titles, i) ? own : NULL;
        if (!title && *build && !*own && !holds_text(self, sheet, i) && i > 0)
            return rl_fail(error, RL_ERROR_INPUT, _("a metric has no title"));
        if (!title || (!rl_cell_find_metric(title) && holds_text(self, sheet, i)))
            continue;
        if (title == own && !*build)
            return rl_fail(error, RL_ERROR_INPUT, _("a build has no name"));
        if (*build)
            add_titled(self, sheet, i, build, title);
    }
    return TRUE;
}

/* Columns that moved away from their merged title leave the metrics with different builds. */
static gboolean check_wide(const RlSheetLayout *self, GError **error)
{
    g_autoptr(GHashTable) builds = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GHashTable) metrics = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < self->measures->len; i++) {
        const RlMeasure *measure = &g_array_index(self->measures, RlMeasure, i);
        g_hash_table_add(builds, (char *)measure->build);
        g_hash_table_add(metrics, (gpointer)measure->metric);
    }
    return g_hash_table_size(builds) * g_hash_table_size(metrics) == self->measures->len ||
           rl_fail(error, RL_ERROR_INPUT, _("expected the same builds under each metric"));
}

/* A browser copies each title once, side by side, and may leave out the cells before the builds. */
static gboolean lay_out_wide(RlSheetLayout *self, RlSheet *sheet, const RlSheetRow *titles,
                             GError **error)
{
    const RlSheetRow *builds = rl_sheet_get_row(sheet, 1);
    guint first = 0;
    guint n_titles = 0;
    guint first_build = 0;
    while (first < titles->n_cells && !rl_titles_is_measure(&self->titles, titles, first))
        first++;
    while (rl_titles_is_measure(&self->titles, titles, first + n_titles))
        n_titles++;
    while (!*builds->cells[first_build])
        first_build++;
    guint n_names = rl_sheet_row_count_filled(builds);
    gboolean is_packed =
        n_titles > 0 && first + n_titles >= rl_sheet_row_count_filled(titles) &&
        !g_str_equal(builds->cells[first_build], rl_sheet_row_get(titles, (int)first_build));
    if (!is_packed || (first_build == first && n_names <= n_titles))
        return lay_out_aligned(self, sheet, titles, builds, error);
    if (n_names % n_titles != 0)
        return rl_fail(
            error, RL_ERROR_INPUT,
            _("expected the builds’ names once for each metric (metrics: %u, names: %u)"), n_titles,
            n_names);
    for (guint i = 0; i < n_names; i++)
        add_titled(self, sheet, first + i, builds->cells[first_build + i],
                   titles->cells[first + (i / (n_names / n_titles))]);
    return TRUE;
}

/* With no seconds, columns such as "Count (cycles)" are the time, as in exports of perf's data. */
static void adopt_other_unit(RlSheetLayout *self, RlSheet *sheet)
{
    const RlMetric *time = rl_metric_get(RL_METRIC_TIME);
    const RlMetric *other = NULL;
    RlMeasure *measures = (RlMeasure *)(gpointer)self->measures->data;
    for (guint i = 0; i < self->measures->len; i++) {
        if (measures[i].metric == time)
            return;
        if (!other && rl_metric_find_time(measures[i].metric->name))
            other = measures[i].metric;
    }
    for (guint i = 0; i < self->measures->len; i++) {
        if (measures[i].metric == other)
            measures[i].metric = time;
    }
    if (other)
        sheet->unit = rl_metric_find_time(other->name)->unit;
}

static gboolean check_measures(RlSheetLayout *self, GError **error)
{
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; i < self->measures->len; i++) {
        const RlMeasure *measure = &g_array_index(self->measures, RlMeasure, i);
        if (measure->build && !*measure->build)
            return rl_fail(error, RL_ERROR_INPUT, _("a build has no name"));
        if (!g_hash_table_add(seen, g_strconcat(measure->metric->id, "\n", measure->build, NULL)))
            return rl_fail(error, RL_ERROR_INPUT, _("column %d repeats an earlier one"),
                           measure->column + 1);
        self->width = MAX(self->width, (guint)measure->column + 1);
    }
    for (RlSheetKey key = 0; key < RL_N_KEYS; key++)
        self->width = MAX(self->width, (guint)(self->titles.keys[key] + 1));
    return self->measures->len > 0 || rl_fail(error, RL_ERROR_INPUT, _("no column holds the time"));
}

/* A lone cell that follows the rows directly and breaks off is a row cut short. */
static gboolean is_note(const RlSheet *sheet, guint index)
{
    const RlSheetRow *row = rl_sheet_get_row(sheet, index);
    const RlSheetRow *above = rl_sheet_get_row(sheet, index - 1);
    gboolean is_cut = sheet->ends_abruptly && index + 1 == sheet->rows->len &&
                      row->line == above->line + 1 && rl_sheet_row_count_filled(above) > 1;
    return *row->cells[0] == '#' || (rl_sheet_row_count_filled(row) == 1 && !is_cut);
}

gboolean rl_sheet_layout_init(RlSheetLayout *self, RlSheet *sheet, GError **error)
{
    const RlSheetRow *titles = rl_sheet_get_row(sheet, 0);
    *self = (RlSheetLayout){rl_titles_read(titles), g_array_new(FALSE, FALSE, sizeof(RlMeasure)), 1,
                            sheet->rows->len};
    if (sheet->rows->len < 2)
        return rl_fail(error, RL_ERROR_INPUT, _("no functions are listed"));
    guint n_columns = MAX(titles->n_cells, rl_sheet_get_row(sheet, 1)->n_cells);
    if (n_columns > MOST_COLUMNS)
        return rl_fail(error, RL_ERROR_LIMIT, _("found %u columns; the limit is %u"), n_columns,
                       MOST_COLUMNS);
    self->first_row += self->titles.shape == RL_SHAPE_WIDE;
    while (self->end_row > self->first_row && is_note(sheet, self->end_row - 1))
        self->end_row--;

    if (self->titles.shape == RL_SHAPE_LONG)
        lay_out_long(self, sheet, titles);
    else if (self->titles.shape == RL_SHAPE_MATRIX)
        lay_out_matrix(self, sheet, titles);
    else if (!lay_out_wide(self, sheet, titles, error) || !check_wide(self, error))
        return FALSE;
    adopt_other_unit(self, sheet);
    return check_measures(self, error);
}

void rl_sheet_layout_clear(RlSheetLayout *self)
{
    g_clear_pointer(&self->measures, g_array_unref);
}
