#pragma once

#include "analysis/series/rl-curves.h"

/** How one curve scales. Its arrays follow the positions, with NAN in gaps. */
typedef struct {
    /** The run that the others are measured against: the build's one on the fewest threads. */
    const RlMeasurement *base;
    guint base_position;
    /** Whether the problem grows with the threads, so that the ideal time stays level. */
    gboolean is_weak;
    /** How many times the base's threads or processes each run has. */
    double *growths;
    /** In weak scaling, of the work done in a second. */
    double *speedups;
    double *efficiencies;
    /** The fewest threads whose time ties with the best, and the most that were run. */
    guint best;
    guint last;
} RlGrowth;

/** Code of one curve, and its time on the clock at each position. */
typedef struct {
    guint curve;
    /** For a row's head, for a sentence, and for data files. */
    char *label;
    char *phrase;
    char *name;
    double *seconds;
    /** At the curve's last position: what it takes beyond its ideal. */
    double lost;
    /** Whether it ran on one thread there. */
    gboolean is_serial;
    /** Whether it is time outside the profile, or waiting in a runtime, rather than work. */
    gboolean is_remainder;
    gboolean is_waiting;
    /** Whether it is a loop of the function before it. */
    gboolean is_loop;
} RlBottleneck;

typedef struct {
    /** One for each curve. */
    RlGrowth *growths;
    guint n_curves;
    /** Of RlBottleneck, by curve and then by what they lose. */
    GArray *bottlenecks;
    /** Whether their seconds are on the clock. */
    gboolean has_clock;
} RlScaling;

RlScaling *rl_scaling_new(const RlCurves *curves, const RlChoices *choices);
void rl_scaling_free(RlScaling *self);

/** Amdahl's serial share that gives the speed-up at @position (Karp and Flatt); Gustafson's if
 * weak.
 */
double rl_growth_find_serial_share(const RlGrowth *self, guint position);

/** The ideal time at @position of what takes @seconds in the base. */
double rl_growth_find_ideal(const RlGrowth *self, double seconds, guint position);

/** Adds the rows of @curve that lose most to the bottlenecks. */
void rl_scaling_add_bottlenecks(RlScaling *scaling, const RlCurves *curves, guint curve);
