#include "render/handouts/rl-handout-pages.h"
#include "render/images/rl-svg.h"
#include "render/pptx/rl-masters.h"
#include "render/pptx/rl-shapes.h"
#include "render/rl-export.h"

#include <glib/gi18n.h>
#include <math.h>

#define PRESENTATION "ppt/presentation.xml"
/* The longer side of a slide is 13.33 inches, and the format allows no side under one inch. */
#define LONGER_SIDE 12192000.0
#define SHORTEST_SIDE 914400
#define FIRST_SLIDE_ID 256
/* In bytes. A listener wants the gist, not every cell. */
#define ENOUGH_ALTERNATIVE 600

typedef struct {
    const RlHandout *handout;
    RlPackage *package;
    /* The slide that is being written. */
    guint number;
    const RlHandoutPage *page;
    const char *part;
    RlShapes shapes;
} Writer;

/* The band across the slide that holds all but the running text. */
static RlRect find_chart(const RlScene *scene)
{
    double top = scene->height;
    double bottom = 0;
    for (guint i = 0; i < scene->marks->len; i++) {
        const RlMark *mark = &g_array_index(scene->marks, RlMark, i);
        if (mark->is_in_block)
            continue;
        top = fmin(top, floor(mark->box.y - mark->font.size - mark->stroke - 1));
        bottom = fmax(
            bottom, ceil(mark->box.y + mark->box.height + mark->font.size / 3 + mark->stroke + 1));
    }
    return (RlRect){0, top, scene->width, bottom - top};
}

static RlScene *cut_out(const RlScene *scene, RlRect band)
{
    RlScene *chart = rl_scene_new(band.width, band.height, scene->background);
    chart->title = g_strdup(scene->title);
    chart->description = g_strdup(scene->description);
    for (guint i = 0; i < scene->marks->len; i++) {
        RlMark mark = g_array_index(scene->marks, RlMark, i);
        g_autofree RlPoint *points = g_new(RlPoint, mark.n_points);
        for (guint p = 0; p < mark.n_points; p++)
            points[p] = (RlPoint){mark.points[p].x, mark.points[p].y - band.y};
        mark.points = points;
        mark.box.y -= band.y;
        if (!mark.is_in_block)
            rl_scene_add_mark(chart, mark);
    }
    return chart;
}

static char *dup_alternative(const RlHandoutPage *page)
{
    GString *text = g_string_new(NULL);
    g_string_printf(text, "%s. %s.", page->scene->title, page->scene->description);
    for (guint i = 0; i < page->values->len && text->len < ENOUGH_ALTERNATIVE; i++) {
        g_autoptr(GString) values = g_string_new(page->values->pdata[i]);
        /* A single line is only a name. */
        if (g_string_replace(values, "\n", "; ", 0) > 0 && !strstr(text->str, values->str))
            g_string_append_printf(text, " %s.", values->str);
    }
    return g_string_free(text, FALSE);
}

/* Returns the number of the link to it, or 0. */
static guint add_image(Writer *self, const RlScene *chart, const RlExporter *format,
                       const char *type, GError **error)
{
    const RlHandout *handout = self->handout;
    GBytes *image = format->encode_scene(chart, handout->page.typesetter, handout->options, error);
    if (!image)
        return 0;
    g_autofree char *part =
        g_strdup_printf("ppt/media/chart%u.%s", self->number, format->extension);
    rl_package_add(self->package, part, type, image);
    return rl_package_link(self->package, self->part, RL_OFFICE_LINK "/image", part);
}

static gboolean add_chart(Writer *self, GError **error)
{
    RlRect band = find_chart(self->page->scene);
    if (band.height <= 0)
        return TRUE;
    g_autoptr(RlScene) chart = cut_out(self->page->scene, band);
    guint png = add_image(self, chart, &rl_png_exporter, "image/png", error);
    guint svg = png ? add_image(self, chart, &rl_svg_exporter, "image/svg+xml", error) : 0;
    g_autofree char *alternative = dup_alternative(self->page);
    rl_shapes_add_picture(&self->shapes, band, alternative, png, svg);
    return svg != 0;
}

static void add_decorations(Writer *self)
{
    const GArray *marks = self->page->scene->marks;
    for (guint i = 0; i < marks->len; i++) {
        if (!g_array_index(marks, RlMark, i).is_in_block)
            rl_shapes_add_rect(&self->shapes, &g_array_index(marks, RlMark, i));
    }
}

static void add_blocks(Writer *self, const RlSlideLayout *layout, gboolean titles)
{
    const GArray *blocks = self->page->scene->blocks;
    for (guint i = 0; i < blocks->len; i++) {
        const RlBlock *block = &g_array_index(blocks, RlBlock, i);
        if (titles && block->role == RL_BLOCK_TITLE)
            rl_shapes_add_text(&self->shapes, _("Title"), layout->title, block);
        else if (!titles && block->role != RL_BLOCK_TITLE)
            rl_shapes_add_text(&self->shapes, _("Text"),
                               block->role == RL_BLOCK_PLAIN ? NULL : layout->body, block);
    }
}

static void add_notes(Writer *self)
{
    RlShapes shapes = self->shapes;
    shapes.xml = rl_shapes_open_part("notes", "");
    rl_shapes_open(&shapes, "", FALSE, shapes.theme->background);
    rl_shapes_add_slide_image(&shapes, (RlRect){0});
    rl_shapes_add_text(&shapes, _("Notes"), RL_NOTES_PLACEHOLDER,
                       &(RlBlock){.text = self->page->notes});
    rl_shapes_close(&shapes);
    g_autofree char *part = g_strdup_printf("ppt/notesSlides/notesSlide%u.xml", self->number);
    rl_package_add_xml(self->package, part, RL_PPTX_TYPE "notesSlide+xml",
                       g_string_append(shapes.xml, "</p:notes>"));
    rl_package_link(self->package, part, RL_OFFICE_LINK "/notesMaster", RL_NOTES_MASTER);
    rl_package_link(self->package, part, RL_OFFICE_LINK "/slide", self->part);
    rl_package_link(self->package, self->part, RL_OFFICE_LINK "/notesSlide", part);
}

/* Shapes are read aloud in the order in which they are drawn, so the title comes first. */
static gboolean add_slide(Writer *self, GError **error)
{
    const RlSlideLayout *layout = rl_masters_get_layout(self->page->kind);
    rl_package_link(self->package, self->part, RL_OFFICE_LINK "/slideLayout", layout->part);
    self->shapes.xml = rl_shapes_open_part("sld", "");
    rl_shapes_open(&self->shapes, "", FALSE, self->page->scene->background);
    add_blocks(self, layout, TRUE);
    gboolean is_added = TRUE;
    if (self->page->kind == RL_SLIDE_CHART)
        is_added = add_chart(self, error);
    else
        add_decorations(self);
    add_blocks(self, layout, FALSE);
    if (self->page->kind != RL_SLIDE_TITLE)
        rl_shapes_add_slide_number(&self->shapes, (RlRect){0}, self->number);
    rl_shapes_close(&self->shapes);
    g_string_append(self->shapes.xml, "<p:clrMapOvr><a:masterClrMapping/></p:clrMapOvr></p:sld>");
    rl_package_add_xml(self->package, self->part, RL_PPTX_TYPE "slide+xml", self->shapes.xml);
    if (*self->page->notes)
        add_notes(self);
    return is_added;
}

static void add_properties(RlPackage *package, const char *title)
{
    GString *xml = g_string_new(
        "<cp:coreProperties "
        "xmlns:cp=\"http://schemas.openxmlformats.org/package/2006/metadata/core-properties\" "
        "xmlns:dc=\"http://purl.org/dc/elements/1.1/\"><dc:title>");
    rl_markup_append_text(xml, title);
    g_string_append(xml, "</dc:title></cp:coreProperties>");
    rl_package_add_xml(package, "docProps/core.xml",
                       "application/vnd.openxmlformats-package.core-properties+xml", xml);
    rl_package_link(
        package, "",
        "http://schemas.openxmlformats.org/package/2006/relationships/metadata/core-properties",
        "docProps/core.xml");

    xml = g_string_append(rl_shapes_open_part("presentationPr", ""), "</p:presentationPr>");
    rl_package_add_xml(package, "ppt/presProps.xml", RL_PPTX_TYPE "presProps+xml", xml);
    rl_package_link(package, PRESENTATION, RL_OFFICE_LINK "/presProps", "ppt/presProps.xml");
}

static void add_presentation(RlPackage *package, const RlPage *page, double unit,
                             const char *slides)
{
    guint master =
        rl_package_link(package, PRESENTATION, RL_OFFICE_LINK "/slideMaster", RL_SLIDE_MASTER);
    guint notes =
        rl_package_link(package, PRESENTATION, RL_OFFICE_LINK "/notesMaster", RL_NOTES_MASTER);
    rl_package_link(package, PRESENTATION, RL_OFFICE_LINK "/theme", RL_SLIDE_THEME);
    GString *xml = rl_shapes_open_part("presentation", "");
    g_string_append_printf(
        xml,
        "<p:sldMasterIdLst><p:sldMasterId id=\"%u\" r:id=\"rId%u\"/></p:sldMasterIdLst>"
        "<p:notesMasterIdLst><p:notesMasterId r:id=\"rId%u\"/></p:notesMasterIdLst>"
        "<p:sldIdLst>%s</p:sldIdLst><p:sldSz cx=\"%ld\" cy=\"%ld\"/>"
        "<p:notesSz cx=\"%d\" cy=\"%d\"/></p:presentation>",
        RL_FIRST_MASTER_ID, master, notes, slides, MAX(lround(page->width * unit), SHORTEST_SIDE),
        MAX(lround(page->height * unit), SHORTEST_SIDE), RL_NOTES_WIDTH, RL_NOTES_HEIGHT);
    rl_package_add_xml(package, PRESENTATION, RL_PPTX_TYPE "presentation.main+xml", xml);
    rl_package_link(package, "", RL_OFFICE_LINK "/officeDocument", PRESENTATION);
}

static gboolean write_handout(const RlHandout *handout, const char *path, GError **error)
{
    double unit = LONGER_SIDE / fmax(handout->page.width, handout->page.height);
    g_autoptr(RlPackage) package = rl_package_new();
    g_autoptr(GString) slides = g_string_new(NULL);
    for (guint i = 0; i < handout->n_pages; i++) {
        g_autofree char *part = g_strdup_printf("ppt/slides/slide%u.xml", i + 1);
        Writer writer = {
            handout, package, i + 1, &handout->pages[i], part, {NULL, handout->page.theme, unit}};
        if (g_cancellable_set_error_if_cancelled(handout->cancellable, error) ||
            !add_slide(&writer, error))
            return FALSE;
        g_string_append_printf(
            slides, "<p:sldId id=\"%u\" r:id=\"rId%u\"/>", FIRST_SLIDE_ID + i,
            rl_package_link(package, PRESENTATION, RL_OFFICE_LINK "/slide", part));
    }
    rl_masters_add(package, &handout->page, unit);
    add_presentation(package, &handout->page, unit, slides->str);
    add_properties(package, handout->pages[0].scene->title);
    g_autoptr(GBytes) zip = rl_package_finish(package, error);
    return zip && rl_export_write(path, zip, error);
}

const RlExporter rl_pptx_exporter = {
    .id = "pptx",
    .extension = "pptx",
    .uses = RL_USE_DECK,
    .write_handout = write_handout,
    .tells_values = TRUE,
    .deck_label = N_("Export Slides as Po_werPoint…"),
};
