#pragma once

#include "model/rl-collection.h"

/** A line of the list of reports: a report, or a folder of them. */
#define RL_TYPE_REPORT_NODE (rl_report_node_get_type())
G_DECLARE_FINAL_TYPE(RlReportNode, rl_report_node, RL, REPORT_NODE, GObject)

struct _RlReportNode {
    GObject parent_instance;
    /** NULL for a folder. */
    RlReport *report;
    /** What tells it from its siblings. */
    char *label;
    char *path;
    guint depth;
    /** How many of the nodes that follow are inside it. */
    guint n_inside;
    gboolean is_folded;
};

/** Emits "folded" if that changes it. */
void rl_report_node_set_folded(RlReportNode *self, gboolean is_folded);

/**
 * The RlReportNodes of @collection, each before those inside it. A folder holds two reports or
 * more, and a report holds MAQAO's comparisons of its runs.
 */
GPtrArray *rl_report_tree_new(RlCollection *collection);

/** The report that holds all the others, if there are others; or NULL. */
RlReport *rl_report_tree_find_main(RlCollection *collection);
