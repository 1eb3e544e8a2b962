#include "analysis/dimensions/rl-filing-parts.h"

#include "base/rl-paths.h"
#include "model/rl-compiler.h"

#define WORD_BREAKS "-_ /"
#define DAY_LENGTH 10
/* Fewer numbered builds than this are often just run on different days. */
#define FEWEST_NIGHTS 5
#define FEWEST_COUNTS 3

static GHashTable *new_table(GDestroyNotify free_value)
{
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_value);
}

static gboolean decides(GPtrArray *causes, GPtrArray *effects)
{
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < causes->len; i++) {
        if (!causes->pdata[i] || !effects->pdata[i])
            continue;
        const char *earlier = g_hash_table_lookup(seen, causes->pdata[i]);
        if (earlier && !g_str_equal(earlier, effects->pdata[i]))
            return FALSE;
        g_hash_table_insert(seen, causes->pdata[i], effects->pdata[i]);
    }
    return TRUE;
}

gboolean rl_texts_correspond(GPtrArray *first, GPtrArray *second)
{
    return decides(first, second) && decides(second, first);
}

/* Positions count from the end. */
static char *get_part(const RlFiling *filing, guint position)
{
    GPtrArray *parts = filing->parts;
    return position < parts->len ? parts->pdata[parts->len - 1 - position] : NULL;
}

static char *take_part(RlFiling *filing, guint position)
{
    return g_ptr_array_steal_index(filing->parts, filing->parts->len - 1 - position);
}

static guint find_depth(GArray *filings)
{
    guint depth = 0;
    RL_FOR_EACH_FILING(filing, filings)
    {
        depth = MAX(depth, filing->parts->len);
    }
    return depth;
}

/* Whether the part at @position is a folder for each host, of which each holds several runs. */
static gboolean follows_hosts(GArray *filings, guint position)
{
    g_autoptr(GPtrArray) parts = g_ptr_array_new();
    g_autoptr(GPtrArray) hosts = g_ptr_array_new();
    g_autoptr(GHashTable) distinct = g_hash_table_new(g_str_hash, g_str_equal);
    RL_FOR_EACH_FILING(filing, filings)
    {
        char *part = get_part(filing, position);
        const char *host = rl_build_get_fact(filing->run->build, RL_FACT_HOST);
        if (!part || !host || filing->texts[RL_BY_MACHINE] || rl_filing_part_is_build(part))
            return FALSE;
        g_ptr_array_add(parts, part);
        g_ptr_array_add(hosts, (char *)host);
        g_hash_table_add(distinct, part);
    }
    guint n_distinct = g_hash_table_size(distinct);
    return n_distinct > 1 && n_distinct < filings->len && rl_texts_correspond(parts, hosts);
}

static void take_machines(GArray *filings)
{
    for (guint position = find_depth(filings); position-- > 0;) {
        gboolean is_machine = follows_hosts(filings, position);
        RL_FOR_EACH_FILING(filing, filings)
        {
            const char *part = get_part(filing, position);
            if (part && !filing->texts[RL_BY_MACHINE] && (is_machine || rl_name_is_machine(part)))
                filing->texts[RL_BY_MACHINE] = take_part(filing, position);
        }
    }
}

/* Profilers name a run's folder after the second in which it started. */
static gboolean is_stamped(const RlFiling *filing)
{
    return *filing->date.time != '\0';
}

/* Runs with one key may be points of one curve. NULL for a run that cannot be. */
static char *dup_kin_key(const RlFiling *filing, RlDimension dimension, guint position)
{
    RlBuild *build = filing->run->build;
    const char *part = get_part(filing, position);
    if (!part || filing->texts[dimension] || filing->run->filed & RL_ALONG(dimension) ||
        !rl_build_get_fact(build, rl_dimension_get_fact(dimension)) ||
        rl_filing_part_is_build(part))
        return NULL;
    /* Runs of one known program on different counts may have any names. */
    const char *program = rl_build_get_fact(build, RL_FACT_PROGRAM);
    gboolean is_count = dimension != RL_BY_DATE;
    g_autofree char *stem = is_count && program ? g_strdup("") : rl_name_dup_stem(part);
    g_autofree char *rest = rl_filing_dup_rest(filing, position, stem);
    GString *key = g_string_new(rest);
    g_string_append(key, program ? rl_path_get_name(program) : "");
    const char *flags = rl_build_get_fact(build, RL_FACT_FLAGS);
    const char *compiler = rl_build_get_compiler(build);
    if (is_count)
        g_string_append_printf(key, "\n%s\n%s", compiler ? compiler : "", flags ? flags : "");
    for (RlDimension other = 0; other < RL_N_DIMENSIONS; other++) {
        if (filing->texts[other] && !(other == RL_BY_DATE && is_stamped(filing)))
            g_string_append_printf(key, "\n%s", filing->texts[other]);
    }
    return g_string_free(key, FALSE);
}

static gboolean is_curve(GPtrArray *kin, RlDimension dimension)
{
    g_autoptr(GHashTable) values = new_table(NULL);
    for (guint i = 0; i < kin->len; i++) {
        const RlFiling *filing = kin->pdata[i];
        const char *text = rl_build_get_fact(filing->run->build, rl_dimension_get_fact(dimension));
        g_hash_table_add(values, g_strndup(text, DAY_LENGTH));
    }
    guint n_values = g_hash_table_size(values);
    return dimension == RL_BY_DATE ? n_values >= FEWEST_NIGHTS
                                   : n_values >= FEWEST_COUNTS && n_values == kin->len;
}

/* "job-1041" or "run_2" only numbers runs whose own data say what differs. */
static void take_serial_numbers(GArray *filings, RlDimension dimension, guint position)
{
    g_autoptr(GHashTable) groups = new_table((GDestroyNotify)g_ptr_array_unref);
    RL_FOR_EACH_FILING(filing, filings)
    {
        g_autofree char *key = dup_kin_key(filing, dimension, position);
        if (key && !g_hash_table_contains(groups, key))
            g_hash_table_insert(groups, g_strdup(key), g_ptr_array_new());
        if (key)
            g_ptr_array_add(g_hash_table_lookup(groups, key), filing);
    }
    GHashTableIter each;
    g_hash_table_iter_init(&each, groups);
    for (GPtrArray *kin; g_hash_table_iter_next(&each, NULL, (gpointer *)&kin);) {
        gboolean is_numbered = is_curve(kin, dimension);
        for (guint i = 0; is_numbered && i < kin->len; i++) {
            RlFiling *filing = kin->pdata[i];
            g_free(take_part(filing, position));
            filing->run->filed |= RL_ALONG(dimension);
            if (is_stamped(filing))
                g_clear_pointer(&filing->texts[RL_BY_DATE], g_free);
            if (dimension == RL_BY_THREADS)
                filing->run->filed |= RL_ALONG(RL_BY_PROCESSES);
        }
    }
}

/* A table's column may repeat a folder's name. */
static gboolean is_first_mention(const RlFiling *filing, guint index)
{
    guint first = 0;
    g_ptr_array_find_with_equal_func(filing->parts, filing->parts->pdata[index], g_str_equal,
                                     &first);
    return first == index;
}

/* For each part, the number of paths that have it. */
static GHashTable *count_parts(GArray *filings)
{
    GHashTable *counts = new_table(NULL);
    RL_FOR_EACH_FILING(filing, filings)
    {
        for (guint i = 0; i < filing->parts->len; i++) {
            const char *part = filing->parts->pdata[i];
            guint count =
                GPOINTER_TO_UINT(g_hash_table_lookup(counts, part)) + is_first_mention(filing, i);
            g_hash_table_insert(counts, g_strdup(part), GUINT_TO_POINTER(count));
        }
    }
    return counts;
}

static void append_part(char **text, const char *separator, const char *part)
{
    g_autofree char *old = *text;
    *text = old ? g_strconcat(old, separator, part, NULL) : g_strdup(part);
}

static void name_build(RlFiling *filing, GHashTable *counts, guint n_filings, const char *folder)
{
    char **texts = filing->texts;
    gboolean is_laid_out = texts[RL_BY_BUILD] != NULL;
    for (RlDimension part = RL_BY_COMPILER; !is_laid_out && part <= RL_BY_FLAGS; part++) {
        if (texts[part])
            append_part(&texts[RL_BY_BUILD], " ", texts[part]);
    }
    g_autoptr(GPtrArray) others = g_ptr_array_new();
    const char *shared = NULL;
    for (guint i = 0; i < filing->parts->len; i++) {
        char *part = filing->parts->pdata[i];
        gboolean is_build = rl_filing_part_is_build(part);
        if (is_build && !is_first_mention(filing, i))
            continue;
        if (GPOINTER_TO_UINT(g_hash_table_lookup(counts, part)) == n_filings)
            shared = is_build ? part : shared;
        else if (is_build && !is_laid_out)
            append_part(&texts[RL_BY_BUILD], " ", part);
        else
            g_ptr_array_add(others, part);
    }
    if (!texts[RL_BY_BUILD] && others->len > 0)
        texts[RL_BY_BUILD] = g_strdup(g_ptr_array_steal_index(others, others->len - 1));
    if (!texts[RL_BY_BUILD])
        texts[RL_BY_BUILD] = g_strdup(shared ? shared : folder);
    for (guint i = 0; i < others->len; i++)
        append_part(&texts[RL_BY_CASE], "/", others->pdata[i]);
}

/* "ov_mg_g++" and "ov_mg_clang++" are g++ and clang++. */
static void trim_builds(GArray *filings)
{
    const char *first = g_array_index(filings, RlFiling, 0).texts[RL_BY_BUILD];
    gsize shared = strlen(first);
    gboolean differ = FALSE;
    RL_FOR_EACH_FILING(filing, filings)
    {
        const char *name = filing->texts[RL_BY_BUILD];
        differ |= !g_str_equal(name, first);
        while (strncmp(name, first, shared) != 0 || (shared > 0 && !name[shared]))
            shared--;
    }
    while (shared > 0 && !strchr(WORD_BREAKS, first[shared - 1]))
        shared--;
    RL_FOR_EACH_FILING(filing, filings)
    {
        if (!differ || !rl_compiler_identify(filing->texts[RL_BY_BUILD] + shared, NULL))
            return;
    }
    RL_FOR_EACH_FILING(filing, filings)
    {
        g_autofree char *whole = filing->texts[RL_BY_BUILD];
        filing->texts[RL_BY_BUILD] = g_strdup(whole + shared);
    }
}

void rl_filings_explain_parts(GArray *filings, const char *folder)
{
    static const RlDimension numbered[] = {RL_BY_THREADS, RL_BY_PROCESSES, RL_BY_DATE};
    if (filings->len == 0)
        return;
    take_machines(filings);
    for (guint i = 0; i < G_N_ELEMENTS(numbered); i++) {
        for (guint position = find_depth(filings); position-- > 0;)
            take_serial_numbers(filings, numbered[i], position);
    }
    g_autoptr(GHashTable) counts = count_parts(filings);
    RL_FOR_EACH_FILING(filing, filings)
    {
        name_build(filing, counts, filings->len, folder);
    }
    trim_builds(filings);
}
