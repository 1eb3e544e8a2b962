#pragma once

#include "review/rl-review.h"

/**
 * A private copy of unsaved work. Its lock tells a copy in use from one that a crash left behind.
 * All of these block.
 */
typedef struct _RlRecovery RlRecovery;

/** Touches no file until the first write. */
RlRecovery *rl_recovery_new(void);
RlRecovery *rl_recovery_ref(RlRecovery *self);

/** Leaves the copy on disk. */
void rl_recovery_unref(RlRecovery *self);

/**
 * Keeps @review, or removes the copy when it is NULL. Calls may come out of order, from any thread:
 * one with a lower @serial than an earlier call does nothing.
 */
gboolean rl_recovery_keep(RlRecovery *self, const RlReview *review, guint serial, GError **error);

/** Takes over the copies that no running window holds, as RlRecoverys. */
GPtrArray *rl_recovery_claim_orphans(void);
const char *rl_recovery_get_path(RlRecovery *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(RlRecovery, rl_recovery_unref)
