#include "model/rl-category.h"

#include <glib/gi18n.h>

static const struct {
    const char *id;
    const char *name;
    const char *phrase;
} categories[RL_N_CATEGORIES] = {
    [RL_CATEGORY_APPLICATION] = {"application", N_("Application"), N_("the application")},
    [RL_CATEGORY_OPENMP] = {"openmp", N_("OpenMP runtime"), N_("the OpenMP runtime")},
    [RL_CATEGORY_MPI] = {"mpi", N_("MPI library"), N_("the MPI library")},
    [RL_CATEGORY_MATH] = {"math", N_("Math library"), N_("the math library")},
    [RL_CATEGORY_MEMORY] = {"memory", N_("Memory routines"), N_("memory and string code")},
    [RL_CATEGORY_KERNEL] = {"kernel", N_("Kernel"), N_("the kernel")},
    [RL_CATEGORY_SYSTEM] = {"system", N_("System libraries"), N_("system library code")},
    [RL_CATEGORY_UNKNOWN] = {"unknown", N_("Unknown code"), N_("unknown code")},
};

static gboolean is_category(RlCategory category)
{
    return category > RL_CATEGORY_NONE && category < RL_N_CATEGORIES;
}

const char *rl_category_get_id(RlCategory category)
{
    g_return_val_if_fail(is_category(category), "");
    return categories[category].id;
}

RlCategory rl_category_from_id(const char *id)
{
    for (RlCategory category = 0; category < RL_N_CATEGORIES; category++) {
        if (g_strcmp0(id, categories[category].id) == 0)
            return category;
    }
    return RL_CATEGORY_NONE;
}

const char *rl_category_get_name(RlCategory category)
{
    g_return_val_if_fail(is_category(category), "");
    return categories[category].name;
}

const char *rl_category_get_label(RlCategory category)
{
    g_return_val_if_fail(is_category(category), "");
    return _(categories[category].name);
}

const char *rl_category_get_phrase(RlCategory category)
{
    g_return_val_if_fail(is_category(category), "");
    return _(categories[category].phrase);
}
