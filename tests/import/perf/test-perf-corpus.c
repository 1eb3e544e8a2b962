/* Real perf output, from $RUNLENS_CORPUS/perf. */

#include "base/rl-paths.h"
#include "import/rl-loader.h"
#include "support/rl-test.h"
#include "symbols/rl-module.h"
#include "symbols/rl-symbol.h"

/* Less than one sample. */
#define EXACT 0.0001

static char *dup_path(const char *name)
{
    return g_build_filename(g_getenv("RUNLENS_CORPUS"), "perf", name, NULL);
}

static RlReport *load(const char *name)
{
    g_autofree char *path = dup_path(name);
    g_autoptr(RlCollection) collection = rl_load((const char *[]){path, NULL});
    g_assert_cmpuint(rl_collection_get_n_problems(collection), ==, 0);
    g_assert_cmpuint(rl_collection_get_n_reports(collection), ==, 1);
    return g_object_ref(rl_collection_get_report(collection, 0));
}

static double *find_sum(GHashTable *sums, const char *key)
{
    if (!g_hash_table_contains(sums, key))
        g_hash_table_insert(sums, g_strdup(key), g_new0(double, 1));
    return g_hash_table_lookup(sums, key);
}

static GHashTable *new_sums(void)
{
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
}

static char *dup_replaced(const char *text, const char *pattern)
{
    g_autoptr(GRegex) regex = g_regex_new(pattern, 0, 0, NULL);
    return g_regex_replace_literal(regex, text, -1, 0, "", 0, NULL);
}

/* By source function less its template arguments; with @by_library, a library is one sum. */
static GHashTable *sum_up(RlReport *report, guint build, RlKnownMetric metric, gboolean by_library)
{
    GHashTable *sums = new_sums();
    const double *values = rl_report_get_values(report, rl_metric_get(metric));
    g_autoptr(GString) function = g_string_new(NULL);
    for (guint i = 0; i < rl_report_get_n_symbols(report); i++) {
        const RlSymbol *symbol = &rl_report_get_symbols(report)[i];
        double value = values[i * rl_report_get_n_builds(report) + build];
        g_autofree char *library = rl_module_identify(symbol->module);
        if (rl_symbol_reduce(symbol->name, symbol->module, function) == RL_SYMBOL_REGION)
            g_string_assign(function, "(regions)");
        if (by_library && *library)
            g_string_printf(function, "[module] %s", symbol->module);
        g_autofree char *key =
            dup_replaced(function->str, "(?<!operator)<.*>|[{}]|(?<=})::operator..");
        *find_sum(sums, key) += isnan(value) ? 0 : value;
    }
    return sums;
}

/* No name tells a static function's file, an overload or which lambda it is. */
static GHashTable *read_expected(const char *program, const char *build)
{
    g_autofree char *name = g_strdup_printf("expected/%s.tsv", program);
    g_autofree char *path = dup_path(name);
    g_autofree char *text = NULL;
    g_assert_true(g_file_get_contents(path, &text, NULL, NULL));
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    GHashTable *sums = new_sums();
    for (char **line = lines; *line && **line; line++) {
        g_auto(GStrv) cells = g_strsplit(*line, "\t", -1);
        g_autofree char *key = dup_replaced(cells[1], "^\\w+\\.c:|\\(vector.*|#\\d$");
        if (g_str_equal(cells[0], build) && !g_regex_match_simple("^\\(.*[^(]\\)$", key, 0, 0))
            *find_sum(sums, key) += g_ascii_strtod(cells[2], NULL);
    }
    return sums;
}

static void check_build(const char *program, RlReport *report, guint build)
{
    const char *name = rl_build_get_name(rl_report_get_build(report, build));
    g_autoptr(GHashTable) expected = read_expected(program, name);
    g_autoptr(GHashTable) found = sum_up(report, build, RL_METRIC_TIME, TRUE);
    g_autofree const char **keys = (const char **)g_hash_table_get_keys_as_array(expected, NULL);
    g_assert_cmpuint(g_hash_table_size(expected), >, 15);
    double missing = 0;
    for (const char **key = keys; *key; key++) {
        double gap = *find_sum(expected, *key) - *find_sum(found, *key);
        if (fabs(gap) > EXACT)
            g_test_message("%s %s lacks %g s", name, *key, gap);
        g_assert_cmpfloat(gap, >, -EXACT);
        missing += gap;
    }
    /* Only the regions that name no function may be missing from theirs. */
    g_assert_cmpfloat(missing, <, *find_sum(found, "(regions)") + EXACT);
}

static void test_expected(gconstpointer program)
{
    g_autoptr(RlReport) report = load(program);
    g_assert_cmpuint(rl_report_get_n_builds(report), ==, 8);
    g_assert_cmpstr(rl_report_get_unit(report), ==, RL_UNIT_CPU_SECONDS);
    for (guint build = 0; build < 8; build++)
        check_build(program, report, build);
}

static void check_form(RlReport *reference, const char *name)
{
    g_autoptr(RlReport) report = load(name);
    gboolean has_seconds = !strstr(name, "quiet") && !g_str_has_suffix(name, ".folded");
    g_test_message("%s", name);
    g_assert_cmpint(g_str_equal(rl_report_get_unit(report), RL_UNIT_CPU_SECONDS), ==, has_seconds);
    if (has_seconds)
        g_assert_cmpfloat_with_epsilon(rl_report_get_derived_time(report, 0),
                                       rl_report_get_derived_time(reference, 0), EXACT);

    g_autoptr(GHashTable) expected = sum_up(reference, 0, RL_METRIC_COVERAGE, FALSE);
    g_autoptr(GHashTable) found = sum_up(report, 0, RL_METRIC_COVERAGE, FALSE);
    g_autofree const char **keys = (const char **)g_hash_table_get_keys_as_array(expected, NULL);
    for (const char **key = keys; *key; key++) {
        /* Points of coverage: rounding, over many rows for bare addresses, or the rows below 1%. */
        double tolerance = strstr(name, "limit1") ? 2 : (**key ? 0.02 : 0.1);
        if (fabs(*find_sum(expected, *key) - *find_sum(found, *key)) > tolerance)
            g_error("%s: %s has %g%%, not %g%%", name, *key, *find_sum(found, *key),
                    *find_sum(expected, *key));
    }
}

static void test_forms(gconstpointer folder)
{
    static const char *const references[][2] = {{"report", "report-n.txt"},
                                                {"callgraph", "callgraph-no-children.txt"},
                                                {"stacks", "callgraph-no-children.txt"},
                                                {"two-events", "two-events.txt"}};
    g_autofree char *path = dup_path(folder);
    g_autoptr(RlTree) tree = rl_tree_new();
    g_autoptr(GPtrArray) files = rl_tree_list(tree, path, NULL);
    g_assert_cmpuint(files->len, >=, 14);
    for (guint i = 0; i < files->len; i++) {
        const char *file = rl_path_get_name(files->pdata[i]);
        guint kind = 0;
        while (kind + 1 < G_N_ELEMENTS(references) && !g_str_has_prefix(file, references[kind][0]))
            kind++;
        g_autofree char *name = g_build_filename(folder, file, NULL);
        g_autofree char *reference_name = g_build_filename(folder, references[kind][1], NULL);
        g_autoptr(RlReport) reference = load(reference_name);
        check_form(reference, name);
    }
}

static void test_repeats(void)
{
    g_autoptr(RlReport) report = load("heat-repeats");
    g_assert_cmpuint(rl_report_get_n_builds(report), ==, 2);
    g_assert_null(rl_report_get_caveats(report)[0]);
    for (guint build = 0; build < 2; build++)
        g_assert_cmpuint(rl_build_get_n_runs(rl_report_get_build(report, build)), ==, 5);

    g_autoptr(RlComparison) comparison = rl_test_compare(report, "baseline", "clang19-O2-g", NULL);
    const RlVerdict *verdict = rl_comparison_get_verdict(comparison);
    const RlStanding *gcc = &verdict->standings[rl_verdict_find_build(verdict, "gcc12-O2-g")];
    g_assert_cmpfloat_with_epsilon(gcc->total, 3.5485, 1e-9);
    g_assert_cmpint(gcc->outcome, ==, RL_OUTCOME_TIE);
    g_assert_cmpuint(gcc->n_steady, ==, 4);
    g_assert_true(rl_standing_is_disturbed(gcc, 1));
}

static void test_skipped(void)
{
    g_test_skip("RUNLENS_CORPUS is not set");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    if (!g_getenv("RUNLENS_CORPUS")) {
        g_test_add_func("/perf-corpus", test_skipped);
        return g_test_run();
    }
    g_test_add_data_func("/perf-corpus/expected/heat", "heat", test_expected);
    g_test_add_data_func("/perf-corpus/expected/nbody", "nbody", test_expected);
    g_test_add_data_func("/perf-corpus/forms/heat", "forms/heat-gcc12-O2-g", test_forms);
    g_test_add_data_func("/perf-corpus/forms/nbody", "forms/nbody-gcc12-O3-flto-g", test_forms);
    g_test_add_func("/perf-corpus/repeats", test_repeats);
    return g_test_run();
}
