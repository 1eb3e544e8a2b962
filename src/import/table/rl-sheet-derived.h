#pragma once

/* Spreadsheets hold columns that people computed from the builds. */

#include "import/table/rl-sheet-layout.h"

typedef enum {
    RL_COLUMN_IS_BUILD,
    /** Either its title or its values say that it is none. */
    RL_COLUMN_IS_DOUBTFUL,
    /** Both do. */
    RL_COLUMN_IS_DERIVED,
} RlColumnRole;

/** Whether @title, among @titles, names what people compute or count beside the builds. */
gboolean rl_title_is_derived(const RlSheetRow *titles, const char *title);

/** What the measure at @index is, given the others in @layout. */
RlColumnRole rl_sheet_judge_column(const RlSheet *sheet, const RlSheetLayout *layout, guint index);
