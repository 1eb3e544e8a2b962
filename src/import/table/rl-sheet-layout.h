#pragma once

#include "import/table/rl-sheet-titles.h"
#include "model/rl-metric.h"

/** A column of measurements. */
typedef struct {
    int column;
    /** NULL where each row names its own. */
    const char *build;
    const RlMetric *metric;
    /** From the column's unit to the metric's. */
    double scale;
    /** Whether its title says that it is computed from others. */
    gboolean has_derived_title;
    /** Whether it is a build only for those who choose it. */
    gboolean is_aside;
} RlMeasure;

/** Where a sheet keeps what. Its strings belong to the sheet. */
typedef struct {
    RlSheetTitles titles;
    /** Of RlMeasure. */
    GArray *measures;
    /** The rows of data, between the titles and any notes. */
    guint first_row;
    guint end_row;
    /** The cells that a row needs. */
    guint width;
    /** Whether no title says what the numbers are. */
    gboolean assumes_seconds;
    /** RL_METRIC_TIME in the unit that the titles state. */
    const RlMetric *time_metric;
    /** The decimal mark, or 0 where no number tells. */
    char mark;
    /** The titles of the columns that might have been builds, but hold no times. */
    GPtrArray *skipped;
} RlSheetLayout;

/** Errors are about the row before first_row, and do not name it. Clear @self either way. */
gboolean rl_sheet_layout_init(RlSheetLayout *self, RlSheet *sheet, GError **error);
void rl_sheet_layout_clear(RlSheetLayout *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(RlSheetLayout, rl_sheet_layout_clear)
