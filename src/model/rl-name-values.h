#pragma once

/* The values that people write into the names of files and folders. */

#include "model/rl-dimension.h"

/** In a build's name, this does what "/" does in a path. */
#define RL_NAME_PART_SEPARATOR " · "

/** A date as it is written. */
typedef struct {
    /** 0 where there is none. */
    int year;
    /** After a leading year, the month and the day. Before the year, either may be the day. */
    int first;
    int second;
    gboolean leads_with_year;
    /** "13:30:59", or empty. */
    char time[9];
} RlWrittenDate;

/** Cuts the last date out of @name: "2026-03-14", "20260314T0200", "2026/03/14" or "14.03.2026". */
RlWrittenDate rl_name_take_date(GString *name);

/** As in ISO 8601, or NULL if there is no such day. */
char *rl_written_date_dup_text(const RlWrittenDate *self, gboolean is_day_first);

/** Cuts out the last count of threads ("t8", "8threads") or of processes ("np4"); else gives 0. */
guint rl_name_take_count(GString *name, RlDimension dimension);

/** The compiler's options in @name, as "-O3 native"; or NULL. */
char *rl_name_dup_flags(const char *name);

/** The version in "gcc-12" or "clang19.1", or NULL. */
char *rl_name_dup_compiler_version(const char *name);

/** Whether all of @name is that of a machine or a kind of processor: "node01", "zen4". */
gboolean rl_name_is_machine(const char *name);

/** Whether it is "run3", "rep-2" or the like. */
gboolean rl_name_is_repeat(const char *name);

/** @name without its serial numbers and commit hashes. */
char *rl_name_dup_stem(const char *name);

/** Drops the extensions of profiles and tables from the end of @name. */
void rl_name_drop_extensions(GString *name);
