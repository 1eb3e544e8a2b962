#include "import/maqao/rl-maqao-terms.h"

#include "symbols/rl-module.h"

#include <string.h>

static const struct {
    const char *name;
    RlCategory category;
} categories[] = {
    {"Exe", RL_CATEGORY_APPLICATION}, {"Binary", RL_CATEGORY_APPLICATION},
    {"OMP", RL_CATEGORY_OPENMP},      {"MPI", RL_CATEGORY_MPI},
    {"Math", RL_CATEGORY_MATH},       {"Memory", RL_CATEGORY_MEMORY},
    {"String", RL_CATEGORY_MEMORY},   {"System", RL_CATEGORY_SYSTEM},
    {"Pthread", RL_CATEGORY_SYSTEM},  {"IO", RL_CATEGORY_SYSTEM},
};

static RlCategory find_category(const char *title)
{
    g_autofree char *name =
        g_strndup(title, strlen(title) - (g_str_has_suffix(title, "(%)") ? strlen("(%)") : 0));
    g_strstrip(name);
    for (guint i = 0; i < G_N_ELEMENTS(categories); i++) {
        if (g_ascii_strcasecmp(name, categories[i].name) == 0)
            return categories[i].category;
    }
    return RL_CATEGORY_NONE;
}

RlCategory rl_maqao_categorise(const char *const *names, const double *shares, guint n_shares,
                               const char *module)
{
    const char *name = "";
    double largest = 0;
    for (guint i = 0; i < n_shares; i++) {
        if (shares[i] > largest) {
            largest = shares[i];
            name = names[i];
        }
    }
    RlCategory category = find_category(name);
    if (category != RL_CATEGORY_SYSTEM)
        return category;
    g_autofree char *identity = rl_module_identify(module);
    return g_str_equal(identity, "kernel") ? RL_CATEGORY_KERNEL : category;
}

/* A flag, the path of Clang's driver, or the command line that classic Flang quotes. */
static char *find_command(char *text)
{
    for (char *word = text; *word; word++) {
        if ((word == text || word[-1] == ' ') && strchr("-/'", *word) && word[1] != ' ')
            return word;
    }
    return text + strlen(text);
}

static char *dup_flags(const char *command)
{
    const char *first = *command == '-' ? command : strstr(command, " -");
    char *flags = g_strstrip(g_strdup(first ? first : ""));
    if (*command == '\'' && g_str_has_suffix(flags, "'"))
        flags[strlen(flags) - 1] = '\0';
    return flags;
}

static char *skip_module(char *entry)
{
    char *colon = strstr(entry, ": ");
    if (!colon && g_str_has_suffix(entry, ":"))
        return entry + strlen(entry);
    /* A producer can hold a colon too: "(CLANG: AOCC_4.2.0)". */
    gboolean is_module = colon && !g_strstr_len(entry, colon - entry, " (");
    return is_module ? colon + 1 : entry;
}

static gboolean set_from_entry(RlBuild *build, char *entry)
{
    char *text = g_strstrip(skip_module(g_strstrip(entry)));
    if (!*text || g_str_equal(text, "N/A") || g_str_equal(text, "Not Available"))
        return FALSE;

    char *command = find_command(text);
    g_autofree char *flags = dup_flags(command);
    *command = '\0';
    /* Early oneAPI compilers record no name, only their driver's own first flag. */
    gboolean is_oneapi = !*text && g_str_has_prefix(flags, "--intel ");
    rl_build_set_fact(build, RL_FACT_COMPILER, is_oneapi ? "Intel oneAPI" : g_strchomp(text));
    rl_build_set_fact(build, RL_FACT_FLAGS, flags);
    return TRUE;
}

void rl_maqao_set_compilation(RlBuild *build, const char *options)
{
    if (!options)
        return;
    g_autofree char *valid = g_utf8_make_valid(options, -1);
    g_auto(GStrv) entries = g_regex_split_simple("\\n|(?<!\\S)\\+ (?=\\S+:)", valid, 0, 0);
    char **entry = entries;
    while (*entry && !set_from_entry(build, *entry))
        entry++;
}
