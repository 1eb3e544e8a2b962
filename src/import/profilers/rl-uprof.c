/* The report.csv of AMD uProf: facts, then sections of the hottest functions, processes and so on.
 */

#include "base/rl-error.h"
#include "import/profilers/rl-profile.h"
#include "import/rl-readers.h"

#include <glib/gi18n.h>

#define MARK "AMD uProf (Version:"
#define SECONDS " (seconds)"
#define SORT_EVENT "(Sort Event - "

typedef enum {
    FUNCTIONS,
    PROCESSES,
    MODULES,
    N_SECTIONS,
    OTHER = N_SECTIONS,
} Section;

typedef struct {
    RlProfile *profile;
    char delimiter;
    Section section;
    gboolean is_seen[N_SECTIONS];
    double sums[N_SECTIONS];
    char *event;
    GStrv titles;
    int column;
} Tables;

static void take_fact(RlProfile *profile, const char *key, const char *value)
{
    if (g_str_equal(key, "Target Path:"))
        rl_build_set_fact(profile->build, RL_FACT_PROGRAM, value);
    else if (g_str_equal(key, "CPU Details:"))
        rl_build_set_fact(profile->build, RL_FACT_PROCESSOR, value);
    else if (g_str_equal(key, "Number Of Threads"))
        rl_build_set_fact(profile->build, RL_FACT_THREADS, value);
    else if (g_str_equal(key, "Number Of MPI ranks"))
        rl_build_set_fact(profile->build, RL_FACT_PROCESSES, value);
    else if (g_str_equal(key, "Profile Duration:"))
        rl_build_set_wall_time(profile->build, rl_duration_scan(value));
    g_autofree char *date =
        g_str_equal(key, "Profile Start Time:") ? rl_date_dup_from_ctime(value) : NULL;
    if (date)
        rl_build_set_fact(profile->build, RL_FACT_DATE, date);
}

/* A detailed report repeats the sections for each process, so only the first of each counts. */
static void take_heading(Tables *tables, const char *heading)
{
    static const char *const names[N_SECTIONS] = {"HOTTEST FUNCTIONS", "HOTTEST PROCESSES",
                                                  "HOTTEST MODULES"};
    const char *event = strstr(heading, SORT_EVENT);
    tables->section = OTHER;
    g_clear_pointer(&tables->titles, g_strfreev);
    for (Section each = 0; event && each < N_SECTIONS; each++) {
        if (tables->is_seen[each] || !strstr(heading, names[each]))
            continue;
        tables->is_seen[each] = TRUE;
        tables->section = each;
    }
    if (event && !tables->event) {
        event += strlen(SORT_EVENT);
        tables->event = g_strndup(event, strcspn(event, ")"));
    }
}

static gboolean take_titles(Tables *tables, GStrv titles, GError **error)
{
    g_autofree char *timed = g_strconcat(tables->event, SECONDS, NULL);
    gboolean is_time = rl_columns_find(titles, timed) >= 0;
    tables->titles = g_strdupv(titles);
    tables->column = rl_columns_find(titles, is_time ? timed : tables->event);
    if (tables->column <= 0)
        return rl_fail(error, RL_ERROR_INPUT, _("no column has the title “%s”"), tables->event);
    if (!is_time)
        rl_report_builder_set_unit(tables->profile->builder, tables->event);
    return TRUE;
}

static gboolean take_row(Tables *tables, GStrv cells, GError **error)
{
    double cost = 0;
    if (g_strv_length(cells) > g_strv_length(tables->titles))
        return rl_fail(error, RL_ERROR_INPUT, _("expected %u cells but found %u"),
                       g_strv_length(tables->titles), g_strv_length(cells));
    if (!rl_columns_read(rl_columns_get(cells, tables->column), &cost, error))
        return FALSE;
    tables->sums[tables->section] += cost;
    const char *address = strstr(cells[0], "!0x");
    const char *module = rl_columns_get(cells, rl_columns_find(tables->titles, "Module"));
    if (tables->section == FUNCTIONS)
        rl_profile_add(tables->profile,
                       (RlSymbol){address ? address + 1 : cells[0], module, RL_CATEGORY_NONE},
                       cost);
    return TRUE;
}

static gboolean take_line(gpointer data, char *line, GError **error)
{
    Tables *tables = data;
    /* uProf writes the unit after a title's closing quote, which CSV does not allow. */
    g_autoptr(GString) mended = g_string_new(line);
    g_string_replace(mended, "\"" SECONDS, SECONDS "\"", 0);
    gboolean is_table = tables->section != OTHER;
    g_auto(GStrv) cells =
        rl_columns_split_csv(mended->str, tables->delimiter, is_table ? error : NULL);
    if (!cells || !cells[0])
        return cells || !is_table;
    if (!cells[1])
        take_heading(tables, cells[0]);
    else if (!is_table)
        take_fact(tables->profile, cells[0], cells[1]);
    else
        return tables->titles ? take_row(tables, cells, error) : take_titles(tables, cells, error);
    return TRUE;
}

static gboolean fill(RlProfile *profile, char *text, GError **error)
{
    const char *mark = strstr(text, MARK);
    g_autofree char *version =
        mark ? g_strndup(mark + strlen(MARK), strcspn(mark + strlen(MARK), ")\r\n")) : NULL;
    rl_profile_set_version(profile, version);
    const char *first_title = rl_text_find_key(text, "FUNCTION");
    Tables tables = {profile, first_title && strchr(";\t", *first_title) ? *first_title : ',',
                     OTHER};
    gboolean is_read = rl_profile_scan(text, profile->input->path, take_line, &tables, error);
    g_free(tables.event);
    g_strfreev(tables.titles);
    if (!is_read)
        return FALSE;
    if (!tables.is_seen[FUNCTIONS])
        return rl_profile_fail(profile,
                               _("this report of uProf lists no hottest functions, as for an MPI "
                                 "trace; collect with “--config tbp”"),
                               error);
    if (tables.sums[PROCESSES] == 0)
        return rl_profile_fail(profile, _("the report ends before its total"), error);
    /* Each list stops at ten, so the longest sum is nearest to the whole. */
    profile->total = MAX(tables.sums[FUNCTIONS], MAX(tables.sums[PROCESSES], tables.sums[MODULES]));
    rl_profile_note_if_partial(profile);
    return TRUE;
}

static RlMatch match(const RlTreeEntry *entry)
{
    const char *mark = strstr(entry->text, MARK);
    return rl_profile_match(mark && strstr(mark, "PERFORMANCE ANALYSIS REPORT"));
}

static RlReport *read_report(const RlInput *input, GError **error)
{
    return rl_profile_read(input, "AMD uProf", fill, error);
}

const RlReader rl_uprof_reader = {
    .id = "uprof",
    .label = N_("uProf’s reports"),
    .match = match,
    .read = read_report,
};
