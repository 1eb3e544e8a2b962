#include "import/maqao/rl-html-tooltips.h"

#define ARRAY_START "var tooltips_texts = ["

/* Some entries are escaped and some raw, so no markup parser can read them all. */
static const struct {
    const char *written;
    char meant;
} escapes[] = {
    {"&lt;", '<'},   {"&gt;", '>'}, {"&amp;", '&'}, {"&quot;", '"'},
    {"&#39;", '\''}, {"\\'", '\''}, {"\\\\", '\\'},
};

static char *unescape(const char *at, const char *end)
{
    GString *text = g_string_sized_new(end - at);
    while (at < end) {
        char next = *at;
        gsize length = 1;
        for (guint i = 0; i < G_N_ELEMENTS(escapes) && length == 1; i++) {
            const char *written = escapes[i].written;
            if (*at == *written && strncmp(at, written, strlen(written)) == 0) {
                next = escapes[i].meant;
                length = strlen(written);
            }
        }
        g_string_append_c(text, next);
        at += length;
    }
    return g_string_free(text, FALSE);
}

/* Quotes within an entry may be bare, so an entry ends only where a line does. */
static const char *find_entry_end(const char *entry, gboolean *is_last)
{
    for (const char *quote = strchr(entry, '\''); quote; quote = strchr(quote + 1, '\'')) {
        *is_last = strncmp(quote, "'];", 3) == 0 && strchr("\r\n<", quote[3]);
        if (*is_last || (quote[1] == ',' && (quote[2] == '\r' || quote[2] == '\n')))
            return quote;
    }
    return NULL;
}

GPtrArray *rl_html_tooltips_read(const char *html)
{
    GPtrArray *tooltips = g_ptr_array_new_with_free_func(g_free);
    const char *at = strstr(html, ARRAY_START);
    if (!at)
        return tooltips;

    at += strlen(ARRAY_START);
    for (gboolean is_last = FALSE; !is_last;) {
        at += strspn(at, ", \t\r\n");
        const char *end = *at == '\'' ? find_entry_end(at + 1, &is_last) : NULL;
        if (!end)
            break;
        g_ptr_array_add(tooltips, unescape(at + 1, end));
        at = end + 1;
    }
    return tooltips;
}
