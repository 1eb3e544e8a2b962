#pragma once

#include "model/rl-report-builder.h"

/**
 * MAQAO's comparison table, whatever syntax it came in: a row of titles (Name, Module, then the
 * metrics), a row that names the builds once for each metric, and a row for each symbol.
 */
typedef struct _RlWideTable RlWideTable;

/** Whether the row of cells is such a row of titles. */
gboolean rl_wide_table_is_header(GPtrArray *cells);

/** Whether each metric in the row of titles is named, and named once. */
gboolean rl_wide_table_check_titles(GPtrArray *titles, GError **error);

/** Gives @builder, which must outlive the table, its builds and columns. */
RlWideTable *rl_wide_table_new(RlReportBuilder *builder, GPtrArray *titles, GPtrArray *builds,
                               GError **error);
void rl_wide_table_free(RlWideTable *self);

/** The number of cells in a symbol's row. */
guint rl_wide_table_get_width(RlWideTable *self);
guint rl_wide_table_count_values(RlWideTable *self);

/** Adds a row whose @values have been read already. */
gboolean rl_wide_table_add_values(RlWideTable *self, const char *name, const char *module,
                                  const double *values, GError **error);

gboolean rl_wide_table_add_row(RlWideTable *self, GPtrArray *cells, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(RlWideTable, rl_wide_table_free)
