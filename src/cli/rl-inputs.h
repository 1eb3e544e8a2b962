#pragma once

#include "cli/rl-flags.h"
#include "review/rl-review.h"

/**
 * Reads the paths and each --build, and prints what could not be read. Fails when there are no
 * paths, or when the output file is among the inputs.
 */
RlCollection *rl_inputs_load_as_filed(const RlFlags *flags, GError **error);

/** The same, but --compare-by and --where make one report of the runs. */
RlCollection *rl_inputs_load(const RlFlags *flags, GError **error);
gboolean rl_inputs_are_pivoted(const RlFlags *flags);

/** --report, unless that has chosen the runs of such a report already. */
const char *rl_inputs_get_report_name(const RlFlags *flags);

/** Loads the paths and returns the report that --report names, or the only one. */
RlReport *rl_inputs_load_report(const RlFlags *flags, GError **error);

/** The report called @name, or for NULL the only one. The error lists those that exist. */
RlReport *rl_inputs_choose_report(RlCollection *collection, const char *name, GError **error);

/** Fails when @collection holds no report. */
gboolean rl_inputs_check_readable(RlCollection *collection, GError **error);

/** Prints what @report lacks. rl_inputs_load_report() does so itself. */
void rl_inputs_warn_of_caveats(RlReport *report);
/** Counts the reports that would only repeat a caveat, as a year of nights does. */
void rl_inputs_warn_of_all_caveats(GPtrArray *reports);

/** The review that the path names, or a new one of the paths' reports, with no slides. */
RlReview *rl_inputs_load_review(const RlFlags *flags, GError **error);
