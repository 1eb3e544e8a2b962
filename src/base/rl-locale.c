#include "config.h"

#include "base/rl-installation.h"
#include "base/rl-locale.h"

#include <glib/gi18n.h>
#include <locale.h>

void rl_locale_init(void)
{
    g_autofree char *catalogues = rl_installation_find(RL_LOCALEDIR, "locale", "po");
    (void)setlocale(LC_ALL, "");
    bindtextdomain(GETTEXT_PACKAGE, catalogues);
    bind_textdomain_codeset(GETTEXT_PACKAGE, "UTF-8");
    textdomain(GETTEXT_PACKAGE);
}
