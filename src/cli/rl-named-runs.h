#pragma once

#include "model/rl-collection.h"

/** Loads the one @path, or fails. */
typedef RlCollection *(*RlLoadPathFunc)(const char *path, gconstpointer data, GError **error);

/**
 * The report with the builds of @base, which may be NULL, and then the runs that @values name,
 * each as NAME=PATH or NAME=PATH#BUILD. A run that @base has already is renamed.
 */
RlReport *rl_named_runs_combine(RlReport *base, const char *const *values, RlLoadPathFunc load,
                                gconstpointer data, GError **error);
