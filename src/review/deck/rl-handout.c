#include "review/deck/rl-handout.h"

#include "base/rl-error.h"
#include "base/rl-format.h"
#include "chart/rl-canvas.h"
#include "render/images/rl-pdf.h"
#include "render/images/rl-png.h"
#include "render/images/rl-svg.h"
#include "render/tables/rl-table-grid.h"
#include "review/deck/rl-handout-folder.h"

#include <glib/gi18n.h>

typedef struct {
    const RlReview *review;
    const RlExportOptions *options;
    RlPage page;
    GCancellable *cancellable;
    /* Of RlScene, one for each slide. */
    GPtrArray *scenes;
} Deck;

static const char *get_section(const Deck *self, guint index)
{
    const char *name = rl_slide_get_report_name(self->review->slides->pdata[index]);
    return *name ? name : _("All reports");
}

static gboolean lay_out_slides(Deck *self, GError **error)
{
    const GPtrArray *slides = self->review->slides;
    if (slides->len == 0)
        return rl_fail(error, RL_ERROR_CHOICE, _("There are no slides"));
    for (guint i = 0; i < slides->len; i++) {
        if (g_cancellable_set_error_if_cancelled(self->cancellable, error))
            return FALSE;
        RlScene *scene = rl_handout_lay_out(self->review, slides->pdata[i], &self->page, error);
        if (!scene) {
            /* Translators: a slide's number and its report; the cause of an error follows */
            g_prefix_error(error, _("Slide %u (%s): "), i + 1, get_section(self, i));
            return FALSE;
        }
        g_ptr_array_add(self->scenes, scene);
    }
    return TRUE;
}

static gboolean write_pdf(const Deck *self, const char *path, GError **error)
{
    g_autofree RlPdfPage *pages = g_new(RlPdfPage, self->scenes->len);
    for (guint i = 0; i < self->scenes->len; i++) {
        rl_canvas_number_page(&self->page, self->scenes->pdata[i], i + 1);
        pages[i] = (RlPdfPage){self->scenes->pdata[i], get_section(self, i)};
    }
    g_autoptr(GBytes) pdf = rl_pdf_encode(pages, self->scenes->len, self->page.typesetter,
                                          self->options->transparent, error);
    return pdf && !g_cancellable_set_error_if_cancelled(self->cancellable, error) &&
           rl_export_write(path, pdf, error);
}

/* Returns the image's name. */
static const char *add_image(const Deck *self, RlHandoutFolder *folder, guint index,
                             RlImageFormat format, GError **error)
{
    if (g_cancellable_set_error_if_cancelled(self->cancellable, error))
        return NULL;
    const RlScene *scene = self->scenes->pdata[index];
    const RlExportOptions *options = self->options;
    g_autoptr(GBytes) image =
        format == RL_IMAGE_SVG ? rl_svg_encode(scene, RL_EXPORT_FONT_FAMILY, options->transparent)
                               : rl_png_encode(scene, self->page.typesetter, options->scale,
                                               options->transparent, error);
    return image ? rl_handout_folder_add(folder, image, error) : NULL;
}

static gboolean write_images(const Deck *self, RlImageFormat format, const char *path,
                             GError **error)
{
    g_autoptr(RlHandoutFolder) folder = rl_handout_folder_open(
        path, rl_image_format_get_extension(format), self->scenes->len, error);
    for (guint i = 0; folder && i < self->scenes->len; i++) {
        if (!add_image(self, folder, i, format, error))
            return FALSE;
    }
    return folder && rl_handout_folder_commit(folder, error);
}

static void append_text(GString *out, const char *before, const char *text, const char *after)
{
    g_autofree char *printable = rl_format_printable(text);
    g_string_append(out, before);
    rl_markdown_append_text(out, printable);
    g_string_append(out, after);
}

/* Each line is a paragraph, whose start must not read as a list, a rule or code. */
static void append_paragraphs(GString *out, const char *text)
{
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    for (char **each = lines; *each; each++) {
        g_autofree char *line = rl_format_printable(*each);
        if (!*g_strstrip(line))
            continue;
        gsize n_digits = strspn(line, "0123456789");
        const char *rest = line + n_digits;
        gboolean is_marker = n_digits > 0 ? strspn(rest, ".)") == 1 && (rest[1] == ' ' || !rest[1])
                                          : strspn(rest, "-+") > 0;
        g_string_append_len(out, line, (gssize)n_digits);
        append_text(out, is_marker ? "\\" : "", rest, "\n\n");
    }
}

static void append_slide(GString *out, const Deck *self, guint index, const char *link)
{
    const RlScene *scene = self->scenes->pdata[index];
    if (index == 0 || !g_str_equal(get_section(self, index), get_section(self, index - 1)))
        append_text(out, "## ", get_section(self, index), "\n\n");
    append_text(out, "### ", scene->title, "\n\n");
    append_text(out, "![", scene->description, "]");
    g_string_append_printf(out, "(%s)\n\n", link);
    append_paragraphs(out, rl_slide_get_notes(self->review->slides->pdata[index]));
}

static char *dup_images_path(const char *path)
{
    const char *dot = strrchr(path, '.');
    gsize length = dot && !strchr(dot, '/') ? (gsize)(dot - path) : strlen(path);
    return g_strdup_printf("%.*s-images", (int)length, path);
}

static gboolean write_markdown(const Deck *self, const char *path, GError **error)
{
    g_autofree char *images_path = dup_images_path(path);
    g_autofree char *images_name = g_path_get_basename(images_path);
    g_autofree char *images_link = g_uri_escape_string(images_name, NULL, FALSE);
    g_autoptr(RlHandoutFolder) folder =
        rl_handout_folder_open(images_path, "png", self->scenes->len, error);
    if (!folder)
        return FALSE;

    g_autoptr(GString) text = g_string_new(NULL);
    for (guint i = 0; i < self->scenes->len; i++) {
        const char *name = add_image(self, folder, i, RL_IMAGE_PNG, error);
        if (!name)
            return FALSE;
        g_autofree char *link = g_strconcat(images_link, "/", name, NULL);
        append_slide(text, self, i, link);
    }
    g_autoptr(GBytes) bytes = g_bytes_new(text->str, text->len - 1);
    return rl_export_write(path, bytes, error) && rl_handout_folder_commit(folder, error);
}

gboolean rl_handout_write(const RlReview *review, RlHandoutFormat format,
                          const RlExportOptions *options, const char *path,
                          GCancellable *cancellable, GError **error)
{
    g_autoptr(RlTypesetter) typesetter = rl_typesetter_new(RL_EXPORT_FONT_FAMILY, NULL);
    g_autoptr(GPtrArray) scenes = g_ptr_array_new_with_free_func((GDestroyNotify)rl_scene_free);
    Deck deck = {review, options, rl_export_get_page(options, typesetter), cancellable, scenes};
    if (!lay_out_slides(&deck, error))
        return FALSE;
    if (format == RL_HANDOUT_PDF)
        return write_pdf(&deck, path, error);
    if (format == RL_HANDOUT_MARKDOWN)
        return write_markdown(&deck, path, error);
    return write_images(&deck, format == RL_HANDOUT_SVG ? RL_IMAGE_SVG : RL_IMAGE_PNG, path, error);
}
