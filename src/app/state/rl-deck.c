#include "app/state/rl-deck.h"

#include "app/state/rl-background.h"
#include "app/state/rl-edition.h"
#include "review/deck/rl-story.h"

struct _RlDeck {
    GObject parent_instance;
    RlWorkspace *workspace;
    GPtrArray *slides;
    gboolean is_generated;
    GCancellable *lifetime;
};

static GType get_item_type(GListModel *model)
{
    return RL_TYPE_SLIDE;
}

static guint get_n_items(GListModel *model)
{
    return RL_DECK(model)->slides->len;
}

static gpointer get_item(GListModel *model, guint position)
{
    GPtrArray *slides = RL_DECK(model)->slides;
    return position < slides->len ? g_object_ref(slides->pdata[position]) : NULL;
}

static void list_model_init(GListModelInterface *interface)
{
    interface->get_item_type = get_item_type;
    interface->get_n_items = get_n_items;
    interface->get_item = get_item;
}

G_DEFINE_TYPE_WITH_CODE(RlDeck, rl_deck, G_TYPE_OBJECT,
                        G_IMPLEMENT_INTERFACE(G_TYPE_LIST_MODEL, list_model_init))

static GPtrArray *new_slides(void)
{
    return g_ptr_array_new_with_free_func(g_object_unref);
}

static gpointer ref_slide(gconstpointer slide, gpointer unused)
{
    return g_object_ref((gpointer)slide);
}

/* Reports only what changed, so that the other thumbnails stay. */
static void show_slides(RlDeck *self, GPtrArray *slides)
{
    g_autoptr(GPtrArray) old = self->slides;
    guint shorter = MIN(old->len, slides->len);
    guint head = 0;
    guint tail = 0;
    while (head < shorter && old->pdata[head] == slides->pdata[head])
        head++;
    while (head + tail < shorter &&
           old->pdata[old->len - 1 - tail] == slides->pdata[slides->len - 1 - tail])
        tail++;
    self->slides = g_ptr_array_ref(slides);
    g_list_model_items_changed(G_LIST_MODEL(self), head, old->len - head - tail,
                               slides->len - head - tail);
}

typedef struct {
    RlReview *review;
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

static gboolean same_slide(RlSlide *a, RlSlide *b)
{
    return g_str_equal(rl_slide_get_report_name(a), rl_slide_get_report_name(b)) &&
           g_str_equal(rl_slide_get_notes(a), rl_slide_get_notes(b)) &&
           rl_view_equal(rl_slide_get_view(a), rl_slide_get_view(b));
}

static gpointer tell(gpointer input, GError **error)
{
    Telling *telling = input;
    g_autoptr(GPtrArray) told = rl_story_tell(telling->review, NULL);
    GPtrArray *before = telling->review->slides;
    telling->slides = new_slides();
    for (guint i = 0; i < told->len; i++) {
        gboolean stays = i < before->len && same_slide(before->pdata[i], told->pdata[i]);
        g_ptr_array_add(telling->slides, g_object_ref((stays ? before : told)->pdata[i]));
    }
    return telling;
}

static void on_told(gpointer owner, gpointer result, const GError *error)
{
    RlDeck *self = owner;
    Telling *telling = result;
    if (self->is_generated)
        show_slides(self, telling->slides);
    if (telling->owner)
        telling->ready(telling->owner);
}

void rl_deck_prepare(RlDeck *self, RlDeckReady ready, gpointer owner)
{
    static const RlJob job = {tell, on_told, telling_free};
    if (!self->is_generated) {
        if (ready)
            ready(owner);
        return;
    }
    Telling *telling = g_new(Telling, 1);
    *telling = (Telling){rl_deck_dup_review(self), ready};
    g_set_weak_pointer(&telling->owner, owner);
    rl_background_run(&job, telling, self, self->lifetime);
}

RlReview *rl_deck_dup_review(RlDeck *self)
{
    RlReview *review = rl_workspace_dup_review(self->workspace);
    g_ptr_array_extend(review->slides, self->slides, ref_slide, NULL);
    return review;
}

void rl_deck_splice(RlDeck *self, guint position, guint n_removed, RlSlide *slide)
{
    g_return_if_fail(position + n_removed <= self->slides->len);

    g_autoptr(GPtrArray) slides = g_ptr_array_copy(self->slides, ref_slide, NULL);
    g_ptr_array_remove_range(slides, position, n_removed);
    if (slide)
        g_ptr_array_insert(slides, (int)position, g_object_ref(slide));
    g_object_set(self, "slides", slides, NULL);
}

void rl_deck_move(RlDeck *self, guint from, guint to)
{
    g_return_if_fail(from < self->slides->len && to < self->slides->len);

    g_autoptr(GPtrArray) slides = g_ptr_array_copy(self->slides, ref_slide, NULL);
    g_ptr_array_insert(slides, (int)to, g_ptr_array_steal_index(slides, from));
    g_object_set(self, "slides", slides, NULL);
}

/* New slides even where no name changed, so that their thumbnails are drawn again. */
static void on_handed_over(RlDeck *self, RlReport *from, RlReport *to)
{
    g_autoptr(GPtrArray) slides = g_ptr_array_copy(self->slides, ref_slide, NULL);
    for (guint i = 0; i < slides->len; i++) {
        const char *name = rl_slide_get_report_name(slides->pdata[i]);
        if (from == to || !g_str_equal(name, rl_report_get_name(from)))
            continue;
        g_autoptr(RlSlide) old = slides->pdata[i];
        g_autoptr(RlView) view = rl_view_copy(rl_slide_get_view(old));
        rl_edition_translate_view(from, to, view);
        RlSlideParts parts = *rl_slide_get_parts(old);
        parts.view = view;
        slides->pdata[i] = rl_slide_new_from_parts(&parts);
    }
    show_slides(self, slides);
}

static void start_afresh(RlDeck *self)
{
    g_autoptr(GPtrArray) none = new_slides();
    rl_background_restart(&self->lifetime);
    self->is_generated = TRUE;
    show_slides(self, none);
}

static void rl_deck_get_property(GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
    RlDeck *self = RL_DECK(object);
    g_value_set_boxed(value, self->is_generated ? NULL : self->slides);
}

static void rl_deck_set_property(GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
    RlDeck *self = RL_DECK(object);
    GPtrArray *slides = g_value_get_boxed(value);
    self->is_generated = slides == NULL;
    if (slides)
        show_slides(self, slides);
    else
        rl_deck_prepare(self, NULL, NULL);
}

static void rl_deck_finalize(GObject *object)
{
    RlDeck *self = RL_DECK(object);
    rl_background_cancel(&self->lifetime);
    g_ptr_array_unref(self->slides);
    g_object_unref(self->workspace);
    G_OBJECT_CLASS(rl_deck_parent_class)->finalize(object);
}

static void rl_deck_class_init(RlDeckClass *class)
{
    GObjectClass *object_class = G_OBJECT_CLASS(class);
    object_class->get_property = rl_deck_get_property;
    object_class->set_property = rl_deck_set_property;
    object_class->finalize = rl_deck_finalize;
    g_object_class_install_property(object_class, 1,
                                    g_param_spec_boxed("slides", NULL, NULL, G_TYPE_PTR_ARRAY,
                                                       G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS));
}

static void rl_deck_init(RlDeck *self)
{
    self->slides = new_slides();
    start_afresh(self);
}

RlDeck *rl_deck_new(RlWorkspace *workspace)
{
    RlDeck *self = g_object_new(RL_TYPE_DECK, NULL);
    self->workspace = g_object_ref(workspace);
    g_signal_connect_object(workspace, "handed-over", G_CALLBACK(on_handed_over), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(workspace, "opened", G_CALLBACK(start_afresh), self, G_CONNECT_SWAPPED);
    return self;
}

gboolean rl_deck_is_generated(RlDeck *self)
{
    return self->is_generated;
}
