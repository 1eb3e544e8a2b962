#pragma once

#include "symbols/rl-span.h"

/** The part of @name that is left without what compilers, linkers and profilers put around it. */
RlSpan rl_decoration_strip(const char *name);

/** Whether @text, which starts with a dot, is a compiler's suffix such as ".constprop.0". */
gboolean rl_decoration_is_suffix(RlSpan text);
