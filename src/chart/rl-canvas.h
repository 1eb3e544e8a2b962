#pragma once

#include "chart/rl-chart.h"

/** Smaller text cannot be read, so a chart that needs it is refused. */
#define RL_SMALLEST_TEXT 7.0

/** From one line of a paragraph to the next, in sizes of its text. */
#define RL_LINE_HEIGHT 1.3

/** A scene being drawn. Lengths are in pixels; text is placed by its vertical middle. */
typedef struct {
    RlScene *scene;
    const RlPage *page;
    const RlTheme *theme;
    /** The size of ordinary text, which all other lengths follow. */
    double em;
    /** What is still free: the frame, legends and axes take their strips from it. */
    RlRect area;
    /** Where marks go. */
    RlLayer layer;
    gboolean is_in_block;
    /** The strip kept for notes; without height on a chart that takes none. */
    RlRect callout_strip;
} RlCanvas;

typedef struct {
    RlFont font;
    RlColor color;
    RlAnchor anchor;
} RlTextStyle;

/** The caller owns the canvas's scene. */
RlCanvas rl_canvas_start(const RlPage *page);

/** How far a slide with room to spare may enlarge its text; 1 where the size of text is set. */
double rl_canvas_get_largest_scale(const RlCanvas *self);

/** The size of subtitles and legends, which on a slide must carry across a room. */
double rl_canvas_get_aside_scale(const RlCanvas *self);

/** Whether text could grow, with something of @height in the area. */
gboolean rl_canvas_can_enlarge(const RlCanvas *self, double height);

/** Enlarges what follows, within that limit, until what is now @width by @height fills the area. */
void rl_canvas_enlarge(RlCanvas *self, double width, double height);

/** A copy that draws on @layer, at the size of text that the page began with. */
RlCanvas rl_canvas_open_layer(const RlCanvas *self, RlLayer layer);

/** Adds @block to the scene, and returns a copy on which to draw it. */
RlCanvas rl_canvas_open_block(const RlCanvas *self, RlBlock block);

RlRect rl_canvas_take_top(RlCanvas *self, double height);
RlRect rl_canvas_take_bottom(RlCanvas *self, double height);
RlRect rl_canvas_take_left(RlCanvas *self, double width);

/** Text @scale times the ordinary size. */
RlTextStyle rl_canvas_ink(const RlCanvas *self, double scale, RlAnchor anchor);
RlTextStyle rl_canvas_bold(const RlCanvas *self, double scale, RlAnchor anchor);
RlTextStyle rl_canvas_muted(const RlCanvas *self, double scale, RlAnchor anchor);

double rl_canvas_measure(const RlCanvas *self, const char *text, RlTextStyle style);

/** Returns the width of the text. */
double rl_canvas_text(RlCanvas *self, const char *text, double x, double y, RlTextStyle style);

/** The same, shortened to @width. */
double rl_canvas_text_within(RlCanvas *self, const char *text, double x, double y,
                             RlTextStyle style, double width);

/** The middle that puts text of @style on the baseline of text @beside whose middle is @y. */
double rl_canvas_align(double y, RlTextStyle style, RlTextStyle beside);

/** Wraps @text across the top of the area, and takes that strip. */
void rl_canvas_paragraph(RlCanvas *self, const char *text, RlTextStyle style, guint most_lines);

/** The same, for text that has a @role on a slide. */
void rl_canvas_block(RlCanvas *self, RlBlockRole role, const char *text, RlTextStyle style,
                     guint most_lines);

/** Edges snap to whole pixels, so that neighbours show no seams. */
void rl_canvas_fill(RlCanvas *self, RlRect box, RlColor color, double radius);
void rl_canvas_outline(RlCanvas *self, RlRect box, RlColor color, double radius, double stroke);

/** A horizontal or vertical hairline. */
void rl_canvas_rule(RlCanvas *self, RlRect span, RlColor color);

/** Joins @points. One that is not finite leaves a gap. */
void rl_canvas_line(RlCanvas *self, const RlPoint *points, guint n_points, RlColor color,
                    double stroke, gboolean dashed);

void rl_canvas_polygon(RlCanvas *self, const RlPoint *corners, guint n_corners, RlColor color);
void rl_canvas_point(RlCanvas *self, RlPoint middle, double radius, RlColor color);

/** Draws the title, the subtitle and the source line. */
void rl_canvas_frame(RlCanvas *self, const char *title, const char *subtitle, const char *source);

/** The top of the frame alone, from the scene's title and description. */
void rl_canvas_draw_head(RlCanvas *self);

/** Writes @number in the bottom corner of a finished @scene, which was laid out on @page. */
void rl_canvas_number_page(const RlPage *page, RlScene *scene, guint number);

/** Sets the error for a chart that does not fit its page, and returns FALSE. */
gboolean rl_canvas_refuse(const RlCanvas *self, const char *advice, GError **error);
