#pragma once

#include "model/rl-collection.h"

/** Joins results that were read again with those that were open, so that nothing good is lost. */
typedef struct {
    /* Of RlReport: those that were open, and what takes the place of each. */
    GPtrArray *before;
    GPtrArray *after;
    /* From a report's name to its builds' names, as rl_edition_new() takes them. */
    GHashTable *build_names;
    RlCollection *fresh;
    /** Whether to take a report that has shrunk as a half-written one does. */
    gboolean trusts_shrunk;

    RlCollection *result;
    gboolean has_news;
    /** How many reports keep their earlier results; each is among the result's problems. */
    guint n_kept;
} RlRefresh;

RlRefresh *rl_refresh_new(RlCollection *open, GHashTable *build_names, RlCollection *fresh);
void rl_refresh_free(RlRefresh *self);

/** Fills in the result. Any thread may call it. */
void rl_refresh_run(RlRefresh *self);
