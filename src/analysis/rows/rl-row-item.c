#include "analysis/rows/rl-row-item.h"

struct _RlRowItem {
    GObject parent_instance;
    RlComparison *comparison;
    guint index;
};

G_DEFINE_TYPE(RlRowItem, rl_row_item, G_TYPE_OBJECT)

static void rl_row_item_finalize(GObject *object)
{
    g_object_unref(RL_ROW_ITEM(object)->comparison);
    G_OBJECT_CLASS(rl_row_item_parent_class)->finalize(object);
}

static void rl_row_item_class_init(RlRowItemClass *class)
{
    G_OBJECT_CLASS(class)->finalize = rl_row_item_finalize;
}

static void rl_row_item_init(RlRowItem *self)
{
}

RlRowItem *rl_row_item_new(RlComparison *comparison, guint index)
{
    RlRowItem *self = g_object_new(RL_TYPE_ROW_ITEM, NULL);
    self->comparison = g_object_ref(comparison);
    self->index = index;
    return self;
}

const RlRow *rl_row_item_get_row(RlRowItem *self)
{
    return rl_comparison_get_row(self->comparison, self->index);
}
