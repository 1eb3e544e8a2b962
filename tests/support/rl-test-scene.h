#pragma once

/* What the tests of charts share. */

#include "chart/rl-chart.h"
#include "support/rl-test.h"

/** Measures text by a fixed rule, so that a layout is the same whatever fonts a machine has. */
RlTypesetter *rl_test_fixed_typesetter(void);

/** Lays out a chart that must fit. A page without a theme is light, one without a typesetter fixed.
 */
RlScene *rl_test_layout(gpointer subject, RlPage page);

/** The same on a light slide of 1600×900. */
RlScene *rl_test_slide(RlComparison *comparison);

/** Builds "build0"… and functions "kernel0"…, each function lighter than the one before. */
RlReport *rl_test_grid_report(guint n_functions, guint n_builds);

/** A report of one time column: @times holds a value a build for each of @symbols in turn. */
RlReport *rl_test_timed_report(const char *const *builds, const char *const *symbols,
                               const double *times);

/**
 * Two to six builds "b0"… of functions "f0"… in several categories, with threads, gaps, and wall
 * times that may be less than the rows' sum.
 */
RlReport *rl_test_random_report(GRand *random);

/** The box that a text's letters can cover; for any other mark, its own box. */
RlRect rl_test_mark_bounds(const RlMark *mark);

/** The first mark of that kind whose middle is in @box, or NULL. */
const RlMark *rl_test_find_mark(const RlScene *scene, RlMarkKind kind, RlRect box);

/** The texts whose middle is in @box, joined by "|". */
char *rl_test_read_box(const RlScene *scene, RlRect box);

/** The same for the region of a row and a column, which must be there. */
char *rl_test_read_cell(const RlScene *scene, int row, int column);
RlRect rl_test_get_cell(const RlScene *scene, int row, int column);

gboolean rl_test_has_text(const RlScene *scene, const char *text);

/** What first makes a scene hard to read, or NULL: clipped, overlapping, tiny or faint text. */
char *rl_test_find_flaw(const RlScene *scene);
