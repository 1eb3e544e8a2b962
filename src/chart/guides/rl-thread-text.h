#pragma once

#include "analysis/comparison/rl-comparison.h"
#include "analysis/rows/rl-threading.h"
#include "base/rl-format.h"
#include "chart/rl-scene.h"

/** "6 of 252"; empty where unknown. */
RlFigure rl_thread_text_count(const RlThreadUse *use);

/** A word for code that hides a notable part of its build's @total, such as "serial"; else "". */
const char *rl_thread_text_flag(const RlThreadUse *use, double total);

/** What the comparison's rows show about threads. */
char *rl_thread_text_headline(RlComparison *comparison, const RlScope *scope);

/** The thread figures behind a region of a comparison's chart. */
char *rl_thread_text_describe(RlChartSubject *subject, const RlRegion *region);
