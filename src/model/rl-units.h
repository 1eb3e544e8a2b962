#pragma once

/* Units that only some profilers have. Like those of rl-metric.h, no two can share a report. */

/** Seconds summed over the kernels that ran on a GPU. */
#define RL_UNIT_GPU_SECONDS "GPU s"
/** A mean over the ranks, where RL_UNIT_SAMPLES is a sum. */
#define RL_UNIT_SAMPLES_PER_RANK "samples per rank"
