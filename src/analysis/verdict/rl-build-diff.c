#include "analysis/verdict/rl-build-diff.h"

GPtrArray *rl_builds_list_fact(const RlVerdict *verdict, RlFact fact)
{
    GPtrArray *texts = g_ptr_array_sized_new(verdict->n_builds);
    for (guint build = 0; build < verdict->n_builds; build++)
        g_ptr_array_add(texts, (char *)rl_build_get_fact(verdict->standings[build].build, fact));
    return texts;
}

gboolean rl_texts_differ(const GPtrArray *texts)
{
    const char *first = NULL;
    for (guint i = 0; i < texts->len; i++) {
        const char *value = texts->pdata[i];
        if (first && value && !g_str_equal(first, value))
            return TRUE;
        first = first ? first : value;
    }
    return FALSE;
}

static gboolean has_word(const char *text, const char *word)
{
    gsize length = strlen(word);
    for (const char *at = strstr(text, word); at; at = strstr(at + 1, word)) {
        if ((at == text || at[-1] == ' ') && (at[length] == ' ' || at[length] == '\0'))
            return TRUE;
    }
    return FALSE;
}

static gboolean is_shared(const GPtrArray *texts, const char *word)
{
    for (guint i = 0; i < texts->len; i++) {
        const char *value = texts->pdata[i];
        if (value && !has_word(value, word))
            return FALSE;
    }
    return TRUE;
}

GArray *rl_texts_find_own_words(const GPtrArray *texts, guint index)
{
    GArray *ranges = g_array_new(FALSE, FALSE, sizeof(RlTextRange));
    const char *text = texts->pdata[index];
    for (const char *at = text; at && *at; at += strspn(at, " ")) {
        g_autofree char *word = g_strndup(at, strcspn(at, " "));
        RlTextRange range = {at - text, at - text + strlen(word)};
        if (*word && !is_shared(texts, word))
            g_array_append_val(ranges, range);
        at = text + range.end;
    }
    return ranges;
}
