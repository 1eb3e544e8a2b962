/* What CrayPat's pat_report prints. Its times are means over the ranks. */

#include "base/rl-error.h"
#include "import/profilers/rl-profile.h"
#include "import/rl-readers.h"
#include "model/rl-units.h"

#include <glib/gi18n.h>

#define MARK "CrayPat/X:"

typedef struct {
    RlProfile *profile;
    enum {
        ELSEWHERE,
        TITLES,
        ROWS,
        WALL_TIMES
    } place;
    gboolean is_found;
    double interval;
    double n_ranks;
    GStrv titles;
    int cost_column;
    int excess_column;
    double scale;
    /* The bars before a function's row: one more when there are groups. */
    gsize function_depth;
    RlCategory category;
} Table;

static RlCategory categorise(const char *group)
{
    static const char *const math[] = {"BLAS", "LAPACK", "PBLAS", "SCALAPACK",
                                       "FFTW", "MATH",   NULL};
    if (g_str_has_prefix(group, "MPI"))
        return RL_CATEGORY_MPI;
    if (g_str_equal(group, "OMP"))
        return RL_CATEGORY_OPENMP;
    return g_strv_contains(math, group) ? RL_CATEGORY_MATH : RL_CATEGORY_NONE;
}

/* The last cell is a name, which may hold bars. */
static GStrv split(const char *line, int n_cells)
{
    GStrv cells = g_strsplit(line, "|", n_cells);
    for (char **cell = cells; *cell; cell++)
        g_strstrip(*cell);
    return cells;
}

/* A title runs down several lines. */
static void extend_titles(Table *table, const char *line)
{
    if (!table->titles) {
        table->titles = split(line, -1);
        return;
    }
    g_auto(GStrv) words = split(line, -1);
    for (guint i = 0; table->titles[i] && words[i]; i++) {
        g_autofree char *start = table->titles[i];
        table->titles[i] = g_strstrip(g_strjoin(" ", start, words[i], NULL));
    }
}

static gboolean choose_columns(Table *table, GError **error)
{
    gboolean is_sampled = rl_columns_find(table->titles, "Samp") >= 0;
    table->cost_column = rl_columns_find(table->titles, is_sampled ? "Samp" : "Time");
    table->excess_column = rl_columns_find(table->titles, is_sampled ? "Imb. Samp" : "Imb. Time");
    if (table->cost_column < 0)
        return rl_fail(error, RL_ERROR_INPUT, _("no column has the title “%s”"), "Time");
    const char *levels = table->titles[g_strv_length(table->titles) - 1];
    table->function_depth = g_str_has_prefix(levels, "Group") ? 2 : 1;
    gboolean is_count = is_sampled && !(table->interval > 0);
    table->scale = is_sampled && !is_count ? table->interval : 1;
    rl_report_builder_set_unit(table->profile->builder,
                               is_count ? RL_UNIT_SAMPLES_PER_RANK : RL_UNIT_SECONDS);
    table->place = ROWS;
    return TRUE;
}

static gboolean take_row(Table *table, const char *line, GError **error)
{
    gsize depth = strspn(line, "|");
    gboolean is_total = isnan(table->profile->total);
    if (depth == 1 && line[depth] == '=')
        table->place = ELSEWHERE;
    if (strchr("-=", line[depth]) || depth > table->function_depth || (depth == 0 && !is_total))
        return TRUE;
    guint n_cells = g_strv_length(table->titles);
    g_auto(GStrv) cells = split(line + depth, (int)n_cells);
    double cost = 0;
    double excess = 0;
    if (g_strv_length(cells) != n_cells)
        return rl_fail(error, RL_ERROR_INPUT, _("expected %u cells but found %u"), n_cells,
                       g_strv_length(cells));
    if (!rl_columns_read_grouped(cells[table->cost_column], &cost, error))
        return FALSE;
    const char *name = cells[n_cells - 1];
    if (depth == 0) {
        table->profile->total = cost * table->scale;
    } else if (depth < table->function_depth) {
        table->category = categorise(name);
    } else {
        guint index = rl_profile_add(table->profile, (RlSymbol){name, "", table->category},
                                     cost * table->scale);
        if (rl_columns_read_grouped(rl_columns_get(cells, table->excess_column), &excess, NULL))
            rl_profile_set_imbalance(table->profile, index, table->n_ranks, excess * table->scale);
    }
    return TRUE;
}

/* The run lasts as long as its slowest rank. */
static void take_wall_time(Table *table, const char *line)
{
    g_auto(GStrv) cells = split(line + strspn(line, "|"), 2);
    RlBuild *build = table->profile->build;
    double seconds = 0;
    if (rl_columns_read_grouped(rl_columns_get(cells, 0), &seconds, NULL))
        rl_build_set_wall_time(build, fmax(seconds, rl_build_get_wall_time(build)));
    if (g_str_has_prefix(line, "|="))
        table->place = ELSEWHERE;
}

static gboolean take_line(gpointer data, char *line, GError **error)
{
    Table *table = data;
    if (g_str_has_prefix(line, "Table ")) {
        gboolean is_profile = !table->is_found && strstr(line, "Profile by Function");
        table->is_found |= is_profile;
        table->place = is_profile                        ? TITLES
                       : strstr(line, "Wall Clock Time") ? WALL_TIMES
                                                         : ELSEWHERE;
        return TRUE;
    }
    if (table->place == WALL_TIMES)
        take_wall_time(table, line);
    if (table->place == TITLES && g_ascii_isdigit(*line) && !choose_columns(table, error))
        return FALSE;
    if (table->place == TITLES && strchr(line, '|'))
        extend_titles(table, line);
    return table->place != ROWS || take_row(table, line, error);
}

static char *dup_first_word(const char *text, const char *key)
{
    const char *value = rl_text_find_key(text, key);
    if (!value)
        return NULL;
    value += strspn(value, " \t\r\n");
    return g_strndup(value, strcspn(value, " \t\r\n"));
}

static double read_count(const char *text, const char *key)
{
    g_autofree char *word = dup_first_word(text, key);
    double count = 0;
    return word && rl_columns_read_grouped(word, &count, NULL) && count <= G_MAXINT ? count : 0;
}

static void read_facts(Table *table, const char *text)
{
    RlProfile *profile = table->profile;
    g_autofree char *version = dup_first_word(text, MARK "  Version");
    g_autofree char *program = dup_first_word(text, "Program invocation:");
    g_autofree char *host = dup_first_word(text, "System name and speed:");
    g_autofree char *start = rl_text_dup_value(text, "Execution start time:");
    g_autofree char *date = rl_date_dup_from_ctime(start);
    g_autofree char *interval = rl_text_dup_value(text, "Sampling interval:");
    rl_profile_set_version(profile, version);
    rl_build_set_fact(profile->build, RL_FACT_PROGRAM, program);
    rl_build_set_fact(profile->build, RL_FACT_HOST, host);
    rl_build_set_fact(profile->build, RL_FACT_DATE, date);
    table->interval = rl_duration_scan(interval);
    table->n_ranks = read_count(text, "Number of PEs (MPI ranks):");
    double n_threads = table->n_ranks * read_count(text, "Numbers of Threads per PE:");
    if (table->n_ranks >= 1)
        rl_profile_set_count(profile, RL_FACT_PROCESSES, (guint)table->n_ranks);
    if (n_threads >= 1 && n_threads <= G_MAXINT)
        rl_profile_set_count(profile, RL_FACT_THREADS, (guint)n_threads);
}

static gboolean fill(RlProfile *profile, char *text, GError **error)
{
    Table table = {profile, .category = RL_CATEGORY_NONE};
    read_facts(&table, text);
    gboolean is_read = rl_profile_scan(text, profile->input->path, take_line, &table, error);
    g_strfreev(table.titles);
    if (!is_read)
        return FALSE;
    if (isnan(profile->total))
        return rl_profile_fail(profile,
                               _("the report has no table “Profile by Function”; print it with "
                                 "“pat_report -O profile”"),
                               error);
    rl_profile_note_if_partial(profile);
    return TRUE;
}

static RlMatch match(const RlTreeEntry *entry)
{
    return rl_profile_match(rl_text_find_key(entry->text, MARK) != NULL);
}

static RlReport *read_report(const RlInput *input, GError **error)
{
    return rl_profile_read(input, "CrayPat", fill, error);
}

const RlReader rl_craypat_reader = {
    .id = "craypat",
    .label = N_("CrayPat’s reports"),
    .match = match,
    .read = read_report,
};
