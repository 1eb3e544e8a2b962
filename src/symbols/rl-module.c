#include "symbols/rl-module.h"

#include <string.h>

char *rl_module_identify(const char *module)
{
    if (strstr(module, "vdso"))
        return g_strdup("vdso");
    if (g_str_equal(module, "kernel") || g_str_has_prefix(module, "[kernel"))
        return g_strdup("kernel");
    if (g_str_equal(module, "Unknown module") || g_str_equal(module, "[unknown]"))
        return g_strdup("unknown");
    if (!strstr(module, ".so"))
        return g_strdup("");
    return g_strndup(module, strcspn(module, ".-"));
}
