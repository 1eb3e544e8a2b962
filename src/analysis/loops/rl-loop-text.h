#pragma once

/* Finds loops in source text by their keywords and indentation, which serves C, C++ and Fortran
 * alike, and needs only the lines that a recording kept. */

#include "model/code/rl-line-times.h"

typedef struct {
    /** From any directives above it to its last line. */
    guint first;
    guint last;
    /** The line of its keyword. */
    guint head;
    gboolean holds_loop;
} RlTextLoop;

/** The head of the innermost loop that holds the line @number, or 0. */
guint rl_loop_text_find_head(const RlLineTimes *text, const char *file, guint number);

/** The head of the loop around the one at @head, or 0. */
guint rl_loop_text_find_outer_head(const RlLineTimes *text, const char *file, guint head);

RlTextLoop rl_loop_text_measure(const RlLineTimes *text, const char *file, guint head);
