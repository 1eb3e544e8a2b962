#include "app/slides/rl-takeaway-editor.h"

#include "app/state/rl-signals.h"
#include "app/widgets/rl-template.h"
#include "model/view/rl-takeaway.h"

typedef struct {
    GtkCheckButton *shown;
    GtkEditable *heading;
    GtkEditable *figure;
    GtkEditable *text;
    gboolean is_caution;
} Row;

struct _RlTakeawayEditor {
    AdwPreferencesGroup parent_instance;
    GArray *found;
    Row rows[RL_MOST_TAKEAWAYS];
    gboolean is_filling;

    GtkBox *list;
    GtkWidget *reset_button;
};

G_DEFINE_TYPE(RlTakeawayEditor, rl_takeaway_editor, ADW_TYPE_PREFERENCES_GROUP)

static char *read_text(GtkEditable *entry)
{
    return (char *)gtk_editable_get_text(entry);
}

GArray *rl_takeaway_editor_list(RlTakeawayEditor *self)
{
    g_autoptr(GArray) takeaways = rl_takeaways_new();
    for (const Row *row = self->rows; row < self->rows + RL_MOST_TAKEAWAYS; row++) {
        RlTakeaway typed = {read_text(row->heading), read_text(row->figure), read_text(row->text),
                            row->is_caution};
        if (gtk_check_button_get_active(row->shown) &&
            (*typed.heading || *typed.figure || *typed.text))
            rl_takeaways_add(takeaways, &typed);
    }
    return rl_takeaways_equal(takeaways, self->found) ? NULL : g_steal_pointer(&takeaways);
}

static void on_changed(RlTakeawayEditor *self)
{
    if (self->is_filling)
        return;
    g_autoptr(GArray) own = rl_takeaway_editor_list(self);
    gtk_widget_set_sensitive(self->reset_button, own != NULL);
    g_signal_emit_by_name(self, "changed");
}

static void show(RlTakeawayEditor *self, const GArray *takeaways)
{
    static const RlTakeaway none = {"", "", ""};
    self->is_filling = TRUE;
    for (guint i = 0; i < RL_MOST_TAKEAWAYS; i++) {
        const RlTakeaway *takeaway =
            i < takeaways->len ? &g_array_index(takeaways, RlTakeaway, i) : &none;
        Row *row = &self->rows[i];
        gtk_check_button_set_active(row->shown, takeaway != &none);
        gtk_editable_set_text(row->heading, takeaway->heading);
        gtk_editable_set_text(row->figure, takeaway->figure);
        gtk_editable_set_text(row->text, takeaway->text);
        row->is_caution = takeaway->is_caution;
    }
    self->is_filling = FALSE;
}

static void on_reset_clicked(RlTakeawayEditor *self)
{
    show(self, self->found);
    on_changed(self);
}

static Row add_row(RlTakeawayEditor *self)
{
    g_autoptr(GtkBuilder) builder = gtk_builder_new_from_resource(RL_TEMPLATE("rl-takeaway-row"));
    Row row = {GTK_CHECK_BUTTON(gtk_builder_get_object(builder, "shown")),
               GTK_EDITABLE(gtk_builder_get_object(builder, "heading")),
               GTK_EDITABLE(gtk_builder_get_object(builder, "figure")),
               GTK_EDITABLE(gtk_builder_get_object(builder, "text"))};
    GtkEditable *entries[] = {row.heading, row.figure, row.text};
    for (guint i = 0; i < G_N_ELEMENTS(entries); i++) {
        g_object_bind_property(row.shown, "active", entries[i], "sensitive", G_BINDING_SYNC_CREATE);
        rl_follow(self, entries[i], "changed", on_changed);
    }
    rl_follow(self, row.shown, "toggled", on_changed);
    gtk_box_append(self->list, gtk_widget_get_parent(GTK_WIDGET(row.shown)));
    return row;
}

void rl_takeaway_editor_fill(RlTakeawayEditor *self, GArray *found, const GArray *own)
{
    self->found = g_array_ref(found);
    for (guint i = 0; i < RL_MOST_TAKEAWAYS; i++)
        self->rows[i] = add_row(self);
    show(self, own ? own : found);
    gtk_widget_set_sensitive(self->reset_button, own != NULL);
    gtk_widget_show(GTK_WIDGET(self));
}

static void rl_takeaway_editor_finalize(GObject *object)
{
    g_clear_pointer(&RL_TAKEAWAY_EDITOR(object)->found, g_array_unref);
    G_OBJECT_CLASS(rl_takeaway_editor_parent_class)->finalize(object);
}

static void rl_takeaway_editor_class_init(RlTakeawayEditorClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = rl_takeaway_editor_finalize;
    rl_signal_add(class, "changed", 0, 0);
    gtk_widget_class_set_template_from_resource(widget_class, RL_TEMPLATE("rl-takeaway-editor"));
    gtk_widget_class_bind_template_child(widget_class, RlTakeawayEditor, list);
    gtk_widget_class_bind_template_child(widget_class, RlTakeawayEditor, reset_button);
    gtk_widget_class_bind_template_callback(widget_class, on_reset_clicked);
}

static void rl_takeaway_editor_init(RlTakeawayEditor *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
