#pragma once

#include <glib.h>

/**
 * A note on a slide, and what it points to: a row; with a build, a cell; with @at, a point; with a
 * file, a source line. Anchors go by names, so they follow their data. What is unused is NULL or 0.
 */
typedef struct {
    /** NULL only highlights the anchor. */
    const char *text;
    /** A row's key, and a build's id. */
    const char *row;
    const char *build;
    /** The value on a curve's axis, such as "8" or "2026-03-14". */
    const char *at;
    const char *file;
    guint line;
} RlAnnotation;

/** Borrows its items. */
typedef struct {
    const RlAnnotation *items;
    guint length;
} RlAnnotations;
