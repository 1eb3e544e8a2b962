#pragma once

#include "model/code/rl-loop-table.h"
#include "model/code/rl-source-text.h"

/** Adds the text of @loop to @into, if the run's result has it. Any thread may call it. */
typedef void (*RlLoopSourceFunc)(const RlBinaryLoop *loop, RlSourceText *into, gpointer data);

/** Until the report is finished. Takes @data. */
void rl_loop_source_offer(RlBuild *run, RlLoopSourceFunc read, gpointer data,
                          GDestroyNotify free_data);

/** The text that @run was built from, at @loop; empty if it is not known. It reads a file. */
RlSourceText *rl_loop_source_read(RlBuild *run, const RlBinaryLoop *loop);
