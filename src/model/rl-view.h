#pragma once

#include "model/rl-corrections.h"
#include "model/rl-enums.h"

/** As many rows as suit the chart. */
#define RL_TOP_AUTO (-1)
#define RL_TOP_ALL 0

/** The values of a view's properties, which have the same names. Texts and lists are never NULL. */
typedef struct {
    RlKind kind;
    char *metric;
    RlGrouping grouping;
    RlColoring coloring;
    int top;
    char *filter;
    /** Totals this many percent apart, or less, are a tie. */
    double tie;
    /** Empty for the title that states the result. */
    char *title;
    /** Empty for the report's default. */
    char *baseline;
    /** Where a waterfall ends; empty for the build that differs most tellingly from the baseline.
     */
    char *target;
    /** The builds in the order shown. Those not named follow in the report's order. */
    GStrv order;
    GStrv hidden;
    /** The keys of the rows that show their members. */
    GStrv expanded;
    /** The user's changes to the matching; NULL for none. */
    RlCorrections *corrections;
} RlChoices;

/** Every choice that makes one chart. Set it with g_object_set(), or bind widgets to it. */
#define RL_TYPE_VIEW (rl_view_get_type())
G_DECLARE_FINAL_TYPE(RlView, rl_view, RL, VIEW, GObject)

RlView *rl_view_new(void);
RlView *rl_view_copy(RlView *self);
const RlChoices *rl_view_get_choices(RlView *self);

/** Takes every choice from @other, and notifies those that change. */
void rl_view_assign(RlView *self, RlView *other);

/** Takes the choices that name builds and rows of one report; a NULL @other resets them. */
void rl_view_assign_report_choices(RlView *self, RlView *other);

gboolean rl_view_equal(RlView *self, RlView *other);

/** Adds @item to the list @property, such as "hidden", or removes it. */
void rl_view_set_listed(RlView *self, const char *property, const char *item, gboolean listed);
