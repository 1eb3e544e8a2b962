/* gcc's -fopt-info text and -fsave-optimization-record JSON, which hold the same messages. */

#include "import/remarks/rl-dialects.h"

#define MISSED_LOOP "couldn't vectorize loop"
#define VECTORISED "loop vectorized"
#define IN_ORDER "using an in-order (fold-left) reduction"

typedef struct {
    /* In text, the loop that waits for its reason; in a record, the reason that waits. */
    RlHeldMessage held;
    RlHeldMessage last_vectorised;
} State;

/* Cuts "name/12 …" at the number of its node. Gives what follows the number, or NULL. */
static char *cut_node(char *name)
{
    for (char *slash = strchr(name, '/'); slash; slash = strchr(slash + 1, '/')) {
        if (!g_ascii_isdigit(slash[1]))
            continue;
        *slash = '\0';
        char *arguments = strstr(name, " [with ");
        if (arguments)
            *arguments = '\0';
        return slash + 1 + strspn(slash + 1, G_CSET_DIGITS);
    }
    return NULL;
}

static void read_inlining(const RlRemarkPlace *place, const char *message, RlRemarkSink *sink)
{
    static const struct {
        const char *start;
        const char *link;
        RlRemarkOutcome outcome;
    } forms[] = {
        {"Inlining ", " into ", RL_REMARK_DONE},
        {"Inlined ", " into ", RL_REMARK_DONE},
        {"not inlinable: ", " -> ", RL_REMARK_MISSED},
    };
    for (guint i = 0; i < G_N_ELEMENTS(forms); i++) {
        if (!g_str_has_prefix(message, forms[i].start) || strstr(message, "body not available"))
            continue;
        g_autofree char *first = g_strdup(message + strlen(forms[i].start));
        char *rest = cut_node(first);
        char *second =
            rest && g_str_has_prefix(rest, forms[i].link) ? rest + strlen(forms[i].link) : NULL;
        gboolean is_done = forms[i].outcome == RL_REMARK_DONE;
        if (second && cut_node(second))
            rl_remark_sink_add_call(sink, place, forms[i].outcome, message,
                                    is_done ? second : first, is_done ? first : second);
    }
}

static guint read_vector_size(const char *message)
{
    return rl_remark_read_number(strpbrk(message, G_CSET_DIGITS));
}

/* Before version 15, an epilogue is reported like its loop, with smaller vectors. */
static gboolean is_epilogue(const RlHeldMessage *last, const RlRemarkPlace *place,
                            const char *message)
{
    return last->words && last->place.line == place->line && last->place.column == place->column &&
           g_strcmp0(last->place.file, place->file) == 0 &&
           g_strcmp0(last->place.function, place->function) == 0 &&
           read_vector_size(message) < read_vector_size(last->words);
}

static void read_message(State *state, const RlRemarkPlace *place, const char *message,
                         RlRemarkSink *sink)
{
    if (g_str_has_prefix(message, VECTORISED)) {
        if (is_epilogue(&state->last_vectorised, place, message))
            return;
        rl_held_message_set(&state->last_vectorised, place, message);
        rl_remark_sink_add_loop(sink, place, RL_REMARK_DONE, message, 0);
    } else if (g_str_has_prefix(message, "loop versioned for vectorization")) {
        rl_remark_sink_add_loop(sink, place, RL_REMARK_DONE, message, 0);
    } else if (strstr(message, "distributed: split to 0 loops")) {
        rl_remark_sink_add_loop(sink, place, RL_REMARK_REPLACED, message, 0);
    } else {
        read_inlining(place, message, sink);
    }
}

static void add_miss(const RlRemarkPlace *loop, const RlRemarkPlace *place, const char *reason,
                     RlRemarkSink *sink)
{
    rl_remark_sink_add_loop(sink, loop, RL_REMARK_MISSED, reason ? reason : MISSED_LOOP,
                            rl_remark_place_reach(loop, place));
}

static gboolean read_line(gpointer data, char *line, RlRemarkSink *sink)
{
    State *state = data;
    RlRemarkPlace place;
    const char *missed = rl_remark_split_line(line, ": missed: ", &place);
    const char *message = missed ? missed : rl_remark_split_line(line, ": optimized: ", &place);
    if (!message)
        return FALSE;
    gboolean is_loop = g_str_has_prefix(message, MISSED_LOOP);
    if (state->held.words)
        add_miss(&state->held.place, is_loop || !missed ? &state->held.place : &place,
                 is_loop ? NULL : missed, sink);
    rl_held_message_clear(&state->held);
    if (is_loop)
        rl_held_message_set(&state->held, &place, message);
    else
        read_message(state, &place, message, sink);
    return TRUE;
}

static void clear_state(State *state)
{
    rl_held_message_clear(&state->held);
    rl_held_message_clear(&state->last_vectorised);
}

static void finish(gpointer data, RlRemarkSink *sink)
{
    State *state = data;
    if (state->held.words)
        add_miss(&state->held.place, &state->held.place, NULL, sink);
    clear_state(state);
}

const RlDialect rl_gcc_dialect = {(const char *const[]){": missed: ", ": optimized: ", NULL},
                                  sizeof(State), read_line, finish};

/* What the analysis of one loop says below the top level. */
typedef struct {
    gboolean is_in_order;
    gboolean is_past_first_size;
    /* The last failures with the first vector size, where the top level gives the last size's. */
    char *failures[2];
} Analysis;

static void clear_analysis(Analysis *analysis)
{
    g_free(analysis->failures[0]);
    g_free(analysis->failures[1]);
    *analysis = (Analysis){0};
}

/* The first line: gcc runs unrelated messages into one record. */
static char *dup_message(const RlYamlNode *record)
{
    static const char *const keys[] = {"symtab_node", "stmt", "expr"};
    GString *message = g_string_new(NULL);
    const RlYamlNode *parts = rl_yaml_get_member(record, "message");
    for (const RlYamlNode *part = NULL; (part = rl_yaml_get_child(parts, part));) {
        const char *text = rl_yaml_get_text(part);
        for (guint i = 0; !text && i < G_N_ELEMENTS(keys); i++)
            text = rl_yaml_get_string(part, keys[i]);
        g_string_append(message, text ? text : "");
    }
    char *text = g_strchug(g_string_free(message, FALSE));
    text[strcspn(text, "\n")] = '\0';
    return text;
}

/* gcc files these under failures, and goes on. */
static gboolean is_harmless(const char *message)
{
    return !*message || strstr(message, "misalign") || strstr(message, "step unknown") ||
           strstr(message, "partial vectors") || strstr(message, "reduc op not supported");
}

static void study(Analysis *analysis, const RlYamlNode *scope)
{
    const RlYamlNode *children = rl_yaml_get_member(scope, "children");
    for (const RlYamlNode *child = NULL; (child = rl_yaml_get_child(children, child));) {
        g_autofree char *message = dup_message(child);
        analysis->is_in_order |= g_str_has_prefix(message, IN_ORDER);
        analysis->is_past_first_size |= strstr(message, "failed with vector mode") != NULL;
        if (!analysis->is_past_first_size && !is_harmless(message) &&
            g_strcmp0(rl_yaml_get_string(child, "kind"), "failure") == 0) {
            /* A check for overlap was not the obstacle if the analysis went on from there. */
            char **last = &analysis->failures[1];
            if (*last && strstr(*last, "versioning for alias"))
                g_clear_pointer(last, g_free);
            g_free(analysis->failures[0]);
            analysis->failures[0] = *last;
            *last = g_steal_pointer(&message);
        }
        study(analysis, child);
    }
}

static RlRemarkPlace read_place(const RlYamlNode *record)
{
    const RlYamlNode *location = rl_yaml_get_member(record, "location");
    return (RlRemarkPlace){rl_yaml_get_string(location, "file"),
                           rl_remark_read_number(rl_yaml_get_string(location, "line")),
                           rl_remark_read_number(rl_yaml_get_string(location, "column")),
                           rl_yaml_get_string(record, "function")};
}

static void read_versioning(State *state, const RlYamlNode *scope, RlRemarkSink *sink)
{
    const RlYamlNode *children = rl_yaml_get_member(scope, "children");
    for (const RlYamlNode *child = NULL; (child = rl_yaml_get_child(children, child));) {
        if (g_strcmp0(rl_yaml_get_string(child, "kind"), "success") != 0)
            continue;
        g_autofree char *message = dup_message(child);
        RlRemarkPlace place = read_place(child);
        read_message(state, &place, message, sink);
    }
}

static void read_entry(State *state, Analysis *analysis, const RlYamlNode *record,
                       RlRemarkSink *sink)
{
    const char *kind = rl_yaml_get_string(record, "kind");
    if (!kind || strcmp(kind, "note") == 0)
        return;
    g_autofree char *message = dup_message(record);
    RlRemarkPlace place = read_place(record);
    RlRemarkOutcome outcome = RL_REMARK_MISSED;
    if (strstr(message, "analyze_loop_nest")) {
        clear_analysis(analysis);
        rl_held_message_clear(&state->held);
        study(analysis, record);
        return;
    }
    if (g_str_has_prefix(message, MISSED_LOOP)) {
        add_miss(&place, &state->held.place, state->held.words, sink);
        for (guint i = 0; i < G_N_ELEMENTS(analysis->failures); i++) {
            if (analysis->failures[i])
                add_miss(&place, &place, analysis->failures[i], sink);
        }
    } else {
        read_message(state, &place, message, sink);
        read_versioning(state, record, sink);
        rl_held_message_set(&state->held, &place, *message ? message : NULL);
        if (!g_str_has_prefix(message, VECTORISED))
            return;
        outcome = RL_REMARK_DONE;
    }
    if (analysis->is_in_order)
        rl_remark_sink_add_loop(sink, &place, outcome, IN_ORDER, 0);
    clear_analysis(analysis);
}

gboolean rl_gcc_read_record(RlYaml *yaml, RlRemarkSink *sink)
{
    if (!rl_yaml_enter_list(yaml) || !rl_yaml_get_member(rl_yaml_next(yaml), "generator") ||
        !rl_yaml_next(yaml) /* the passes */ || !rl_yaml_enter_list(yaml))
        return FALSE;
    State state = {0};
    Analysis analysis = {0};
    for (const RlYamlNode *record; !sink->error && (record = rl_yaml_next(yaml));)
        read_entry(&state, &analysis, record, sink);
    clear_state(&state);
    clear_analysis(&analysis);
    return TRUE;
}
