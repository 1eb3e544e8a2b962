#pragma once

#include <adwaita.h>

/** Gives a menu button or a split button a menu whose widgets are made when it first opens. */
void rl_button_offer_menu(gpointer button, gpointer menu);
