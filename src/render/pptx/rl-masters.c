#include "render/pptx/rl-masters.h"

#include "chart/rl-canvas.h"
#include "render/pptx/rl-shapes.h"

#include <glib/gi18n.h>

#define THEME_TYPE "application/vnd.openxmlformats-officedocument.theme+xml"
#define THRICE(xml) xml xml xml
#define PLAIN_FILL "<a:solidFill><a:schemeClr val=\"phClr\"/></a:solidFill>"
#define FONTS "<a:latin typeface=\"Arial\"/><a:ea typeface=\"\"/><a:cs typeface=\"\"/>"
#define INK "<a:solidFill><a:schemeClr val=\"tx1\"/></a:solidFill>"

static const RlSlideLayout layouts[RL_N_SLIDE_KINDS] = {
    [RL_SLIDE_CHART] = {"ppt/slideLayouts/slideLayout4.xml", N_("Title Only"), "titleOnly",
                        "type=\"title\""},
    [RL_SLIDE_TITLE] = {"ppt/slideLayouts/slideLayout1.xml", N_("Title Slide"), "title",
                        "type=\"ctrTitle\"", "type=\"subTitle\" idx=\"1\"", TRUE},
    [RL_SLIDE_SECTION] = {"ppt/slideLayouts/slideLayout2.xml", N_("Section Header"), "secHead",
                          "type=\"title\"", "type=\"body\" idx=\"1\"", TRUE},
    [RL_SLIDE_TEXT] = {"ppt/slideLayouts/slideLayout3.xml", N_("Title and Content"), "obj",
                       "type=\"title\"", "idx=\"1\""},
};

const RlSlideLayout *rl_masters_get_layout(RlSlideKind kind)
{
    return &layouts[kind];
}

static gboolean is_dark(const RlTheme *theme)
{
    return rl_color_contrast(theme->background, 0) < rl_color_contrast(theme->ink, 0);
}

static void add_theme(RlPackage *package, const char *master, const char *part,
                      const RlTheme *theme)
{
    gboolean dark = is_dark(theme);
    const struct {
        const char *name;
        RlColor color;
    } colors[] = {
        {"dk1", dark ? theme->background : theme->ink},
        {"lt1", dark ? theme->ink : theme->background},
        {"dk2", dark ? theme->neutral : theme->muted},
        {"lt2", dark ? theme->muted : theme->neutral},
        {"accent1", theme->better},
        {"accent2", theme->worse},
        {"accent3", theme->half_better},
        {"accent4", theme->half_worse},
        {"accent5", rl_palette_compiler("gcc")},
        {"accent6", rl_palette_compiler(NULL)},
        {"hlink", theme->better},
        {"folHlink", theme->muted},
    };
    GString *xml =
        g_string_new("<a:theme xmlns:a=\"http://schemas.openxmlformats.org/drawingml/2006/main\" "
                     "name=\"Runlens\"><a:themeElements><a:clrScheme name=\"Runlens\">");
    for (guint i = 0; i < G_N_ELEMENTS(colors); i++)
        g_string_append_printf(xml, "<a:%s><a:srgbClr val=\"%06X\"/></a:%s>", colors[i].name,
                               colors[i].color, colors[i].name);
    g_string_append(xml, "</a:clrScheme><a:fontScheme name=\"Runlens\"><a:majorFont>" FONTS
                         "</a:majorFont><a:minorFont>" FONTS
                         "</a:minorFont></a:fontScheme><a:fmtScheme name=\"Runlens\">");
    g_string_append_printf(
        xml,
        "<a:fillStyleLst>%s</a:fillStyleLst><a:lnStyleLst>%s</a:lnStyleLst>"
        "<a:effectStyleLst>%s</a:effectStyleLst><a:bgFillStyleLst>%s</a:bgFillStyleLst>"
        "</a:fmtScheme></a:themeElements></a:theme>",
        THRICE(PLAIN_FILL), THRICE("<a:ln w=\"12700\">" PLAIN_FILL "</a:ln>"),
        THRICE("<a:effectStyle><a:effectLst/></a:effectStyle>"), THRICE(PLAIN_FILL));
    rl_package_add_xml(package, part, THEME_TYPE, xml);
    rl_package_link(package, master, RL_OFFICE_LINK "/theme", part);
}

static void append_color_map(GString *xml, const RlTheme *theme)
{
    g_string_append_printf(
        xml,
        "<p:clrMap %s accent1=\"accent1\" accent2=\"accent2\" accent3=\"accent3\" "
        "accent4=\"accent4\" "
        "accent5=\"accent5\" accent6=\"accent6\" hlink=\"hlink\" folHlink=\"folHlink\"/>",
        is_dark(theme) ? "bg1=\"dk1\" tx1=\"lt1\" bg2=\"dk2\" tx2=\"lt2\""
                       : "bg1=\"lt1\" tx1=\"dk1\" bg2=\"lt2\" tx2=\"dk2\"");
}

/* Where the text of a slide that is added in PowerPoint goes. */
static void add_placeholders(RlShapes *shapes, const RlPage *page, const RlSlideLayout *layout)
{
    double margin = page->width * (layout->is_divider ? 0.088 : 0.03);
    double top = page->height * (layout->is_divider ? 0.33 : 0.04);
    RlRect title = {margin, top, page->width - 2 * margin, 0.14 * page->height};
    RlRect body = {margin, top + title.height, title.width, 0.78 * page->height - top};
    rl_shapes_add_text(shapes, _("Title"), layout->title,
                       &(RlBlock){.box = title, .text = _("Title")});
    if (layout->body)
        rl_shapes_add_text(shapes, _("Text"), layout->body,
                           &(RlBlock){.box = body, .text = _("Text")});
    RlRect corner = {0.97 * page->width, 0.95 * page->height, 0.03 * page->width,
                     0.024 * page->height};
    rl_shapes_add_slide_number(shapes, corner, 1);
}

static guint add_layout(RlPackage *package, RlShapes shapes, const RlPage *page,
                        const RlSlideLayout *layout)
{
    g_autofree char *attributes = g_strdup_printf("type=\"%s\" preserve=\"1\"", layout->type);
    shapes.xml = rl_shapes_open_part("sldLayout", attributes);
    rl_shapes_open(&shapes, _(layout->name), FALSE, page->theme->background);
    add_placeholders(&shapes, page, layout);
    rl_shapes_close(&shapes);
    g_string_append(shapes.xml, "<p:clrMapOvr><a:masterClrMapping/></p:clrMapOvr></p:sldLayout>");
    rl_package_add_xml(package, layout->part, RL_PPTX_TYPE "slideLayout+xml", shapes.xml);
    rl_package_link(package, layout->part, RL_OFFICE_LINK "/slideMaster", RL_SLIDE_MASTER);
    return rl_package_link(package, RL_SLIDE_MASTER, RL_OFFICE_LINK "/slideLayout", layout->part);
}

static void add_slide_master(RlPackage *package, const RlPage *page, double unit)
{
    RlShapes shapes = {rl_shapes_open_part("sldMaster", ""), page->theme, unit};
    rl_shapes_open(&shapes, "", TRUE, page->theme->background);
    add_placeholders(
        &shapes, page,
        &(RlSlideLayout){.title = "type=\"title\"", .body = "type=\"body\" idx=\"1\""});
    rl_shapes_close(&shapes);
    append_color_map(shapes.xml, page->theme);
    g_string_append(shapes.xml, "<p:sldLayoutIdLst>");
    for (guint i = 1; i <= RL_N_SLIDE_KINDS; i++)
        g_string_append_printf(shapes.xml, "<p:sldLayoutId id=\"%u\" r:id=\"rId%u\"/>",
                               RL_FIRST_MASTER_ID + i,
                               add_layout(package, shapes, page, &layouts[i % RL_N_SLIDE_KINDS]));
    g_string_append(shapes.xml,
                    "</p:sldLayoutIdLst><p:txStyles><p:titleStyle><a:lvl1pPr algn=\"l\"><a:buNone/>"
                    "<a:defRPr sz=\"2800\" b=\"1\">" INK
                    "<a:latin typeface=\"+mj-lt\"/></a:defRPr></a:lvl1pPr></p:titleStyle>"
                    "<p:bodyStyle><a:lvl1pPr marL=\"365760\" indent=\"-365760\" "
                    "algn=\"l\"><a:buClr><a:schemeClr val=\"accent1\"/></a:buClr>"
                    "<a:buFont typeface=\"Arial\"/><a:buChar char=\"•\"/><a:defRPr sz=\"2400\">" INK
                    "<a:latin "
                    "typeface=\"+mn-lt\"/></a:defRPr></a:lvl1pPr></p:bodyStyle><p:otherStyle/></"
                    "p:txStyles></p:sldMaster>");
    rl_package_add_xml(package, RL_SLIDE_MASTER, RL_PPTX_TYPE "slideMaster+xml", shapes.xml);
    add_theme(package, RL_SLIDE_MASTER, RL_SLIDE_THEME, page->theme);
}

/* Notes are printed, so they are always light. */
static void add_notes_master(RlPackage *package, const RlPage *page)
{
    const RlTheme *theme = rl_theme_get(FALSE);
    RlShapes shapes = {rl_shapes_open_part("notesMaster", ""), theme, RL_NOTES_WIDTH / 100.0};
    rl_shapes_open(&shapes, "", TRUE, theme->background);
    double scale = fmin(80 / page->width, 45 / page->height);
    rl_shapes_add_slide_image(&shapes, (RlRect){10, 10, page->width * scale, page->height * scale});
    rl_shapes_add_text(&shapes, _("Notes"), RL_NOTES_PLACEHOLDER,
                       &(RlBlock){.box = {10, 60, 80, 63}, .text = _("Notes")});
    rl_shapes_close(&shapes);
    append_color_map(shapes.xml, theme);
    g_string_append(shapes.xml, "<p:notesStyle><a:lvl1pPr><a:defRPr sz=\"1200\">" INK
                                "</a:defRPr></a:lvl1pPr></p:notesStyle></p:notesMaster>");
    rl_package_add_xml(package, RL_NOTES_MASTER, RL_PPTX_TYPE "notesMaster+xml", shapes.xml);
    add_theme(package, RL_NOTES_MASTER, "ppt/theme/theme2.xml", theme);
}

void rl_masters_add(RlPackage *package, const RlPage *page, double unit)
{
    add_slide_master(package, page, unit);
    add_notes_master(package, page);
}
