#include "analysis/dimensions/rl-repeated-tables.h"

#include "base/rl-paths.h"
#include "model/rl-combine.h"
#include "model/rl-name-values.h"

/* Repeats share their folder and their builds. NULL for any other report. */
static char *dup_key(RlReport *report)
{
    const char *path = rl_report_get_path(report);
    if (!g_str_equal(rl_report_get_format(report), "table"))
        return NULL;
    g_autofree char *shown = g_filename_display_basename(path);
    g_autoptr(GString) name = g_string_new(shown);
    rl_name_drop_extensions(name);
    if (!rl_name_is_repeat(name->str))
        return NULL;
    GString *key = g_string_new_len(path, rl_path_get_name(path) - path);
    for (guint i = 0; i < rl_report_get_n_builds(report); i++) {
        RlBuild *build = rl_report_get_build(report, i);
        /* Numbered runs that state their dates are nights. */
        const char *date = rl_build_get_fact(build, RL_FACT_DATE);
        g_string_append_printf(key, "\n%s\n%s", rl_build_get_full_name(build), date ? date : "");
    }
    return g_string_free(key, FALSE);
}

static RlReport *join(GPtrArray *tables)
{
    RlReport *first = tables->pdata[0];
    g_autoptr(GArray) runs = g_array_new(FALSE, FALSE, sizeof(RlRun));
    for (guint build = 0; build < rl_report_get_n_builds(first); build++) {
        for (guint i = 0; i < tables->len; i++) {
            RlRun run = {tables->pdata[i], build,
                         rl_build_get_full_name(rl_report_get_build(first, build))};
            g_array_append_val(runs, run);
        }
    }
    g_autofree char *name = g_strconcat(rl_report_get_name(first), "…", NULL);
    return rl_report_combine(name, rl_report_get_path(first), (RlRun *)(gpointer)runs->data,
                             runs->len, NULL);
}

GHashTable *rl_repeated_tables_join(GPtrArray *reports)
{
    g_autoptr(GHashTable) groups =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_ptr_array_unref);
    for (guint i = 0; i < reports->len; i++) {
        g_autofree char *key = dup_key(reports->pdata[i]);
        if (key && !g_hash_table_contains(groups, key))
            g_hash_table_insert(groups, g_strdup(key), g_ptr_array_new());
        if (key)
            g_ptr_array_add(g_hash_table_lookup(groups, key), reports->pdata[i]);
    }
    GHashTable *joined = g_hash_table_new_full(NULL, NULL, NULL, g_object_unref);
    GHashTableIter each;
    g_hash_table_iter_init(&each, groups);
    for (GPtrArray *tables; g_hash_table_iter_next(&each, NULL, (gpointer *)&tables);) {
        g_autoptr(RlReport) report = tables->len > 1 ? join(tables) : NULL;
        for (guint i = 0; report && i < tables->len; i++)
            g_hash_table_insert(joined, tables->pdata[i], g_object_ref(report));
    }
    return joined;
}
