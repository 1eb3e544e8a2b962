#include "analysis/verdict/rl-key-flags.h"

#define PATTERNS(...) ((const char *const[]){__VA_ARGS__, NULL})

static const char *const *const patterns[RL_N_FLAG_TOPICS] = {
    [RL_FLAG_LEVEL] = PATTERNS("-O", "-O?", "-Ofast", "-fast"),
    [RL_FLAG_TARGET] = PATTERNS("-march=*", "-mcpu=*", "-tp=*", "-xHost", "-xHOST", "-xCORE-*",
                                "-xAVX*", "-xSSE*", "-x*LAKE*", "-x*RAPIDS", "-ax*"),
    [RL_FLAG_VECTORS] =
        PATTERNS("-ftree-vectorize", "-fno-tree-vectorize", "-fvectorize", "-fno-vectorize",
                 "-no-vec", "-mprefer-vector-width=*", "-qopt-zmm-usage=*", "-msve-vector-bits=*"),
    [RL_FLAG_FAST_MATH] = PATTERNS("-ffast-math", "-fno-fast-math", "-funsafe-math-optimizations",
                                   "-ffp-model=*", "-fp-model=*"),
    [RL_FLAG_LINK_TIME] = PATTERNS("-flto", "-flto=*", "-ipo"),
    [RL_FLAG_FEEDBACK] =
        PATTERNS("-fprofile-use*", "-fprofile-instr-use*", "-fauto-profile*", "-prof-use"),
    [RL_FLAG_UNROLLING] = PATTERNS("-funroll-loops", "-funroll-all-loops", "-fno-unroll-loops"),
    [RL_FLAG_INLINING] = PATTERNS("-fno-inline", "-fno-inline-functions"),
};

static gboolean is_about(const char *word, RlFlagTopic topic)
{
    for (const char *const *pattern = patterns[topic]; *pattern; pattern++) {
        if ((*pattern)[1] == word[1] && g_pattern_match_simple(*pattern, word))
            return TRUE;
    }
    return FALSE;
}

RlKeyFlags rl_key_flags_read(const char *flags)
{
    RlKeyFlags self = {0};
    g_autoptr(GString) text = g_string_new(flags);
    /* As icx records it. */
    g_string_replace(text, "-x host", "-xHost", 0);
    g_auto(GStrv) words = g_strsplit_set(text->str, " \t\n", -1);
    for (char **word = words; *word; word++) {
        for (RlFlagTopic topic = 0; **word == '-' && topic < RL_N_FLAG_TOPICS; topic++) {
            if (!is_about(*word, topic))
                continue;
            g_free(self.on[topic]);
            /* Where the profile lay says nothing about the code. */
            self.on[topic] = g_strndup(*word, strcspn(*word, topic == RL_FLAG_FEEDBACK ? "=" : ""));
        }
    }
    return self;
}

void rl_key_flags_clear(RlKeyFlags *self)
{
    for (RlFlagTopic topic = 0; topic < RL_N_FLAG_TOPICS; topic++)
        g_free(self->on[topic]);
}

/* gcc records the processor that "native" stood for, so that may be any target. */
static gboolean is_native(const char *flag)
{
    return g_str_has_suffix(flag, "=native") || g_ascii_strcasecmp(flag, "-xHost") == 0;
}

static gboolean is_shared(const char *flag, const char *other)
{
    return other && (g_str_equal(flag, other) || is_native(flag) || is_native(other));
}

char *rl_key_flags_dup_text(const RlKeyFlags *self, const RlKeyFlags *other)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (RlFlagTopic topic = 0; topic < RL_N_FLAG_TOPICS; topic++) {
        if (self->on[topic] && !(other && is_shared(self->on[topic], other->on[topic])))
            g_string_append_printf(text, "%s%s", text->len > 0 ? " " : "", self->on[topic]);
    }
    return text->len > 0 ? g_strdup(text->str) : NULL;
}
