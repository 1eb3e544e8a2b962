#pragma once

#include "analysis/findings/rl-gate.h"
#include "render/rl-exporter.h"

/** The result of holding the builds of some reports to limits. */
typedef struct _RlCheck RlCheck;

RlCheck *rl_check_new(RlGateLimits limits);
void rl_check_free(RlCheck *self);

/** Judges each build but the baseline. Returns the sentences that qualify the result. */
GStrv rl_check_add(RlCheck *self, RlComparison *comparison);

/** Notes a report that has nothing to compare, or with @is_report FALSE a path that was not read.
 */
void rl_check_give_up(RlCheck *self, const char *name, gboolean is_report, const char *cause);

RlGateStatus rl_check_get_status(const RlCheck *self);

/** @format is one for RL_USE_CHECK. */
char *rl_check_write(const RlCheck *self, const RlExporter *format);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(RlCheck, rl_check_free)
