/* A small OpenMP solver. -DPLANTED=NAME plants one known change, which Runlens must find. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <time.h>

#define NOTHING 0
#define MORE_WORK 1
#define MORE_SERIAL_WORK 2
#define LOST_PARALLELISM 3
#define IMBALANCE 4
#define WAIT 5
#define SLOWER_CALL 6
#define INLINED 7
#define PAGE_FAULTS 8

#ifndef PLANTED
#define PLANTED NOTHING
#endif

#define APART __attribute__((noinline))
#if PLANTED == INLINED
#define MAYBE_INLINED __attribute__((always_inline)) inline
#else
#define MAYBE_INLINED APART
#endif

enum {
    CELLS = 4096,
    STEPS = 20,
    PAGE = 4096,
    MESSAGE = 16 << 20
};

static double field[CELLS];

/* A chain of dependent operations, which no compiler can shorten or vectorise. */
static __attribute__((always_inline)) inline double churn(double value, int rounds)
{
    for (int round = 0; round < rounds; round++)
        value = value * 0.999 + 0.001;
    return value;
}

static APART void prepare(void)
{
    for (int cell = 0; cell < CELLS; cell++)
        field[cell] = churn(field[cell], PLANTED == MORE_SERIAL_WORK ? 1700 : 400);
}

/* The heaviest function never changes: blaming it is the mistake to catch. */
static APART void smooth(void)
{
#pragma omp parallel for
    for (int cell = 0; cell < CELLS; cell++)
        field[cell] = churn(field[cell], 3000);
}

static APART void relax(void)
{
#pragma omp parallel for if (PLANTED != LOST_PARALLELISM)
    for (int cell = 0; cell < CELLS; cell++)
        field[cell] = churn(field[cell], PLANTED == MORE_WORK ? 4600 : 2200);
}

static APART void refine(void)
{
#pragma omp parallel for schedule(static)
    for (int cell = 0; cell < CELLS; cell++) {
        int uneven = cell < CELLS / 2 ? 3600 : 400;
        field[cell] = churn(field[cell], PLANTED == IMBALANCE ? uneven : 2000);
    }
}

static MAYBE_INLINED double limit(double value)
{
    return churn(value, 1200);
}

static APART void flux(void)
{
#pragma omp parallel for
    for (int cell = 0; cell < CELLS; cell++)
        field[cell] = churn(limit(field[cell]), 400);
}

static APART void decay(void)
{
#pragma omp parallel for
    for (int cell = 0; cell < CELLS; cell++)
        for (int round = 0; round < 80; round++)
            field[cell] = (PLANTED == SLOWER_CALL ? tgamma : sqrt)(1.5 + field[cell] / 4);
}

static APART void exchange(void)
{
    if (PLANTED == WAIT)
        nanosleep(&(struct timespec){.tv_nsec = 20000000}, NULL);
    if (PLANTED != PAGE_FAULTS)
        return;
    char *message = mmap(NULL, MESSAGE, PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (message == MAP_FAILED)
        abort();
    madvise(message, MESSAGE, MADV_NOHUGEPAGE);
    for (int at = 0; at < MESSAGE; at += PAGE)
        message[at] = 1;
    munmap(message, MESSAGE);
}

int main(void)
{
    for (int step = 0; step < STEPS; step++) {
        prepare();
        smooth();
        relax();
        refine();
        flux();
        decay();
        exchange();
    }
    printf("%g\n", field[CELLS / 2]);
    return 0;
}
