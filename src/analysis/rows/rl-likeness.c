#include "analysis/rows/rl-likeness.h"

/* Shares of a build's time. */
#define LEAST_NAMED 0.25
#define ALMOST_NONE 0.1
/* A pool has taken in other code when it is this many times the other build's. */
#define SWOLLEN 4

static gboolean is_pool(const RlRow *row)
{
    return row->kind == RL_ROW_FUNCTION ? row->naming != RL_SYMBOL_NAMED
                                        : row->category == RL_CATEGORY_UNKNOWN;
}

static gboolean is_main(const RlRow *row)
{
    return g_ascii_strncasecmp(row->name, "main", 4) == 0 &&
           !row->name[4 + strspn(row->name + 4, "_")];
}

/* Whether nearly all the named code of @from is missing in @to, with nowhere to have gone. */
static gboolean has_vanished(const RlRows *overview, guint from, guint to)
{
    double all[2] = {0};
    double named = 0;
    double kept = 0;
    double room = 0;
    for (const RlRow *row = overview->rows; row < overview->rows + overview->n_rows; row++) {
        double before = row->times[from] > 0 ? row->times[from] : 0;
        double after = row->times[to] > 0 ? row->times[to] : 0;
        all[0] += before;
        all[1] += after;
        if (is_pool(row)) {
            room += after > SWOLLEN * before ? after : 0;
        } else if (is_main(row)) {
            room += after;
        } else if (row->kind == RL_ROW_FUNCTION) {
            named += before;
            kept += isnan(row->times[to]) ? 0 : before;
            room += isnan(row->times[from]) ? 0 : after;
        }
    }
    return named > LEAST_NAMED * all[0] && kept < ALMOST_NONE * named &&
           room < ALMOST_NONE * all[1];
}

gboolean rl_builds_are_unlike(const RlRows *overview, guint one, guint other)
{
    return has_vanished(overview, one, other) || has_vanished(overview, other, one);
}
