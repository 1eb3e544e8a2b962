#include "config.h"

#include "model/rl-locale.h"

#include <glib/gi18n.h>
#include <locale.h>

/* A program in a build folder takes the catalogues built beside it. */
static char *find_catalogues(void)
{
    g_autofree char *program = g_file_read_link("/proc/self/exe", NULL);
    g_autofree char *build = g_canonicalize_filename("../../..", program ? program : "/");
    g_autofree char *mark = g_build_filename(build, "build.ninja", NULL);
    return g_file_test(mark, G_FILE_TEST_EXISTS) ? g_build_filename(build, "po", NULL)
                                                 : g_strdup(RL_LOCALEDIR);
}

void rl_locale_init(void)
{
    g_autofree char *catalogues = find_catalogues();
    (void)setlocale(LC_ALL, "");
    bindtextdomain(GETTEXT_PACKAGE, catalogues);
    bind_textdomain_codeset(GETTEXT_PACKAGE, "UTF-8");
    textdomain(GETTEXT_PACKAGE);
}
