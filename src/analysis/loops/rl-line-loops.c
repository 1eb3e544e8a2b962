#include "analysis/loops/rl-line-loops.h"

#include "analysis/loops/rl-loop-remarks.h"
#include "analysis/loops/rl-loop-text.h"
#include "symbols/rl-symbol.h"

enum {
    /* Without the text: how far above the line of its remark a loop may start, */
    MOST_DRIFT = 2,
    /* and how many lines without samples it may hold in a row. */
    WIDEST_GAP = 12,
    /* Of the loops around one that was unrolled or collapsed into them. */
    MOST_OUTER_LOOPS = 4,
};

/* A line with less of a loop's time than this does not extend it. */
#define LEAST_SHARE_ABOVE 0.05
#define LEAST_SHARE_BELOW 0.02

typedef struct {
    const char *file;
    guint line;
    double time;
} Sample;

typedef struct {
    RlLineSpan lines;
    RlLoopLevel level;
    /* Its keyword's line if it was found in the text, else 0. */
    guint head;
    const RlRemark *remark;
    double time;
} Loop;

/* One symbol's lines, and the loops found among them. */
typedef struct {
    const RlLineTime *first_entry;
    char *function;
    GPtrArray *entries;
    /* Of all frames, by file and line. */
    GArray *samples;
    GArray *loops;
} Symbol;

typedef struct {
    const RlLineTimes *times;
    const RlRemarks *remarks;
    /* From a function to the calls that were inlined into it. */
    GHashTable *inlined;
    /* From a remark to the Span that is likeliest to hold its loop. */
    GHashTable *owners;
} Run;

/* A symbol's samples in one file. */
typedef struct {
    Symbol *symbol;
    const Sample *first;
    const Sample *last;
} Span;

static void free_symbol(gpointer data)
{
    Symbol *symbol = data;
    g_free(symbol->function);
    g_ptr_array_unref(symbol->entries);
    g_array_unref(symbol->samples);
    g_array_unref(symbol->loops);
    g_free(symbol);
}

static int compare_samples(gconstpointer first, gconstpointer second)
{
    const Sample *a = first;
    const Sample *b = second;
    return a->file != b->file ? strcmp(a->file, b->file)
                              : (a->line > b->line) - (a->line < b->line);
}

static Symbol *new_symbol(const RlLineTime *entry)
{
    GString *function = g_string_new(NULL);
    rl_symbol_reduce(entry->symbol, entry->module, function);
    Symbol *symbol = g_new(Symbol, 1);
    *symbol = (Symbol){entry, g_string_free(function, FALSE), g_ptr_array_new(),
                       g_array_new(FALSE, FALSE, sizeof(Sample)),
                       g_array_new(FALSE, FALSE, sizeof(Loop))};
    return symbol;
}

static GPtrArray *list_symbols(const RlLineTimes *times)
{
    GPtrArray *symbols = g_ptr_array_new_with_free_func(free_symbol);
    g_autoptr(GHashTable) by_name = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; i < rl_line_times_get_length(times); i++) {
        const RlLineTime *entry = rl_line_times_get(times, i);
        char *name = g_strjoin("\n", entry->module, entry->symbol, NULL);
        Symbol *symbol = g_hash_table_lookup(by_name, name);
        if (!symbol) {
            symbol = new_symbol(entry);
            g_ptr_array_add(symbols, symbol);
        }
        g_hash_table_insert(by_name, name, symbol);
        g_ptr_array_add(symbol->entries, (gpointer)entry);
        for (const RlFrame *frame = entry->frames; frame < entry->frames + entry->n_frames;
             frame++) {
            if (frame->file && frame->line > 0)
                g_array_append_vals(symbol->samples,
                                    &(Sample){frame->file, frame->line, entry->time}, 1);
        }
    }
    for (guint i = 0; i < symbols->len; i++)
        g_array_sort(((Symbol *)symbols->pdata[i])->samples, compare_samples);
    return symbols;
}

static GArray *list_spans(const GPtrArray *symbols)
{
    GArray *spans = g_array_new(FALSE, FALSE, sizeof(Span));
    for (guint i = 0; i < symbols->len; i++) {
        Symbol *symbol = symbols->pdata[i];
        for (guint k = 0; k < symbol->samples->len; k++) {
            const Sample *sample = &g_array_index(symbol->samples, Sample, k);
            if (k == 0 || sample->file != sample[-1].file)
                g_array_append_vals(spans, &(Span){symbol, sample}, 1);
            g_array_index(spans, Span, spans->len - 1).last = sample;
        }
    }
    return spans;
}

static GHashTable *index_inlined(const RlRemarks *remarks)
{
    GHashTable *index = g_hash_table_new_full(rl_remark_hash_name, rl_remark_is_same_name, NULL,
                                              (GDestroyNotify)g_ptr_array_unref);
    for (guint i = 0; i < rl_remarks_get_count(remarks); i++) {
        const RlRemark *remark = rl_remarks_get(remarks, i);
        if (remark->kind != RL_REMARK_CALL || remark->outcome != RL_REMARK_DONE)
            continue;
        if (!g_hash_table_contains(index, remark->function))
            g_hash_table_insert(index, (char *)remark->function, g_ptr_array_new());
        g_ptr_array_add(g_hash_table_lookup(index, remark->function), (gpointer)remark);
    }
    return index;
}

static gboolean has_text(const Run *run, const Span *span)
{
    for (const Sample *sample = span->first; sample <= span->last; sample++) {
        if (rl_line_times_get_text(run->times, sample->file, sample->line))
            return TRUE;
    }
    return FALSE;
}

/* Loops found in the text. */

static const RlRemark *find_own_remark(const Run *run, const Span *span, RlTextLoop loop)
{
    const char *file = span->first->file;
    g_autoptr(GPtrArray) found = rl_loop_remarks_list(
        run->remarks, (RlLineSpan){file, loop.first, loop.last}, span->symbol->function);
    for (guint i = found->len; i-- > 0;) {
        const RlRemark *remark = found->pdata[i];
        if (rl_loop_text_find_head(run->times, file, remark->line) != loop.head)
            g_ptr_array_remove_index(found, i);
    }
    return rl_loop_remarks_choose(found, loop.first, loop.head);
}

/* A loop that was unrolled in full, or collapsed, is part of the one around it. */
static const RlRemark *find_remark(const Run *run, const Span *span, RlTextLoop loop)
{
    const RlRemark *own = find_own_remark(run, span, loop);
    const RlRemark *remark = own;
    guint head = loop.head;
    for (guint i = 0; i < MOST_OUTER_LOOPS && (!remark || remark->outcome == RL_REMARK_REPLACED);
         i++) {
        head = rl_loop_text_find_outer_head(run->times, span->first->file, head);
        if (head == 0)
            return own;
        remark =
            find_own_remark(run, span, rl_loop_text_measure(run->times, span->first->file, head));
    }
    return remark && remark->why != RL_WHY_INNER_LOOP ? remark : own;
}

static Loop *find_by_head(const Symbol *symbol, const char *file, guint head)
{
    for (guint i = symbol->loops->len; i-- > 0;) {
        Loop *loop = &g_array_index(symbol->loops, Loop, i);
        if (loop->head == head && loop->lines.file == file)
            return loop;
    }
    return NULL;
}

static void find_in_text(const Run *run, const Span *span)
{
    const char *file = span->first->file;
    for (const Sample *sample = span->first; sample <= span->last; sample++) {
        if (sample > span->first && sample->line == sample[-1].line)
            continue;
        guint head = rl_loop_text_find_head(run->times, file, sample->line);
        Loop loop = {{file, sample->line, sample->line}, RL_LOOP_INNERMOST, head};
        if (head == 0) {
            /* An array statement, or a macro. */
            g_autoptr(GPtrArray) found =
                rl_loop_remarks_list(run->remarks, loop.lines, span->symbol->function);
            loop.remark = rl_loop_remarks_choose(found, sample->line, sample->line);
            if (!loop.remark)
                continue;
        } else if (find_by_head(span->symbol, file, head)) {
            continue;
        } else {
            RlTextLoop text = rl_loop_text_measure(run->times, file, head);
            loop.lines = (RlLineSpan){file, text.first, text.last};
            loop.remark = find_remark(run, span, text);
            if (text.holds_loop)
                loop.level = rl_loop_text_find_outer_head(run->times, file, head)
                                 ? RL_LOOP_BETWEEN
                                 : RL_LOOP_OUTERMOST;
        }
        g_array_append_val(span->symbol->loops, loop);
    }
}

/* Loops that only remarks place. No compiler says where a loop ends, so its samples tell. */

static double sum_lines(const Span *span, guint first, guint last)
{
    double time = 0;
    for (const Sample *sample = span->first; sample <= span->last; sample++)
        time += sample->line >= first && sample->line <= last ? sample->time : 0;
    return time;
}

static GPtrArray *list_starts(const Run *run, const Span *span)
{
    RlLineSpan lines = {span->first->file, MAX(span->first->line, WIDEST_GAP) - WIDEST_GAP,
                        span->last->line};
    GPtrArray *starts = rl_loop_remarks_list(run->remarks, lines, span->symbol->function);
    for (guint i = starts->len; i-- > 0;) {
        const RlRemark *start = starts->pdata[i];
        gboolean is_placed = *start->function && *span->symbol->function;
        if (start->outcome == RL_REMARK_REPLACED ||
            (!is_placed && sum_lines(span, start->line, start->last_line + MOST_DRIFT) == 0))
            g_ptr_array_remove_index(starts, i);
    }
    return starts;
}

static guint count_lines(const Span *span)
{
    return span->last->line - span->first->line;
}

/* perf can name the wrong file for a function, on top of another's loops. Of the functions that
 * have samples there, the one with the fewest lines holds the loop. */
static void claim_starts(const Run *run, const Span *span)
{
    g_autoptr(GPtrArray) starts = list_starts(run, span);
    for (guint i = 0; i < starts->len; i++) {
        const Span *owner = g_hash_table_lookup(run->owners, starts->pdata[i]);
        if (!owner || count_lines(span) < count_lines(owner))
            g_hash_table_insert(run->owners, starts->pdata[i], (gpointer)span);
    }
}

static gboolean may_hold(const Run *run, const Span *span, const RlRemark *start)
{
    const char *function = span->symbol->function;
    const Span *owner = g_hash_table_lookup(run->owners, start);
    return *start->function || !*function || g_str_equal(owner->symbol->function, function) ||
           g_hash_table_contains(run->inlined, function);
}

static RlLineSpan measure_by_samples(const Span *span, const RlRemark *start, guint low, guint high)
{
    RlLineSpan lines = {span->first->file, start->line, MIN(start->last_line, high)};
    double time = sum_lines(span, start->line, high);
    while (lines.first > low && start->line - lines.first < MOST_DRIFT &&
           sum_lines(span, lines.first - 1, lines.first - 1) > LEAST_SHARE_ABOVE * time)
        lines.first--;
    for (const Sample *sample = span->first; sample <= span->last; sample++) {
        if (sample->line > lines.last && sample->line <= MIN(high, lines.last + WIDEST_GAP) &&
            sum_lines(span, sample->line, high) >= LEAST_SHARE_BELOW * time)
            lines.last = sample->line;
    }
    return lines;
}

static void find_by_remarks(const Run *run, const Span *span)
{
    g_autoptr(GPtrArray) starts = list_starts(run, span);
    guint low = 1;
    for (guint i = 0, next = 0; i < starts->len; i = next) {
        const RlRemark *start = starts->pdata[i];
        g_autoptr(GPtrArray) on_line = g_ptr_array_new();
        for (; next < starts->len && ((RlRemark *)starts->pdata[next])->line == start->line; next++)
            g_ptr_array_add(on_line, starts->pdata[next]);
        if (!may_hold(run, span, start))
            continue;
        guint high = next < starts->len ? ((RlRemark *)starts->pdata[next])->line - 1 : G_MAXINT;
        Loop loop = {measure_by_samples(span, start, low, MAX(high, start->line)),
                     .remark = rl_loop_remarks_choose(on_line, start->line, start->line)};
        g_array_append_val(span->symbol->loops, loop);
        low = loop.lines.last + 1;
    }
}

/* Time. */

static Loop *find_innermost(const Symbol *symbol, const char *file, guint line)
{
    Loop *found = NULL;
    for (guint i = 0; file && i < symbol->loops->len; i++) {
        Loop *loop = &g_array_index(symbol->loops, Loop, i);
        if (loop->lines.first <= line && line <= loop->lines.last &&
            (!found || loop->lines.first > found->lines.first) &&
            (!*file || rl_remark_is_same_file(loop->lines.file, file)))
            found = loop;
    }
    return found;
}

/* A printed report does not say where inlined code was called. If one loop has all the calls that
 * were inlined, it is there. */
static Loop *find_only_caller(const Run *run, const Symbol *symbol)
{
    const GPtrArray *calls = g_hash_table_lookup(run->inlined, symbol->function);
    Loop *only = NULL;
    for (guint i = 0; calls && i < calls->len; i++) {
        const RlRemark *call = calls->pdata[i];
        Loop *loop = find_innermost(symbol, call->file, call->line);
        if (loop && only && loop != only)
            return NULL;
        only = loop ? loop : only;
    }
    return only && !rl_line_times_get_text(run->times, only->lines.file, only->lines.first) ? only
                                                                                            : NULL;
}

static void share_time(const Run *run, const Symbol *symbol)
{
    Loop *caller = find_only_caller(run, symbol);
    for (guint i = 0; i < symbol->entries->len; i++) {
        const RlLineTime *entry = symbol->entries->pdata[i];
        const RlFrame *frames = entry->frames;
        Loop *loop = NULL;
        for (guint k = 0; !loop && k < entry->n_frames; k++)
            loop = find_innermost(symbol, frames[k].file, frames[k].line);
        if (!loop && caller && entry->n_frames == 1 && frames->file && frames->line > 0 &&
            (frames->file != caller->lines.file || symbol->loops->len == 1))
            loop = caller;
        if (loop)
            loop->time += entry->time;
    }
}

static void add_loops(RlLoopTable *table, const Symbol *symbol, const RlRemarks *remarks)
{
    for (guint i = 0; i < symbol->loops->len; i++) {
        const Loop *loop = &g_array_index(symbol->loops, Loop, i);
        RlBinaryLoop binary = rl_binary_loop_blank();
        binary.module = symbol->first_entry->module;
        binary.symbol = symbol->first_entry->symbol;
        binary.ranges = &loop->lines;
        binary.n_ranges = 1;
        binary.level = loop->level;
        binary.figures[RL_LOOP_TIME] = loop->time;
        if (loop->time > 0)
            rl_loop_remarks_add_loop(table, binary, loop->remark, remarks);
    }
}

void rl_line_loops_add(RlLoopTable *table, const RlLineTimes *times, const RlRemarks *remarks)
{
    g_autoptr(GPtrArray) symbols = list_symbols(times);
    g_autoptr(GHashTable) inlined = index_inlined(remarks);
    g_autoptr(GHashTable) owners = g_hash_table_new(NULL, NULL);
    g_autoptr(GArray) spans = list_spans(symbols);
    Run run = {times, remarks, inlined, owners};
    for (guint i = 0; i < spans->len; i++)
        claim_starts(&run, &g_array_index(spans, Span, i));
    for (guint i = 0; i < spans->len; i++) {
        const Span *span = &g_array_index(spans, Span, i);
        (has_text(&run, span) ? find_in_text : find_by_remarks)(&run, span);
    }
    for (guint i = 0; i < symbols->len; i++) {
        share_time(&run, symbols->pdata[i]);
        add_loops(table, symbols->pdata[i], remarks);
    }
}
