/* Real MAQAO results, from $RUNLENS_CORPUS/maqao. */

#include "import/rl-loader.h"
#include "support/rl-test-results.h"

#include <math.h>

/* Half of the last printed digit, and a little for binary fractions. */
#define TWO_DECIMALS 0.00501

static char *dup_path(const char *name)
{
    return g_build_filename(g_getenv("RUNLENS_CORPUS"), "maqao", name, NULL);
}

static RlCollection *load(const char *name)
{
    g_autofree char *path = dup_path(name);
    const char *paths[] = {path, NULL};
    return rl_load(paths);
}

static RlReport *load_report(const char *name)
{
    g_autoptr(RlCollection) collection = load(name);
    g_assert_cmpuint(rl_collection_get_n_problems(collection), ==, 0);
    g_assert_cmpuint(rl_collection_get_n_reports(collection), ==, 1);
    return g_object_ref(rl_collection_get_report(collection, 0));
}

/* Returns how many rows lie below the header. */
static guint check_rows(const char *name, void (*check)(GStrv cells))
{
    g_autofree char *path = dup_path(name);
    g_autofree char *text = NULL;
    g_assert_true(g_file_get_contents(path, &text, NULL, NULL));
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    guint n_rows = 0;
    for (char **line = lines + 1; *line && **line; line++, n_rows++) {
        g_auto(GStrv) cells = g_strsplit(*line, "\t", -1);
        g_test_message("%s", *line);
        g_assert_cmpuint(g_strv_length(cells), >=, 6);
        check(cells);
    }
    return n_rows;
}

static double get_value(RlReport *report, RlKnownMetric metric, guint symbol, guint build)
{
    const double *values = rl_report_get_values(report, rl_metric_get(metric));
    return values[symbol * rl_report_get_n_builds(report) + build];
}

static void check_expected(GStrv cells)
{
    g_autoptr(RlReport) report = load_report(cells[0]);
    guint build = g_ascii_strtoull(cells[1], NULL, 10);
    guint n_present = 0;
    double sum = 0;
    double heaviest = 0;
    g_assert_cmpuint(build, <, rl_report_get_n_builds(report));
    for (guint symbol = 0; symbol < rl_report_get_n_symbols(report); symbol++) {
        double time = get_value(report, RL_METRIC_TIME, symbol, build);
        n_present += !isnan(time);
        sum += isnan(time) ? 0 : time;
        heaviest = fmax(heaviest, time);
    }
    g_assert_cmpuint(n_present, ==, g_ascii_strtoull(cells[2], NULL, 10));
    g_assert_cmpfloat_with_epsilon(sum, g_ascii_strtod(cells[3], NULL), TWO_DECIMALS);
    g_assert_cmpfloat_with_epsilon(heaviest, g_ascii_strtod(cells[4], NULL), TWO_DECIMALS);
    if (*cells[5])
        g_assert_cmpfloat_with_epsilon(rl_build_get_wall_time(rl_report_get_build(report, build)),
                                       g_ascii_strtod(cells[5], NULL), TWO_DECIMALS);
}

static void test_expected(void)
{
    g_assert_cmpuint(check_rows("expected.tsv", check_expected), >, 0);
}

static void check_source(GStrv cells)
{
    static const char *const causes[][2] = {
        {"comparison-aborted", "cut short"},
        {"single-failed", "the run failed"},
        {"stability", "a stability report"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(causes); i++) {
        if (!g_str_equal(cells[2], causes[i][0]))
            continue;
        g_autoptr(RlCollection) collection = load(cells[0]);
        rl_assert_text(rl_test_describe(collection), " !");
        g_assert_nonnull(strstr(rl_collection_get_problem(collection, 0)->message, causes[i][1]));
        return;
    }
    g_autoptr(RlReport) report = load_report(cells[0]);
    guint n_runs = g_ascii_strtoull(cells[3], NULL, 10);
    g_assert_cmpuint(rl_report_get_n_builds(rl_report_get_runs(report)), ==, n_runs);
    g_assert_cmpuint(rl_report_get_n_builds(report), ==,
                     g_str_equal(cells[2], "repeats") ? 1 : n_runs);
}

static void test_sources(void)
{
    g_assert_cmpuint(check_rows("SOURCES.tsv", check_source), >, 0);
}

static gboolean has_twin(RlReport *run, RlReport *comparison, guint symbol, guint build)
{
    const char *name = rl_report_get_symbols(comparison)[symbol].name;
    for (guint twin = 0; twin < rl_report_get_n_symbols(run); twin++) {
        gboolean agrees = g_str_equal(rl_report_get_symbols(run)[twin].name, name);
        for (RlKnownMetric metric = 0; agrees && metric < RL_N_KNOWN_METRICS; metric++) {
            if (rl_report_is_measured(comparison, rl_metric_get(metric)))
                agrees = fabs(get_value(comparison, metric, symbol, build) -
                              get_value(run, metric, twin, 0)) <= TWO_DECIMALS;
        }
        if (agrees)
            return TRUE;
    }
    return FALSE;
}

static void check_against_run(RlReport *comparison, guint build)
{
    g_autofree char *name = g_strconcat(
        "npb-mg/", rl_build_get_untrimmed_name(rl_report_get_build(comparison, build)), NULL);
    g_autoptr(RlReport) run = load_report(name);
    guint n_present = 0;
    for (guint symbol = 0; symbol < rl_report_get_n_symbols(comparison); symbol++) {
        if (isnan(get_value(comparison, RL_METRIC_TIME, symbol, build)))
            continue;
        n_present++;
        if (!has_twin(run, comparison, symbol, build))
            g_error("%s differs on %s", name, rl_report_get_symbols(comparison)[symbol].name);
    }
    g_assert_cmpuint(n_present, ==, rl_report_get_n_symbols(run));
}

static void test_pages_agree_with_tables(void)
{
    g_autoptr(RlCollection) collection = load("npb-mg");
    guint n_checked = 0;
    for (guint i = 0; i < rl_collection_get_n_reports(collection); i++) {
        RlReport *report = rl_collection_get_report(collection, i);
        if (!g_str_equal(rl_report_get_format(report), "maqao-comparison"))
            continue;
        for (guint build = 0; build < rl_report_get_n_builds(report); build++, n_checked++)
            check_against_run(report, build);
    }
    g_assert_cmpuint(n_checked, ==, 12);
}

static void test_grouping(void)
{
    static const char *const cases[][2] = {
        {"nbody3d", "opt0(gcc,icc,icx) opt2(gcc,icc,icx)"},
        {"aocc-gcc", "aocc-gcc(aocc -o2,aocc -o3,gcc -o2,gcc -o2 native,gcc -o3)"},
        {"cp2k", "xp_compare(master,feature-nnp-chebyshev) "
                 "xp_feature-nnp-chebyshev-omp(xp_feature-nnp-chebyshev-omp)"},
        {"nbody3d/opt0/gcc/RESULTS", "gcc(gcc)"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(RlCollection) collection = load(cases[i][0]);
        rl_assert_text(rl_test_describe(collection), cases[i][1]);
    }
}

static void test_whole(void)
{
    g_autoptr(RlCollection) collection = load(NULL);
    g_assert_cmpuint(rl_collection_get_n_problems(collection), ==, 3);
    for (guint i = 0; i < rl_collection_get_n_reports(collection); i++) {
        RlReport *report = rl_collection_get_report(collection, i);
        g_assert_true(rl_collection_find_report(collection, rl_report_get_name(report)) == report);
        g_assert_true(rl_collection_find_report(collection, rl_report_get_path(report)) == report);
    }
}

static void skip(void)
{
    g_test_skip("RUNLENS_CORPUS is not set");
}

static void add_test(const char *path, GTestFunc test)
{
    g_test_add_func(path, g_getenv("RUNLENS_CORPUS") ? test : skip);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    add_test("/corpus/maqao/expected", test_expected);
    add_test("/corpus/maqao/sources", test_sources);
    add_test("/corpus/maqao/pages-agree-with-tables", test_pages_agree_with_tables);
    add_test("/corpus/maqao/grouping", test_grouping);
    add_test("/corpus/maqao/whole", test_whole);
    return g_test_run();
}
