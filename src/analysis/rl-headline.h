#pragma once

#include "analysis/rl-comparison.h"

/** Who wins, by how much and where, in one line. */
char *rl_headline_for_verdict(RlComparison *comparison);

/** What the comparison's rows show: the verdict for time, else the leading row's values. */
char *rl_headline_for_rows(RlComparison *comparison);

/** The verdict in a few words: "gcc_14 4.98× faster". */
char *rl_headline_brief(const RlVerdict *verdict);

/** One build against the baseline in a word or a figure: "baseline", "4.98× faster", "tie". */
char *rl_headline_standing(const RlVerdict *verdict, guint build);
