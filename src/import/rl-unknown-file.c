#include "import/rl-unknown-file.h"

#include "base/rl-paths.h"

#include <glib/gi18n.h>

#define WORKBOOK N_("this seems to be a workbook; save its sheet as CSV")
#define ARCHIVE                                                                                    \
    N_("this seems to be an archive or a compressed file; end its name as it should, such as in "  \
       ".tar.gz, .zip or .txt.gz")
#define OTHER_ARCHIVE                                                                              \
    N_("this seems to be a 7z or RAR archive; unpack it, or pack it as tar or zip")
#define PICTURE N_("this seems to be a picture or a PDF; open the results that it was made from")
#define NOT_UTF8 N_("not UTF-8 text; save the file as UTF-8")

/* The first row is taken whose bytes start the file, and whose mark, if any, is in its head. */
static const struct {
    const char *start;
    const char *mark;
    const char *words;
} kinds[] = {
    {"PK\3\4", "xl/", WORKBOOK},
    {"PK\3\4", "opendocument.spreadsheet", WORKBOOK},
    {"PK\3\4", "[Content_Types].xml", N_("this seems to be an office document")},
    {"\xD0\xCF\x11\xE0", NULL, WORKBOOK},
    {"PK\3\4", NULL, ARCHIVE},
    {"\x1F\x8B", NULL, ARCHIVE},
    {"BZh", "1AY&SY", ARCHIVE},
    {"\3757zXZ", NULL, ARCHIVE},
    {"\x28\xB5\x2F\xFD", NULL, ARCHIVE},
    {"7z\xBC\xAF", NULL, OTHER_ARCHIVE},
    {"Rar!\x1A", NULL, OTHER_ARCHIVE},
    {"\177ELF", NULL, N_("this seems to be a program or a library; open a profile of it")},
    {"%PDF", NULL, PICTURE},
    {"\x89PNG", NULL, PICTURE},
    {"\xFF\xD8\xFF", NULL, PICTURE},
    {"<", "<svg", PICTURE},
    {"\xFF\xFE", NULL, NOT_UTF8},
    {"\xFE\xFF", NULL, NOT_UTF8},
    {"SQLite format", NULL,
     N_("this seems to be an SQLite database; have its profiler print a report")},
    {"#!", NULL, N_("this seems to be a script")},
    {"<?xml", NULL, N_("this seems to be XML of an unknown kind")},
    {"{", "\"", N_("this seems to be JSON of an unknown kind")},
    {"[", "{\"", N_("this seems to be JSON of an unknown kind")},
};

#define TAR_MARK_AT 257

const char *rl_unknown_file_explain(const char *path, const char *head, gsize length)
{
    static const char *const workbooks[] = {".xlsx", ".xlsm", ".ods", NULL};
    if (length == 0)
        return _("the file is empty");
    if (g_str_has_prefix(head, "PK") && g_strv_contains(workbooks, rl_path_get_extension(path)))
        return _(WORKBOOK);
    if (length > TAR_MARK_AT && strlen(head) < TAR_MARK_AT &&
        g_str_has_prefix(head + TAR_MARK_AT, "ustar"))
        return _(ARCHIVE);
    for (guint i = 0; i < G_N_ELEMENTS(kinds); i++) {
        if (g_str_has_prefix(head, kinds[i].start) &&
            (!kinds[i].mark || memmem(head, length, kinds[i].mark, strlen(kinds[i].mark))))
            return _(kinds[i].words);
    }
    if (strlen(head) < length)
        return _("this seems to be binary data, or text that is not UTF-8");
    if (!g_unichar_validate(g_utf8_get_char_validated(head, -1)))
        return _(NOT_UTF8);
    return strpbrk(head, "\t;,|")
               ? _("not a comparison table in UTF-8: no row of titles has “Name” and “Module”, or "
                   "“Function” and the builds")
               : _("this seems to be plain text, with no table or profile in it");
}
