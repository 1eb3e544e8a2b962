#include "render/rl-png.h"

#include "model/rl-error.h"
#include "model/rl-limits.h"
#include "render/rl-paint.h"

#include <glib/gi18n.h>
#include <math.h>

static cairo_status_t append_bytes(void *bytes, const unsigned char *data, unsigned int length)
{
    g_byte_array_append(bytes, data, length);
    return CAIRO_STATUS_SUCCESS;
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
    cairo_t *cr = cairo_create(surface);
    cairo_scale(cr, scale, scale);
    rl_paint_scene(cr, scene, typesetter, transparent);
    cairo_destroy(cr);

    g_autoptr(GByteArray) png = g_byte_array_new();
    cairo_status_t status = cairo_surface_write_to_png_stream(surface, append_bytes, png);
    cairo_surface_destroy(surface);
    if (status != CAIRO_STATUS_SUCCESS) {
        rl_fail(error, RL_ERROR_LIMIT, "%s", cairo_status_to_string(status));
        return NULL;
    }
    return g_byte_array_free_to_bytes(g_steal_pointer(&png));
}
