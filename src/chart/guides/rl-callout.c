#include "chart/guides/rl-callout.h"

/* In ems. */
#define NOTE_WIDTH 15.0
#define NOTE_GAP 1.4
#define PADDING 0.6
#define OVERHANG 0.4

#define LARGEST_NOTE_SHARE 0.3
/* A highlighter's yellow, which no scale, build or category uses. */
#define MARKER 0xFFD21F

typedef struct {
    const char *text;
    /* The level that it points to, or NAN. */
    double anchor;
    GPtrArray *lines;
    RlTextStyle style;
    RlRect box;
} Note;

void rl_callout_prepare(RlCanvas *canvas)
{
    const RlAnnotations *annotations = &canvas->page->annotations;
    RlRect *area = &canvas->area;
    canvas->callout_strip = (RlRect){area->x + area->width, area->y, 0, area->height};
    gboolean has_notes = FALSE;
    for (guint i = 0; i < annotations->length; i++)
        has_notes |= annotations->items[i].text != NULL;
    if (!has_notes)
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
    RlCanvas behind = rl_canvas_open_layer(canvas, RL_LAYER_BEHIND);
    rl_canvas_fill(&behind, band, get_tint(canvas), 0.25 * canvas->em);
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

/* As level with its anchor as the strip and the note above allow. */
static void place_note(const RlCanvas *canvas, Note *note, double height, double top)
{
    RlRect strip = canvas->callout_strip;
    double padding = PADDING * canvas->em;
    RlRect box = {strip.x + NOTE_GAP * canvas->em, 0, strip.width - NOTE_GAP * canvas->em};
    RlRect room = {0, 0, box.width - 2 * padding, height - 2 * padding};
    note->lines = fit_note(canvas, note->text, room, &note->style);
    box.height = note->lines->len * RL_LINE_HEIGHT * note->style.font.size + 2 * padding;
    box.y = fmax(note->anchor - box.height / 2, top);
    note->box = box;
}

static void draw_pointer(RlCanvas *canvas, const Note *note)
{
    double stroke = fmax(round(0.09 * canvas->em), 1);
    double start = canvas->callout_strip.x + OVERHANG * canvas->em;
    double end = CLAMP(note->anchor, note->box.y + stroke, note->box.y + note->box.height - stroke);
    double bend = end == note->anchor ? note->box.x : (start + note->box.x) / 2;
    const RlRect legs[] = {{start, note->anchor - stroke / 2, bend - start, stroke},
                           {bend - stroke / 2, fmin(end, note->anchor) - stroke / 2, stroke,
                            fabs(end - note->anchor) + stroke},
                           {bend, end - stroke / 2, note->box.x - bend, stroke}};
    for (guint i = 0; i < (end == note->anchor ? 1 : G_N_ELEMENTS(legs)); i++)
        rl_canvas_fill(canvas, legs[i], canvas->theme->ink, 0);
}

static void draw_note(RlCanvas *canvas, const Note *note)
{
    double padding = PADDING * canvas->em;
    double pitch = RL_LINE_HEIGHT * note->style.font.size;
    if (!isnan(note->anchor))
        draw_pointer(canvas, note);
    rl_canvas_fill(canvas, note->box, get_tint(canvas), 0.25 * canvas->em);
    draw_frame(canvas, note->box);
    for (guint i = 0; i < note->lines->len; i++)
        rl_canvas_text(canvas, note->lines->pdata[i], note->box.x + padding,
                       note->box.y + padding + (i + 0.5) * pitch, note->style);
}

static void draw_notes(RlCanvas *canvas, Note *notes, guint n_notes)
{
    RlRect strip = canvas->callout_strip;
    double gap = PADDING * canvas->em;
    double share = (strip.height + gap) / n_notes - gap;
    for (guint i = 0; i < n_notes; i++)
        place_note(canvas, &notes[i], share,
                   i > 0 ? notes[i - 1].box.y + notes[i - 1].box.height + gap : strip.y);
    double bottom = strip.y + strip.height;
    for (guint i = n_notes; i-- > 0;) {
        notes[i].box.y = fmax(fmin(notes[i].box.y, bottom - notes[i].box.height), strip.y);
        bottom = notes[i].box.y - gap;
    }
    for (guint i = 0; i < n_notes; i++) {
        draw_note(canvas, &notes[i]);
        g_ptr_array_unref(notes[i].lines);
    }
}

/* The level of the annotated row. One that is folded away or scrolled out of sight gives NAN. */
static double highlight_anchor(RlCanvas *canvas, RlComparison *comparison,
                               const RlAnnotation *annotation)
{
    int row = annotation->row ? rl_comparison_find_row(comparison, annotation->row) : -1;
    const RlRegion *label = row < 0 ? NULL : rl_scene_find_region(canvas->scene, row, -1);
    if (!label)
        return NAN;
    int build = rl_verdict_find_build(rl_comparison_get_verdict(comparison), annotation->build);
    const RlRegion *cell = build < 0 ? NULL : rl_scene_find_region(canvas->scene, row, build);
    double overhang = OVERHANG * canvas->em;
    RlRect box =
        cell ? cell->box
             : (RlRect){label->box.x - overhang, label->box.y,
                        canvas->callout_strip.x - label->box.x + 2 * overhang, label->box.height};
    highlight(canvas, box);
    return box.y + box.height / 2;
}

static int compare_anchors(gconstpointer a, gconstpointer b)
{
    double first = fmax(((const Note *)a)->anchor, 0);
    double second = fmax(((const Note *)b)->anchor, 0);
    return (first > second) - (first < second);
}

void rl_callout_draw(RlCanvas *canvas, RlComparison *comparison)
{
    if (canvas->callout_strip.height == 0)
        return;
    RlAnnotation called = {.row = rl_comparison_get_choices(comparison)->callout_row};
    RlAnnotations annotations = canvas->page->annotations;
    if (annotations.length == 0)
        annotations = (RlAnnotations){&called, 1};

    g_autoptr(GArray) notes = g_array_new(FALSE, FALSE, sizeof(Note));
    for (guint i = 0; i < annotations.length; i++) {
        Note note = {annotations.items[i].text,
                     highlight_anchor(canvas, comparison, &annotations.items[i])};
        if (note.text)
            g_array_append_val(notes, note);
    }
    g_array_sort(notes, compare_anchors);
    if (notes->len > 0)
        draw_notes(canvas, (Note *)notes->data, notes->len);
}
