#pragma once

#include <glib.h>

/* Input past a limit is refused with the limit and the value found. */
#define RL_MAX_TABLE_BYTES ((gint64)1 << 30)
#define RL_MAX_HTML_BYTES ((gint64)256 << 20)
#define RL_MAX_PERF_BYTES ((gint64)256 << 20)
#define RL_MAX_PERF_ROWS 5000000U
#define RL_MAX_INLINE_DEPTH 256U
#define RL_MAX_LINE_BYTES ((gsize)32 << 20)
#define RL_MAX_JSON_BYTES ((gint64)64 << 20)
#define RL_MAX_JSON_DEPTH 64U
#define RL_MAX_JSON_VALUES 2000000U
#define RL_MAX_SLIDES 100000U
#define RL_MAX_BUILDS 1024U
#define RL_MAX_CELLS 50000000U
#define RL_MAX_METRICS 4096U
#define RL_MAX_VALUES 400000000U
#define RL_MAX_NAME_BYTES 65536U
#define RL_MAX_FOLDER_DEPTH 32U
#define RL_MAX_PNG_SIDE 16384
