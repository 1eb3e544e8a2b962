#include "import/table/rl-sheet-titles.h"

#include "import/rl-cells.h"
#include "import/table/rl-sheet-units.h"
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
    return rl_cell_find_metric(title) || rl_title_is_time_heading(title) ||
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

RlSheetTitles rl_titles_read_keys(const RlSheetRow *row)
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

static gboolean is_numeric(const char *cell)
{
    return g_ascii_isdigit(cell[strspn(cell, "+-.,")]) || rl_cell_is_absent(cell) ||
           g_str_has_prefix(cell, "≥");
}

static RlSheetTitles start_export(void)
{
    RlSheetTitles self = {RL_SHAPE_MATRIX};
    for (RlSheetKey key = 0; key < RL_N_KEYS; key++)
        self.keys[key] = key == RL_KEY_NAME ? 0 : -1;
    return self;
}

/* Makes @column the @key if it has exactly that @title, and moves on. */
static gboolean take_key(RlSheetTitles *self, const RlSheetRow *row, guint *column, RlSheetKey key,
                         const char *title)
{
    const char *cell = rl_sheet_row_get(row, (int)*column);
    if (!g_str_equal(cell, title) && !(g_ascii_isupper(*title) && g_str_equal(cell, _(title))))
        return FALSE;
    self->keys[key] = (int)(*column)++;
    return TRUE;
}

static gboolean has_numbers_from(const RlSheetRow *titles, const RlSheetRow *first, guint column)
{
    for (guint i = column; first && i < titles->n_cells; i++) {
        if (!is_numeric(rl_sheet_row_get(first, (int)i)))
            return FALSE;
    }
    return *rl_sheet_row_get(titles, (int)column) && (!first || *first->cells[0]);
}

gboolean rl_title_states_quantity(const char *title)
{
    return is_metric(title) || rl_title_find_unit(title).seconds > 0 ||
           rl_title_find_metric_suffix(title);
}

/* "name,module,category,gcc,icx", or in Markdown "Time (s)|gcc|icx". */
static gboolean read_builds_form(RlSheetTitles *self, const RlSheetRow *row,
                                 const RlSheetRow *first)
{
    *self = start_export();
    self->export = RL_EXPORT_FORM_BUILDS;
    self->has_metric_corner = rl_title_is_time_heading(row->cells[0]);
    if (self->has_metric_corner)
        return has_numbers_from(row, first, 1);
    guint column = 0;
    if (!take_key(self, row, &column, RL_KEY_NAME, "name") ||
        !take_key(self, row, &column, RL_KEY_MODULE, "module") ||
        !take_key(self, row, &column, RL_KEY_CATEGORY, "category"))
        return FALSE;
    gboolean has_unit = !(first && is_numeric(rl_sheet_row_get(first, (int)column))) &&
                        (take_key(self, row, &column, RL_KEY_UNIT, "unit") ||
                         take_key(self, row, &column, RL_KEY_METRIC, "metric"));
    return has_numbers_from(row, first, column) &&
           (has_unit || !first || !has_title(row, rl_title_states_quantity));
}

static const char *find_time_suffix(const char *title)
{
    const char *suffix = rl_title_find_metric_suffix(title);
    while (suffix && !rl_title_is_time_heading(suffix))
        suffix = rl_title_find_metric_suffix(suffix);
    return suffix && suffix[-1] == ' ' ? suffix - 1 : NULL;
}

/* Whether each title from @column on starts a build, or names another quantity of the last one. */
static gboolean has_only_quantities(const RlSheetTitles *self, const RlSheetRow *row, guint column)
{
    const char *build = "";
    gsize length = 0;
    for (guint i = column; i < row->n_cells && (int)i != self->keys[RL_KEY_LEVEL]; i++) {
        const char *title = row->cells[i];
        if (g_str_has_suffix(title, self->time_suffix)) {
            build = title;
            length = strlen(title) - strlen(self->time_suffix) + 1;
        } else if (strncmp(title, build, length) != 0) {
            return FALSE;
        }
    }
    return TRUE;
}

/* "Name,Module,gcc Time (s),icx Time (s),icx Change". */
static gboolean read_quantities_form(RlSheetTitles *self, const RlSheetRow *row,
                                     const RlSheetRow *first)
{
    *self = start_export();
    self->export = RL_EXPORT_FORM_QUANTITIES;
    guint column = 0;
    if (!take_key(self, row, &column, RL_KEY_NAME, "Name"))
        return FALSE;
    take_key(self, row, &column, RL_KEY_MODULE, "Module");
    take_key(self, row, &column, RL_KEY_CATEGORY, "Category");
    guint last = row->n_cells - 1;
    take_key(self, row, &last, RL_KEY_LEVEL, "Level");
    const char *title = rl_sheet_row_get(row, (int)column);
    self->time_suffix = find_time_suffix(title);
    /* MAQAO's titles end alike, but have names of builds below them. */
    return self->time_suffix && !strstr(title, " w.r.t. ") &&
           has_only_quantities(self, row, column) &&
           (!first || (*first->cells[0] && is_numeric(rl_sheet_row_get(first, (int)column))));
}

RlSheetTitles rl_titles_read(const RlSheetRow *row, const RlSheetRow *first)
{
    RlSheetTitles self;
    if (row->n_cells > 1 &&
        (read_builds_form(&self, row, first) || read_quantities_form(&self, row, first)))
        return self;
    return rl_titles_read_keys(row);
}

RlSheetTitles rl_sheet_read_titles(const RlSheet *sheet)
{
    static const char *no_cells[] = {""};
    static const RlSheetRow no_row = {no_cells, 1};
    const RlSheetRow *row = rl_sheet_get_row(sheet, 0);
    RlSheetTitles self =
        rl_titles_read(row, sheet->rows->len > 1 ? rl_sheet_get_row(sheet, 1) : &no_row);
    /* Runlens puts a heading in the corner only in Markdown, below a headline. */
    return self.has_metric_corner && (sheet->delimiter != '|' || row->line == 1)
               ? rl_titles_read_keys(row)
               : self;
}

gboolean rl_titles_is_measure(const RlSheetTitles *self, const RlSheetRow *row, guint column)
{
    const char *title = rl_sheet_row_get(row, (int)column);
    for (RlSheetKey key = 0; key < RL_N_KEYS; key++) {
        if (self->keys[key] == (int)column)
            return FALSE;
    }
    if (self->export != RL_EXPORT_FORM_NONE)
        return *title != '\0';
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

/* Under "Time (s)", a series of measurements has numbers where a profile has functions. */
static gboolean names_code(const RlSheet *sheet)
{
    const char *name = rl_sheet_get_row(sheet, 1)->cells[0];
    return !g_regex_match_simple("^[0-9]{1,7}([.,][0-9]+)?$", name, 0, 0);
}

gboolean rl_sheet_is_profile(const RlSheet *sheet)
{
    if (sheet->rows->len == 0)
        return FALSE;
    const RlSheetRow *titles = rl_sheet_get_row(sheet, 0);
    RlSheetTitles self = rl_sheet_read_titles(sheet);
    if (self.export != RL_EXPORT_FORM_NONE)
        return !self.has_metric_corner || names_code(sheet);
    if (self.shape == RL_SHAPE_NONE)
        return FALSE;
    if (self.shape == RL_SHAPE_LONG || sheet->rows->len == 1)
        return self.shape == RL_SHAPE_LONG || self.keys[RL_KEY_MODULE] >= 0;
    const RlSheetRow *second = rl_sheet_get_row(sheet, 1);
    return self.shape == RL_SHAPE_WIDE ? is_wide(&self, second) : is_matrix(&self, titles, second);
}
