#include "base/rl-format.h"
#include "render/handouts/rl-handout-pages.h"
#include "render/rl-export.h"
#include "render/tables/rl-table-grid.h"

#include <glib/gi18n.h>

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

static void append_slide(GString *out, const RlHandout *self, guint index, const char *link)
{
    const RlHandoutPage *page = &self->pages[index];
    if (page->section && (index == 0 || g_strcmp0(page->section, page[-1].section) != 0))
        append_text(out, "## ", page->section, "\n\n");
    append_text(out, page->section ? "### " : "## ", page->scene->title, "\n\n");
    append_text(out, "![", page->scene->description, "]");
    g_string_append_printf(out, "(%s)\n\n", link);
    append_paragraphs(out, page->notes);
}

static char *dup_images_path(const char *path)
{
    const char *dot = strrchr(path, '.');
    gsize length = dot && !strchr(dot, '/') ? (gsize)(dot - path) : strlen(path);
    return g_strdup_printf("%.*s-images", (int)length, path);
}

/* One file, and its images in a folder beside it. */
static gboolean write_handout(const RlHandout *self, const char *path, GError **error)
{
    g_autofree char *images_path = dup_images_path(path);
    g_autofree char *images_name = g_path_get_basename(images_path);
    g_autofree char *images_link = g_uri_escape_string(images_name, NULL, FALSE);
    g_autoptr(RlHandoutFolder) folder =
        rl_handout_folder_open(images_path, "png", self->n_pages, error);
    if (!folder)
        return FALSE;

    g_autoptr(GString) text = g_string_new(NULL);
    for (guint i = 0; i < self->n_pages; i++) {
        const char *name = rl_handout_add_image(self, i, &rl_png_exporter, folder, error);
        if (!name)
            return FALSE;
        g_autofree char *link = g_strconcat(images_link, "/", name, NULL);
        append_slide(text, self, i, link);
    }
    g_autoptr(GBytes) bytes = g_bytes_new(text->str, text->len - 1);
    return rl_export_write(path, bytes, error) && rl_handout_folder_commit(folder, error);
}

const RlExporter rl_markdown_exporter = {
    .id = "markdown",
    .extension = "md",
    .uses = RL_USE_TABLE | RL_USE_CHECK | RL_USE_DECK,
    .append_grid = rl_markdown_append_grid,
    .is_for_people = TRUE,
    .write_handout = write_handout,
    .table_label = N_("Export as _Markdown…"),
    .deck_label = N_("Export Slides as _Markdown…"),
};
