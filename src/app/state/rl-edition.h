#pragma once

/* Copies of a report under the user's names. Any thread may make them. */

#include "model/rl-report.h"
#include "model/rl-view.h"

/**
 * @original as @name, with its builds called as @build_names says: an "a{ss}" from their own names,
 * or NULL. It is ready to compare.
 */
RlReport *rl_edition_new(RlReport *original, const char *name, GVariant *build_names,
                         GError **error);

/** The report that @report is an edition of, else @report. */
RlReport *rl_edition_get_original(RlReport *report);

/** What @to calls the build that @from calls @name; @name if either lacks it. */
const char *rl_edition_translate(RlReport *from, RlReport *to, const char *name);

/** The same for every build that @view names. */
void rl_edition_translate_view(RlReport *from, RlReport *to, RlView *view);

/** Prepares a report that comes from disk, as opposed to one that the user combined. */
void rl_edition_prepare_loaded(RlReport *report);
gboolean rl_edition_is_loaded(RlReport *report);
