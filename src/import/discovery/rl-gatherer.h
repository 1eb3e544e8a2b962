#pragma once

#include "import/discovery/rl-discovery.h"
#include "import/discovery/rl-report-names.h"

/** Turns the sources that a walk meets into finds, each once, with a name and a path of its own. */
typedef struct {
    RlFoundFunc found;
    gpointer data;
    /** Where the walk is. */
    const RlLevel *level;
    /** Sources met, whether new or not. */
    guint n_met;
    guint n_reports;
    /*< private >*/
    GHashTable *identities;
    GHashTable *names;
    GHashTable *paths;
} RlGatherer;

RlGatherer rl_gatherer_start(RlFoundFunc found, gpointer data);
void rl_gatherer_clear(RlGatherer *self);

/** Takes @source. A single run joins @runs, if that is not NULL; anything else is a find. */
void rl_gatherer_add(RlGatherer *self, RlSource *source, GPtrArray *runs);

/** Makes one find of single @runs, which it names and takes out. @folder holds them, or is NULL. */
void rl_gatherer_add_runs(RlGatherer *self, GPtrArray *runs, const char *folder);
