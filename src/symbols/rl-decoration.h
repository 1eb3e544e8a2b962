#pragma once

#include "symbols/rl-span.h"

/** The part of @name that is left without what compilers, linkers and profilers put around it. */
RlSpan rl_decoration_strip(const char *name);

/** Whether @text, which starts with a dot and follows @name, is a compiler's addition. */
gboolean rl_decoration_is_suffix(RlSpan name, RlSpan text);
