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
        .blocks = g_array_new(FALSE, FALSE, sizeof(RlBlock)),
        .storage = g_ptr_array_new_with_free_func(g_free),
    };
    return self;
}

void rl_scene_free(RlScene *self)
{
    g_free(self->title);
    g_free(self->description);
    g_array_unref(self->marks);
    g_array_unref(self->regions);
    g_array_unref(self->blocks);
    g_ptr_array_unref(self->storage);
    g_free(self);
}

static gpointer keep(RlScene *self, gpointer owned)
{
    g_ptr_array_add(self->storage, owned);
    return owned;
}

static RlRect enclose(const RlPoint *points, guint n_points)
{
    RlPoint least = points[0];
    RlPoint most = points[0];
    for (guint i = 1; i < n_points; i++) {
        least = (RlPoint){fmin(least.x, points[i].x), fmin(least.y, points[i].y)};
        most = (RlPoint){fmax(most.x, points[i].x), fmax(most.y, points[i].y)};
    }
    return (RlRect){least.x, least.y, most.x - least.x, most.y - least.y};
}

void rl_scene_add_mark(RlScene *self, RlMark mark)
{
    if (mark.text)
        mark.text = keep(self, rl_format_printable(mark.text));
    if (mark.n_points > 0) {
        mark.points = keep(self, g_memdup2(mark.points, mark.n_points * sizeof *mark.points));
        mark.box = enclose(mark.points, mark.n_points);
    }
    guint index = self->marks->len;
    while (index > 0 && g_array_index(self->marks, RlMark, index - 1).layer > mark.layer)
        index--;
    g_array_insert_val(self->marks, index, mark);
}

void rl_scene_add_block(RlScene *self, RlBlock block)
{
    block.text = keep(self, g_strdup(block.text));
    g_array_append_val(self->blocks, block);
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
