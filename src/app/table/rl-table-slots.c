#include "app/table/rl-table-slots.h"

struct _RlTableSlots {
    GObject parent_instance;
    guint length;
};

static GType get_slot_type(GListModel *model)
{
    return G_TYPE_OBJECT;
}

static guint count_slots(GListModel *model)
{
    return RL_TABLE_SLOTS(model)->length;
}

static gpointer get_slot(GListModel *model, guint position)
{
    return position < count_slots(model) ? g_object_new(G_TYPE_OBJECT, NULL) : NULL;
}

static void list_model_init(GListModelInterface *interface)
{
    interface->get_item_type = get_slot_type;
    interface->get_n_items = count_slots;
    interface->get_item = get_slot;
}

G_DEFINE_TYPE_WITH_CODE(RlTableSlots, rl_table_slots, G_TYPE_OBJECT,
                        G_IMPLEMENT_INTERFACE(G_TYPE_LIST_MODEL, list_model_init))

static void rl_table_slots_class_init(RlTableSlotsClass *class)
{
}

static void rl_table_slots_init(RlTableSlots *self)
{
}

void rl_table_slots_resize(RlTableSlots *self, guint length)
{
    guint old = self->length;
    guint kept = MIN(old, length);
    self->length = length;
    if (old != length)
        g_list_model_items_changed(G_LIST_MODEL(self), kept, old - kept, length - kept);
}
