#pragma once

#include "model/rl-report.h"

/** Something that was found and could not be read. */
typedef struct {
    char *path;
    /** "path:line: cause" */
    char *message;
} RlProblem;

/** What was opened: a GListModel of RlReport, and the problems met on the way. */
#define RL_TYPE_COLLECTION (rl_collection_get_type())
G_DECLARE_FINAL_TYPE(RlCollection, rl_collection, RL, COLLECTION, GObject)

RlCollection *rl_collection_new(void);

void rl_collection_add_report(RlCollection *self, RlReport *report);
guint rl_collection_get_n_reports(RlCollection *self);
RlReport *rl_collection_get_report(RlCollection *self, guint index);

/** The one report with that name or path, else with that end of a name or in that folder; or NULL.
 */
RlReport *rl_collection_find_report(RlCollection *self, const char *name);

/** Notifies "n-problems". */
void rl_collection_add_problem(RlCollection *self, const char *path, const char *message);
guint rl_collection_get_n_problems(RlCollection *self);
const RlProblem *rl_collection_get_problem(RlCollection *self, guint index);

/** A new collection with the same problems and reports, but @report in place of @old. */
RlCollection *rl_collection_copy_with(RlCollection *self, RlReport *old, RlReport *report);
