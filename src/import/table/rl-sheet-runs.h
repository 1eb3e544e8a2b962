#pragma once

/* Columns such as "threads" and "date", in a table with a row for each run and function. */

#include "import/table/rl-sheet.h"
#include "model/rl-report.h"

/**
 * Where they tell apart the rows of one build and function, moves them into the build's name:
 * "gcc · 8 threads". Returns the facts that they state, by build.
 */
GHashTable *rl_sheet_name_runs(RlSheet *sheet, const char *path, GError **error);

/** Gives those @facts to the builds of @report, which is not finished. */
void rl_sheet_state_facts(GHashTable *facts, RlReport *report);
