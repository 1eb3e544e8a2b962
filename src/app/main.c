#include "config.h"

#include "app/rl-application.h"
#include "model/rl-format.h"

#include <glib/gi18n.h>
#include <locale.h>

int main(int argc, char **argv)
{
    setlocale(LC_ALL, "");
    bindtextdomain(GETTEXT_PACKAGE, RL_LOCALEDIR);
    bind_textdomain_codeset(GETTEXT_PACKAGE, "UTF-8");
    textdomain(GETTEXT_PACKAGE);
    rl_format_follow_locale();

    g_autoptr(RlApplication) application = rl_application_new();
    return g_application_run(G_APPLICATION(application), argc, argv);
}
