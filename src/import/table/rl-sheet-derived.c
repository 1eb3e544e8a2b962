#include "import/table/rl-sheet-derived.h"

#include "import/table/rl-sheet-numbers.h"
#include "import/table/rl-sheet-rows.h"

/* The first rows decide, and the first columns are the operands: the search is cubic. */
#define MOST_ROWS 32
#define MOST_OPERANDS 16
/* Without a title to go by, fewer rows agree by chance. */
#define FEWEST_ROWS 3
#define SLACK 0.002

typedef struct {
    double values[MOST_ROWS];
    /* Half of the last digit of each. */
    double steps[MOST_ROWS];
} Column;

typedef struct {
    const RlSheetRow *rows[MOST_ROWS];
    guint n_rows;
    Column own;
    gboolean is_titled;
    Column operands[MOST_OPERANDS];
    guint n_operands;
} Trial;

typedef enum {
    SUM,
    MEAN,
    LEAST,
    MOST,
    /* Those above are of all operands, and these of two. */
    DIFFERENCE,
    RATIO,
    PERCENTAGE,
    CHANGE,
    PERCENT_CHANGE,
    /* Of one operand, in its sum. */
    SHARE,
    N_FORMULAS,
} Formula;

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

gboolean rl_title_is_derived(const RlSheetRow *titles, const char *title)
{
    return g_regex_match_simple(
               "%|±|(\\b|_)(speed[-_ ]?up|slowdown|ratio|change|diff|difference|delta|"
               "std[-_. ]?(dev|err)|stdev|deviation|variance)(\\b|_)|"
               "(^|[ _])(sd|sem|σ|err|error)$|"
               "^((grand|row) )?(totals?|sum|all|mean|average|avg|median|min|max|std|cv|gain|calls)"
               "( time)?( *[(\\[].*)?$",
               title, G_REGEX_CASELESS, 0) ||
           relates_columns(titles, title);
}

static void read_column(const Trial *self, const RlSheetLayout *layout, const RlMeasure *measure,
                        Column *column)
{
    /* In the unit of the first build, which a computed column of no stated unit is in too. */
    gboolean has_unit = !measure->has_derived_title || measure->scale != 1;
    double scale =
        has_unit ? measure->scale / g_array_index(layout->measures, RlMeasure, 0).scale : 1;
    for (guint i = 0; i < self->n_rows; i++) {
        const char *cell = rl_sheet_row_get(self->rows[i], measure->column);
        column->values[i] = scale * rl_number_read_loosely(cell, layout->mark, &column->steps[i]);
        column->steps[i] *= scale;
    }
}

static double gather(const Trial *self, Formula formula, guint row)
{
    double result = NAN;
    guint count = 0;
    for (guint i = 0; i < self->n_operands; i++) {
        double value = self->operands[i].values[row];
        if (isnan(value))
            continue;
        if (formula == LEAST || formula == MOST)
            result = formula == LEAST ? fmin(result, value) : fmax(result, value);
        else
            result = count++ > 0 ? result + value : value;
    }
    return formula == MEAN && count > 0 ? result / count : result;
}

static double add_up(const Trial *self, const Column *column)
{
    double sum = 0;
    for (guint i = 0; i < self->n_rows; i++)
        sum += isnan(column->values[i]) ? 0 : column->values[i];
    return sum;
}

static double apply(const Trial *self, Formula formula, const Column *a, const Column *b, guint row)
{
    double x = a->values[row];
    double y = b->values[row];
    switch (formula) {
    case DIFFERENCE:
        return x - y;
    case RATIO:
        return x / y;
    case PERCENTAGE:
        return 100 * x / y;
    case CHANGE:
        return (x - y) / y;
    case PERCENT_CHANGE:
        return 100 * (x - y) / y;
    case SHARE:
        return x * add_up(self, &self->own) / add_up(self, a);
    default:
        return gather(self, formula, row);
    }
}

/* Signs are left aside, since people subtract both ways. */
static gboolean fits(const Trial *self, Formula formula, const Column *a, const Column *b)
{
    guint count = 0;
    for (guint i = 0; i < self->n_rows; i++) {
        double own = fabs(self->own.values[i]);
        double expected = fabs(apply(self, formula, a, b, i));
        if (isnan(own) || !isfinite(expected))
            continue;
        double step = self->own.steps[i] < 0.5 || own >= 10 ? self->own.steps[i] : 0;
        if (fabs(own - expected) > step + (SLACK * own))
            return FALSE;
        count += own > 4 * step;
    }
    return count >= (self->is_titled ? 1 : FEWEST_ROWS);
}

/* Builds that are multiples of each other, as in perfect scaling, fit a sum by chance. */
static gboolean is_multiple(const Trial *self)
{
    for (guint i = 0; i < self->n_operands; i++) {
        if (fits(self, SHARE, &self->operands[i], &self->operands[i]))
            return TRUE;
    }
    return FALSE;
}

static gboolean has_formula(const Trial *self)
{
    if (!self->is_titled && is_multiple(self))
        return FALSE;
    for (Formula formula = 0; formula < N_FORMULAS; formula++) {
        /* A build may well lie between two others, or equal the best. */
        if (!self->is_titled && formula != SUM && formula != DIFFERENCE && formula != RATIO)
            continue;
        for (guint i = 0; i < self->n_operands * self->n_operands; i++) {
            const Column *a = &self->operands[i / self->n_operands];
            const Column *b = &self->operands[i % self->n_operands];
            gboolean is_tried = formula < DIFFERENCE ? i == 1 : (a == b) == (formula == SHARE);
            if (is_tried && fits(self, formula, a, b) &&
                (formula != SHARE || fabs(add_up(self, &self->own) - 100) < 1))
                return TRUE;
        }
    }
    return FALSE;
}

RlColumnRole rl_sheet_judge_column(const RlSheet *sheet, const RlSheetLayout *layout, guint index)
{
    const RlMeasure *measures = (const RlMeasure *)(gconstpointer)layout->measures->data;
    gboolean is_export = layout->titles.export != RL_EXPORT_FORM_NONE;
    if (!measures[index].has_derived_title && (is_export || index > MOST_OPERANDS))
        return RL_COLUMN_IS_BUILD;

    g_autofree Trial *self = g_new0(Trial, 1);
    self->is_titled = measures[index].has_derived_title;
    for (guint i = layout->first_row; i < layout->end_row && self->n_rows < MOST_ROWS; i++) {
        const RlSheetRow *row = rl_sheet_get_row(sheet, i);
        if (!rl_row_name_is_summary(rl_sheet_row_get(row, layout->titles.keys[RL_KEY_NAME])))
            self->rows[self->n_rows++] = row;
    }
    read_column(self, layout, &measures[index], &self->own);
    /* A sum makes each of its terms a difference too, so only a title lets a column look right. */
    guint end = self->is_titled ? layout->measures->len : index;
    for (guint i = 0; i < end && self->n_operands < MOST_OPERANDS; i++) {
        if (!measures[i].has_derived_title && !measures[i].is_aside &&
            measures[i].metric == measures[index].metric)
            read_column(self, layout, &measures[i], &self->operands[self->n_operands++]);
    }
    if (has_formula(self))
        return self->is_titled && !is_export ? RL_COLUMN_IS_DERIVED : RL_COLUMN_IS_DOUBTFUL;
    return self->is_titled && !is_export && self->n_operands > 0 ? RL_COLUMN_IS_DOUBTFUL
                                                                 : RL_COLUMN_IS_BUILD;
}
