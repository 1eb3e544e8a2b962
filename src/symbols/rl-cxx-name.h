#pragma once

#include "symbols/rl-span.h"

/** Whether @name has the punctuation of a demangled C++ name. */
gboolean rl_cxx_name_detect(RlSpan name);

/**
 * Fills the empty @function with the qualified name in @signature, which may be cut short.
 * Return type, parameters, qualifiers and tags go; template arguments stay.
 */
void rl_cxx_name_reduce(RlSpan signature, GString *function);

/** Appends @name to @label with "…" for its template arguments and parameters. */
void rl_cxx_name_abbreviate(RlSpan name, GString *label);
