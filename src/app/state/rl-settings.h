#pragma once

#include <gio/gio.h>

/** The preferences and remembered state. The caller does not own the result. */
GSettings *rl_settings_get(void);

/** The path of @name among the program's own data, whether it is installed or only built. */
char *rl_data_dup_path(const char *name);
