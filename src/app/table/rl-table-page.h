#pragma once

#include "app/state/rl-workspace.h"

#include <adwaita.h>

/** The comparison as a table, with a page of builds at a time. */
#define RL_TYPE_TABLE_PAGE (rl_table_page_get_type())
G_DECLARE_FINAL_TYPE(RlTablePage, rl_table_page, RL, TABLE_PAGE, AdwBin)

void rl_table_page_bind(RlTablePage *self, RlWorkspace *workspace);
