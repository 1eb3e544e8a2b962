#include "cli/rl-remarks-flag.h"

#include "base/rl-error.h"
#include "cli/rl-flag-values.h"
#include "import/remarks/rl-remark-search.h"

#include <glib/gi18n.h>

/* A name may hold "=" too, as in "-march=native". */
static int find_build(RlReport *report, const char *value, const char **path, GError **error)
{
    for (const char *mark = strchr(value, '='); mark && mark[1]; mark = strchr(mark + 1, '=')) {
        g_autofree char *name = g_strndup(value, mark - value);
        int build = rl_report_find_build(report, name);
        *path = mark + 1;
        if (build >= 0)
            return build;
    }
    if (!*path) {
        rl_fail(error, RL_ERROR_CHOICE,
                _("--remarks: give a build and a path, as in gcc=build/gcc"));
        return -1;
    }
    g_autofree char *name = g_utf8_make_valid(value, (gssize)strcspn(value, "="));
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    for (guint i = 0; i < rl_report_get_n_builds(report); i++)
        g_ptr_array_add(names, (char *)rl_build_get_name(rl_report_get_build(report, i)));
    rl_flag_refuse_name("--remarks", name, names, error);
    return -1;
}

RlReport *rl_remarks_flag_apply(RlReport *report, const char *const *values, GError **error)
{
    g_autoptr(RlReport) result = g_object_ref(report);
    for (guint build = 0; result && build < rl_report_get_n_builds(report); build++) {
        g_autoptr(GPtrArray) paths = g_ptr_array_new();
        for (const char *const *value = values; *value; value++) {
            const char *path = NULL;
            int named = find_build(report, *value, &path, error);
            if (named < 0)
                return NULL;
            if ((guint)named == build)
                g_ptr_array_add(paths, (char *)path);
        }
        if (paths->len == 0)
            continue;
        g_ptr_array_add(paths, NULL);
        g_autoptr(RlReport) before = g_steal_pointer(&result);
        result = rl_remarks_attach(before, build, (const char *const *)paths->pdata, NULL, error);
    }
    return g_steal_pointer(&result);
}
