#include "import/rl-reader.h"

#include "base/rl-error.h"

#include <glib/gi18n.h>

static const RlReader *const readers[] = {
    &rl_perf_data_reader,
    &rl_perf_report_reader,
    &rl_folded_reader,
    &rl_table_reader,
};

const char *rl_reader_explain_refusal(const char *head)
{
    if (!*head)
        return _("the file is empty");
    if (!g_unichar_validate(g_utf8_get_char_validated(head, -1)))
        return _("not UTF-8 text; save the file as UTF-8");
    if (strstr(head, "module;function_name;"))
        return _("this MAQAO table is read only as part of its experiment folder");
    if (strstr(head, "<html") || strstr(head, "<!DOCTYPE"))
        return _("this page is not a MAQAO ONE View report of functions");
    return _("not a comparison table in UTF-8: no row of titles has “Name” and “Module”, "
             "or “Function” and the builds");
}

const RlReader *rl_reader_find(const char *path, const char *head, GError **error)
{
    for (guint i = 0; i < G_N_ELEMENTS(readers); i++) {
        if (readers[i]->recognises(head))
            return readers[i];
    }
    rl_fail(error, RL_ERROR_INPUT, "%s", rl_reader_explain_refusal(head));
    rl_error_locate(error, path, 1);
    return NULL;
}
