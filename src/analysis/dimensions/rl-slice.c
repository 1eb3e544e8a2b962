#include "analysis/dimensions/rl-slice.h"

#include "base/rl-error.h"
#include "base/rl-format.h"

#include <glib/gi18n.h>

#define MOST_LISTED 12
#define MOST_NAMED 3

/* Returns the value, or NULL if @condition names no dimension. */
static const char *read_condition(const char *condition, RlDimension *dimension)
{
    const char *equals = strchr(condition, '=');
    g_autofree char *word = equals ? g_strndup(condition, equals - condition) : NULL;
    *dimension = rl_dimension_find(word);
    return equals && *dimension < RL_N_DIMENSIONS ? equals + 1 : NULL;
}

static gboolean is_spelt(const char *text, const char *wanted)
{
    return text && g_str_equal(text + (*text == '-'), wanted + (*wanted == '-'));
}

/* A day stands for all its hours, and a compiler for all its versions. */
static gboolean has_value(const RlStudyRun *run, RlDimension dimension, const char *wanted)
{
    const char *text = run->values[dimension].text;
    if (is_spelt(text, wanted) || is_spelt(run->aliases[dimension], wanted))
        return TRUE;
    return text && (dimension == RL_BY_DATE || dimension == RL_BY_COMPILER) &&
           g_str_has_prefix(text, wanted) && strchr(" -", text[strlen(wanted)]);
}

static gboolean fits(const RlStudyRun *run, const char *const *where)
{
    guint asked = 0;
    guint met = 0;
    for (; *where; where++) {
        RlDimension dimension = RL_N_DIMENSIONS;
        const char *wanted = read_condition(*where, &dimension);
        asked |= wanted ? RL_ALONG(dimension) : 0;
        met |= wanted && has_value(run, dimension, wanted) ? RL_ALONG(dimension) : 0;
    }
    return asked == met;
}

GPtrArray *rl_slice_select(const RlStudy *study, const char *const *where)
{
    GPtrArray *runs = g_ptr_array_new();
    for (guint i = 0; i < study->runs->len; i++) {
        if (fits(study->runs->pdata[i], where))
            g_ptr_array_add(runs, study->runs->pdata[i]);
    }
    return runs;
}

gboolean rl_slice_check_condition(const RlStudy *study, const char *condition, GError **error)
{
    RlDimension dimension = RL_N_DIMENSIONS;
    if (!read_condition(condition, &dimension)) {
        g_autoptr(GPtrArray) ids = rl_dimensions_list_ids();
        g_autofree char *choices = rl_format_choices(ids);
        return rl_fail(error, RL_ERROR_CHOICE, _("“%s” is not DIMENSION=VALUE, with %s"), condition,
                       choices);
    }
    g_autoptr(GPtrArray) runs = rl_slice_select(study, (const char *[]){condition, NULL});
    if (runs->len > 0)
        return TRUE;
    g_autoptr(GArray) values = rl_slice_list_values(study->runs, dimension);
    g_autofree const char **texts = g_new0(const char *, values->len + 1);
    for (guint i = 0; i < values->len; i++)
        texts[i] = g_array_index(values, RlValue, i).text;
    if (values->len == 0)
        return rl_fail(error, RL_ERROR_CHOICE, _("no run has a value for “%s”"),
                       rl_dimension_get_id(dimension));
    g_autofree char *list = rl_format_list(texts, values->len, MOST_LISTED);
    return rl_fail(error, RL_ERROR_CHOICE, _("no run has “%s”; there are %s"), condition, list);
}

const char *rl_where_get(const char *const *where, RlDimension dimension)
{
    for (; *where; where++) {
        RlDimension own = RL_N_DIMENSIONS;
        const char *text = read_condition(*where, &own);
        if (own == dimension)
            return text;
    }
    return NULL;
}

void rl_where_set(RlView *view, RlDimension dimension, const char *text)
{
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    for (char **condition = rl_view_get_choices(view)->where; *condition; condition++) {
        RlDimension own = RL_N_DIMENSIONS;
        if (read_condition(*condition, &own) && own != dimension)
            g_strv_builder_add(builder, *condition);
    }
    g_autofree char *condition = g_strconcat(rl_dimension_get_id(dimension), "=", text, NULL);
    if (text)
        g_strv_builder_add(builder, condition);
    g_auto(GStrv) where = g_strv_builder_end(builder);
    g_object_set(view, "where", where, NULL);
}

GArray *rl_slice_list_values(GPtrArray *runs, RlDimension dimension)
{
    GArray *values = g_array_new(FALSE, FALSE, sizeof(RlValue));
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < runs->len; i++) {
        RlValue value = ((const RlStudyRun *)runs->pdata[i])->values[dimension];
        if (value.text && g_hash_table_add(seen, (char *)value.text))
            g_array_append_val(values, value);
    }
    if (rl_dimension_get_type(dimension) != RL_DIMENSION_NAME)
        g_array_sort(values, (GCompareFunc)rl_value_compare);
    return values;
}

static gboolean differ(GPtrArray *runs, RlDimension dimension)
{
    for (guint i = 1; i < runs->len; i++) {
        const RlStudyRun *run = runs->pdata[i];
        const RlStudyRun *first = runs->pdata[0];
        if (g_strcmp0(run->values[dimension].text, first->values[dimension].text) != 0)
            return TRUE;
    }
    return FALSE;
}

guint rl_slice_find_studied(GPtrArray *runs)
{
    guint filed = 0;
    for (guint i = 0; i < runs->len; i++)
        filed |= ((const RlStudyRun *)runs->pdata[i])->filed;
    for (RlDimension dimension = 0; dimension < RL_N_DIMENSIONS; dimension++) {
        if (!differ(runs, dimension))
            filed &= ~RL_ALONG(dimension);
    }
    return filed;
}

GPtrArray *rl_slice_group(GPtrArray *runs, guint dimensions)
{
    GPtrArray *groups = g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);
    g_autoptr(GHashTable) by_key = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GString) key = g_string_new(NULL);
    for (guint i = 0; i < runs->len; i++) {
        RlStudyRun *run = runs->pdata[i];
        g_string_truncate(key, 0);
        for (RlDimension dimension = 0; dimension < RL_N_DIMENSIONS; dimension++) {
            if (dimensions & RL_ALONG(dimension) && run->values[dimension].text)
                g_string_append(key, run->values[dimension].text);
            g_string_append_c(key, '\n');
        }
        GPtrArray *group = g_hash_table_lookup(by_key, key->str);
        if (!group) {
            group = g_ptr_array_new();
            g_ptr_array_add(groups, group);
            g_hash_table_insert(by_key, g_strdup(key->str), group);
        }
        g_ptr_array_add(group, run);
    }
    return groups;
}

static guint count_groups(GPtrArray *runs, guint dimensions)
{
    g_autoptr(GPtrArray) groups = rl_slice_group(runs, dimensions);
    return groups->len;
}

static RlValue get_value_of(GPtrArray *group, RlDimension dimension)
{
    return ((const RlStudyRun *)group->pdata[0])->values[dimension];
}

RlSettled rl_slice_narrow(GPtrArray *runs, guint columns, guint dimensions)
{
    RlSettled settled = {0};
    for (RlDimension dimension = 0; dimension < RL_N_DIMENSIONS; dimension++) {
        if (!(dimensions & RL_ALONG(dimension)) ||
            count_groups(runs, columns | RL_ALONG(dimension)) == count_groups(runs, columns))
            continue;
        g_autoptr(GPtrArray) groups = rl_slice_group(runs, RL_ALONG(dimension));
        GPtrArray *best = groups->pdata[0];
        guint most = 0;
        for (guint i = 0; i < groups->len; i++) {
            guint filled = count_groups(groups->pdata[i], columns);
            if (filled > most ||
                (filled == most && get_value_of(groups->pdata[i], dimension).number >
                                       get_value_of(best, dimension).number)) {
                best = groups->pdata[i];
                most = filled;
            }
        }
        settled.values[dimension] = get_value_of(best, dimension);
        g_ptr_array_set_size(runs, 0);
        g_ptr_array_extend(runs, best, NULL, NULL);
    }
    return settled;
}

char *rl_run_dup_label(const RlStudyRun *run, guint dimensions)
{
    static const RlDimension order[] = {RL_BY_BUILD,   RL_BY_COMPILER,  RL_BY_FLAGS,   RL_BY_CASE,
                                        RL_BY_MACHINE, RL_BY_PROCESSES, RL_BY_THREADS, RL_BY_DATE};
    GString *label = g_string_new(NULL);
    for (guint i = 0; i < G_N_ELEMENTS(order); i++) {
        if (!(dimensions & RL_ALONG(order[i])) || !run->values[order[i]].text)
            continue;
        g_autofree char *text = rl_dimension_dup_label(order[i], run->values[order[i]]);
        /* A build is often named after its compiler. */
        if (order[i] == RL_BY_COMPILER && g_str_equal(label->str, text))
            continue;
        g_string_append_printf(label, "%s%s", label->len > 0 ? " · " : "", text);
    }
    return g_string_free(label, FALSE);
}

char *rl_slice_dup_title(const RlStudy *study, GPtrArray *runs)
{
    guint shared = 0;
    for (RlDimension dimension = 0; dimension < RL_N_DIMENSIONS; dimension++)
        shared |= differ(runs, dimension) ? 0 : RL_ALONG(dimension);
    guint telling = shared & rl_slice_find_studied(study->runs);
    for (RlDimension part = RL_BY_COMPILER; part <= RL_BY_FLAGS; part++) {
        if (!(shared & RL_ALONG(RL_BY_BUILD)) && differ(study->runs, part))
            telling |= shared & RL_ALONG(part);
    }
    g_autofree char *label = runs->len > 0 ? rl_run_dup_label(runs->pdata[0], telling) : NULL;
    return g_strjoin(" · ", study->name, label && *label ? label : NULL, NULL);
}

char *rl_slice_describe_clash(GPtrArray *group)
{
    g_autofree const char **places = g_new(const char *, group->len);
    for (guint i = 0; i < group->len; i++)
        places[i] = ((const RlStudyRun *)group->pdata[i])->place;
    g_autofree char *list = rl_format_list(places, group->len, MOST_NAMED);
    return g_strdup_printf(_("%s have the same values but are not repeats, so only the first is "
                             "used. Name repeats run1, run2 and so on, or give a layout."),
                           list);
}
