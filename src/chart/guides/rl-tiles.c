#include "chart/guides/rl-tiles.h"

#include "chart/guides/rl-grid.h"
#include "chart/guides/rl-row-axis.h"

#include <glib/gi18n.h>

/* In ems. */
#define HEAD_HEIGHT 1.7
#define TWO_LINES 2.5
#define NARROWEST 3.2
#define SCROLLING_WIDTH 5.0
#define GAP 1.0
#define INDENT 1.0
/* Of the width. */
#define GROUP_SHARE 0.18
#define LABEL_SHARE 0.32

static void draw_groups(const RlTiles *self, RlCanvas *canvas, double scale)
{
    const RlSpan *shown = &canvas->scene->rows;
    RlTextStyle style = rl_canvas_bold(canvas, scale, RL_ANCHOR_START);
    double width = 0;
    for (guint row = 0; row < self->n_rows; row++) {
        if (self->rows[row].group)
            width = fmax(width, rl_canvas_measure(canvas, self->rows[row].group, style));
    }
    if (width == 0)
        return;
    width = fmin(width, GROUP_SHARE * canvas->area.width);
    for (guint row = shown->first; row < shown->first + shown->n_shown; row++) {
        const RlTileRow *own = &self->rows[row];
        RlRect band = rl_row_axis_get_band(canvas, row);
        gboolean is_first = row == shown->first || own->group != own[-1].group;
        double inset = is_first ? 0.3 * canvas->em : 0;
        if (is_first)
            rl_canvas_text_within(canvas, own->group, band.x, band.y + band.height / 2, style,
                                  width);
        rl_canvas_fill(canvas,
                       (RlRect){band.x + width + 0.5 * canvas->em, band.y + inset, 0.2 * canvas->em,
                                band.height - inset},
                       own->color, 0);
    }
    rl_canvas_take_left(canvas, ceil(width + 1.3 * canvas->em));
}

static void draw_labels(const RlTiles *self, RlCanvas *canvas, double scale)
{
    const RlSpan *shown = &canvas->scene->rows;
    double em = canvas->em;
    RlTextStyle style = rl_canvas_ink(canvas, scale, RL_ANCHOR_START);
    RlTextStyle small = rl_canvas_muted(canvas, fmin(scale, 0.85), RL_ANCHOR_START);
    g_autofree double *extras = g_new(double, self->n_rows);
    double width = 0;
    for (guint row = 0; row < self->n_rows; row++) {
        const RlTileRow *own = &self->rows[row];
        extras[row] = (own->is_indented ? INDENT * em : 0) +
                      (own->tag ? rl_canvas_measure(canvas, own->tag, small) + em / 2 : 0);
        width = fmax(width, rl_canvas_measure(canvas, own->label, style) + extras[row] + 1);
    }
    width = fmin(width, LABEL_SHARE * canvas->area.width);
    for (guint row = shown->first; row < shown->first + shown->n_shown; row++) {
        const RlTileRow *own = &self->rows[row];
        RlRect box = rl_row_axis_get_band(canvas, row);
        double x = box.x + (own->is_indented ? INDENT * em : 0);
        double y = box.y + box.height / 2;
        gboolean has_tag = own->tag && extras[row] < width / 2;
        x += rl_canvas_text_within(canvas, own->label, x, y, style,
                                   has_tag ? width - extras[row] : box.x + width - x);
        if (has_tag)
            rl_canvas_text(canvas, own->tag, x + em / 2, rl_canvas_align(y, small, style), small);
        box.width = ceil(width + GAP * em);
        rl_scene_add_region(canvas->scene, box, (int)row, -1);
    }
    rl_canvas_take_left(canvas, ceil(width + GAP * em));
}

static void draw_tile(const RlTiles *self, RlCanvas *canvas, guint row, guint column, double scale)
{
    const RlTile *tile = &self->tiles[row * self->heads->len + column];
    RlRect box = rl_grid_get_cell(canvas, row, column);
    rl_scene_add_region(canvas->scene, box, (int)row, (int)column);
    if (!*tile->value.text) {
        rl_canvas_outline(canvas, box, canvas->theme->neutral, 0.2 * canvas->em, 1);
        return;
    }
    RlColor fill = rl_color_scale_map(&self->colors, canvas->theme, tile->quantity);
    rl_canvas_fill(canvas, box, fill, 0.2 * canvas->em);
    RlTextStyle large =
        (tile->is_bold ? rl_canvas_bold : rl_canvas_ink)(canvas, scale, RL_ANCHOR_MIDDLE);
    RlTextStyle small = rl_canvas_ink(canvas, 0.8, RL_ANCHOR_MIDDLE);
    large.color = small.color = rl_palette_ink_on(canvas->theme, fill);
    gboolean has_detail = *tile->detail.text && box.height >= TWO_LINES * canvas->em;
    double x = box.x + box.width / 2;
    double y = box.y + box.height / 2;
    double room = box.width - 0.4 * canvas->em;
    rl_canvas_text_within(canvas, tile->value.text, x, has_detail ? y - 0.65 * small.font.size : y,
                          large, room);
    if (has_detail)
        rl_canvas_text_within(canvas, tile->detail.text, x, y + 0.65 * large.font.size, small,
                              room);
}

gboolean rl_tiles_draw(const RlTiles *self, RlCanvas *canvas, GError **error)
{
    double em = canvas->em;
    RlRect heads = rl_canvas_take_top(canvas, HEAD_HEIGHT * em);
    RlRect legend = rl_canvas_take_bottom(canvas, RL_COLOR_LEGEND_HEIGHT * em);
    if (!rl_row_axis_fit(canvas, self->n_rows, (RlPitch){1.6 * RL_SMALLEST_TEXT, 1.7 * em, 7 * em},
                         error))
        return FALSE;
    const RlScene *scene = canvas->scene;
    double scale =
        rl_row_axis_fit_text(canvas, scene->rows.pitch > 4 * em ? 1.25 : 1, scene->rows.pitch);
    draw_groups(self, canvas, fmin(scale, 1));
    draw_labels(self, canvas, fmin(scale, 1));
    canvas->scene->columns =
        rl_grid_share_width(canvas, self->heads->len, canvas->area.width, SCROLLING_WIDTH);
    if (scene->columns.pitch < NARROWEST * em)
        return rl_canvas_refuse(canvas, _("Make the chart wider."), error);

    for (guint i = 0; i < scene->columns.n_shown; i++) {
        guint column = scene->columns.first + i;
        RlRect cell = rl_grid_get_cell(canvas, scene->rows.first, column);
        rl_canvas_text_within(canvas, self->heads->pdata[column], cell.x + cell.width / 2,
                              heads.y + 0.7 * em, rl_canvas_bold(canvas, 1, RL_ANCHOR_MIDDLE),
                              cell.width);
        for (guint row = 0; row < scene->rows.n_shown; row++)
            draw_tile(self, canvas, scene->rows.first + row, column, scale);
    }
    legend.y = rl_row_axis_get_bottom(canvas);
    rl_color_scale_draw_legend(&self->colors, canvas, legend);
    return TRUE;
}
