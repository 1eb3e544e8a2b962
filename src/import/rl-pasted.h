#pragma once

#include "model/rl-report.h"

/**
 * Reads a table of any form that a file can have from @text, such as the clipboard's. @name names
 * the report, and stands for the file in errors.
 */
RlReport *rl_table_read_text(const char *text, const char *name, GError **error);
