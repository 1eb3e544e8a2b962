#include "chart/rl-scene.h"

#include <math.h>

#include "base/rl-format.h"

RlScene *rl_scene_new(double width, double height, RlColor background)
{
    RlScene *self = g_new(RlScene, 1);
    *self = (RlScene){
        .width = width,
        .height = height,
        .background = background,
        .marks = g_array_new(FALSE, FALSE, sizeof(RlMark)),
        .regions = g_array_new(FALSE, FALSE, sizeof(RlRegion)),
        .strings = g_string_chunk_new(1024),
    };
    return self;
}

void rl_scene_free(RlScene *self)
{
    g_free(self->title);
    g_free(self->description);
    g_array_unref(self->marks);
    g_array_unref(self->regions);
    g_string_chunk_free(self->strings);
    g_free(self);
}

void rl_scene_add_mark(RlScene *self, RlMark mark)
{
    if (mark.text) {
        g_autofree char *printable = rl_format_printable(mark.text);
        mark.text = g_string_chunk_insert(self->strings, printable);
    }
    g_array_append_val(self->marks, mark);
}

void rl_scene_add_region(RlScene *self, RlRect box, int row, int column)
{
    RlRegion region = {box, row, column};
    g_array_append_val(self->regions, region);
}

void rl_scene_add_part(RlScene *self, RlRect box, int column, int part)
{
    RlRegion region = {box, -1, column, TRUE, part};
    g_array_append_val(self->regions, region);
}

const RlRegion *rl_scene_pick(const RlScene *self, double x, double y)
{
    for (guint i = self->regions->len; i-- > 0;) {
        const RlRegion *region = &g_array_index(self->regions, RlRegion, i);
        const RlRect *box = &region->box;
        if (x >= box->x && x < box->x + box->width && y >= box->y && y < box->y + box->height)
            return region;
    }
    return NULL;
}

const RlRegion *rl_scene_find_region(const RlScene *self, int row, int column)
{
    for (guint i = 0; i < self->regions->len; i++) {
        const RlRegion *region = &g_array_index(self->regions, RlRegion, i);
        if (region->row == row && region->column == column && !region->is_part)
            return region;
    }
    return NULL;
}

gboolean rl_scene_find_row(const RlScene *self, int row, RlRect *box)
{
    double left = INFINITY, top = INFINITY, right = 0, bottom = 0;
    for (guint i = 0; i < self->regions->len; i++) {
        const RlRegion *region = &g_array_index(self->regions, RlRegion, i);
        if (region->row != row)
            continue;
        left = MIN(left, region->box.x);
        top = MIN(top, region->box.y);
        right = MAX(right, region->box.x + region->box.width);
        bottom = MAX(bottom, region->box.y + region->box.height);
    }
    if (right > left)
        *box = (RlRect){left, top, right - left, bottom - top};
    return right > left;
}

void rl_mark_get_arrow(const RlMark *mark, double points[6])
{
    const RlRect *box = &mark->box;
    gboolean down = mark->kind == RL_MARK_ARROW_DOWN;
    points[0] = box->x;
    points[1] = box->y;
    points[2] = box->x + box->width;
    points[3] = box->y + (down ? 0 : box->height / 2);
    points[4] = box->x + (down ? box->width / 2 : 0);
    points[5] = box->y + box->height;
}
