#include "symbols/rl-cxx-name.h"

#include "symbols/rl-decoration.h"

#define ANONYMOUS_NAMESPACE "(anonymous namespace)"

/* An operator comes before those that it starts with. */
static const char *const operators[] = {
    "()", "[]", "<=>", "<<=", ">>=", "->*", "<<",     ">>",        "<=",    ">=", "==",
    "!=", "&&", "||",  "++",  "--",  "->",  "+=",     "-=",        "*=",    "/=", "%=",
    "&=", "|=", "^=",  "<",   ">",   "+",   "-",      "*",         "/",     "%",  "&",
    "|",  "^",  "~",   "!",   "=",   ",",   " new[]", " delete[]", "\"\" ",
};

/* Code and data that serve a name but are not that function. */
static const char *const helper_prefixes[] = {
    "TLS ",      "guard variable ",      "vtable ",
    "typeinfo ", "global constructors ", "global destructors ",
};

static gboolean skip_one_of(RlSpan *text, const char *const *words, gsize n_words)
{
    for (gsize i = 0; i < n_words; i++) {
        if (rl_span_skip(text, words[i]))
            return TRUE;
    }
    return FALSE;
}

/* Passes a word, an operator's whole name, an anonymous namespace or else one character. */
static RlSpan read_token(RlSpan *text)
{
    const char *start = text->start;
    while (text->start < text->end && rl_is_identifier_char(*text->start))
        text->start++;

    if (text->start == start) {
        if (!rl_span_skip(text, ANONYMOUS_NAMESPACE) && !rl_span_skip(text, "->"))
            text->start++;
    } else if (rl_span_equals((RlSpan){start, text->start}, "operator")) {
        /* LLVM writes operator< <int> without the space. */
        if (rl_span_length(*text) > 2 && rl_span_has_prefix(*text, "<<") &&
            g_ascii_isalpha(text->start[2]))
            text->start++;
        else
            skip_one_of(text, operators, G_N_ELEMENTS(operators));
    }
    return (RlSpan){start, text->start};
}

/* Passes the rest of a group whose @open bracket has been read. */
static void skip_group(RlSpan *text, char open, char close)
{
    for (gsize depth = 1; depth > 0 && text->start < text->end; text->start++) {
        depth += *text->start == open;
        depth -= *text->start == close;
    }
}

/* Passes the rest of template arguments. Between parentheses, < and > may be comparisons. */
static void skip_arguments(RlSpan *text)
{
    for (gsize depth = 1; depth > 0 && text->start < text->end;) {
        RlSpan token = read_token(text);
        if (rl_span_equals(token, "("))
            skip_group(text, '(', ')');
        depth += rl_span_equals(token, "<");
        depth -= rl_span_equals(token, ">");
    }
}

/* Passes the rest of the lambda that @token starts, in the spelling of GCC, clang or LLVM's tools.
 */
static gboolean skip_lambda(RlSpan token, RlSpan *text)
{
    if (rl_span_skip(&token, "$_"))
        return rl_span_is_made_of(token, G_CSET_DIGITS);

    if (rl_span_equals(token, "{") && rl_span_skip(text, "lambda")) {
        skip_group(text, '{', '}');
        return TRUE;
    }
    if (rl_span_equals(token, "'") && rl_span_skip(text, "lambda")) {
        text->start += rl_span_count_leading(*text, G_CSET_DIGITS "'");
        if (rl_span_skip(text, "("))
            skip_group(text, '(', ')');
        return TRUE;
    }
    return FALSE;
}

/* Passes what compilers spell differently, and writes its common form. */
static gboolean unify(RlSpan token, RlSpan *text, GString *function)
{
    if (skip_lambda(token, text)) {
        g_string_append(function, "{lambda}");
        return TRUE;
    }
    if (rl_span_equals(token, "[") && rl_span_skip(text, "abi:")) {
        skip_group(text, '[', ']');
        return TRUE;
    }
    /* Classic Intel puts static functions in a namespace named after the file. */
    return rl_span_skip(&token, "_INTERNAL") && !rl_span_is_empty(token) &&
           g_ascii_isxdigit(token.end[-1]) && !g_ascii_isupper(token.end[-1]) &&
           rl_span_skip(text, "::");
}

static gboolean ends_with(const GString *string, char c)
{
    return string->len > 0 && string->str[string->len - 1] == c;
}

static void copy_arguments(RlSpan *text, GString *function)
{
    RlSpan arguments = *text;
    skip_arguments(text);
    arguments.end = text->start;

    g_string_append(function, ends_with(function, '<') ? " <" : "<");
    while (!rl_span_is_empty(arguments)) {
        RlSpan token = read_token(&arguments);
        if (rl_span_equals(token, ">") && ends_with(function, '>'))
            g_string_append_c(function, ' ');
        if (!unify(token, &arguments, function))
            rl_span_append_to(token, function);
    }
}

static void skip_qualifiers(RlSpan *text)
{
    static const char *const qualifiers[] = {" const", " volatile", " restrict", " &&", " &"};
    while (skip_one_of(text, qualifiers, G_N_ELEMENTS(qualifiers)))
        continue;
}

typedef struct {
    RlSpan text;
    GString *function;
    /* In "operator unsigned long", spaces belong to the name. */
    gboolean in_operator;
    /* From find_last_mark(). */
    const char *last_mark;
} Reader;

/* The last sign of a C++ name. Only words before one are a return type: "phase one (MPI)" has none.
 */
static const char *find_last_mark(RlSpan text)
{
    if (rl_span_has_suffix(text, "..."))
        return text.end;
    const char *at = text.end - 1;
    while (at > text.start && *at != '<' && !(*at == ':' && at[-1] == ':') &&
           !(*at == '(' && at[-1] != ' '))
        at--;
    return at;
}

static gboolean starts_suffix(const Reader *reader, RlSpan text)
{
    const GString *name = reader->function;
    return rl_span_has_prefix(text, ".") &&
           rl_decoration_is_suffix((RlSpan){name->str, name->str + name->len}, text);
}

/* Whether @text holds only what follows a function's name and parameters. */
static gboolean is_tail(const Reader *reader, RlSpan text)
{
    static const char *const tags[] = {" [clone ", " [with ", " [inlined]", " (.", " (inlined)"};
    skip_qualifiers(&text);
    if (rl_span_is_empty(text) || starts_suffix(reader, text) ||
        skip_one_of(&text, tags, G_N_ELEMENTS(tags)))
        return TRUE;
    /* One of those, cut short. */
    return rl_span_chop(&text, "...") &&
           rl_span_count_leading(text, " [(&" G_CSET_a_2_z) == rl_span_length(text);
}

/* Each read_ function follows its token, and returns whether the name goes on. */
static gboolean read_parentheses(Reader *reader, const char *open)
{
    skip_group(&reader->text, '(', ')');
    if (g_str_equal(reader->function->str, "decltype"))
        return TRUE;

    reader->in_operator = FALSE;
    RlSpan rest = reader->text;
    skip_qualifiers(&rest);
    /* The function may be the scope of a lambda or a local class. */
    if (rl_span_has_prefix(rest, "::")) {
        reader->text = rest;
        return TRUE;
    }
    if (!ends_with(reader->function, '.') &&
        (is_tail(reader, reader->text) || rl_span_count_leading(rest, ")(") > 0))
        return FALSE;
    /* No parameters, but a part of the name, as in Go's "main.(*Grid).Relax". */
    rl_span_append_to((RlSpan){open, reader->text.start}, reader->function);
    return TRUE;
}

static gboolean read_space(Reader *reader)
{
    RlSpan *text = &reader->text;
    if (rl_span_has_prefix(*text, "<") || g_str_equal(reader->function->str, "decltype")) {
        if (rl_span_skip(text, "("))
            skip_group(text, '(', ')');
        if (!rl_span_has_prefix(*text, "<"))
            g_string_truncate(reader->function, 0);
        return TRUE;
    }

    if (is_tail(reader, (RlSpan){text->start - 1, text->end}))
        return FALSE;

    /* "void (*f(int))(char)" returns a pointer to a function. */
    gboolean is_declarator = rl_span_has_prefix(*text, "(*") || rl_span_has_prefix(*text, "(&");
    if (rl_span_has_prefix(*text, "(") && !is_declarator &&
        !rl_span_has_prefix(*text, ANONYMOUS_NAMESPACE)) {
        const char *space = text->start++ - 1;
        return read_parentheses(reader, space);
    }

    if (reader->in_operator || text->start > reader->last_mark) {
        g_string_append(reader->function, is_declarator ? " (" : " ");
        text->start += is_declarator;
        return TRUE;
    }

    /* What came before was a return type, or "virtual thunk to". */
    g_string_truncate(reader->function, 0);
    text->start += is_declarator;
    text->start += rl_span_count_leading(*text, "*&");
    return TRUE;
}

static gboolean read_next(Reader *reader)
{
    RlSpan *text = &reader->text;
    RlSpan token = read_token(text);
    if (unify(token, text, reader->function))
        return TRUE;
    if (rl_span_equals(token, "("))
        return read_parentheses(reader, token.start);
    if (rl_span_equals(token, " "))
        return read_space(reader);
    if (rl_span_equals(token, "<")) {
        copy_arguments(text, reader->function);
        return TRUE;
    }
    if (rl_span_equals(token, ".") && starts_suffix(reader, (RlSpan){token.start, text->end}))
        return FALSE;

    if (rl_span_equals(token, "{")) {
        skip_group(text, '{', '}');
        token.end = text->start;
    }
    reader->in_operator |= rl_span_equals(token, "operator");
    rl_span_append_to(token, reader->function);
    return TRUE;
}

gboolean rl_cxx_name_detect(RlSpan name)
{
    for (const char *at = name.start; at < name.end; at++) {
        if (*at == '(' || *at == '<' || *at == '[' ||
            rl_span_has_prefix((RlSpan){at, name.end}, "::"))
            return TRUE;
    }
    return FALSE;
}

void rl_cxx_name_reduce(RlSpan signature, GString *function)
{
    Reader reader = {signature, function, FALSE, find_last_mark(signature)};
    if (!skip_one_of(&reader.text, helper_prefixes, G_N_ELEMENTS(helper_prefixes))) {
        while (!rl_span_is_empty(reader.text) && read_next(&reader))
            continue;
    }
    if (function->len == 0)
        rl_span_append_to(signature, function);
}

void rl_cxx_name_abbreviate(RlSpan name, GString *label)
{
    while (!rl_span_is_empty(name)) {
        RlSpan token = read_token(&name);
        if (rl_span_equals(token, "<") && !rl_span_has_prefix(name, ">")) {
            skip_arguments(&name);
            g_string_append(label, "<…>");
        } else if (rl_span_equals(token, "(") && !rl_span_has_prefix(name, ")")) {
            skip_group(&name, '(', ')');
            g_string_append(label, "(…)");
        } else {
            rl_span_append_to(token, label);
        }
    }
}
