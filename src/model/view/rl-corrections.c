#include "model/view/rl-corrections.h"

struct _RlCorrections {
    GArray *items;
    GStringChunk *strings;
};

G_DEFINE_BOXED_TYPE(RlCorrections, rl_corrections, rl_corrections_ref, rl_corrections_unref)

RlCorrections *rl_corrections_ref(RlCorrections *self)
{
    return self ? g_atomic_rc_box_acquire(self) : NULL;
}

static void clear(gpointer data)
{
    RlCorrections *self = data;
    g_array_unref(self->items);
    g_string_chunk_free(self->strings);
}

void rl_corrections_unref(RlCorrections *self)
{
    if (self)
        g_atomic_rc_box_release_full(self, clear);
}

guint rl_corrections_get_length(const RlCorrections *self)
{
    return self ? self->items->len : 0;
}

const RlCorrection *rl_corrections_get(const RlCorrections *self, guint index)
{
    return &g_array_index(self->items, RlCorrection, index);
}

static int compare_name(const RlCorrection *item, RlSubject subject, const char *name)
{
    return item->subject != subject ? (int)item->subject - (int)subject : strcmp(item->name, name);
}

static int compare_subjects(const void *first, const void *second)
{
    const RlCorrection *a = first;
    const RlCorrection *b = second;
    int order = compare_name(a, b->subject, b->name);
    if (order == 0 && a->occurrence != b->occurrence)
        return a->occurrence < b->occurrence ? -1 : 1;
    return order != 0 ? order : g_strcmp0(a->module, b->module);
}

static const char *keep_text(RlCorrections *self, const char *text)
{
    return text ? g_string_chunk_insert_const(self->strings, text) : NULL;
}

static void append(RlCorrections *self, RlCorrection item)
{
    item.name = keep_text(self, item.name);
    item.module = keep_text(self, item.module);
    item.into = keep_text(self, item.into);
    item.into_module = keep_text(self, item.into_module);
    g_array_append_val(self->items, item);
}

RlCorrections *rl_corrections_edit(const RlCorrections *self, const RlCorrection *edits,
                                   guint n_edits)
{
    g_autoptr(GArray) all = g_array_new(FALSE, FALSE, sizeof(RlCorrection));
    if (self)
        g_array_append_vals(all, self->items->data, self->items->len);
    g_array_append_vals(all, edits, n_edits);
    /* The sort is stable, so a subject's latest edit comes last. */
    g_array_sort(all, compare_subjects);

    g_autoptr(RlCorrections) edited = g_atomic_rc_box_new(RlCorrections);
    edited->items = g_array_new(FALSE, FALSE, sizeof(RlCorrection));
    edited->strings = g_string_chunk_new(1024);
    for (guint i = 0; i < all->len; i++) {
        const RlCorrection *item = &g_array_index(all, RlCorrection, i);
        gboolean is_latest = i + 1 == all->len || compare_subjects(item, item + 1) != 0;
        if (is_latest && item->action != RL_CORRECTION_NONE)
            append(edited, *item);
    }
    return edited->items->len > 0 ? g_steal_pointer(&edited) : NULL;
}

gboolean rl_corrections_equal(const RlCorrections *self, const RlCorrections *other)
{
    guint length = rl_corrections_get_length(self);
    if (length != rl_corrections_get_length(other))
        return FALSE;
    for (guint i = 0; self != other && i < length; i++) {
        const RlCorrection *a = rl_corrections_get(self, i);
        const RlCorrection *b = rl_corrections_get(other, i);
        if (a->action != b->action || compare_subjects(a, b) != 0 ||
            g_strcmp0(a->into, b->into) != 0 || g_strcmp0(a->into_module, b->into_module) != 0)
            return FALSE;
    }
    return TRUE;
}

RlCorrectionRange rl_corrections_find(const RlCorrections *self, RlSubject subject,
                                      const char *name)
{
    guint length = rl_corrections_get_length(self);
    RlCorrectionRange range = {0, length};
    while (range.first < range.end) {
        guint middle = range.first + (range.end - range.first) / 2;
        if (compare_name(rl_corrections_get(self, middle), subject, name) < 0)
            range.first = middle + 1;
        else
            range.end = middle;
    }
    while (range.end < length &&
           compare_name(rl_corrections_get(self, range.end), subject, name) == 0)
        range.end++;
    return range;
}
