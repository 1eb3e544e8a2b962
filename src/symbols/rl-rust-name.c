#include "symbols/rl-rust-name.h"

#include "symbols/rl-demangle.h"

#define HASH_DIGITS 16

/* A mangled path spells its punctuation in these ways. */
static const char *const escapes[][2] = {
    {"..", "::"},   {"_$LT$", "<"}, {"$LT$", "<"},  {"$GT$", ">"},   {"$RF$", "&"},  {"$BP$", "*"},
    {"$LP$", "("},  {"$RP$", ")"},  {"$C$", ","},   {"$u20$", " "},  {"$u2b$", "+"}, {"$u3b$", ";"},
    {"$u3d$", "="}, {"$u5b$", "["}, {"$u5d$", "]"}, {"_$u7b$", "{"}, {"$u7b$", "{"}, {"$u7d$", "}"},
};

/* Where @mark starts a hash in @name that @end and at most a suffix follow, or NULL. */
static const char *find_hash(const char *name, const char *mark, const char *end)
{
    for (const char *at = name; (at = strstr(at, mark)); at++) {
        const char *digits = at + strlen(mark);
        if (at > name && strspn(digits, RL_HEX_DIGITS) == HASH_DIGITS &&
            g_str_has_prefix(digits + HASH_DIGITS, end) &&
            strchr(".+@", digits[HASH_DIGITS + strlen(end)]))
            return at;
    }
    return NULL;
}

gboolean rl_rust_name_reduce(const char *name, GString *function)
{
    const char *hash = g_str_has_prefix(name, "_ZN") ? find_hash(name, "17h", "E") : NULL;
    g_autofree char *path =
        hash ? rl_demangle((RlSpan){name, hash + strlen("17hE") + HASH_DIGITS}) : NULL;
    name = path ? path : name;
    hash = find_hash(name, "::h", "");
    if (!hash)
        return FALSE;
    rl_span_append_to((RlSpan){name, hash}, function);
    for (gsize i = 0; path && i < G_N_ELEMENTS(escapes); i++)
        g_string_replace(function, escapes[i][0], escapes[i][1], 0);
    return TRUE;
}
