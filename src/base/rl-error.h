#pragma once

#include <glib.h>

#define RL_ERROR (rl_error_quark())

typedef enum {
    /** Input that is malformed, cut short or of a kind that Runlens does not read. */
    RL_ERROR_INPUT,
    /** Input or output past a limit. */
    RL_ERROR_LIMIT,
    /** A choice that does not fit the data, such as a build that the report lacks. */
    RL_ERROR_CHOICE,
} RlError;

GQuark rl_error_quark(void);

/** Sets @error and returns FALSE. */
gboolean rl_fail(GError **error, RlError code, const char *format, ...) G_GNUC_PRINTF(3, 4);

/** Prefixes @error with "path:line: ", or "path: " when @line is 0, and returns FALSE. */
gboolean rl_error_locate(GError **error, const char *path, guint line);
