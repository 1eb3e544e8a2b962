#include "chart/source/rl-excerpt-code.h"

#include "chart/source/rl-excerpt-text.h"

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

GArray *rl_excerpt_read_assembly(const RlExcerpt *self, const RlVerdict *verdict, guint build,
                                 GError **error)
{
    const RlLoopPart *part = find_analysed_part(&self->cells[build]);
    if (!part)
        return rl_assembly_new();
    g_autoptr(RlTree) tree = rl_tree_new();
    RlLoopFiles files = rl_loop_part_get_files(part, tree);
    return rl_loop_files_read_assembly(&files, error);
}
