#pragma once

#include "app/state/rl-document.h"

/** Reads the remarks at @paths off the main thread, gives them to a build, and tells the user. */
void rl_remarks_job_start(RlDocument *document, RlReport *report, const char *build_id,
                          const char *const *paths);
