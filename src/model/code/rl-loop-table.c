#include "model/code/rl-loop-table.h"

#include "base/rl-error.h"

#include <glib/gi18n.h>
#include <math.h>

struct _RlLoopTable {
    GArray *loops;
    GStringChunk *strings;
    char *problem;
};

const RlDetailKind rl_loop_table_detail = {(GDestroyNotify)rl_loop_table_free};

RlBinaryLoop rl_binary_loop_blank(void)
{
    RlBinaryLoop loop = {.id = "", .module = "", .symbol = ""};
    for (RlLoopFigure figure = 0; figure < RL_N_LOOP_FIGURES; figure++)
        loop.figures[figure] = NAN;
    return loop;
}

static void clear_loop(gpointer loop)
{
    g_free((RlLineSpan *)((RlBinaryLoop *)loop)->ranges);
    g_free((RlRemark *)((RlBinaryLoop *)loop)->remark);
}

RlLoopTable *rl_loop_table_new(void)
{
    RlLoopTable *self = g_new0(RlLoopTable, 1);
    self->loops = g_array_new(FALSE, FALSE, sizeof(RlBinaryLoop));
    g_array_set_clear_func(self->loops, clear_loop);
    self->strings = g_string_chunk_new(4096);
    return self;
}

void rl_loop_table_free(RlLoopTable *self)
{
    g_array_unref(self->loops);
    g_string_chunk_free(self->strings);
    g_free(self->problem);
    g_free(self);
}

static const char *keep(RlLoopTable *self, const char *text)
{
    return g_string_chunk_insert_const(self->strings, text);
}

static RlRemark *keep_remark(RlLoopTable *self, const RlRemark *remark)
{
    RlRemark *copy = g_memdup2(remark, sizeof *remark);
    copy->file = keep(self, remark->file);
    copy->function = keep(self, remark->function);
    copy->callee = keep(self, remark->callee);
    copy->words = keep(self, remark->words);
    return copy;
}

RlBinaryLoop *rl_loop_table_add(RlLoopTable *self, const RlBinaryLoop *loop, GError **error)
{
    if (self->loops->len == RL_MAX_LOOPS) {
        rl_fail(error, RL_ERROR_INPUT, _("a run has more than %u loops"), RL_MAX_LOOPS);
        return NULL;
    }
    if (loop->n_ranges > RL_MAX_LOOP_RANGES) {
        rl_fail(error, RL_ERROR_INPUT, _("a loop has %u ranges of lines; the limit is %u"),
                loop->n_ranges, RL_MAX_LOOP_RANGES);
        return NULL;
    }
    RlBinaryLoop copy = *loop;
    copy.id = keep(self, loop->id);
    copy.module = keep(self, loop->module);
    copy.symbol = keep(self, loop->symbol);
    RlLineSpan *ranges = g_new(RlLineSpan, loop->n_ranges);
    copy.n_ranges = 0;
    for (guint i = 0; i < loop->n_ranges; i++) {
        const RlLineSpan *range = &loop->ranges[i];
        /* Line 0 is where compilers put code that has no line. */
        if (*range->file && range->last > 0 && range->first <= range->last)
            ranges[copy.n_ranges++] = (RlLineSpan){
                keep(self, range->file), range->first ? range->first : range->last, range->last};
    }
    copy.ranges = ranges;
    copy.remark = loop->remark ? keep_remark(self, loop->remark) : NULL;
    g_array_append_val(self->loops, copy);
    return rl_loop_table_get(self, self->loops->len - 1);
}

static gboolean read_line_number(char *text, guint *line)
{
    guint64 number = 0;
    gboolean is_number =
        g_ascii_string_to_unsigned(g_strstrip(text), 10, 0, G_MAXINT, &number, NULL);
    *line = (guint)number;
    return is_number;
}

static gboolean read_range(char *text, RlLineSpan *range)
{
    char *last = strrchr(text, ':');
    if (!last)
        return FALSE;
    *last++ = '\0';
    char *first = strsep(&last, "-");
    range->file = g_strstrip(text);
    return read_line_number(first, &range->first) &&
           read_line_number(last ? last : first, &range->last);
}

RlBinaryLoop *rl_loop_table_add_at(RlLoopTable *self, const RlBinaryLoop *loop, const char *lines,
                                   GError **error)
{
    g_autofree char *text = g_strdup(lines);
    g_autoptr(GArray) ranges = g_array_new(FALSE, FALSE, sizeof(RlLineSpan));
    for (char *rest = text; rest;) {
        RlLineSpan range;
        if (read_range(strsep(&rest, ","), &range))
            g_array_append_val(ranges, range);
    }
    RlBinaryLoop placed = *loop;
    placed.ranges = (const RlLineSpan *)ranges->data;
    placed.n_ranges = ranges->len;
    return rl_loop_table_add(self, &placed, error);
}

guint rl_loop_table_get_length(const RlLoopTable *self)
{
    return self->loops->len;
}

RlBinaryLoop *rl_loop_table_get(const RlLoopTable *self, guint index)
{
    return &g_array_index(self->loops, RlBinaryLoop, index);
}

void rl_loop_table_set_problem(RlLoopTable *self, const char *message)
{
    if (!self->problem)
        self->problem = g_utf8_make_valid(message, -1);
}

const char *rl_loop_table_get_problem(const RlLoopTable *self)
{
    return self->problem;
}
