/* Tables as spreadsheets and scripts write them: CSV, TSV and Markdown. */

#include "base/rl-limits.h"
#include "base/rl-text-file.h"
#include "import/rl-readers.h"
#include "import/table/rl-sheet-report.h"
#include "import/table/rl-sheet-titles.h"

#include <glib/gi18n.h>

/* The delimiter under which @text starts a profile, or 0. */
static char find_delimiter(const char *text)
{
    for (const char *delimiter = "\t;,|"; *delimiter; delimiter++) {
        g_autoptr(RlSheet) sheet = rl_sheet_new(*delimiter);
        if (strchr(text, *delimiter))
            rl_sheet_parse(sheet, text, "", 2, NULL);
        if (rl_sheet_is_profile(sheet))
            return *delimiter;
    }
    return 0;
}

static RlMatch match(const RlTreeEntry *entry)
{
    return (RlMatch){*entry->text && find_delimiter(entry->text) ? RL_SCORE_LIKELY : RL_SCORE_NONE};
}

static RlReport *read_table(const RlInput *input, GError **error)
{
    g_autofree char *text = rl_tree_read_text(input->tree, input->path, RL_MAX_TABLE_BYTES, error);
    if (!text)
        return NULL;
    g_autoptr(RlSheet) sheet = rl_sheet_new(find_delimiter(rl_text_make_spaces_plain(text)));
    gboolean is_parsed = sheet->delimiter
                             ? rl_sheet_parse(sheet, text, input->path, G_MAXUINT, error)
                             : rl_readers_refuse(input->path, text, error);
    return is_parsed ? rl_sheet_to_report(sheet, input, error) : NULL;
}

const RlReader rl_delimited_reader = {
    .id = "table",
    .label = N_("CSV, TSV and Markdown tables"),
    .match = match,
    .read = read_table,
};
