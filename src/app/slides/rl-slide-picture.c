#include "app/slides/rl-slide-picture.h"

#include "app/chart/rl-scene-texture.h"
#include "app/chart/rl-tooltip.h"
#include "app/state/rl-background.h"
#include "review/deck/rl-handout.h"

struct _RlSlidePicture {
    AdwBin parent_instance;
    GtkPicture *picture;
    GCancellable *drawing;
};

G_DEFINE_TYPE(RlSlidePicture, rl_slide_picture, ADW_TYPE_BIN)

typedef struct {
    RlReview *review;
    RlSlide *slide;
    RlExportOptions options;
    char *title;
    GdkTexture *texture;
} Request;

static void request_free(gpointer data)
{
    g_autofree Request *request = data;
    g_clear_object(&request->texture);
    g_free(request->title);
    g_object_unref(request->slide);
    rl_review_unref(request->review);
}

static gpointer draw(gpointer input, GError **error)
{
    Request *request = input;
    g_autoptr(RlTypesetter) typesetter = rl_typesetter_new(RL_EXPORT_FONT_FAMILY, NULL);
    RlPage page = rl_export_get_page(&request->options, typesetter);
    g_autoptr(RlScene) scene = rl_handout_lay_out(request->review, request->slide, &page, error);
    if (scene) {
        request->title = g_strdup(scene->title);
        request->texture =
            rl_scene_texture_new(scene, typesetter, request->options.scale, FALSE, error);
    }
    return request;
}

static void on_drawn(gpointer owner, gpointer result, const GError *error)
{
    RlSlidePicture *self = owner;
    Request *request = result;
    const char *text = error ? error->message : request->title;
    gtk_picture_set_paintable(self->picture, GDK_PAINTABLE(request->texture));
    gtk_picture_set_alternative_text(self->picture, text);
    rl_widget_set_tooltip(GTK_WIDGET(self), text);
}

void rl_slide_picture_show(RlSlidePicture *self, RlReview *review, RlSlide *slide, int width)
{
    static const RlJob job = {draw, on_drawn, request_free};
    rl_background_restart(&self->drawing);
    if (!slide) {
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
}

static void rl_slide_picture_init(RlSlidePicture *self)
{
    /* An overlay does not measure the picture, whose pixels would otherwise set the size. */
    GtkWidget *overlay = gtk_overlay_new();
    self->picture = GTK_PICTURE(gtk_picture_new());
    gtk_overlay_add_overlay(GTK_OVERLAY(overlay), GTK_WIDGET(self->picture));
    adw_bin_set_child(ADW_BIN(self), overlay);
}
