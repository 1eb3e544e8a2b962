#include "import/table/rl-sheet-layout.h"

#include "base/rl-error.h"
#include "base/rl-limits.h"
#include "import/rl-cells.h"
#include "import/table/rl-sheet-derived.h"
#include "import/table/rl-sheet-numbers.h"
#include "import/table/rl-sheet-units.h"

#include <glib/gi18n.h>

#define MOST_COLUMNS (16 * RL_MAX_BUILDS)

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

static RlMeasure *get_measure(const RlSheetLayout *self, guint index)
{
    return &g_array_index(self->measures, RlMeasure, index);
}

static const char *get_cell(const RlSheet *sheet, guint row, guint column)
{
    return rl_sheet_row_get(rl_sheet_get_row(sheet, row), (int)column);
}

static void add_titled(RlSheetLayout *self, guint column, const char *build, const char *title)
{
    double scale = 1;
    g_autofree char *heading = rl_title_dup_in_seconds(title, &scale);
    add(self, column, build, rl_cell_read_metric(heading), scale);
}

/* Flags, file names and remarks are no measurements, but a column of times has to be. */
static gboolean holds_text(const RlSheetLayout *self, const RlSheet *sheet, guint column)
{
    gboolean has_text = FALSE;
    for (guint i = self->first_row; i < self->end_row; i++) {
        const char *cell = get_cell(sheet, i, column);
        if (*cell && cell[strspn(cell, "0123456789+-.,eE%' ")] == '\0' && *cell != '-')
            return FALSE;
        has_text |= !rl_cell_is_absent(cell) && !g_str_has_prefix(cell, "≥") &&
                    rl_number_find_unit(cell) == 0;
    }
    return has_text;
}

static void lay_out_long(RlSheetLayout *self, RlSheet *sheet, const RlSheetRow *titles)
{
    for (guint i = 0; i < titles->n_cells; i++) {
        if (rl_titles_is_measure(&self->titles, titles, i) &&
            (rl_cell_find_metric(titles->cells[i]) || !holds_text(self, sheet, i)))
            add_titled(self, i, NULL, titles->cells[i]);
    }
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
        add_titled(self, column, build, rest);
    return TRUE;
}

/* A build's column must not vanish because its times are faulty or have a suffix. */
static gboolean is_remark(const RlSheetLayout *self, const RlSheet *sheet, guint column)
{
    const char *title = rl_sheet_get_row(sheet, 0)->cells[column];
    gboolean is_build = self->titles.has_metric_corner ||
                        self->titles.export != RL_EXPORT_FORM_NONE ||
                        rl_titles_names_compiler(title);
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

/* Whether a column that is left out has something like a number, as in "~5" or "1.2x". */
static gboolean holds_figures(const RlSheetLayout *self, const RlSheet *sheet, guint column)
{
    for (guint i = self->first_row; i < self->end_row; i++) {
        const char *cell = get_cell(sheet, i, column);
        const char *digit = strpbrk(cell, G_CSET_DIGITS);
        const char *letter = strpbrk(cell, G_CSET_a_2_z G_CSET_A_2_Z);
        if (digit && (!letter || letter > digit))
            return TRUE;
    }
    return FALSE;
}

static gboolean lacks_units(const RlSheetLayout *self, const RlSheet *sheet, guint column)
{
    for (guint i = self->first_row; i < self->end_row; i++) {
        const char *cell = get_cell(sheet, i, column);
        if (g_ascii_isdigit(*cell) && rl_number_find_unit(cell) == 0)
            return TRUE;
    }
    return FALSE;
}

static void add_build(RlSheetLayout *self, RlSheet *sheet, guint column)
{
    const RlSheetRow *titles = rl_sheet_get_row(sheet, 0);
    const char *title = titles->cells[column];
    RlTitleUnit unit = rl_title_find_unit(title);
    if (self->titles.has_metric_corner)
        add_titled(self, column, title, titles->cells[0]);
    else if (unit.seconds == 0 || self->titles.export != RL_EXPORT_FORM_NONE)
        add(self, column, title, rl_metric_get(RL_METRIC_TIME), 1);
    else
        add(self, column, keep_start(sheet, title, unit.length), rl_metric_get(RL_METRIC_TIME),
            unit.seconds);
    get_measure(self, self->measures->len - 1)->has_derived_title =
        rl_title_is_derived(titles, title);
}

/* Where the title of a quantity starts in @title, after that of its build; or NULL. */
static const char *find_quantity(const RlSheetLayout *self, const char *title)
{
    const char *suffix = self->titles.time_suffix;
    if (self->titles.export == RL_EXPORT_FORM_NONE)
        return rl_title_find_metric_suffix(title);
    return suffix && g_str_has_suffix(title, suffix) ? title + strlen(title) - strlen(suffix) + 1
                                                     : NULL;
}

static void lay_out_matrix(RlSheetLayout *self, RlSheet *sheet, const RlSheetRow *titles)
{
    gboolean names_metrics = FALSE;
    for (guint i = 0; i < titles->n_cells; i++) {
        const char *title = titles->cells[i];
        if (!rl_titles_is_measure(&self->titles, titles, i))
            continue;
        const char *quantity = find_quantity(self, title);
        if (quantity) {
            add_titled(self, i, keep_start(sheet, title, quantity - 1 - title), quantity);
            names_metrics = TRUE;
        } else if (names_metrics && continue_build(self, i, title)) {
            continue;
        } else if (!is_remark(self, sheet, i) ||
                   (rl_title_is_derived(titles, title) && holds_figures(self, sheet, i))) {
            add_build(self, sheet, i);
        } else if (rl_titles_names_compiler(title) || holds_figures(self, sheet, i)) {
            g_ptr_array_add(self->skipped, (char *)title);
        }
    }
}

static gboolean holds_times(const RlSheetLayout *self, const RlSheet *sheet,
                            const RlMeasure *measure)
{
    double value = 0;
    for (guint i = self->first_row; i < self->end_row; i++) {
        if (!rl_number_read(get_cell(sheet, i, measure->column), self->mark, self->time_metric, 1,
                            &value, NULL))
            return FALSE;
    }
    return TRUE;
}

static void sort_out_derived(RlSheetLayout *self, const RlSheet *sheet)
{
    for (guint i = 0; i < self->measures->len;) {
        RlMeasure *measure = get_measure(self, i);
        gboolean is_time = rl_metric_is(measure->metric, RL_METRIC_TIME);
        RlColumnRole role = is_time ? rl_sheet_judge_column(sheet, self, i) : RL_COLUMN_IS_BUILD;
        /* In an export, only what someone added can be other than a time. */
        gboolean is_unreadable = (role != RL_COLUMN_IS_BUILD || measure->has_derived_title) &&
                                 !holds_times(self, sheet, measure);
        if (is_unreadable && role != RL_COLUMN_IS_DERIVED)
            g_ptr_array_add(self->skipped, (char *)get_cell(sheet, 0, measure->column));
        measure->is_aside = role == RL_COLUMN_IS_DOUBTFUL;
        if (is_unreadable || role == RL_COLUMN_IS_DERIVED)
            g_array_remove_index(self->measures, i);
        else
            i++;
    }
}

/* Beside "gcc (ms)", the brackets of "icx (ticks)" hold a unit too. */
static gboolean check_units(RlSheetLayout *self, const RlSheet *sheet, GError **error)
{
    const char *known = NULL;
    const char *unknown = NULL;
    if (self->titles.export != RL_EXPORT_FORM_NONE || self->titles.has_metric_corner)
        return TRUE;
    for (guint i = 0; i < self->measures->len; i++) {
        const RlMeasure *measure = get_measure(self, i);
        const char *title = get_cell(sheet, 0, measure->column);
        RlTitleUnit unit = rl_title_find_unit(title);
        if (unit.seconds > 0 && unit.has_brackets)
            known = title;
        if (measure->build != title || measure->is_aside ||
            !lacks_units(self, sheet, measure->column))
            continue;
        unknown = unit.has_brackets ? title : unknown;
        self->assumes_seconds = !implies_unit(&self->titles);
    }
    return !known || !unknown ||
           rl_fail(error, RL_ERROR_INPUT,
                   _("“%s” has a unit of time, but “%s” has none that Runlens knows; end its title "
                     "in (s), (ms), (us), (ns), (min) or (h)"),
                   known, unknown);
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
            add_titled(self, i, build, title);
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
        add_titled(self, first + i, builds->cells[first_build + i],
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

static char find_mark(const RlSheetLayout *self, const RlSheet *sheet)
{
    gboolean has_comma = FALSE;
    gboolean has_whole_time = FALSE;
    for (guint i = self->first_row; i < self->end_row; i++) {
        for (guint k = 0; k < self->measures->len; k++) {
            const RlMeasure *measure = get_measure(self, k);
            const char *cell = get_cell(sheet, i, measure->column);
            char mark = rl_number_find_mark(cell);
            if (mark)
                return mark;
            has_comma |= strchr(cell, ',') != NULL;
            has_whole_time |= rl_metric_is(measure->metric, RL_METRIC_TIME) && *cell >= '1' &&
                              *cell <= '9' && strspn(cell, G_CSET_DIGITS) == strcspn(cell, " ") &&
                              strspn(cell, G_CSET_DIGITS) <= 3;
        }
    }
    /* 1.234 is often over a thousand between semicolons, and beside whole numbers. Where commas
     * part the cells, they are no decimal mark. */
    gboolean may_group =
        has_whole_time && sheet->delimiter != ',' && self->titles.export == RL_EXPORT_FORM_NONE;
    return has_comma || sheet->delimiter == ';' || may_group ? '\0' : '.';
}

/* A lone cell that follows the rows directly and breaks off is a row cut short. */
static gboolean is_note(const RlSheetLayout *self, const RlSheet *sheet, guint index)
{
    const RlSheetRow *row = rl_sheet_get_row(sheet, index);
    const RlSheetRow *above = rl_sheet_get_row(sheet, index - 1);
    gboolean is_cut = sheet->ends_abruptly && index + 1 == sheet->rows->len &&
                      row->line == above->line + 1 && rl_sheet_row_count_filled(above) > 1;
    return (*row->cells[0] == '#' && self->titles.export == RL_EXPORT_FORM_NONE) ||
           (rl_sheet_row_count_filled(row) == 1 && !is_cut);
}

gboolean rl_sheet_layout_init(RlSheetLayout *self, RlSheet *sheet, GError **error)
{
    const RlSheetRow *titles = rl_sheet_get_row(sheet, 0);
    *self =
        (RlSheetLayout){rl_sheet_read_titles(sheet), g_array_new(FALSE, FALSE, sizeof(RlMeasure)),
                        1, sheet->rows->len, .skipped = g_ptr_array_new()};
    if (sheet->rows->len < 2)
        return rl_fail(error, RL_ERROR_INPUT, _("no functions are listed"));
    guint n_columns = MAX(titles->n_cells, rl_sheet_get_row(sheet, 1)->n_cells);
    if (n_columns > MOST_COLUMNS)
        return rl_fail(error, RL_ERROR_LIMIT, _("found %u columns; the limit is %u"), n_columns,
                       MOST_COLUMNS);
    self->first_row += self->titles.shape == RL_SHAPE_WIDE;
    while (self->end_row > self->first_row && is_note(self, sheet, self->end_row - 1))
        self->end_row--;

    if (self->titles.shape == RL_SHAPE_LONG)
        lay_out_long(self, sheet, titles);
    else if (self->titles.shape == RL_SHAPE_MATRIX)
        lay_out_matrix(self, sheet, titles);
    else if (!lay_out_wide(self, sheet, titles, error) || !check_wide(self, error))
        return FALSE;
    adopt_other_unit(self, sheet);
    self->time_metric = rl_metric_intern_time(sheet->unit ? sheet->unit : RL_UNIT_SECONDS);
    self->mark = find_mark(self, sheet);
    if (self->titles.shape != RL_SHAPE_MATRIX)
        return check_measures(self, error);
    sort_out_derived(self, sheet);
    return check_units(self, sheet, error) && check_measures(self, error);
}

void rl_sheet_layout_clear(RlSheetLayout *self)
{
    g_clear_pointer(&self->measures, g_array_unref);
    g_clear_pointer(&self->skipped, g_ptr_array_unref);
}
