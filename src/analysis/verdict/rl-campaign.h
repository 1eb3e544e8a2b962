#pragma once

#include "analysis/rl-chart-subject.h"
#include "analysis/verdict/rl-verdict.h"
#include "model/rl-collection.h"

/** Reports against compilers: each compiler's best build in each report. Immutable. */
#define RL_TYPE_CAMPAIGN (rl_campaign_get_type())
G_DECLARE_FINAL_TYPE(RlCampaign, rl_campaign, RL, CAMPAIGN, GObject)

/**
 * Judges each of @reports under its RlView in @views. The campaign's own @view gives the title, and
 * which reports to show, by a filter or a list of names.
 */
RlCampaign *rl_campaign_new(GPtrArray *reports, GPtrArray *views, RlView *view);

const RlChoices *rl_campaign_get_choices(RlCampaign *self);

/** How many reports there were before the view chose among them. */
guint rl_campaign_get_n_offered(RlCampaign *self);

guint rl_campaign_get_n_reports(RlCampaign *self);
RlReport *rl_campaign_get_report(RlCampaign *self, guint row);
const RlVerdict *rl_campaign_get_verdict(RlCampaign *self, guint row);

/** Where the reports share few compilers, the columns are ranks, from the fastest on. */
gboolean rl_campaign_is_ranked(RlCampaign *self);
guint rl_campaign_get_n_columns(RlCampaign *self);

/** Otherwise "orig" comes first, and NULL, for builds whose compiler is unknown, last. */
const char *rl_campaign_get_compiler(RlCampaign *self, guint column);

/** The build in a cell, as the report's verdict counts them, or -1. */
int rl_campaign_find_best(RlCampaign *self, guint row, guint column);

/** How often and how far a build beats its baseline, in one line. */
char *rl_campaign_dup_headline(RlCampaign *self);
