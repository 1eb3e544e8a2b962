#pragma once

#include "symbols/rl-span.h"

/**
 * The C++ name that @mangled stands for, perhaps without its parameters. NULL if it is not a
 * mangled name or would grow past RL_MAX_NAME_BYTES.
 */
char *rl_demangle(RlSpan mangled);
