/* time-loading FOLDER: loads it as the window does, then again to cancel, and prints the times. */

#include "analysis/matching/rl-matching.h"
#include "import/rl-loader.h"

#include <stdio.h>
#include <time.h>

typedef struct {
    gint64 start;
    gint64 first_report;
    gint64 end;
} Times;

static void prepare(RlReport *report)
{
    rl_matching_get(report);
}

static void on_progress(RlLoader *loader, GParamSpec *pspec, Times *times)
{
    if (!times->first_report && rl_collection_get_n_reports(rl_loader_get_collection(loader)) > 0)
        times->first_report = g_get_monotonic_time();
}

static void on_loaded(GObject *loader, GAsyncResult *result, gpointer times)
{
    ((Times *)times)->end = g_get_monotonic_time();
}

static RlLoader *start(char **paths, GCancellable *cancellable, Times *times)
{
    *times = (Times){g_get_monotonic_time()};
    RlLoader *loader = rl_loader_new((const char *const *)paths, prepare);
    g_signal_connect(loader, "notify::progress", G_CALLBACK(on_progress), times);
    rl_loader_load_async(loader, cancellable, on_loaded, times);
    return loader;
}

static void wait_for(const Times *times)
{
    while (!times->end)
        g_main_context_iteration(NULL, TRUE);
}

static double milliseconds(gint64 from, gint64 to)
{
    return (double)(to - from) / 1000;
}

int main(int argc, char **argv)
{
    Times whole;
    g_autoptr(RlLoader) loader = start(argv + 1, NULL, &whole);
    wait_for(&whole);
    double cpu = 1000.0 * (double)clock() / CLOCKS_PER_SEC;
    g_assert_cmpint(whole.first_report, >, 0);
    g_assert_cmpuint(rl_collection_get_n_problems(rl_loader_get_collection(loader)), ==, 0);

    Times cut;
    g_autoptr(GCancellable) cancellable = g_cancellable_new();
    g_autoptr(RlLoader) cancelled = start(argv + 1, cancellable, &cut);
    g_usleep((whole.end - whole.start) / 3);
    gint64 asked = g_get_monotonic_time();
    g_cancellable_cancel(cancellable);
    wait_for(&cut);

    printf("%g %g %g %g\n", milliseconds(whole.start, whole.first_report),
           milliseconds(whole.start, whole.end), cpu, milliseconds(asked, cut.end));
    return 0;
}
