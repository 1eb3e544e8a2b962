#include "app/rl-application.h"
#include "base/rl-format.h"
#include "base/rl-locale.h"

int main(int argc, char **argv)
{
    rl_locale_init();
    rl_format_follow_locale();

    g_autoptr(RlApplication) application = rl_application_new();
    return g_application_run(G_APPLICATION(application), argc, argv);
}
