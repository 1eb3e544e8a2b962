#include "base/rl-kept.h"

gpointer rl_kept_get(gpointer owner, const char *name, RlMakeFunc make, GDestroyNotify destroy)
{
    GQuark key = g_quark_from_static_string(name);
    if (!g_object_get_qdata(owner, key)) {
        gpointer made = make(owner);
        if (!g_object_replace_qdata(owner, key, NULL, made, destroy, NULL))
            destroy(made);
    }
    return g_object_get_qdata(owner, key);
}
