#pragma once

#include <glib.h>

/** Lines @first to @last of one file. */
typedef struct {
    /** As the input gives it. Equal texts share one address, here and in @file. */
    const char *path;
    /** Without the folder, which differs between builds. */
    const char *file;
    guint first;
    guint last;
} RlLineRange;

/**
 * The RlLineRanges in a list from rl_report_get_source(), with their texts kept in @strings.
 * Headers are left out: their lines are inlined everywhere, and tell nothing of where code is.
 */
GArray *rl_source_lines_parse(const char *text, GStringChunk *strings);

/** From the first of the @lines in @file to the last; NULL for the file when there are none. */
RlLineRange rl_source_lines_get_span(const GArray *lines, const char *file);

/** How many lines the two have in common. */
guint rl_line_range_count_shared(const RlLineRange *self, const RlLineRange *other);
