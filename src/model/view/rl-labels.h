#pragma once

/* The user's names for builds. They lie over a report, in its view, so renaming changes no data. */

#include "model/rl-report.h"
#include "model/view/rl-view.h"

/** What @choices call @build: its label, else its name. */
const char *rl_labels_get(const RlChoices *choices, RlBuild *build);

/** The build that @choices call @label, or -1. */
int rl_labels_find(const RlChoices *choices, RlReport *report, const char *label);

/** Labels the build @id, or fails if there is none or another has that label. */
gboolean rl_labels_set(RlView *view, RlReport *report, const char *id, const char *label);

/** @report with the labels as its builds' names, for code that has no view. It shares the values.
 */
RlReport *rl_labels_apply(const RlChoices *choices, RlReport *report);
