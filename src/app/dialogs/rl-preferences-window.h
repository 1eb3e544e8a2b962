#pragma once

#include <adwaita.h>

#define RL_TYPE_PREFERENCES_WINDOW (rl_preferences_window_get_type())
G_DECLARE_FINAL_TYPE(RlPreferencesWindow, rl_preferences_window, RL, PREFERENCES_WINDOW,
                     AdwPreferencesWindow)

/** Makes the program light or dark as the preference says, from now on. */
void rl_preferences_follow_style(void);
