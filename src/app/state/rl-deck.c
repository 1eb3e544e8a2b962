#include "app/state/rl-deck.h"

#include "app/state/rl-background.h"
#include "review/deck/rl-story.h"

struct _RlDeck {
    GListStore *slides;
    gboolean is_generated;
    /* Tellings may end out of order. */
    guint n_tellings;
    guint telling_shown;
};

RlDeck *rl_deck_new(void)
{
    return g_memdup2(&(RlDeck){g_list_store_new(RL_TYPE_SLIDE), TRUE}, sizeof(RlDeck));
}

void rl_deck_free(RlDeck *self)
{
    g_object_unref(self->slides);
    g_free(self);
}

GListModel *rl_deck_get_model(RlDeck *self)
{
    return G_LIST_MODEL(self->slides);
}

GPtrArray *rl_deck_dup_slides(RlDeck *self)
{
    GPtrArray *slides = g_ptr_array_new_with_free_func(g_object_unref);
    for (guint i = 0; i < g_list_model_get_n_items(G_LIST_MODEL(self->slides)); i++)
        g_ptr_array_add(slides, g_list_model_get_item(G_LIST_MODEL(self->slides), i));
    return slides;
}

gboolean rl_deck_is_generated(RlDeck *self)
{
    return self->is_generated;
}

/* Replaces only what differs, so that the other thumbnails stay. */
void rl_deck_set(RlDeck *self, GPtrArray *slides, gboolean is_generated)
{
    g_autoptr(GPtrArray) old = rl_deck_dup_slides(self);
    guint shorter = MIN(old->len, slides->len);
    guint head = 0;
    guint tail = 0;
    while (head < shorter && old->pdata[head] == slides->pdata[head])
        head++;
    while (head + tail < shorter &&
           old->pdata[old->len - 1 - tail] == slides->pdata[slides->len - 1 - tail])
        tail++;
    self->is_generated = is_generated;
    g_list_store_splice(self->slides, head, old->len - head - tail,
                        slides->len > 0 ? slides->pdata + head : NULL, slides->len - head - tail);
}

typedef struct {
    RlReview *review;
    guint number;
    RlDeckReady ready;
    gpointer owner;
    GPtrArray *slides;
} Telling;

static void telling_free(gpointer data)
{
    g_autofree Telling *telling = data;
    g_clear_weak_pointer(&telling->owner);
    g_clear_pointer(&telling->slides, g_ptr_array_unref);
    rl_review_unref(telling->review);
}

static gpointer tell(gpointer input, GError **error)
{
    Telling *telling = input;
    GPtrArray *told = rl_story_tell(telling->review, g_cancellable_get_current());
    GPtrArray *before = telling->review->slides;
    for (guint i = 0; i < MIN(told->len, before->len); i++) {
        if (rl_slide_equal(before->pdata[i], told->pdata[i]))
            g_set_object(&told->pdata[i], before->pdata[i]);
    }
    telling->slides = told;
    return telling;
}

static void on_told(gpointer owner, gpointer result, const GError *error)
{
    RlDeck *self = owner;
    Telling *telling = result;
    if (self->is_generated && telling->number > self->telling_shown) {
        self->telling_shown = telling->number;
        rl_deck_set(self, telling->slides, TRUE);
    }
    if (telling->owner)
        telling->ready(telling->owner);
}

void rl_deck_tell(RlDeck *self, RlReview *review, GCancellable *cancellable, RlDeckReady ready,
                  gpointer owner)
{
    static const RlJob job = {tell, on_told, telling_free};
    Telling *telling = g_new(Telling, 1);
    *telling = (Telling){rl_review_ref(review), ++self->n_tellings, ready};
    g_set_weak_pointer(&telling->owner, owner);
    rl_background_run(&job, telling, self, cancellable);
}
