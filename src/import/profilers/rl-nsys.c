/* The summary of CUDA kernels that "nsys stats" prints as CSV, alone or among other reports. */

#include "base/rl-error.h"
#include "import/profilers/rl-profile.h"
#include "import/rl-readers.h"
#include "model/rl-units.h"

#include <glib/gi18n.h>

#define TIME "Total Time ("

typedef struct {
    RlProfile *profile;
    char delimiter;
    /* NULL outside the table of kernels. */
    GStrv titles;
    int time_column;
    double scale;
    /* Whether the report that was last announced is another one. */
    gboolean is_other_report;
} Table;

/* Other reports count "Num Calls", or have a "Range" or an "Operation" in place of "Name". */
static gboolean take_titles(Table *table, const char *line, GError **error)
{
    table->delimiter = line[strcspn(line, ",;\t")];
    g_auto(GStrv) titles = rl_columns_split_csv(line, table->delimiter, NULL);
    g_clear_pointer(&table->titles, g_strfreev);
    if (table->is_other_report || rl_columns_find(titles, "Instances") < 0 ||
        rl_columns_find(titles, "Name") < 0)
        return TRUE;
    if (rl_profile_has_functions(table->profile))
        return rl_fail(error, RL_ERROR_INPUT,
                       _("a second report starts here; keep each in a file of its own"));
    table->scale = NAN;
    for (int i = 0; titles[i]; i++) {
        if (!g_str_has_prefix(titles[i], TIME))
            continue;
        const char *start = titles[i] + strlen(TIME);
        g_autofree char *unit = g_strndup(start, strcspn(start, ")"));
        table->time_column = i;
        table->scale = rl_columns_get_unit_seconds(unit);
    }
    table->titles = g_steal_pointer(&titles);
    return !isnan(table->scale) ||
           rl_fail(error, RL_ERROR_INPUT, _("no column has the title “%s”"), TIME "ns)");
}

static gboolean take_row(Table *table, const char *line, GError **error)
{
    g_auto(GStrv) cells = rl_columns_split_csv(line, table->delimiter, error);
    double time = 0;
    if (!cells || !*cells)
        return cells != NULL;
    if (g_strv_length(cells) != g_strv_length(table->titles))
        return rl_fail(error, RL_ERROR_INPUT, _("expected %u cells but found %u"),
                       g_strv_length(table->titles), g_strv_length(cells));
    if (!rl_columns_read(cells[table->time_column], &time, error))
        return FALSE;
    const char *name = cells[rl_columns_find(table->titles, "Name")];
    rl_profile_add(table->profile, (RlSymbol){name, "", RL_CATEGORY_APPLICATION},
                   time * table->scale);
    return TRUE;
}

static gboolean take_line(gpointer data, char *line, GError **error)
{
    Table *table = data;
    if (g_str_has_prefix(line, "Processing [")) {
        table->is_other_report = !strstr(line, "gpu_kern_sum") && !strstr(line, "gpukernsum");
        g_clear_pointer(&table->titles, g_strfreev);
        return TRUE;
    }
    if (strstr(line, TIME))
        return take_titles(table, line, error);
    return !table->titles || take_row(table, line, error);
}

static gboolean fill(RlProfile *profile, char *text, GError **error)
{
    Table table = {profile};
    rl_report_builder_set_unit(profile->builder, RL_UNIT_GPU_SECONDS);
    gboolean is_read = rl_profile_scan(text, profile->input->path, take_line, &table, error);
    g_strfreev(table.titles);
    return is_read &&
           (rl_profile_has_functions(profile) ||
            rl_profile_fail(profile,
                            _("no kernels are listed as CSV; print them with “nsys stats "
                              "--report cuda_gpu_kern_sum --format csv”"),
                            error));
}

static RlMatch match(const RlTreeEntry *entry)
{
    const char *rest = rl_text_find_key(entry->text, "Time (%)");
    rest = rest ? rest : rl_text_find_key(entry->text, "\"Time (%)");
    return rl_profile_match(rest && g_str_has_prefix(rest + strspn(rest, "\",;\t "), TIME));
}

static RlReport *read_report(const RlInput *input, GError **error)
{
    return rl_profile_read(input, "Nsight Systems", fill, error);
}

const RlReader rl_nsys_reader = {
    .id = "nsys",
    .label = N_("Nsight Systems’ kernel summaries"),
    .match = match,
    .read = read_report,
};
