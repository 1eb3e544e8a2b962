#include "render/images/rl-pdf.h"

#include "base/rl-error.h"
#include "base/rl-format.h"
#include "render/images/rl-paint.h"

#include <cairo-pdf.h>

/* As in SVG and CSS, a pixel is 1/96 inch. */
#define POINTS_PER_PIXEL 0.75

static cairo_status_t append_text(void *text, const unsigned char *data, unsigned int length)
{
    g_string_append_len(text, (const char *)data, length);
    return CAIRO_STATUS_SUCCESS;
}

static void add_page(cairo_surface_t *surface, const RlScene *scene, RlTypesetter *typesetter,
                     gboolean transparent)
{
    cairo_pdf_surface_set_size(surface, scene->width * POINTS_PER_PIXEL,
                               scene->height * POINTS_PER_PIXEL);
    cairo_t *cr = cairo_create(surface);
    cairo_scale(cr, POINTS_PER_PIXEL, POINTS_PER_PIXEL);
    rl_paint_scene(cr, scene, typesetter, transparent);
    cairo_show_page(cr);
    cairo_destroy(cr);
}

static int add_bookmark(cairo_surface_t *surface, int parent, const char *text, guint index)
{
    g_autofree char *title = rl_format_printable(text ? text : "");
    g_autofree char *link = g_strdup_printf("page=%u", index + 1);
    return cairo_pdf_surface_add_outline(surface, parent, title, link, CAIRO_PDF_OUTLINE_FLAG_OPEN);
}

static void add_outline(cairo_surface_t *surface, const RlPdfPage *pages, guint n_pages)
{
    int parent = CAIRO_PDF_OUTLINE_ROOT;
    for (guint i = 0; i < n_pages; i++) {
        if (!pages[i].section)
            parent = CAIRO_PDF_OUTLINE_ROOT;
        else if (i == 0 || g_strcmp0(pages[i].section, pages[i - 1].section) != 0)
            parent = add_bookmark(surface, CAIRO_PDF_OUTLINE_ROOT, pages[i].section, i);
        add_bookmark(surface, parent, pages[i].scene->title, i);
    }
    g_autofree char *title = rl_format_printable(pages->scene->title ? pages->scene->title : "");
    cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_TITLE, title);
}

GBytes *rl_pdf_encode(const RlPdfPage *pages, guint n_pages, RlTypesetter *typesetter,
                      gboolean transparent, GError **error)
{
    g_autoptr(GString) pdf = g_string_new(NULL);
    cairo_surface_t *surface = cairo_pdf_surface_create_for_stream(append_text, pdf, 1, 1);
    cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_CREATOR, "Runlens");
    for (guint i = 0; i < n_pages; i++)
        add_page(surface, pages[i].scene, typesetter, transparent);
    add_outline(surface, pages, n_pages);
    cairo_surface_finish(surface);

    cairo_status_t status = cairo_surface_status(surface);
    cairo_surface_destroy(surface);
    if (status != CAIRO_STATUS_SUCCESS) {
        rl_fail(error, RL_ERROR_LIMIT, "%s", cairo_status_to_string(status));
        return NULL;
    }
    return g_string_free_to_bytes(g_steal_pointer(&pdf));
}
