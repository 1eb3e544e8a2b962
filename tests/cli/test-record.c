/* A script stands in for perf, which a test machine may lack or may not allow to record. It finds
 * its samples in a copy of this program, whose debug information gives them lines. */

#include "import/perf/rl-perf-assembly.h"
#include "rl-test-cli.h"
#include "support/rl-test-results.h"

#include <glib/gstdio.h>

#define STAND_IN                                                                                   \
    "#!/bin/sh\ncd \"${0%/*}/..\"\ncase $1 in\n"                                                   \
    "record) [ -f refusal ] && cat refusal >&2 && exit 255\n"                                      \
    "  read -r command <&3; echo ack >&4; exec sleep 60;;\n"                                       \
    "buildid-list) cat ids;;\nscript) cat samples;;\nreport) cat report;;\nesac\n"
#define LOG_RUN "echo \"${0##*/} $OMP_NUM_THREADS $# $*\" >>log\n"
#define TWO_BUILDS "record -o out --build one=./a --build 'b 2=./b' "

static volatile guintptr sampled;
static guint inner_line;
static guint outer_line;

__attribute__((noinline)) static void take_sample(guint line)
{
    sampled = (guintptr)__builtin_return_address(0) - 1;
    inner_line = line;
}

__attribute__((always_inline)) static inline void inner(void)
{
    take_sample(__LINE__);
}

__attribute__((noinline)) static void outer(void)
{
    inner();
    outer_line = __LINE__ - 1;
}

static void write_program(RlTestFolder *folder, const char *name, const char *script)
{
    g_autofree char *text = g_strconcat(*script == '#' ? "" : "#!/bin/sh\n", script, NULL);
    g_assert_no_errno(g_chmod(rl_test_folder_write(folder, name, text), 0700));
}

/* As perf prints the mapping that holds the sample. */
static char *describe_mapping(const char *module)
{
    g_autofree char *maps = NULL;
    g_assert_true(g_file_get_contents("/proc/self/maps", &maps, NULL, NULL));
    for (char *at = maps;; at = strchr(at, '\n') + 1) {
        gulong start = strtoul(at, &at, 16);
        gulong end = strtoul(at + 1, &at, 16);
        if (sampled >= start && sampled < end)
            return g_strdup_printf("7 PERF_RECORD_MMAP2 7/7: [%#lx(%#lx) @ %#lx 0:0 1 1]: r-xp %s",
                                   start, end - start, strtoul(at + strlen(" r-xp"), NULL, 16),
                                   module);
    }
}

static RlTestFolder *new_folder(void)
{
    RlTestFolder *folder = rl_test_folder_new();
    write_program(folder, "bin/perf", STAND_IN);
    write_program(folder, "a", LOG_RUN);
    write_program(folder, "b", LOG_RUN);
    const char *module = rl_test_folder_write(folder, "built/my app", "");
    g_autofree char *own = g_file_read_link("/proc/self/exe", NULL);
    g_assert_no_errno(g_unlink(module));
    g_assert_no_errno(symlink(own, module));
    g_autoptr(RlProgram) program = rl_program_open(module);
    const char *id = program ? rl_program_get_build_id(program) : NULL;
    g_autofree char *ids = g_strdup_printf("%s %s\n", id ? id : "", module);
    rl_test_folder_write(folder, "ids", ids);

    g_autofree char *mapping = describe_mapping(module);
    g_autofree char *samples =
        g_strdup_printf("# cpudesc : Fast\n%s\n7 1000000000 cpu-clock: %lx outer (%s)\n"
                        "8 2000000000 cpu-clock: %lx outer (%s)\n"
                        "7 500000000 cpu-clock: ffffffff81000000 clear_page ([kernel.kallsyms])\n",
                        mapping, (gulong)sampled, module, (gulong)sampled, module);
    rl_test_folder_write(folder, "samples", samples);
    return folder;
}

static gboolean can_find_lines(void)
{
    g_autoptr(RlProgram) program = rl_program_open("/proc/self/exe");
    if (program && rl_program_has_lines(program))
        return TRUE;
    g_test_skip("built without libdw or without debug information");
    return FALSE;
}

static RlRun *run_with_path(RlTestFolder *folder, const char *rest, const char *arguments)
{
    g_autoptr(GSubprocessLauncher) launcher =
        rl_run_prepare(folder, G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_PIPE);
    g_autofree char *path = g_strjoin(":", rl_test_folder_path(folder, "bin"), rest, NULL);
    g_subprocess_launcher_setenv(launcher, "PATH", path, TRUE);
    g_subprocess_launcher_unsetenv(launcher, "OMP_NUM_THREADS");
    return rl_run_launch(launcher, arguments);
}

static void assert_run(RlTestFolder *folder, const char *arguments, int status, const char *said)
{
    g_autoptr(RlRun) run = run_with_path(folder, g_getenv("PATH"), arguments);
    rl_assert_holds(run->err, said);
    g_assert_cmpint(run->status, ==, status);
}

static RlBuild *get_build(RlCollection *collection, guint report, guint build)
{
    return rl_report_get_build(rl_collection_get_report(collection, report), build);
}

static void test_turns(void)
{
    g_autoptr(RlTestFolder) folder = new_folder();
    assert_run(folder, TWO_BUILDS "--repeat 2 --threads 1,4 -- -x '$HOME; *' --", 0,
               "[8/8] b 2, run 2, 4 threads: ");
#define ROUND                                                                                      \
    "a 1 3 -x $HOME; * --\nb 1 3 -x $HOME; * --\na 4 3 -x $HOME; * --\nb 4 3 -x $HOME; * --\n"
    rl_assert_text(rl_run_read_file(folder, "log"), ROUND ROUND);

    g_autoptr(RlCollection) collection = rl_test_load(folder, "out");
    rl_assert_text(rl_test_describe(collection), "threads-1(one,b 2) threads-4(one,b 2)");
    RlBuild *build = get_build(collection, 1, 1);
    g_assert_cmpuint(rl_build_get_n_runs(build), ==, 2);
    g_assert_cmpstr(rl_build_get_fact(build, RL_FACT_THREADS), ==, "4");
    g_assert_cmpstr(rl_build_get_fact(build, RL_FACT_PROCESSOR), ==, "Fast");
    g_assert_cmpfloat(rl_build_get_value(build, RL_FACT_DATE).number, >, 0);
    g_assert_cmpfloat(rl_build_get_wall_time(build), >, 0);
    g_assert_cmpfloat(rl_build_get_profiled_time(build), ==, 3.5);
    assert_run(folder, TWO_BUILDS, 2, "out exists and is not overwritten");
}

static const RlLineTime *assert_lines(RlBuild *build)
{
    const RlLineTime *time = rl_line_times_get(rl_build_get_line_times(build), 0);
    g_assert_cmpfloat_with_epsilon(time->time, 3, 1e-9);
    g_assert_cmpuint(time->n_frames, ==, 2);
    g_assert_true(g_str_has_suffix(time->frames[1].file, "/test-record.c"));
    g_assert_cmpstr(time->frames[0].function, ==, "inner");
    g_assert_cmpuint(time->frames[0].line, ==, inner_line);
    g_assert_cmpuint(time->frames[1].line, ==, outer_line);
    g_assert_nonnull(rl_build_get_compiler(build));
    return time;
}

static void test_keepsakes(void)
{
    if (!can_find_lines())
        return;
    g_autoptr(RlTestFolder) folder = new_folder();
    rl_test_folder_write(folder, "built/make.log", "a.c:1:1: optimized: loop vectorized\n");
    assert_run(folder, TWO_BUILDS, 0, "[10/10] b 2, run 5: ");
    g_assert_no_errno(g_unlink(rl_test_folder_path(folder, "built/my app")));
    g_assert_true(g_file_test(rl_test_folder_path(folder, "out/one/make.log"), G_FILE_TEST_EXISTS));

    g_autoptr(RlCollection) collection = rl_test_load(folder, "out");
    RlBuild *build = get_build(collection, 0, 0);
    g_assert_cmpstr(rl_build_get_fact(build, RL_FACT_THREADS), ==, "2");
    const RlFrame *frame = &assert_lines(build)->frames[1];
    if (g_file_test(frame->file, G_FILE_TEST_EXISTS))
        g_assert_cmpstr(
            rl_line_times_get_text(rl_build_get_line_times(build), frame->file, outer_line), ==,
            "    inner();");
    g_autofree char *objdump = g_find_program_in_path("objdump");
    g_autoptr(GArray) assembly = rl_perf_read_assembly(build, "outer", NULL, NULL);
    g_assert_true((assembly->len > 0) == (objdump != NULL));
}

static void test_rebuilt(void)
{
    if (!can_find_lines())
        return;
    g_autoptr(RlTestFolder) folder = new_folder();
    const char *data = rl_test_folder_write(folder, "gcc.data", "PERFILE2");
    g_autofree char *old_path = g_strdup(g_getenv("PATH"));
    g_autofree char *path = g_strjoin(":", rl_test_folder_path(folder, "bin"), old_path, NULL);
    g_setenv("PATH", path, TRUE);
    g_autoptr(RlReport) same = rl_test_read_with(&rl_perf_data_reader, data, "gcc", NULL, NULL);
    assert_lines(rl_report_get_build(same, 0));
    g_assert_null(*rl_report_get_caveats(same));

    g_autofree char *ids = g_strconcat("0123 ", rl_test_folder_path(folder, "built/my app"), NULL);
    rl_test_folder_write(folder, "ids", ids);
    rl_test_folder_write(folder, "report", "100.00%  app  [.] outer\n");
    g_autoptr(RlReport) other = rl_test_read_with(&rl_perf_data_reader, data, "gcc", NULL, NULL);
    g_assert_null(rl_build_get_line_times(rl_report_get_build(other, 0)));
    rl_assert_holds(*rl_report_get_caveats(other), "my app” was rebuilt");
    g_setenv("PATH", old_path, TRUE);
}

static void test_failed_runs(void)
{
    g_autoptr(RlTestFolder) folder = new_folder();
    write_program(folder, "a", "[ -f once ] || { touch once; echo no input; exit 3; }\n");
    write_program(folder, "b", "kill -9 $$\n");
    assert_run(folder, TWO_BUILDS "--repeat 2", 2, "3 of 4 runs failed");
    rl_assert_text(rl_run_read_file(folder, "out/one/run1.out"), "no input\n");
    g_autoptr(RlCollection) collection = rl_test_load(folder, "out");
    rl_assert_text(rl_test_describe(collection), "out(one) ! ! !");
    g_assert_cmpuint(rl_build_get_n_runs(get_build(collection, 0, 0)), ==, 1);
    g_autoptr(RlRun) list = rl_run(folder, "list out");
    rl_assert_holds(list->err, "one/run1.tsv:2: the run failed with status 3");
    rl_assert_holds(list->err, "b 2/run2.tsv:2: the run was killed by signal 9");
}

static void test_interruption(void)
{
    g_autoptr(RlTestFolder) folder = new_folder();
    write_program(folder, "b", "[ -f once ] && kill -TERM $PPID && exec sleep 60; touch once\n");
    assert_run(folder, TWO_BUILDS, 2, "interrupted; 3 of 10 runs are kept in out");
    g_autoptr(RlCollection) collection = rl_test_load(folder, "out");
    rl_assert_text(rl_test_describe(collection), "out(one,b 2)");
    g_assert_cmpuint(rl_build_get_n_runs(get_build(collection, 0, 0)), ==, 2);
    g_assert_cmpuint(rl_build_get_n_runs(get_build(collection, 0, 1)), ==, 1);
}

static void test_refusals(void)
{
    static const char *const cases[][2] = {
        {"record --build a=./a", "give -o FOLDER"},
        {"record -o out --build ./a", "is not NAME=PROGRAM"},
        {"record -o out --build 'a=./a 5'", "its arguments go after"},
        {"record -o out --build ../a=./a", "cannot be the name of a folder"},
        {TWO_BUILDS "--build one=./b", "given twice"},
        {TWO_BUILDS "--repeat 0", "--repeat: “0” is not a whole number"},
        {TWO_BUILDS "--repeat 513", "the limit is 1024"},
        {TWO_BUILDS "--threads 2,2", "2 is given twice"},
        {"record -o out --build a=./broken", "cannot run"},
    };
    g_autoptr(RlTestFolder) folder = new_folder();
    write_program(folder, "broken", "#!/nowhere\n");
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++)
        assert_run(folder, cases[i][0], 2, cases[i][1]);
    rl_test_folder_write(folder, "refusal", "Consider adjusting perf_event_paranoid\n");
    assert_run(folder, TWO_BUILDS, 2, "sysctl kernel.perf_event_paranoid=2");
    g_assert_no_errno(g_unlink(rl_test_folder_path(folder, "bin/perf")));
    g_autoptr(RlRun) run = run_with_path(folder, NULL, TWO_BUILDS);
    rl_assert_holds(run->err, "install linux-perf");
    g_assert_false(g_file_test(rl_test_folder_path(folder, "log"), G_FILE_TEST_EXISTS));
}

static void test_real_perf(void)
{
    g_autoptr(RlTestFolder) folder = rl_test_folder_new();
    const char *probe[] = {"perf",
                           "record",
                           "--event=cpu-clock",
                           "--no-bpf-event",
                           "-N",
                           "-o",
                           rl_test_folder_path(folder, "probe"),
                           "true",
                           NULL};
    g_autoptr(GSubprocess) perf = g_subprocess_newv(probe, G_SUBPROCESS_FLAGS_STDERR_SILENCE, NULL);
    if (!perf || !g_subprocess_wait_check(perf, NULL, NULL)) {
        g_test_skip("perf is missing or not permitted");
        return;
    }
    write_program(folder, "a", "i=0; while [ $i -lt 50000 ]; do i=$((i + 1)); done\n");
    assert_run(folder, "record -o out --repeat 1 --build sh=./a", 0, "[1/1] sh, run 1: ");
    rl_assert_loads(folder, "out", "out(sh)");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    outer();
    g_test_add_func("/record/turns", test_turns);
    g_test_add_func("/record/keepsakes", test_keepsakes);
    g_test_add_func("/record/rebuilt", test_rebuilt);
    g_test_add_func("/record/failed-runs", test_failed_runs);
    g_test_add_func("/record/interruption", test_interruption);
    g_test_add_func("/record/refusals", test_refusals);
    g_test_add_func("/record/real-perf", test_real_perf);
    return g_test_run();
}
