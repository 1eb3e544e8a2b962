#include "base/rl-replace-file.h"

#include "base/rl-error.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <unistd.h>

gboolean rl_replace_file(const char *path, const char *bytes, gsize length, GError **error)
{
    GStatBuf status;
    gboolean exists = g_stat(path, &status) == 0;
    /* Renaming would replace a device, a pipe or a write-protected file without complaint. */
    if (exists && (!S_ISREG(status.st_mode) || g_access(path, W_OK) != 0)) {
        const char *cause = S_ISREG(status.st_mode) ? g_strerror(errno) : _("not a regular file");
        rl_fail(error, RL_ERROR_CHOICE, "%s", cause);
        return rl_error_locate(error, path, 0);
    }
    g_autofree char *target = realpath(path, NULL);
    g_autoptr(GError) cause = NULL;
    if (g_file_set_contents_full(target ? target : path, bytes ? bytes : "", (gssize)length,
                                 G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE,
                                 exists ? (int)(status.st_mode & 0777) : 0666, &cause))
        return TRUE;
    /* GLib's message starts with the name of its temporary file. */
    const char *reason = g_strrstr(cause->message, ": ");
    g_set_error_literal(error, cause->domain, cause->code, reason ? reason + 2 : cause->message);
    return rl_error_locate(error, path, 0);
}
