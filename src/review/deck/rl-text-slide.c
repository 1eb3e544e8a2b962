#include "review/deck/rl-text-slide.h"

#include "base/rl-error.h"
#include "chart/rl-canvas.h"

#include <glib/gi18n.h>

/* Lengths here are in points of a 13.33 by 7.5 inch slide. */
#define SLIDE_WIDTH 960.0
#define SLIDE_HEIGHT 540.0
#define SMALLEST_BODY 10
#define MOST_TITLE_LINES 3

typedef struct {
    int title_size;
    int body_size;
    /* A title that stands alone is set in from the margins, and level with the eye. */
    double inset;
    RlBlockRole body_role;
    /* In sizes of the body's text. */
    double gap;
    double indent;
} Design;

static const Design designs[RL_N_SLIDE_KINDS] = {
    [RL_SLIDE_TITLE] = {46, 22, 56, RL_BLOCK_SUBTITLE, 0.3},
    [RL_SLIDE_SECTION] = {38, 22, 56, RL_BLOCK_SUBTITLE, 0.3},
    [RL_SLIDE_TEXT] = {28, 24, 0, RL_BLOCK_BULLETS, 0.8, 1.2},
};

static RlTextStyle get_style(const RlCanvas *canvas, double size, RlColor color, gboolean bold)
{
    return (RlTextStyle){{size * canvas->em, bold}, color};
}

static GStrv wrap(const RlCanvas *canvas, const char *text, RlFont font, double indent)
{
    return rl_typesetter_wrap_name(canvas->page->typesetter, text, font,
                                   canvas->area.width - indent, G_MAXUINT);
}

/* Leaves out empty lines, and the dashes that people type for bullets. */
static char *dup_paragraphs(const char *text, const Design *design)
{
    GString *kept = g_string_new(NULL);
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    for (char **each = lines; *each; each++) {
        char *line = g_strstrip(*each);
        if (design->body_role == RL_BLOCK_BULLETS && g_regex_match_simple("^[-*•] ", line, 0, 0))
            line = g_strchug(g_utf8_next_char(line));
        if (*line)
            g_string_append_printf(kept, "%s%s", kept->len > 0 ? "\n" : "", line);
    }
    return g_string_free(kept, FALSE);
}

static double measure_body(const RlCanvas *canvas, const RlBlock *body)
{
    g_auto(GStrv) paragraphs = g_strsplit(body->text, "\n", -1);
    double height = 0;
    for (char **each = paragraphs; *each && height <= canvas->area.height; each++) {
        g_auto(GStrv) lines = wrap(canvas, *each, body->font, body->indent);
        height +=
            g_strv_length(lines) * RL_LINE_HEIGHT * body->font.size + (each[1] ? body->gap : 0);
    }
    return height;
}

static gboolean fit_body(const RlCanvas *canvas, const Design *design, double room, RlBlock *body)
{
    for (int size = design->body_size; size >= SMALLEST_BODY; size -= 2) {
        body->font.size = size * canvas->em;
        body->gap = design->gap * body->font.size * size / design->body_size;
        body->indent = design->indent * body->font.size;
        body->box.height = measure_body(canvas, body);
        if (body->box.height <= room)
            return TRUE;
    }
    return FALSE;
}

static void draw_body(RlCanvas *canvas, RlBlock body)
{
    body.box = canvas->area;
    RlCanvas block = rl_canvas_open_block(canvas, body);
    double pitch = RL_LINE_HEIGHT * body.font.size;
    g_auto(GStrv) paragraphs = g_strsplit(body.text, "\n", -1);
    for (char **each = paragraphs; *each; each++) {
        double radius = 0.16 * body.font.size;
        if (body.role == RL_BLOCK_BULLETS)
            rl_canvas_point(&block,
                            (RlPoint){block.area.x + radius, block.area.y + pitch / 2 + radius / 3},
                            radius, canvas->theme->better);
        g_auto(GStrv) lines = wrap(canvas, *each, body.font, body.indent);
        for (char **line = lines; *line; line++)
            rl_canvas_text(&block, *line, block.area.x + body.indent,
                           rl_canvas_take_top(&block, pitch).y + pitch / 2,
                           (RlTextStyle){body.font, body.color});
        rl_canvas_take_top(&block, body.gap);
    }
}

static guint count_title_lines(const RlCanvas *canvas, RlFont font)
{
    g_auto(GStrv) lines = rl_typesetter_wrap(canvas->page->typesetter, canvas->scene->title, font,
                                             canvas->area.width, MOST_TITLE_LINES);
    return g_strv_length(lines);
}

/* One somewhat smaller line reads better than two. */
static RlTextStyle fit_title(const RlCanvas *canvas, const Design *design)
{
    RlTextStyle style = {0};
    for (int size = design->title_size; size >= 0.75 * design->title_size; size -= 2) {
        style = get_style(canvas, size, canvas->theme->ink, TRUE);
        if (rl_canvas_measure(canvas, canvas->scene->title, style) <= canvas->area.width)
            break;
    }
    return style;
}

static void draw_backdrop(RlCanvas *canvas, RlSlideKind kind)
{
    const RlTheme *theme = canvas->theme;
    if (kind == RL_SLIDE_SECTION)
        canvas->scene->background = rl_color_mix(theme->background, theme->better, 0.08);
    if (kind == RL_SLIDE_TITLE)
        rl_canvas_fill(canvas, (RlRect){0, 0, 22 * canvas->em, canvas->page->height}, theme->better,
                       0);
}

RlScene *rl_text_slide_lay_out(RlSlide *slide, const RlPage *page, GError **error)
{
    const RlSlideParts *parts = rl_slide_get_parts(slide);
    const Design *design = &designs[parts->kind];
    RlCanvas canvas = rl_canvas_start(page);
    g_autoptr(RlScene) scene = canvas.scene;
    canvas.em = fmin(page->width / SLIDE_WIDTH, page->height / SLIDE_HEIGHT);
    canvas.area.x += design->inset * canvas.em;
    canvas.area.width -= 2 * design->inset * canvas.em;
    scene->title = g_strdup(rl_view_get_choices(parts->view)->title);
    scene->description = dup_paragraphs(parts->text, design);

    RlTextStyle title = fit_title(&canvas, design);
    double rule_height = 40 * canvas.em;
    double head =
        count_title_lines(&canvas, title.font) * RL_LINE_HEIGHT * title.font.size + rule_height;
    RlBlock body = {design->body_role, .text = scene->description,
                    .color = design->inset > 0 ? page->theme->muted : page->theme->ink};
    if (!fit_body(&canvas, design, canvas.area.height - head, &body)) {
        rl_fail(error, RL_ERROR_LIMIT, _("The text does not fit. Spread it over more slides."));
        return NULL;
    }

    draw_backdrop(&canvas, parts->kind);
    if (design->inset > 0)
        rl_canvas_take_top(&canvas, 0.45 * (canvas.area.height - head - body.box.height));
    rl_canvas_block(&canvas, RL_BLOCK_TITLE, scene->title, title, MOST_TITLE_LINES);
    RlRect rule = rl_canvas_take_top(&canvas, rule_height);
    rl_canvas_fill(&canvas,
                   (RlRect){rule.x, rule.y + 10 * canvas.em, 56 * canvas.em, 4 * canvas.em},
                   page->theme->better, 2 * canvas.em);
    draw_body(&canvas, body);
    return g_steal_pointer(&scene);
}
