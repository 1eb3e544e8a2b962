#include "import/rl-reader.h"

#include "import/rl-text-file.h"
#include "model/rl-error.h"

#include <glib/gi18n.h>

static const RlReader *const readers[] = {
    &rl_pipe_table_reader,
};

const RlReader *rl_reader_find(const char *path, GError **error)
{
    g_autofree char *head = rl_text_file_read_head(path, error);
    if (!head)
        return NULL;
    for (guint i = 0; i < G_N_ELEMENTS(readers); i++) {
        if (readers[i]->recognises(head))
            return readers[i];
    }
    rl_fail(error, RL_ERROR_INPUT, "%s",
            *head ? _("not a comparison table in UTF-8: no row starts with “| Name | Module |”")
                  : _("the file is empty"));
    rl_error_locate(error, path, 1);
    return NULL;
}
