#pragma once

#include "analysis/matching/rl-matching.h"

/**
 * Some builds link a library into the program, and others load it. This joins a function of the
 * program to its one namesake in a library, if no build has both that function and that library.
 */
void rl_linkage_join_static_copies(RlMatching *matching);
