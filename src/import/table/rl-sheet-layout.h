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
    /** The first title that names a compiler but stands above text, or NULL. */
    const char *skipped_build;
} RlSheetLayout;

/** Errors are about the row before first_row, and do not name it. Clear @self either way. */
gboolean rl_sheet_layout_init(RlSheetLayout *self, RlSheet *sheet, GError **error);
void rl_sheet_layout_clear(RlSheetLayout *self);

/** The seconds in one @unit, such as "ms"; 0 if it is no unit of time. */
double rl_unit_get_seconds(const char *unit);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(RlSheetLayout, rl_sheet_layout_clear)
