#include "chart/guides/rl-callout.h"

/* In ems. */
#define NOTE_WIDTH 15.0
#define NOTE_GAP 1.4
#define PADDING 0.6
#define OVERHANG 0.4

#define LARGEST_NOTE_SHARE 0.3
/* A highlighter's yellow, which no scale, build or category uses. */
#define MARKER 0xFFD21F

void rl_callout_prepare(RlCanvas *canvas, RlComparison *comparison)
{
    const RlChoices *choices = rl_comparison_get_choices(comparison);
    RlRect *area = &canvas->area;
    if (*choices->callout_row)
        canvas->callout_row = rl_comparison_find_row(comparison, choices->callout_row);
    canvas->callout_strip = (RlRect){area->x + area->width, area->y, 0, area->height};
    if (!*choices->callout)
        return;
    double width = round(fmin(NOTE_WIDTH * canvas->em, LARGEST_NOTE_SHARE * area->width));
    canvas->callout_strip.x -= width;
    canvas->callout_strip.width = width;
    area->width -= width;
}

static RlColor get_tint(const RlCanvas *canvas)
{
    return rl_color_mix(canvas->theme->background, MARKER, 0.12);
}

static void draw_frame(RlCanvas *canvas, RlRect box)
{
    rl_canvas_outline(canvas, box, canvas->theme->ink, 0.25 * canvas->em,
                      fmax(round(0.09 * canvas->em), 1));
}

static void highlight(RlCanvas *canvas, RlRect band)
{
    GArray *marks = canvas->scene->marks;
    rl_canvas_fill(canvas, band, get_tint(canvas), 0.25 * canvas->em);
    /* The tint goes under the row. */
    RlMark tint = g_array_index(marks, RlMark, marks->len - 1);
    g_array_set_size(marks, marks->len - 1);
    g_array_prepend_val(marks, tint);
    /* Its edges go over it. */
    double stroke = fmax(round(0.09 * canvas->em), 1);
    const RlRect edges[] = {{band.x, band.y, band.width, stroke},
                            {band.x, band.y + band.height - stroke, band.width, stroke},
                            {band.x, band.y, stroke, band.height},
                            {band.x + band.width - stroke, band.y, stroke, band.height}};
    for (guint i = 0; i < G_N_ELEMENTS(edges); i++)
        rl_canvas_fill(canvas, edges[i], canvas->theme->ink, 0);
}

/* Keeps the writer's line breaks. */
static GPtrArray *wrap_note(const RlCanvas *canvas, const char *text, RlFont font, double width)
{
    GPtrArray *lines = g_ptr_array_new_with_free_func(g_free);
    g_auto(GStrv) paragraphs = g_strsplit(text, "\n", -1);
    for (char **each = paragraphs; *each; each++) {
        g_autofree char **wrapped = rl_typesetter_wrap_name(
            canvas->page->typesetter, g_strstrip(*each), font, width, G_MAXUINT);
        for (char **line = wrapped; *line; line++)
            g_ptr_array_add(lines, *line);
    }
    return lines;
}

/* Shrinks the text, then leaves out its end. */
static GPtrArray *fit_note(const RlCanvas *canvas, const char *text, RlRect room,
                           RlTextStyle *style)
{
    for (int percent = 100;; percent -= 10) {
        *style = rl_canvas_ink(canvas, percent / 100.0, RL_ANCHOR_START);
        g_autoptr(GPtrArray) lines = wrap_note(canvas, text, style->font, room.width);
        guint most = (guint)fmax(room.height / (RL_LINE_HEIGHT * style->font.size), 1);
        if (lines->len <= most)
            return g_steal_pointer(&lines);
        if (percent <= 70) {
            g_ptr_array_set_size(lines, (int)most - 1);
            g_ptr_array_add(lines, g_strdup("…"));
            return g_steal_pointer(&lines);
        }
    }
}

/* As level with @middle as its strip allows. */
static void draw_note(RlCanvas *canvas, const char *text, double middle)
{
    RlRect strip = canvas->callout_strip;
    double padding = PADDING * canvas->em;
    RlRect box = {strip.x + NOTE_GAP * canvas->em, 0, strip.width - NOTE_GAP * canvas->em};
    RlRect room = {0, 0, box.width - 2 * padding, strip.height - 2 * padding};
    RlTextStyle style;
    g_autoptr(GPtrArray) lines = fit_note(canvas, text, room, &style);
    double pitch = RL_LINE_HEIGHT * style.font.size;
    box.height = lines->len * pitch + 2 * padding;
    box.y = fmax(fmin(middle - box.height / 2, strip.y + strip.height - box.height), strip.y);

    rl_canvas_fill(canvas, box, get_tint(canvas), 0.25 * canvas->em);
    draw_frame(canvas, box);
    for (guint i = 0; i < lines->len; i++)
        rl_canvas_text(canvas, lines->pdata[i], box.x + padding,
                       box.y + padding + (i + 0.5) * pitch, style);
}

static void draw_pointer(RlCanvas *canvas, double middle)
{
    double stroke = fmax(round(0.09 * canvas->em), 1);
    RlRect line = {canvas->callout_strip.x + OVERHANG * canvas->em, middle - stroke / 2,
                   (NOTE_GAP - OVERHANG) * canvas->em, stroke};
    rl_canvas_fill(canvas, line, canvas->theme->ink, 0);
}

void rl_callout_draw(RlCanvas *canvas, const char *text)
{
    const RlRect *strip = &canvas->callout_strip;
    /* A row that is folded away or scrolled out of sight has no region; its note stays. */
    const RlRegion *label = canvas->callout_row < 0
                                ? NULL
                                : rl_scene_find_region(canvas->scene, canvas->callout_row, -1);
    double middle = label ? label->box.y + label->box.height / 2 : strip->y;
    if (label) {
        double overhang = OVERHANG * canvas->em;
        highlight(canvas, (RlRect){label->box.x - overhang, label->box.y,
                                   strip->x - label->box.x + 2 * overhang, label->box.height});
    }
    if (strip->width == 0)
        return;
    if (label)
        draw_pointer(canvas, middle);
    draw_note(canvas, text, middle);
}
