#include "analysis/rows/rl-threading.h"

#include "analysis/clock/rl-clock.h"

/* A symbol hides time from these seconds on; less is the rounding of its figures. */
#define LEAST_HIDDEN 0.015
/* Shares of a row's time: the least hidden that counts, and the least that speaks for all of it. */
#define TELLING_SHARE 0.1
#define WHOLE_SHARE 0.95

/* One build's columns; NULL for those that it did not measure. */
typedef struct {
    const RlClock *clock;
    const double *elapsed;
    guint build;
    guint n_builds;
    const double *times;
    const double *slowest;
    const double *threads;
    const double *spread;
} Columns;

static const double *find_column(RlReport *report, RlKnownMetric known, guint build)
{
    const RlMetric *metric = rl_metric_get(known);
    return rl_report_is_measured_in(report, metric, build) ? rl_report_get_values(report, metric)
                                                           : NULL;
}

static Columns find_columns(RlReport *report, guint build)
{
    return (Columns){rl_clock_get(report),
                     rl_clock_get_elapsed(report)->values,
                     build,
                     rl_report_get_n_builds(report),
                     rl_report_get_values(report, rl_metric_get(RL_METRIC_TIME)),
                     find_column(report, RL_METRIC_MAX_THREAD_TIME, build),
                     find_column(report, RL_METRIC_THREADS, build),
                     find_column(report, RL_METRIC_TIME_DEVIATION, build)};
}

gboolean rl_threading_is_measured(const RlScope *scope)
{
    for (guint build = 0; build < scope->n_builds; build++) {
        Columns columns = find_columns(scope->matching->report, scope->builds[build]);
        if (columns.slowest || columns.threads || columns.spread)
            return TRUE;
    }
    return FALSE;
}

static double read_value(const Columns *columns, const RlEntry *entry, const double *column)
{
    return column ? rl_entry_get_value(entry, column, columns->n_builds, columns->build) : NAN;
}

static double guess_hidden(const RlThreadUse *use)
{
    if (use->build_threads <= 1)
        return 0;
    if (!isnan(use->slowest))
        return fmax(use->slowest - use->time, 0);
    double idle = use->threads > 0 ? use->time * (use->build_threads / use->threads - 1) : 0;
    return fmax(idle, 0) + fmax(use->spread, 0);
}

static RlSharing judge(const RlThreadUse *use)
{
    if (use->hidden == 0)
        return RL_SHARING_EVEN;
    if (use->threads == 1)
        return RL_SHARING_SERIAL;
    if (use->threads > 0 && use->threads <= use->build_threads / 2)
        return RL_SHARING_FEW_THREADS;
    return isnan(use->even) ? RL_SHARING_EVEN : RL_SHARING_UNBALANCED;
}

static RlThreadUse read_entry(const Columns *columns, const RlEntry *entry)
{
    const RlClock *clock = columns->clock;
    RlThreadUse use = {
        .time = read_value(columns, entry, columns->times),
        .even = NAN,
        .slowest = read_value(columns, entry, columns->slowest),
        .spread = read_value(columns, entry, columns->spread),
        .threads = read_value(columns, entry, columns->threads),
        .build_threads = clock->threads[columns->build],
        .symbol = entry->symbol,
    };
    if (columns->elapsed) {
        use.even = clock->scales[columns->build] * use.time;
        use.time = read_value(columns, entry, columns->elapsed);
        double hidden = use.time - use.even;
        use.hidden = hidden >= MAX(LEAST_HIDDEN, TELLING_SHARE * use.time) ? hidden : 0;
    } else {
        use.hidden = guess_hidden(&use);
    }
    use.sharing = judge(&use);
    return use;
}

/* Later figures break ties, so that the order of the input does not. */
static gboolean is_worse(const RlThreadUse *use, const RlThreadUse *other)
{
    const double mine[] = {use->hidden, use->time, use->slowest, -use->threads, use->spread};
    const double theirs[] = {other->hidden, other->time, other->slowest, -other->threads,
                             other->spread};
    for (guint i = 0; i < G_N_ELEMENTS(mine); i++) {
        if (islessgreater(mine[i], theirs[i]))
            return mine[i] > theirs[i];
    }
    return FALSE;
}

RlThreadUse rl_threading_read(const RlScope *scope, const RlRow *row, guint build)
{
    Columns columns = find_columns(scope->matching->report, scope->builds[build]);
    RlThreadUse worst = {.time = NAN, .even = NAN, .slowest = NAN, .spread = NAN, .threads = NAN};
    worst.build_threads = columns.clock->threads[columns.build];
    RlThreadUse heaviest = worst;
    double shared[RL_N_SHARINGS] = {0};
    double time = 0;
    double hidden = 0;
    guint n_symbols = 0;
    for (guint i = 0; !row->members.slice && i < row->members.length; i++) {
        RlThreadUse use =
            read_entry(&columns, rl_matching_get_entry(scope->matching, row->members.entries[i]));
        if (isnan(use.time))
            continue;
        if (n_symbols == 0 || is_worse(&use, &worst))
            worst = use;
        if (n_symbols == 0 || use.time > heaviest.time ||
            (use.time == heaviest.time && is_worse(&use, &heaviest)))
            heaviest = use;
        shared[use.sharing] += use.time;
        time += use.time;
        hidden += use.hidden;
        n_symbols++;
    }
    if (n_symbols == 0)
        return worst;

    RlThreadUse whole = hidden < TELLING_SHARE * time ? heaviest : worst;
    if (hidden < TELLING_SHARE * time)
        whole.sharing = RL_SHARING_EVEN;
    whole.is_partial = shared[whole.sharing] < WHOLE_SHARE * time;
    whole.time = rl_settle_sum(time);
    whole.hidden = columns.elapsed ? rl_settle_sum(hidden) : worst.hidden;
    whole.even = columns.elapsed ? whole.time - whole.hidden : NAN;
    whole.n_symbols = n_symbols;
    return whole;
}

RlThreadUse rl_threading_read_worst(const RlScope *scope, const RlRow *row, guint *build)
{
    RlThreadUse worst = rl_threading_read(scope, row, 0);
    guint worst_build = 0;
    for (guint other = 1; other < scope->n_builds; other++) {
        RlThreadUse use = rl_threading_read(scope, row, other);
        if (use.n_symbols > 0 && (worst.n_symbols == 0 || is_worse(&use, &worst))) {
            worst = use;
            worst_build = other;
        }
    }
    if (build)
        *build = worst_build;
    return worst;
}
