#include "base/rl-error.h"
#include "base/rl-format.h"
#include "chart/rl-canvas.h"
#include "render/handouts/rl-handout-pages.h"
#include "render/images/rl-paint.h"
#include "render/rl-export.h"

#include <cairo-pdf.h>
#include <glib/gi18n.h>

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

static void add_outline(cairo_surface_t *surface, const RlHandoutPage *pages, guint n_pages)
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

/* With selectable text, and an outline of the scenes' titles. */
static GBytes *encode_pages(const RlHandoutPage *pages, guint n_pages, RlTypesetter *typesetter,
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

static GBytes *encode(const RlScene *scene, RlTypesetter *typesetter,
                      const RlExportOptions *options, GError **error)
{
    return encode_pages(&(RlHandoutPage){(RlScene *)scene}, 1, typesetter, options->transparent,
                        error);
}

static gboolean write_handout(const RlHandout *handout, const char *path, GError **error)
{
    for (guint i = 0; i < handout->n_pages; i++)
        rl_canvas_number_page(&handout->page, handout->pages[i].scene, i + 1);
    g_autoptr(GBytes) pdf = encode_pages(handout->pages, handout->n_pages, handout->page.typesetter,
                                         handout->options->transparent, error);
    return pdf && !g_cancellable_set_error_if_cancelled(handout->cancellable, error) &&
           rl_export_write(path, pdf, error);
}

const RlExporter rl_pdf_exporter = {
    .id = "pdf",
    .extension = "pdf",
    .uses = RL_USE_CHART | RL_USE_DECK,
    .encode_scene = encode,
    .write_handout = write_handout,
    .deck_label = N_("Export Slides as P_DF…"),
};
