#include "render/pptx/rl-shapes.h"

#include "render/images/rl-svg.h"
#include "render/pptx/rl-package.h"

#include <glib/gi18n.h>
#include <math.h>

#define UNITS_PER_POINT 12700.0
/* Of the font's own line, which makes it about that of the charts. */
#define LINE_PERCENT 110
#define SCHEMAS "http://schemas.openxmlformats.org/"
#define NO_INSETS "lIns=\"0\" tIns=\"0\" rIns=\"0\" bIns=\"0\""

GString *rl_shapes_open_part(const char *root, const char *attributes)
{
    GString *xml = g_string_new(NULL);
    g_string_printf(xml,
                    "<p:%s xmlns:a=\"" SCHEMAS "drawingml/2006/main\" xmlns:r=\"" RL_OFFICE_LINK
                    "\" xmlns:p=\"" SCHEMAS "presentationml/2006/main\" %s>",
                    root, attributes);
    return xml;
}

/* By its name in the theme where it has one, so that it follows another theme. */
static void append_color(RlShapes *self, RlColor color)
{
    const RlTheme *theme = self->theme;
    const char *name = color == theme->ink      ? "tx1"
                       : color == theme->muted  ? "tx2"
                       : color == theme->better ? "accent1"
                                                : NULL;
    if (name)
        g_string_append_printf(self->xml, "<a:solidFill><a:schemeClr val=\"%s\"/></a:solidFill>",
                               name);
    else
        g_string_append_printf(self->xml, "<a:solidFill><a:srgbClr val=\"%06X\"/></a:solidFill>",
                               color);
}

void rl_shapes_open(RlShapes *self, const char *name, gboolean is_master, RlColor background)
{
    self->n_shapes = 1;
    g_string_append(self->xml, "<p:cSld name=\"");
    rl_markup_append_text(self->xml, name);
    g_string_append(self->xml, "\">");
    if (is_master) {
        g_string_append(self->xml,
                        "<p:bg><p:bgRef idx=\"1001\"><a:schemeClr val=\"bg1\"/></p:bgRef></p:bg>");
    } else if (background != self->theme->background) {
        g_string_append(self->xml, "<p:bg><p:bgPr>");
        append_color(self, background);
        g_string_append(self->xml, "<a:effectLst/></p:bgPr></p:bg>");
    }
    g_string_append(self->xml, "<p:spTree><p:nvGrpSpPr><p:cNvPr id=\"1\" name=\"\"/><p:cNvGrpSpPr/>"
                               "<p:nvPr/></p:nvGrpSpPr><p:grpSpPr/>");
}

void rl_shapes_close(RlShapes *self)
{
    g_string_append(self->xml, "</p:spTree></p:cSld>");
}

static void append_identity(RlShapes *self, const char *name, const char *alternative)
{
    g_string_append_printf(self->xml, "<p:cNvPr id=\"%u\" name=\"", ++self->n_shapes);
    rl_markup_append_text(self->xml, name);
    if (alternative) {
        g_string_append(self->xml, "\" descr=\"");
        rl_markup_append_text(self->xml, alternative);
    }
    g_string_append(self->xml, "\"/>");
}

static long to_units(const RlShapes *self, double pixels)
{
    return lround(pixels * self->unit);
}

static long to_centipoints(const RlShapes *self, double pixels)
{
    return lround(10 * pixels * self->unit / UNITS_PER_POINT) * 10;
}

static void append_place(RlShapes *self, RlRect box)
{
    if (box.width > 0)
        g_string_append_printf(
            self->xml,
            "<a:xfrm><a:off x=\"%ld\" y=\"%ld\"/><a:ext cx=\"%ld\" cy=\"%ld\"/></a:xfrm>"
            "<a:prstGeom prst=\"rect\"><a:avLst/></a:prstGeom>",
            to_units(self, box.x), to_units(self, box.y), to_units(self, box.width),
            to_units(self, fmax(box.height, 0)));
}

static void open_text(RlShapes *self, const char *name, const char *placeholder, RlRect box)
{
    g_string_append(self->xml, "<p:sp><p:nvSpPr>");
    append_identity(self, name, NULL);
    if (placeholder)
        g_string_append_printf(
            self->xml, "<p:cNvSpPr><a:spLocks noGrp=\"1\"/></p:cNvSpPr><p:nvPr><p:ph %s/></p:nvPr>",
            placeholder);
    else
        g_string_append(self->xml, "<p:cNvSpPr txBox=\"1\"/><p:nvPr/>");
    g_string_append(self->xml, "</p:nvSpPr><p:spPr>");
    append_place(self, box);
    g_string_append(self->xml, "</p:spPr>");
}

static void append_paragraph_style(RlShapes *self, const RlBlock *block)
{
    g_string_append_printf(
        self->xml,
        "<a:pPr marL=\"%ld\" indent=\"%ld\"><a:lnSpc><a:spcPct val=\"%d\"/></a:lnSpc>"
        "<a:spcAft><a:spcPts val=\"%ld\"/></a:spcAft>%s</a:pPr>",
        to_units(self, block->indent), -to_units(self, block->indent), 1000 * LINE_PERCENT,
        to_centipoints(self, block->gap), block->role == RL_BLOCK_BULLETS ? "" : "<a:buNone/>");
}

static void append_paragraph(RlShapes *self, const RlBlock *block, const char *text)
{
    gboolean has_style = block->font.size > 0;
    g_string_append(self->xml, "<a:p>");
    if (has_style)
        append_paragraph_style(self, block);
    g_string_append(self->xml, "<a:r>");
    if (has_style) {
        g_string_append_printf(self->xml, "<a:rPr sz=\"%ld\" b=\"%d\" i=\"%d\">",
                               MAX(to_centipoints(self, block->font.size), 100), !!block->font.bold,
                               !!block->font.italic);
        append_color(self, block->color);
        g_string_append_printf(self->xml, "<a:latin typeface=\"+%s-lt\"/></a:rPr>",
                               block->role == RL_BLOCK_TITLE ? "mj" : "mn");
    }
    g_string_append(self->xml, "<a:t>");
    rl_markup_append_text(self->xml, text);
    g_string_append(self->xml, "</a:t></a:r></a:p>");
}

void rl_shapes_add_text(RlShapes *self, const char *name, const char *placeholder,
                        const RlBlock *block)
{
    open_text(self, name, placeholder, block->box);
    g_string_append(self->xml, "<p:txBody><a:bodyPr wrap=\"square\" " NO_INSETS
                               " anchor=\"t\"><a:noAutofit/></a:bodyPr><a:lstStyle/>");
    g_auto(GStrv) paragraphs = g_strsplit(block->text, "\n", -1);
    for (char **each = paragraphs; *each; each++)
        append_paragraph(self, block, *each);
    g_string_append_printf(self->xml, "%s</p:txBody></p:sp>", *paragraphs ? "" : "<a:p/>");
}

void rl_shapes_add_slide_number(RlShapes *self, RlRect box, guint number)
{
    open_text(self, _("Slide number"), "type=\"sldNum\" idx=\"12\"", box);
    g_string_append_printf(self->xml,
                           "<p:txBody><a:bodyPr " NO_INSETS
                           " anchor=\"ctr\"/><a:lstStyle/><a:p><a:pPr algn=\"ctr\"/>"
                           "<a:fld id=\"{5B1C0E52-7A43-4D6B-9E21-3F8A6C04D7B9}\" type=\"slidenum\">"
                           "<a:rPr sz=\"1000\"><a:solidFill><a:schemeClr "
                           "val=\"tx2\"/></a:solidFill><a:latin typeface=\"+mn-lt\"/></a:rPr>"
                           "<a:t>%u</a:t></a:fld></a:p></p:txBody></p:sp>",
                           number);
}

void rl_shapes_add_slide_image(RlShapes *self, RlRect box)
{
    open_text(self, _("Slide"), "type=\"sldImg\" idx=\"2\"", box);
    g_string_append(self->xml, "</p:sp>");
}

void rl_shapes_add_rect(RlShapes *self, const RlMark *mark)
{
    g_string_append(self->xml, "<p:sp><p:nvSpPr>");
    append_identity(self, _("Decoration"), NULL);
    g_string_append(self->xml, "<p:cNvSpPr/><p:nvPr/></p:nvSpPr><p:spPr>");
    append_place(self, mark->box);
    append_color(self, mark->color);
    g_string_append(self->xml, "<a:ln><a:noFill/></a:ln></p:spPr></p:sp>");
}

void rl_shapes_add_picture(RlShapes *self, RlRect box, const char *alternative, guint png,
                           guint svg)
{
    g_string_append(self->xml, "<p:pic><p:nvPicPr>");
    append_identity(self, _("Chart"), alternative);
    /* A reader that does not know this extension of Office 2016 shows the PNG. */
    g_string_append_printf(
        self->xml,
        "<p:cNvPicPr><a:picLocks noChangeAspect=\"1\"/></p:cNvPicPr><p:nvPr/></p:nvPicPr>"
        "<p:blipFill><a:blip r:embed=\"rId%u\"><a:extLst>"
        "<a:ext uri=\"{96DAC541-7B7A-43D3-8B79-37D633B846F1}\"><asvg:svgBlip "
        "xmlns:asvg=\"http://schemas.microsoft.com/office/drawing/2016/SVG/main\" "
        "r:embed=\"rId%u\"/></a:ext></a:extLst></a:blip>"
        "<a:stretch><a:fillRect/></a:stretch></p:blipFill><p:spPr>",
        png, svg);
    append_place(self, box);
    g_string_append(self->xml, "</p:spPr></p:pic>");
}
