#pragma once

#include "analysis/comparison/rl-comparison.h"
#include "chart/source/rl-excerpt.h"

typedef enum {
    RL_LISTED_HEADING,
    RL_LISTED_CODE,
    /** A line before or after the excerpt. */
    RL_LISTED_CONTEXT,
    /** Words in the place of code. */
    RL_LISTED_NOTE,
    /** Room for the builds' figures. */
    RL_LISTED_BLANK,
    /** What parts two excerpts. */
    RL_LISTED_SPACE,
} RlListedKind;

/** A row of the Source view. */
typedef struct {
    RlListedKind kind;
    guint passage;
    /** In the source, or 0. */
    guint line;
    /** Never NULL. */
    const char *text;
    /** For each build shown, in the report's unit, where the line has samples; else NULL. */
    const double *times;
} RlListedRow;

/** An excerpt, as rows. */
typedef struct {
    const RlExcerpt *excerpt;
    guint first_row;
    /** Its heading is counted, and the space after it is not. */
    guint n_rows;
    /** How many of them a build's time, vectorisation and remark take. */
    guint n_figure_rows;
    /** The spaces that all of its lines start with. */
    guint indent;
    gboolean has_text;
    /** The most that a build spends on one line; 0 without times by line. */
    double hottest;
    guint hottest_row;
} RlPassage;

/** The subject of the Source view: excerpts with their text. Making one reads files. */
#define RL_TYPE_LISTING (rl_listing_get_type())
G_DECLARE_FINAL_TYPE(RlListing, rl_listing, RL, LISTING, GObject)

RlListing *rl_listing_new(RlComparison *comparison);

RlComparison *rl_listing_get_comparison(RlListing *self);

/** Of RlPassage, and of RlListedRow. */
const GArray *rl_listing_get_passages(RlListing *self);
const GArray *rl_listing_get_rows(RlListing *self);

/** The most passages that a page without scrolling shows. */
guint rl_listing_count_for_slide(RlListing *self);

/** How many excerpts pass the filter, listed or not. */
guint rl_listing_get_n_matches(RlListing *self);

/** The excerpt that @row belongs to. */
const RlExcerpt *rl_listing_get_excerpt(RlListing *self, guint row);
