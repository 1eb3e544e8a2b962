#include "base/rl-error.h"

G_DEFINE_QUARK(rl_error, rl_error)

gboolean rl_fail(GError **error, RlError code, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_propagate_error(error, g_error_new_valist(RL_ERROR, (int)code, format, arguments));
    va_end(arguments);
    return FALSE;
}

gboolean rl_error_locate(GError **error, const char *path, guint line)
{
    g_autofree char *name = g_filename_display_name(path);
    if (line > 0)
        g_prefix_error(error, "%s:%u: ", name, line);
    else
        g_prefix_error(error, "%s: ", name);
    return FALSE;
}
