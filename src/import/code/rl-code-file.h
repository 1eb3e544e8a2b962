#pragma once

#include "import/rl-tree.h"
#include "model/code/rl-source-text.h"

/** For each file of source, advice or assembly, and each page about a loop. */
#define RL_MAX_CODE_BYTES ((gint64)16 << 20)

/** The bytes of such a file. They need not be UTF-8: old sources have comments that are not. */
char *rl_code_file_read(RlTree *tree, const char *path, GError **error);

/** Adds excerpts as MAQAO writes them: "PATH: FIRST - LAST", then "NUMBER: TEXT" for each line. */
void rl_code_parse_excerpts(const char *text, RlSourceText *into);

/** Adds the lines from @first to @last of a whole file. */
void rl_code_parse_lines(const char *text, const char *file, guint first, guint last,
                         RlSourceText *into);
