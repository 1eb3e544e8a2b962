#pragma once

#include "model/view/rl-corrections.h"
#include "model/view/rl-enums.h"

/** As many rows as suit the chart. */
#define RL_TOP_AUTO (-1)
#define RL_TOP_ALL 0

/** The "module" that stands for the program, whose own id is empty. */
#define RL_MODULE_PROGRAM "program"

/* The "columns" that are no metric's id. */
#define RL_COLUMN_MODULE ":module"
#define RL_COLUMN_CATEGORY ":category"
#define RL_COLUMN_CHANGE ":change"
#define RL_COLUMN_RATIO ":ratio"

/** The values of a view's properties, which have the same names. Texts and lists are never NULL. */
typedef struct {
    RlKind kind;
    /** Empty for the best measure of time that the report has. */
    char *metric;
    RlGrouping grouping;
    RlColoring coloring;
    int top;
    char *filter;
    /** Only code of the category and the module with these ids; empty for all. */
    char *category;
    char *module;
    RlSort sort;
    /** Whose numbers sort the rows; empty for the baseline's values or the target's changes. */
    char *sort_build;
    gboolean sort_reversed;
    /** What the table shows besides the metric: RL_COLUMN_ names and the ids of other metrics. */
    GStrv columns;
    /** Totals this many percent apart, or less, are a tie. */
    double tie;
    /** Empty for the title that states the result. */
    char *title;
    /** The key of the row that the title is about, or empty. A slide's follows its annotations. */
    char *callout_row;
    /** A build's id, like all that follow; empty for the report's default. */
    char *baseline;
    /** Where a waterfall ends; empty for the build that differs most tellingly from the baseline.
     */
    char *target;
    /** The builds in the order shown. Those not named follow in the report's order. */
    GStrv order;
    GStrv hidden;
    /** The names of the reports that a campaign shows; empty for all. */
    GStrv reports;
    /** The keys of the rows that show their members. */
    GStrv expanded;
    /** The user's names for builds: an id and its label, for each. See rl-labels.h. */
    GStrv labels;
    /** Where source files are looked for, when the result lacks their text. */
    GStrv source_folders;
    /** What the names of folders mean, such as "{machine}/{build}/{threads}"; or empty. */
    char *layout;
    /** The user's values for runs: a run's key, a dimension's id and the value, for each. */
    GStrv run_values;
    /** The id of the dimension that makes the columns; empty for the reports as they were read. */
    char *compare_by;
    /** Which runs take part, as "threads=8". Values of one dimension are alternatives. */
    GStrv where;
    /** "strong" or "weak"; empty for what the runs state. */
    char *scaling;
    /** The function whose history is shown; empty for the totals. */
    char *followed;
    /** The user's changes to the matching; NULL for none. */
    RlCorrections *corrections;
} RlChoices;

/** Every choice that makes one chart. Set it with g_object_set(), or bind widgets to it. */
#define RL_TYPE_VIEW (rl_view_get_type())
G_DECLARE_FINAL_TYPE(RlView, rl_view, RL, VIEW, GObject)

RlView *rl_view_new(void);
RlView *rl_view_copy(RlView *self);
const RlChoices *rl_view_get_choices(RlView *self);

/** Takes every choice from @other but the study's edits, and notifies those that change. */
void rl_view_assign(RlView *self, RlView *other);

/** Takes the choices that name builds and rows of one report; a NULL @other resets them. */
void rl_view_assign_report_choices(RlView *self, RlView *other);

/** Takes "layout", "run-values" and "scaling", and says whether that changed any. */
gboolean rl_view_assign_study_edits(RlView *self, RlView *other);

gboolean rl_view_equal(RlView *self, RlView *other);

/** For a click on the head of @build: sorts by its values, then its changes, then as at first. */
void rl_view_cycle_sort(RlView *self, const char *build);

/** Whether a text, a category or a module keeps some code out. */
gboolean rl_choices_are_filtered(const RlChoices *choices);

void rl_view_clear_filters(RlView *self);

/** Adds @item to the list @property, such as "hidden", or removes it. */
void rl_view_set_listed(RlView *self, const char *property, const char *item, gboolean listed);
