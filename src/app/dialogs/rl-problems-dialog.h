#pragma once

#include "model/rl-collection.h"

#include <adwaita.h>

/** Lists what could not be read, each with its cause. */
#define RL_TYPE_PROBLEMS_DIALOG (rl_problems_dialog_get_type())
G_DECLARE_FINAL_TYPE(RlProblemsDialog, rl_problems_dialog, RL, PROBLEMS_DIALOG, AdwWindow)

GtkWindow *rl_problems_dialog_show(GtkWindow *parent, RlCollection *collection);
