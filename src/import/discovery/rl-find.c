#include "import/discovery/rl-find.h"

#include "base/rl-error.h"
#include "import/perf/rl-perf-copies.h"
#include "model/rl-combine.h"

RlSource *rl_source_new(const char *path, RlReadFunc read, gboolean is_single_run)
{
    RlSource *self = g_new0(RlSource, 1);
    self->path = g_strdup(path);
    self->read = read;
    self->is_single_run = is_single_run;
    self->place = g_canonicalize_filename(path, NULL);
    return self;
}

RlSource *rl_source_new_problem(const char *path, const char *cause)
{
    RlSource *self = rl_source_new(path, NULL, FALSE);
    rl_fail(&self->problem, RL_ERROR_INPUT, "%s", cause);
    rl_error_locate(&self->problem, path, 0);
    return self;
}

void rl_source_free(RlSource *self)
{
    g_free(self->path);
    g_clear_error(&self->problem);
    g_free(self->place);
    g_free(self->name);
    g_free(self->flags);
    g_free(self);
}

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
    if (!source->read) {
        g_propagate_error(error, g_error_copy(source->problem));
        return NULL;
    }
    RlInput input = {source->path, self->is_group ? source->name : self->name, cancellable};
    RlReport *report = source->read(&input, error);
    for (guint i = 0; report && source->flags && i < rl_report_get_n_builds(report); i++)
        rl_build_set_fact(rl_report_get_build(report, i), RL_FACT_FLAGS, source->flags);
    return report;
}

static RlReport *combine_group(const RlFind *self, RlReport *const *parts, GError **error)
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
    RlReport *report =
        rl_report_combine(self->name, self->path, (RlRun *)runs->data, runs->len, error);
    g_autofree char *copies = rl_perf_describe_copies((RlRun *)runs->data, runs->len);
    if (!report)
        rl_error_locate(error, self->path, 0);
    else if (copies)
        rl_report_add_caveat(report, copies);
    return report;
}

RlReport *rl_find_assemble(const RlFind *self, RlReport *const *parts, GError **error)
{
    RlReport *report = NULL;
    if (self->is_group)
        report = combine_group(self, parts, error);
    else if (parts[0])
        report = g_object_ref(parts[0]);
    if (report)
        rl_report_trim_build_names(report);
    return report;
}
