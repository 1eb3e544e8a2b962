#pragma once

#include "symbols/rl-span.h"

/** rl_module_identify() without the copy. */
RlSpan rl_module_get_id(const char *module);
