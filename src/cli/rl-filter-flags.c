#include "cli/rl-filter-flags.h"

#include "analysis/comparison/rl-row-filter.h"
#include "cli/rl-flag-values.h"

static gboolean apply_category(RlView *view, const char *id, GError **error)
{
    if (rl_category_from_id(id) != RL_CATEGORY_NONE) {
        g_object_set(view, "category", id, NULL);
        return TRUE;
    }
    g_autoptr(GPtrArray) ids = g_ptr_array_new();
    for (RlCategory category = 0; category < RL_N_CATEGORIES; category++)
        g_ptr_array_add(ids, (char *)rl_category_get_id(category));
    return rl_flag_refuse_name("--category", id, ids, error);
}

static gboolean apply_module(RlView *view, RlReport *report, const char *name, GError **error)
{
    const RlMatching *matching = rl_matching_get(report);
    g_autoptr(GPtrArray) ids = g_ptr_array_new();
    for (guint i = 0; i < matching->modules->len; i++) {
        const RlModule *module = rl_matching_get_module(matching, i);
        const char *id = rl_row_filter_get_module_id(module);
        if (g_str_equal(name, id) || g_str_equal(name, module->name)) {
            g_object_set(view, "module", id, NULL);
            return TRUE;
        }
        g_ptr_array_add(ids, (char *)id);
    }
    return rl_flag_refuse_name("--module", name, ids, error);
}

gboolean rl_filter_flags_apply(const RlFlags *flags, RlView *view, RlReport *report, GError **error)
{
    return (!flags->category || apply_category(view, flags->category, error)) &&
           (!flags->module || apply_module(view, report, flags->module, error));
}
