/* Caliper's json-split: a row for each call path and rank. */

#include "base/rl-error.h"
#include "base/rl-json.h"
#include "import/profilers/rl-json-values.h"
#include "import/profilers/rl-profile.h"
#include "import/rl-readers.h"

#include <glib/gi18n.h>

/* Of a file's start, which ends before the titles only if it is at least this long. */
#define LONG_HEAD 60000

typedef struct {
    RlProfile *profile;
    JsonNode *root;
    int name;
    int module;
    int rank;
    int time;
    double scale;
    /* From a rank to its seconds. */
    GHashTable *lengths;
} Table;

static int find_column(JsonNode *root, const char *const *titles)
{
    JsonNode *columns = rl_node_get_member(root, "columns");
    for (; *titles; titles++) {
        for (guint i = 0; i < rl_node_count(columns); i++) {
            if (g_strcmp0(rl_node_get_text(rl_node_get_element(columns, i)), *titles) == 0)
                return (int)i;
        }
    }
    return -1;
}

static const char *get_label(const Table *table, JsonNode *row, int column)
{
    JsonNode *cell = rl_node_get_element(row, column);
    JsonNode *node =
        rl_node_get_element(rl_node_get_member(table->root, "nodes"), rl_node_get_number(cell));
    return rl_node_get_text(node ? rl_node_get_member(node, "label") : cell);
}

/* Versions that state no unit counted whole microseconds at first, and seconds later. */
static double find_scale(const Table *table, JsonNode *rows)
{
    JsonNode *metadata =
        rl_node_get_element(rl_node_get_member(table->root, "column_metadata"), table->time);
    const char *unit = rl_node_get_text(rl_node_get_member(metadata, "attribute.unit"));
    if (unit)
        return rl_columns_get_unit_seconds(unit);
    if (table->time == find_column(table->root, (const char *[]){"sum#time.duration.ns", NULL}))
        return rl_columns_get_unit_seconds("ns");
    gboolean are_whole = TRUE;
    for (guint i = 0; i < rl_node_count(rows); i++) {
        JsonNode *cell = rl_node_get_element(rl_node_get_element(rows, i), table->time);
        are_whole &= !(fmod(rl_node_get_number(cell), 1) > 0);
    }
    rl_report_builder_note(table->profile->builder,
                           are_whole ? RL_CAVEAT_MICROSECONDS_ASSUMED : RL_CAVEAT_SECONDS_ASSUMED,
                           NULL);
    return rl_columns_get_unit_seconds(are_whole ? "us" : "s");
}

static void add_to_rank(Table *table, int rank, double seconds)
{
    double *length = g_hash_table_lookup(table->lengths, GINT_TO_POINTER(rank));
    if (!length) {
        length = g_new0(double, 1);
        g_hash_table_insert(table->lengths, GINT_TO_POINTER(rank), length);
    }
    *length += seconds;
    RlBuild *build = table->profile->build;
    rl_build_set_wall_time(build, fmax(*length, rl_build_get_wall_time(build)));
}

static gboolean take_row(Table *table, JsonNode *row)
{
    RlProfile *profile = table->profile;
    JsonNode *time = rl_node_get_element(row, table->time);
    if (time && JSON_NODE_HOLDS_NULL(time))
        return TRUE;
    double seconds = rl_node_get_number(time) * table->scale;
    double rank = rl_node_get_number(rl_node_get_element(row, table->rank));
    JsonNode *path = rl_node_get_element(row, table->name);
    const char *name = get_label(table, row, table->name);
    if (isnan(seconds) || !path || (!name && !JSON_NODE_HOLDS_NULL(path)))
        return FALSE;
    profile->total += seconds;
    profile->thread = rank <= G_MAXINT ? (int)rank : -1;
    if (profile->thread >= 0)
        add_to_rank(table, profile->thread, seconds);
    /* Time outside any region is the remainder. */
    if (!name)
        return TRUE;
    const char *module = get_label(table, row, table->module);
    rl_profile_add(profile,
                   (RlSymbol){g_str_equal(name, "UNKNOWN") ? "[UNKNOWN]" : name,
                              module ? module : "", RL_CATEGORY_NONE},
                   seconds);
    return TRUE;
}

static gboolean fill(RlProfile *profile, char *text, GError **error)
{
    static const char *const names[] = {"source.function#callpath.address", "path", NULL};
    static const char *const times[] = {"time", "sum#time.duration", "sum#time.duration.ns", NULL};
    g_autoptr(JsonNode) root = rl_json_parse(text, profile->input->path, error);
    if (!root)
        return FALSE;
    g_autoptr(GHashTable) lengths = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    JsonNode *rows = rl_node_get_member(root, "data");
    Table table = {profile,
                   root,
                   find_column(root, names),
                   find_column(root, (const char *[]){"module#cali.sampler.pc", NULL}),
                   find_column(root, (const char *[]){"mpi.rank", NULL}),
                   find_column(root, times),
                   .lengths = lengths};
    table.scale = find_scale(&table, rows);
    if (table.name < 0 || table.time < 0 || isnan(table.scale))
        return rl_profile_fail(profile,
                               _("no columns hold Caliper’s regions and their exclusive time; "
                                 "record with “hatchet-region-profile”"),
                               error);
    profile->total = 0;
    for (guint i = 0; i < rl_node_count(rows); i++) {
        if (take_row(&table, rl_node_get_element(rows, i)))
            continue;
        rl_fail(error, RL_ERROR_INPUT, _("row %u of “data” lacks its time or its region"), i + 1);
        return rl_error_locate(error, profile->input->path, 0);
    }
    rl_profile_set_version(profile,
                           rl_node_get_text(rl_node_get_member(root, "cali.caliper.version")));
    if (g_hash_table_size(lengths) > 0)
        rl_profile_set_count(profile, RL_FACT_PROCESSES, g_hash_table_size(lengths));
    return TRUE;
}

static RlMatch match(const RlTreeEntry *entry)
{
    const char *text = entry->text;
    if (text[strspn(text, " \t\r\n")] != '{')
        return rl_profile_match(FALSE);
    return rl_profile_match(
        (strstr(text, "\"column_metadata\"") && strstr(text, "\"columns\"")) ||
        (entry->length > LONG_HEAD &&
         g_regex_match_simple("\\A\\s*\\{\\s*\"data\"\\s*:\\s*\\[\\s*\\[", text, 0, 0)));
}

static RlReport *read_report(const RlInput *input, GError **error)
{
    return rl_profile_read(input, "Caliper", fill, error);
}

const RlReader rl_caliper_reader = {
    .id = "caliper",
    .label = N_("Caliper’s JSON"),
    .match = match,
    .read = read_report,
};
