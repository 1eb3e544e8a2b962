#include "import/table/rl-sheet-titles.h"

#include "import/rl-cells.h"
#include "model/rl-compiler.h"

#include <glib/gi18n.h>

/* Of several titles for one key, the earliest here wins. */
static const char *const key_titles[RL_N_KEYS][9] = {
    [RL_KEY_NAME] = {"Function", "Functions", "Function name", "Symbol", "Func", "Routine",
                     N_("Name"), "Kernel"},
    [RL_KEY_MODULE] = {N_("Module"), "DSO", "Shared object", "Library"},
    [RL_KEY_CATEGORY] = {N_("Category")},
    [RL_KEY_BUILD] = {"Build", "Build name", "Variant", "Compiler", "Configuration", "Config",
                      "Run"},
    [RL_KEY_METRIC] = {"Metric"},
    [RL_KEY_UNIT] = {"Unit"},
    [RL_KEY_LEVEL] = {"Level"},
};

static int find_key(const RlSheetRow *row, RlSheetKey key)
{
    for (const char *const *title = key_titles[key]; *title; title++) {
        const char *translated = _(*title);
        for (guint i = 0; i < row->n_cells; i++) {
            if (rl_cell_is_title(row->cells[i], *title) || g_str_equal(row->cells[i], translated))
                return (int)i;
        }
    }
    return -1;
}

static gboolean is_metric(const char *title)
{
    return rl_cell_find_metric(title) || rl_metric_find_time(title) ||
           g_ascii_strncasecmp(title, "Time ", 5) == 0 ||
           g_ascii_strncasecmp(title, "Time_", 5) == 0;
}

static gboolean has_title(const RlSheetRow *row, gboolean (*matches)(const char *title))
{
    for (guint i = 0; i < row->n_cells; i++) {
        if (matches(row->cells[i]))
            return TRUE;
    }
    return FALSE;
}

RlSheetTitles rl_titles_read(const RlSheetRow *row)
{
    RlSheetTitles self = {RL_SHAPE_NONE};
    if (rl_sheet_row_count_filled(row) < 2)
        return self;
    for (RlSheetKey key = 0; key < RL_N_KEYS; key++)
        self.keys[key] = find_key(row, key);

    if (self.keys[RL_KEY_NAME] < 0) {
        /* Only with its unit: a time series starts with a bare "time". */
        self.has_metric_corner = is_metric(row->cells[0]) && strpbrk(row->cells[0], "(/T") &&
                                 !rl_cell_is_title(row->cells[0], "Time");
        self.keys[RL_KEY_NAME] = 0;
        self.shape = self.has_metric_corner ? RL_SHAPE_MATRIX : RL_SHAPE_NONE;
    } else if (self.keys[RL_KEY_BUILD] >= 0) {
        gboolean has_values = has_title(row, is_metric) || self.keys[RL_KEY_METRIC] >= 0;
        self.shape = has_values ? RL_SHAPE_LONG : RL_SHAPE_NONE;
    } else {
        self.shape = has_title(row, is_metric) ? RL_SHAPE_WIDE : RL_SHAPE_MATRIX;
    }
    return self;
}

gboolean rl_titles_is_measure(const RlSheetTitles *self, const RlSheetRow *row, guint column)
{
    const char *title = rl_sheet_row_get(row, (int)column);
    for (RlSheetKey key = 0; key < RL_N_KEYS; key++) {
        if (self->keys[key] == (int)column)
            return FALSE;
    }
    return *title && !g_str_has_prefix(title, "Unnamed: ") && !rl_cell_is_title(title, "Index") &&
           !rl_cell_is_title(title, "Id") && !rl_cell_is_title(title, "Rank") &&
           !g_str_equal(title, "#");
}

gboolean rl_titles_names_compiler(const char *title)
{
    return rl_compiler_identify(title, NULL) ||
           g_regex_match_simple("\\bO[0-3s]\\b|Ofast", title, 0, 0);
}

/* What other tables of functions list. */
static gboolean is_no_build(const char *title)
{
    /* Runlens's own title for cycles and samples. */
    const char *count = strstr(title, "Count (");
    if (count && rl_metric_find_time(count))
        return FALSE;
    return g_regex_match_simple(
        "\\b(n?calls|counts?|hits|lines?|loc|size|bytes|address|complexity|samples|percent)\\b",
        title, G_REGEX_CASELESS, 0);
}

static gboolean is_numeric(const char *cell)
{
    return g_ascii_isdigit(cell[strspn(cell, "+-.,")]) || rl_cell_is_absent(cell) ||
           g_str_has_prefix(cell, "≥");
}

static gboolean is_matrix(const RlSheetTitles *self, const RlSheetRow *titles,
                          const RlSheetRow *first)
{
    guint n_numbers = 0;
    guint n_texts = 0;
    for (guint i = 0; i < titles->n_cells; i++) {
        if (rl_titles_is_measure(self, titles, i))
            *(is_numeric(rl_sheet_row_get(first, (int)i)) ? &n_numbers : &n_texts) += 1;
    }
    const char *name = rl_sheet_row_get(first, self->keys[RL_KEY_NAME]);
    gboolean is_of_code = self->keys[RL_KEY_MODULE] >= 0 ||
                          !rl_cell_is_title(titles->cells[self->keys[RL_KEY_NAME]], "Name");
    if (n_numbers == 0 || (self->has_metric_corner && is_numeric(name)))
        return FALSE;
    return has_title(titles, rl_titles_names_compiler) ||
           (is_of_code && n_texts == 0 && !has_title(titles, is_no_build));
}

/* Under MAQAO's titles come names of builds, where a list of one run has its first numbers. */
static gboolean is_wide(const RlSheetTitles *self, const RlSheetRow *second)
{
    double value = 0;
    if (!*rl_sheet_row_get(second, self->keys[RL_KEY_NAME]))
        return TRUE;
    for (guint i = 0; i < second->n_cells; i++) {
        if (*second->cells[i] && rl_cell_read_value(second->cells[i], &value, NULL))
            return FALSE;
    }
    return self->keys[RL_KEY_MODULE] >= 0;
}

gboolean rl_sheet_is_profile(const RlSheet *sheet)
{
    if (sheet->rows->len == 0)
        return FALSE;
    const RlSheetRow *titles = rl_sheet_get_row(sheet, 0);
    RlSheetTitles self = rl_titles_read(titles);
    if (self.shape == RL_SHAPE_LONG || sheet->rows->len == 1)
        return self.shape == RL_SHAPE_LONG || self.keys[RL_KEY_MODULE] >= 0;
    const RlSheetRow *second = rl_sheet_get_row(sheet, 1);
    return self.shape == RL_SHAPE_WIDE ? is_wide(&self, second) : is_matrix(&self, titles, second);
}
