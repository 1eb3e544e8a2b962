#include "base/rl-format.h"
#include "render/handouts/rl-handout-pages.h"
#include "render/images/rl-svg.h"
#include "render/rl-export.h"

#include <glib/gi18n.h>

/* The policy has the browser hold the page to fetching nothing, and the icon stops its own try. */
static const char head[] =
    "<meta charset=\"utf-8\">\n"
    "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
    "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; img-src data:; "
    "style-src 'unsafe-inline'; script-src 'unsafe-inline'\">\n"
    "<link rel=\"icon\" href=\"data:,\">\n";

static const char style[] =
    "body { margin: 0; background: var(--desk); color: var(--ink); font: 17px/1.5 var(--font) }\n"
    "section { box-sizing: border-box; min-height: 100vh; margin: auto; padding: 3vh 0;\n"
    "  width: min(96%, 78vh * var(--shape)) }\n"
    "h2 { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%) }\n"
    "svg { display: block; width: 100%; height: auto; border-radius: 6px;\n"
    "  outline: 1px solid var(--line) }\n"
    "text { white-space: pre; text-rendering: geometricPrecision }\n"
    ".value { fill: transparent; stroke-width: 2 }\n"
    ".value:hover { stroke: var(--ink) }\n"
    "nav { float: right; margin: 8px 0 8px 24px; color: var(--muted) }\n"
    "nav a { padding: 8px 12px; color: inherit; text-decoration: none }\n"
    "nav a:not([href]) { visibility: hidden }\n"
    "aside p { max-width: 60em; margin: 8px 0; white-space: pre-wrap; overflow-wrap: anywhere }\n"
    "#tip { position: fixed; max-width: 32em; padding: 6px 10px; border-radius: 6px;\n"
    "  background: var(--ink); color: var(--desk); font-size: 15px; white-space: pre-wrap;\n"
    "  overflow-wrap: anywhere; pointer-events: none }\n"
    "@media (orientation: portrait) { section { min-height: 0 } }\n"
    "@media print { section { width: 100%; min-height: 0; break-inside: avoid } nav a { display: "
    "none } }\n";

/* Without it the page scrolls, the links page, and the browser shows the values by itself. */
static const char script[] =
    "const slides = [...document.querySelectorAll('section')];\n"
    "const tip = document.getElementById('tip');\n"
    "addEventListener('keydown', event => {\n"
    "  const tops = slides.map(slide => slide.getBoundingClientRect().top);\n"
    "  const next = tops.findIndex(top => top > 1);\n"
    "  const previous = tops.filter(top => top < -1).length - 1;\n"
    "  const slide = slides[{ArrowRight: next, PageDown: next, ArrowLeft: previous,\n"
    "    PageUp: previous, Home: 0, End: slides.length - 1}[event.key]];\n"
    "  if (!slide || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;\n"
    "  event.preventDefault();\n"
    "  slide.scrollIntoView();\n"
    "  history.replaceState(null, '', '#' + slide.id);\n"
    "});\n"
    "for (const area of document.querySelectorAll('.value')) {\n"
    "  area.setAttribute('aria-label', area.textContent);\n"
    "  area.replaceChildren();\n"
    "}\n"
    "addEventListener('scroll', () => { tip.hidden = true; });\n"
    "addEventListener('mousemove', event => {\n"
    "  tip.hidden = !event.target.matches?.('.value');\n"
    "  if (tip.hidden) return;\n"
    "  tip.textContent = event.target.getAttribute('aria-label');\n"
    "  const place = (at, size, room) =>\n"
    "    Math.max(at + size + 32 > room ? at - size - 12 : at + 16, 0) + 'px';\n"
    "  tip.style.left = 0;\n"
    "  tip.style.left = place(event.clientX, tip.offsetWidth, innerWidth);\n"
    "  tip.style.top = place(event.clientY, tip.offsetHeight, innerHeight);\n"
    "});\n";

static void append_element(GString *out, const char *before, const char *text, const char *after)
{
    g_string_append(out, before);
    rl_markup_append_text(out, text);
    g_string_append(out, after);
}

/* Each line between @before and @after. */
static void append_lines(GString *out, const char *before, const char *text, const char *after)
{
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    for (char **each = lines; *each; each++) {
        if (*g_strchomp(*each))
            append_element(out, before, *each, after);
    }
}

static void append_values(GString *out, const RlHandoutPage *page)
{
    for (guint i = 0; i < page->values->len; i++) {
        if (!*(const char *)page->values->pdata[i])
            continue;
        rl_svg_open_rect(out, g_array_index(page->scene->regions, RlRegion, i).box);
        g_string_append(out, " class=\"value\"><title>");
        append_lines(out, "", page->values->pdata[i], "\n");
        g_string_overwrite(out, out->len - 1, "</title></rect>\n");
    }
}

static void append_link(GString *out, guint number, guint n_slides, const char *label,
                        const char *arrow)
{
    g_string_append(out, "<a");
    if (number >= 1 && number <= n_slides)
        g_string_append_printf(out, " href=\"#slide-%u\"", number);
    append_element(out, " aria-label=\"", label, "\">");
    g_string_append_printf(out, "%s</a>", arrow);
}

static void append_slide(GString *out, const RlHandout *self, guint number)
{
    const RlHandoutPage *page = &self->pages[number - 1];
    g_string_append_printf(out, "<section id=\"slide-%u\">\n", number);
    append_element(out, "<h2>", page->scene->title, "</h2>\n");
    g_string_append_printf(out, "<svg viewBox=\"0 0 %d %d\">\n", self->options->width,
                           self->options->height);
    rl_svg_append_marks(out, page->scene, self->options->transparent, TRUE);
    append_values(out, page);
    g_string_append(out, "</svg>\n<nav>");
    append_link(out, number - 1, self->n_pages, _("Previous Slide"), "←");
    g_string_append_printf(out, "%u / %u", number, self->n_pages);
    append_link(out, number + 1, self->n_pages, _("Next Slide"), "→");
    g_string_append(out, "</nav>\n<aside>\n");
    append_lines(out, "<p>", page->notes, "</p>\n");
    g_string_append(out, "</aside>\n</section>\n");
}

static gboolean write_handout(const RlHandout *self, const char *path, GError **error)
{
    const RlTheme *theme = self->page.theme;
    GString *out = g_string_new(NULL);
    /* Translators: the code of your language, as in HTML's lang attribute */
    append_element(out, "<!DOCTYPE html>\n<html lang=\"", C_("language code", "en"),
                   "\">\n<head>\n");
    g_string_append(out, head);
    append_element(out, "<title>", self->pages[0].scene->title, "</title>\n");
    g_string_append_printf(
        out,
        "<style>\n:root { color-scheme: %s; --desk: #%06x; --ink: #%06x; --muted: #%06x;\n"
        "  --line: #%06x; --shape: %s; --font: " RL_EXPORT_FONT_FAMILY
        " }\n%s</style>\n</head>\n<body>\n",
        self->options->dark ? "dark" : "light", theme->neutral, theme->ink, theme->muted,
        theme->grid, rl_format_data(self->page.width / self->page.height).text, style);
    for (guint number = 1; number <= self->n_pages; number++)
        append_slide(out, self, number);
    g_string_append_printf(
        out, "<div id=\"tip\" hidden></div>\n<script>\n%s</script>\n</body>\n</html>\n", script);
    g_autoptr(GBytes) bytes = g_string_free_to_bytes(out);
    return !g_cancellable_set_error_if_cancelled(self->cancellable, error) &&
           rl_export_write(path, bytes, error);
}

const RlExporter rl_html_exporter = {
    .id = "html",
    .extension = "html",
    .uses = RL_USE_DECK,
    .write_handout = write_handout,
    .tells_values = TRUE,
    .deck_label = N_("Export Slides as a We_b Page…"),
};
