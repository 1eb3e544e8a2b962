/* The program is a child of this process, which holds it back until perf has attached. So its time
 * and its ending are known exactly, and perf's own start and end are no part of them. */

#include "cli/record/rl-trial.h"

#include "base/rl-error.h"
#include "import/perf/rl-perf-command.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <signal.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#define CONTROL_FD 3
#define ANSWER_FD 4
#define ENABLE "enable\n"
#define NOT_RUN 127

static volatile sig_atomic_t running;
static volatile sig_atomic_t is_interrupted;

static void on_signal(int number)
{
    int cause = errno;
    if (running > 0)
        kill(running, is_interrupted ? SIGKILL : number);
    is_interrupted = TRUE;
    errno = cause;
}

void rl_trials_catch_signals(void)
{
    static const int numbers[] = {SIGINT, SIGTERM, SIGHUP};
    const struct sigaction action = {.sa_handler = on_signal, .sa_flags = SA_RESTART};
    for (guint i = 0; i < G_N_ELEMENTS(numbers); i++) {
        struct sigaction old;
        /* nohup ignores one of them. */
        if (sigaction(numbers[i], NULL, &old) == 0 && old.sa_handler != SIG_IGN)
            sigaction(numbers[i], &action, NULL);
    }
}

gboolean rl_trials_are_interrupted(void)
{
    return is_interrupted;
}

static gboolean fail_to_run(const RlTrial *self, int cause, GError **error)
{
    return rl_fail(error, RL_ERROR_INPUT, _("cannot run %s: %s"), self->command[0],
                   g_strerror(cause));
}

/* Waits for a byte at @gate, and answers there if the program cannot start. After a fork only
 * system calls are safe. */
G_NORETURN static void become_program(const RlTrial *self, char **environment, int gate)
{
    char go = 0;
    int input = open("/dev/null", O_RDONLY | O_CLOEXEC);
    int output = open(self->output, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666);
    if (read(gate, &go, 1) != 1 || is_interrupted)
        _exit(NOT_RUN);
    (void)signal(SIGPIPE, SIG_DFL);
    if (input >= 0 && output >= 0 && dup2(input, STDIN_FILENO) >= 0 &&
        dup2(output, STDOUT_FILENO) >= 0 && dup2(output, STDERR_FILENO) >= 0)
        execve(self->command[0], (char *const *)self->command, environment);
    int cause = errno;
    send(gate, &cause, sizeof cause, MSG_NOSIGNAL);
    _exit(NOT_RUN);
}

/* Returns the gate to open, or -1. */
static int hold_program(const RlTrial *self, GError **error)
{
    g_autofree char *threads = g_strdup_printf("%u", self->n_threads);
    g_auto(GStrv) environment = g_get_environ();
    if (self->n_threads > 0)
        environment = g_environ_setenv(environment, "OMP_NUM_THREADS", threads, TRUE);
    int gate[2] = {-1, -1};
    pid_t child = socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, gate) == 0 ? fork() : -1;
    if (child < 0) {
        fail_to_run(self, errno, error);
        return -1;
    }
    close(gate[child == 0 ? 0 : 1]);
    if (child == 0)
        become_program(self, environment, gate[1]);
    running = child;
    return gate[0];
}

/* perf answers a command once it is recording. @control stays open for as long as it runs. */
static GSubprocess *start_perf(const RlTrial *self, const int control[2], GError **error)
{
    g_autoptr(GSubprocessLauncher) launcher =
        g_subprocess_launcher_new(G_SUBPROCESS_FLAGS_STDOUT_SILENCE);
    rl_perf_command_isolate(launcher);
    g_subprocess_launcher_set_stderr_file_path(launcher, self->log);
    g_subprocess_launcher_take_fd(launcher, fcntl(control[1], F_DUPFD_CLOEXEC, 0), CONTROL_FD);
    g_subprocess_launcher_take_fd(launcher, control[1], ANSWER_FD);
    g_autofree char *output = g_strconcat("--output=", self->data, NULL);
    g_autofree char *target = g_strdup_printf("--pid=%d", (int)running);
    g_autofree char *channel = g_strdup_printf("--control=fd:%d,%d", CONTROL_FD, ANSWER_FD);
    /* An odd rate keeps out of step with the program's own timers. */
    return g_subprocess_launcher_spawn(launcher, error, self->perf, "record", output, target,
                                       channel, "--event=cpu-clock", "--freq=999",
                                       "--no-buildid-cache", "--no-bpf-event", NULL);
}

static gboolean explain_perf(const RlTrial *self, GError **error)
{
    g_autofree char *log = NULL;
    g_file_get_contents(self->log, &log, NULL, NULL);
    g_autofree char *quote = rl_perf_command_quote(log ? log : "");
    if (log && (strstr(log, "perf_event_paranoid") || strstr(log, "ermission") ||
                strstr(log, "not permitted")))
        return rl_fail(error, RL_ERROR_INPUT,
                       _("perf is not permitted to record. Ask an administrator to run “sysctl "
                         "kernel.perf_event_paranoid=2”; a container also needs “--cap-add "
                         "PERFMON”"));
    if (log && strstr(log, "unknown option"))
        return rl_fail(error, RL_ERROR_INPUT, _("this perf is too old; install 5.9 or later"));
    return rl_fail(error, RL_ERROR_INPUT, _("perf could not record: %s"), quote);
}

static void await_program(RlTrial *self)
{
    while (waitpid(running, &self->wait_status, 0) < 0 && errno == EINTR)
        ;
    running = 0;
}

static gboolean stop_perf(GSubprocess *perf)
{
    g_subprocess_send_signal(perf, SIGTERM);
    g_subprocess_wait(perf, NULL, NULL);
    return g_subprocess_get_successful(perf) ||
           (g_subprocess_get_if_signaled(perf) && g_subprocess_get_term_sig(perf) == SIGTERM);
}

gboolean rl_trial_run(RlTrial *self, GError **error)
{
    int control[2];
    int gate = hold_program(self, error);
    if (gate < 0)
        return FALSE;
    gboolean has_control = socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, control) == 0 ||
                           fail_to_run(self, errno, error);
    g_autoptr(GSubprocess) perf = has_control ? start_perf(self, control, error) : NULL;
    char answer[sizeof "ack\n"];
    gboolean is_ready = perf && send(control[0], ENABLE, strlen(ENABLE), MSG_NOSIGNAL) > 0 &&
                        read(control[0], answer, sizeof answer) > 0;

    int cause = 0;
    gint64 start = g_get_monotonic_time();
    if (is_ready && !is_interrupted && send(gate, "", 1, MSG_NOSIGNAL) == 1 &&
        read(gate, &cause, sizeof cause) != sizeof cause)
        cause = 0;
    close(gate);
    await_program(self);
    self->seconds = (double)(g_get_monotonic_time() - start) / G_USEC_PER_SEC;

    gboolean has_recorded = perf && stop_perf(perf) && is_ready;
    if (has_control)
        close(control[0]);
    if (cause != 0)
        return fail_to_run(self, cause, error);
    return perf && (has_recorded || explain_perf(self, error));
}
