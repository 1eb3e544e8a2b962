#include "import/table/rl-sheet-runs.h"

#include "base/rl-error.h"
#include "import/table/rl-sheet-titles.h"
#include "model/rl-name-values.h"

#include <glib/gi18n.h>
#include <math.h>

typedef struct {
    RlSheet *sheet;
    RlSheetTitles titles;
    /* Of each dimension, or -1. */
    int columns[RL_N_DIMENSIONS];
} Table;

static const RlDimension in_names[] = {RL_BY_COMPILER,  RL_BY_FLAGS,   RL_BY_MACHINE,
                                       RL_BY_PROCESSES, RL_BY_THREADS, RL_BY_DATE};

static const char *get_value(const Table *self, guint row, RlDimension dimension)
{
    return rl_sheet_row_get(rl_sheet_get_row(self->sheet, row), self->columns[dimension]);
}

static const char *get_key(const Table *self, guint row, RlSheetKey key)
{
    return rl_sheet_row_get(rl_sheet_get_row(self->sheet, row), self->titles.keys[key]);
}

static gboolean find_columns(Table *self)
{
    const RlSheetRow *titles = rl_sheet_get_row(self->sheet, 0);
    gboolean has_any = FALSE;
    for (RlDimension dimension = 0; dimension < RL_N_DIMENSIONS; dimension++)
        self->columns[dimension] = -1;
    for (guint i = 0; i < titles->n_cells; i++) {
        RlDimension dimension = rl_dimension_find(titles->cells[i]);
        if (dimension == RL_N_DIMENSIONS || rl_dimension_get_fact(dimension) == RL_N_FACTS ||
            !rl_titles_is_measure(&self->titles, titles, i) || self->columns[dimension] >= 0)
            continue;
        self->columns[dimension] = (int)i;
        has_any = TRUE;
    }
    return has_any;
}

/* Without this, "threads" counts the threads that ran each function. Cut names repeat anyway. */
static gboolean repeats_functions(const Table *self)
{
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint row = 1; row < self->sheet->rows->len; row++) {
        const char *name = get_key(self, row, RL_KEY_NAME);
        if (*name && !g_str_has_suffix(name, "...") &&
            !g_hash_table_add(seen, g_strjoin("\n", name, get_key(self, row, RL_KEY_BUILD),
                                              get_key(self, row, RL_KEY_MODULE),
                                              get_key(self, row, RL_KEY_METRIC), NULL)))
            return TRUE;
    }
    return FALSE;
}

static gboolean varies(const Table *self, RlDimension dimension)
{
    for (guint row = 2; row < self->sheet->rows->len; row++) {
        const char *value = get_value(self, row, dimension);
        if (*value && !g_str_equal(value, get_value(self, 1, dimension)))
            return TRUE;
    }
    return FALSE;
}

/* The same in every language, as flags and reviews refer to builds by name. */
static void append_value(GString *name, RlDimension dimension, const char *value)
{
    gsize start = name->len;
    gboolean is_build = dimension == RL_BY_COMPILER || dimension == RL_BY_FLAGS;
    g_string_append_printf(name, "%s%s", is_build ? " " : RL_NAME_PART_SEPARATOR, value);
    g_strdelimit(name->str + start, "/", '-');
    const char *one = dimension == RL_BY_THREADS ? "thread" : "process";
    if (rl_dimension_get_type(dimension) == RL_DIMENSION_NUMBER)
        g_string_append_printf(name, " %s",
                               g_str_equal(value, "1") ? one : rl_dimension_get_id(dimension));
}

static const char **read_facts(const Table *self, guint row)
{
    const char **facts = g_new0(const char *, RL_N_FACTS);
    for (guint i = 0; i < G_N_ELEMENTS(in_names); i++)
        facts[rl_dimension_get_fact(in_names[i])] = get_value(self, row, in_names[i]);
    double threads = rl_fact_read(RL_FACT_THREADS, facts[RL_FACT_THREADS]).number *
                     rl_fact_read(RL_FACT_PROCESSES, facts[RL_FACT_PROCESSES]).number;
    g_autofree char *total = g_strdup_printf("%.0f", threads);
    if (!isnan(threads))
        facts[RL_FACT_THREADS] = g_string_chunk_insert_const(self->sheet->strings, total);
    return facts;
}

/* pandas writes 8 as 8.0 in a column with gaps. */
static gboolean check_value(const Table *self, guint row, RlDimension dimension, GError **error)
{
    const char *value = get_value(self, row, dimension);
    if (rl_dimension_get_type(dimension) == RL_DIMENSION_DATE) {
        g_autoptr(GString) text = g_string_new(value);
        return rl_name_take_date(text).year > 0 ||
               rl_fail(error, RL_ERROR_INPUT, _("“%s” is not a date such as 2026-03-14"), value);
    }
    if (rl_dimension_get_type(dimension) != RL_DIMENSION_NUMBER)
        return TRUE;
    gsize length = strspn(value, "0123456789");
    if (strchr(".,", value[length]) && value[length] && g_str_equal(value + length + 1, "0"))
        value = g_string_chunk_insert_len(self->sheet->strings, value, (gssize)length);
    rl_sheet_get_row(self->sheet, row)->cells[self->columns[dimension]] = value;
    return !isnan(rl_dimension_read(dimension, value).number) ||
           rl_fail(error, RL_ERROR_INPUT, _("“%s” is not a count such as 8"), value);
}

GHashTable *rl_sheet_name_runs(RlSheet *sheet, const char *path, GError **error)
{
    g_autoptr(GHashTable) facts = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_free);
    Table self = {sheet, rl_sheet_read_titles(sheet)};
    if (self.titles.shape != RL_SHAPE_LONG || sheet->rows->len < 2 || !find_columns(&self))
        return g_steal_pointer(&facts);
    guint naming = 0;
    if (repeats_functions(&self)) {
        for (guint i = 0; i < G_N_ELEMENTS(in_names); i++)
            naming |= varies(&self, in_names[i]) ? RL_ALONG(in_names[i]) : 0;
    } else {
        self.columns[RL_BY_THREADS] = self.columns[RL_BY_PROCESSES] = -1;
    }

    g_autoptr(GString) name = g_string_new(NULL);
    for (guint row = 1; row < sheet->rows->len; row++) {
        if (g_string_assign(name, get_key(&self, row, RL_KEY_BUILD))->len == 0 ||
            !*get_key(&self, row, RL_KEY_NAME))
            continue;
        for (guint i = 0; i < G_N_ELEMENTS(in_names); i++) {
            if (!(naming & RL_ALONG(in_names[i])) || !*get_value(&self, row, in_names[i]))
                continue;
            if (!check_value(&self, row, in_names[i], error)) {
                rl_error_locate(error, path, rl_sheet_get_row(sheet, row)->line);
                return NULL;
            }
            append_value(name, in_names[i], get_value(&self, row, in_names[i]));
        }
        char *kept = g_string_chunk_insert_const(sheet->strings, name->str);
        rl_sheet_get_row(sheet, row)->cells[self.titles.keys[RL_KEY_BUILD]] = kept;
        if (!g_hash_table_contains(facts, kept))
            g_hash_table_insert(facts, kept, read_facts(&self, row));
    }
    for (RlDimension dimension = 0; dimension < RL_N_DIMENSIONS; dimension++) {
        /* A title that marks the column as no measurement. */
        if (self.columns[dimension] >= 0)
            rl_sheet_get_row(sheet, 0)->cells[self.columns[dimension]] = "#";
    }
    return g_steal_pointer(&facts);
}

void rl_sheet_state_facts(GHashTable *facts, RlReport *report)
{
    for (guint i = 0; i < rl_report_get_n_builds(report); i++) {
        RlBuild *build = rl_report_get_build(report, i);
        const char **own = g_hash_table_lookup(facts, rl_build_get_full_name(build));
        for (RlFact fact = 0; own && fact < RL_N_FACTS; fact++)
            rl_build_set_fact(build, fact, own[fact]);
    }
}
