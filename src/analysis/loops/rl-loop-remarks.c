#include "analysis/loops/rl-loop-remarks.h"

#include "symbols/rl-symbol.h"

#define MOST_CALLS 3

/* Some compilers leave out the module or the namespace. */
static const char *get_last_name(const char *function)
{
    const char *scope = g_strrstr(function, "::");
    return scope ? scope + strlen("::") : function;
}

gboolean rl_remark_suits(const RlRemark *remark, const char *function)
{
    return !*remark->function || !*function ||
           g_str_equal(get_last_name(remark->function), get_last_name(function));
}

GPtrArray *rl_loop_remarks_list(const RlRemarks *remarks, RlLineSpan lines, const char *function)
{
    GPtrArray *found =
        rl_remarks_find(remarks, RL_REMARK_LOOP, lines.file, lines.first, lines.last);
    for (guint i = found->len; i-- > 0;) {
        if (!rl_remark_suits(found->pdata[i], function))
            g_ptr_array_remove_index(found, i);
    }
    g_autoptr(GPtrArray) fileless =
        rl_remarks_find(remarks, RL_REMARK_LOOP, "", lines.first, lines.last);
    for (guint i = 0; *function && i < fileless->len; i++) {
        if (rl_remark_suits(fileless->pdata[i], function))
            g_ptr_array_add(found, fileless->pdata[i]);
    }
    return found;
}

/* gcc may place an outer loop's miss on a line of the inner one. */
static guint rate(const RlRemark *remark, guint first, guint head)
{
    if (remark->outcome == RL_REMARK_REPLACED || remark->why == RL_WHY_INNER_LOOP)
        return 1;
    return 2 + 2 * (remark->line >= first && remark->line <= head) +
           (remark->outcome == RL_REMARK_DONE);
}

const RlRemark *rl_loop_remarks_choose(const GPtrArray *candidates, guint first, guint head)
{
    const RlRemark *best = NULL;
    for (guint i = 0; i < candidates->len; i++) {
        const RlRemark *each = candidates->pdata[i];
        /* gcc puts a loop on its condition, and the OpenMP loop around it on its keyword. */
        if (!best ||
            rate(each, first, head) + (each->line == best->line && each->column > best->column) >
                rate(best, first, head))
            best = each;
    }
    for (guint i = 0; best && i < candidates->len; i++) {
        const RlRemark *other = candidates->pdata[i];
        if (other->line == best->line && other->column == best->column &&
            other->outcome != best->outcome && rate(other, first, head) > 1)
            return NULL;
    }
    return best;
}

/* A profiler's lines for an innermost loop may take in the statements of the loops around it. */
static const RlRemark *find_in(const RlRemarks *remarks, RlLineSpan lines, const char *function,
                               gboolean is_innermost)
{
    lines.last = is_innermost ? lines.last : lines.first;
    g_autoptr(GPtrArray) found = rl_loop_remarks_list(remarks, lines, function);
    guint head = 0;
    for (guint i = 0; i < found->len; i++) {
        const RlRemark *remark = found->pdata[i];
        head = remark->outcome == RL_REMARK_REPLACED ? head : MAX(head, remark->line);
    }
    return head > 0 ? rl_loop_remarks_choose(found, head, head) : NULL;
}

const RlRemark *rl_loop_remarks_find(const RlRemarks *remarks, const RlBinaryLoop *loop)
{
    g_autoptr(GString) function = g_string_new(NULL);
    rl_symbol_reduce(loop->symbol, loop->module, function);
    gboolean is_innermost = loop->level == RL_LOOP_INNERMOST;
    /* The second try is for an OpenMP directive, on the line above. */
    for (guint above = 0; above <= (guint)is_innermost; above++) {
        for (guint i = 0; i < loop->n_ranges; i++) {
            RlLineSpan lines = loop->ranges[i];
            lines.first -= above;
            const RlRemark *remark = find_in(remarks, lines, function->str, is_innermost);
            if (remark && (!above || remark->why != RL_WHY_INNER_LOOP))
                return remark;
        }
    }
    return NULL;
}

static char *dup_words_with_calls(const RlBinaryLoop *loop, const RlRemark *miss,
                                  const RlRemarks *remarks)
{
    guint last = miss->last_line;
    for (guint i = 0; i < loop->n_ranges; i++) {
        if (loop->ranges[i].first <= last &&
            rl_remark_is_same_file(loop->ranges[i].file, miss->file))
            last = MAX(last, loop->ranges[i].last);
    }
    GString *words = g_string_new(miss->words);
    g_autoptr(GPtrArray) calls =
        rl_remarks_find(remarks, RL_REMARK_CALL, miss->file, miss->line, last);
    for (guint i = 0, n_added = 0; i < calls->len && n_added < MOST_CALLS; i++) {
        const RlRemark *call = calls->pdata[i];
        if (call->outcome == RL_REMARK_MISSED && !strstr(words->str, call->words)) {
            g_string_append_printf(words, "\n%s", call->words);
            n_added++;
        }
    }
    return g_string_free(words, FALSE);
}

void rl_loop_remarks_add_loop(RlLoopTable *table, RlBinaryLoop loop, const RlRemark *remark,
                              const RlRemarks *remarks)
{
    RlRemark fuller = remark ? *remark : (RlRemark){0};
    g_autofree char *words = remark && remark->outcome == RL_REMARK_MISSED
                                 ? dup_words_with_calls(&loop, remark, remarks)
                                 : NULL;
    fuller.words = words ? words : fuller.words;
    if (remark)
        loop.remark = &fuller;
    if (remark && remark->outcome != RL_REMARK_REPLACED)
        loop.claim = remark->outcome == RL_REMARK_DONE ? RL_VECTORISED_YES : RL_VECTORISED_NO;
    g_autoptr(GError) error = NULL;
    if (!rl_loop_table_add(table, &loop, &error))
        rl_loop_table_set_problem(table, error->message);
}
