#include "model/view/rl-takeaway.h"

static void takeaway_clear(gpointer data)
{
    RlTakeaway *self = data;
    g_free(self->heading);
    g_free(self->figure);
    g_free(self->text);
}

GArray *rl_takeaways_new(void)
{
    GArray *self = g_array_new(FALSE, FALSE, sizeof(RlTakeaway));
    g_array_set_clear_func(self, takeaway_clear);
    return self;
}

void rl_takeaways_add(GArray *self, const RlTakeaway *takeaway)
{
    RlTakeaway copy = {g_strdup(takeaway->heading), g_strdup(takeaway->figure),
                       g_strdup(takeaway->text), takeaway->is_caution};
    g_array_append_val(self, copy);
}

gboolean rl_takeaways_equal(const GArray *a, const GArray *b)
{
    if (!a || !b)
        return a == b;
    gboolean equal = a->len == b->len;
    for (guint i = 0; equal && i < a->len; i++) {
        const RlTakeaway *x = &g_array_index(a, RlTakeaway, i);
        const RlTakeaway *y = &g_array_index(b, RlTakeaway, i);
        equal = g_str_equal(x->heading, y->heading) && g_str_equal(x->figure, y->figure) &&
                g_str_equal(x->text, y->text) && x->is_caution == y->is_caution;
    }
    return equal;
}
