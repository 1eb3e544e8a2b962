#pragma once

#include "app/table/rl-table-page.h"
#include "app/table/rl-table-slots.h"

struct _RlTablePage {
    AdwBin parent_instance;
    RlWorkspace *workspace;
    /* What is on screen; NULL while the view is of another kind. */
    RlComparison *comparison;
    /* Of RlTableColumn, as in the column view. */
    GArray *columns;
    guint first_build;
    guint builds_per_page;
    /* While the page itself changes the selection or the sort arrow. */
    gboolean is_updating;
    guint clicked_column;

    GtkColumnView *column_view;
    GtkSingleSelection *selection;
    GtkSliceListModel *slice;
    RlTableSlots *slots;
    GtkWidget *export_button;
    GMenuModel *export_menu;
    GtkLabel *status_label;
    GtkWidget *pager;
    GtkLabel *pager_label;
};

/** Lets a click on a column's head sort the view. */
void rl_table_heads_bind(RlTablePage *self);

/** Shows the columns of the current page of builds, with an arrow on the one that sorts. */
void rl_table_heads_update(RlTablePage *self);
