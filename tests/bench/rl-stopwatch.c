#include "rl-stopwatch.h"

#include <time.h>

static RlLap lap;
static RlLapse started;
static RlLapse woken;

static double read_clock(clockid_t clock)
{
    struct timespec time;
    clock_gettime(clock, &time);
    return ((double)time.tv_sec * 1e3) + ((double)time.tv_nsec / 1e6);
}

static RlLapse since(RlLapse moment)
{
    return (RlLapse){read_clock(CLOCK_MONOTONIC) - moment.wall,
                     read_clock(CLOCK_THREAD_CPUTIME_ID) - moment.cpu};
}

static void end_stall(void)
{
    RlLapse stall = since(woken);
    lap.busy = (RlLapse){lap.busy.wall + stall.wall, lap.busy.cpu + stall.cpu};
    lap.longest_stall =
        (RlLapse){MAX(lap.longest_stall.wall, stall.wall), MAX(lap.longest_stall.cpu, stall.cpu)};
    woken = since((RlLapse){0});
}

static int poll_and_count(GPollFD *files, guint n_files, int timeout)
{
    end_stall();
    int result = g_poll(files, n_files, timeout);
    woken = since((RlLapse){0});
    return result;
}

void rl_stopwatch_start(void)
{
    g_main_context_set_poll_func(NULL, poll_and_count);
    lap = (RlLap){0};
    started = woken = since((RlLapse){0});
}

RlLap rl_stopwatch_read(void)
{
    end_stall();
    lap.elapsed = since(started);
    return lap;
}

void rl_stopwatch_print(const char *name, RlLapse lapse)
{
    g_print("%s\t%.0f\t%.0f\n", name, lapse.wall * 1e3, lapse.cpu * 1e3);
}
