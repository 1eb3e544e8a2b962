#pragma once

#include "analysis/comparison/rl-comparison.h"
#include "base/rl-format.h"

/** Who wins, by how much and where, in one line. */
char *rl_headline_for_verdict(RlComparison *comparison);

/** The same, after the report's name. */
char *rl_headline_with_report(RlComparison *comparison);

/** What the comparison's rows show: the verdict for time, else the leading row's values. */
char *rl_headline_for_rows(RlComparison *comparison);

/** The verdict in a few words: "gcc_14 4.98× faster". */
char *rl_headline_brief(const RlVerdict *verdict);

/** One build against the baseline in a word or a figure: "baseline", "4.98× faster", "tie". */
char *rl_headline_standing(const RlVerdict *verdict, guint build);

/** With repeats, a build's runs and their test: "5 runs, p = 0.008"; else NULL. */
char *rl_headline_runs(const RlVerdict *verdict, guint build);

/** How much faster ("1.13×") or slower ("5.5%", or "3.00×" from double) @build is than @other. */
RlFigure rl_headline_margin(const RlVerdict *verdict, guint build, guint other);

/** "5% to 12%", or the one figure when both read the same. */
char *rl_headline_range(RlFigure least, RlFigure most);
