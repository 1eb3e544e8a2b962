#include "app/slides/rl-slide-dialog.h"

#include "analysis/rows/rl-comparison.h"
#include "app/slides/rl-slide-picture.h"
#include "app/state/rl-background.h"
#include "app/state/rl-signals.h"
#include "app/widgets/rl-notices.h"
#include "app/widgets/rl-template.h"

#include <glib/gi18n.h>

#define PREVIEW_WIDTH 1200
#define MOST_ROWS 60
#define LONGEST_LABEL 40

struct _RlSlideDialog {
    AdwWindow parent_instance;
    RlDocument *document;
    guint position;
    RlReview *review;
    RlSlide *slide;
    gboolean has_draft;
    /* The keys of the rows on offer, after "" for none; empty until they are known. */
    GPtrArray *row_keys;

    RlSlidePicture *preview;
    GtkEditable *title_entry;
    GtkWidget *callout_group;
    AdwComboRow *row_combo;
    GtkStringList *row_labels;
    GtkEditable *callout_entry;
    GtkTextBuffer *notes;
};

G_DEFINE_TYPE(RlSlideDialog, rl_slide_dialog, ADW_TYPE_WINDOW)

static RlSlide *make_slide(RlSlideDialog *self)
{
    g_autoptr(RlView) view = rl_view_copy(rl_slide_get_view(self->slide));
    g_autofree char *notes = NULL;
    g_object_get(self->notes, "text", &notes, NULL);
    g_object_set(view, "title", gtk_editable_get_text(self->title_entry), NULL);
    RlSlideParts parts = *rl_slide_get_parts(self->slide);
    g_autoptr(GArray) annotations = g_array_new(FALSE, TRUE, sizeof(RlAnnotation));
    g_array_append_vals(annotations, parts.annotations.items, parts.annotations.length);
    if (gtk_widget_get_visible(self->callout_group)) {
        const char *key = self->row_keys->pdata[adw_combo_row_get_selected(self->row_combo)];
        g_array_set_size(annotations, MAX(annotations->len, 1));
        RlAnnotation *first = &g_array_index(annotations, RlAnnotation, 0);
        first->row = key;
        first->text = *key ? gtk_editable_get_text(self->callout_entry) : NULL;
    }
    parts.view = view;
    parts.notes = notes;
    parts.annotations = (RlAnnotations){(const RlAnnotation *)annotations->data, annotations->len};
    return rl_slide_new_from_parts(&parts);
}

static void set_draft(RlSlideDialog *self, RlSlide *slide)
{
    if (slide || self->has_draft)
        rl_document_set_draft(self->document, self->position, slide);
    self->has_draft = slide != NULL;
}

static void update_draft(RlSlideDialog *self)
{
    if (!self->review)
        return;
    g_autoptr(RlSlide) slide = make_slide(self);
    set_draft(self, rl_slide_equal(slide, self->slide) ? NULL : slide);
}

static void update_preview(RlSlideDialog *self)
{
    if (!self->review)
        return;
    g_autoptr(RlSlide) slide = make_slide(self);
    rl_slide_picture_show(self->preview, self->review, slide, PREVIEW_WIDTH);
    gtk_widget_set_sensitive(GTK_WIDGET(self->callout_entry),
                             adw_combo_row_get_selected(self->row_combo) != 0);
    update_draft(self);
}

static void on_answered(RlSlideDialog *self, int response)
{
    g_autoptr(RlSlide) slide = make_slide(self);
    if (response == GTK_RESPONSE_ACCEPT)
        g_signal_emit_by_name(self, "edited", self->position, slide);
    if (response == GTK_RESPONSE_ACCEPT || response == GTK_RESPONSE_REJECT) {
        set_draft(self, NULL);
        gtk_window_close(GTK_WINDOW(self));
    }
}

static void on_apply_clicked(RlSlideDialog *self)
{
    on_answered(self, GTK_RESPONSE_ACCEPT);
}

static gboolean rl_slide_dialog_close_request(GtkWindow *window)
{
    if (!RL_SLIDE_DIALOG(window)->has_draft)
        return GTK_WINDOW_CLASS(rl_slide_dialog_parent_class)->close_request(window);
    rl_follow(window,
              rl_notice_ask(window, _("Apply the Changes to the Slide?"),
                            _("What you typed will be lost if you discard it."), _("_Discard"),
                            _("_Apply")),
              "response", on_answered);
    return GDK_EVENT_STOP;
}

/* The input is a review that holds the one slide. */
static gpointer compare(gpointer input, GError **error)
{
    RlReview *review = input;
    return rl_review_make_subject(review, review->slides->pdata[0], error);
}

static void offer_row(RlSlideDialog *self, const RlRow *row)
{
    g_autofree char *label = rl_row_dup_label(row);
    g_ptr_array_add(self->row_keys, rl_row_dup_key(row));
    gtk_string_list_take(self->row_labels,
                         g_utf8_substring(label, 0, MIN(g_utf8_strlen(label, -1), LONGEST_LABEL)));
}

static void on_compared(gpointer owner, gpointer subject, const GError *error)
{
    RlSlideDialog *self = owner;
    const RlChoices *choices = rl_view_get_choices(rl_slide_get_view(self->slide));
    if (!RL_IS_COMPARISON(subject) || !rl_kind_has_rows(choices->kind))
        return;

    g_ptr_array_add(self->row_keys, g_strdup(""));
    gtk_string_list_append(self->row_labels, _("None"));
    for (guint i = 0; i < MIN(rl_comparison_get_n_rows(subject), MOST_ROWS); i++)
        offer_row(self, rl_comparison_get_row(subject, i));
    guint chosen = 0;
    if (!g_ptr_array_find_with_equal_func(self->row_keys, choices->callout_row, g_str_equal,
                                          &chosen)) {
        /* The slide's own row stays on offer, or an edit of the notes would drop its callout. */
        int row = rl_comparison_find_row(subject, choices->callout_row);
        chosen = self->row_keys->len;
        if (row >= 0) {
            offer_row(self, rl_comparison_get_row(subject, row));
        } else {
            g_ptr_array_add(self->row_keys, g_strdup(choices->callout_row));
            gtk_string_list_append(self->row_labels, _("A row that is not shown"));
        }
    }
    adw_combo_row_set_selected(self->row_combo, chosen);
    gtk_widget_show(self->callout_group);
    update_preview(self);
}

static void rl_slide_dialog_dispose(GObject *object)
{
    RlSlideDialog *self = RL_SLIDE_DIALOG(object);
    g_clear_object(&self->document);
    g_clear_pointer(&self->review, rl_review_unref);
    g_clear_pointer(&self->row_keys, g_ptr_array_unref);
    g_clear_object(&self->slide);
    G_OBJECT_CLASS(rl_slide_dialog_parent_class)->dispose(object);
}

static void rl_slide_dialog_class_init(RlSlideDialogClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = rl_slide_dialog_dispose;
    GTK_WINDOW_CLASS(class)->close_request = rl_slide_dialog_close_request;
    rl_signal_add(class, "edited", G_TYPE_UINT, RL_TYPE_SLIDE);

    g_type_ensure(RL_TYPE_SLIDE_PICTURE);
    rl_template_set_for_dialog(widget_class, RL_TEMPLATE("rl-slide-dialog"));
    gtk_widget_class_bind_template_child(widget_class, RlSlideDialog, preview);
    gtk_widget_class_bind_template_child(widget_class, RlSlideDialog, title_entry);
    gtk_widget_class_bind_template_child(widget_class, RlSlideDialog, callout_group);
    gtk_widget_class_bind_template_child(widget_class, RlSlideDialog, row_combo);
    gtk_widget_class_bind_template_child(widget_class, RlSlideDialog, row_labels);
    gtk_widget_class_bind_template_child(widget_class, RlSlideDialog, callout_entry);
    gtk_widget_class_bind_template_child(widget_class, RlSlideDialog, notes);
    gtk_widget_class_bind_template_callback(widget_class, update_preview);
    gtk_widget_class_bind_template_callback(widget_class, on_apply_clicked);
}

static void rl_slide_dialog_init(RlSlideDialog *self)
{
    self->row_keys = g_ptr_array_new_with_free_func(g_free);
    gtk_widget_init_template(GTK_WIDGET(self));
    rl_follow(self, self->notes, "changed", update_draft);
}

RlSlideDialog *rl_slide_dialog_new(gpointer widget, RlDocument *document, guint position)
{
    static const RlJob job = {compare, on_compared, (GDestroyNotify)rl_review_unref,
                              g_object_unref};
    g_autoptr(RlReview) review = rl_document_dup_review(document);
    g_autoptr(RlSlide) slide = g_object_ref(review->slides->pdata[position]);
    RlSlideDialog *self =
        g_object_new(RL_TYPE_SLIDE_DIALOG, "transient-for", gtk_widget_get_root(widget), NULL);
    const RlChoices *choices = rl_view_get_choices(rl_slide_get_view(slide));
    gtk_editable_set_text(self->title_entry, choices->title);
    RlAnnotations annotations = rl_slide_get_parts(slide)->annotations;
    if (annotations.length > 0 && annotations.items[0].text)
        gtk_editable_set_text(self->callout_entry, annotations.items[0].text);
    gtk_text_buffer_set_text(self->notes, rl_slide_get_notes(slide), -1);
    gtk_window_set_focus(GTK_WINDOW(self), GTK_WIDGET(self->title_entry));

    self->document = g_object_ref(document);
    self->position = position;
    g_ptr_array_set_size(review->slides, 0);
    g_ptr_array_add(review->slides, g_object_ref(slide));
    self->review = rl_review_ref(review);
    self->slide = g_object_ref(slide);
    update_preview(self);
    /* Other results can take its place only while nothing is typed. */
    rl_follow(self, document, "replaced", gtk_window_destroy);
    rl_background_run(&job, rl_review_ref(review), self, rl_background_lifetime(self));
    return self;
}
