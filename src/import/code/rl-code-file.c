#include "import/code/rl-code-file.h"

#include "base/rl-text-file.h"

char *rl_code_file_read(RlTree *tree, const char *path, GError **error)
{
    g_autoptr(GInputStream) stream = rl_tree_open(tree, path, RL_MAX_CODE_BYTES, error);
    gsize length = 0;
    return stream ? rl_stream_read_bytes(stream, RL_MAX_CODE_BYTES, &length, path, error) : NULL;
}

/* Moves *@rest past the line, to NULL after the last. */
static char *take_line(const char **rest)
{
    const char *start = *rest;
    const char *end = start + strcspn(start, "\r\n");
    const char *next = end + (*end != '\0') + g_str_has_prefix(end, "\r\n");
    *rest = *next ? next : NULL;
    return g_strndup(start, end - start);
}

/* The path in "PATH: FIRST - LAST", or NULL. */
static char *read_heading(const char *line)
{
    const char *colon = strrchr(line, ':');
    if (!colon || !strstr(colon, " - ") || colon[1 + strspn(colon + 1, "0123456789 -")])
        return NULL;
    return g_strndup(line, colon - line);
}

void rl_code_parse_excerpts(const char *text, RlSourceText *into)
{
    g_autofree char *file = NULL;
    while (text) {
        g_autofree char *line = take_line(&text);
        char *end = line;
        guint64 number = g_ascii_isdigit(*line) ? g_ascii_strtoull(line, &end, 10) : 0;
        gboolean is_numbered = number > 0 && number <= G_MAXINT && *end == ':';
        char *heading = is_numbered ? NULL : read_heading(line);
        if (heading) {
            g_free(file);
            file = heading;
        } else if (is_numbered && file) {
            rl_source_text_add(into, file, (guint)number, end + 1 + (end[1] == ' '));
        }
    }
}

void rl_code_parse_lines(const char *text, const char *file, guint first, guint last,
                         RlSourceText *into)
{
    for (guint number = 1; text && number <= last; number++) {
        g_autofree char *line = take_line(&text);
        if (number >= first)
            rl_source_text_add(into, file, number, line);
    }
}
