#include "render/images/rl-png.h"

#include "base/rl-error.h"
#include "base/rl-limits.h"
#include "render/images/rl-paint.h"

#include <glib/gi18n.h>
#include <math.h>
#include <png.h>

/* Charts are mostly flat colour. Trying every filter on every row, and zlib's default level, take
 * several times as long and save little. */
#define COMPRESSION_LEVEL 3

/* From cairo's words, whose colours are multiplied by their alpha, to PNG's bytes. */
static void convert_row(const guint32 *pixels, guint width, gboolean has_alpha, guint8 *bytes)
{
    for (guint x = 0; x < width; x++, bytes += has_alpha ? 4 : 3) {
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

static void append_bytes(png_structp writer, png_bytep data, size_t length)
{
    g_byte_array_append(png_get_io_ptr(writer), data, length);
}

static void flush_nothing(png_structp writer)
{
}

/* With a valid size, libpng can fail only for lack of memory, and then aborts as GLib does. */
static GBytes *compress_pixels(const guint32 *pixels, guint width, guint height, gboolean has_alpha)
{
    GByteArray *png = g_byte_array_new();
    png_structp writer = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_infop info = png_create_info_struct(writer);
    png_set_write_fn(writer, png, append_bytes, flush_nothing);
    png_set_IHDR(writer, info, width, height, 8,
                 has_alpha ? PNG_COLOR_TYPE_RGBA : PNG_COLOR_TYPE_RGB, PNG_INTERLACE_NONE,
                 PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    png_set_filter(writer, PNG_FILTER_TYPE_BASE, PNG_FILTER_NONE);
    png_set_compression_level(writer, COMPRESSION_LEVEL);
    png_write_info(writer, info);

    g_autofree guint8 *row = g_malloc_n(width, sizeof *pixels);
    for (gsize y = 0; y < height; y++) {
        convert_row(pixels + y * width, width, has_alpha, row);
        png_write_row(writer, row);
    }
    png_write_end(writer, info);
    png_destroy_write_struct(&writer, &info);
    return g_byte_array_free_to_bytes(png);
}

GBytes *rl_png_encode(const RlScene *scene, RlTypesetter *typesetter, double scale,
                      gboolean transparent, GError **error)
{
    double width = MAX(round(scene->width * scale), 1);
    double height = MAX(round(scene->height * scale), 1);
    if (MAX(width, height) > RL_MAX_PNG_SIDE) {
        rl_fail(error, RL_ERROR_LIMIT,
                _("The PNG would be %.0f×%.0f pixels; the limit is %d a side. Lower the scale, or "
                  "use SVG or PDF."),
                width, height, RL_MAX_PNG_SIDE);
        return NULL;
    }

    cairo_surface_t *surface = cairo_image_surface_create(
        transparent ? CAIRO_FORMAT_ARGB32 : CAIRO_FORMAT_RGB24, (int)width, (int)height);
    cairo_status_t status = cairo_surface_status(surface);
    if (status != CAIRO_STATUS_SUCCESS) {
        rl_fail(error, RL_ERROR_LIMIT, "%s", cairo_status_to_string(status));
        return NULL;
    }
    const guint32 *pixels = (const guint32 *)cairo_image_surface_get_data(surface);
    cairo_t *cr = cairo_create(surface);
    cairo_scale(cr, scale, scale);
    rl_paint_scene(cr, scene, typesetter, transparent);
    cairo_destroy(cr);
    cairo_surface_flush(surface);

    GBytes *png = compress_pixels(pixels, (guint)width, (guint)height, transparent);
    cairo_surface_destroy(surface);
    return png;
}
