#pragma once

#include "render/rl-export.h"

#include <gio/gio.h>

/** How exporting many charts went. */
typedef struct {
    guint n_written;
    /** A line for each chart that did not fit or could not be written. */
    GString *failures;
} RlExportTally;

/**
 * Writes into @folder every kind of chart that each of @reports has data for, under its RlView in
 * @views, and their campaign if there are several. No file that is there is replaced.
 */
RlExportTally *rl_export_all(GPtrArray *reports, GPtrArray *views, const RlExportOptions *options,
                             const char *folder, GCancellable *cancellable);
void rl_export_tally_free(RlExportTally *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(RlExportTally, rl_export_tally_free)
