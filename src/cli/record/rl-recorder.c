#include "cli/record/rl-recorder.h"

#include "base/rl-error.h"
#include "base/rl-format.h"
#include "base/rl-paths.h"
#include "base/rl-replace-file.h"
#include "cli/record/rl-keepsakes.h"
#include "cli/record/rl-trial.h"
#include "cli/rl-output.h"
#include "import/perf/rl-perf-assembly.h"
#include "import/perf/rl-run-file.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <sys/wait.h>

typedef struct {
    const RlRecordPlan *plan;
    /* Its files lie outside the result, so that a window that follows it rests during a run. */
    RlTrial trial;
    /* The folders that have their list of builds, or their remarks and assembly. */
    GHashTable *furnished;
    /* What has been said, so that repeats do not say it again. */
    GHashTable *warnings;
    guint n_runs;
    guint n_done;
    guint n_failed;
} Recorder;

typedef struct {
    guint build;
    guint number;
    /* The folder of the builds at this number of threads, and that of this one. */
    char *set;
    char *folder;
    GString *text;
} Run;

static void clear_run(Run *run)
{
    g_free(run->set);
    g_free(run->folder);
    if (run->text)
        g_string_free(run->text, TRUE);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Run, clear_run)

G_GNUC_PRINTF(3, 4) static void warn(Recorder *self, const Run *run, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *sentence = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    char *line = g_strdup_printf("%s: %s", self->plan->names[run->build], sentence);
    if (g_hash_table_add(self->warnings, line))
        rl_output_complain(line);
}

static gboolean make_folder(const char *folder, GError **error)
{
    if (g_mkdir_with_parents(folder, 0777) == 0)
        return TRUE;
    const char *cause = g_strerror(errno);
    return rl_fail(error, RL_ERROR_INPUT, _("cannot make the folder %s: %s"), folder, cause);
}

static gboolean write_text(const char *folder, const char *name, const char *text, GError **error)
{
    g_autofree char *path = g_build_filename(folder, name, NULL);
    return rl_replace_file(path, text, strlen(text), error);
}

/* Making the list claims the folder, should two recordings start at once. */
static gboolean make_folders(Recorder *self, const Run *run, GError **error)
{
    if (!g_hash_table_add(self->furnished, g_strdup(run->set)))
        return make_folder(run->folder, error);
    g_autofree char *list = rl_build_list_print((const char *const *)self->plan->names);
    g_autoptr(GFile) file = g_file_new_build_filename(run->set, RL_BUILD_LIST_NAME, NULL);
    g_autoptr(GFileOutputStream) claim =
        make_folder(run->set, error) ? g_file_create(file, G_FILE_CREATE_NONE, NULL, error) : NULL;
    return claim && write_text(run->set, RL_BUILD_LIST_NAME, list, error) &&
           make_folder(run->folder, error);
}

/* A name that is taken gets a number in front. */
static gboolean copy_into(const char *folder, const char *name, const char *path, GError **error)
{
    g_autofree char *copy = g_build_filename(folder, name, NULL);
    for (guint number = 2; g_file_test(copy, G_FILE_TEST_EXISTS); number++) {
        g_free(copy);
        copy = g_strdup_printf("%s/%u-%s", folder, number, name);
    }
    g_autoptr(GFile) from = g_file_new_for_path(path);
    g_autoptr(GFile) to = g_file_new_for_path(copy);
    return g_file_copy(from, to, G_FILE_COPY_TARGET_DEFAULT_PERMS, NULL, NULL, NULL, error) ||
           rl_error_locate(error, copy, 0);
}

/* What the runs of a build have in common is kept once. */
static gboolean furnish(Recorder *self, const Run *run, RlPerfRecording *recording,
                        const RlPerfOutput *samples, GError **error)
{
    RlMaker maker = rl_perf_recording_get_maker(recording);
    if (!maker.module) {
        warn(self, run, _("no source lines were found; compile with -g"));
        return TRUE;
    }
    if (!g_hash_table_add(self->furnished, g_strdup(run->folder)))
        return TRUE;
    g_autoptr(GPtrArray) remarks = rl_find_remarks(self->plan, run->build, &maker);
    if (remarks->len == 0)
        warn(self, run,
             _("no remarks of its own lie beside the program; to learn what the compiler did, "
               "build it in a folder of its own with -fsave-optimization-record"));
    for (guint i = 0; i < remarks->len; i++) {
        if (!copy_into(run->folder, rl_path_get_name(remarks->pdata[i]), remarks->pdata[i], error))
            return FALSE;
    }
    g_autofree char *assembly = rl_perf_annotate(recording, samples);
    return !*assembly || write_text(run->folder, "annotate.txt", assembly, error);
}

static gboolean add_samples(Recorder *self, Run *run, GError **error)
{
    g_autoptr(RlPerfRecording) recording =
        rl_perf_recording_new(self->trial.perf, self->trial.data, NULL);
    g_autoptr(GError) cause = NULL;
    g_autoptr(RlPerfOutput) samples = rl_perf_recording_read_samples(recording, &cause);
    if (!samples) {
        self->n_failed++;
        if (!rl_trials_are_interrupted())
            warn(self, run, _("a run does not count: %s"), cause->message);
        return !rl_trials_are_interrupted();
    }
    RlMaker maker = rl_perf_recording_get_maker(recording);
    rl_run_file_add_fact(run->text, RL_FACT_COMPILER, maker.compiler);
    rl_run_file_add_fact(run->text, RL_FACT_FLAGS, maker.flags);
    rl_run_file_add_samples(run->text, samples);
    const char *changed = rl_keep_sources(run->text, samples);
    if (changed)
        warn(self, run, _("%s is newer than the program, so its text is not kept"), changed);
    return furnish(self, run, recording, samples, error);
}

static gboolean keep_output(Recorder *self, const Run *run, GError **error)
{
    g_autofree char *name = g_strdup_printf("run%u.out", run->number);
    GStatBuf status;
    return g_stat(self->trial.output, &status) != 0 || status.st_size == 0 ||
           copy_into(run->folder, name, self->trial.output, error);
}

static gboolean keep_run(Recorder *self, Run *run, GDateTime *start, GError **error)
{
    const RlTrial *trial = &self->trial;
    g_autofree char *date = g_date_time_format(start, "%FT%T%:z");
    g_autofree char *threads =
        trial->n_threads > 0 ? g_strdup_printf("%u", trial->n_threads) : NULL;
    run->text = rl_run_file_start(trial->command, trial->seconds, trial->wait_status);
    rl_run_file_add_fact(run->text, RL_FACT_THREADS, threads);
    rl_run_file_add_fact(run->text, RL_FACT_HOST, g_get_host_name());
    rl_run_file_add_fact(run->text, RL_FACT_DATE, date);
    self->n_failed += trial->wait_status != 0;
    if (!make_folders(self, run, error) ||
        (trial->wait_status == 0 && !add_samples(self, run, error)))
        return FALSE;
    rl_run_file_end(run->text);
    g_autofree char *name = rl_run_file_dup_name(run->number);
    return keep_output(self, run, error) && write_text(run->folder, name, run->text->str, error);
}

static void announce(const Recorder *self, const Run *run)
{
    guint n_threads = self->trial.n_threads;
    g_autofree char *name = rl_format_printable(self->plan->names[run->build]);
    (void)fprintf(stderr, _("[%u/%u] %s, run %u"), self->n_done + 1, self->n_runs, name,
                  run->number);
    if (n_threads > 0)
        (void)fprintf(stderr, ngettext(", %u thread", ", %u threads", n_threads), n_threads);
    (void)fputs(": ", stderr);
}

static char *describe_ending(const RlTrial *trial)
{
    if (WIFSIGNALED(trial->wait_status))
        return g_strdup_printf(_("killed by signal %d (%s)"), WTERMSIG(trial->wait_status),
                               g_strsignal(WTERMSIG(trial->wait_status)));
    if (trial->wait_status != 0)
        return g_strdup_printf(_("failed with status %d"), WEXITSTATUS(trial->wait_status));
    return g_strdup(rl_format_amount(trial->seconds, 2, "s").text);
}

/* An interruption fails without an error. */
static gboolean make_run(Recorder *self, guint build, guint n_threads, guint number, GError **error)
{
    const RlRecordPlan *plan = self->plan;
    g_auto(Run) run = {build, number};
    g_autofree char *level =
        plan->threads->len > 1 ? g_strdup_printf("threads-%u", n_threads) : NULL;
    run.set = g_build_filename(plan->folder, level, NULL);
    run.folder = g_build_filename(run.set, plan->names[build], NULL);
    g_autoptr(GStrvBuilder) words = g_strv_builder_new();
    g_strv_builder_add(words, plan->programs[build]);
    for (const char *const *argument = plan->arguments; *argument; argument++)
        g_strv_builder_add(words, *argument);
    g_auto(GStrv) command = g_strv_builder_end(words);
    self->trial.command = (const char *const *)command;
    self->trial.n_threads = n_threads;

    /* perf would keep the last recording as a backup. */
    g_unlink(self->trial.data);
    announce(self, &run);
    g_autoptr(GDateTime) start = g_date_time_new_now_local();
    gboolean has_run = rl_trial_run(&self->trial, error) && !rl_trials_are_interrupted();
    g_autofree char *ending = has_run ? describe_ending(&self->trial) : g_strdup(_("stopped"));
    rl_output_problem(ending);
    gboolean is_kept = has_run && keep_run(self, &run, start, error);
    self->n_done += is_kept;
    self->trial.command = NULL;
    return is_kept;
}

/* Builds take turns, so that a machine's drift hits all alike. */
static gboolean make_runs(Recorder *self, GError **error)
{
    const RlRecordPlan *plan = self->plan;
    guint n_builds = g_strv_length(plan->names);
    guint n_in_round = n_builds * plan->threads->len;
    self->n_runs = n_in_round * plan->n_repeats;
    gboolean is_going = TRUE;
    for (guint i = 0; is_going && i < self->n_runs && !rl_trials_are_interrupted(); i++)
        is_going = make_run(self, i % n_builds,
                            g_array_index(plan->threads, guint, i % n_in_round / n_builds),
                            i / n_in_round + 1, error);
    if (rl_trials_are_interrupted() && self->n_done < self->n_runs) {
        g_clear_error(error);
        return rl_fail(error, RL_ERROR_INPUT, _("interrupted; %u of %u runs are kept in %s"),
                       self->n_done, self->n_runs, plan->folder);
    }
    return is_going && (self->n_failed == 0 ||
                        rl_fail(error, RL_ERROR_INPUT,
                                _("%u of %u runs failed and do not count; what they printed is in "
                                  "the .out files in %s"),
                                self->n_failed, self->n_runs, plan->folder));
}

gboolean rl_record(const RlRecordPlan *plan, const char *perf, GError **error)
{
    g_autofree char *scratch =
        make_folder(plan->folder, error) ? g_dir_make_tmp("runlens-XXXXXX", error) : NULL;
    if (!scratch)
        return FALSE;
    g_autofree char *data = g_build_filename(scratch, "perf.data", NULL);
    g_autofree char *output = g_build_filename(scratch, "output", NULL);
    g_autofree char *log = g_build_filename(scratch, "log", NULL);
    g_autoptr(GHashTable) furnished = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GHashTable) warnings = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    Recorder self = {plan, {perf, .data = data, .output = output, .log = log}, furnished, warnings};
    rl_trials_catch_signals();
    gboolean is_done = make_runs(&self, error);
    g_unlink(data);
    g_unlink(output);
    g_unlink(log);
    g_rmdir(scratch);
    return is_done;
}
