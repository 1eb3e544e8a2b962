#include "app/slides/rl-slide-card.h"

#include "app/chart/rl-tooltip.h"
#include "app/slides/rl-slide-picture.h"
#include "app/state/rl-signals.h"
#include "app/widgets/rl-template.h"

#define THUMBNAIL_WIDTH 352

struct _RlSlideCard {
    GtkBox parent_instance;
    /* Outlives the card. */
    GtkListItem *item;
    /* Where to draw from, while a drawing is owed. It outlives the card too. */
    RlDocument *owed;
    char *title;

    RlSlidePicture *picture;
    GtkLabel *caption;
};

G_DEFINE_TYPE(RlSlideCard, rl_slide_card, GTK_TYPE_BOX)

static void update_caption(RlSlideCard *self)
{
    g_autofree char *caption = g_strdup_printf(
        "%u · %s", gtk_list_item_get_position(self->item) + 1, self->title ? self->title : "");
    gtk_label_set_text(self->caption, caption);
}

/* Most titles state a result, which is known only once the chart is drawn. */
static void set_title(RlSlideCard *self, const char *title)
{
    g_free(self->title);
    self->title = g_strdup(title);
    rl_widget_set_tooltip(self, title);
    update_caption(self);
}

static GdkContentProvider *on_drag_prepared(RlSlideCard *self, double x, double y,
                                            GtkDragSource *source)
{
    g_autoptr(GdkPaintable) icon = gtk_widget_paintable_new(GTK_WIDGET(self->picture));
    gtk_drag_source_set_icon(source, icon, (int)x, (int)y);
    return gdk_content_provider_new_typed(RL_TYPE_SLIDE_CARD, self);
}

static gboolean on_dropped(RlSlideCard *self, const GValue *value)
{
    RlSlideCard *dragged = g_value_get_object(value);
    if (gtk_widget_get_root(GTK_WIDGET(dragged)) != gtk_widget_get_root(GTK_WIDGET(self)))
        return FALSE;
    return gtk_widget_activate_action(GTK_WIDGET(self), "strip.move", "(uu)",
                                      gtk_list_item_get_position(dragged->item),
                                      gtk_list_item_get_position(self->item));
}

/* A list keeps some 200 cards ready, and few of them are ever seen. */
static void draw_if_seen(RlSlideCard *self)
{
    if (!self->owed || !gtk_widget_get_mapped(GTK_WIDGET(self)))
        return;
    g_autoptr(RlReview) review = rl_document_dup_review(g_steal_pointer(&self->owed));
    rl_slide_picture_show(self->picture, review, gtk_list_item_get_item(self->item),
                          THUMBNAIL_WIDTH);
}

static void rl_slide_card_finalize(GObject *object)
{
    g_free(RL_SLIDE_CARD(object)->title);
    G_OBJECT_CLASS(rl_slide_card_parent_class)->finalize(object);
}

static void rl_slide_card_class_init(RlSlideCardClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = rl_slide_card_finalize;
    g_type_ensure(RL_TYPE_SLIDE_PICTURE);
    gtk_widget_class_set_template_from_resource(widget_class, RL_TEMPLATE("rl-slide-card"));
    gtk_widget_class_bind_template_child(widget_class, RlSlideCard, picture);
    gtk_widget_class_bind_template_child(widget_class, RlSlideCard, caption);
    gtk_widget_class_bind_template_callback(widget_class, on_drag_prepared);
    gtk_widget_class_bind_template_callback(widget_class, set_title);
}

static void rl_slide_card_init(RlSlideCard *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    g_signal_connect_after(self, "map", G_CALLBACK(draw_if_seen), NULL);
    GtkDropTarget *target = gtk_drop_target_new(RL_TYPE_SLIDE_CARD, GDK_ACTION_MOVE);
    g_signal_connect_swapped(target, "drop", G_CALLBACK(on_dropped), self);
    gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(target));
}

GtkWidget *rl_slide_card_new(GtkListItem *item)
{
    RlSlideCard *self = g_object_new(RL_TYPE_SLIDE_CARD, NULL);
    self->item = item;
    rl_follow(self, item, "notify::position", update_caption);
    return GTK_WIDGET(self);
}

guint rl_slide_card_get_position(RlSlideCard *self)
{
    return gtk_list_item_get_position(self->item);
}

void rl_slide_card_draw(RlSlideCard *self, RlDocument *document)
{
    self->owed = document;
    draw_if_seen(self);
}
