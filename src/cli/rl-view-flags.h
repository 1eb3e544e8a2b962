#pragma once

#include "chart/rl-chart.h"
#include "cli/rl-flags.h"

/**
 * Loads the report that @flags name and compares its builds as they ask, with @default_top rows
 * when they do not say. Options are checked before any file is read, as far as they can be.
 */
RlComparison *rl_view_flags_compare(const RlFlags *flags, int default_top, GError **error);

/** The same with every row, and a verdict by the times as stated. */
RlComparison *rl_view_flags_compare_stated(const RlFlags *flags, GError **error);

/** As the first, for a @report that is loaded already. */
RlComparison *rl_view_flags_compare_report(const RlFlags *flags, RlReport *report, GError **error);

/** Loads one report or all, as --kind needs, and makes what its chart is drawn from. */
RlChartSubject *rl_view_flags_make_subject(const RlFlags *flags, GError **error);

/** Adds each --source to the folders of @view. */
gboolean rl_view_flags_add_source_folders(const RlFlags *flags, RlView *view, GError **error);

/** A view of @kind, unless --kind says otherwise, with the options that need no report. */
RlView *rl_view_flags_new_view(const RlFlags *flags, RlKind kind, GError **error);
