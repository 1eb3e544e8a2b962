#include "analysis/verdict/rl-build-diff.h"

static const char *fact_of(const RlVerdict *verdict, RlFact fact, guint build)
{
    return rl_build_get_fact(verdict->standings[build].build, fact);
}

gboolean rl_builds_differ_in(const RlVerdict *verdict, RlFact fact)
{
    const char *first = NULL;
    for (guint build = 0; build < verdict->n_builds; build++) {
        const char *value = fact_of(verdict, fact, build);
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

static gboolean is_shared(const RlVerdict *verdict, RlFact fact, const char *word)
{
    for (guint build = 0; build < verdict->n_builds; build++) {
        const char *value = fact_of(verdict, fact, build);
        if (value && !has_word(value, word))
            return FALSE;
    }
    return TRUE;
}

GArray *rl_builds_find_own_words(const RlVerdict *verdict, RlFact fact, guint build)
{
    GArray *ranges = g_array_new(FALSE, FALSE, sizeof(RlTextRange));
    const char *text = fact_of(verdict, fact, build);
    for (const char *at = text; at && *at; at += strspn(at, " ")) {
        g_autofree char *word = g_strndup(at, strcspn(at, " "));
        RlTextRange range = {at - text, at - text + strlen(word)};
        if (*word && !is_shared(verdict, fact, word))
            g_array_append_val(ranges, range);
        at = text + range.end;
    }
    return ranges;
}
