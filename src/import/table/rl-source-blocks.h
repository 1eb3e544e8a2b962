#pragma once

#include "model/rl-report-builder.h"

/**
 * The source groups that can precede a comparison table saved as text. They have lost their
 * names and repeat the table's rows, so all they add is source lines.
 */
typedef struct _RlSourceBlocks RlSourceBlocks;

RlSourceBlocks *rl_source_blocks_new(void);
void rl_source_blocks_free(RlSourceBlocks *self);

/** Whether the row opens a block: "Run NAME" for each build. */
gboolean rl_source_blocks_is_start(GPtrArray *cells);

/** Takes the next row above the table. Rows outside a block are ignored. */
gboolean rl_source_blocks_add_row(RlSourceBlocks *self, GPtrArray *cells, GError **error);

/** Gives an entry's lines to the symbol that alone has the same values in that build. */
void rl_source_blocks_apply(RlSourceBlocks *self, RlReportBuilder *builder);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(RlSourceBlocks, rl_source_blocks_free)
