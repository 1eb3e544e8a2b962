#include "base/rl-installation.h"

#include <glib.h>

char *rl_installation_find(const char *configured, const char *shared, const char *built)
{
    g_autofree char *program = g_file_read_link("/proc/self/exe", NULL);
    g_autofree char *start = g_path_get_dirname(program ? program : "/");
    g_autofree char *share = g_canonicalize_filename("../share", start);
    g_autofree char *build = g_canonicalize_filename("../..", start);
    g_autofree char *own = g_build_filename(share, "runlens", NULL);
    g_autofree char *ninja = g_build_filename(build, "build.ninja", NULL);
    if (g_file_test(own, G_FILE_TEST_IS_DIR))
        return g_build_filename(share, shared, NULL);
    if (g_file_test(ninja, G_FILE_TEST_EXISTS))
        return g_build_filename(build, built, NULL);
    return g_strdup(configured);
}
