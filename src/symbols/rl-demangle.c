#include "symbols/rl-demangle.h"

#include "base/rl-limits.h"

#include <math.h>

/* The demangler's stack grows with its input. Current versions refuse longer names themselves. */
#define MAX_MANGLED_BYTES 1024
/* What one call may be expected to print. */
#define MAX_TRIAL_BYTES (16 * (gsize)RL_MAX_NAME_BYTES)
#define MAX_PARAMETER_GROWTH 4096
#define MAX_NESTED_PACKS 2

/* From the C++ runtime, whose header is not C. */
char *cxa_demangle(const char *mangled, char *buffer, size_t *length,
                   int *status) __asm__("__cxa_demangle");

/* Reads "5relax". */
static gboolean read_identifier(RlSpan *text, GString *name)
{
    gsize length = 0;
    rl_span_skip(text, "L");
    while (text->start < text->end && g_ascii_isdigit(*text->start) && length < RL_MAX_NAME_BYTES)
        length = length * 10 + (gsize)(*text->start++ - '0');
    if (length == 0 || length > rl_span_length(*text))
        return FALSE;

    RlSpan identifier = {text->start, text->start + length};
    text->start = identifier.end;
    if (name->len)
        g_string_append(name, "::");
    if (rl_span_has_prefix(identifier, "_GLOBAL__N"))
        identifier = rl_span_of("(anonymous namespace)");
    rl_span_append_to(identifier, name);
    return TRUE;
}

/*
 * A name made of identifiers alone needs no demangler, and can be read even when a profiler has
 * cut its parameters short.
 */
static gboolean read_simple_name(RlSpan text, GString *name)
{
    if (!rl_span_skip(&text, "N"))
        return read_identifier(&text, name) && rl_span_count_leading(text, "IB") == 0;

    rl_span_skip(&text, "K");
    while (read_identifier(&text, name)) {
        if (rl_span_has_prefix(text, "E"))
            return TRUE;
    }
    return FALSE;
}

/* The length of the reference to a substitution ("S1_") or template parameter ("T_") at @text. */
static gsize measure_reference(const char *text, char kind)
{
    if (*text != kind)
        return 0;
    gsize digits = strspn(text + 1, kind == 'S' ? G_CSET_DIGITS G_CSET_A_2_Z : G_CSET_DIGITS);
    return text[1 + digits] == '_' ? digits + 2 : 0;
}

/* Where the first expression may start: in a template argument, an array's bound or a decltype. */
static const char *find_expression(const char *mangled)
{
    const char *at = mangled;
    while (*at && *at != 'X' && !(*at == 'A' && g_ascii_islower(at[1])) &&
           !(*at == 'D' && at[1] && strchr("TtvO", at[1])))
        at++;
    return at;
}

/* Template parameters multiply the text once in each nested function, and packs in each pack. */
static gboolean has_modest_templates(const char *mangled)
{
    double functions = 0;
    double parameters = 0;
    guint packs = 0;
    const char *expression = find_expression(mangled);
    for (const char *at = mangled; *at; at++) {
        functions += *at == 'Z';
        parameters += measure_reference(at, 'T') > 0;
        gboolean is_pack = (at[0] == 'D' || (at[0] == 's' && at > expression)) && at[1] == 'p';
        packs += is_pack && !measure_reference(at + 2 + strspn(at + 2, "OPRK"), 'T');
    }
    return packs <= MAX_NESTED_PACKS &&
           pow(1 + parameters / functions, functions) <= MAX_PARAMETER_GROWTH;
}

/* Points all but the first @kept substitutions at an early, small one. FALSE if none is left. */
static gboolean blunt_substitutions(char *mangled, guint kept)
{
    guint seen = 0;
    for (char *at = mangled; *at; at++) {
        gsize length = measure_reference(at, 'S');
        if (length && ++seen > kept)
            memset(at + 1, '0', length - 2);
    }
    return seen > kept;
}

/*
 * Each substitution can double the text, so 300 bytes can stand for terabytes, and the demangler
 * cannot be interrupted. Let them in a few at a time, as many as the last result leaves room for.
 */
static char *demangle_in_steps(const char *mangled)
{
    gsize length = strlen(mangled);
    guint kept = 0;
    while (TRUE) {
        char trial[MAX_MANGLED_BYTES + 1];
        g_strlcpy(trial, mangled, sizeof trial);
        kept += g_bit_storage(MAX_TRIAL_BYTES / (length + 1)) - 1;
        gboolean is_partial = blunt_substitutions(trial, kept);

        int status = 0;
        g_autofree char *result = cxa_demangle(trial, NULL, NULL, &status);
        if (!result)
            return NULL;
        length = strlen(result);
        if (length > RL_MAX_NAME_BYTES)
            return NULL;
        if (!is_partial)
            return g_steal_pointer(&result);
    }
}

/*
 * GCC 12's demangler loops for ever on a misplaced C, D or U after an unresolved name ("sr").
 * Those are nearly always in the return type, so a shorter text still holds the function's name.
 */
static char *demangle_before_stall(const char *mangled)
{
    const char *unresolved = strstr(find_expression(mangled), "sr");
    const char *stall = unresolved ? strpbrk(unresolved, "CDU") : NULL;
    if (!stall)
        return demangle_in_steps(mangled);

    for (const char *end = strchr(mangled, 'E'); end && end < stall; end = strchr(end + 1, 'E')) {
        g_autofree char *head = g_strndup(mangled, (gsize)(end + 1 - mangled));
        char *name = demangle_in_steps(head);
        if (name)
            return name;
    }
    return NULL;
}

static char *demangle(RlSpan mangled)
{
    RlSpan encoding = mangled;
    if (!rl_span_skip(&encoding, "_Z"))
        return NULL;

    GString *name = g_string_new(NULL);
    if (read_simple_name(encoding, name))
        return g_string_free(name, FALSE);
    g_string_free(name, TRUE);

    if (rl_span_length(mangled) > MAX_MANGLED_BYTES)
        return NULL;
    g_autofree char *text = g_strndup(mangled.start, rl_span_length(mangled));
    return has_modest_templates(text) ? demangle_before_stall(text) : NULL;
}

char *rl_demangle(RlSpan mangled)
{
    /* A wrong length can end an identifier inside a character. */
    g_autofree char *name = demangle(mangled);
    return name && g_utf8_validate(name, -1, NULL) ? g_steal_pointer(&name) : NULL;
}
