/* The -Rpass text and the YAML record of clang and flang, which hold the same messages. */

#include "import/remarks/rl-dialects.h"

#define MISSED_LOOP "loop not vectorized"

enum {
    MAX_REASONS = 8,
    MAX_UNROLLED = 32,
    /* How far below an unrolled loop a vectorised statement is taken to be its body. */
    MAX_BODY_LINES = 3,
};

typedef struct {
    /* Reasons come before their loop, and are often placed on a statement. */
    RlHeldMessage reasons[MAX_REASONS];
    guint n_reasons;
    /* The latest loops that were unrolled in full. Their bodies may yet be vectorised. */
    RlHeldMessage unrolled[MAX_UNROLLED];
    guint n_unrolled;
} State;

/* Without @loop, as when only -Rpass-analysis was given, each reason stands for its loop. */
static void add_reasons(State *state, const RlRemarkPlace *loop, RlRemarkSink *sink)
{
    for (guint i = 0; i < state->n_reasons; i++) {
        RlHeldMessage *reason = &state->reasons[i];
        const RlRemarkPlace *place = loop ? loop : &reason->place;
        rl_remark_sink_add_loop(sink, place, RL_REMARK_MISSED, reason->words,
                                rl_remark_place_reach(place, &reason->place));
        rl_held_message_clear(reason);
    }
    state->n_reasons = 0;
}

static void read_vectorised_body(State *state, const RlRemarkPlace *place, const char *message,
                                 RlRemarkSink *sink)
{
    for (guint i = 0; i < MAX_UNROLLED; i++) {
        const RlHeldMessage *loop = &state->unrolled[i];
        if (loop->words && g_strcmp0(loop->place.file, place->file) == 0 &&
            g_strcmp0(loop->place.function, place->function) == 0 &&
            place->line - loop->place.line <= MAX_BODY_LINES) {
            g_autofree char *words = g_strjoin("\n", loop->words, message, NULL);
            rl_remark_sink_add_loop(sink, &loop->place, RL_REMARK_DONE, words, place->line);
        }
    }
}

static char *dup_name(const char *start, const char *end)
{
    start += *start == '\'';
    return g_strndup(start, MIN(strcspn(start, "' "), (gsize)MAX(end - start, 0)));
}

static void read_inlining(const RlRemarkPlace *place, const char *message, RlRemarkSink *sink)
{
    static const char link[] = " inlined into ";
    const char *middle = strstr(message, link);
    if (!middle || strstr(message, "definition is unavailable"))
        return;
    g_autofree char *callee = dup_name(message, middle);
    g_autofree char *caller = dup_name(middle + strlen(link), message + strlen(message));
    const char *call_site = strstr(message, " at callsite ");
    g_autofree char *words =
        g_strndup(message, call_site ? (gsize)(call_site - message) : strlen(message));
    gboolean is_missed = g_strstr_len(message, middle - message, " not") != NULL;
    rl_remark_sink_add_call(sink, place, is_missed ? RL_REMARK_MISSED : RL_REMARK_DONE, words,
                            caller, callee);
}

static void read_message(State *state, const RlRemarkPlace *place, const char *message,
                         RlRemarkSink *sink)
{
    if (g_str_has_prefix(message, MISSED_LOOP ": ")) {
        if (state->n_reasons == MAX_REASONS)
            add_reasons(state, NULL, sink);
        rl_held_message_set(&state->reasons[state->n_reasons++], place, message);
    } else if (g_str_has_prefix(message, MISSED_LOOP)) {
        add_reasons(state, place, sink);
        rl_remark_sink_add_loop(sink, place, RL_REMARK_MISSED, message, 0);
    } else if (strstr(message, "indicates that vectorization is not beneficial")) {
        add_reasons(state, NULL, sink);
        rl_remark_sink_add_loop(sink, place, RL_REMARK_MISSED, message, 0);
    } else if (g_str_has_prefix(message, "vectorized ")) {
        add_reasons(state, NULL, sink);
        rl_remark_sink_add_loop(sink, place, RL_REMARK_DONE, message, 0);
    } else if (g_str_has_prefix(message, "completely unrolled")) {
        rl_held_message_set(&state->unrolled[state->n_unrolled++ % MAX_UNROLLED], place, message);
        rl_remark_sink_add_loop(sink, place, RL_REMARK_REPLACED, message, 0);
    } else if (g_str_has_prefix(message, "Transformed loop-strided store") ||
               g_str_has_prefix(message, "Formed a call to")) {
        rl_remark_sink_add_loop(sink, place, RL_REMARK_REPLACED, message, 0);
    } else if (strstr(message, "SLP vectorized")) {
        read_vectorised_body(state, place, message, sink);
    } else {
        read_inlining(place, message, sink);
    }
}

static gboolean read_line(gpointer state, char *line, RlRemarkSink *sink)
{
    RlRemarkPlace place;
    char *message = rl_remark_split_line(line, ": remark: ", &place);
    if (!message)
        return FALSE;
    char *flag = strstr(message, " [-R");
    if (flag)
        *flag = '\0';
    read_message(state, &place, message, sink);
    return TRUE;
}

static void finish(gpointer data, RlRemarkSink *sink)
{
    State *state = data;
    add_reasons(state, NULL, sink);
    for (guint i = 0; i < MAX_UNROLLED; i++)
        rl_held_message_clear(&state->unrolled[i]);
}

const RlDialect rl_llvm_dialect = {(const char *const[]){": remark: ", NULL}, sizeof(State),
                                   read_line, finish};

static const char *const passes[] = {
    "loop-vectorize", "inline", "always-inline", "loop-unroll", "loop-idiom",
    "slp-vectorizer", NULL};

static gboolean is_of_other_pass(const char *document, gsize length)
{
    const char *key = memmem(document, length, "\nPass:", strlen("\nPass:"));
    const char *end = key ? memchr(key + 1, '\n', document + length - key - 1) : NULL;
    for (const char *const *pass = passes; end && *pass; pass++) {
        if (memmem(key, end - key, *pass, strlen(*pass)))
            return FALSE;
    }
    return end != NULL;
}

gboolean rl_llvm_read_record(RlYaml *yaml, RlRemarkSink *sink)
{
    rl_yaml_skip_documents(yaml, is_of_other_pass);
    /* The places of a message's arguments are a third of the text. */
    rl_yaml_skip_members(yaml, "\n    DebugLoc:        {");
    State state = {0};
    g_autoptr(GString) message = g_string_new(NULL);
    const RlYamlNode *remark = NULL;
    while (!sink->error && (remark = rl_yaml_next(yaml))) {
        const char *pass = rl_yaml_get_string(remark, "Pass");
        /* A document may be empty. */
        if (!pass && g_strcmp0(rl_yaml_get_text(remark), "") != 0)
            break;
        if (!pass || !g_strv_contains(passes, pass))
            continue;
        g_string_truncate(message, 0);
        const RlYamlNode *arguments = rl_yaml_get_member(remark, "Args");
        for (const RlYamlNode *each = NULL; (each = rl_yaml_get_child(arguments, each));) {
            const char *text =
                rl_yaml_get_text(rl_yaml_get_child(each, rl_yaml_get_child(each, NULL)));
            g_string_append(message, text ? text : "");
        }
        const RlYamlNode *location = rl_yaml_get_member(remark, "DebugLoc");
        RlRemarkPlace place = {rl_yaml_get_string(location, "File"),
                               rl_remark_read_number(rl_yaml_get_string(location, "Line")),
                               rl_remark_read_number(rl_yaml_get_string(location, "Column")),
                               rl_yaml_get_string(remark, "Function")};
        read_message(&state, &place, message->str, sink);
    }
    finish(&state, sink);
    return !remark || sink->error;
}
