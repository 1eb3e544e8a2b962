/* Tables as spreadsheets and scripts write them: CSV, TSV and Markdown. */

#include "base/rl-limits.h"
#include "base/rl-text-file.h"
#include "import/rl-readers.h"
#include "import/table/rl-sheet-report.h"
#include "import/table/rl-sheet-titles.h"

#include <glib/gi18n.h>

/* Finds the @delimiter under which @text starts a profile, or 0. An export's names may hold what
 * looks like any other format, so it comes first. */
static RlScore find_delimiter(const char *text, char *delimiter)
{
    *delimiter = 0;
    for (const char *each = "\t;,|"; *each; each++) {
        g_autoptr(RlSheet) sheet = rl_sheet_new(*each);
        if (strchr(text, *each))
            rl_sheet_parse(sheet, text, "", 2, NULL);
        if (!rl_sheet_is_profile(sheet))
            continue;
        gboolean is_export = rl_sheet_read_titles(sheet).export != RL_EXPORT_FORM_NONE;
        if (is_export || !*delimiter)
            *delimiter = *each;
        if (is_export)
            return RL_SCORE_SURE;
    }
    return *delimiter ? RL_SCORE_LIKELY : RL_SCORE_NONE;
}

static RlMatch match(const RlTreeEntry *entry)
{
    char delimiter = 0;
    return (RlMatch){find_delimiter(entry->text, &delimiter)};
}

static RlReport *read_table(const RlInput *input, GError **error)
{
    g_autofree char *text = rl_tree_read_text(input->tree, input->path, RL_MAX_TABLE_BYTES, error);
    if (!text)
        return NULL;
    char delimiter = 0;
    find_delimiter(rl_text_make_spaces_plain(text), &delimiter);
    g_autoptr(RlSheet) sheet = rl_sheet_new(delimiter);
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
