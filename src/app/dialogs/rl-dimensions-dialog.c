#include "app/dialogs/rl-dimensions-dialog.h"

#include "analysis/dimensions/rl-layout.h"
#include "app/state/rl-signals.h"
#include "app/widgets/rl-template.h"
#include "app/widgets/rl-text-table.h"

#include <glib/gi18n.h>

static const char *const scalings[] = {"", "strong", "weak"};

struct _RlDimensionsDialog {
    AdwWindow parent_instance;
    RlWorkspace *workspace;
    /* What the table shows. */
    RlStudy *study;

    GtkEditable *layout_entry;
    GtkDropDown *scaling_chooser;
    GtkWidget *reset_button;
    GtkLabel *doubts_label;
    RlTextTable *table;
};

G_DEFINE_TYPE(RlDimensionsDialog, rl_dimensions_dialog, ADW_TYPE_WINDOW)

/* The first column is the run's, and the narrowest dimension follows. */
static RlDimension get_dimension(guint column)
{
    return RL_N_DIMENSIONS - column;
}

static void show_doubts(RlDimensionsDialog *self, const char *text)
{
    gtk_label_set_text(self->doubts_label, text);
    gtk_widget_set_visible(GTK_WIDGET(self->doubts_label), *text != '\0');
}

static char *dup_doubts(const RlStudy *study)
{
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < study->doubts->len; i++)
        g_string_append_printf(text, "%s ", (char *)study->doubts->pdata[i]);
    g_autoptr(GPtrArray) cells = rl_slice_group(study->runs, rl_slice_find_studied(study->runs));
    for (guint i = 0; i < cells->len; i++) {
        GPtrArray *cell = cells->pdata[i];
        g_autofree char *clash = cell->len > 1 ? rl_slice_describe_clash(cell) : NULL;
        if (clash)
            return g_string_free(g_string_append(text, clash), FALSE);
    }
    return g_string_free(text, FALSE);
}

static void show_study(RlDimensionsDialog *self)
{
    RlStudy *study = rl_explorer_get_survey(rl_workspace_get_explorer(self->workspace))->study;
    if (study == self->study)
        return;
    g_clear_pointer(&self->study, rl_study_unref);
    self->study = rl_study_ref(study);
    RlTableGrid *grid = rl_table_grid_new();
    rl_table_grid_add_column(grid, _("Run"), FALSE);
    for (guint column = 1; column <= RL_N_DIMENSIONS; column++)
        rl_table_grid_add_column(grid, rl_dimension_get_label(get_dimension(column)), FALSE);
    for (guint i = 0; i < study->runs->len; i++) {
        const RlStudyRun *run = study->runs->pdata[i];
        rl_table_grid_add_cell(grid, run->place);
        for (guint column = 1; column <= RL_N_DIMENSIONS; column++)
            rl_table_grid_add_cell(grid, run->values[get_dimension(column)].text);
    }
    rl_text_table_set(self->table, grid);
    g_autofree char *doubts = dup_doubts(study);
    show_doubts(self, doubts);
    const RlChoices *choices = rl_view_get_choices(rl_workspace_get_view(self->workspace));
    gtk_widget_set_sensitive(self->reset_button, *choices->layout || *choices->run_values);
}

static void on_edited(RlDimensionsDialog *self, guint cell, const char *text)
{
    const RlStudyRun *run = self->study->runs->pdata[cell / (RL_N_DIMENSIONS + 1)];
    g_autofree char *bare = g_strdup(text);
    rl_study_correct(rl_workspace_get_view(self->workspace), run->key,
                     get_dimension(cell % (RL_N_DIMENSIONS + 1)), g_strstrip(bare));
}

static void apply_layout(RlDimensionsDialog *self)
{
    const char *pattern = gtk_editable_get_text(self->layout_entry);
    g_autoptr(GError) error = NULL;
    g_autoptr(RlLayout) layout = *pattern ? rl_layout_new(pattern, &error) : NULL;
    g_autofree char *doubts =
        error ? g_strdup_printf(_("The layout is not used: %s."), error->message)
              : dup_doubts(self->study);
    show_doubts(self, doubts);
    if (!error)
        g_object_set(rl_workspace_get_view(self->workspace), "layout", pattern, NULL);
}

static void reset(RlDimensionsDialog *self)
{
    gtk_editable_set_text(self->layout_entry, "");
    g_object_set(rl_workspace_get_view(self->workspace), "layout", "", "run-values", NULL, NULL);
}

static void on_scaling_chosen(RlDimensionsDialog *self)
{
    guint chosen = gtk_drop_down_get_selected(self->scaling_chooser);
    if (chosen < G_N_ELEMENTS(scalings))
        g_object_set(rl_workspace_get_view(self->workspace), "scaling", scalings[chosen], NULL);
}

static void show_choices(RlDimensionsDialog *self)
{
    const RlChoices *choices = rl_view_get_choices(rl_workspace_get_view(self->workspace));
    gtk_editable_set_text(self->layout_entry, choices->layout);
    for (guint i = 0; i < G_N_ELEMENTS(scalings); i++) {
        if (g_str_equal(choices->scaling, scalings[i]))
            gtk_drop_down_set_selected(self->scaling_chooser, i);
    }
}

static gboolean step(GtkWidget *widget, GVariant *arguments, gpointer data)
{
    RlDimensionsDialog *self = RL_DIMENSIONS_DIALOG(widget);
    RlDirection direction = GPOINTER_TO_INT(data);
    /* A layout that is still being typed has a history of its own. */
    GtkWidget *focus = gtk_window_get_focus(GTK_WINDOW(self));
    const RlChoices *choices = rl_view_get_choices(rl_workspace_get_view(self->workspace));
    if (focus && gtk_widget_is_ancestor(focus, GTK_WIDGET(self->layout_entry)) &&
        !g_str_equal(gtk_editable_get_text(self->layout_entry), choices->layout))
        return FALSE;
    if (rl_document_can_step(rl_workspace_get_document(self->workspace), direction))
        rl_workspace_step(self->workspace, direction);
    show_choices(self);
    return TRUE;
}

/* In the capture phase, since the cells would keep these keys for themselves. */
static void add_undo_keys(RlDimensionsDialog *self)
{
    static const char *const keys[] = {
        [RL_BACKWARD] = "<Control>z", [RL_FORWARD] = "<Control><Shift>z"};
    GtkEventController *shortcuts = gtk_shortcut_controller_new();
    gtk_event_controller_set_propagation_phase(shortcuts, GTK_PHASE_CAPTURE);
    for (guint i = 0; i < G_N_ELEMENTS(keys); i++)
        gtk_shortcut_controller_add_shortcut(
            GTK_SHORTCUT_CONTROLLER(shortcuts),
            gtk_shortcut_new(gtk_shortcut_trigger_parse_string(keys[i]),
                             gtk_callback_action_new(step, GUINT_TO_POINTER(i), NULL)));
    gtk_widget_add_controller(GTK_WIDGET(self), shortcuts);
}

static void rl_dimensions_dialog_finalize(GObject *object)
{
    RlDimensionsDialog *self = RL_DIMENSIONS_DIALOG(object);
    g_clear_pointer(&self->study, rl_study_unref);
    g_clear_object(&self->workspace);
    G_OBJECT_CLASS(rl_dimensions_dialog_parent_class)->finalize(object);
}

static void rl_dimensions_dialog_class_init(RlDimensionsDialogClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = rl_dimensions_dialog_finalize;
    g_type_ensure(RL_TYPE_TEXT_TABLE);
    rl_template_set_for_dialog(widget_class, RL_TEMPLATE("rl-dimensions-dialog"));
    gtk_widget_class_bind_template_child(widget_class, RlDimensionsDialog, layout_entry);
    gtk_widget_class_bind_template_child(widget_class, RlDimensionsDialog, scaling_chooser);
    gtk_widget_class_bind_template_child(widget_class, RlDimensionsDialog, reset_button);
    gtk_widget_class_bind_template_child(widget_class, RlDimensionsDialog, doubts_label);
    gtk_widget_class_bind_template_child(widget_class, RlDimensionsDialog, table);
    gtk_widget_class_bind_template_callback(widget_class, apply_layout);
    gtk_widget_class_bind_template_callback(widget_class, reset);
    gtk_widget_class_bind_template_callback(widget_class, on_edited);
}

static void rl_dimensions_dialog_init(RlDimensionsDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    rl_text_table_allow_edits(self->table);
    add_undo_keys(self);
}

void rl_dimensions_dialog_show(GtkWindow *parent, RlWorkspace *workspace)
{
    RlDimensionsDialog *self =
        g_object_new(RL_TYPE_DIMENSIONS_DIALOG, "transient-for", parent, NULL);
    self->workspace = g_object_ref(workspace);
    show_choices(self);
    show_study(self);
    rl_follow(self, self->scaling_chooser, "notify::selected", on_scaling_chosen);
    rl_follow(self, workspace, "notify::comparison", show_study);
    gtk_window_present(GTK_WINDOW(self));
}
