#pragma once

#include "model/rl-build.h"

/*
 * What a run holds beyond its functions, such as its loops. A reader offers a detail without
 * reading it; the first to ask reads it, once for all threads and all copies of the run.
 */

/** One static instance for each kind, which is known by its address. */
typedef struct {
    GDestroyNotify free;
} RlDetailKind;

/** Returns the detail, or NULL when there is none. It runs on any thread, and may block. */
typedef gpointer (*RlDetailReadFunc)(gpointer data);

/** Until the report is finished. Takes @data, and replaces an earlier offer of @kind. */
void rl_build_offer_detail(RlBuild *run, const RlDetailKind *kind, RlDetailReadFunc read,
                           gpointer data, GDestroyNotify free_data);

/** The same for a detail that is at hand. Takes @value. */
void rl_build_set_detail(RlBuild *run, const RlDetailKind *kind, gpointer value);

/** Whether one is on offer. Reads nothing. */
gboolean rl_build_has_detail(RlBuild *run, const RlDetailKind *kind);

/** The detail, which lasts as long as @run, or NULL. It may block, so not on the main thread. */
gconstpointer rl_build_get_detail(RlBuild *run, const RlDetailKind *kind);

/** Gives @run the details of @from. rl_build_copy_facts() does this. */
void rl_build_share_details(RlBuild *run, RlBuild *from);
