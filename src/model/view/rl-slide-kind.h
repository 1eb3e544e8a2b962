#pragma once

typedef enum {
    RL_SLIDE_CHART,
    RL_SLIDE_TITLE,
    RL_SLIDE_SECTION,
    RL_SLIDE_TEXT,
    RL_N_SLIDE_KINDS,
} RlSlideKind;
