#include "symbols/rl-module.h"

#include "symbols/rl-module-private.h"
#include "symbols/rl-vocabulary.h"

enum {
    KERNEL,
    VDSO,
    UNKNOWN,
    JIT,
    LOADER
};
static const char *const special_ids[] = {"kernel", "vdso", "unknown", "jit", "ld"};

static const RlWords special_rows[] = {
    {KERNEL, "kernel kernel.kallsyms vmlinux vmlinux-* vmlinuz vmlinuz-*"},
    {VDSO, "vdso [vdso* [vsyscall] [vectors] linux-vdso* linux-gate.so*"},
    {UNKNOWN, "unknown Unknown [unknown] [Unknown] [heap] [stack* [anon* anon ??"},
    {JIT, "[JIT]* jitted-*"},
    {LOADER, "ld-linux* ld-musl* ld64.so*"},
};
static RlVocabulary special_modules = RL_VOCABULARY(special_rows);

/* Python names an extension after the interpreter that it was built for. */
static const RlWords interpreter_rows[] = {{TRUE, ".cpython-* .pypy* .abi3"}};
static RlVocabulary interpreters = RL_VOCABULARY(interpreter_rows);

static RlSpan get_file_name(const char *module)
{
    const char *slash = strrchr(module, '/');
    RlSpan name = rl_span_of(slash ? slash + 1 : module);
    rl_span_chop(&name, " (deleted)");
    return name;
}

/* Cuts @name at an @extension that is its last, or that another follows: ".so.6", ".ko.xz". */
static gboolean cut_extension(RlSpan *name, const char *extension)
{
    gsize length = strlen(extension);
    for (const char *at = name->start + 1; at < name->end; at++) {
        if (*at == '.' && rl_span_has_prefix((RlSpan){at, name->end}, extension) &&
            (at + length == name->end || at[length] == '.')) {
            name->end = at;
            return TRUE;
        }
    }
    return FALSE;
}

/* "-2.28", OpenBLAS's "-r0.3.20", or the hash that a Python wheel gives its copy of a library. */
static gboolean is_version(RlSpan text)
{
    if (*text.start != '-' && *text.start != '.')
        return FALSE;
    RlSpan rest = {text.start + 1, text.end};
    return rl_span_count_leading(rest, G_CSET_DIGITS) > 0 || rl_span_has_prefix(rest, "r0") ||
           rl_span_count_leading(rest, RL_HEX_DIGITS) == 8 ||
           rl_vocabulary_contains(&interpreters, text);
}

static RlSpan cut_version(RlSpan name)
{
    const char *at = name.start + 1;
    while (at < name.end && !is_version((RlSpan){at, name.end}))
        at++;
    return (RlSpan){name.start, at};
}

RlSpan rl_module_get_id(const char *module)
{
    RlSpan name = get_file_name(module);
    int special = rl_vocabulary_look_up(&special_modules, rl_span_before(name, ' '));
    if (special != RL_NOT_LISTED)
        return rl_span_of(special_ids[special]);
    if (rl_span_has_prefix(name, "perf-") && rl_span_has_suffix(name, ".map"))
        return rl_span_of(special_ids[JIT]);

    gboolean is_bracketed = rl_span_has_suffix(name, "]") && rl_span_skip(&name, "[");
    name.end -= is_bracketed;
    if (cut_extension(&name, ".so") ||
        (rl_span_has_prefix(name, "lib") && cut_extension(&name, ".a")))
        return cut_version(name);

    /* perf shows the kernel and its modules in brackets. */
    return rl_span_of(is_bracketed || cut_extension(&name, ".ko") ? special_ids[KERNEL] : "");
}

char *rl_module_identify(const char *module)
{
    RlSpan id = rl_module_get_id(module);
    return g_strndup(id.start, rl_span_length(id));
}
