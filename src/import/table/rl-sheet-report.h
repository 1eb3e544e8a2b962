#pragma once

#include "import/rl-reader.h"
#include "import/table/rl-sheet.h"

/** The report in @sheet, which has its row of titles. Errors name the file and the line. */
RlReport *rl_sheet_to_report(RlSheet *sheet, const RlInput *input, GError **error);
