#include "analysis/loops/rl-loop-text.h"

enum {
    TAB_WIDTH = 8,
    /* Bounds the work for one line. */
    MOST_LINES = 2000,
};

typedef enum {
    LINE_MISSING,
    /* Blank, a comment, a label or a line for the preprocessor: its indentation means nothing. */
    LINE_LOOSE,
    LINE_DIRECTIVE,
    LINE_HEAD,
    /* "{", which may stand below its loop's keyword. */
    LINE_OPEN,
    LINE_CLOSE,
    LINE_STATEMENT,
} LineKind;

typedef struct {
    LineKind kind;
    guint indent;
    const char *text;
} Line;

static gboolean starts_with(const char *text, const char *word)
{
    return g_ascii_strncasecmp(text, word, strlen(word)) == 0;
}

static gboolean starts_with_word(const char *text, const char *word)
{
    return starts_with(text, word) && !g_ascii_isalnum(text[strlen(word)]) &&
           text[strlen(word)] != '_';
}

static gboolean is_head(const char *text)
{
    /* Fortran may name a loop. */
    const char *name_end = text + strspn(text, G_CSET_A_2_Z G_CSET_a_2_z G_CSET_DIGITS "_ ");
    if (*name_end == ':' && name_end[1] != ':')
        text = name_end + 1 + strspn(name_end + 1, " ");
    return starts_with_word(text, "for") || starts_with_word(text, "while") ||
           starts_with_word(text, "do") || starts_with_word(text, "forall");
}

static LineKind classify(const char *text)
{
    if (starts_with(text, "#pragma") ||
        (starts_with(text, "!$") && !strstr(text, " end ") && !strstr(text, " END ")))
        return LINE_DIRECTIVE;
    if (!*text || *text == '#' || *text == '!' || starts_with(text, "//") ||
        starts_with(text, "/*") || starts_with(text, "* ") || starts_with(text, "*/"))
        return LINE_LOOSE;
    if (*text == '{')
        return LINE_OPEN;
    if (*text == '}' || starts_with(text, "end do") || starts_with_word(text, "enddo"))
        return LINE_CLOSE;
    return is_head(text) ? LINE_HEAD : LINE_STATEMENT;
}

static Line read_line(const RlLineTimes *times, const char *file, guint number)
{
    const char *text = number > 0 ? rl_line_times_get_text(times, file, number) : NULL;
    if (!text)
        return (Line){LINE_MISSING};
    guint indent = 0;
    for (; g_ascii_isspace(*text); text++)
        indent += *text == '\t' ? TAB_WIDTH - indent % TAB_WIDTH : 1;
    return (Line){classify(text), indent, text};
}

/* The length of @text without a C comment at its end. */
static gsize measure_code(const char *text)
{
    gsize length = 0;
    while (text[length] && !starts_with(text + length, "//") && !starts_with(text + length, "/*"))
        length++;
    while (length > 0 && g_ascii_isspace(text[length - 1]))
        length--;
    return length;
}

static gboolean ends_statement(Line line)
{
    gsize length = measure_code(line.text);
    return line.kind == LINE_CLOSE || (length > 0 && strchr(";}", line.text[length - 1]));
}

/* The blocks that @line opens, less those that it closes. */
static int count_opened(Line line)
{
    if (line.kind == LINE_CLOSE && *line.text != '}')
        return -1;
    int count = 0;
    for (gsize i = measure_code(line.text); i-- > 0;)
        count += (line.text[i] == '{') - (line.text[i] == '}');
    /* Fortran's, unless a label ends it. */
    return count + (starts_with(line.text, "do ") && g_ascii_isalpha(line.text[strlen("do ")]));
}

/* The last line of the loop at @head if its body is not indented, as in the outer loops of many a
 * stencil; else 0. */
static guint find_flat_end(const RlLineTimes *text, const char *file, guint head)
{
    Line first = read_line(text, file, head);
    int depth = first.kind == LINE_HEAD ? count_opened(first) : 0;
    if (first.kind != LINE_HEAD || (depth <= 0 && ends_statement(first)))
        return 0;
    guint last = 0;
    for (guint number = head + 1; number - head < MOST_LINES; number++) {
        Line line = read_line(text, file, number);
        if (line.kind == LINE_LOOSE || line.kind == LINE_DIRECTIVE)
            continue;
        if (line.kind == LINE_MISSING || line.indent < first.indent ||
            (last == 0 && (line.indent > first.indent || line.kind == LINE_OPEN)))
            break;
        last = number;
        depth += count_opened(line);
        if (depth <= 0 && ends_statement(line))
            break;
    }
    return last;
}

/* The nearest loop above @from that is indented less than @indent and all lines between, or is
 * level with them and reaches @from. */
static guint find_above(const RlLineTimes *text, const char *file, guint from, guint indent)
{
    for (guint number = from - 1; indent > 0 && from - number < MOST_LINES; number--) {
        Line line = read_line(text, file, number);
        if (line.kind == LINE_MISSING)
            break;
        if (line.kind == LINE_HEAD && line.indent == indent &&
            find_flat_end(text, file, number) >= from)
            return number;
        if (line.kind < LINE_HEAD || line.kind == LINE_OPEN || line.indent >= indent)
            continue;
        if (line.kind == LINE_HEAD)
            return number;
        indent = line.indent;
    }
    return 0;
}

guint rl_loop_text_find_head(const RlLineTimes *text, const char *file, guint number)
{
    Line line = read_line(text, file, number);
    /* Compilers put the control of an OpenMP loop on its directive. */
    for (guint end = number + MOST_LINES; line.kind == LINE_DIRECTIVE && number < end;)
        line = read_line(text, file, ++number);
    if (line.kind == LINE_HEAD)
        return number;
    if (line.kind < LINE_HEAD)
        return 0;
    /* A brace belongs to the keyword at its own depth. */
    return find_above(text, file, number, line.indent + (line.kind != LINE_STATEMENT));
}

guint rl_loop_text_find_outer_head(const RlLineTimes *text, const char *file, guint head)
{
    return find_above(text, file, head, read_line(text, file, head).indent);
}

RlTextLoop rl_loop_text_measure(const RlLineTimes *text, const char *file, guint head)
{
    RlTextLoop loop = {head, head, head};
    while (read_line(text, file, loop.first - 1).kind == LINE_DIRECTIVE)
        loop.first--;
    guint indent = read_line(text, file, head).indent;
    guint flat_end = find_flat_end(text, file, head);
    guint end = flat_end > 0 ? flat_end + 1 : head + MOST_LINES;
    for (guint number = head + 1; number < end; number++) {
        Line line = read_line(text, file, number);
        if (line.kind == LINE_LOOSE || line.kind == LINE_DIRECTIVE)
            continue;
        gboolean is_level = line.kind != LINE_MISSING && line.indent == indent;
        gboolean is_inside = flat_end > 0 || (line.kind != LINE_MISSING && line.indent > indent) ||
                             (is_level && line.kind == LINE_OPEN && number == head + 1);
        if (is_inside || (is_level && line.kind == LINE_CLOSE))
            loop.last = number;
        if (!is_inside)
            break;
        loop.holds_loop |= line.kind == LINE_HEAD;
    }
    return loop;
}
