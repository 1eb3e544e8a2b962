#include "rl-test-cli.h"

#include <linux/capability.h>
#include <sys/prctl.h>
#include <sys/resource.h>

#define HEAD "| Name | Module | Time (s) |\n|---|\n| orig | gcc |\n|---|\n"

GSubprocessLauncher *rl_run_prepare(const RlTestFolder *folder, GSubprocessFlags flags)
{
    g_autofree char *samples = rl_test_sample_path(NULL);
    GSubprocessLauncher *launcher =
        g_subprocess_launcher_new(flags | G_SUBPROCESS_FLAGS_STDERR_PIPE);
    g_subprocess_launcher_set_cwd(launcher, folder ? folder->path : samples);
    g_subprocess_launcher_setenv(launcher, "LC_ALL", "C", TRUE);
    g_subprocess_launcher_unsetenv(launcher, "DISPLAY");
    g_subprocess_launcher_unsetenv(launcher, "WAYLAND_DISPLAY");
    return launcher;
}

typedef struct {
    int resource;
    rlim_t most;
} Restriction;

static void restrict_child(gpointer data)
{
    const Restriction *restriction = data;
    (void)setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    (void)setrlimit(restriction->resource, &(struct rlimit){restriction->most, restriction->most});
    (void)prctl(PR_CAPBSET_DROP, CAP_DAC_OVERRIDE, 0, 0, 0);
    (void)prctl(PR_CAPBSET_DROP, CAP_DAC_READ_SEARCH, 0, 0, 0);
}

void rl_run_restrict(GSubprocessLauncher *launcher, int resource, gsize most)
{
    Restriction *restriction = g_new(Restriction, 1);
    *restriction = (Restriction){resource, most};
    g_subprocess_launcher_set_child_setup(launcher, restrict_child, restriction, g_free);
}

RlRun *rl_run_launch(GSubprocessLauncher *launcher, const char *arguments)
{
    g_autofree char *program =
        g_test_build_filename(G_TEST_BUILT, "..", "src", "cli", "runlens-cli", NULL);
    g_autofree char *quoted = g_shell_quote(program);
    g_autofree char *line = g_strconcat(quoted, " ", arguments, NULL);
    g_auto(GStrv) argv = NULL;
    g_assert_true(g_shell_parse_argv(line, NULL, &argv, NULL));

    g_autoptr(GError) error = NULL;
    g_autoptr(GSubprocess) process =
        g_subprocess_launcher_spawnv(launcher, (const char *const *)argv, &error);
    g_assert_no_error(error);
    RlRun *self = g_new0(RlRun, 1);
    g_subprocess_communicate_utf8(process, NULL, NULL, &self->out, &self->err, &error);
    g_assert_no_error(error);
    gboolean has_exited = g_subprocess_get_if_exited(process);
    if (!has_exited && g_subprocess_get_term_sig(process) != SIGXFSZ)
        g_error("“%s” crashed: %s", arguments, self->err);
    self->status = has_exited ? g_subprocess_get_exit_status(process) : -SIGXFSZ;
    return self;
}

RlRun *rl_run(const RlTestFolder *folder, const char *arguments)
{
    g_autoptr(GSubprocessLauncher) launcher =
        rl_run_prepare(folder, G_SUBPROCESS_FLAGS_STDOUT_PIPE);
    return rl_run_launch(launcher, arguments);
}

void rl_run_free(RlRun *self)
{
    g_free(self->out);
    g_free(self->err);
    g_free(self);
}

char *rl_run_output(const RlTestFolder *folder, const char *arguments)
{
    g_autoptr(RlRun) run = rl_run(folder, arguments);
    g_assert_cmpstr(run->err, ==, "");
    g_assert_cmpint(run->status, ==, 0);
    return g_steal_pointer(&run->out);
}

void rl_assert_refused(const RlTestFolder *folder, const char *arguments, const char *cause)
{
    g_autofree char *printable = g_strescape(arguments, NULL);
    g_test_message("%s", printable);
    g_autoptr(RlRun) run = rl_run(folder, arguments);
    rl_assert_holds(run->err, cause);
    g_assert_cmpint(run->status, ==, 2);
    g_assert_cmpstr(run->out, ==, "");
}

void rl_assert_holds(const char *text, const char *part)
{
    if (!strstr(text, part))
        g_error("“%s” is not in “%s”", part, text);
}

RlTestFolder *rl_run_folder_new(void)
{
    RlTestFolder *folder = rl_test_folder_new();
    rl_test_folder_write(folder, "ok.txt", HEAD "| solve | binary | 4.00 | 2.50 |\n");
    rl_test_folder_write(folder, "bad.txt", HEAD "| solve | binary | 4.00 | fast |\n");
    return folder;
}

char *rl_run_read_file(RlTestFolder *folder, const char *name)
{
    char *text = NULL;
    g_assert_true(g_file_get_contents(rl_test_folder_path(folder, name), &text, NULL, NULL));
    return text;
}
