#include "import/code/rl-assembly.h"

#include "base/rl-error.h"
#include "base/rl-text-file.h"

#include <glib/gi18n.h>
#include <math.h>

#define OLD_MARK "::Insn: "
#define MNEMONIC_WIDTH 11

static void clear_instruction(gpointer data)
{
    RlInstruction *instruction = data;
    g_free(instruction->address);
    g_free(instruction->text);
}

GArray *rl_assembly_new(void)
{
    GArray *self = g_array_new(FALSE, FALSE, sizeof(RlInstruction));
    g_array_set_clear_func(self, clear_instruction);
    return self;
}

static gpointer compile_patterns(gpointer unused)
{
    static GRegex *patterns[2];
    /* Scalar code zeroes, copies and masks whole registers too, and that is no vector work. */
    patterns[0] = g_regex_new("^v?(p?xor\\w*\\s+(%\\w+),\\s*\\2,?|mov(ap[sd]|dqa\\d*)\\s+%xmm\\d+,"
                              "\\s*%xmm\\d+$|(andn?|x?or)p[sd]\\s.*%xmm|pextr|pinsr|mov[lh]p[sd])",
                              G_REGEX_CASELESS, 0, NULL);
    patterns[1] =
        g_regex_new("%[yz]mm\\d|^v?(p\\w+|\\w+p[sdh]|movdq\\w+|cvtt?(p[sdh]|dq)2\\w+)\\s.*"
                    "%xmm|^\\w+\\s[^%<]*\\b(v\\d+\\.\\d+[bhsd]|z\\d+\\.[bhsd]|q\\d+)\\b",
                    G_REGEX_CASELESS, 0, NULL);
    return (gpointer)patterns;
}

gboolean rl_instruction_is_packed(const char *text)
{
    static GOnce once = G_ONCE_INIT;
    GRegex **patterns = g_once(&once, compile_patterns, NULL);
    return g_regex_match(patterns[1], text, 0, NULL) && !g_regex_match(patterns[0], text, 0, NULL);
}

RlInstruction *rl_assembly_add(GArray *self, const char *address, const char *text)
{
    g_autofree char *plain = g_utf8_make_valid(text, (gssize)strnlen(text, 400));
    g_strstrip(g_strdelimit(plain, "\t\r\n", ' '));
    int length = (int)strcspn(plain, " ");
    char *aligned = g_strchomp(g_strdup_printf("%-*.*s %s", MNEMONIC_WIDTH, length, plain,
                                               plain + length + strspn(plain + length, " ")));
    RlInstruction instruction = {g_utf8_make_valid(address, (gssize)strnlen(address, 18)), aligned,
                                 .is_packed = rl_instruction_is_packed(aligned), .share = NAN};
    g_array_append_val(self, instruction);
    return &g_array_index(self, RlInstruction, self->len - 1);
}

static guint read_line_number(const char *location)
{
    const char *colon = strrchr(location, ':');
    guint64 number = 0;
    g_ascii_string_to_unsigned(colon ? colon + 1 : "", 10, 0, G_MAXINT, &number, NULL);
    return (guint)number;
}

/* "ADDRESS::PATH:LINE::Insn: TEXT::" up to 2.13, then "ADDRESS;PATH:LINE;TEXT;INDENT". */
static gboolean parse_line(GArray *self, char *line)
{
    char *mark = strstr(line, OLD_MARK);
    if (mark) {
        *mark = '\0';
        char *text = mark + strlen(OLD_MARK);
        if (g_str_has_suffix(text, "::"))
            text[strlen(text) - 2] = '\0';
        guint number = read_line_number(line);
        line[strcspn(line, ":")] = '\0';
        const char *address = strrchr(line, ' ');
        RlInstruction *added = rl_assembly_add(self, address ? address + 1 : line, text);
        added->line = number;
        added->is_nested = *line == '(';
        return TRUE;
    }
    g_auto(GStrv) cells = g_strsplit(g_strdelimit(line, "\"", ' '), ";", 4);
    if (g_strv_length(cells) < 3 || !g_str_has_prefix(g_strstrip(cells[0]), "0x"))
        return cells[0] && g_str_equal(cells[0], "address");
    RlInstruction *added = rl_assembly_add(self, cells[0], cells[2]);
    added->line = read_line_number(g_strstrip(cells[1]));
    added->is_nested = cells[3] && strchr(cells[3], '(');
    return TRUE;
}

gboolean rl_assembly_parse_maqao(GArray *self, char *text, const char *path, GError **error)
{
    RlLines lines = {text};
    for (char *line; (line = rl_lines_next(&lines));) {
        if (*line && !parse_line(self, line)) {
            rl_fail(error, RL_ERROR_INPUT, _("this is not an instruction"));
            return rl_error_locate(error, path, lines.number);
        }
    }
    return TRUE;
}
