#pragma once

#include "import/rl-tree.h"

typedef enum {
    RL_PAGE_FOREIGN,
    /** MAQAO's, but of no use here, such as its list of loops. */
    RL_PAGE_OTHER,
    RL_PAGE_RUN_INDEX,
    RL_PAGE_COMPARISON_INDEX,
    RL_PAGE_STABILITY,
    /** Functions with their loops beneath them, for one run or several. */
    RL_PAGE_TREE,
    RL_PAGE_COMPARISON,
} RlPageRole;

/** The pages that make a report, told by their titles. */
typedef struct {
    RlTree *tree;
    /** The role of the page of functions; without one, that of the most telling page. */
    RlPageRole role;
    /** Either may be NULL. */
    char *functions;
    char *index;
    RlPageRole index_role;
} RlHtmlFolder;

/**
 * Finds the report in the folder @path, or the one that the page @path belongs to. A folder with
 * the functions of several reports is RL_PAGE_FOREIGN: each such page is a report of its own.
 */
RlHtmlFolder *rl_html_folder_find(RlTree *tree, const char *path);
void rl_html_folder_free(RlHtmlFolder *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(RlHtmlFolder, rl_html_folder_free)
