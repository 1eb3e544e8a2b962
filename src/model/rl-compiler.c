#include "model/rl-compiler.h"

#include <string.h>

typedef struct {
    const char *text;
    const char *compiler;
} Clue;

/* Vendors' compilers also say "clang", so they come first. */
static const Clue producer_clues[] = {
    {"aocc", "aocc"},
    {"amd clang", "aocc"},
    {"arm c/c++", "armclang"},
    {"arm toolchain", "armclang"},
    {"arm f90", "armclang"},
    {"armclang", "armclang"},
    {"armflang", "armclang"},
    {"arm fortran", "armclang"},
    {"amd flang", "aocc"},
    {"compiler classic", "icc"},
    {"oneapi", "icx"},
    {"clang based intel", "icx"},
    {"intel(r) 64 compiler", "icc"},
    {"intel(r) fortran", "icx"},
    {"nvc", "nvhpc"},
    {"nvfortran", "nvhpc"},
    {"cray", "cray"},
    {"ibm", "xl"},
    {"clang", "clang"},
    {"flang", "clang"},
};

static const Clue name_clues[] = {
    {"gcc", "gcc"},
    {"g++", "gcc"},
    {"gfortran", "gcc"},
    {"gnu", "gcc"},
    {"icx", "icx"},
    {"icpx", "icx"},
    {"ifx", "icx"},
    {"oneapi", "icx"},
    {"icc", "icc"},
    {"icpc", "icc"},
    {"ifort", "icc"},
    {"aocc", "aocc"},
    {"amdclang", "aocc"},
    {"armclang", "armclang"},
    {"armflang", "armclang"},
    {"acfl", "armclang"},
    {"clang", "clang"},
    {"flang", "clang"},
    {"llvm", "clang"},
    {"nvhpc", "nvhpc"},
    {"nvc", "nvhpc"},
    {"nvfortran", "nvhpc"},
    {"pgi", "nvhpc"},
    {"cray", "cray"},
    {"cce", "cray"},
    {"xlc", "xl"},
    {"xlf", "xl"},
};

static const char *find_in_producer(const char *producer)
{
    g_autofree char *lower = g_ascii_strdown(producer, -1);
    /* The flags that follow the version can name anything. */
    char *flags = strstr(lower, " -");
    if (flags)
        *flags = '\0';
    /* GCC names its packager too, as in "GNU C17 12.2.0 (Cray Inc.)". "GNU AS" is no compiler. */
    if (g_str_has_prefix(g_strchug(lower), "gnu "))
        return g_str_has_prefix(lower, "gnu as ") ? NULL : "gcc";
    for (guint i = 0; i < G_N_ELEMENTS(producer_clues); i++) {
        if (strstr(lower, producer_clues[i].text))
            return producer_clues[i].compiler;
    }
    return NULL;
}

static const char *find_in_name(const char *name)
{
    for (const char *word = name; *word; word++) {
        if (word > name && g_ascii_isalpha(word[-1]))
            continue;
        for (guint i = 0; i < G_N_ELEMENTS(name_clues); i++) {
            gsize length = strlen(name_clues[i].text);
            if (g_ascii_strncasecmp(word, name_clues[i].text, length) == 0 &&
                !g_ascii_isalpha(word[length]))
                return name_clues[i].compiler;
        }
    }
    return NULL;
}

const char *rl_compiler_identify(const char *name, const char *producer)
{
    g_return_val_if_fail(name != NULL, NULL);

    if (g_ascii_strncasecmp(name, "orig", strlen("orig")) == 0)
        return "orig";
    const char *compiler = producer ? find_in_producer(producer) : NULL;
    if (compiler)
        return compiler;
    compiler = find_in_name(name);
    /* MAQAO cuts the classic compiler's producer down to "Intel 2021.5.0". */
    if (producer && g_str_has_prefix(producer, "Intel ") && g_strcmp0(compiler, "icx") != 0)
        return "icc";
    return compiler;
}

/* Vendors' compilers are built on clang, and Intel's two go by each other's names. */
static gboolean are_kin(const char *named, const char *stated)
{
    if (g_str_equal(named, "clang") || g_str_equal(stated, "clang"))
        return !g_str_equal(named, "gcc") && !g_str_equal(stated, "gcc");
    return g_str_equal(named, stated) ||
           (g_str_has_prefix(named, "ic") && g_str_has_prefix(stated, "ic"));
}

gboolean rl_compiler_is_misnamed(const char *name, const char *producer)
{
    const char *named = find_in_name(name);
    const char *stated = producer ? find_in_producer(producer) : NULL;
    return named && stated && !are_kin(named, stated);
}
