#pragma once

#include "chart/rl-scene.h"

/** Writes the shapes of a slide, a layout or a master, in PresentationML. */
typedef struct {
    GString *xml;
    const RlTheme *theme;
    /** English Metric Units, 914,400 to the inch, in a pixel. */
    double unit;
    guint n_shapes;
} RlShapes;

/** The start of the content type of a part. */
#define RL_PPTX_TYPE "application/vnd.openxmlformats-officedocument.presentationml."

/** The opening tag of a part, with its namespaces and any further @attributes. */
GString *rl_shapes_open_part(const char *root, const char *attributes);

/** Starts the shapes of a part. A background other than the theme's is the part's own. */
void rl_shapes_open(RlShapes *self, const char *name, gboolean is_master, RlColor background);
void rl_shapes_close(RlShapes *self);

/**
 * @placeholder is the attributes of the placeholder that it fills, or NULL for a text box. Without
 * a width it inherits its place, and without a size of text its style.
 */
void rl_shapes_add_text(RlShapes *self, const char *name, const char *placeholder,
                        const RlBlock *block);

void rl_shapes_add_slide_number(RlShapes *self, RlRect box, guint number);
void rl_shapes_add_slide_image(RlShapes *self, RlRect box);
void rl_shapes_add_rect(RlShapes *self, const RlMark *mark);

/** @png and @svg are the numbers of links. */
void rl_shapes_add_picture(RlShapes *self, RlRect box, const char *alternative, guint png,
                           guint svg);
