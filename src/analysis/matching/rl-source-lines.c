#include "analysis/matching/rl-source-lines.h"

/* The C++ library's headers have no extension. */
static gboolean is_header(const char *file)
{
    static const char *const others[] = {".tcc", ".tpp", ".txx", ".ipp",
                                         ".inl", ".inc", ".cuh", NULL};
    const char *extension = strrchr(file, '.');
    return !extension || g_ascii_tolower(extension[1]) == 'h' || g_strv_contains(others, extension);
}

/* "path:10-20" or "path:10". Line 0 means that the line is unknown. */
static gboolean read_range(char *item, GStringChunk *strings, RlLineRange *range)
{
    char *colon = strrchr(item, ':');
    if (!colon)
        return FALSE;
    char *end = NULL;
    guint64 first = g_ascii_strtoull(colon + 1, &end, 10);
    guint64 last = *end == '-' ? g_ascii_strtoull(end + 1, &end, 10) : first;
    *colon = '\0';
    const char *slash = strrchr(item, '/');
    const char *file = slash ? slash + 1 : item;
    if (*end || first == 0 || last < first || last > G_MAXINT || is_header(file))
        return FALSE;
    *range = (RlLineRange){g_string_chunk_insert_const(strings, item),
                           g_string_chunk_insert_const(strings, file), (guint)first, (guint)last};
    return TRUE;
}

GArray *rl_source_lines_parse(const char *text, GStringChunk *strings)
{
    GArray *lines = g_array_new(FALSE, FALSE, sizeof(RlLineRange));
    g_auto(GStrv) items = g_strsplit(text ? text : "", ",", -1);
    for (char **item = items; *item; item++) {
        RlLineRange range;
        if (read_range(g_strstrip(*item), strings, &range))
            g_array_append_val(lines, range);
    }
    return lines;
}

RlLineRange rl_source_lines_get_span(const GArray *lines, const char *file)
{
    RlLineRange span = {.first = G_MAXUINT};
    for (guint i = 0; i < lines->len; i++) {
        const RlLineRange *range = &g_array_index(lines, RlLineRange, i);
        if (range->file == file)
            span = (RlLineRange){range->path, file, MIN(span.first, range->first),
                                 MAX(span.last, range->last)};
    }
    return span;
}

guint rl_line_range_count_shared(const RlLineRange *self, const RlLineRange *other)
{
    guint first = MAX(self->first, other->first);
    guint last = MIN(self->last, other->last);
    return self->file == other->file && first <= last ? last - first + 1 : 0;
}
