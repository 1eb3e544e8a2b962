#pragma once

#include "model/rl-metric.h"

/** The seconds in one @unit, such as "ms"; 0 if it is no unit of time. */
double rl_unit_get_seconds(const char *unit);

/** A title, taken apart into what it names and what stands where a unit would. */
typedef struct {
    /** In bytes, of what it names: all of the title unless @seconds is set. */
    gsize length;
    /** The seconds in its unit, or 0 if it has no unit of time. */
    double seconds;
    /** Whether it ends in brackets, whatever they hold. */
    gboolean has_brackets;
} RlTitleUnit;

RlTitleUnit rl_title_find_unit(const char *title);

/**
 * The heading that @title has in seconds, as "Elapsed (s)" for "Elapsed (ms)", with the @scale from
 * one to the other. A title of no known metric stays as it is, with a scale of 1.
 */
char *rl_title_dup_in_seconds(const char *title, double *scale);

/** Whether Runlens puts @title above times or what stands for them, in any unit. */
gboolean rl_title_is_time_heading(const char *title);

/** Where the metric starts in "gcc Time (s)", or NULL. "gcc 4 threads" is a build. */
const char *rl_title_find_metric_suffix(const char *title);
