#pragma once

#include "import/table/rl-sheet-layout.h"

/** Which rows are functions. Totals, members of a row and remarks would be counted twice. */
typedef struct {
    /** For each row of the sheet. */
    gboolean *counts;
    /** The name of a row that is taken for a total on less than full evidence, or NULL. */
    const char *doubtful;
} RlSheetRows;

RlSheetRows rl_sheet_rows_sort_out(const RlSheet *sheet, const RlSheetLayout *layout);
void rl_sheet_rows_clear(RlSheetRows *self);

/** Whether a row with this @name may be a total or a statistic. */
gboolean rl_row_name_is_summary(const char *name);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(RlSheetRows, rl_sheet_rows_clear)
