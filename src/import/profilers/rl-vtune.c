/* Intel VTune's hotspots, as CSV or text, and the summary that follows a collection. */

#include "base/rl-error.h"
#include "import/profilers/rl-profile.h"
#include "import/rl-readers.h"

#include <glib/gi18n.h>

#define FUNCTION "Function"
#define TIME "CPU Time"
#define ELAPSED "Elapsed Time:"

typedef struct {
    RlProfile *profile;
    /* A summary has only the heaviest functions, and nothing marks their end. */
    gboolean is_summary;
    gboolean is_over;
    const char *title_line;
    /* In text, the dashes under the titles. */
    const char *rule;
    char delimiter;
    GStrv titles;
} Table;

/* Progress ends in no line break, so a line of the report may follow it. */
static const char *skip_progress(const char *line)
{
    if (!g_str_has_prefix(line, "vtune: ") && !g_str_has_prefix(line, "amplxe: "))
        return line;
    const char *rest = strstr(line, ELAPSED);
    rest = rest ? rest : strstr(line, FUNCTION);
    return rest ? rest : "";
}

static gboolean is_title_line(const char *line)
{
    const char *after = line + (*line == '"');
    return (g_str_has_prefix(after, FUNCTION) || strstr(line, FUNCTION " (Full)")) &&
           strstr(line, TIME) && strstr(line, "Module");
}

static GStrv split_at_rule(const char *line, const char *rule)
{
    g_autoptr(GStrvBuilder) cells = g_strv_builder_new();
    while (*rule) {
        gsize width = strcspn(rule, " ");
        width += strspn(rule + width, " ");
        rule += width;
        const char *end = line;
        for (gsize i = 0; *end && (i < width || !*rule); i++)
            end = g_utf8_next_char(end);
        g_autofree char *cell = g_strndup(line, end - line);
        g_strv_builder_add(cells, g_strstrip(cell));
        line = end;
    }
    return g_strv_builder_end(cells);
}

static GStrv split(const Table *table, const char *line, GError **error)
{
    return table->rule ? split_at_rule(line, table->rule)
                       : rl_columns_split_csv(line, table->delimiter, error);
}

static gboolean take_titles(Table *table, GError **error)
{
    table->delimiter = table->title_line[strcspn(table->title_line, ",;|\t")];
    if (strstr(table->title_line, "Function Stack"))
        return rl_fail(error, RL_ERROR_INPUT,
                       _("this is VTune’s tree of calls; print “vtune -report hotspots” instead"));
    table->titles = split(table, table->title_line, error);
    if (!table->titles)
        return FALSE;
    const char *needed = rl_columns_find(table->titles, TIME) < 0 ? TIME : FUNCTION;
    return rl_columns_find(table->titles, needed) >= 0 ||
           rl_fail(error, RL_ERROR_INPUT, _("no column has the title “%s”"), needed);
}

static gboolean take_row(Table *table, const char *line, GError **error)
{
    g_auto(GStrv) cells = split(table, line, error);
    if (!cells || !*cells)
        return cells != NULL;
    if (!table->rule && g_strv_length(cells) != g_strv_length(table->titles))
        return rl_fail(error, RL_ERROR_INPUT, _("expected %u cells but found %u"),
                       g_strv_length(table->titles), g_strv_length(cells));
    const char *time = rl_columns_get(cells, rl_columns_find(table->titles, TIME));
    const char *name = rl_columns_get(cells, rl_columns_find(table->titles, FUNCTION));
    double seconds = rl_duration_scan(time);
    table->is_over = table->is_summary && isnan(seconds);
    if (table->is_over || g_str_equal(name, "[Others]"))
        return TRUE;
    if (isnan(seconds) && !rl_columns_read(time, &seconds, error))
        return FALSE;
    const char *module = rl_columns_get(cells, rl_columns_find(table->titles, "Module"));
    rl_profile_add(table->profile, (RlSymbol){name, module, RL_CATEGORY_NONE}, seconds);
    return TRUE;
}

static gboolean take_line(gpointer data, char *whole, GError **error)
{
    Table *table = data;
    const char *line = skip_progress(whole);
    if (!*line || table->is_over)
        return TRUE;
    if (!table->title_line) {
        if (g_str_has_prefix(line, ELAPSED))
            rl_build_set_wall_time(table->profile->build,
                                   rl_duration_scan(g_strchug((char *)line + strlen(ELAPSED))));
        table->title_line = is_title_line(line) ? line : NULL;
        return TRUE;
    }
    if (g_str_equal(line, table->title_line))
        return rl_fail(error, RL_ERROR_INPUT,
                       _("a second report starts here; keep each in a file of its own"));
    if (table->titles)
        return take_row(table, line, error);
    table->rule = line[strspn(line, "- ")] ? NULL : line;
    return take_titles(table, error) && (table->rule || take_row(table, line, error));
}

static void read_summary(RlProfile *profile, const char *text)
{
    g_autofree char *total = rl_text_dup_value(text, TIME ":");
    profile->total = rl_duration_scan(total);
    rl_profile_find_fact(profile, RL_FACT_PROGRAM, text, "Application Command Line:");
    rl_profile_find_fact(profile, RL_FACT_HOST, text, "Computer Name:");
    rl_profile_find_fact(profile, RL_FACT_THREADS, text, "Total Thread Count:");
    const char *platform = rl_text_find_key(text, "Collector Type:");
    g_autofree char *processor = platform ? rl_text_dup_value(platform, "Name:") : NULL;
    if (g_strcmp0(processor, "Unknown") != 0)
        rl_build_set_fact(profile->build, RL_FACT_PROCESSOR, processor);
}

static gboolean fill(RlProfile *profile, char *text, GError **error)
{
    Table table = {profile, rl_text_find_key(text, "Top Hotspots") != NULL};
    const char *summary = strstr(text, ELAPSED);
    if (table.is_summary)
        read_summary(profile, summary ? summary : text);
    gboolean is_read = rl_profile_scan(text, profile->input->path, take_line, &table, error);
    g_strfreev(table.titles);
    rl_profile_note_if_partial(profile);
    return is_read;
}

static RlMatch match(const RlTreeEntry *entry)
{
    /* The program's own output may push the report far down. */
    if (rl_text_find_key(entry->text, "vtune: Collection started"))
        return rl_profile_match(TRUE);
    for (const char *at = entry->text; (at = strstr(at, TIME));) {
        const char *start = at;
        while (start > entry->text && start[-1] != '\n' && start[-1] != '\r')
            start--;
        at += strcspn(at, "\r\n");
        g_autofree char *line = g_strndup(start, at - start);
        if (is_title_line(skip_progress(g_strstrip(line))))
            return rl_profile_match(TRUE);
    }
    return rl_profile_match(FALSE);
}

static RlReport *read_report(const RlInput *input, GError **error)
{
    return rl_profile_read(input, "Intel VTune", fill, error);
}

const RlReader rl_vtune_reader = {
    .id = "vtune",
    .label = N_("VTune’s hotspots"),
    .match = match,
    .read = read_report,
};
