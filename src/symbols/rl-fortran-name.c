#include "symbols/rl-fortran-name.h"

/* Compilers fold Fortran names to small letters, which tells them from most C names. */
#define NAME_CHARACTERS G_CSET_a_2_z G_CSET_DIGITS "_"

static const char *const main_programs[] = {"MAIN", "MAIN_", "_QQmain"};

/* The forms that put a separator between a module, or a host procedure, and a procedure. */
typedef struct {
    const char *prefix;
    const char *separator;
    const char *suffix;
} Scheme;

static const Scheme schemes[] = {
    {"__", "_MOD_", ""},  /* gfortran */
    {"__", "_NMOD_", ""}, /* XL */
    {"__", "_IMOD_", ""}, /* XL, intrinsic modules */
    {"", "_mp_", "_"},    /* Intel */
    {"", "_MP_", "_"},    /* Intel */
    {"", "_MP_", ""},     /* Intel */
    {"", "_IP_", "_"},    /* Intel, internal procedures */
};

static gboolean is_name(RlSpan text)
{
    return rl_span_is_made_of(text, NAME_CHARACTERS) && g_ascii_islower(*text.start);
}

static void append_part(GString *function, RlSpan part)
{
    if (function->len)
        g_string_append(function, "::");
    rl_span_append_to(part, function);
}

static const char *find_separator(RlSpan name, const char *separator)
{
    /* In "module_mp_thompson_mp_init_", the first belongs to the module's name. */
    RlSpan rest = name;
    const char *found = rl_span_skip(&rest, "module_mp_") ? rl_span_find(rest, separator) : NULL;
    return found ? found : rl_span_find(name, separator);
}

static gboolean read_scheme(const Scheme *scheme, RlSpan name, GString *function)
{
    if (!rl_span_skip(&name, scheme->prefix) || !rl_span_chop(&name, scheme->suffix))
        return FALSE;
    const char *separator = find_separator(name, scheme->separator);
    if (!separator)
        return FALSE;

    /* A submodule follows its module after a dot. */
    RlSpan module = rl_span_before((RlSpan){name.start, separator}, '.');
    RlSpan procedure = {separator + strlen(scheme->separator), name.end};
    const char *host_end = rl_span_find(procedure, "_IP_");
    RlSpan outer = {procedure.start, host_end ? host_end : procedure.end};
    /* With a prefix the form is certain, and gfortran's own procedures ("__copy_m_T") fit too. */
    if (!is_name(module) || !(*scheme->prefix ? !rl_span_is_empty(outer) : is_name(outer)))
        return FALSE;

    append_part(function, module);
    append_part(function, outer);
    if (host_end)
        append_part(function, (RlSpan){host_end + strlen("_IP_"), procedure.end});
    return TRUE;
}

/* LLVM flang tags each part: Module, Submodule, host Function, Block, and last the Procedure. */
static gboolean read_flang(RlSpan name, GString *function)
{
    if (!rl_span_skip(&name, "_Q"))
        return FALSE;

    gboolean is_external = rl_span_has_prefix(name, "P");
    while (rl_span_count_leading(name, "MSFBP") > 0) {
        char tag = *name.start++;
        RlSpan part = {name.start, name.start + rl_span_count_leading(name, NAME_CHARACTERS)};
        name.start = part.end;
        if (tag != 'S' && tag != 'B' && !rl_span_is_empty(part))
            append_part(function, part);
        if (tag == 'P') {
            /* The linker, and other compilers, know an external procedure as "name_". */
            g_string_append(function, is_external ? "_" : "");
            return is_name(part) && rl_span_is_empty(name);
        }
    }
    return FALSE;
}

/* Cray starts from the inside: "procedure$host$module_". */
static gboolean read_cray(RlSpan name, GString *function)
{
    if (!rl_span_chop(&name, "_") || !rl_span_find(name, "$"))
        return FALSE;

    do {
        const char *dollar = memrchr(name.start, '$', rl_span_length(name));
        RlSpan part = {dollar ? dollar + 1 : name.start, name.end};
        if (!is_name(part))
            return FALSE;
        append_part(function, part);
        name.end = part.start;
    } while (rl_span_chop(&name, "$"));
    return TRUE;
}

static gboolean read_separated(RlSpan name, GString *function)
{
    /* Most names leave here: every separator starts with one of these. */
    const char *at = name.start;
    while (at + 2 < name.end &&
           !(at[0] == '_' && (g_ascii_isupper(at[1]) || (at[1] == 'm' && at[2] == 'p'))))
        at++;
    if (at + 2 >= name.end)
        return FALSE;

    for (gsize i = 0; i < G_N_ELEMENTS(schemes); i++) {
        if (read_scheme(&schemes[i], name, function))
            return TRUE;
    }
    return FALSE;
}

static gboolean read_main_program(RlSpan name, GString *function)
{
    for (gsize i = 0; i < G_N_ELEMENTS(main_programs); i++) {
        if (rl_span_equals(name, main_programs[i])) {
            g_string_append(function, "MAIN__");
            return TRUE;
        }
    }
    return FALSE;
}

gboolean rl_fortran_name_reduce(RlSpan name, GString *function)
{
    static gboolean (*const readers[])(RlSpan, GString *) = {read_main_program, read_flang,
                                                             read_cray, read_separated};
    for (gsize i = 0; i < G_N_ELEMENTS(readers); i++) {
        if (readers[i](name, function))
            return TRUE;
        if (function->len)
            g_string_truncate(function, 0);
    }
    return FALSE;
}
