/* Callgrind's profiles, which count instructions and hold no time. */

#include "base/rl-error.h"
#include "base/rl-paths.h"
#include "import/profilers/rl-callgrind-files.h"
#include "import/profilers/rl-profile.h"
#include "import/rl-readers.h"
#include "import/rl-source.h"

#include <glib/gi18n.h>

#define DEFAULT_PREFIX "callgrind.out."

typedef struct {
    RlProfile *profile;
    /* Of the first file. */
    char *event;
    /* The distinct "pid", and "pid/thread". */
    GHashTable *processes;
    GHashTable *threads;
} Run;

typedef struct {
    Run *run;
    /* From "(12)" to a name. Both lie in the text. */
    GHashTable *modules;
    GHashTable *functions;
    const char *process;
    const char *module;
    const char *function;
    /* What the function has cost since it became the current one. */
    double cost;
    guint n_positions;
    /* Among the counts, or -1 before the events are known. */
    int column;
    gboolean is_call;
    gboolean has_totals;
} File;

static void close_function(File *file)
{
    if (file->cost > 0) {
        /* Levels of recursion and callers follow an apostrophe. */
        g_autofree char *name = g_strndup(file->function, strcspn(file->function, "'"));
        const char *module = g_str_equal(file->module, "???") ? "[unknown]" : file->module;
        rl_profile_add(file->run->profile, (RlSymbol){name, module, RL_CATEGORY_NONE}, file->cost);
    }
    file->cost = 0;
}

/* "(12) name" gives a name its number, and "(12)" stands for it from then on. */
static gboolean resolve(GHashTable *names, char *text, const char **name, GError **error)
{
    if (*text != '(' || !g_ascii_isdigit(text[1])) {
        *name = text;
        return TRUE;
    }
    char *number = rl_columns_cut_word(&text);
    if (*text)
        g_hash_table_insert(names, number, text);
    *name = g_hash_table_lookup(names, number);
    return *name || rl_fail(error, RL_ERROR_INPUT, _("no name has the number %s"), number);
}

static gboolean take_name(File *file, const char *key, char *value, GError **error)
{
    const char *called = NULL;
    gboolean is_module = g_str_equal(key, "ob");
    if (is_module || g_str_equal(key, "fn")) {
        close_function(file);
        return is_module ? resolve(file->modules, value, &file->module, error)
                         : resolve(file->functions, value, &file->function, error);
    }
    if (g_str_equal(key, "cob"))
        return resolve(file->modules, value, &called, error);
    if (g_str_equal(key, "cfn") || g_str_equal(key, "jfn"))
        return resolve(file->functions, value, &called, error);
    file->is_call = g_str_equal(key, "calls");
    return TRUE;
}

static gboolean take_events(File *file, const char *value, GError **error)
{
    Run *run = file->run;
    g_auto(GStrv) events = g_regex_split_simple("\\s+", value, 0, 0);
    if (!run->event) {
        gboolean has_instructions = rl_columns_find(events, "Ir") >= 0;
        run->event = g_strdup(has_instructions ? "Ir" : rl_columns_get(events, 0));
        /* Whatever an event is called, it is a count. */
        g_autofree char *unit = g_strconcat(run->event, " events", NULL);
        rl_report_builder_set_unit(run->profile->builder, has_instructions ? "instructions" : unit);
    }
    file->column = rl_columns_find(events, run->event);
    return file->column >= 0 ||
           rl_fail(error, RL_ERROR_INPUT, _("no column has the title “%s”"), run->event);
}

static gboolean take_header(File *file, const char *key, char *value, GError **error)
{
    if (g_str_equal(key, "events"))
        return take_events(file, value, error);
    if (g_str_equal(key, "positions")) {
        for (file->n_positions = 0; *rl_columns_cut_word(&value);)
            file->n_positions++;
    } else if (g_str_equal(key, "pid")) {
        file->process = value;
        g_hash_table_add(file->run->processes, g_strdup(value));
    } else if (g_str_equal(key, "thread")) {
        g_hash_table_add(file->run->threads, g_strjoin("/", file->process, value, NULL));
    }
    file->has_totals |= g_str_equal(key, "totals");
    return TRUE;
}

static gboolean take_cost(File *file, char *line, GError **error)
{
    /* The line after "calls=" holds all that the callee cost. */
    if (file->is_call) {
        file->is_call = FALSE;
        return TRUE;
    }
    if (!file->function || file->column < 0)
        return rl_fail(error, RL_ERROR_INPUT, _("a cost comes before its function or its events"));
    for (guint i = 0; i < file->n_positions + file->column && *line; i++)
        rl_columns_cut_word(&line);
    double count = 0;
    if (*line && !rl_columns_read(rl_columns_cut_word(&line), &count, error))
        return FALSE;
    file->cost += count;
    return TRUE;
}

static gboolean take_line(gpointer data, char *line, GError **error)
{
    if (!*line || *line == '#')
        return TRUE;
    if (!g_ascii_isalpha(*line))
        return take_cost(data, line, error);
    char *mark = line + strcspn(line, "=:");
    gboolean is_name = *mark == '=';
    if (!*mark)
        return rl_fail(error, RL_ERROR_INPUT, _("the line is neither a name nor a cost"));
    *mark = '\0';
    return (is_name ? take_name : take_header)(data, line, g_strchug(mark + 1), error);
}

static gboolean read_file(Run *run, const char *path, GError **error)
{
    g_autofree char *text = rl_profile_read_file(run->profile, path, error);
    if (!text)
        return FALSE;
    /* Other tools write this format too, and may state no totals. */
    gboolean needs_totals = rl_text_find_key(text, "creator: callgrind") != NULL;
    g_autoptr(GHashTable) modules = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GHashTable) functions = g_hash_table_new(g_str_hash, g_str_equal);
    File file = {run, modules, functions, "", "", .n_positions = 1, .column = -1};
    if (!rl_profile_scan(text, path, take_line, &file, error))
        return FALSE;
    close_function(&file);
    if (file.has_totals || !needs_totals)
        return TRUE;
    rl_fail(error, RL_ERROR_INPUT, _("the file is cut short"));
    return rl_error_locate(error, path, 0);
}

static gboolean fill(RlProfile *profile, char *text, GError **error)
{
    g_autofree char *version = rl_text_dup_value(text, "creator: callgrind-");
    rl_profile_set_version(profile, version);
    rl_profile_find_fact(profile, RL_FACT_PROGRAM, text, "cmd:");

    g_autoptr(GHashTable) processes = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GHashTable) threads = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GPtrArray) paths =
        rl_callgrind_list_run(profile->input->tree, profile->input->path, G_MAXUINT);
    Run run = {profile, NULL, processes, threads};
    gboolean is_read = TRUE;
    for (guint i = 0; i < paths->len && is_read; i++)
        is_read = read_file(&run, paths->pdata[i], error);
    g_free(run.event);
    if (g_hash_table_size(processes) > 0)
        rl_profile_set_count(profile, RL_FACT_PROCESSES, g_hash_table_size(processes));
    if (g_hash_table_size(threads) > 0)
        rl_profile_set_count(profile, RL_FACT_THREADS, g_hash_table_size(threads));
    rl_report_builder_note(profile->builder, RL_CAVEAT_SIMULATED, NULL);
    return is_read;
}

static RlMatch match(const RlTreeEntry *entry)
{
    return rl_profile_match(rl_callgrind_is_profile(entry->text));
}

static void describe(RlSource *source)
{
    g_autoptr(GPtrArray) first = rl_callgrind_list_run(source->tree, source->path, 1);
    source->home = g_strdup(first->pdata[0]);
    /* In callgrind.out.gcc, the extension is the name. */
    const char *name = rl_path_get_name(source->path);
    if (!g_str_has_prefix(name, DEFAULT_PREFIX) || !g_ascii_isalpha(name[strlen(DEFAULT_PREFIX)]))
        return;
    g_autofree char *folder = rl_path_dup_parent(source->place);
    g_free(source->place);
    source->place = g_build_filename(folder, name + strlen(DEFAULT_PREFIX), NULL);
}

static RlReport *read_report(const RlInput *input, GError **error)
{
    return rl_profile_read(input, "Callgrind", fill, error);
}

const RlReader rl_callgrind_reader = {
    .id = "callgrind",
    .label = N_("Callgrind’s profiles"),
    .match = match,
    .read = read_report,
    .describe = describe,
};
