#include "config.h"

#include "base/rl-locale.h"

#include <glib/gi18n.h>
#include <locale.h>

/* Relative to the executable, so that a prefix can be moved and a build folder runs as it is. */
static char *find_catalogues(void)
{
    g_autofree char *program = g_file_read_link("/proc/self/exe", NULL);
    g_autofree char *start = g_path_get_dirname(program ? program : "/");
    g_autofree char *installed = g_canonicalize_filename("../share/runlens", start);
    if (g_file_test(installed, G_FILE_TEST_IS_DIR))
        return g_canonicalize_filename("../share/locale", start);
    g_autofree char *built = g_canonicalize_filename("../../build.ninja", start);
    if (g_file_test(built, G_FILE_TEST_EXISTS))
        return g_canonicalize_filename("../../po", start);
    return g_strdup(RL_LOCALEDIR);
}

void rl_locale_init(void)
{
    g_autofree char *catalogues = find_catalogues();
    (void)setlocale(LC_ALL, "");
    bindtextdomain(GETTEXT_PACKAGE, catalogues);
    bind_textdomain_codeset(GETTEXT_PACKAGE, "UTF-8");
    textdomain(GETTEXT_PACKAGE);
}
