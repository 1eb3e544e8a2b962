#include "analysis/comparison/rl-row-filter.h"

#include "analysis/comparison/rl-selection.h"
#include "base/rl-error.h"
#include "model/code/rl-loop-metric.h"

#include <glib/gi18n.h>

const char *rl_row_filter_get_module_id(const RlModule *module)
{
    return *module->id ? module->id : RL_MODULE_PROGRAM;
}

static gboolean is_in_module(const RlMatching *matching, const RlEntry *entry, const char *id)
{
    guint module = rl_matching_get_function(matching, entry->function)->module;
    return g_str_equal(rl_row_filter_get_module_id(rl_matching_get_module(matching, module)), id);
}

RlRows *rl_row_filter_narrow(const RlScope *scope, const RlChoices *choices)
{
    if (!*choices->category && !*choices->module)
        return NULL;
    RlCategory category = rl_category_from_id(choices->category);
    g_autoptr(GArray) kept = g_array_new(FALSE, FALSE, sizeof(guint));
    for (guint i = 0; i < scope->matching->entries->len; i++) {
        const RlEntry *entry = rl_matching_get_entry(scope->matching, i);
        if ((!*choices->category || entry->category == category) &&
            (!*choices->module || is_in_module(scope->matching, entry, choices->module)))
            g_array_append_val(kept, i);
    }
    RlMembers members = {(const guint *)(gpointer)kept->data, kept->len};
    RlGrouping grouping = rl_selection_choose_grouping(choices, scope->metric);
    return rl_rows_new(scope, grouping == RL_GROUPING_OVERVIEW ? RL_GROUPING_FUNCTION : grouping,
                       &members);
}

char *rl_row_filter_dup_place(const RlChoices *choices)
{
    RlCategory known = rl_category_from_id(choices->category);
    const char *category =
        known == RL_CATEGORY_NONE ? choices->category : rl_category_get_label(known);
    const char *module =
        g_str_equal(choices->module, RL_MODULE_PROGRAM) ? _("Program") : choices->module;
    if (!*category && !*module)
        return NULL;
    return g_strconcat(category, *category && *module ? ", " : "", module, NULL);
}

char *rl_row_filter_describe(const RlChoices *choices)
{
    g_autofree char *place = rl_row_filter_dup_place(choices);
    if (place && *choices->filter)
        /* Translators: the second is a category or a module */
        return g_strdup_printf(_("matching “%s” in %s"), choices->filter, place);
    if (place)
        /* Translators: a category or a module */
        return g_strdup_printf(_("only %s"), place);
    return *choices->filter ? g_strdup_printf(_("matching “%s”"), choices->filter) : NULL;
}

gboolean rl_row_filter_check(RlComparison *comparison, GError **error)
{
    if (rl_comparison_get_n_rows(comparison) > 0)
        return TRUE;
    const RlChoices *choices = rl_comparison_get_choices(comparison);
    g_autofree char *place = rl_row_filter_dup_place(choices);
    if (place && *choices->filter)
        return rl_fail(error, RL_ERROR_CHOICE, _("Nothing matches “%s” in %s"), choices->filter,
                       place);
    if (place)
        return rl_fail(error, RL_ERROR_CHOICE, _("The builds shown have no code in %s"), place);
    if (*choices->filter)
        return rl_fail(error, RL_ERROR_CHOICE, _("Nothing matches “%s”"), choices->filter);
    if (rl_metric_is_for_loops(rl_comparison_get_metric(comparison)))
        return rl_fail(error, RL_ERROR_CHOICE,
                       _("The builds shown have no loops with vector figures"));
    return rl_fail(error, RL_ERROR_CHOICE, _("The builds shown have no symbols"));
}
