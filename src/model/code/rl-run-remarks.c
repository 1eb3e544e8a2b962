#include "model/code/rl-run-remarks.h"

RlRunRemarks *rl_run_remarks_new(RlRemarks *remarks, const char *problem)
{
    RlRunRemarks *self = g_new(RlRunRemarks, 1);
    *self = (RlRunRemarks){remarks, g_strdup(problem)};
    return self;
}

static void free_run_remarks(gpointer data)
{
    RlRunRemarks *self = data;
    g_clear_pointer(&self->remarks, rl_remarks_unref);
    g_free(self->problem);
    g_free(self);
}

const RlDetailKind rl_own_remarks_detail = {free_run_remarks};
const RlDetailKind rl_nearby_remarks_detail = {free_run_remarks};
const RlDetailKind rl_remark_folder_detail = {g_free};
static const RlDetailKind paths_detail = {(GDestroyNotify)g_strfreev};

const char *const *rl_build_get_remark_paths(RlBuild *run)
{
    return rl_build_get_detail(run, &paths_detail);
}

void rl_build_set_remark_paths(RlBuild *run, const char *const *paths)
{
    rl_build_set_detail(run, &paths_detail, g_strdupv((GStrv)paths));
}

static gboolean is_repeat(RlBuild *run, RlBuild *other)
{
    return g_str_equal(rl_build_get_id(run), rl_build_get_id(other));
}

static gboolean is_beside(RlBuild *run, RlBuild *other)
{
    return g_strcmp0(rl_build_get_detail(run, &rl_remark_folder_detail),
                     rl_build_get_detail(other, &rl_remark_folder_detail)) == 0;
}

static gboolean shares_folder(RlReport *runs, RlBuild *run)
{
    for (guint i = 0; i < rl_report_get_n_builds(runs); i++) {
        RlBuild *other = rl_report_get_build(runs, i);
        if (!is_repeat(run, other) && is_beside(run, other))
            return TRUE;
    }
    return FALSE;
}

RlRunRemarks rl_report_get_remarks(RlReport *runs, guint run)
{
    /* Repeats are of one program, so the first speaks for all. */
    RlBuild *build = rl_report_get_build(runs, run);
    while (run > 0 && is_repeat(build, rl_report_get_build(runs, run - 1)))
        build = rl_report_get_build(runs, --run);
    gboolean takes_nearby = rl_build_has_detail(build, &rl_nearby_remarks_detail) &&
                            !rl_build_get_remark_paths(build) && !shares_folder(runs, build);
    const RlRunRemarks *found = rl_build_get_detail(build, takes_nearby ? &rl_nearby_remarks_detail
                                                                        : &rl_own_remarks_detail);
    return found ? *found : (RlRunRemarks){0};
}
