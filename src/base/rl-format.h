#pragma once

#include <glib.h>

/** A short text returned by value: `rl_format_seconds(x).text` lives to the end of the statement.
 */
typedef struct {
    char text[64];
} RlFigure;

/** From now on, figures for people take the locale's decimal mark, and not the translation's. */
void rl_format_follow_locale(void);

/* These are for people. */

/** Whole numbers from a million up, such as counts of cycles, are shortened: "12.35G". */
RlFigure rl_format_number(double value, int decimals);

/** With its sign, "+1.20" or "−0.04"; a change that rounds to zero has none. */
RlFigure rl_format_change(double change, int decimals);

/** "4.26 s" */
RlFigure rl_format_seconds(double seconds);

/** "21.28 s", "35.45%" or "96" */
RlFigure rl_format_amount(double value, int decimals, const char *unit);

/** "4.98×" */
RlFigure rl_format_ratio(double ratio);

/** 0.055 is "5.5%" and 0.69 is "69%". */
RlFigure rl_format_share(double share);

/** For data files: the same in every locale, without the noise that adding decimals leaves. */
RlFigure rl_format_data(double value);

/** "a", "a and b", "a, b and c"; past @most names, "a, b and 3 more". */
char *rl_format_list(const char *const *names, guint n_names, guint most);

/** "a, b or c", from an array of strings. */
char *rl_format_choices(const GPtrArray *names);

/** @text with each control character as a space, which is safe on one line of any format. */
char *rl_format_printable(const char *text);

/** Whether @at, in @text, is a space of "4 s" or "4 CPU s", where no line may end. */
gboolean rl_format_is_unit_gap(const char *text, const char *at);

/** @text with no-break spaces in those gaps. */
char *rl_format_bind_units(const char *text);
