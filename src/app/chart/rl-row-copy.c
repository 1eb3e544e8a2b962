#include "app/chart/rl-row-copy.h"

#include "app/widgets/rl-notices.h"
#include "render/tables/rl-table-grid.h"

#include <glib/gi18n.h>

void rl_row_copy_name(gpointer widget, const RlRow *row)
{
    g_autofree char *title = rl_row_dup_title(row);
    rl_notice_copy_text(widget, title, _("Name copied"));
}

void rl_row_copy_values(gpointer widget, RlComparison *comparison, const RlRow *row)
{
    const RlVerdict *verdict = rl_comparison_get_verdict(comparison);
    g_autoptr(RlTableGrid) grid = rl_table_grid_new();
    g_autofree char *heading = rl_metric_dup_heading(rl_comparison_get_metric(comparison));
    g_autofree char *title = rl_row_dup_title(row);
    rl_table_grid_add_column(grid, heading, FALSE);
    for (guint build = 0; build < verdict->n_builds; build++)
        rl_table_grid_add_column(grid, verdict->standings[build].name, TRUE);
    rl_table_grid_add_cell(grid, title);
    for (guint build = 0; build < verdict->n_builds; build++)
        rl_table_grid_add_cell(
            grid, isnan(row->values[build]) ? NULL : rl_format_data(row->values[build]).text);

    g_autofree char *text = rl_table_grid_write(grid, &rl_tsv_exporter);
    rl_notice_copy_text(widget, text, _("Values copied"));
}
