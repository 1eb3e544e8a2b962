/* A script stands in for perf, which a test machine may lack or may not allow to record. */

#include "support/rl-test-results.h"

#include <glib/gstdio.h>

#define PRINT_REPORT                                                                               \
    "printf \"# Samples: 4 of event 'cpu-clock'\\n# Event count (approx.): 3000000000\\n"          \
    "# Period\\tSymbol\\n3000000000\\t[.] %s\\n\" "

static RlTestFolder *folder;

static RlReport *read_with(const char *script, const char *path, GCancellable *cancellable,
                           GError **error)
{
    g_autofree char *text = g_strconcat("#!/bin/sh\n", script, "\n", NULL);
    g_assert_cmpint(g_chmod(rl_test_folder_write(folder, "perf", text), script ? 0700 : 0600), ==,
                    0);
    return rl_test_read_with(&rl_perf_data_reader, path, "gcc", cancellable, error);
}

static void assert_fails(const char *script, const char *pattern)
{
    g_autoptr(GError) error = NULL;
    g_assert_null(read_with(script, "gcc.data", NULL, &error));
    if (!g_pattern_match_simple(pattern, error->message))
        g_assert_cmpstr(error->message, ==, pattern);
}

static void test_command(void)
{
    g_setenv("PERF_CONFIG", "mine", TRUE);
    g_setenv("DEBUGINFOD_URLS", "mine", TRUE);
    g_autoptr(RlReport) report =
        read_with(PRINT_REPORT "\"$2|$PERF_CONFIG|$DEBUGINFOD_URLS|\"", "-a $b;", NULL, NULL);
    g_assert_cmpstr(rl_report_get_symbols(report)->name, ==, "--input=./-a $b;|/dev/null||");
    g_assert_cmpfloat_with_epsilon(rl_report_get_derived_time(report, 0), 3, 1e-9);
}

static void test_failures(void)
{
    g_setenv("FLATPAK_ID", "any", TRUE);
    assert_fails(NULL, "gcc.data: the Flatpak cannot run perf*perf report --stdio*");
    g_unsetenv("FLATPAK_ID");
    assert_fails(NULL, "gcc.data: reading a perf recording needs the perf program*");
    assert_fails(PRINT_REPORT "f; echo bad header >&2; exit 1",
                 "gcc.data: perf could not *: bad header");
    assert_fails("echo no samples >&2", "gcc.data: perf could not *: no samples");
    assert_fails("exit 3", "gcc.data: *gave no reason");
    assert_fails("PATH=$SYSTEM_PATH exec yes $(printf %0999d 1)",
                 "gcc.data: perf printed more than the limit of 256*");
}

static void test_lost_chunks(void)
{
    g_autoptr(RlReport) report = read_with(
        PRINT_REPORT "f; echo Processed 90 events and lost 2 chunks! >&2", "gcc.data", NULL, NULL);
    g_assert_cmpint(rl_report_get_caveat(report, 0)->code, ==, RL_CAVEAT_LOST_SAMPLES);
}

static void test_folders(void)
{
    g_autoptr(RlReport) report = read_with(PRINT_REPORT "f", "gcc.data", NULL, NULL);
    static const char *const files[] = {"p/gcc.data/data",     "p/gcc.data/data.0",
                                        "p/gcc.data.old/data", "p/gcc.data.old/data.0",
                                        "p/icx.data/data",     "p/icx.data/kcore_dir/kcore"};
    for (guint i = 0; i < G_N_ELEMENTS(files); i++)
        rl_test_folder_write(folder, files[i],
                             g_str_has_suffix(files[i], "/data") ? "PERFILE2" : "x");
    rl_assert_loads(folder, "p", "p(gcc,icx)");
    rl_assert_loads(folder, "p/gcc.data/data", "gcc(gcc)");
}

static gpointer cancel_when_started(gpointer cancellable)
{
    g_autofree char *sign = g_build_filename(g_getenv("PATH"), "perf.started", NULL);
    while (!g_file_test(sign, G_FILE_TEST_EXISTS))
        g_usleep(1000);
    g_cancellable_cancel(cancellable);
    return NULL;
}

static void test_cancel(void)
{
    g_autoptr(GCancellable) cancellable = g_cancellable_new();
    g_autoptr(GError) error = NULL;
    GThread *thread = g_thread_new("cancel", cancel_when_started, cancellable);
    g_assert_null(read_with(": >\"$0.started\"; PATH=$SYSTEM_PATH exec sleep 600", "gcc.data",
                            cancellable, &error));
    g_assert_error(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
    g_thread_join(thread);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_autoptr(RlTestFolder) owned = rl_test_folder_new();
    folder = owned;
    g_setenv("SYSTEM_PATH", g_getenv("PATH"), TRUE);
    g_setenv("PATH", folder->path, TRUE);
    g_test_add_func("/perf-data/command", test_command);
    g_test_add_func("/perf-data/failures", test_failures);
    g_test_add_func("/perf-data/cancel", test_cancel);
    g_test_add_func("/perf-data/lost-chunks", test_lost_chunks);
    g_test_add_func("/perf-data/folders", test_folders);
    return g_test_run();
}
