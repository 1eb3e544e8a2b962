#pragma once

#include "analysis/dimensions/rl-study.h"
#include "model/rl-name-values.h"

/** What the path of a run says, while that is being worked out. */
typedef struct {
    RlStudyRun *run;
    /** The parts of the path that have no meaning yet. */
    GPtrArray *parts;
    /** Threads are for each process. */
    char *texts[RL_N_DIMENSIONS];
    RlWrittenDate date;
} RlFiling;

/** An RlFiling for each run of @study, whose name, places and doubts it sets. */
GArray *rl_filings_read(RlStudy *study, const char *pattern);

/** Whether @part names a compiler or its options. */
gboolean rl_filing_part_is_build(const char *part);

/** The parts joined by "/", with @substitute for the one at @position from the end. */
char *rl_filing_dup_rest(const RlFiling *self, guint position, const char *substitute);

#define RL_FOR_EACH_FILING(filing, filings)                                                        \
    for (RlFiling *filing = (RlFiling *)(gpointer)(filings)->data;                                 \
         (filing) < (RlFiling *)(gpointer)(filings)->data + (filings)->len; (filing)++)
