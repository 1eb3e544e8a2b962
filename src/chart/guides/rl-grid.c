#include "chart/guides/rl-grid.h"

#include "chart/guides/rl-row-axis.h"
#include "chart/rl-scale.h"

RlSpan rl_grid_share_width(const RlCanvas *canvas, guint n_columns, double width, double least)
{
    RlSpan columns = {0, n_columns, n_columns};
    if (canvas->page->scrolls) {
        columns.n_shown = CLAMP((guint)(MAX(width, 0) / (least * canvas->em)), 1, n_columns);
        columns.first = MIN(canvas->page->first_column, n_columns - columns.n_shown);
    }
    columns.pitch = floor(width / columns.n_shown);
    return columns;
}

RlRect rl_grid_get_cell(const RlCanvas *canvas, guint row, guint column)
{
    const RlSpan *columns = &canvas->scene->columns;
    RlRect band = rl_row_axis_get_band(canvas, row);
    double gap = band.height > canvas->em ? MAX(round(0.13 * canvas->em), 1) : 1;
    RlScale bands = rl_scale_for_span(columns, band.x);
    return (RlRect){rl_scale_get_band_start(&bands, column), band.y + floor(gap / 2),
                    columns->pitch - gap, band.height - gap};
}
