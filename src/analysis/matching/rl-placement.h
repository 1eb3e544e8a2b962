#pragma once

#include "analysis/matching/rl-matching.h"

/**
 * Moves each anonymous region, build by build, to the function whose source lines it shares.
 * When in doubt it stays in its pool. @matching must still have one entry for each symbol.
 */
void rl_placement_place_regions(RlMatching *matching);
