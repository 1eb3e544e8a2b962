/* The -Minfo of nvc, nvc++ and nvfortran: "FUNCTION:", then indented "LINE, MESSAGE". */

#include "import/remarks/rl-dialects.h"

#define VECTORISED "Generated vector simd code"
#define MISSED_LOOP "Loop not vectorized"

typedef struct {
    char *function;
    guint line;
    /* A header or an inlined function, whose lines are indented to @inner_indent or more. */
    char *inner_file;
    gsize inner_indent;
} State;

static void enter_file(State *state, const char *name, const char *ends, gsize indent)
{
    g_free(state->inner_file);
    state->inner_file = g_strndup(name, strcspn(name, ends));
    state->inner_indent = indent;
}

static gboolean read_line(gpointer data, char *line, RlRemarkSink *sink)
{
    State *state = data;
    const char *message = line + strspn(line, " \t");
    if (message == line) {
        if (*line) {
            g_clear_pointer(&state->function, g_free);
            state->function =
                g_str_has_suffix(line, ":") ? g_strndup(line, strlen(line) - 1) : NULL;
            state->line = 0;
        }
        return FALSE;
    }
    if (!state->function)
        return FALSE;
    gsize n_digits = strspn(message, G_CSET_DIGITS);
    if (n_digits > 0 && g_str_has_prefix(message + n_digits, ", ")) {
        if ((gsize)(message - line) < state->inner_indent)
            g_clear_pointer(&state->inner_file, g_free);
        state->line = rl_remark_read_number(message);
        message += n_digits + strlen(", ");
    }

    RlRemarkPlace place = {state->inner_file, state->line, 0, state->function};
    const char *inlined = strstr(message, " inlined, size=");
    if (g_str_has_prefix(message, VECTORISED)) {
        rl_remark_sink_add_loop(sink, &place, RL_REMARK_DONE, message, 0);
    } else if (g_str_has_prefix(message, MISSED_LOOP)) {
        rl_remark_sink_add_loop(sink, &place, RL_REMARK_MISSED, message, 0);
    } else if (strstr(message, "idiom, loop replaced by call")) {
        rl_remark_sink_add_loop(sink, &place, RL_REMARK_REPLACED, message, 0);
    } else if (g_str_has_prefix(message, "include \"")) {
        enter_file(state, strchr(message, '"') + 1, "\"", message - line);
    } else if (inlined) {
        g_autofree char *callee = g_strndup(message, inlined - message);
        rl_remark_sink_add_call(sink, &place, RL_REMARK_DONE, message, state->function, callee);
        const char *file = strstr(inlined, ", file ");
        if (file)
            enter_file(state, file + strlen(", file "), " ", message - line);
    }
    return FALSE;
}

static void finish(gpointer data, RlRemarkSink *sink)
{
    State *state = data;
    g_free(state->function);
    g_free(state->inner_file);
}

const RlDialect rl_nvhpc_dialect = {(const char *const[]){VECTORISED, MISSED_LOOP, NULL},
                                    sizeof(State), read_line, finish};
