/* Tells the syntax of a table and hands it to its parser. */

#include "import/table/rl-table-reader.h"

#include "base/rl-error.h"
#include "base/rl-limits.h"
#include "base/rl-text-file.h"
#include "import/table/rl-pipe-table.h"
#include "import/table/rl-sheet-json.h"
#include "import/table/rl-sheet-report.h"
#include "import/table/rl-sheet-titles.h"

#include <glib/gi18n.h>

#define BOM "\uFEFF"
#define HEAD_BYTES 65536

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

static RlReport *parse(char *text, const RlInput *input, GError **error)
{
    rl_text_make_spaces_plain(text);
    g_autofree char *head = g_strndup(text, HEAD_BYTES);
    if (rl_sheet_json_recognises(head)) {
        g_autoptr(RlSheet) sheet = rl_sheet_new(0);
        return rl_sheet_json_parse(sheet, text, input->path, error)
                   ? rl_sheet_to_report(sheet, input, error)
                   : NULL;
    }
    if (rl_pipe_table_recognises(head))
        return rl_pipe_table_parse(text, input, error);

    g_autoptr(RlSheet) sheet = rl_sheet_new(find_delimiter(text));
    if (!sheet->delimiter) {
        rl_fail(error, RL_ERROR_INPUT, "%s", rl_reader_explain_refusal(head));
        rl_error_locate(error, input->path, 1);
        return NULL;
    }
    return rl_sheet_parse(sheet, text, input->path, G_MAXUINT, error)
               ? rl_sheet_to_report(sheet, input, error)
               : NULL;
}

RlReport *rl_table_read_text(const char *text, const char *name, GError **error)
{
    g_autofree char *copy = g_strdup(text + (g_str_has_prefix(text, BOM) ? strlen(BOM) : 0));
    RlInput input = {name, name};
    return rl_text_check(copy, strlen(copy), name, error) ? parse(copy, &input, error) : NULL;
}

static RlReport *read_file(const RlInput *input, GError **error)
{
    g_autofree char *head = rl_text_file_read_head(input->path, NULL);
    gboolean is_json = head && rl_sheet_json_recognises(head);
    if (head && !is_json && rl_pipe_table_recognises(rl_text_make_spaces_plain(head)))
        return rl_pipe_table_read(input, error);
    g_autofree char *text =
        rl_text_file_read(input->path, is_json ? RL_MAX_JSON_BYTES : RL_MAX_TABLE_BYTES, error);
    return text ? parse(text, input, error) : NULL;
}

static gboolean recognises(const char *head)
{
    g_autofree char *text = g_utf8_make_valid(head, -1);
    rl_text_make_spaces_plain(text);
    return rl_sheet_json_recognises(text) || rl_pipe_table_recognises(text) || find_delimiter(text);
}

const RlReader rl_table_reader = {recognises, read_file};
