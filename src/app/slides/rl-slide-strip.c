#include "app/slides/rl-slide-strip.h"

#include "app/slides/rl-presentation.h"
#include "app/slides/rl-slide-card.h"
#include "app/slides/rl-slide-dialog.h"
#include "app/state/rl-signals.h"
#include "app/widgets/rl-lazy-menu.h"
#include "app/widgets/rl-template.h"

#include <glib/gi18n.h>

struct _RlSlideStrip {
    AdwBin parent_instance;
    RlWorkspace *workspace;
    RlDocument *document;
    /* While an edit, rather than the user, moves the selection. */
    gboolean is_editing;

    GtkLabel *heading;
    GtkWidget *hint;
    GtkWidget *menu_button;
    GMenuModel *slides_menu;
    GtkWidget *list;
    GtkSingleSelection *selection;
};

G_DEFINE_TYPE(RlSlideStrip, rl_slide_strip, ADW_TYPE_BIN)

static guint count_slides(RlSlideStrip *self)
{
    return g_list_model_get_n_items(rl_document_get_slides(self->document));
}

static guint get_selected(RlSlideStrip *self)
{
    return gtk_single_selection_get_selected(self->selection);
}

static void update_controls(RlSlideStrip *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    guint count = count_slides(self);
    guint selected = get_selected(self);
    g_autofree char *heading = g_strdup_printf(ngettext("%u Slide", "%u Slides", count), count);
    gtk_label_set_text(self->heading, heading);
    gtk_widget_set_visible(self->hint, !rl_document_has_own_slides(self->document));
    gtk_widget_action_set_enabled(widget, "strip.move-earlier", selected < count && selected > 0);
    gtk_widget_action_set_enabled(widget, "strip.move-later", count > 0 && selected < count - 1);
    gtk_widget_action_set_enabled(widget, "strip.edit", selected < count);
    gtk_widget_action_set_enabled(widget, "strip.delete", selected < count);
    gtk_widget_action_set_enabled(widget, "strip.present-from-here", selected < count);
    gtk_widget_action_set_enabled(widget, "strip.generate",
                                  rl_document_has_own_slides(self->document));
    gtk_widget_action_set_enabled(widget, "strip.clear", count > 0);
}

/* Without its title and callout, which would stay on whatever chart the user went to next. */
static void on_selected(RlSlideStrip *self)
{
    RlSlide *slide = gtk_single_selection_get_selected_item(self->selection);
    update_controls(self);
    if (!slide || self->is_editing)
        return;
    rl_workspace_show_slide(self->workspace, slide);
    g_object_set(rl_workspace_get_view(self->workspace), "title", "", "callout-row", "", "reports",
                 NULL, NULL);
    rl_workspace_select(self->workspace, rl_view_get_choices(rl_slide_get_view(slide))->callout_row,
                        "");
}

static void begin_edit(RlSlideStrip *self, const char *text)
{
    rl_document_tell_edit(self->document, text);
    self->is_editing = TRUE;
}

/* A list that is being revealed has no size yet, and cannot scroll. */
static gboolean scroll_to_selected(GtkWidget *list, GdkFrameClock *clock, gpointer self)
{
    if (gtk_widget_get_width(list) == 0)
        return G_SOURCE_CONTINUE;
    if (get_selected(self) != GTK_INVALID_LIST_POSITION)
        gtk_widget_activate_action(list, "list.scroll-to-item", "u", get_selected(self));
    return G_SOURCE_REMOVE;
}

static void end_edit(RlSlideStrip *self, guint position)
{
    if (count_slides(self) > 0 && position != GTK_INVALID_LIST_POSITION) {
        gtk_single_selection_set_selected(self->selection, MIN(position, count_slides(self) - 1));
        gtk_widget_add_tick_callback(self->list, scroll_to_selected, self, NULL);
    }
    self->is_editing = FALSE;
}

static void move(RlSlideStrip *self, guint from, guint to)
{
    if (from == to)
        return;
    begin_edit(self, _("Slide moved"));
    rl_document_move_slide(self->document, from, to);
    end_edit(self, to);
}

static void move_dropped(GtkWidget *widget, const char *name, GVariant *parameter)
{
    guint from = 0;
    guint to = 0;
    g_variant_get(parameter, "(uu)", &from, &to);
    move(RL_SLIDE_STRIP(widget), from, to);
}

static void move_earlier(RlSlideStrip *self)
{
    move(self, get_selected(self), get_selected(self) - 1);
}

static void move_later(RlSlideStrip *self)
{
    move(self, get_selected(self), get_selected(self) + 1);
}

static void on_slide_edited(RlSlideStrip *self, guint position, RlSlide *slide)
{
    begin_edit(self, _("Slide changed"));
    rl_document_splice_slides(self->document, position, 1, slide);
    end_edit(self, position);
}

static void edit(RlSlideStrip *self)
{
    if (get_selected(self) >= count_slides(self))
        return;
    RlSlideDialog *dialog = rl_slide_dialog_new(self, self->document, get_selected(self));
    rl_follow(self, dialog, "edited", on_slide_edited);
    gtk_window_present(GTK_WINDOW(dialog));
}

static void delete_selected(RlSlideStrip *self)
{
    guint position = get_selected(self);
    begin_edit(self, _("Slide deleted"));
    rl_document_splice_slides(self->document, position, 1, NULL);
    end_edit(self, position);
}

static void delete_all(RlSlideStrip *self)
{
    begin_edit(self, _("All slides deleted"));
    rl_document_splice_slides(self->document, 0, count_slides(self), NULL);
    end_edit(self, GTK_INVALID_LIST_POSITION);
}

static void generate(RlSlideStrip *self)
{
    begin_edit(self, _("Slides generated"));
    rl_document_generate_slides(self->document);
    end_edit(self, GTK_INVALID_LIST_POSITION);
}

static void present_from_here(RlSlideStrip *self)
{
    g_autoptr(RlReview) review = rl_document_dup_review(self->document);
    rl_presentation_start(GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(self))), review,
                          get_selected(self));
}

static void add_current(gpointer data)
{
    RlSlideStrip *self = data;
    guint position = MIN(get_selected(self) + (guint64)1, count_slides(self));
    g_autoptr(RlSlide) slide = rl_workspace_make_slide(self->workspace);
    begin_edit(self, _("Slide added"));
    rl_document_splice_slides(self->document, position, 0, slide);
    end_edit(self, position);
}

void rl_slide_strip_add_current(RlSlideStrip *self)
{
    rl_document_prepare_slides(self->document, add_current, self);
}

static void on_card_setup(RlSlideStrip *self, GtkListItem *item)
{
    gtk_list_item_set_child(item, rl_slide_card_new(item));
}

static void on_card_bind(RlSlideStrip *self, GtkListItem *item)
{
    rl_slide_card_draw(RL_SLIDE_CARD(gtk_list_item_get_child(item)), self->document);
}

static void update_generated(RlSlideStrip *self)
{
    if (gtk_widget_get_mapped(self->list))
        rl_document_prepare_slides(self->document, NULL, NULL);
}

static void redraw(RlSlideStrip *self)
{
    for (GtkWidget *slot = gtk_widget_get_first_child(self->list); slot;
         slot = gtk_widget_get_next_sibling(slot))
        rl_slide_card_draw(RL_SLIDE_CARD(gtk_widget_get_first_child(slot)), self->document);
    update_generated(self);
}

static void rl_slide_strip_finalize(GObject *object)
{
    RlSlideStrip *self = RL_SLIDE_STRIP(object);
    g_clear_object(&self->workspace);
    G_OBJECT_CLASS(rl_slide_strip_parent_class)->finalize(object);
}

static const struct {
    const char *name;
    void (*activate)(RlSlideStrip *self);
    guint key;
    GdkModifierType modifiers;
} actions[] = {
    {"strip.move-earlier", move_earlier, GDK_KEY_bracketleft, GDK_CONTROL_MASK},
    {"strip.move-later", move_later, GDK_KEY_bracketright, GDK_CONTROL_MASK},
    {"strip.edit", edit, GDK_KEY_F2},
    {"strip.delete", delete_selected, GDK_KEY_Delete},
    {"strip.present-from-here", present_from_here, GDK_KEY_F5, GDK_SHIFT_MASK},
    {"strip.generate", generate},
    {"strip.clear", delete_all},
};

static void activate(GtkWidget *widget, const char *name, GVariant *parameter)
{
    guint i = 0;
    while (!g_str_equal(actions[i].name, name))
        i++;
    actions[i].activate(RL_SLIDE_STRIP(widget));
}

static void rl_slide_strip_class_init(RlSlideStripClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = rl_slide_strip_finalize;

    gtk_widget_class_set_template_from_resource(widget_class, RL_TEMPLATE("rl-slide-strip"));
    gtk_widget_class_bind_template_child(widget_class, RlSlideStrip, heading);
    gtk_widget_class_bind_template_child(widget_class, RlSlideStrip, hint);
    gtk_widget_class_bind_template_child(widget_class, RlSlideStrip, menu_button);
    gtk_widget_class_bind_template_child(widget_class, RlSlideStrip, slides_menu);
    gtk_widget_class_bind_template_child(widget_class, RlSlideStrip, list);
    gtk_widget_class_bind_template_child(widget_class, RlSlideStrip, selection);
    gtk_widget_class_bind_template_callback(widget_class, edit);
    gtk_widget_class_bind_template_callback(widget_class, on_selected);
    gtk_widget_class_bind_template_callback(widget_class, on_card_setup);
    gtk_widget_class_bind_template_callback(widget_class, on_card_bind);
    gtk_widget_class_install_action(widget_class, "strip.move", "(uu)", move_dropped);
    for (guint i = 0; i < G_N_ELEMENTS(actions); i++) {
        gtk_widget_class_install_action(widget_class, actions[i].name, NULL, activate);
        if (actions[i].key)
            gtk_widget_class_add_binding_action(widget_class, actions[i].key, actions[i].modifiers,
                                                actions[i].name, NULL);
    }
}

static void rl_slide_strip_init(RlSlideStrip *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    rl_button_offer_menu(self->menu_button, self->slides_menu);
}

static void follow(RlSlideStrip *self, gpointer object, const char *signal,
                   void (*handler)(RlSlideStrip *))
{
    g_signal_connect_object(object, signal, G_CALLBACK(handler), self,
                            G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

void rl_slide_strip_bind(RlSlideStrip *self, RlWorkspace *workspace)
{
    static const char *const plot_changes[] = {"notify::baseline", "notify::hidden",
                                               "notify::order", "notify::tie"};
    g_return_if_fail(RL_IS_SLIDE_STRIP(self) && self->workspace == NULL);

    self->workspace = g_object_ref(workspace);
    self->document = rl_workspace_get_document(workspace);
    gtk_single_selection_set_model(self->selection, rl_document_get_slides(self->document));
    follow(self, self, "map", update_generated);
    follow(self, rl_workspace_get_opener(workspace), "loaded", update_generated);
    follow(self, self->document, "reports-changed", redraw);
    follow(self, self->document, "changed", update_controls);
    follow(self, adw_style_manager_get_default(), "notify::dark", redraw);
    follow(self, rl_document_get_slides(self->document), "items-changed", update_controls);
    for (guint i = 0; i < G_N_ELEMENTS(plot_changes); i++)
        follow(self, rl_workspace_get_view(workspace), plot_changes[i], update_generated);
    update_controls(self);
}
