#include "chart/guides/rl-column-heads.h"

#include "analysis/comparison/rl-row-order.h"
#include "analysis/findings/rl-headline.h"
#include "base/rl-format.h"
#include "chart/guides/rl-caption.h"

/* The heads' height comes from the first builds, so that it holds still while they scroll. */
#define BUILDS_MEASURED 64
#define MOST_NAME_LINES 4
/* In ems. */
#define SIDE_ROOM 0.5
#define KEY_ROOM 0.7
#define LINE_HEIGHT 1.3
/* Text sizes, in tenths of the ordinary one. */
#define SMALLEST_TENTHS 5
#define COMFORTABLE_TENTHS 8

static char *dup_name(const RlVerdict *verdict, guint build)
{
    return g_strdup(verdict->standings[build].name);
}

static char *dup_total(const RlVerdict *verdict, guint build)
{
    return g_strdup(rl_verdict_format(verdict, verdict->standings[build].total).text);
}

static GStrv wrap(const RlColumnHeads *self, const RlHeadPart *part, guint build, double room,
                  gboolean *is_cut)
{
    RlTypesetter *typesetter = self->canvas->page->typesetter;
    g_autofree char *text = part->dup_text(rl_comparison_get_verdict(self->comparison), build);
    GStrv lines = (part->dup_text == dup_name ? rl_typesetter_wrap_name : rl_typesetter_wrap)(
        typesetter, text, part->style.font, room, part->n_lines);
    *is_cut = FALSE;
    for (guint i = 0; lines[i]; i++)
        *is_cut |= !strstr(text, lines[i]);
    return lines;
}

/* The most lines that a build's text takes. */
static guint count_lines(const RlColumnHeads *self, const RlHeadPart *part, double room,
                         gboolean *any_cut)
{
    guint n_builds = MIN(rl_comparison_get_verdict(self->comparison)->n_builds, BUILDS_MEASURED);
    guint n_lines = 0;
    *any_cut = FALSE;
    for (guint build = 0; build < n_builds; build++) {
        gboolean is_cut = FALSE;
        g_auto(GStrv) lines = wrap(self, part, build, room, &is_cut);
        *any_cut |= is_cut;
        n_lines = MAX(n_lines, g_strv_length(lines));
    }
    return n_lines;
}

/* Shrinks @part until every text fits whole, if it can, and drops the lines that none needs. */
static gboolean shrink_part(const RlColumnHeads *self, RlHeadPart *part, double room, int largest,
                            int smallest)
{
    gboolean is_cut = TRUE;
    guint n_lines = 0;
    for (int tenths = largest; is_cut && tenths >= smallest; tenths--) {
        part->style.font.size =
            rl_canvas_ink(self->canvas, tenths / 10.0, RL_ANCHOR_MIDDLE).font.size;
        n_lines = count_lines(self, part, room, &is_cut);
    }
    part->n_lines = n_lines;
    return !is_cut;
}

static RlHeadPart fit_names(const RlColumnHeads *self, double room)
{
    RlHeadPart part = {dup_name, rl_canvas_bold(self->canvas, 1, RL_ANCHOR_MIDDLE), 1};
    if (shrink_part(self, &part, room, 10, COMFORTABLE_TENTHS))
        return part;
    part.n_lines = self->canvas->page->scrolls ? MOST_NAME_LINES - 1 : MOST_NAME_LINES;
    shrink_part(self, &part, room, COMFORTABLE_TENTHS,
                self->canvas->page->scrolls ? COMFORTABLE_TENTHS : SMALLEST_TENTHS);
    return part;
}

static void fit_standings(RlColumnHeads *self, double room)
{
    RlTextStyle style = rl_canvas_muted(self->canvas, COMFORTABLE_TENTHS / 10.0, RL_ANCHOR_MIDDLE);
    self->parts[1] = (RlHeadPart){rl_caption_dup_standing, style, 1};
    if (shrink_part(self, &self->parts[1], room, COMFORTABLE_TENTHS, COMFORTABLE_TENTHS))
        return;

    self->parts[1] = (RlHeadPart){dup_total, style, 1};
    self->parts[2] = (RlHeadPart){rl_headline_standing, style, 2};
    for (guint i = 1; i < G_N_ELEMENTS(self->parts); i++) {
        if (!shrink_part(self, &self->parts[i], room, COMFORTABLE_TENTHS, SMALLEST_TENTHS))
            self->parts[i].n_lines = 0;
    }
}

RlColumnHeads rl_column_heads_fit(RlCanvas *canvas, RlComparison *comparison, double pitch)
{
    RlColumnHeads self = {canvas, comparison};
    double room = pitch - SIDE_ROOM * canvas->em;
    self.parts[0] = fit_names(&self, room);
    fit_standings(&self, room);

    double height = KEY_ROOM * canvas->em;
    for (guint i = 0; i < G_N_ELEMENTS(self.parts); i++)
        height += self.parts[i].n_lines * LINE_HEIGHT * self.parts[i].style.font.size;
    self.strip = rl_canvas_take_top(canvas, height);
    return self;
}

/* Names stand on the bottom of their lines, and the rest hangs from them. */
static void draw_part(const RlColumnHeads *self, const RlHeadPart *part, guint build, RlRect box)
{
    gboolean is_name = part->dup_text == dup_name;
    gboolean is_cut = FALSE;
    g_auto(GStrv) lines =
        wrap(self, part, build, box.width - SIDE_ROOM * self->canvas->em, &is_cut);
    /* Part of a name still helps; part of a figure would mislead. */
    if (is_cut && !is_name)
        return;
    guint n_skipped = is_name ? part->n_lines - g_strv_length(lines) : 0;
    for (guint i = 0; lines[i]; i++)
        rl_canvas_text(self->canvas, lines[i], box.x + box.width / 2,
                       box.y + (n_skipped + i + 0.5) * LINE_HEIGHT * part->style.font.size,
                       part->style);
}

/* Steps that narrow the way the numbers fall, in place of the end of the rule @key. */
static void draw_sort_mark(const RlColumnHeads *self, RlRect *key)
{
    double em = self->canvas->em;
    gboolean reversed = rl_comparison_get_choices(self->comparison)->sort_reversed;
    key->width -= em;
    for (int step = 0; step < 3; step++) {
        double width = 0.25 * em * (reversed ? step + 1 : 3 - step);
        RlRect line = {key->x + key->width + 0.6 * em - width / 2,
                       round(key->y + (step - 1) * 0.2 * em), width, MAX(round(0.12 * em), 1)};
        rl_canvas_fill(self->canvas, line, rl_canvas_ink(self->canvas, 1, RL_ANCHOR_START).color,
                       0);
    }
}

void rl_column_heads_draw(const RlColumnHeads *self, guint build, double x, double width)
{
    RlCanvas *canvas = self->canvas;
    double em = canvas->em;
    RlRect box = {x, self->strip.y, width, self->strip.height};
    rl_scene_add_region(canvas->scene, box, -1, (int)build);

    for (const RlHeadPart *part = self->parts; part < self->parts + G_N_ELEMENTS(self->parts);
         part++) {
        if (part->n_lines > 0)
            draw_part(self, part, build, box);
        box.y += part->n_lines * LINE_HEIGHT * part->style.font.size;
    }
    RlRect key = {x, round(box.y + 0.25 * em), width - MAX(round(0.13 * em), 1), round(0.2 * em)};
    if (rl_row_order_get_build(self->comparison) == (int)build)
        draw_sort_mark(self, &key);
    /* Without the build's own hue, which the cells use for faster and slower. */
    rl_canvas_fill(canvas, key, canvas->theme->grid, 0.1 * em);
}
