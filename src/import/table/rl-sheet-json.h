#pragma once

#include "import/table/rl-sheet.h"

/** Whether a file that starts with @head is a table that Runlens wrote as JSON. */
gboolean rl_sheet_json_recognises(const char *head);

/** Fills @sheet with the table in @text. Errors name @path. */
gboolean rl_sheet_json_parse(RlSheet *sheet, const char *text, const char *path, GError **error);
