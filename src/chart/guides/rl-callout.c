#include "chart/guides/rl-callout.h"

/* In ems. */
#define NOTE_WIDTH 17.0
#define NOTE_GAP 1.4
#define PADDING 0.6
#define OVERHANG 0.4
#define RING 0.7
/* In sizes of a text. */
#define ASCENT 0.75
#define DESCENT 0.2
#define CLEARANCE 0.2

/* In percent of ordinary text. */
#define LARGEST_TEXT 120
#define SMALLEST_TEXT 70

#define LARGEST_NOTE_SHARE 0.3
/* A highlighter's yellow, which no scale, build or category uses. */
#define MARKER 0xFFD21F

typedef struct {
    const char *text;
    /* What it points to, and the level at which its pointer leaves the chart, or NAN. */
    RlRect target;
    double level;
    GPtrArray *lines;
    RlTextStyle style;
    RlRect box;
    gboolean is_cut;
} Note;

void rl_callout_prepare(RlCanvas *canvas)
{
    const RlAnnotations *annotations = &canvas->page->annotations;
    RlRect *area = &canvas->area;
    if (canvas->callout_strip.height > 0)
        return;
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

static double get_stroke(const RlCanvas *canvas)
{
    return fmax(round(0.09 * canvas->em), 1);
}

static gboolean strikes_text(const RlCanvas *canvas, RlRect line, double clearance)
{
    const GArray *marks = canvas->scene->marks;
    for (guint i = 0; i < marks->len; i++) {
        const RlMark *mark = &g_array_index(marks, RlMark, i);
        if (mark->kind == RL_MARK_TEXT && mark->box.x + mark->box.width > line.x &&
            mark->box.x < line.x + line.width &&
            line.y + line.height > mark->box.y - (ASCENT + clearance) * mark->font.size &&
            line.y < mark->box.y + (DESCENT + clearance) * mark->font.size)
            return TRUE;
    }
    return FALSE;
}

/* Where text is too tight for a frame, the tint must do. */
static void highlight(RlCanvas *canvas, RlRect band)
{
    RlCanvas behind = rl_canvas_open_layer(canvas, RL_LAYER_BEHIND);
    rl_canvas_fill(&behind, band, get_tint(canvas), 0.25 * canvas->em);
    double stroke = get_stroke(canvas);
    const RlRect edges[] = {{band.x, band.y, band.width, stroke},
                            {band.x, band.y + band.height - stroke, band.width, stroke},
                            {band.x, band.y, stroke, band.height},
                            {band.x + band.width - stroke, band.y, stroke, band.height}};
    for (guint i = 0; i < G_N_ELEMENTS(edges); i++) {
        if (strikes_text(canvas, edges[i], 0))
            return;
    }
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
static void fit_note(const RlCanvas *canvas, Note *note, RlRect room)
{
    for (int percent = LARGEST_TEXT;; percent -= 10) {
        note->style = rl_canvas_ink(canvas, percent / 100.0, RL_ANCHOR_START);
        note->lines = wrap_note(canvas, note->text, note->style.font, room.width);
        guint most = (guint)fmax(room.height / (RL_LINE_HEIGHT * note->style.font.size), 1);
        if (note->lines->len <= most)
            return;
        if (percent <= SMALLEST_TEXT) {
            g_ptr_array_set_size(note->lines, (int)most - 1);
            g_ptr_array_add(note->lines, g_strdup("…"));
            note->is_cut = TRUE;
            return;
        }
        g_ptr_array_unref(note->lines);
    }
}

/* As level with its anchor as the strip and the note above allow. */
static void place_note(const RlCanvas *canvas, Note *note, double height, double top)
{
    RlRect strip = canvas->callout_strip;
    double padding = PADDING * canvas->em;
    RlRect box = {strip.x + NOTE_GAP * canvas->em, 0, strip.width - NOTE_GAP * canvas->em};
    RlRect room = {0, 0, box.width - 2 * padding, height - 2 * padding};
    fit_note(canvas, note, room);
    box.height = note->lines->len * RL_LINE_HEIGHT * note->style.font.size + 2 * padding;
    box.y = fmax(note->level - box.height / 2, top);
    note->box = box;
}

static void draw_pointer(RlCanvas *canvas, const Note *note)
{
    double stroke = get_stroke(canvas);
    RlRect target = note->target;
    double end = CLAMP(note->level, note->box.y + stroke, note->box.y + note->box.height - stroke);
    double bend = note->box.x - (NOTE_GAP - OVERHANG) / 2 * canvas->em;
    double edge = CLAMP(note->level, target.y, target.y + target.height);
    double start = target.x + (edge == note->level ? target.width : target.width / 2);
    const RlPoint path[] = {
        {start, edge}, {start, note->level}, {bend, note->level}, {bend, end}, {note->box.x, end}};
    rl_canvas_line(canvas, path, G_N_ELEMENTS(path), canvas->theme->ink, stroke, FALSE);
}

static void draw_note(RlCanvas *canvas, const Note *note)
{
    double padding = PADDING * canvas->em;
    double pitch = RL_LINE_HEIGHT * note->style.font.size;
    if (!isnan(note->level))
        draw_pointer(canvas, note);
    rl_canvas_fill(canvas, note->box, get_tint(canvas), 0.25 * canvas->em);
    rl_canvas_outline(canvas, note->box, canvas->theme->ink, 0.25 * canvas->em, get_stroke(canvas));
    RlRect inside = {note->box.x + padding, note->box.y + padding, note->box.width - 2 * padding,
                     note->box.height - 2 * padding};
    RlBlock block = {RL_BLOCK_PLAIN, inside, note->text, note->style.font, note->style.color};
    RlCanvas pen = note->is_cut ? *canvas : rl_canvas_open_block(canvas, block);
    for (guint i = 0; i < note->lines->len; i++)
        rl_canvas_text(&pen, note->lines->pdata[i], inside.x, inside.y + (i + 0.5) * pitch,
                       note->style);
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

gboolean rl_callout_anchors_equal(const RlAnnotation *a, const RlAnnotation *b)
{
    return g_strcmp0(a->row, b->row) == 0 && g_strcmp0(a->build, b->build) == 0 &&
           g_strcmp0(a->at, b->at) == 0 && g_strcmp0(a->file, b->file) == 0 && a->line == b->line;
}

gboolean rl_callout_has_anchor(const RlAnnotation *annotation)
{
    return annotation->row || annotation->build || annotation->at || annotation->file;
}

static const RlRegion *find_region(const RlScene *scene, RlChartSubject *subject,
                                   const RlAnnotation *wanted)
{
    g_autoptr(GStringChunk) strings = g_string_chunk_new(256);
    for (guint i = 0; rl_callout_has_anchor(wanted) && i < scene->regions->len; i++) {
        const RlRegion *region = &g_array_index(scene->regions, RlRegion, i);
        RlAnnotation anchor = rl_chart_get_anchor(subject, region, strings);
        if (rl_callout_anchors_equal(&anchor, wanted))
            return region;
    }
    return NULL;
}

static gboolean holds_point(const RlScene *scene, RlRect box)
{
    for (guint i = 0; i < scene->marks->len; i++) {
        const RlMark *mark = &g_array_index(scene->marks, RlMark, i);
        if (mark->kind == RL_MARK_POINT &&
            hypot(mark->box.x + mark->radius - box.x - box.width / 2,
                  mark->box.y + mark->radius - box.y - box.height / 2) < 0.01)
            return TRUE;
    }
    return FALSE;
}

/* The nearest to the middle of @target that passes between the texts on its right. */
static double find_free_level(const RlCanvas *canvas, RlRect target)
{
    RlRect strip = canvas->callout_strip;
    double middle = round(target.y + target.height / 2);
    for (int distance = 0; distance < strip.height / 2; distance++) {
        for (int side = -1; side <= 1; side += 2) {
            double level = middle + side * distance;
            if (level >= strip.y && level <= strip.y + strip.height &&
                !strikes_text(canvas, (RlRect){target.x + target.width, level, canvas->page->width},
                              CLEARANCE))
                return level;
        }
    }
    return middle;
}

/* What is not shown, because it is folded away, hidden or gone, leaves its note without a pointer.
 */
static Note mark_anchor(RlCanvas *canvas, RlChartSubject *subject, RlAnnotation annotation)
{
    const RlRegion *region = find_region(canvas->scene, subject, &annotation);
    if (!region && annotation.row && annotation.build) {
        annotation.build = NULL;
        region = find_region(canvas->scene, subject, &annotation);
    }
    if (!region)
        return (Note){annotation.text, .level = NAN};

    RlRect box = region->box;
    double overhang = OVERHANG * canvas->em;
    if (annotation.at && holds_point(canvas->scene, box)) {
        double radius = RING * canvas->em;
        box = (RlRect){box.x + box.width / 2 - radius, box.y + box.height / 2 - radius, 2 * radius,
                       2 * radius};
        rl_canvas_outline(canvas, box, canvas->theme->ink, radius, get_stroke(canvas));
    } else {
        if (annotation.row && !annotation.build && !annotation.file)
            box = (RlRect){box.x - overhang, box.y, canvas->callout_strip.x - box.x + 2 * overhang,
                           box.height};
        highlight(canvas, box);
    }
    return (Note){annotation.text, box, annotation.text ? find_free_level(canvas, box) : NAN};
}

static int compare_levels(gconstpointer a, gconstpointer b)
{
    double first = fmax(((const Note *)a)->level, 0);
    double second = fmax(((const Note *)b)->level, 0);
    return (first > second) - (first < second);
}

void rl_callout_draw(RlCanvas *canvas, RlChartSubject *subject)
{
    if (canvas->callout_strip.height == 0)
        return;
    RlAnnotation called = {.row = rl_chart_subject_get_outline(subject).choices->callout_row};
    RlAnnotations annotations = canvas->page->annotations;
    if (annotations.length == 0 && *called.row)
        annotations = (RlAnnotations){&called, 1};

    g_autoptr(GArray) notes = g_array_new(FALSE, FALSE, sizeof(Note));
    for (guint i = 0; i < annotations.length; i++) {
        Note note = mark_anchor(canvas, subject, annotations.items[i]);
        if (note.text)
            g_array_append_val(notes, note);
    }
    g_array_sort(notes, compare_levels);
    if (notes->len > 0)
        draw_notes(canvas, (Note *)notes->data, notes->len);
}
