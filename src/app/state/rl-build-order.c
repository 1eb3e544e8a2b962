#include "app/state/rl-build-order.h"

void rl_build_order_move(RlView *view, RlReport *report, const char *build_id, guint position)
{
    g_autoptr(GPtrArray) ids = g_ptr_array_new();
    guint n_builds = rl_report_get_n_builds(report);
    g_autofree const char **ordered = g_new0(const char *, n_builds);
    for (guint i = 0; i < n_builds; i++) {
        const char *id = rl_build_get_id(rl_report_get_build(report, i));
        ordered[rl_build_order_get_position(view, report, id)] = id;
    }
    for (guint i = 0; i < n_builds; i++) {
        /* Listing a build that is set aside would show it. */
        RlBuild *build =
            rl_report_get_build(report, rl_report_find_build_by_id(report, ordered[i]));
        gboolean is_listed =
            g_strv_contains((const char *const *)rl_view_get_choices(view)->order, ordered[i]);
        if (g_strcmp0(ordered[i], build_id) != 0 && (is_listed || !rl_build_is_aside(build)))
            g_ptr_array_add(ids, (gpointer)ordered[i]);
    }
    g_ptr_array_insert(ids, (int)MIN(position, ids->len), (gpointer)build_id);
    g_ptr_array_add(ids, NULL);
    g_object_set(view, "order", ids->pdata, NULL);
}

guint rl_build_order_get_position(RlView *view, RlReport *report, const char *build_id)
{
    int wanted = rl_report_find_build_by_id(report, build_id);
    g_autofree gboolean *placed = g_new0(gboolean, rl_report_get_n_builds(report));
    guint position = 0;
    for (char **id = rl_view_get_choices(view)->order; *id; id++) {
        int build = rl_report_find_build_by_id(report, *id);
        if (build < 0 || placed[build])
            continue;
        if (build == wanted)
            return position;
        placed[build] = TRUE;
        position++;
    }
    for (int build = 0; build < wanted; build++)
        position += !placed[build];
    return position;
}
