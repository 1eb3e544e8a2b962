/* TAU's profile.RANK.CONTEXT.THREAD. Those of one folder are one run. */

#include "base/rl-error.h"
#include "base/rl-paths.h"
#include "import/profilers/rl-profile.h"
#include "import/rl-readers.h"
#include "import/rl-source.h"

#include <glib/gi18n.h>

#define MARK "templated_functions"
#define METRIC MARK "_MULTI_"
#define FIRST_FILE "profile.0.0.0"
/* With several metrics, each has such a folder. */
#define METRIC_FOLDER "MULTI__"
#define MICROSECOND 1e-6

typedef struct {
    RlProfile *profile;
    /* Of the first file. */
    char *metric;
    double scale;
    /* Of the file being read. */
    gboolean has_head;
    double n_left;
    double sum;
} Files;

static gboolean is_thread_file(const char *path)
{
    const char *name = rl_path_get_name(path);
    return g_str_has_prefix(name, "profile.") &&
           g_regex_match_simple("^profile(\\.[0-9]+){3}$", name, G_REGEX_RAW, 0);
}

static char *dup_attribute(const char *text, const char *name)
{
    g_autofree char *key = g_strdup_printf("<name>%s</name><value>", name);
    const char *value = strstr(text, key);
    if (!value)
        return NULL;
    value += strlen(key);
    return g_strndup(value, strcspn(value, "<\r\n"));
}

static void read_facts(RlProfile *profile, const char *text)
{
    static const char *const names[RL_N_FACTS] = {[RL_FACT_PROGRAM] = "Executable",
                                                  [RL_FACT_PROCESSOR] = "CPU Type",
                                                  [RL_FACT_HOST] = "Hostname",
                                                  [RL_FACT_DATE] = "UTC Time"};
    for (RlFact fact = 0; fact < RL_N_FACTS; fact++) {
        g_autofree char *value = names[fact] ? dup_attribute(text, names[fact]) : NULL;
        if (value)
            rl_build_set_fact(profile->build, fact, value);
    }
    g_autofree char *version = dup_attribute(text, "TAU Version");
    rl_profile_set_version(profile, version);
}

static gboolean take_head(Files *files, char *line, GError **error)
{
    files->has_head = TRUE;
    if (!rl_columns_read(rl_columns_cut_word(&line), &files->n_left, error))
        return FALSE;
    const char *metric = g_str_has_prefix(line, METRIC) ? line + strlen(METRIC) : "TIME";
    if (files->metric)
        return g_str_equal(metric, files->metric) ||
               rl_fail(error, RL_ERROR_INPUT, _("it measures %s, but other files of the run %s"),
                       metric, files->metric);
    gboolean is_time = strstr(metric, "TIME") || g_str_equal(metric, "P_WALL_CLOCK");
    files->metric = g_strdup(metric);
    files->scale = is_time ? MICROSECOND : 1;
    if (!is_time)
        rl_report_builder_set_unit(files->profile->builder, metric);
    return TRUE;
}

/* Cuts " C [{file.c} {126,1}-{188,1}]" off @name, and returns "file.c:126-188" or NULL. */
static char *cut_source(char *name)
{
    char *suffix = strstr(name, " [{");
    if (!suffix)
        return NULL;
    g_auto(GStrv) parts =
        g_regex_split_simple("^ \\[\\{(.+)\\} \\{(\\d+),\\d+\\}-\\{(\\d+),", suffix, 0, 0);
    /* Without a name of its own, a loop or a region is known by its place. */
    if (!strstr(name, ": ") || strchr(name, '('))
        *suffix = '\0';
    if (g_str_has_suffix(g_strchomp(name), " C"))
        name[strlen(name) - strlen(" C")] = '\0';
    return g_strv_length(parts) > 3 ? g_strdup_printf("%s:%s-%s", parts[1], parts[2], parts[3])
                                    : NULL;
}

/* Call paths, call sites and parameters repeat the time of the plain rows. */
static gboolean is_repetition(const char *name, const char *groups)
{
    return strstr(name, " => ") || g_str_has_prefix(name, "[CALLSITE]") ||
           strstr(groups, "TAU_PARAM");
}

static gboolean take_row(Files *files, char *line, GError **error)
{
    char *groups = g_strrstr(line, " GROUP=\"");
    if (groups)
        *groups++ = '\0';
    char *rest = strrchr(line, '"');
    if (*line != '"' || rest == line)
        return rl_fail(error, RL_ERROR_INPUT, _("the row names no function"));
    *rest++ = '\0';
    char *name = g_strstrip(line + 1);
    const char *kinds = groups ? groups : "";
    double cost = 0;
    rl_columns_cut_word(&rest);
    rl_columns_cut_word(&rest);
    if (strstr(kinds, "TAU_SAMPLE") || strstr(kinds, "TAU_UNWIND"))
        rl_report_builder_note(files->profile->builder, RL_CAVEAT_ONLY_TIMERS, NULL);
    else if (!is_repetition(name, kinds) &&
             !rl_columns_read(rl_columns_cut_word(&rest), &cost, error))
        return FALSE;
    if (cost == 0)
        return TRUE;
    g_autofree char *source = cut_source(name);
    RlCategory category = strstr(kinds, "\"MPI\"") ? RL_CATEGORY_MPI : RL_CATEGORY_NONE;
    guint index =
        rl_profile_add(files->profile, (RlSymbol){name, "", category}, cost * files->scale);
    rl_profile_set_source(files->profile, index, source);
    files->sum += cost * files->scale;
    return TRUE;
}

static gboolean take_line(gpointer data, char *line, GError **error)
{
    Files *files = data;
    if (!*line || *line == '#' || (files->has_head && files->n_left <= 0))
        return TRUE;
    if (!files->has_head)
        return take_head(files, line, error);
    files->n_left--;
    return take_row(files, line, error);
}

static gboolean read_thread(Files *files, const char *path, GError **error)
{
    RlProfile *profile = files->profile;
    g_autofree char *text = rl_profile_read_file(profile, path, error);
    *files = (Files){profile, files->metric, files->scale};
    profile->thread++;
    if (!text || !rl_profile_scan(text, path, take_line, files, error))
        return FALSE;
    if (files->scale == MICROSECOND)
        rl_build_set_wall_time(profile->build,
                               fmax(files->sum, rl_build_get_wall_time(profile->build)));
    if (files->has_head && files->n_left <= 0)
        return TRUE;
    rl_fail(error, RL_ERROR_INPUT, _("the file is cut short"));
    return rl_error_locate(error, path, 0);
}

static gboolean read_threads(Files *files, GError **error)
{
    const RlInput *input = files->profile->input;
    if (!is_thread_file(input->path))
        return read_thread(files, input->path, error);
    g_autofree char *folder = rl_path_dup_parent(input->path);
    g_autoptr(GPtrArray) paths = rl_tree_list(input->tree, folder, NULL);
    g_autoptr(GHashTable) ranks = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; i < paths->len; i++) {
        if (!is_thread_file(paths->pdata[i]))
            continue;
        if (!read_thread(files, paths->pdata[i], error))
            return FALSE;
        const char *rank = strchr(rl_path_get_name(paths->pdata[i]), '.') + 1;
        g_hash_table_add(ranks, g_strndup(rank, strcspn(rank, ".")));
    }
    rl_profile_set_count(files->profile, RL_FACT_PROCESSES, g_hash_table_size(ranks));
    return TRUE;
}

static gboolean fill(RlProfile *profile, char *text, GError **error)
{
    Files files = {profile};
    read_facts(profile, text);
    gboolean is_read = read_threads(&files, error);
    g_free(files.metric);
    return is_read;
}

static RlMatch match(const RlTreeEntry *entry)
{
    const char *text = entry->text + strspn(entry->text, " \t\r\n");
    gsize n_digits = strspn(text, G_CSET_DIGITS);
    return rl_profile_match(n_digits > 0 && g_str_has_prefix(text + n_digits, " " MARK));
}

static void describe(RlSource *source)
{
    if (!is_thread_file(source->path))
        return;
    source->home = rl_path_dup_parent(source->path);
    g_free(source->place);
    source->place = g_canonicalize_filename(source->home, NULL);
    if (g_str_has_prefix(rl_path_get_name(source->place), METRIC_FOLDER))
        rl_path_move_up(&source->place);
}

/* The first file stands for the others, and time for the other metrics. */
static gboolean is_spare(RlTree *tree, const char *path, gboolean is_folder)
{
    const char *name = rl_path_get_name(path);
    const char *leader = is_folder ? METRIC_FOLDER "TIME" : FIRST_FILE;
    if (!(is_folder ? g_str_has_prefix(name, METRIC_FOLDER) : is_thread_file(path)) ||
        g_str_equal(name, leader))
        return FALSE;
    g_autofree char *folder = rl_path_dup_parent(path);
    return rl_tree_has(tree, folder, leader);
}

static RlReport *read_report(const RlInput *input, GError **error)
{
    return rl_profile_read(input, "TAU", fill, error);
}

const RlReader rl_tau_reader = {
    .id = "tau",
    .label = N_("TAU’s profiles"),
    .match = match,
    .read = read_report,
    .describe = describe,
    .is_spare = is_spare,
};
