#pragma once

#include "model/rl-build.h"
#include "model/rl-category.h"

/**
 * The category of a function in @module whose time MAQAO splits into @shares, one for each of
 * @names ("OMP" or "OMP (%)"). The largest decides; RL_CATEGORY_NONE when that says nothing.
 */
RlCategory rl_maqao_categorise(const char *const *names, const double *shares, guint n_shares,
                               const char *module);

/**
 * Sets the compiler and the flags from "module: producer flags". Of several modules, each on its
 * own line or after a "+", the first that says anything counts.
 */
void rl_maqao_set_compilation(RlBuild *build, const char *options);
