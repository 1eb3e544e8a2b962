#include "import/remarks/rl-remark-sink.h"

#include "base/rl-limits.h"
#include "import/remarks/rl-remark-phrases.h"
#include "symbols/rl-symbol.h"

enum {
    MAX_MESSAGE_BYTES = 1024,
    MAX_PATH_BYTES = 4096,
    MAX_LINE_NUMBER = 100000000,
    /* A reason further down than this is in a function that was inlined. */
    MAX_REACH = 200,
};

RlRemarkSink rl_remark_sink_start(void)
{
    return (RlRemarkSink){rl_remarks_builder_new(),
                          g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free)};
}

void rl_remark_sink_clear(RlRemarkSink *self)
{
    rl_remarks_builder_free(self->builder);
    g_hash_table_unref(self->functions);
    g_clear_error(&self->error);
}

static char *dup_valid(const char *text, gsize most)
{
    return text ? g_utf8_make_valid(text, (gssize)strnlen(text, most)) : g_strdup("");
}

/* What lies above a relative path is unknown, so leading ".." go too. */
static char *dup_plain_path(const char *file)
{
    g_autofree char *valid = dup_valid(file, MAX_PATH_BYTES);
    g_autofree char *rooted = g_canonicalize_filename(valid, "/");
    return g_strdup(rooted + (*valid != '/'));
}

static gboolean is_system_file(const char *file)
{
    static const char *const marks[] = {
        "usr/include/", "/include/c++/",     "/lib/gcc/", "/lib64/gcc/",
        "/lib/clang/",  "/oneapi/compiler/", "/hpc_sdk/", "<built-in>",
    };
    for (guint i = 0; file && i < G_N_ELEMENTS(marks); i++) {
        if (strstr(file, marks[i]))
            return TRUE;
    }
    return FALSE;
}

static const char *name_function(RlRemarkSink *self, const char *symbol)
{
    if (!symbol || !*symbol)
        return "";
    char *name = g_hash_table_lookup(self->functions, symbol);
    if (!name) {
        g_autofree char *valid = dup_valid(symbol, RL_MAX_NAME_BYTES);
        GString *function = g_string_new(NULL);
        rl_symbol_reduce(valid, "", function);
        name = g_string_free(function, FALSE);
        g_hash_table_insert(self->functions, g_strdup(symbol), name);
    }
    return name;
}

void rl_remark_sink_add(RlRemarkSink *self, const RlRemark *remark)
{
    self->n_offered++;
    if (self->error || remark->line == 0 || is_system_file(remark->file))
        return;
    RlRemark plain = *remark;
    plain.function = name_function(self, remark->function);
    plain.callee = name_function(self, remark->callee);
    /* Compilers inline the parts of an OpenMP region into each other. */
    if (plain.kind == RL_REMARK_CALL &&
        (!*plain.callee || strcmp(plain.callee, plain.function) == 0))
        return;
    g_autofree char *file = dup_plain_path(remark->file);
    g_autofree char *words = dup_valid(remark->words, MAX_MESSAGE_BYTES);
    plain.file = file;
    plain.words = g_strstrip(words);
    plain.why = rl_remark_find_why(&plain);
    rl_remarks_builder_add(self->builder, &plain, &self->error);
}

void rl_remark_sink_add_loop(RlRemarkSink *self, const RlRemarkPlace *place,
                             RlRemarkOutcome outcome, const char *words, guint last_line)
{
    rl_remark_sink_add(self, &(RlRemark){RL_REMARK_LOOP, outcome, .file = place->file,
                                         .line = place->line, .column = place->column,
                                         .last_line = last_line, .function = place->function,
                                         .words = words});
}

void rl_remark_sink_add_call(RlRemarkSink *self, const RlRemarkPlace *place,
                             RlRemarkOutcome outcome, const char *words, const char *caller,
                             const char *callee)
{
    rl_remark_sink_add(self, &(RlRemark){RL_REMARK_CALL, outcome, .file = place->file,
                                         .line = place->line, .column = place->column,
                                         .function = caller, .callee = callee, .words = words});
}

void rl_held_message_set(RlHeldMessage *self, const RlRemarkPlace *place, const char *words)
{
    rl_held_message_clear(self);
    *self = (RlHeldMessage){
        {g_strdup(place->file), place->line, place->column, g_strdup(place->function)},
        g_strdup(words)};
}

void rl_held_message_clear(RlHeldMessage *self)
{
    g_free((char *)self->place.file);
    g_free((char *)self->place.function);
    g_free(self->words);
    *self = (RlHeldMessage){0};
}

guint rl_remark_place_reach(const RlRemarkPlace *loop, const RlRemarkPlace *inner)
{
    gboolean is_inside = loop->file && inner->file &&
                         rl_remark_is_same_file(loop->file, inner->file) &&
                         inner->line > loop->line && inner->line - loop->line <= MAX_REACH;
    return is_inside ? inner->line : loop->line;
}

guint rl_remark_read_number(const char *text)
{
    guint64 number = text && g_ascii_isdigit(*text) ? g_ascii_strtoull(text, NULL, 10) : 0;
    return number <= MAX_LINE_NUMBER ? number : 0;
}

static guint cut_number(char *location)
{
    char *colon = strrchr(location, ':');
    if (!colon || !g_ascii_isdigit(colon[1]))
        return 0;
    *colon = '\0';
    return rl_remark_read_number(colon + 1);
}

char *rl_remark_split_line(char *line, const char *tag, RlRemarkPlace *place)
{
    char *found = strstr(line, tag);
    if (!found)
        return NULL;
    *found = '\0';
    guint last = cut_number(line);
    guint first = cut_number(line);
    *place = (RlRemarkPlace){g_strchug(line), first ? first : last, first ? last : 0};
    return g_strchug(found + strlen(tag));
}
