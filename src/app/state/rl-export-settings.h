#pragma once

#include "render/rl-export.h"

/** The number of sizes to choose from, not counting "custom", which follows them. */
#define RL_N_EXPORT_SIZES 3

/** The export options that the user last chose. */
RlExportOptions rl_export_settings_get(void);
