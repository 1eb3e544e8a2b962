#include "chart/source/rl-excerpt-code.h"

#include "chart/source/rl-excerpt-text.h"
#include "import/perf/rl-perf-assembly.h"

static const RlLoopPart *find_analysed_part(const RlExcerptCell *cell)
{
    return cell->loop && cell->loop->n_parts > 0 && *cell->loop->parts->binary->id
               ? cell->loop->parts
               : NULL;
}

GArray *rl_excerpt_read_advice(const RlExcerpt *self, guint build, GError **error)
{
    const RlLoopPart *part = find_analysed_part(&self->cells[build]);
    if (!part)
        return rl_advice_list_new();
    g_autoptr(RlTree) tree = rl_tree_new();
    RlLoopFiles files = rl_loop_part_get_files(part, tree);
    return rl_loop_files_read_advice(&files, error);
}

/* The symbol of the heaviest sampled line, or NULL. */
static const char *find_symbol(const RlExcerpt *self, const RlLineTimes *times)
{
    const RlLineTime *heaviest = NULL;
    for (guint i = 0; times && i < rl_line_times_get_length(times); i++) {
        const RlLineTime *entry = rl_line_times_get(times, i);
        if ((!heaviest || entry->time > heaviest->time) && rl_excerpt_find_line(self, entry) > 0)
            heaviest = entry;
    }
    return heaviest ? heaviest->symbol : NULL;
}

/* From the first instruction of the excerpt's lines to the last; all where none has such a line. */
static void keep_lines(const RlExcerpt *self, GArray *assembly)
{
    guint start = G_MAXUINT;
    guint end = 0;
    for (guint i = 0; i < assembly->len; i++) {
        guint line = g_array_index(assembly, RlInstruction, i).line;
        if (line >= self->first && line <= self->last) {
            start = MIN(start, i);
            end = i + 1;
        }
    }
    if (end == 0)
        return;
    /* perf annotate gives lines only where there are samples, so the loop may go on. */
    while (start > 0 && g_array_index(assembly, RlInstruction, start - 1).line == 0)
        start--;
    while (end < assembly->len && g_array_index(assembly, RlInstruction, end).line == 0)
        end++;
    g_array_set_size(assembly, end);
    g_array_remove_range(assembly, 0, start);
}

static GArray *read_sampled_assembly(const RlExcerpt *self, RlBuild *build, GError **error)
{
    const char *symbol = find_symbol(self, rl_build_get_line_times(build));
    GArray *assembly =
        symbol ? rl_perf_read_assembly(build, symbol, g_cancellable_get_current(), error)
               : rl_assembly_new();
    if (assembly)
        keep_lines(self, assembly);
    return assembly;
}

GArray *rl_excerpt_read_assembly(const RlExcerpt *self, const RlVerdict *verdict, guint build,
                                 GError **error)
{
    const RlLoopPart *part = find_analysed_part(&self->cells[build]);
    if (!part)
        return read_sampled_assembly(self, verdict->standings[build].build, error);
    g_autoptr(RlTree) tree = rl_tree_new();
    RlLoopFiles files = rl_loop_part_get_files(part, tree);
    return rl_loop_files_read_assembly(&files, error);
}
