#include "app/slides/rl-deck-editor.h"

#include "app/state/rl-signals.h"

#include <glib/gi18n.h>

struct _RlDeckEditor {
    GObject parent_instance;
    RlWorkspace *workspace;
    RlDocument *document;
    GtkSelectionModel *selection;
    /* While an edit, rather than the user, moves the selection. */
    gboolean is_editing;
    gboolean had_selection;
};

G_DEFINE_TYPE(RlDeckEditor, rl_deck_editor, G_TYPE_OBJECT)

GtkSelectionModel *rl_deck_editor_get_selection(RlDeckEditor *self)
{
    return self->selection;
}

static guint count_slides(RlDeckEditor *self)
{
    return g_list_model_get_n_items(G_LIST_MODEL(self->selection));
}

guint rl_deck_editor_count_selected(RlDeckEditor *self)
{
    g_autoptr(GtkBitset) selected = gtk_selection_model_get_selection(self->selection);
    return gtk_bitset_get_size(selected);
}

guint rl_deck_editor_get_position(RlDeckEditor *self)
{
    g_autoptr(GtkBitset) selected = gtk_selection_model_get_selection(self->selection);
    return gtk_bitset_get_minimum(selected);
}

RlSlide *rl_deck_editor_get_slide(RlDeckEditor *self)
{
    g_autoptr(RlSlide) slide =
        g_list_model_get_item(G_LIST_MODEL(self->selection), rl_deck_editor_get_position(self));
    return slide;
}

static guint find_insertion(RlDeckEditor *self)
{
    g_autoptr(GtkBitset) selected = gtk_selection_model_get_selection(self->selection);
    return gtk_bitset_is_empty(selected) ? count_slides(self)
                                         : gtk_bitset_get_maximum(selected) + 1;
}

typedef enum {
    SELECTED = 1 << 0,
    UNSELECTED = 1 << 1,
} Which;

static GPtrArray *list_slides(RlDeckEditor *self, guint which)
{
    GPtrArray *slides = g_ptr_array_new_with_free_func(g_object_unref);
    for (guint i = 0; i < count_slides(self); i++) {
        if (which & (gtk_selection_model_is_selected(self->selection, i) ? SELECTED : UNSELECTED))
            g_ptr_array_add(slides, g_list_model_get_item(G_LIST_MODEL(self->selection), i));
    }
    return slides;
}

static void announce(RlDeckEditor *self)
{
    self->had_selection = rl_deck_editor_count_selected(self) > 0;
    g_signal_emit_by_name(self, "changed");
}

static void select_quietly(RlDeckEditor *self, guint position, guint n_slides)
{
    self->is_editing = TRUE;
    if (count_slides(self) > 0)
        gtk_selection_model_select_range(self->selection, MIN(position, count_slides(self) - 1),
                                         n_slides, TRUE);
    self->is_editing = FALSE;
}

/* Makes the deck @kept, with @added at @position. */
static void edit(RlDeckEditor *self, const char *text, GPtrArray *kept, guint position,
                 RlSlide *const *added, guint n_added)
{
    for (guint i = 0; i < n_added; i++)
        g_ptr_array_insert(kept, (int)(position + i), g_object_ref(added[i]));
    rl_document_tell_edit(self->document, text);
    self->is_editing = TRUE;
    rl_document_set_slides(self->document, kept);
    select_quietly(self, position, MAX(n_added, 1));
    announce(self);
}

void rl_deck_editor_add(RlDeckEditor *self, RlSlide *slide)
{
    g_autoptr(GPtrArray) all = list_slides(self, SELECTED | UNSELECTED);
    edit(self, _("Slide added"), all, find_insertion(self), &slide, 1);
}

void rl_deck_editor_replace(RlDeckEditor *self, guint position, RlSlide *slide)
{
    g_autoptr(GPtrArray) all = list_slides(self, SELECTED | UNSELECTED);
    position = MIN(position, all->len);
    if (position < all->len)
        g_ptr_array_remove_index(all, position);
    edit(self, _("Slide changed"), all, position, &slide, 1);
}

/* So that @n_before of the other slides come before them. */
static void move(RlDeckEditor *self, guint n_before)
{
    g_autoptr(GPtrArray) moved = list_slides(self, SELECTED);
    g_autoptr(GPtrArray) others = list_slides(self, UNSELECTED);
    edit(self, ngettext("Slide moved", "Slides moved", moved->len), others,
         MIN(n_before, others->len), (RlSlide **)moved->pdata, moved->len);
}

void rl_deck_editor_drop(RlDeckEditor *self, guint from, guint to)
{
    if (!gtk_selection_model_is_selected(self->selection, from))
        select_quietly(self, from, 1);
    g_autoptr(GtkBitset) selected = gtk_selection_model_get_selection(self->selection);
    if (gtk_bitset_contains(selected, to))
        announce(self);
    else
        move(self, to - gtk_bitset_get_size_in_range(selected, 0, to) + (to > from));
}

void rl_deck_editor_move_earlier(RlDeckEditor *self)
{
    move(self, rl_deck_editor_get_position(self) - 1);
}

void rl_deck_editor_move_later(RlDeckEditor *self)
{
    move(self, find_insertion(self) - rl_deck_editor_count_selected(self) + 1);
}

void rl_deck_editor_duplicate(RlDeckEditor *self)
{
    g_autoptr(GPtrArray) all = list_slides(self, SELECTED | UNSELECTED);
    g_autoptr(GPtrArray) copies = list_slides(self, SELECTED);
    /* A list tells its items apart by their addresses. */
    for (guint i = 0; i < copies->len; i++) {
        g_autoptr(RlSlide) original = copies->pdata[i];
        copies->pdata[i] = rl_slide_new_from_parts(rl_slide_get_parts(original));
    }
    edit(self, ngettext("Slide duplicated", "Slides duplicated", copies->len), all,
         find_insertion(self), (RlSlide **)copies->pdata, copies->len);
}

void rl_deck_editor_delete(RlDeckEditor *self)
{
    g_autoptr(GPtrArray) others = list_slides(self, UNSELECTED);
    edit(self, ngettext("Slide deleted", "Slides deleted", rl_deck_editor_count_selected(self)),
         others, rl_deck_editor_get_position(self), NULL, 0);
}

void rl_deck_editor_delete_all(RlDeckEditor *self)
{
    g_autoptr(GPtrArray) none = g_ptr_array_new();
    edit(self, _("All slides deleted"), none, 0, NULL, 0);
}

void rl_deck_editor_generate(RlDeckEditor *self)
{
    rl_document_tell_edit(self->document, _("Slides generated"));
    rl_document_generate_slides(self->document);
}

void rl_deck_editor_update_from_view(RlDeckEditor *self)
{
    const RlSlideParts *old = rl_slide_get_parts(rl_deck_editor_get_slide(self));
    g_autoptr(RlSlide) current = rl_workspace_make_slide(self->workspace);
    RlSlideParts parts = *rl_slide_get_parts(current);
    g_autoptr(RlView) view = rl_view_copy(parts.view);
    g_object_set(view, "title", rl_view_get_choices(old->view)->title, NULL);

    /* The selected row is the new highlight, unless a callout marks it already. */
    g_autoptr(GArray) annotations = g_array_new(FALSE, FALSE, sizeof(RlAnnotation));
    gboolean is_marked = FALSE;
    for (guint i = 0; i < old->annotations.length; i++) {
        const RlAnnotation *each = &old->annotations.items[i];
        if (!each->text && each->row && !each->build)
            continue;
        g_array_append_vals(annotations, each, 1);
        is_marked |= g_strcmp0(each->row, rl_view_get_choices(view)->callout_row) == 0;
    }
    if (!is_marked)
        g_array_prepend_vals(annotations, parts.annotations.items, parts.annotations.length);

    parts.view = view;
    parts.notes = old->notes;
    parts.annotations = (RlAnnotations){(const RlAnnotation *)annotations->data, annotations->len};
    parts.takeaways = g_str_equal(old->report_name, parts.report_name) ? old->takeaways : NULL;
    g_autoptr(RlSlide) updated = rl_slide_new_from_parts(&parts);
    rl_deck_editor_replace(self, rl_deck_editor_get_position(self), updated);
}

static void on_selected(RlDeckEditor *self)
{
    if (self->is_editing)
        return;
    announce(self);
    g_signal_emit_by_name(self, "picked");
}

/* An undo puts other slides in the place of the selected ones. */
static void on_slides_changed(RlDeckEditor *self, guint position)
{
    if (self->is_editing)
        return;
    if (self->had_selection && rl_deck_editor_count_selected(self) == 0)
        select_quietly(self, position, 1);
    announce(self);
}

static void on_replaced(RlDeckEditor *self)
{
    gtk_selection_model_unselect_all(self->selection);
}

static void rl_deck_editor_finalize(GObject *object)
{
    RlDeckEditor *self = RL_DECK_EDITOR(object);
    g_object_unref(self->selection);
    g_object_unref(self->workspace);
    G_OBJECT_CLASS(rl_deck_editor_parent_class)->finalize(object);
}

static void rl_deck_editor_class_init(RlDeckEditorClass *class)
{
    G_OBJECT_CLASS(class)->finalize = rl_deck_editor_finalize;
    rl_signal_add(class, "picked", 0, 0);
    rl_signal_add(class, "changed", 0, 0);
}

static void rl_deck_editor_init(RlDeckEditor *self)
{
}

RlDeckEditor *rl_deck_editor_new(RlWorkspace *workspace)
{
    RlDeckEditor *self = g_object_new(RL_TYPE_DECK_EDITOR, NULL);
    self->workspace = g_object_ref(workspace);
    self->document = rl_workspace_get_document(workspace);
    GListModel *slides = rl_document_get_slides(self->document);
    self->selection = GTK_SELECTION_MODEL(gtk_multi_selection_new(g_object_ref(slides)));
    rl_follow(self, self->selection, "selection-changed", on_selected);
    rl_follow(self, self->document, "replaced", on_replaced);
    /* After the selection and its list have followed. */
    g_signal_connect_object(slides, "items-changed", G_CALLBACK(on_slides_changed), self,
                            G_CONNECT_SWAPPED | G_CONNECT_AFTER);
    return self;
}
