#pragma once

#include <adwaita.h>

/** Lets the wrapping labels under @root take what width they get, rather than try dozens. */
void rl_widget_wrap_once(gpointer root);
