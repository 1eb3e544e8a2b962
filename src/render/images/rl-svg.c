#include "render/images/rl-svg.h"

#include "base/rl-format.h"
#include "render/handouts/rl-handout-pages.h"

#include <glib/gi18n.h>
#include <math.h>

static RlFigure number(double value)
{
    return rl_format_data(round(value * 100) / 100);
}

static void attribute(GString *svg, const char *name, double value)
{
    g_string_append_printf(svg, " %s=\"%s\"", name, number(value).text);
}

void rl_markup_append_text(GString *svg, const char *text)
{
    g_autofree char *printable = rl_format_printable(text ? text : "");
    g_autofree char *escaped = g_markup_escape_text(printable, -1);
    g_string_append(svg, escaped);
}

void rl_svg_open_rect(GString *svg, RlRect box)
{
    g_string_append(svg, "<rect");
    attribute(svg, "x", box.x);
    attribute(svg, "y", box.y);
    attribute(svg, "width", box.width);
    attribute(svg, "height", box.height);
}

static void close_shape(GString *svg, const RlMark *mark)
{
    if (mark->stroke > 0) {
        g_string_append_printf(svg, " fill=\"none\" stroke=\"#%06x\"", mark->color);
        attribute(svg, "stroke-width", mark->stroke);
    } else {
        g_string_append_printf(svg, " fill=\"#%06x\"", mark->color);
    }
    g_string_append(svg, "/>\n");
}

static void write_rect(GString *svg, const RlMark *mark)
{
    rl_svg_open_rect(svg, mark->box);
    if (mark->radius > 0)
        attribute(svg, "rx", mark->radius);
    close_shape(svg, mark);
}

static void write_line(GString *svg, const RlMark *mark)
{
    g_string_append(svg, "<line");
    attribute(svg, "x1", mark->box.x);
    attribute(svg, "y1", mark->box.y);
    attribute(svg, "x2", mark->box.x + mark->box.width);
    attribute(svg, "y2", mark->box.y + mark->box.height);
    close_shape(svg, mark);
}

static void write_path(GString *svg, const RlMark *mark)
{
    g_string_append(svg, mark->stroke > 0 ? "<polyline stroke-linejoin=\"round\"" : "<polygon");
    g_string_append(svg, " points=\"");
    for (guint i = 0; i < mark->n_points; i++)
        g_string_append_printf(svg, "%s%s %s", i > 0 ? " " : "", number(mark->points[i].x).text,
                               number(mark->points[i].y).text);
    g_string_append_c(svg, '"');
    if (mark->dash > 0)
        attribute(svg, "stroke-dasharray", mark->dash);
    close_shape(svg, mark);
}

static void write_point(GString *svg, const RlMark *mark)
{
    g_string_append(svg, "<circle");
    attribute(svg, "cx", mark->box.x + mark->radius);
    attribute(svg, "cy", mark->box.y + mark->radius);
    attribute(svg, "r", mark->radius);
    close_shape(svg, mark);
}

static void write_gradient(GString *svg, const RlMark *mark)
{
    /* Named after its colours, so that charts inlined in one page keep their own. */
    guint id = 0;
    for (guint i = 0; i < RL_GRADIENT_STOPS; i++)
        id = 31 * id + mark->stops[i];

    g_string_append_printf(svg, "<defs><linearGradient id=\"scale-%x\">", id);
    for (guint i = 0; i < RL_GRADIENT_STOPS; i++)
        g_string_append_printf(svg, "<stop offset=\"%s\" stop-color=\"#%06x\"/>",
                               rl_format_data((double)i / (RL_GRADIENT_STOPS - 1)).text,
                               mark->stops[i]);
    g_string_append(svg, "</linearGradient></defs>\n");
    rl_svg_open_rect(svg, mark->box);
    g_string_append_printf(svg, " fill=\"url(#scale-%x)\"/>\n", id);
}

static void write_text(GString *svg, const RlMark *mark, gboolean holds_width)
{
    static const char *const anchors[] = {"", " text-anchor=\"middle\"", " text-anchor=\"end\""};
    g_string_append(svg, "<text");
    attribute(svg, "x", mark->box.x + mark->box.width * mark->anchor / 2);
    attribute(svg, "y", mark->box.y);
    attribute(svg, "font-size", mark->font.size);
    if (holds_width) {
        attribute(svg, "textLength", mark->box.width);
        g_string_append(svg, " lengthAdjust=\"spacingAndGlyphs\"");
    }
    if (mark->font.is_code)
        g_string_append(svg, " font-family=\"" RL_CODE_FONT_FAMILY "\" xml:space=\"preserve\"");
    g_string_append_printf(
        svg, "%s%s%s fill=\"#%06x\">", mark->font.bold ? " font-weight=\"bold\"" : "",
        mark->font.italic ? " font-style=\"italic\"" : "", anchors[mark->anchor], mark->color);
    rl_markup_append_text(svg, mark->text);
    g_string_append(svg, "</text>\n");
}

static void write_head(GString *svg, const RlScene *scene, const char *font_family)
{
    g_string_append(
        svg,
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<svg xmlns=\"http://www.w3.org/2000/svg\"");
    attribute(svg, "width", scene->width);
    attribute(svg, "height", scene->height);
    g_string_append_printf(svg, " viewBox=\"0 0 %s %s\" role=\"img\" font-family=\"",
                           number(scene->width).text, number(scene->height).text);
    rl_markup_append_text(svg, font_family);
    g_string_append(svg, "\">\n<title>");
    rl_markup_append_text(svg, scene->title);
    g_string_append(svg, "</title>\n<desc>");
    rl_markup_append_text(svg, scene->description);
    g_string_append(svg, "</desc>\n");
}

void rl_svg_append_marks(GString *svg, const RlScene *scene, gboolean transparent,
                         gboolean holds_widths)
{
    static void (*const writers[])(GString *, const RlMark *) = {
        [RL_MARK_RECT] = write_rect,         [RL_MARK_LINE] = write_line,
        [RL_MARK_PATH] = write_path,         [RL_MARK_POINT] = write_point,
        [RL_MARK_GRADIENT] = write_gradient,
    };
    if (!transparent)
        write_rect(svg,
                   &(RlMark){RL_MARK_RECT, {0, 0, scene->width, scene->height}, scene->background});
    for (guint i = 0; i < scene->marks->len; i++) {
        const RlMark *mark = &g_array_index(scene->marks, RlMark, i);
        if (mark->kind == RL_MARK_TEXT)
            write_text(svg, mark, holds_widths);
        else
            writers[mark->kind](svg, mark);
    }
}

GBytes *rl_svg_encode(const RlScene *scene, const char *font_family, gboolean transparent)
{
    GString *svg = g_string_new(NULL);
    write_head(svg, scene, font_family);
    rl_svg_append_marks(svg, scene, transparent, FALSE);
    g_string_append(svg, "</svg>\n");
    return g_string_free_to_bytes(svg);
}

static GBytes *encode(const RlScene *scene, RlTypesetter *typesetter,
                      const RlExportOptions *options, GError **error)
{
    return rl_svg_encode(scene, rl_typesetter_get_family(typesetter), options->transparent);
}

const RlExporter rl_svg_exporter = {
    .id = "svg",
    .extension = "svg",
    .uses = RL_USE_CHART | RL_USE_DECK_FOLDER,
    .encode_scene = encode,
    .write_handout = rl_handout_write_images,
    .deck_label = N_("Export Slides as S_VG Images…"),
};
