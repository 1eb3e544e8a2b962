#include "app/dialogs/rl-assembly-dialog.h"

#include "app/dialogs/rl-assembly-column.h"
#include "app/widgets/rl-template.h"

struct _RlAssemblyDialog {
    AdwWindow parent_instance;
    AdwWindowTitle *heading;
    RlAssemblyColumn *left;
    RlAssemblyColumn *right;
};

G_DEFINE_TYPE(RlAssemblyDialog, rl_assembly_dialog, ADW_TYPE_WINDOW)

static void rl_assembly_dialog_class_init(RlAssemblyDialogClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    g_type_ensure(RL_TYPE_ASSEMBLY_COLUMN);
    rl_template_set_for_dialog(widget_class, RL_TEMPLATE("rl-assembly-dialog"));
    gtk_widget_class_bind_template_child(widget_class, RlAssemblyDialog, heading);
    gtk_widget_class_bind_template_child(widget_class, RlAssemblyDialog, left);
    gtk_widget_class_bind_template_child(widget_class, RlAssemblyDialog, right);
}

static void rl_assembly_dialog_init(RlAssemblyDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

/* The build whose time is furthest from that of @build, or @build if no other has one. */
static guint find_counterpart(const RlExcerpt *excerpt, guint n_builds, guint build)
{
    guint found = build;
    double furthest = -1;
    for (guint other = 0; other < n_builds; other++) {
        double gap = fabs(excerpt->cells[other].time - excerpt->cells[build].time);
        if (other != build && gap > furthest) {
            found = other;
            furthest = gap;
        }
    }
    return found;
}

void rl_assembly_dialog_show(GtkWidget *parent, RlComparison *comparison, GPtrArray *excerpts,
                             guint build)
{
    RlAssemblyDialog *self =
        g_object_new(RL_TYPE_ASSEMBLY_DIALOG, "transient-for", gtk_widget_get_root(parent), NULL);
    const RlExcerpt *excerpt = excerpts->pdata[0];
    g_autofree char *place = g_strjoin(" · ", excerpt->name, excerpt->function, NULL);
    adw_window_title_set_subtitle(self->heading, place);
    guint other = find_counterpart(excerpt, rl_comparison_get_verdict(comparison)->n_builds, build);
    rl_assembly_column_show(self->left, comparison, excerpts, build);
    if (other != build)
        rl_assembly_column_show(self->right, comparison, excerpts, other);
    gtk_widget_set_visible(GTK_WIDGET(self->right), other != build);
    gtk_window_present(GTK_WINDOW(self));
}
