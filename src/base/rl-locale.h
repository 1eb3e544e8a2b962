#pragma once

/** Takes the user's locale and Runlens's translations. A program calls it first. */
void rl_locale_init(void);
