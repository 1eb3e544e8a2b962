#pragma once

#include "symbols/rl-span.h"

/**
 * Fills the empty @function with the path in @name, mangled or not, if that ends in the hash that
 * rustc makes anew for each build.
 */
gboolean rl_rust_name_reduce(const char *name, GString *function);
