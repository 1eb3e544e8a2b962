#pragma once

#include "analysis/verdict/rl-verdict.h"

/** A function that a row could be merged with. */
typedef struct {
    const RlRow *row;
    /** Of the same category. */
    gboolean is_akin;
    /** From 0 to 1: how much of the two rows' differences between builds a merge would cancel. */
    double evenness;
    gboolean shares_lines;
    gboolean is_likely;
} RlPartner;

/** An RlPartner for each of @functions but @row itself: likely ones, akin ones, then the rest. */
GArray *rl_partners_list(const RlVerdict *verdict, const RlRows *functions, const RlRow *row);

/** Where the code of @row is, as "mg.cpp:894-897" for each file; or NULL. */
char *rl_row_dup_lines(const RlVerdict *verdict, const RlRow *row);
