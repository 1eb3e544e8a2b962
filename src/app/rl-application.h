#pragma once

#include <adwaita.h>

#define RL_TYPE_APPLICATION (rl_application_get_type())
G_DECLARE_FINAL_TYPE(RlApplication, rl_application, RL, APPLICATION, AdwApplication)

RlApplication *rl_application_new(void);
