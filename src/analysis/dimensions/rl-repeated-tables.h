#pragma once

#include "model/rl-report.h"

/**
 * A table is a report of its own, even as "run1.csv" beside "run2.csv". This maps each of @reports
 * that is such a table to one report that has them all as repeats.
 */
GHashTable *rl_repeated_tables_join(GPtrArray *reports);
