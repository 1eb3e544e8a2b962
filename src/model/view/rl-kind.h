#pragma once

#include <glib-object.h>

/** Which rows of a report a kind shows first, and how many where the view does not say. */
typedef enum {
    /** It shows builds or reports. */
    RL_PICK_NO_ROWS,
    /** The heaviest, a line each. */
    RL_PICK_HEAVIEST,
    /** The same, but fewer as builds grow in number: each takes a bar. */
    RL_PICK_HEAVIEST_BARS,
    /** Those that change most between the baseline and the target. */
    RL_PICK_CHANGED,
    /** Those whose threads hide most time. */
    RL_PICK_UNEVEN,
    RL_PICK_ALL,
} RlRowPick;

typedef enum {
    /* The choices of a view that it follows, and so the controls that it has. */
    RL_TAKES_METRIC = 1 << 0,
    RL_TAKES_COLORING = 1 << 1,
    RL_TAKES_TARGET = 1 << 2,
    RL_TAKES_COLUMNS = 1 << 3,
    /** It is about all reports, and belongs to none. */
    RL_SPANS_REPORTS = 1 << 4,
    /** It shows threads or processes across. */
    RL_ALONG_COUNTS = 1 << 8,
} RlKindTrait;

/**
 * The kinds of chart: a constant, the id in flags and files, and what analysis must know. The rest
 * is the RlChartKind rl_ID_kind, in a file of chart/kinds. The first is the default.
 */
/* clang-format off */
#define RL_FOR_EACH_KIND(KIND)                                                                     \
    KIND(HEATMAP,   heatmap,   RL_PICK_HEAVIEST,      RL_TAKES_METRIC | RL_TAKES_COLORING)         \
    KIND(BARS,      bars,      RL_PICK_HEAVIEST_BARS, RL_TAKES_METRIC)                             \
    KIND(STACKED,   stacked,   RL_PICK_NO_ROWS,       0)                                           \
    KIND(WATERFALL, waterfall, RL_PICK_CHANGED,       RL_TAKES_TARGET)                             \
    KIND(THREADS,   threads,   RL_PICK_UNEVEN,        0)                                           \
    KIND(SUMMARY,   summary,   RL_PICK_NO_ROWS,       0)                                           \
    KIND(CAMPAIGN,  campaign,  RL_PICK_NO_ROWS,       RL_SPANS_REPORTS)                            \
    KIND(TABLE,     table,     RL_PICK_ALL,           RL_TAKES_METRIC | RL_TAKES_COLUMNS)          \
    KIND(SOURCE,    source,    RL_PICK_HEAVIEST,      0)                                           \
    KIND(SCALING,   scaling,   RL_PICK_NO_ROWS,       RL_SPANS_REPORTS | RL_ALONG_COUNTS)          \
    KIND(EFFICIENCY, efficiency, RL_PICK_NO_ROWS,     RL_SPANS_REPORTS | RL_ALONG_COUNTS)          \
    KIND(RUNTIME,   runtime,   RL_PICK_NO_ROWS,       RL_SPANS_REPORTS | RL_ALONG_COUNTS)          \
    KIND(BOTTLENECKS, bottlenecks, RL_PICK_NO_ROWS,   RL_SPANS_REPORTS | RL_ALONG_COUNTS)          \
    KIND(HISTORY,   history,   RL_PICK_NO_ROWS,       RL_SPANS_REPORTS)                            \
    KIND(OVERVIEW,  overview,  RL_PICK_NO_ROWS,       RL_SPANS_REPORTS)

#define RL_KIND_CONSTANT(name, id, pick, traits) RL_KIND_##name,
typedef enum {
    RL_FOR_EACH_KIND(RL_KIND_CONSTANT)
    RL_N_KINDS,
} RlKind;
/* clang-format on */

#define RL_TYPE_KIND (rl_kind_get_type())
GType rl_kind_get_type(void);

const char *rl_kind_get_id(RlKind kind);
RlRowPick rl_kind_get_pick(RlKind kind);
gboolean rl_kind_has(RlKind kind, RlKindTrait trait);

/** Whether it shows a comparison's rows, rather than builds or reports. */
gboolean rl_kind_has_rows(RlKind kind);
