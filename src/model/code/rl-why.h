#pragma once

/* A compiler's reasons in plain words. */

#include "model/code/rl-remarks.h"

/** A name that never changes, for files and JSON. NULL for RL_WHY_UNKNOWN. */
const char *rl_why_get_id(RlWhy why);
RlWhy rl_why_from_id(const char *id);

/** A translated clause with no full stop, such as "the arrays may overlap". NULL if unknown. */
const char *rl_why_describe(RlWhy why);

/** Translated sentences on what usually cures it, or NULL. */
const char *rl_why_get_cure(RlWhy why);

/** The same in a few words, for a slide. */
const char *rl_why_get_hint(RlWhy why);

/** The outcome and its reason, such as "Not vectorised: the arrays may overlap." */
char *rl_remark_describe(const RlRemark *remark);
