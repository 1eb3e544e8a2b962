#pragma once

/* What the fuzzer and the replay of its inputs share. A fault ends the program. */

#include "analysis/comparison/rl-comparison.h"
#include "analysis/verdict/rl-campaign.h"

/** One parser. Its seeds and findings are in inputs/NAME. */
typedef struct {
    const char *name;
    /** Returns whether @input was accepted. @variant picks what to make of the result. */
    gboolean (*run)(const GString *input, guint variant);
} RlFuzzTarget;

/** Ends in a target without a name. */
extern const RlFuzzTarget rl_fuzz_targets[];

/** The variants below this number draw each kind of chart; most others skip that slow step. */
#define RL_FUZZ_N_CHARTS (RL_KIND_SUMMARY + 1U)

/** Compares @report under @view, and writes a summary, a table and perhaps a chart. */
void rl_fuzz_use_report(RlReport *report, RlView *view, guint variant);

/** Draws an RlComparison or an RlCampaign as SVG, which must be well formed. */
void rl_fuzz_draw(gpointer subject);
