#include "analysis/series/rl-scaling.h"

/* Processes that share a fixed number of threads bring no more hands. */
static RlDimension choose_workers(const RlCurves *curves, const RlCurve *curve)
{
    double threads = curve->run->values[RL_BY_THREADS].number;
    for (guint i = 0; curves->axis == RL_BY_PROCESSES && i < curves->positions->len; i++) {
        const RlStudyRun *run = curve->points[i].run;
        if (run && (run->values[RL_BY_THREADS].number != threads ||
                    threads < run->values[RL_BY_PROCESSES].number))
            return RL_BY_PROCESSES;
    }
    return RL_BY_THREADS;
}

/* The curves that hybrid runs make for each number of processes are of one build. */
static gboolean are_one_build(const RlStudyRun *one, const RlStudyRun *other)
{
    static const RlDimension naming[] = {RL_BY_BUILD, RL_BY_CASE, RL_BY_MACHINE};
    for (guint i = 0; i < G_N_ELEMENTS(naming); i++) {
        if ((one->filed | other->filed) & RL_ALONG(naming[i]) &&
            g_strcmp0(one->values[naming[i]].text, other->values[naming[i]].text) != 0)
            return FALSE;
    }
    return g_strcmp0(one->values[RL_BY_PROCESSES].text, other->values[RL_BY_PROCESSES].text) != 0;
}

static void find_base(RlGrowth *self, const RlCurves *curves, const RlCurve *curve)
{
    for (guint position = 0; !self->base; position++) {
        self->base_position = position;
        self->base = curve->points[position].run ? &curve->points[position] : NULL;
        for (guint i = 0; !self->base && curves->axis == RL_BY_THREADS && i < curves->n_curves;
             i++) {
            const RlCurve *other = &curves->curves[i];
            if (other->points[position].run && are_one_build(curve->run, other->run))
                self->base = &other->points[position];
        }
    }
}

static RlGrowth grow(const RlCurves *curves, const RlCurve *curve, const RlChoices *choices)
{
    guint n_positions = curves->positions->len;
    const char *stated = rl_build_get_fact(curve->run->build, RL_FACT_SCALING);
    RlGrowth self = {
        .is_weak = g_strcmp0(*choices->scaling ? choices->scaling : stated, "weak") == 0,
        .growths = g_new(double, n_positions),
        .speedups = g_new(double, n_positions),
        .efficiencies = g_new(double, n_positions),
    };
    find_base(&self, curves, curve);
    RlDimension workers = choose_workers(curves, curve);
    double least = INFINITY;
    for (guint i = 0; i < n_positions; i++) {
        const RlMeasurement *point = &curve->points[i];
        double gain = curves->is_on_the_clock ? self.base->total / point->total : NAN;
        double count = workers == curves->axis ? rl_curves_get_position(curves, i).number
                                               : curve->run->values[workers].number;
        self.growths[i] = count / self.base->run->values[workers].number;
        self.speedups[i] = self.is_weak ? gain * self.growths[i] : gain;
        self.efficiencies[i] = self.speedups[i] / self.growths[i];
        self.last = point->run ? i : self.last;
        least = fmin(least, point->total);
    }
    while (!(curve->points[self.best].total <= least * (1 + choices->tie / 100)))
        self.best++;
    return self;
}

static void clear_bottleneck(gpointer data)
{
    RlBottleneck *bottleneck = data;
    g_free(bottleneck->label);
    g_free(bottleneck->phrase);
    g_free(bottleneck->name);
    g_free(bottleneck->seconds);
}

RlScaling *rl_scaling_new(const RlCurves *curves, const RlChoices *choices)
{
    RlScaling *self = g_new(RlScaling, 1);
    *self = (RlScaling){g_new0(RlGrowth, curves->n_curves + 1), curves->n_curves,
                        g_array_new(FALSE, FALSE, sizeof(RlBottleneck)), TRUE};
    g_array_set_clear_func(self->bottlenecks, clear_bottleneck);
    for (guint curve = 0; curve < curves->n_curves; curve++) {
        self->growths[curve] = grow(curves, &curves->curves[curve], choices);
        if (curves->is_on_the_clock)
            rl_scaling_add_bottlenecks(self, curves, curve);
    }
    return self;
}

void rl_scaling_free(RlScaling *self)
{
    for (guint i = 0; i < self->n_curves; i++) {
        g_free(self->growths[i].growths);
        g_free(self->growths[i].speedups);
        g_free(self->growths[i].efficiencies);
    }
    g_free(self->growths);
    g_array_unref(self->bottlenecks);
    g_free(self);
}

double rl_growth_find_serial_share(const RlGrowth *self, guint position)
{
    double growth = self->growths[position];
    double speedup = self->speedups[position];
    return self->is_weak ? (growth - speedup) / (growth - 1)
                         : (1 / speedup - 1 / growth) / (1 - 1 / growth);
}

double rl_growth_find_ideal(const RlGrowth *self, double seconds, guint position)
{
    return self->is_weak ? seconds : seconds / self->growths[position];
}
