#include "import/discovery/rl-find.h"

#include "base/rl-error.h"
#include "import/perf/rl-perf-copies.h"
#include "import/remarks/rl-remark-search.h"
#include "import/rl-readers.h"
#include "model/rl-combine.h"

void rl_find_free(RlFind *self)
{
    g_free(self->path);
    g_free(self->name);
    g_ptr_array_unref(self->sources);
    g_free(self);
}

RlReport *rl_find_read(const RlFind *self, guint index, GCancellable *cancellable, GError **error)
{
    const RlSource *source = self->sources->pdata[index];
    if (source->problem) {
        g_propagate_error(error, g_error_copy(source->problem));
        return NULL;
    }
    g_autoptr(RlReport) report =
        rl_reader_read(source->reader, source->tree, source->path,
                       self->is_group ? source->name : self->name, cancellable, error);
    if (!report || !(source->flags || source->is_single_run))
        return g_steal_pointer(&report);
    g_autoptr(RlReportBuilder) builder = rl_report_builder_amend(report);
    RlReport *runs = rl_report_builder_peek(builder);
    for (guint i = 0; i < rl_report_get_n_builds(runs); i++) {
        RlBuild *run = rl_report_get_build(runs, i);
        if (source->flags)
            rl_build_set_fact(run, RL_FACT_FLAGS, source->flags);
        rl_remarks_offer_nearby(run, source->tree);
    }
    return rl_report_builder_finish(builder, error);
}

static RlReportBuilder *combine_group(const RlFind *self, RlReport *const *parts, GError **error)
{
    g_autoptr(GArray) runs = g_array_new(FALSE, FALSE, sizeof(RlRun));
    for (guint i = 0; i < self->sources->len; i++) {
        const RlSource *source = self->sources->pdata[i];
        guint n_builds = parts[i] ? rl_report_get_n_builds(parts[i]) : 0;
        for (guint build = 0; build < n_builds; build++) {
            RlRun run = {parts[i], build, n_builds == 1 ? source->name : NULL};
            g_array_append_val(runs, run);
        }
    }
    if (runs->len == 0)
        return NULL;
    g_autoptr(RlReport) report =
        rl_report_combine(self->name, self->path, (RlRun *)runs->data, runs->len, error);
    if (!report) {
        rl_error_locate(error, self->path, 0);
        return NULL;
    }
    RlReportBuilder *builder = rl_report_builder_amend(report);
    rl_perf_note_copies(builder, (RlRun *)runs->data, runs->len);
    return builder;
}

RlReport *rl_find_assemble(const RlFind *self, RlReport *const *parts, GError **error)
{
    g_autoptr(RlReportBuilder) builder = NULL;
    if (self->is_group)
        builder = combine_group(self, parts, error);
    else if (parts[0])
        builder = rl_report_builder_amend(parts[0]);
    if (!builder)
        return NULL;
    rl_report_builder_trim_build_names(builder);
    return rl_report_builder_finish(builder, error);
}
