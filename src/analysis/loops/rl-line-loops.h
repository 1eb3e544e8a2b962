#pragma once

#include "model/code/rl-line-times.h"
#include "model/code/rl-loop-table.h"
#include "model/code/rl-remarks.h"

/**
 * Adds to @table the loops that the time by line of a run falls into. They are found in the source
 * text where @times has it, and else where @remarks place them. @remarks may be NULL.
 */
void rl_line_loops_add(RlLoopTable *table, const RlLineTimes *times, const RlRemarks *remarks);
