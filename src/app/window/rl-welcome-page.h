#pragma once

#include <adwaita.h>

/** What an empty window offers: a folder, the samples and the recent paths. */
#define RL_TYPE_WELCOME_PAGE (rl_welcome_page_get_type())
G_DECLARE_FINAL_TYPE(RlWelcomePage, rl_welcome_page, RL, WELCOME_PAGE, AdwBin)
