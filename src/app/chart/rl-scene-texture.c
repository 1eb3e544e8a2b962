#include "app/chart/rl-scene-texture.h"

#include "render/images/rl-paint.h"

GdkTexture *rl_scene_texture_new(const RlScene *scene, RlTypesetter *typesetter, double scale,
                                 gboolean transparent, GError **error)
{
    cairo_surface_t *image = rl_paint_image(scene, typesetter, scale, transparent, error);
    if (!image)
        return NULL;
    int height = cairo_image_surface_get_height(image);
    gsize stride = cairo_image_surface_get_stride(image);
    g_autoptr(GBytes) pixels =
        g_bytes_new_with_free_func(cairo_image_surface_get_data(image), stride * height,
                                   (GDestroyNotify)cairo_surface_destroy, image);
    return gdk_memory_texture_new(cairo_image_surface_get_width(image), height, GDK_MEMORY_DEFAULT,
                                  pixels, stride);
}
