#pragma once

#include <glib.h>

/** Options that commands take together. */
typedef enum {
    RL_FLAGS_BUILDS = 1 << 0,
    RL_FLAGS_ROWS = 1 << 1,
    RL_FLAGS_CHART = 1 << 2,
    RL_FLAGS_FORMAT = 1 << 3,
    RL_FLAGS_OUTPUT = 1 << 4,
    RL_FLAGS_GATE = 1 << 5,
    /** For a command that reads no reports. */
    RL_FLAGS_NO_PATHS = 1 << 6,
    RL_FLAGS_PAGE = 1 << 7,
    RL_FLAGS_SLIDES = 1 << 8,
    /** Builds are programs to run, and paths are their arguments. */
    RL_FLAGS_RECORD = 1 << 9,
    RL_FLAGS_SCALING = 1 << 12,
    RL_FLAGS_HISTORY = 1 << 13,
} RlFlagSet;

/** A command's arguments as typed; NULL where not given. */
typedef struct {
    /** The RlFlagSets of the command. */
    guint sets;
    GStrv paths;
    /** Each --build. */
    GStrv named_runs;
    /** Each --source. */
    GStrv source_folders;
    /** Each --remarks. */
    GStrv remarks;
    GStrv where;
    char *layout;
    char *compare_by;
    char *scaling;
    char *recent;
    char *report;
    char *baseline;
    char *builds;
    char *tie;
    char *max_slowdown;
    char *max_row_slowdown;
    char *corrections;
    char *group;
    char *metric;
    char *top;
    char *filter;
    char *category;
    char *module;
    char *sort;
    char *kind;
    char *color;
    char *target;
    char *title;
    char *theme;
    char *size;
    char *scale;
    char *format;
    char *output;
    char *repeat;
    char *threads;
    gboolean refresh;
    gboolean help;
} RlFlags;

/** A parser that fills @self with the options of @sets. */
GOptionContext *rl_flags_new_parser(RlFlags *self, guint sets);

/** Parses @arguments, the first of which is the command's name. */
gboolean rl_flags_parse(RlFlags *self, GOptionContext *parser, char **arguments, GError **error);

/** The RlExportUse of the formats that --format chooses from. */
guint rl_flags_get_format_uses(guint sets);

/** What --scaling takes, as strings. */
GPtrArray *rl_flags_list_scalings(guint sets);

/** The endings that --output must have, as strings; none where any will do. */
GPtrArray *rl_flags_list_endings(guint sets);

/**
 * A line for each option of @sets, for completion and the man page: its name, its untranslated
 * placeholder if it takes a value, and the values or endings that it takes, with spaces between.
 */
char *rl_flags_describe(guint sets);

void rl_flags_clear(RlFlags *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(RlFlags, rl_flags_clear)
