#include "app/slides/rl-callout-editor.h"

#include "app/state/rl-signals.h"
#include "app/widgets/rl-template.h"
#include "app/widgets/rl-widgets.h"
#include "chart/guides/rl-callout.h"

#include <glib/gi18n.h>

/* More cannot be read from the back of a room. */
#define MOST_CALLOUTS 8
#define MENU_CHARACTERS 44

struct _RlCalloutEditor {
    AdwPreferencesGroup parent_instance;
    /* Of RlAnnotation without texts, and their labels. The first points to nothing. */
    GArray *anchors;
    GtkStringList *labels;
    GStringChunk *strings;
    /* Of Row. */
    GArray *rows;

    GtkBox *list;
    GtkWidget *add_button;
};

G_DEFINE_TYPE(RlCalloutEditor, rl_callout_editor, ADW_TYPE_PREFERENCES_GROUP)

typedef struct {
    GtkWidget *remove_button;
    GtkDropDown *anchor;
    GtkEditable *text;
} Row;

static const char *keep(RlCalloutEditor *self, const char *text)
{
    return text ? g_string_chunk_insert_const(self->strings, text) : NULL;
}

/* The number of anchors if it is not among them. */
static guint find_anchor(RlCalloutEditor *self, const RlAnnotation *anchor)
{
    guint i = 0;
    while (i < self->anchors->len &&
           !rl_callout_anchors_equal(&g_array_index(self->anchors, RlAnnotation, i), anchor))
        i++;
    return i;
}

static void offer(RlCalloutEditor *self, const RlAnnotation *anchor, const char *label)
{
    RlAnnotation kept = {NULL,
                         keep(self, anchor->row),
                         keep(self, anchor->build),
                         keep(self, anchor->at),
                         keep(self, anchor->file),
                         anchor->line};
    g_array_append_val(self->anchors, kept);
    gtk_string_list_append(self->labels, label);
}

/* A description starts with the name of a row or a build, and for a cell goes on to the other. */
static char *dup_label(RlChartSubject *subject, const RlRegion *region, const RlAnnotation *anchor)
{
    g_autofree char *description = rl_chart_describe_region(subject, region);
    g_auto(GStrv) lines = g_strsplit(description, "\n", 3);
    gboolean has_two_names =
        anchor->build && (anchor->row || anchor->at) && g_strv_length(lines) > 1;
    return has_two_names ? g_strjoin(" · ", lines[0], lines[1], NULL)
                         : g_strdup(lines[0] ? lines[0] : "");
}

/* For an anchor that no region has, there are only its names. A row's key starts with its kind. */
static char *dup_absent_label(const RlAnnotation *anchor)
{
    if (anchor->file)
        return g_strdup_printf("%s:%u", anchor->file, anchor->line);
    const char *colon = anchor->row ? strchr(anchor->row, ':') : NULL;
    const char *names[] = {colon ? colon + strspn(colon, ":") : anchor->row, anchor->build,
                           anchor->at};
    GString *label = g_string_new(NULL);
    for (guint i = 0; i < G_N_ELEMENTS(names); i++) {
        if (names[i])
            g_string_append_printf(label, "%s%s", label->len > 0 ? " · " : "", names[i]);
    }
    return g_string_free(label, FALSE);
}

static guint offer_region(RlCalloutEditor *self, RlChartSubject *subject, const RlRegion *region)
{
    RlAnnotation anchor = rl_chart_get_anchor(subject, region, self->strings);
    guint index = find_anchor(self, &anchor);
    if (index == self->anchors->len) {
        g_autofree char *label = dup_label(subject, region, &anchor);
        offer(self, &anchor, label);
    }
    return index;
}

static void on_changed(RlCalloutEditor *self)
{
    gtk_widget_set_sensitive(self->add_button, self->rows->len < MOST_CALLOUTS);
    g_signal_emit_by_name(self, "changed");
}

static void on_remove_clicked(RlCalloutEditor *self, GtkWidget *button)
{
    for (guint i = self->rows->len; i-- > 0;) {
        if (g_array_index(self->rows, Row, i).remove_button == button)
            g_array_remove_index(self->rows, i);
    }
    on_changed(self);
    gtk_widget_grab_focus(self->add_button);
    gtk_box_remove(self->list, gtk_widget_get_parent(button));
}

static void set_up_label(GtkListItemFactory *factory, GtkListItem *item, gpointer characters)
{
    GtkWidget *label = rl_label_new("", NULL);
    g_object_set(label, "width-chars", GPOINTER_TO_INT(characters), "max-width-chars",
                 MAX(GPOINTER_TO_INT(characters), 1), NULL);
    gtk_widget_set_hexpand(label, TRUE);
    gtk_list_item_set_child(item, label);
}

static void bind_label(GtkListItemFactory *factory, GtkListItem *item)
{
    gtk_label_set_text(GTK_LABEL(gtk_list_item_get_child(item)),
                       gtk_string_object_get_string(gtk_list_item_get_item(item)));
}

/* The stock labels would grow as wide as a function's name. */
static GtkListItemFactory *make_factory(int characters)
{
    GtkListItemFactory *factory = gtk_signal_list_item_factory_new();
    g_signal_connect(factory, "setup", G_CALLBACK(set_up_label), GINT_TO_POINTER(characters));
    g_signal_connect(factory, "bind", G_CALLBACK(bind_label), NULL);
    return factory;
}

/* GTK leaves the focus in the list, where typing would do nothing. */
static void send_typing_to_search(GtkWidget *widget)
{
    if (GTK_IS_SEARCH_ENTRY(widget))
        gtk_search_entry_set_key_capture_widget(GTK_SEARCH_ENTRY(widget),
                                                gtk_widget_get_ancestor(widget, GTK_TYPE_POPOVER));
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child))
        send_typing_to_search(child);
}

static Row add_row(RlCalloutEditor *self, guint anchor, const char *text)
{
    g_autoptr(GtkBuilder) builder = gtk_builder_new_from_resource(RL_TEMPLATE("rl-callout-row"));
    Row row = {GTK_WIDGET(gtk_builder_get_object(builder, "remove_button")),
               GTK_DROP_DOWN(gtk_builder_get_object(builder, "anchor")),
               GTK_EDITABLE(gtk_builder_get_object(builder, "text"))};
    g_autoptr(GtkListItemFactory) in_button = make_factory(0);
    g_autoptr(GtkListItemFactory) in_menu = make_factory(MENU_CHARACTERS);
    g_object_set(row.anchor, "factory", in_button, "list-factory", in_menu, "model", self->labels,
                 "selected", anchor, NULL);
    send_typing_to_search(GTK_WIDGET(row.anchor));
    gtk_editable_set_text(row.text, text ? text : "");
    rl_follow(self, row.anchor, "notify::selected", on_changed);
    rl_follow(self, row.text, "changed", on_changed);
    rl_follow(self, row.remove_button, "clicked", on_remove_clicked);
    gtk_box_append(self->list, gtk_widget_get_parent(row.remove_button));
    g_array_append_val(self->rows, row);
    return row;
}

static void on_add_clicked(RlCalloutEditor *self)
{
    gtk_widget_grab_focus(GTK_WIDGET(add_row(self, 0, NULL).anchor));
    on_changed(self);
}

void rl_callout_editor_fill(RlCalloutEditor *self, const RlSlideChart *chart,
                            RlAnnotations annotations)
{
    offer(self, &(RlAnnotation){0}, _("The whole chart"));
    for (guint i = 0; chart->scene && i < chart->scene->regions->len; i++)
        offer_region(self, chart->subject, &g_array_index(chart->scene->regions, RlRegion, i));
    for (guint i = 0; i < annotations.length; i++) {
        guint index = find_anchor(self, &annotations.items[i]);
        g_autofree char *label = dup_absent_label(&annotations.items[i]);
        if (index == self->anchors->len)
            offer(self, &annotations.items[i], label);
        add_row(self, index, annotations.items[i].text);
    }
    gtk_widget_show(GTK_WIDGET(self));
}

void rl_callout_editor_point_to(RlCalloutEditor *self, RlChartSubject *subject,
                                const RlRegion *region)
{
    guint anchor = offer_region(self, subject, region);
    for (guint i = 0; i < self->rows->len; i++) {
        const Row *row = &g_array_index(self->rows, Row, i);
        if (gtk_drop_down_get_selected(row->anchor) == anchor) {
            gtk_widget_grab_focus(GTK_WIDGET(row->text));
            return;
        }
    }
    if (self->rows->len < MOST_CALLOUTS) {
        gtk_widget_grab_focus(GTK_WIDGET(add_row(self, anchor, NULL).text));
        on_changed(self);
    }
}

GArray *rl_callout_editor_list(RlCalloutEditor *self)
{
    GArray *annotations = g_array_new(FALSE, FALSE, sizeof(RlAnnotation));
    for (guint i = 0; i < self->rows->len; i++) {
        const Row *row = &g_array_index(self->rows, Row, i);
        RlAnnotation annotation =
            g_array_index(self->anchors, RlAnnotation, gtk_drop_down_get_selected(row->anchor));
        annotation.text = gtk_editable_get_text(row->text);
        g_array_append_val(annotations, annotation);
    }
    return annotations;
}

static void rl_callout_editor_finalize(GObject *object)
{
    RlCalloutEditor *self = RL_CALLOUT_EDITOR(object);
    g_array_unref(self->rows);
    g_array_unref(self->anchors);
    g_object_unref(self->labels);
    g_string_chunk_free(self->strings);
    G_OBJECT_CLASS(rl_callout_editor_parent_class)->finalize(object);
}

static void rl_callout_editor_class_init(RlCalloutEditorClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = rl_callout_editor_finalize;
    rl_signal_add(class, "changed", 0, 0);
    gtk_widget_class_set_template_from_resource(widget_class, RL_TEMPLATE("rl-callout-editor"));
    gtk_widget_class_bind_template_child(widget_class, RlCalloutEditor, list);
    gtk_widget_class_bind_template_child(widget_class, RlCalloutEditor, add_button);
    gtk_widget_class_bind_template_callback(widget_class, on_add_clicked);
}

static void rl_callout_editor_init(RlCalloutEditor *self)
{
    self->anchors = g_array_new(FALSE, FALSE, sizeof(RlAnnotation));
    self->labels = gtk_string_list_new(NULL);
    self->strings = g_string_chunk_new(1024);
    self->rows = g_array_new(FALSE, FALSE, sizeof(Row));
    gtk_widget_init_template(GTK_WIDGET(self));
}
