#pragma once

#include "model/rl-metric.h"

/** Reads a measurement, as NAN where the cell says that there is none. */
gboolean rl_cell_read_value(const char *cell, double *value, GError **error);

/** Whether @cell is @title, whatever its case, spaces and punctuation. */
gboolean rl_cell_is_title(const char *cell, const char *title);

/** Whether @cell says that there is no value. */
gboolean rl_cell_is_absent(const char *cell);

/** Whether a row with this name and module sums up others. */
gboolean rl_cell_is_total(const char *name, const char *module);

/** The known metric that a column with this title holds, or NULL. */
const RlMetric *rl_cell_find_metric(const char *title);

/** The metric that a column with this title holds. */
const RlMetric *rl_cell_read_metric(const char *title);
