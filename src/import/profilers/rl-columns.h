#pragma once

/* The lines, cells, numbers and units of the reports that profilers print. */

#include <glib.h>

/** What follows @key on the first line that starts with it, blanks aside; or NULL. */
const char *rl_text_find_key(const char *text, const char *key);

/** The rest of that line without the blanks around it, or NULL. */
char *rl_text_dup_value(const char *text, const char *key);

/** Cuts the next word off @rest, which moves to the start of the one after. Empty at the end. */
char *rl_columns_cut_word(char **rest);

/** The cells of one line of CSV, less any empty ones at its end. */
GStrv rl_columns_split_csv(const char *line, char delimiter, GError **error);

/** The index of @title, or -1. */
int rl_columns_find(GStrv titles, const char *title);

/** The cell at @index, or "" if there is none. */
const char *rl_columns_get(GStrv cells, int index);

/** A number from 0 to 10³⁰, or NAN. @rest gets what follows it; if NULL, nothing may. */
double rl_columns_scan(const char *text, const char **rest);

/** Reads a cell that holds only such a number. */
gboolean rl_columns_read(const char *cell, double *value, GError **error);

/** The same for a tool that puts commas between thousands. */
gboolean rl_columns_read_grouped(const char *cell, double *value, GError **error);

/** The seconds in one @unit, such as "ms" or "microsecs"; NAN if it is no unit of time. */
double rl_columns_get_unit_seconds(const char *unit);

/** The seconds in "0.5s" or "10000 microsecs"; NAN for other text, and for NULL. */
double rl_duration_scan(const char *text);

/** "2025-06-10T10:33:24" for "Tue Jun 10 10:33:24 2025"; NULL for other text, and for NULL. */
char *rl_date_dup_from_ctime(const char *text);
