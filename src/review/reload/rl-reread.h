#pragma once

#include "model/rl-report.h"

/** Reads reports again, build by build, from where each build came. */
typedef struct _RlRereader RlRereader;

/**
 * Borrows @sources, which may say more about a run than its own folder does. With @stays_within,
 * runs from elsewhere keep their data.
 */
RlRereader *rl_rereader_new(const char *const *sources, gboolean stays_within,
                            GCancellable *cancellable);
void rl_rereader_free(RlRereader *self);

/** The builds of @report under the same names, with today's data. Errors name the file. */
RlReport *rl_rereader_read(RlRereader *self, RlReport *report, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(RlRereader, rl_rereader_free)
