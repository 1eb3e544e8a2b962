#pragma once

#include "app/window/rl-window.h"

/** Puts the window's chart on the clipboard as a PNG, in the size and style last exported. */
void rl_chart_copy_to_clipboard(RlWindow *window);
