#pragma once

#include <adwaita.h>

/** The resource of the template for the widget in the file @name.c. */
#define RL_TEMPLATE(name) "/io/github/runlens/Runlens/ui/" name ".ui"
