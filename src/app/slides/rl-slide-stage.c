#include "app/slides/rl-slide-stage.h"

#include "app/slides/rl-slide-picture.h"
#include "app/state/rl-signals.h"
#include "app/widgets/rl-notices.h"
#include "app/widgets/rl-template.h"

#include <glib/gi18n.h>

#define PICTURE_WIDTH 1920

struct _RlSlideStage {
    AdwBin parent_instance;
    RlWorkspace *workspace;
    RlSlide *slide;
    /* That of the slide as shown. A reload brings another, and is no reason to leave. */
    RlCollection *collection;
    gboolean is_steering;
    gboolean owes_copy;

    GtkStack *stack;
    AdwBin *live;
    GtkWidget *slide_page;
    GtkLabel *heading;
    GtkWidget *explore_button;
    RlSlidePicture *picture;
    GtkLabel *notes;
};

G_DEFINE_TYPE(RlSlideStage, rl_slide_stage, ADW_TYPE_BIN)

static void draw(RlSlideStage *self)
{
    if (!self->slide)
        return;
    g_autoptr(RlReview) review = rl_document_dup_review(rl_workspace_get_document(self->workspace));
    g_set_object(&self->collection, rl_workspace_get_collection(self->workspace));
    rl_slide_picture_show(self->picture, review, self->slide, PICTURE_WIDTH);
}

/* Without the title and callouts, which would stay on whatever chart the user went to next. */
static void steer(RlSlideStage *self)
{
    self->is_steering = TRUE;
    rl_workspace_show_slide(self->workspace, self->slide);
    g_object_set(rl_workspace_get_view(self->workspace), "title", "", "callout-row", "", "reports",
                 NULL, NULL);
    rl_workspace_select(self->workspace,
                        rl_view_get_choices(rl_slide_get_view(self->slide))->callout_row, "");
    self->is_steering = FALSE;
}

void rl_slide_stage_show(RlSlideStage *self, guint position)
{
    GListModel *slides = rl_document_get_slides(rl_workspace_get_document(self->workspace));
    g_autoptr(RlSlide) slide = g_list_model_get_item(slides, position);
    if (!slide) {
        rl_slide_stage_leave(self);
        return;
    }
    g_autofree char *heading =
        g_strdup_printf(_("Slide %u of %u"), position + 1, g_list_model_get_n_items(slides));
    gtk_label_set_text(self->heading, heading);
    if (!g_set_object(&self->slide, slide))
        return;

    gboolean has_chart = rl_slide_get_parts(slide)->kind == RL_SLIDE_CHART;
    gtk_widget_set_visible(self->explore_button, has_chart);
    gtk_label_set_text(self->notes, rl_slide_get_notes(slide));
    gtk_stack_set_visible_child(self->stack, self->slide_page);
    self->owes_copy = FALSE;
    draw(self);
    if (has_chart)
        steer(self);
    g_signal_emit_by_name(self, "switched");
}

void rl_slide_stage_leave(RlSlideStage *self)
{
    if (!self->slide)
        return;
    g_clear_object(&self->slide);
    g_clear_object(&self->collection);
    rl_slide_picture_show(self->picture, NULL, NULL, 0);
    gtk_stack_set_visible_child(self->stack, GTK_WIDGET(self->live));
    g_signal_emit_by_name(self, "switched");
}

gboolean rl_slide_stage_has_slide(RlSlideStage *self)
{
    return self->slide != NULL;
}

static void on_navigated(RlSlideStage *self)
{
    if (!self->is_steering && self->collection == rl_workspace_get_collection(self->workspace))
        rl_slide_stage_leave(self);
}

static void on_explore_clicked(RlSlideStage *self)
{
    rl_slide_stage_leave(self);
    gtk_widget_grab_focus(adw_bin_get_child(self->live));
}

static void on_edit_clicked(RlSlideStage *self)
{
    g_signal_emit_by_name(self, "edit");
}

void rl_slide_stage_copy(RlSlideStage *self)
{
    GdkTexture *texture = rl_slide_picture_get_texture(self->picture);
    self->owes_copy = texture == NULL;
    if (!texture)
        return;
    gdk_clipboard_set_texture(gtk_widget_get_clipboard(GTK_WIDGET(self)), texture);
    rl_notice_toast(self, _("Slide copied"));
}

static void on_drawn(RlSlideStage *self)
{
    if (self->owes_copy)
        rl_slide_stage_copy(self);
}

static void rl_slide_stage_set_property(GObject *object, guint id, const GValue *value,
                                        GParamSpec *pspec)
{
    adw_bin_set_child(RL_SLIDE_STAGE(object)->live, g_value_get_object(value));
}

static void rl_slide_stage_finalize(GObject *object)
{
    RlSlideStage *self = RL_SLIDE_STAGE(object);
    g_clear_object(&self->slide);
    g_clear_object(&self->collection);
    g_clear_object(&self->workspace);
    G_OBJECT_CLASS(rl_slide_stage_parent_class)->finalize(object);
}

static void rl_slide_stage_class_init(RlSlideStageClass *class)
{
    GObjectClass *object_class = G_OBJECT_CLASS(class);
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    object_class->set_property = rl_slide_stage_set_property;
    object_class->finalize = rl_slide_stage_finalize;
    g_object_class_install_property(object_class, 1,
                                    g_param_spec_object("live", NULL, NULL, GTK_TYPE_WIDGET,
                                                        G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
    rl_signal_add(class, "edit", 0, 0);
    rl_signal_add(class, "switched", 0, 0);

    g_type_ensure(RL_TYPE_SLIDE_PICTURE);
    gtk_widget_class_set_template_from_resource(widget_class, RL_TEMPLATE("rl-slide-stage"));
    gtk_widget_class_bind_template_child(widget_class, RlSlideStage, stack);
    gtk_widget_class_bind_template_child(widget_class, RlSlideStage, live);
    gtk_widget_class_bind_template_child(widget_class, RlSlideStage, slide_page);
    gtk_widget_class_bind_template_child(widget_class, RlSlideStage, heading);
    gtk_widget_class_bind_template_child(widget_class, RlSlideStage, explore_button);
    gtk_widget_class_bind_template_child(widget_class, RlSlideStage, picture);
    gtk_widget_class_bind_template_child(widget_class, RlSlideStage, notes);
    gtk_widget_class_bind_template_callback(widget_class, on_explore_clicked);
    gtk_widget_class_bind_template_callback(widget_class, on_edit_clicked);
    gtk_widget_class_bind_template_callback(widget_class, on_drawn);
}

static void rl_slide_stage_init(RlSlideStage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

void rl_slide_stage_bind(RlSlideStage *self, RlWorkspace *workspace)
{
    g_return_if_fail(RL_IS_SLIDE_STAGE(self) && self->workspace == NULL);

    self->workspace = g_object_ref(workspace);
    RlDocument *document = rl_workspace_get_document(workspace);
    rl_follow(self, rl_workspace_get_view(workspace), "notify", on_navigated);
    rl_follow(self, workspace, "notify::report", on_navigated);
    rl_follow(self, document, "replaced", rl_slide_stage_leave);
    rl_follow(self, document, "reports-changed", draw);
    rl_follow(self, adw_style_manager_get_default(), "notify::dark", draw);
}
