#include "app/slides/rl-slide-picture.h"

#include "app/chart/rl-scene-texture.h"
#include "app/state/rl-background.h"
#include "app/state/rl-signals.h"

struct _RlSlidePicture {
    AdwBin parent_instance;
    GtkPicture *picture;
    GtkLabel *problem;
    GCancellable *drawing;
    gboolean is_current;
};

G_DEFINE_TYPE(RlSlidePicture, rl_slide_picture, ADW_TYPE_BIN)

typedef struct {
    RlReview *review;
    RlSlide *slide;
    RlExportOptions options;
    RlSlideChart chart;
    GdkTexture *texture;
} Request;

static void request_free(gpointer data)
{
    g_autofree Request *request = data;
    g_clear_object(&request->texture);
    rl_slide_chart_clear(&request->chart);
    g_object_unref(request->slide);
    rl_review_unref(request->review);
}

static gpointer draw(gpointer input, GError **error)
{
    Request *request = input;
    g_autoptr(RlTypesetter) typesetter = rl_typesetter_new(RL_EXPORT_FONT_FAMILY, NULL);
    RlPage page = rl_export_get_page(&request->options, typesetter);
    request->chart = rl_handout_lay_out_chart(request->review, request->slide, &page, error);
    if (request->chart.scene)
        request->texture = rl_scene_texture_new(request->chart.scene, typesetter,
                                                request->options.scale, FALSE, error);
    return request;
}

static void on_drawn(gpointer owner, gpointer result, const GError *error)
{
    RlSlidePicture *self = owner;
    Request *request = result;
    const char *title = request->chart.scene ? request->chart.scene->title : NULL;
    const char *text = error ? error->message : title;
    self->is_current = TRUE;
    gtk_picture_set_paintable(self->picture, GDK_PAINTABLE(request->texture));
    gtk_picture_set_alternative_text(self->picture, text);
    gtk_label_set_text(self->problem, error ? error->message : "");
    g_signal_emit_by_name(self, "drawn", title, &request->chart);
}

GdkTexture *rl_slide_picture_get_texture(RlSlidePicture *self)
{
    return self->is_current ? GDK_TEXTURE(gtk_picture_get_paintable(self->picture)) : NULL;
}

const RlRegion *rl_slide_picture_pick(RlSlidePicture *self, const RlScene *scene, double x,
                                      double y)
{
    double width = gtk_widget_get_width(GTK_WIDGET(self));
    double height = gtk_widget_get_height(GTK_WIDGET(self));
    double scale = fmin(width / scene->width, height / scene->height);
    return rl_scene_pick(scene, scene->width / 2 + (x - width / 2) / scale,
                         scene->height / 2 + (y - height / 2) / scale);
}

void rl_slide_picture_show(RlSlidePicture *self, RlReview *review, RlSlide *slide, int width)
{
    static const RlJob job = {draw, on_drawn, request_free};
    rl_background_restart(&self->drawing);
    self->is_current = FALSE;
    if (!slide) {
        gtk_label_set_text(self->problem, "");
        gtk_picture_set_paintable(self->picture, NULL);
        return;
    }
    Request *request = g_new(Request, 1);
    *request = (Request){rl_review_ref(review), g_object_ref(slide), RL_EXPORT_DEFAULTS};
    request->options.scale =
        (double)width * gtk_widget_get_scale_factor(GTK_WIDGET(self)) / request->options.width;
    request->options.dark = adw_style_manager_get_dark(adw_style_manager_get_default());
    rl_background_run(&job, request, self, self->drawing);
}

static void rl_slide_picture_dispose(GObject *object)
{
    rl_background_cancel(&RL_SLIDE_PICTURE(object)->drawing);
    G_OBJECT_CLASS(rl_slide_picture_parent_class)->dispose(object);
}

static void rl_slide_picture_class_init(RlSlidePictureClass *class)
{
    G_OBJECT_CLASS(class)->dispose = rl_slide_picture_dispose;
    rl_signal_add(class, "drawn", G_TYPE_STRING, G_TYPE_POINTER);
}

static void rl_slide_picture_init(RlSlidePicture *self)
{
    /* An overlay does not measure the picture, whose pixels would otherwise set the size. */
    GtkWidget *overlay = gtk_overlay_new();
    self->picture = GTK_PICTURE(gtk_picture_new());
    gtk_overlay_add_overlay(GTK_OVERLAY(overlay), GTK_WIDGET(self->picture));
    self->problem = g_object_new(GTK_TYPE_LABEL, "wrap", TRUE, "justify", GTK_JUSTIFY_CENTER,
                                 "can-target", FALSE, NULL);
    gtk_overlay_add_overlay(GTK_OVERLAY(overlay), GTK_WIDGET(self->problem));
    gtk_widget_set_overflow(overlay, GTK_OVERFLOW_HIDDEN);
    adw_bin_set_child(ADW_BIN(self), overlay);
}
