#include "base/rl-error.h"
#include "render/handouts/rl-handout-pages.h"
#include "render/images/rl-paint.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <png.h>

/* In place, from cairo's words, whose colours are multiplied by their alpha, to PNG's bytes. */
static void convert_pixels(guint8 *bytes, gsize n_pixels, gboolean has_alpha)
{
    const guint32 *pixels = (const guint32 *)bytes;
    for (gsize x = 0; x < n_pixels; x++, bytes += has_alpha ? 4 : 3) {
        guint32 pixel = pixels[x];
        guint alpha = has_alpha ? pixel >> 24 : 0xFF;
        bytes[0] = pixel >> 16;
        bytes[1] = pixel >> 8;
        bytes[2] = pixel;
        bytes[3] = alpha;
        for (guint i = 0; alpha > 0 && alpha < 0xFF && i < 3; i++)
            bytes[i] = (bytes[i] * 0xFF + alpha / 2) / alpha;
    }
}

static GBytes *encode(const RlScene *scene, RlTypesetter *typesetter,
                      const RlExportOptions *options, GError **error)
{
    cairo_surface_t *surface =
        rl_paint_image(scene, typesetter, options->scale, options->transparent, error);
    if (!surface)
        return NULL;
    png_image image = {
        .version = PNG_IMAGE_VERSION,
        .width = cairo_image_surface_get_width(surface),
        .height = cairo_image_surface_get_height(surface),
        .format = options->transparent ? PNG_FORMAT_RGBA : PNG_FORMAT_RGB,
        /* Charts are mostly flat colour: harder compression takes far longer and saves little. */
        .flags = PNG_IMAGE_FLAG_FAST,
    };
    guint8 *pixels = cairo_image_surface_get_data(surface);
    convert_pixels(pixels, (gsize)image.width * image.height, options->transparent);

    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
    g_autofree guint8 *png = g_try_malloc(size);
    gboolean is_written =
        png && png_image_write_to_memory(&image, png, &size, FALSE, pixels, 0, NULL);
    cairo_surface_destroy(surface);
    if (is_written)
        return g_bytes_new_take(g_realloc(g_steal_pointer(&png), size), size);
    rl_fail(error, RL_ERROR_LIMIT, _("The PNG could not be made: %s"),
            png ? image.message : g_strerror(ENOMEM));
    return NULL;
}

const RlExporter rl_png_exporter = {
    .id = "png",
    .extension = "png",
    .uses = RL_USE_CHART | RL_USE_DECK_FOLDER,
    .encode_scene = encode,
    .has_pixels = TRUE,
    .write_handout = rl_handout_write_images,
    .deck_label = N_("Export Slides as P_NG Images…"),
};
