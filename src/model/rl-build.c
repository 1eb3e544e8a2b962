#include "model/rl-build.h"

#include "base/rl-median.h"
#include "model/code/rl-detail.h"
#include "model/code/rl-line-times.h"
#include "model/rl-compiler.h"

#include <math.h>

struct _RlBuild {
    GObject parent_instance;
    /* NULL while it is the name. */
    char *id;
    char *name;
    char *untrimmed_name;
    char *full_name;
    RlValue facts[RL_N_FACTS];
    const char *compiler;
    char *origin;
    guint origin_index;
    double wall_time;
    double profiled_time;
    double samples;
    RlSampling sampling;
    gboolean is_aside;
    RlLineTimes *line_times;
    /* Empty unless this stands for runs of another report. */
    GPtrArray *runs;
};

G_DEFINE_TYPE(RlBuild, rl_build, G_TYPE_OBJECT)

static void rl_build_finalize(GObject *object)
{
    RlBuild *self = RL_BUILD(object);
    g_free(self->id);
    g_free(self->name);
    g_free(self->untrimmed_name);
    g_free(self->full_name);
    g_free(self->origin);
    g_clear_pointer(&self->line_times, rl_line_times_unref);
    g_ptr_array_unref(self->runs);
    for (RlFact fact = 0; fact < RL_N_FACTS; fact++)
        g_free((char *)self->facts[fact].text);
    G_OBJECT_CLASS(rl_build_parent_class)->finalize(object);
}

static void rl_build_class_init(RlBuildClass *class)
{
    G_OBJECT_CLASS(class)->finalize = rl_build_finalize;
}

static void rl_build_init(RlBuild *self)
{
    self->runs = g_ptr_array_new_with_free_func(g_object_unref);
    for (RlFact fact = 0; fact < RL_N_FACTS; fact++)
        self->facts[fact] = rl_fact_read(fact, NULL);
    self->wall_time = NAN;
    self->profiled_time = NAN;
    self->samples = NAN;
}

static void identify_compiler(RlBuild *self)
{
    const char *name = rl_compiler_identify(self->name, NULL) ? self->name : self->untrimmed_name;
    self->compiler = rl_compiler_identify(name, self->facts[RL_FACT_COMPILER].text);
}

RlBuild *rl_build_new(const char *name, const char *full_name)
{
    g_return_val_if_fail(name != NULL && full_name != NULL, NULL);

    RlBuild *self = g_object_new(RL_TYPE_BUILD, NULL);
    self->name = g_utf8_make_valid(name, -1);
    self->untrimmed_name = g_strdup(self->name);
    self->full_name = g_utf8_make_valid(full_name, -1);
    identify_compiler(self);
    return self;
}

static double find_median(RlBuild *const *runs, guint n_runs, double (*get_time)(RlBuild *))
{
    g_autofree double *times = g_new(double, n_runs);
    for (guint i = 0; i < n_runs; i++) {
        times[i] = get_time(runs[i]);
        if (isnan(times[i]))
            return NAN;
    }
    return rl_sort_for_median(times, n_runs);
}

RlBuild *rl_build_copy(RlBuild *self)
{
    RlBuild *copy = rl_build_new(self->untrimmed_name, self->full_name);
    rl_build_trim_name(copy, self->name);
    rl_build_copy_facts(copy, self);
    copy->id = g_strdup(self->id);
    copy->compiler = self->compiler;
    return copy;
}

RlBuild *rl_build_new_median(RlBuild *const *runs, guint n_runs)
{
    RlBuild *self = rl_build_copy(runs[0]);
    self->wall_time = find_median(runs, n_runs, rl_build_get_wall_time);
    self->profiled_time = find_median(runs, n_runs, rl_build_get_profiled_time);
    self->samples = find_median(runs, n_runs, rl_build_get_samples);
    g_autoptr(RlLineTimes) pooled = rl_line_times_new_pooled(runs, n_runs);
    rl_build_set_line_times(self, pooled);
    for (guint i = 0; i < n_runs; i++)
        g_ptr_array_add(self->runs, g_object_ref(runs[i]));
    return self;
}

guint rl_build_get_n_runs(RlBuild *self)
{
    return MAX(self->runs->len, 1);
}

RlBuild *rl_build_get_run(RlBuild *self, guint run)
{
    g_return_val_if_fail(run < rl_build_get_n_runs(self), self);
    return self->runs->len > 0 ? self->runs->pdata[run] : self;
}

const char *rl_build_get_id(RlBuild *self)
{
    return self->id ? self->id : self->name;
}

void rl_build_set_id(RlBuild *self, const char *id)
{
    g_autofree char *old = self->id;
    self->id = g_utf8_make_valid(id, -1);
}

const char *rl_build_get_name(RlBuild *self)
{
    return self->name;
}

const char *rl_build_get_untrimmed_name(RlBuild *self)
{
    return self->untrimmed_name;
}

static void set_name(RlBuild *self, const char *name)
{
    g_autofree char *old = self->name;
    self->name = g_utf8_make_valid(name, -1);
}

void rl_build_trim_name(RlBuild *self, const char *name)
{
    set_name(self, name);
    identify_compiler(self);
}

void rl_build_rename(RlBuild *self, const char *name)
{
    rl_build_set_id(self, rl_build_get_id(self));
    set_name(self, name);
}

const char *rl_build_get_full_name(RlBuild *self)
{
    return self->full_name;
}

const char *rl_build_get_compiler(RlBuild *self)
{
    return self->compiler;
}

const char *rl_build_get_fact(RlBuild *self, RlFact fact)
{
    g_return_val_if_fail(fact < RL_N_FACTS, NULL);
    return self->facts[fact].text;
}

RlValue rl_build_get_value(RlBuild *self, RlFact fact)
{
    g_return_val_if_fail(fact < RL_N_FACTS, (RlValue){0});
    return self->facts[fact];
}

double rl_build_get_wall_time(RlBuild *self)
{
    return self->wall_time;
}

double rl_build_get_profiled_time(RlBuild *self)
{
    return self->profiled_time;
}

double rl_build_get_samples(RlBuild *self)
{
    return self->samples;
}

void rl_build_set_fact(RlBuild *self, RlFact fact, const char *value)
{
    g_return_if_fail(RL_IS_BUILD(self) && fact < RL_N_FACTS);

    char *copy = value && *value ? g_utf8_make_valid(value, -1) : NULL;
    g_free((char *)self->facts[fact].text);
    self->facts[fact] = rl_fact_read(fact, copy);
    if (fact == RL_FACT_COMPILER)
        identify_compiler(self);
}

/* Profilers write 0 for a time that they did not take. */
static double stated(double seconds)
{
    return isfinite(seconds) && seconds > 0 ? seconds : NAN;
}

void rl_build_set_wall_time(RlBuild *self, double seconds)
{
    self->wall_time = stated(seconds);
}

void rl_build_set_profiled_time(RlBuild *self, double seconds)
{
    self->profiled_time = stated(seconds);
}

void rl_build_set_samples(RlBuild *self, double count)
{
    self->samples = stated(count);
}

RlSampling rl_build_get_sampling(RlBuild *self)
{
    return self->sampling;
}

gboolean rl_build_is_aside(RlBuild *self)
{
    return self->is_aside;
}

void rl_build_set_aside(RlBuild *self, gboolean is_aside)
{
    self->is_aside = is_aside;
}

void rl_build_set_sampling(RlBuild *self, RlSampling sampling)
{
    self->sampling = sampling;
}

RlLineTimes *rl_build_get_line_times(RlBuild *self)
{
    return self->line_times;
}

void rl_build_set_line_times(RlBuild *self, RlLineTimes *times)
{
    g_autoptr(RlLineTimes) old = self->line_times;
    self->line_times = times ? rl_line_times_ref(times) : NULL;
}

const char *rl_build_get_origin(RlBuild *self)
{
    return self->origin;
}

guint rl_build_get_origin_index(RlBuild *self)
{
    return self->origin_index;
}

void rl_build_set_origin(RlBuild *self, const char *path, guint index)
{
    g_autofree char *old = self->origin;
    self->origin = g_strdup(path);
    self->origin_index = index;
}

void rl_build_set_compiler(RlBuild *self, const char *id)
{
    self->compiler = g_intern_string(id);
}

void rl_build_copy_compiler(RlBuild *self, RlBuild *from)
{
    self->compiler = from->compiler;
    for (guint i = 0; i < self->runs->len; i++)
        RL_BUILD(self->runs->pdata[i])->compiler = from->compiler;
}

void rl_build_copy_facts(RlBuild *self, RlBuild *from)
{
    rl_build_set_origin(self, from->origin, from->origin_index);
    for (RlFact fact = 0; fact < RL_N_FACTS; fact++)
        rl_build_set_fact(self, fact, from->facts[fact].text);
    self->wall_time = from->wall_time;
    self->profiled_time = from->profiled_time;
    self->samples = from->samples;
    self->sampling = from->sampling;
    self->is_aside = from->is_aside;
    rl_build_share_details(self, from);
    rl_build_set_line_times(self, from->line_times);
}
