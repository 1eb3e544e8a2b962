#include "model/view/rl-enums.h"

#include "base/rl-error.h"

#include <glib/gi18n.h>

#define VALUE(name, nick)                                                                          \
    {                                                                                              \
        name, #name, nick                                                                          \
    }

static GType register_once(gsize *type, const char *name, const GEnumValue *values)
{
    if (g_once_init_enter(type))
        g_once_init_leave(type, g_enum_register_static(name, values));
    return *type;
}

GType rl_grouping_get_type(void)
{
    static gsize type;
    static const GEnumValue values[] = {
        VALUE(RL_GROUPING_OVERVIEW, "overview"),
        VALUE(RL_GROUPING_FUNCTION, "function"),
        VALUE(RL_GROUPING_SYMBOL, "symbol"),
        VALUE(RL_GROUPING_MODULE, "module"),
        VALUE(RL_GROUPING_CATEGORY, "category"),
        VALUE(RL_GROUPING_LOOP, "loop"),
        {0},
    };
    return register_once(&type, "RlGrouping", values);
}

GType rl_coloring_get_type(void)
{
    static gsize type;
    static const GEnumValue values[] = {
        VALUE(RL_COLORING_AUTO, "auto"),
        VALUE(RL_COLORING_CHANGE, "change"),
        VALUE(RL_COLORING_RATIO, "ratio"),
        VALUE(RL_COLORING_VALUE, "value"),
        {0},
    };
    return register_once(&type, "RlColoring", values);
}

GType rl_sort_get_type(void)
{
    static gsize type;
    static const GEnumValue values[] = {
        VALUE(RL_SORT_WEIGHT, "weight"), VALUE(RL_SORT_NAME, "name"),
        VALUE(RL_SORT_VALUE, "value"),   VALUE(RL_SORT_CHANGE, "change"),
        VALUE(RL_SORT_RATIO, "ratio"),   {0},
    };
    return register_once(&type, "RlSort", values);
}

const char *rl_enum_get_nick(GType type, int value)
{
    g_autoptr(GEnumClass) class = g_type_class_ref(type);
    const GEnumValue *found = g_enum_get_value(class, value);
    g_return_val_if_fail(found != NULL, "");
    return found->value_nick;
}

gboolean rl_enum_parse(GType type, const char *nick, int *value, GError **error)
{
    g_autoptr(GEnumClass) class = g_type_class_ref(type);
    const GEnumValue *found = g_enum_get_value_by_nick(class, nick);
    if (found) {
        *value = found->value;
        return TRUE;
    }
    g_autoptr(GString) known = g_string_new(NULL);
    for (guint i = 0; i < class->n_values; i++)
        g_string_append_printf(known, "%s%s", i > 0 ? ", " : "", class->values[i].value_nick);
    return rl_fail(error, RL_ERROR_CHOICE, _("“%s” is not one of: %s"), nick, known->str);
}
