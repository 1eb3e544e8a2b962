#include "chart/guides/rl-cards.h"

#include "base/rl-format.h"
#include "model/view/rl-takeaway.h"

#define MOST_LINES 4
/* In ems. */
#define GAP 1.0
#define PADDING 1.2
#define HEADING_HEIGHT 1.6
#define FIGURE_HEIGHT 3.3
/* Sizes of text. 1.5 is 18 pt on a slide. */
#define FIGURE_SCALE 2.5
#define TEXT_SCALE 1.5

static double get_card_width(const RlCanvas *canvas, const GArray *takeaways)
{
    return (canvas->area.width - (takeaways->len - 1) * GAP * canvas->em) / takeaways->len;
}

static GStrv wrap(const RlCanvas *canvas, const RlTakeaway *takeaway, double width)
{
    g_autofree char *text = rl_format_bind_units(takeaway->text);
    return rl_typesetter_wrap(canvas->page->typesetter, text,
                              rl_canvas_ink(canvas, TEXT_SCALE, RL_ANCHOR_START).font,
                              width - 2 * PADDING * canvas->em, MOST_LINES);
}

double rl_cards_measure(const RlCanvas *canvas, const GArray *takeaways)
{
    guint n_lines = 0;
    for (guint i = 0; i < takeaways->len; i++) {
        g_auto(GStrv) lines = wrap(canvas, &g_array_index(takeaways, RlTakeaway, i),
                                   get_card_width(canvas, takeaways));
        n_lines = MAX(n_lines, g_strv_length(lines));
    }
    double ems =
        2 * PADDING + HEADING_HEIGHT + FIGURE_HEIGHT + n_lines * RL_LINE_HEIGHT * TEXT_SCALE;
    return takeaways->len > 0 ? ceil(ems * canvas->em) : 0;
}

/* As a paragraph, so that it can be edited in PowerPoint. */
static void draw_line(const RlCanvas *canvas, const char *text, double x, double middle,
                      RlTextStyle style, double width)
{
    RlCanvas line = *canvas;
    line.area = (RlRect){x, middle - RL_LINE_HEIGHT * style.font.size / 2, width};
    rl_canvas_paragraph(&line, text, style, 1);
}

static void draw_card(RlCanvas *canvas, const RlTakeaway *takeaway, RlRect box)
{
    double em = canvas->em;
    double x = box.x + PADDING * em;
    double y = box.y + PADDING * em;
    double width = box.width - 2 * PADDING * em;
    rl_canvas_fill(canvas, box, canvas->theme->neutral, 0.6 * em);

    RlTextStyle heading = rl_canvas_bold(canvas, 1, RL_ANCHOR_START);
    heading.color = canvas->theme->muted;
    g_autofree char *capitals = g_utf8_strup(takeaway->heading, -1);
    g_autofree char *marked = g_strconcat(takeaway->is_caution ? "! " : "", capitals, NULL);
    draw_line(canvas, marked, x, y + 0.6 * em, heading, width);
    y += HEADING_HEIGHT * em;

    double natural = rl_canvas_measure(canvas, takeaway->figure,
                                       rl_canvas_bold(canvas, FIGURE_SCALE, RL_ANCHOR_START));
    double scale = fmax(FIGURE_SCALE * fmin(0.96 * width / natural, 1), TEXT_SCALE);
    draw_line(canvas, takeaway->figure, x, y + 0.47 * FIGURE_HEIGHT * em,
              rl_canvas_bold(canvas, scale, RL_ANCHOR_START), width);
    y += FIGURE_HEIGHT * em;

    RlCanvas inside = *canvas;
    inside.area = (RlRect){x, y, width, box.y + box.height - y};
    g_autofree char *text = rl_format_bind_units(takeaway->text);
    rl_canvas_paragraph(&inside, text, rl_canvas_ink(canvas, TEXT_SCALE, RL_ANCHOR_START),
                        MOST_LINES);
}

void rl_cards_draw(RlCanvas *canvas, const GArray *takeaways, RlRect strip)
{
    for (guint i = 0; i < takeaways->len; i++) {
        double width = get_card_width(canvas, takeaways);
        draw_card(canvas, &g_array_index(takeaways, RlTakeaway, i),
                  (RlRect){strip.x + i * (width + GAP * canvas->em), strip.y, width, strip.height});
    }
}
