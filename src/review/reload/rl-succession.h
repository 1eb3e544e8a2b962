#pragma once

/* How a report that has been read again stands to its earlier self. */

#include "model/rl-report.h"

/** @fresh under @name, with the ids that its builds have in @old. */
RlReport *rl_succession_adopt(RlReport *fresh, RlReport *old, const char *name);

/** Whether @fresh has lost builds or symbols, as a half-written file does. */
gboolean rl_succession_has_shrunk(RlReport *fresh, RlReport *old);

gboolean rl_succession_has_same_results(RlReport *fresh, RlReport *old);
