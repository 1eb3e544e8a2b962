#include "analysis/rows/rl-threading.h"

/* A slowest thread that takes this many times the time column's figure is out of balance. */
#define UNBALANCED_RATIO 1.5
/* A symbol that hides less than this share of its row's time does not speak for the row. */
#define TELLING_SHARE 0.02
/* Thread counts differ from this ratio on, and not by a runtime's helper thread. */
#define DIFFERENT_THREADS 1.1

/* A build's columns; NULL for those that it did not measure. */
typedef struct {
    const double *slowest;
    const double *threads;
    const double *spread;
    double most_threads;
} Columns;

struct _RlThreading {
    RlScope scope;
    const double *times;
    guint n_report_builds;
    Columns *columns;
};

static const double *find_column(RlReport *report, RlKnownMetric known, guint build)
{
    const RlMetric *metric = rl_metric_get(known);
    return rl_report_is_measured_in(report, metric, build) ? rl_report_get_values(report, metric)
                                                           : NULL;
}

static Columns find_columns(RlReport *report, guint build)
{
    Columns columns = {find_column(report, RL_METRIC_MAX_THREAD_TIME, build),
                       find_column(report, RL_METRIC_THREADS, build),
                       find_column(report, RL_METRIC_TIME_DEVIATION, build), NAN};
    gsize n_builds = rl_report_get_n_builds(report);
    for (guint symbol = 0; columns.threads && symbol < rl_report_get_n_symbols(report); symbol++)
        columns.most_threads =
            fmax(columns.most_threads, columns.threads[symbol * n_builds + build]);
    return columns;
}

RlThreading *rl_threading_new(const RlScope *scope)
{
    RlReport *report = scope->matching->report;
    RlThreading *self = g_new(RlThreading, 1);
    *self = (RlThreading){*scope, rl_report_get_values(report, rl_metric_get(RL_METRIC_TIME)),
                          rl_report_get_n_builds(report), g_new(Columns, scope->n_builds)};
    for (guint build = 0; build < scope->n_builds; build++)
        self->columns[build] = find_columns(report, scope->builds[build]);
    return self;
}

void rl_threading_free(RlThreading *self)
{
    g_free(self->columns);
    g_free(self);
}

gboolean rl_threading_has(const RlThreading *self, RlKnownMetric metric)
{
    for (guint build = 0; build < self->scope.n_builds; build++) {
        if (find_column(self->scope.matching->report, metric, self->scope.builds[build]))
            return TRUE;
    }
    return FALSE;
}

gboolean rl_threading_is_measured(const RlThreading *self)
{
    return rl_threading_has(self, RL_METRIC_MAX_THREAD_TIME) ||
           rl_threading_has(self, RL_METRIC_THREADS) ||
           rl_threading_has(self, RL_METRIC_TIME_DEVIATION);
}

static double find_hidden(const RlThreadUse *use)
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
    if (use->build_threads > 1 && use->threads == 1)
        return RL_SHARING_SERIAL;
    if (use->threads > 0 && use->threads <= use->build_threads / 2)
        return RL_SHARING_FEW_THREADS;
    if (use->hidden > 0 && use->slowest >= UNBALANCED_RATIO * use->time)
        return RL_SHARING_UNBALANCED;
    return RL_SHARING_EVEN;
}

static double read_value(const RlThreading *self, const RlEntry *entry, const double *column,
                         guint build)
{
    return column
               ? rl_entry_get_value(entry, column, self->n_report_builds, self->scope.builds[build])
               : NAN;
}

static RlThreadUse read_entry(const RlThreading *self, const RlEntry *entry, guint build)
{
    const Columns *columns = &self->columns[build];
    RlThreadUse use = {
        .time = read_value(self, entry, self->times, build),
        .slowest = read_value(self, entry, columns->slowest, build),
        .spread = read_value(self, entry, columns->spread, build),
        .threads = read_value(self, entry, columns->threads, build),
        .build_threads = columns->most_threads,
        .symbol = entry->symbol,
    };
    use.hidden = find_hidden(&use);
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

RlThreadUse rl_threading_read(const RlThreading *self, const RlRow *row, guint build)
{
    RlThreadUse worst = {NAN, NAN, NAN, NAN, self->columns[build].most_threads};
    RlThreadUse heaviest = worst;
    guint n_symbols = 0;
    for (guint i = 0; i < row->members.length; i++) {
        RlThreadUse use = read_entry(
            self, rl_matching_get_entry(self->scope.matching, row->members.entries[i]), build);
        if (isnan(use.time))
            continue;
        if (n_symbols == 0 || is_worse(&use, &worst))
            worst = use;
        if (n_symbols == 0 || use.time > heaviest.time ||
            (use.time == heaviest.time && is_worse(&use, &heaviest)))
            heaviest = use;
        n_symbols++;
    }
    if (worst.hidden < TELLING_SHARE * row->times[build])
        worst = heaviest;
    worst.n_symbols = n_symbols;
    return worst;
}

static double sum_averaged_away(const RlThreading *self, const RlRow *row, guint build)
{
    double sum = 0;
    for (guint i = 0; i < row->members.length; i++) {
        RlThreadUse use = read_entry(
            self, rl_matching_get_entry(self->scope.matching, row->members.entries[i]), build);
        if (use.sharing == RL_SHARING_SERIAL || use.sharing == RL_SHARING_FEW_THREADS)
            sum += use.hidden;
    }
    return sum;
}

gboolean rl_threading_counts_differ(const RlThreading *self, guint one, guint other)
{
    double mine = self->columns[one].most_threads;
    double theirs = self->columns[other].most_threads;
    return mine > DIFFERENT_THREADS * theirs || theirs > DIFFERENT_THREADS * mine;
}

gboolean rl_threading_is_diluted(const RlThreading *self, const RlRow *row, guint one, guint other)
{
    if (!rl_threading_counts_differ(self, one, other))
        return FALSE;
    guint fewer = self->columns[one].most_threads < self->columns[other].most_threads ? one : other;
    guint more = fewer == one ? other : one;
    double fall = rl_row_get_time_change(row, more, fewer);
    return fall > 0 &&
           sum_averaged_away(self, row, more) - sum_averaged_away(self, row, fewer) > fall / 2;
}

RlThreadUse rl_threading_read_worst(const RlThreading *self, const RlRow *row, guint *build)
{
    RlThreadUse worst = rl_threading_read(self, row, 0);
    guint worst_build = 0;
    for (guint other = 1; other < self->scope.n_builds; other++) {
        RlThreadUse use = rl_threading_read(self, row, other);
        if (use.n_symbols > 0 && (worst.n_symbols == 0 || is_worse(&use, &worst))) {
            worst = use;
            worst_build = other;
        }
    }
    if (build)
        *build = worst_build;
    return worst;
}
