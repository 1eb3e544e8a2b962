#pragma once

#include <glib.h>

/** In milliseconds. The processor time is the main thread's, and tells work from waiting. */
typedef struct {
    double wall;
    double cpu;
} RlLapse;

/** What the main loop did, other than wait for events. */
typedef struct {
    RlLapse elapsed;
    RlLapse busy;
    RlLapse longest_stall;
} RlLap;

/** Starts a lap. */
void rl_stopwatch_start(void);

/** The lap so far. */
RlLap rl_stopwatch_read(void);

/** Prints a line of @name and the two times, with tabs between. */
void rl_stopwatch_print(const char *name, RlLapse lapse);
