#pragma once

#include "import/table/rl-sheet.h"

/** What a column says about its row, other than a measurement. */
typedef enum {
    RL_KEY_NAME,
    RL_KEY_MODULE,
    RL_KEY_CATEGORY,
    RL_KEY_BUILD,
    RL_KEY_METRIC,
    RL_KEY_UNIT,
    /** 0 for the rows that add up, more for their members. */
    RL_KEY_LEVEL,
    RL_N_KEYS,
} RlSheetKey;

typedef enum {
    RL_SHAPE_NONE,
    /** MAQAO's comparison: a row of metrics above a row of builds. */
    RL_SHAPE_WIDE,
    /** A row for each build and function. */
    RL_SHAPE_LONG,
    /** A column for each build. */
    RL_SHAPE_MATRIX,
} RlSheetShape;

/** Runlens's own tables are read by position, since their builds and rows may have any names. */
typedef enum {
    RL_EXPORT_FORM_NONE,
    /** Titles are builds. */
    RL_EXPORT_FORM_BUILDS,
    /** Titles are a build and a quantity, as in the window's table. */
    RL_EXPORT_FORM_QUANTITIES,
} RlExportForm;

typedef struct {
    RlSheetShape shape;
    /** The column of each key, or -1. */
    int keys[RL_N_KEYS];
    /** Whether the names stand under the title of a metric, as in Runlens's Markdown. */
    gboolean has_metric_corner;
    RlExportForm export;
    /** With RL_EXPORT_FORM_QUANTITIES, how each build's first title ends: " Time (s)". */
    const char *time_suffix;
} RlSheetTitles;

/** Goes by what the titles say, as for any table but an export. */
RlSheetTitles rl_titles_read_keys(const RlSheetRow *row);

/** @first is the row below the titles; without it, all that may be an export passes for one. */
RlSheetTitles rl_titles_read(const RlSheetRow *row, const RlSheetRow *first);

RlSheetTitles rl_sheet_read_titles(const RlSheet *sheet);

/** Whether @title, among the builds, would be read as having a unit or naming a metric. */
gboolean rl_title_states_quantity(const char *title);

/** Whether @column of @row is neither a key nor the row numbers that pandas and R write. */
gboolean rl_titles_is_measure(const RlSheetTitles *self, const RlSheetRow *row, guint column);

/** Whether @title names a compiler or a level of optimisation. */
gboolean rl_titles_names_compiler(const char *title);

/** Whether the first rows of @sheet are those of a profile, and not of some other table. */
gboolean rl_sheet_is_profile(const RlSheet *sheet);
