/* What "scorep-score -r" prints: totals by type of region, then each region. */

#include "base/rl-error.h"
#include "import/profilers/rl-profile.h"
#include "import/rl-readers.h"

#include <glib/gi18n.h>

#define TIME "time[s]"

typedef struct {
    RlProfile *profile;
    /* The titles between "flt" and "region". */
    guint n_columns;
    guint time_column;
} Table;

/* The type OMP also holds the bodies of loops and regions, which are the program's own work. */
static RlCategory categorise(const char *type, const char *name)
{
    static const char *const waits[] = {
        "!$omp implicit barrier", "!$omp barrier",     "!$omp ibarrier",
        "!$omp taskwait",         "!$omp critical @",  "!$omp flush",
        "!$omp ordered @",        "!$omp create task", "omp_"};
    if (g_str_equal(type, "MPI"))
        return RL_CATEGORY_MPI;
    if (!g_str_equal(type, "OMP"))
        return RL_CATEGORY_NONE;
    for (guint i = 0; i < G_N_ELEMENTS(waits); i++) {
        if (g_str_has_prefix(name, waits[i]))
            return RL_CATEGORY_OPENMP;
    }
    return RL_CATEGORY_APPLICATION;
}

static gboolean take_titles(Table *table, char *line, GError **error)
{
    rl_columns_cut_word(&line);
    for (const char *title; title = rl_columns_cut_word(&line), *line; table->n_columns++) {
        if (g_str_equal(title, TIME))
            table->time_column = table->n_columns;
    }
    return table->time_column > 0 ||
           rl_fail(error, RL_ERROR_INPUT, _("no column has the title “%s”"), TIME);
}

/* Such a row is named after its type; a filter adds more of them, with "-FLT". */
static gboolean is_group(const char *type, const char *name)
{
    return g_str_has_prefix(name, type) &&
           (!name[strlen(type)] || g_str_equal(name + strlen(type), "-FLT"));
}

static gboolean take_row(Table *table, char *line, GError **error)
{
    line += strspn(line, "+-*");
    const char *type = rl_columns_cut_word(&line);
    double seconds = 0;
    for (guint i = 1; i < table->n_columns; i++) {
        const char *cell = rl_columns_cut_word(&line);
        if (i == table->time_column && !rl_columns_read_grouped(cell, &seconds, error))
            return FALSE;
    }
    if (!*line)
        return rl_fail(error, RL_ERROR_INPUT, _("the row names no function"));
    if (g_str_equal(line, "ALL") && g_str_equal(type, "ALL"))
        table->profile->total = seconds;
    if (!is_group(type, line))
        rl_profile_add(table->profile, (RlSymbol){line, "", categorise(type, line)}, seconds);
    return TRUE;
}

static gboolean take_line(gpointer data, char *line, GError **error)
{
    Table *table = data;
    if (table->n_columns == 0)
        return !g_str_has_prefix(line, "flt") || take_titles(table, line, error);
    return !*line || take_row(table, line, error);
}

static gboolean fill(RlProfile *profile, char *text, GError **error)
{
    if (!rl_profile_scan(text, profile->input->path, take_line, &(Table){profile}, error))
        return FALSE;
    rl_profile_note_if_partial(profile);
    return rl_profile_has_functions(profile) ||
           rl_profile_fail(
               profile, _("no regions are listed; print the report with “scorep-score -r”"), error);
}

static RlMatch match(const RlTreeEntry *entry)
{
    const char *rest = rl_text_find_key(entry->text, "Estimated aggregate size of event trace");
    return rl_profile_match(rest && rl_text_find_key(rest, "flt"));
}

static RlReport *read_report(const RlInput *input, GError **error)
{
    return rl_profile_read(input, "Score-P", fill, error);
}

const RlReader rl_scorep_reader = {
    .id = "scorep",
    .label = N_("Score-P’s scores"),
    .match = match,
    .read = read_report,
};
