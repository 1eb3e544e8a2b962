/* The -qopt-report of icx, ifx and icc. */

#include "import/remarks/rl-dialects.h"

#define FUNCTION_START "Begin optimization report for: "
#define LOOP_START "LOOP BEGIN at "

enum {
    MAX_WORDS_BYTES = 600,
    FALL_BACK_LOOP = 15615,
};

/* One block of a loop. Its remarks come before any blocks of inner loops. */
typedef struct {
    char *function;
    RlHeldMessage loop;
    GString *words;
    guint last_line;
    gboolean has_verdict;
    RlRemarkOutcome outcome;
} State;

static void end_block(State *state, RlRemarkSink *sink)
{
    if (state->loop.words && state->has_verdict)
        rl_remark_sink_add_loop(sink, &state->loop.place, state->outcome, state->words->str,
                                state->last_line);
    rl_held_message_clear(&state->loop);
}

/* Cuts "FILE (LINE, COLUMN)", with or without the spaces, in place. */
static RlRemarkPlace cut_place(char *text, const char *function)
{
    char *open = strchr(text, '(');
    while (open && !(g_ascii_isdigit(open[1]) && open[1 + strspn(open + 1, G_CSET_DIGITS)] == ','))
        open = strchr(open + 1, '(');
    if (!open)
        return (RlRemarkPlace){0};
    *open++ = '\0';
    const char *column = strchr(open, ',') + 1;
    return (RlRemarkPlace){g_strstrip(text), rl_remark_read_number(open),
                           rl_remark_read_number(column + (*column == ' ')), function};
}

static void start_block(State *state, char *location)
{
    RlRemarkPlace place = cut_place(location, state->function);
    rl_held_message_set(&state->loop, &place, "");
    state->words = state->words ? g_string_truncate(state->words, 0) : g_string_new(NULL);
    state->last_line = 0;
    state->has_verdict = FALSE;
}

static void read_remark(State *state, char *text)
{
    /* Vector length, a dependence, a call, the estimated gain, vector maths, versions. */
    static const guint details[] = {15305, 15346, 15382, 15478, 15482, 25228};
    guint number = rl_remark_read_number(text);
    char *message = strchr(text, ' ');
    if (!message || number == FALL_BACK_LOOP)
        return;
    gboolean is_done = strstr(message, "LOOP WAS VECTORIZED") != NULL;
    gboolean is_replaced =
        strstr(message, "memset generated") || strstr(message, "memcpy generated");
    gboolean is_verdict = is_done || is_replaced || strstr(message, "oop was not vectorized");
    if (is_verdict && (is_done || !state->has_verdict))
        state->outcome = is_done       ? RL_REMARK_DONE
                         : is_replaced ? RL_REMARK_REPLACED
                                       : RL_REMARK_MISSED;
    state->has_verdict |= is_verdict;

    gboolean is_kept = is_verdict;
    for (guint i = 0; i < G_N_ELEMENTS(details); i++)
        is_kept |= number == details[i] && state->words->len < MAX_WORDS_BYTES;
    if (is_kept && !strstr(state->words->str, message + 1))
        g_string_append_printf(state->words, "%s\n", message + 1);

    char *reference = g_strrstr(message, "[ ");
    if (reference) {
        RlRemarkPlace place = cut_place(reference + 1, NULL);
        state->last_line = MAX(state->last_line, rl_remark_place_reach(&state->loop.place, &place));
    }
}

/* "NAME FILE(LINE,COLUMN) …" */
static void read_inlined(State *state, const char *words, RlRemarkSink *sink)
{
    g_autofree char *callee = g_strdup(strchr(words, ' ') + 1);
    char *space = strchr(callee, ' ');
    if (!space)
        return;
    *space = '\0';
    RlRemarkPlace place = cut_place(space + 1, state->function);
    rl_remark_sink_add_call(sink, &place, RL_REMARK_DONE, words, state->function, callee);
}

static gboolean skip(char **text, const char *prefix)
{
    gboolean is_there = g_str_has_prefix(*text, prefix);
    *text += is_there ? strlen(prefix) : 0;
    return is_there;
}

static gboolean read_line(gpointer data, char *line, RlRemarkSink *sink)
{
    State *state = data;
    line += strspn(line, " \t");
    if (skip(&line, FUNCTION_START) || skip(&line, "COMPILE FUNC: ")) {
        g_free(state->function);
        /* ifx writes "module::routine_". */
        gboolean is_fortran = strstr(line, "::") && g_str_has_suffix(line, "_");
        state->function = g_strndup(line, strlen(line) - is_fortran);
        sink->n_offered++;
    } else if (skip(&line, LOOP_START)) {
        end_block(state, sink);
        start_block(state, line);
    } else if (skip(&line, "LOOP END")) {
        end_block(state, sink);
    } else if (skip(&line, "<Peeled") || skip(&line, "<Remainder")) {
        rl_held_message_clear(&state->loop);
    } else if (state->loop.words && skip(&line, "remark #")) {
        read_remark(state, line);
    } else if (g_str_has_prefix(line, "-> INLINE: ")) {
        read_inlined(state, line + strlen("-> "), sink);
    } else {
        return FALSE;
    }
    return TRUE;
}

static void finish(gpointer data, RlRemarkSink *sink)
{
    State *state = data;
    end_block(state, sink);
    g_free(state->function);
    if (state->words)
        g_string_free(state->words, TRUE);
}

const RlDialect rl_intel_dialect = {(const char *const[]){FUNCTION_START, LOOP_START, NULL},
                                    sizeof(State), read_line, finish};
