#pragma once

/* The remarks of a run, which are read when they are first needed. */

#include "model/code/rl-detail.h"
#include "model/code/rl-remarks.h"
#include "model/rl-report.h"

/** Either may be NULL. */
typedef struct {
    RlRemarks *remarks;
    /** Why they could not be read. */
    char *problem;
} RlRunRemarks;

/** Takes @remarks. */
RlRunRemarks *rl_run_remarks_new(RlRemarks *remarks, const char *problem);

/** An RlRunRemarks that is surely the run's: named after it, given for it, or saved with it. */
extern const RlDetailKind rl_own_remarks_detail;

/** An RlRunRemarks of all that lies beside the run, which may be another build's. */
extern const RlDetailKind rl_nearby_remarks_detail;

/** The absolute path of the folder that those lie in. */
extern const RlDetailKind rl_remark_folder_detail;

/** The absolute paths that the user gave for the remarks of @run, or NULL. Reads nothing. */
const char *const *rl_build_get_remark_paths(RlBuild *run);
void rl_build_set_remark_paths(RlBuild *run, const char *const *paths);

/** Those of a run of rl_report_get_runs(), which last as long as it does. It may block. */
RlRunRemarks rl_report_get_remarks(RlReport *runs, guint run);
