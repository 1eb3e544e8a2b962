#pragma once

#include "analysis/series/rl-series.h"
#include "support/rl-test.h"

/** Writes a table of one run, "@place.csv", with the functions "kernel" and "setup". */
void rl_test_write_timed(RlTestFolder *folder, const char *place, double kernel, double setup);

/** "sweeps/BUILD/tN" for gcc and clang on 1 to 8 threads. clang starts ahead and scales worse. */
void rl_test_write_sweeps(RlTestFolder *folder);

/** 20 nights of March 2026. gcc's setup gains a second on the 12th; clang has a bad 5th, and no
 * 8th.
 */
void rl_test_write_nights(RlTestFolder *folder);

/** The runs under @path, as @view says. */
RlStudy *rl_test_study(const char *path, RlView *view);

/** The same under a view of @kind, with more properties and values, ending in NULL. */
RlSeries *rl_test_series(const char *path, RlKind kind, const char *first_property, ...);

/** The findings of that @kind, joined by "|". */
char *rl_test_series_findings(RlSeries *series, const char *kind);
