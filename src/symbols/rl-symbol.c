#include "symbols/rl-symbol.h"

#include "symbols/rl-module.h"

#include <stdlib.h>
#include <string.h>

RlSymbolKind rl_symbol_reduce(const char *name, const char *module, GString *function)
{
    g_string_truncate(function, 0);
    if (g_str_has_prefix(name, ".omp"))
        return RL_SYMBOL_REGION;
    if (g_str_has_prefix(name, "unknown_") || g_str_has_prefix(name, "0x") || strchr(".@", name[0]))
        return RL_SYMBOL_UNNAMED;
    if (g_str_has_prefix(name, "_Z") && g_ascii_isdigit(name[2])) {
        char *start;
        gsize length = strtoul(name + 2, &start, 10);
        g_string_append_len(function, start, (gssize)strnlen(start, length));
        return RL_SYMBOL_NAMED;
    }
    const char *reduction = strstr(name, "_tree_reduce_");
    g_string_append_len(function, name,
                        reduction ? reduction - name : (gssize)strcspn(name, ".(@"));
    return RL_SYMBOL_NAMED;
}

RlCategory rl_symbol_categorise(const char *name, const char *function, const char *module)
{
    g_autofree char *id = rl_module_identify(module);
    if (g_str_equal(id, "kernel"))
        return RL_CATEGORY_KERNEL;
    if (strstr(id, "omp"))
        return RL_CATEGORY_OPENMP;
    if (strstr(id, "mpi") || g_str_equal(id, "libmlx"))
        return RL_CATEGORY_MPI;
    if (g_str_equal(id, "libm") || g_str_has_prefix(name, "__svml") ||
        g_str_has_prefix(name, "__libm"))
        return RL_CATEGORY_MATH;
    if (id[0] && !g_str_equal(id, "unknown"))
        return RL_CATEGORY_SYSTEM;
    return function[0] || g_str_has_prefix(name, ".omp") ? RL_CATEGORY_APPLICATION
                                                         : RL_CATEGORY_UNKNOWN;
}

char *rl_symbol_abbreviate(const char *name)
{
    const char *parameters = strchr(name, '(');
    return parameters ? g_strdup_printf("%.*s(…)", (int)(parameters - name), name) : g_strdup(name);
}
