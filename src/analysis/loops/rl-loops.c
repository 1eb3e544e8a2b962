#include "analysis/loops/rl-loops.h"

#include "analysis/loops/rl-editions.h"
#include "analysis/loops/rl-loop-matcher.h"
#include "analysis/loops/rl-loop-parts.h"
#include "analysis/loops/rl-run-loops.h"
#include "analysis/matching/rl-matching.h"
#include "analysis/matching/rl-source-lines.h"
#include "base/rl-kept.h"
#include "base/rl-paths.h"

#include <glib/gi18n.h>

typedef struct {
    double sum;
    double weight;
} Mean;

/* Parts that round to no time at all weigh the same. */
static void add_to_mean(Mean *mean, double value, double weight)
{
    if (isnan(value))
        return;
    weight = MAX(weight, 1e-12);
    mean->sum += value * weight;
    mean->weight += weight;
}

/* A mean over a minor share of the time would say nothing of the loop. */
static double finish_mean(const Mean *mean, double weight)
{
    return mean->weight > 0 && 2 * mean->weight >= weight ? rl_settle_sum(mean->sum / mean->weight)
                                                          : NAN;
}

RlLoopFigures rl_loop_parts_sum(const RlLoopPart *parts, guint n_parts)
{
    if (n_parts == 0)
        return (RlLoopFigures){NAN, NAN, NAN, NAN, NAN};
    double time = 0, elapsed = 0, weight = 0;
    Mean ratio = {0}, use = {0}, left = {0}, claimed = {0};
    for (const RlLoopPart *part = parts; part < parts + n_parts; part++) {
        const double *figures = part->binary->figures;
        time += part->time;
        elapsed += part->elapsed;
        weight += part->weight;
        add_to_mean(&ratio, figures[RL_LOOP_VECTOR_RATIO], part->weight);
        add_to_mean(&use, figures[RL_LOOP_VECTOR_LENGTH_USE], part->weight);
        if (figures[RL_LOOP_SPEEDUP] > 0)
            add_to_mean(&left, 1 / figures[RL_LOOP_SPEEDUP], part->weight);
        if (part->binary->claim != RL_VECTORISED_UNKNOWN)
            add_to_mean(&claimed, 100 * (part->binary->claim == RL_VECTORISED_YES), part->weight);
    }
    RlLoopFigures sum = {rl_settle_sum(time), rl_settle_sum(elapsed), finish_mean(&ratio, weight),
                         finish_mean(&use, weight), NAN};
    if (finish_mean(&left, weight) > 0)
        sum.speedup = rl_settle_sum(left.weight / left.sum);
    double evidence = claimed.weight > 0 ? claimed.sum / claimed.weight : sum.vector_ratio;
    if (!isnan(evidence))
        sum.vectorised = evidence >= RL_VECTORISED_RATIO ? RL_VECTORISED_YES : RL_VECTORISED_NO;
    return sum;
}

/* For each symbol in each build, its source function. */
static guint *list_functions(const RlMatching *matching, guint n_builds)
{
    guint *functions = g_new0(guint, (gsize)rl_report_get_n_symbols(matching->report) * n_builds);
    for (guint i = 0; i < matching->entries->len; i++) {
        const RlEntry *entry = rl_matching_get_entry(matching, i);
        for (guint build = 0; build < n_builds; build++) {
            if (entry->only_build == RL_EVERY_BUILD || entry->only_build == (int)build)
                functions[(gsize)entry->symbol * n_builds + build] = entry->function;
        }
    }
    return functions;
}

typedef struct {
    RlLoops *self;
    const RlMatching *matching;
    guint *functions;
} Maker;

static guint get_function(const Maker *maker, const RlLoopPart *part)
{
    return part->symbol == RL_NO_SYMBOL
               ? RL_NO_FUNCTION
               : maker->functions[(gsize)part->symbol * maker->self->n_builds + part->build];
}

typedef struct {
    double weight;
    guint index;
} Weighed;

static int compare_weighed(const void *first, const void *second)
{
    const Weighed *a = first;
    const Weighed *b = second;
    if (a->weight != b->weight)
        return a->weight > b->weight ? -1 : 1;
    return (a->index > b->index) - (a->index < b->index);
}

guint rl_loops_get_edition(const RlLoops *self, const RlBinaryLoop *loop, guint build)
{
    guint edition = loop->edition;
    for (guint i = 0; self->editions && edition == 0 && i < loop->n_ranges; i++)
        edition = rl_editions_get(self->editions, rl_path_get_name(loop->ranges[i].file), build);
    return edition;
}

static void match(const Maker *maker, RlLoopMatcher *matcher, GArray *parts)
{
    RlLoopPart *each = (RlLoopPart *)parts->data;
    for (const RlLoopPart *part = each; part < each + parts->len; part++)
        rl_loop_matcher_add(matcher, part->binary, part->weight, part->build,
                            get_function(maker, part),
                            rl_loops_get_edition(maker->self, part->binary, part->build));
    g_autofree guint *numbers = rl_loop_matcher_finish(matcher, &maker->self->n_loops);
    for (guint i = 0; i < parts->len; i++)
        each[i].loop = numbers[i];
}

/* The loops by their largest time in any build. @parts come by build. */
static Weighed *rank_loops(const RlLoops *self, const GArray *parts)
{
    Weighed *order = g_new0(Weighed, self->n_loops + 1);
    g_autofree Weighed *sums = g_new0(Weighed, self->n_loops + 1);
    for (guint i = 0; i < parts->len; i++) {
        const RlLoopPart *part = &g_array_index(parts, RlLoopPart, i);
        Weighed *sum = &sums[part->loop];
        *sum = (Weighed){(sum->index == part->build ? sum->weight : 0) + part->weight, part->build};
        order[part->loop] = (Weighed){MAX(order[part->loop].weight, sum->weight), part->loop};
    }
    qsort(order, self->n_loops, sizeof *order, compare_weighed);
    return order;
}

static int compare_parts(const void *first, const void *second)
{
    const RlLoopPart *a = first;
    const RlLoopPart *b = second;
    if (a->weight != b->weight)
        return a->weight > b->weight ? -1 : 1;
    return strcmp(a->binary->id, b->binary->id);
}

/* A counting sort, which keeps the parts of a loop by build. */
static void lay_out(RlLoops *self, const GArray *parts, const Weighed *order)
{
    g_autofree guint *ranks = g_new0(guint, self->n_loops + 1);
    g_autofree guint *next = g_new0(guint, self->n_loops + 1);
    for (guint i = 0; i < self->n_loops; i++)
        ranks[order[i].index] = i;
    for (guint i = 0; i < parts->len; i++)
        next[ranks[g_array_index(parts, RlLoopPart, i).loop] + 1]++;
    for (guint i = 1; i < self->n_loops; i++)
        next[i] += next[i - 1];

    self->n_parts = parts->len;
    self->parts = g_new0(RlLoopPart, parts->len + 1);
    self->cells = g_new0(RlLoopCell, (gsize)self->n_loops * self->n_builds + 1);
    for (guint i = 0; i < parts->len; i++) {
        RlLoopPart part = g_array_index(parts, RlLoopPart, i);
        part.loop = ranks[part.loop];
        RlLoopPart *place = &self->parts[next[part.loop]++];
        RlLoopCell *cell = &self->cells[(gsize)part.loop * self->n_builds + part.build];
        *place = part;
        if (cell->n_parts++ == 0)
            cell->parts = place;
    }
    for (gsize i = 0; i < (gsize)self->n_loops * self->n_builds; i++) {
        RlLoopCell *cell = &self->cells[i];
        if (cell->n_parts > 1)
            qsort((RlLoopPart *)cell->parts, cell->n_parts, sizeof(RlLoopPart), compare_parts);
        cell->figures = rl_loop_parts_sum(cell->parts, cell->n_parts);
    }
}

static void index_by_symbol(RlLoops *self, guint n_symbols)
{
    guint *starts = self->held_starts = g_new0(guint, n_symbols + 2);
    self->held = g_new(const RlLoopPart *, self->n_parts + 1);
    for (const RlLoopPart *part = self->parts; part < self->parts + self->n_parts; part++) {
        if (part->symbol != RL_NO_SYMBOL)
            starts[part->symbol + 2]++;
    }
    for (guint i = 2; i < n_symbols + 2; i++)
        starts[i] += starts[i - 1];
    for (const RlLoopPart *part = self->parts; part < self->parts + self->n_parts; part++) {
        if (part->symbol != RL_NO_SYMBOL)
            self->held[starts[part->symbol + 1]++] = part;
    }
}

const RlLoopPart *const *rl_loops_get_parts_in(const RlLoops *self, guint symbol, guint *n_parts)
{
    *n_parts = self->held ? self->held_starts[symbol + 1] - self->held_starts[symbol] : 0;
    return self->held ? self->held + self->held_starts[symbol] : NULL;
}

static guint count_source_lines(const Maker *maker, const RlLoopPart *part)
{
    const char *text = rl_report_get_source(maker->matching->report, part->symbol, part->build);
    g_autoptr(GStringChunk) strings = g_string_chunk_new(256);
    g_autoptr(GArray) ranges = rl_source_lines_parse(text ? text : "", strings);
    guint count = 0;
    for (guint i = 0; i < ranges->len; i++) {
        const RlLineRange *range = &g_array_index(ranges, RlLineRange, i);
        count += range->last - range->first + 1;
    }
    return count;
}

/* A function that a loop was inlined into has more lines than the loop's own, and is in more
 * builds. */
static gboolean is_nearer(const Maker *maker, const RlLoopPart *part, const RlLoopPart *other,
                          const guint *n_present)
{
    guint function = get_function(maker, part);
    if (function == get_function(maker, other))
        return FALSE;
    guint lines = count_source_lines(maker, part);
    guint other_lines = count_source_lines(maker, other);
    return lines > 0 && other_lines > 0
               ? lines < other_lines
               : n_present[function] < n_present[get_function(maker, other)];
}

static const char *name_function(const Maker *maker, const RlLoop *loop, const guint *n_present)
{
    const RlLoopPart *best = NULL;
    for (guint build = 0; build < maker->self->n_builds; build++) {
        const RlLoopPart *part = loop->cells[build].parts;
        guint function = part ? get_function(maker, part) : RL_NO_FUNCTION;
        if (function != RL_NO_FUNCTION &&
            rl_matching_get_function(maker->matching, function)->kind == RL_SYMBOL_NAMED &&
            (!best || is_nearer(maker, part, best, n_present)))
            best = part;
    }
    return best ? rl_matching_get_function(maker->matching, get_function(maker, best))->name : NULL;
}

/* For each function, how many builds have it. */
static guint *count_builds(const Maker *maker)
{
    RlReport *report = maker->matching->report;
    guint n_builds = maker->self->n_builds;
    const double *times = rl_report_get_values(report, rl_metric_get(RL_METRIC_TIME));
    guint *counts = g_new0(guint, maker->matching->functions->len);
    g_autofree guint *latest = g_new0(guint, maker->matching->functions->len);
    for (guint build = 0; build < n_builds; build++) {
        for (gsize cell = build; cell < (gsize)rl_report_get_n_symbols(report) * n_builds;
             cell += n_builds) {
            guint function = maker->functions[cell];
            if (isnan(times[cell]) || latest[function] == build + 1)
                continue;
            latest[function] = build + 1;
            counts[function]++;
        }
    }
    return counts;
}

static void name_loop(RlLoops *self, RlLoop *loop, const RlBinaryLoop *binary, GHashTable *taken)
{
    g_autoptr(GString) key = g_string_new("loop:");
    if (!loop->lines.file)
        g_string_append_printf(key, "%s%sloop %s", loop->function ? loop->function : "",
                               loop->function ? ", " : "", binary->id);
    else if (loop->lines.first == loop->lines.last)
        g_string_append_printf(key, "%s:%u", loop->lines.file, loop->lines.first);
    else
        g_string_append_printf(key, "%s:%u-%u", loop->lines.file, loop->lines.first,
                               loop->lines.last);
    char *plain = g_string_chunk_insert_len(self->strings, key->str, (gssize)key->len);
    guint count = GPOINTER_TO_UINT(g_hash_table_lookup(taken, plain)) + 1;
    g_hash_table_insert(taken, plain, GUINT_TO_POINTER(count));
    loop->name = plain + strlen("loop:");
    loop->key = plain;
    if (count > 1) {
        g_string_append_printf(key, " #%u", count);
        loop->key = g_string_chunk_insert(self->strings, key->str);
    }
}

static void describe_loops(const Maker *maker, RlLoopMatcher *matcher, const Weighed *order)
{
    RlLoops *self = maker->self;
    g_autofree guint *n_present = count_builds(maker);
    g_autoptr(GHashTable) taken = g_hash_table_new(g_str_hash, g_str_equal);
    self->loops = g_new0(RlLoop, self->n_loops + 1);
    for (guint i = 0; i < self->n_loops; i++) {
        RlLoop *loop = &self->loops[i];
        loop->cells = self->cells + (gsize)i * self->n_builds;
        const RlLoopCell *first = loop->cells;
        while (!first->parts)
            first++;
        loop->lines = rl_loop_matcher_get_lines(matcher, order[i].index);
        loop->level = first->parts->binary->level;
        loop->function = name_function(maker, loop, n_present);
        name_loop(self, loop, first->parts->binary, taken);
    }
}

/* A build may mix code with lines and without; most of the time in its loops decides. */
static RlLoopKnowledge assess(const GArray *parts, guint start)
{
    double balance = 0;
    for (guint i = start; i < parts->len; i++) {
        const RlLoopPart *part = &g_array_index(parts, RlLoopPart, i);
        balance += (part->binary->n_ranges > 0 ? 1 : -1) * fmax(part->weight, 1e-12);
    }
    return balance < 0 ? RL_LOOPS_WITHOUT_LINES : RL_LOOPS_WITH_LINES;
}

static char *dup_problem(RlReport *report, guint build)
{
    RlBuild *shown = rl_report_get_build(report, build);
    guint first = rl_report_get_first_run(report, build);
    for (guint run = first; run < first + rl_build_get_n_runs(shown); run++) {
        const RlLoopTable *table = rl_run_get_loops(rl_report_get_runs(report), run);
        if (table && rl_loop_table_get_problem(table))
            return g_strdup_printf(_("The loops of %s could not be read in full (%s)."),
                                   rl_build_get_name(shown), rl_loop_table_get_problem(table));
    }
    return NULL;
}

static char *describe_edits(const RlLoops *self)
{
    for (guint i = 0; i < self->n_parts; i++) {
        const RlLoopPart *part = &self->parts[i];
        const char *file = self->loops[part->loop].lines.file;
        if (file && rl_loops_get_edition(self, part->binary, part->build) > 0)
            return g_strdup_printf(
                _("The builds seem to come from different versions of %s, so its "
                  "loops are matched only within each version."),
                file);
    }
    return NULL;
}

static const char *take_caveat(GPtrArray *caveats, char *sentence)
{
    if (sentence)
        g_ptr_array_add(caveats, sentence);
    return sentence;
}

static void list_caveats(RlLoops *self, RlReport *report)
{
    GPtrArray *caveats = g_ptr_array_new();
    self->problems = g_new0(const char *, self->n_builds);
    for (guint build = 0; build < self->n_builds; build++) {
        self->problems[build] = take_caveat(caveats, dup_problem(report, build));
        if (self->knowledge[build] == RL_LOOPS_WITHOUT_LINES)
            take_caveat(caveats,
                        g_strdup_printf(_("The loops of %s have no source lines, so they are not "
                                          "matched with other builds. Build it with -g."),
                                        rl_build_get_name(rl_report_get_build(report, build))));
    }
    self->edited = take_caveat(caveats, describe_edits(self));
    g_ptr_array_add(caveats, NULL);
    self->caveats = (GStrv)g_ptr_array_free(caveats, FALSE);
}

static void match_all(RlLoops *self, RlReport *report, GArray *parts)
{
    g_autofree guint *functions = list_functions(rl_matching_get(report), self->n_builds);
    g_autoptr(RlLoopMatcher) matcher = rl_loop_matcher_new(self->strings);
    Maker maker = {self, rl_matching_get(report), functions};
    match(&maker, matcher, parts);
    g_autofree Weighed *order = rank_loops(self, parts);
    lay_out(self, parts, order);
    describe_loops(&maker, matcher, order);
}

static void forget_matches(RlLoops *self)
{
    g_clear_pointer(&self->loops, g_free);
    g_clear_pointer(&self->parts, g_free);
    g_clear_pointer(&self->cells, g_free);
    self->n_loops = 0;
}

static RlLoops *loops_new(RlReport *report)
{
    RlLoops *self = g_new0(RlLoops, 1);
    self->n_builds = rl_report_get_n_builds(report);
    self->knowledge = g_new0(RlLoopKnowledge, self->n_builds);
    self->strings = g_string_chunk_new(4096);
    g_autoptr(GArray) parts = g_array_new(FALSE, FALSE, sizeof(RlLoopPart));
    for (guint build = 0; build < self->n_builds; build++) {
        guint start = parts->len;
        if (rl_loop_parts_gather(report, build, parts))
            self->knowledge[build] = assess(parts, start);
    }
    if (parts->len > 0) {
        match_all(self, report, parts);
        self->editions = rl_editions_find(self);
        if (self->editions) {
            forget_matches(self);
            match_all(self, report, parts);
        }
        index_by_symbol(self, rl_report_get_n_symbols(report));
    } else {
        /* Callers add the count to it, which C does not allow for NULL. */
        self->loops = g_new0(RlLoop, 1);
    }
    list_caveats(self, report);
    return self;
}

static void loops_free(gpointer data)
{
    RlLoops *self = data;
    forget_matches(self);
    g_clear_pointer(&self->editions, rl_editions_free);
    g_free(self->problems);
    g_free(self->knowledge);
    g_strfreev(self->caveats);
    g_free(self->held);
    g_free(self->held_starts);
    g_string_chunk_free(self->strings);
    g_free(self);
}

gboolean rl_loops_are_offered(RlReport *report)
{
    RlReport *runs = rl_report_get_runs(report);
    for (guint run = 0; run < rl_report_get_n_builds(runs); run++) {
        if (rl_run_offers_loops(rl_report_get_build(runs, run)))
            return TRUE;
    }
    return FALSE;
}

const RlLoops *rl_loops_get(RlReport *report)
{
    g_return_val_if_fail(RL_IS_REPORT(report), NULL);

    return rl_kept_get(report, "rl-loops", (RlMakeFunc)loops_new, loops_free);
}

const RlLoop *rl_loops_find(const RlLoops *self, const char *key)
{
    for (guint i = 0; key && i < self->n_loops; i++) {
        if (g_str_equal(self->loops[i].key, key))
            return &self->loops[i];
    }
    return NULL;
}
