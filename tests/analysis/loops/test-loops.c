#include "analysis/findings/rl-findings.h"
#include "import/rl-loader.h"
#include "model/rl-report-builder.h"
#include "render/tables/rl-loop-list.h"
#include "review/file/rl-review-json.h"
#include "support/rl-test-results.h"

#define FUNCTION_TITLES "module;function_name;time_s;time_s_max;nb_threads;\n"
#define LOOP_TITLES "loop_id;module;function_name;source_info;level;time_s;\n"

static void write_in(RlTestFolder *folder, const char *build, const char *file, const char *text)
{
    g_autofree char *name = g_strconcat("r/", build, "/", file, NULL);
    rl_test_folder_write(folder, name, text);
}

/* Writes an experiment. Each of @loops is "function;lines;level;seconds;vector ratio;speed-up". */
static void write_build(RlTestFolder *folder, const char *build, const char *functions,
                        const char *loops)
{
    g_autofree char *table = g_strconcat(FUNCTION_TITLES, functions, NULL);
    g_autoptr(GString) times = g_string_new(LOOP_TITLES);
    g_autoptr(GString) digest =
        g_string_new("ID;Module;Vectorization Ratio (%);Speedup if fully vectorized\n");
    g_auto(GStrv) lines = g_strsplit(loops, "\n", -1);
    for (guint i = 0; lines[i]; i++) {
        g_auto(GStrv) cells = g_strsplit(lines[i], ";", -1);
        g_string_append_printf(times, "%u;app;%s;%s;%s;%s;\n", i, cells[0], cells[1], cells[2],
                               cells[3]);
        g_string_append_printf(digest, "Loop %u;app;%s;%s\n", i, cells[4], cells[5]);
    }
    write_in(folder, build, "shared/lprof_run_0/lprof_functions.csv", table);
    write_in(folder, build, "shared/lprof_run_0/lprof_loops.csv", times->str);
    write_in(folder, build, "shared/run_0/expert_loops.csv", digest->str);
}

static RlReport *load(RlTestFolder *folder)
{
    g_autoptr(RlCollection) collection = rl_test_load(folder, "r");
    g_assert_cmpuint(rl_collection_get_n_reports(collection), ==, 1);
    return g_object_ref(rl_collection_get_report(collection, 0));
}

/* "a.c:1-2 in f 1.00 NA | …" */
static char *describe(RlReport *report)
{
    const RlLoops *loops = rl_loops_get(report);
    GString *text = g_string_new(NULL);
    for (const RlLoop *loop = loops->loops; loop < loops->loops + loops->n_loops; loop++) {
        g_string_append_printf(text, "%s%s", text->len > 0 ? " | " : "", loop->name);
        for (guint build = 0; build < loops->n_builds; build++) {
            g_autofree char *time = rl_test_format_values(&loop->cells[build].figures.time, 1);
            g_string_append_printf(text, " %s", time);
        }
    }
    return g_string_free(text, FALSE);
}

static void test_matching(void)
{
    static const char *const cases[][3] = {
        /* A drifting first line, with a tail. */
        {"f;a.c:896-897;Innermost;4;100;1",
         "f;a.c:895-897;Innermost;5;100;1\nf;a.c:894-897;Innermost;1;0;4", "a.c:894-897 4.00 6.00"},
        /* Neighbours that share a line. */
        {"f;a.c:10-11;Innermost;4;0;1", "f;a.c:11-12;Innermost;3;0;1",
         "a.c:10-11 4.00 NA | a.c:11-12 NA 3.00"},
        /* A nest. */
        {"f;a.c:64-65;Innermost;4;0;1\nf;a.c:63-65;Outermost;1;0;1", "f;a.c:63-65;Innermost;3;0;1",
         "a.c:63-65 4.00 3.00 | a.c:63-65 1.00 NA"},
        /* An inlined copy. */
        {"f;a.c:20-30;Single;4;0;1", "g;a.c:20-30;Innermost;2;0;1\nf;a.c:21-30;Single;1;0;1",
         "a.c:20-30 4.00 3.00"},
        /* Loops that start in one header. */
        {"f;v.h:116-118,a.c:20-30;Single;4;0;1\nf;v.h:116-118,a.c:80-90;Single;2;0;1",
         "f;a.c:80-90;Single;1;0;1", "a.c:20-30 4.00 NA | a.c:80-90 2.00 1.00"},
        /* Two loops that inline one function, defined after them. */
        {"f;a.f90:10-12,a.f90:200-240;Single;4;0;1\nf;a.f90:70-72,a.f90:200-240;Single;2;0;1",
         "f;a.f90:70-72,a.f90:200-240;Single;1;0;1", "a.f90:10-12 4.00 NA | a.f90:70-72 2.00 1.00"},
        /* Only one build inlines what the loop calls, which is defined later than usual. */
        {"f;a.c:10-20,a.c:200-240;Single;4;0;1", "f;a.c:10-20;Single;1;0;1",
         "a.c:200-240 4.00 1.00"},
        /* One statement over several lines, and two statements. */
        {"f;a.f90:609-609;Single;4;0;1", "f;a.f90:612-612;Single;3;0;1", "a.f90:609-612 4.00 3.00"},
        {"f;a.f90:9-9;Single;4;0;1\nf;a.f90:12-12;Single;1;0;1", "f;a.f90:12-12;Single;3;0;1",
         "a.f90:9 4.00 NA | a.f90:12 1.00 3.00"},
        {"f;a.f90:9-9;Single;4;0;1", "g;a.f90:12-12;Single;3;0;1",
         "a.f90:9 4.00 NA | a.f90:12 NA 3.00"},
        /* Ranges are not reduced to their ends. */
        {"f;a.c:479-494,a.c:1176-1188;Single;4;0;1", "f;a.c:896-897;Single;1;0;1",
         "a.c:1176-1188 4.00 NA | a.c:896-897 NA 1.00"},
        /* Intrinsics are the same lines wherever they are used. */
        {"f;immintrin.h:5-9;Single;4;0;1\ng;immintrin.h:5-9;Single;2;0;1",
         "g;immintrin.h:5-9;Single;1;0;1", "immintrin.h:5-9 4.00 NA | immintrin.h:5-9 2.00 1.00"},
        /* Another file of that name, in which one loop has the same lines by chance. */
        {"f;a.c:10-15;Single;5;0;1\nf;a.c:30-35;Single;3;0;1\nf;a.c:90-95;Single;0.5;0;1",
         "f;a.c:50-55;Single;4;0;1\nf;a.c:70-75;Single;2;0;1\nf;a.c:90-95;Single;0.25;0;1",
         "a.c:10-15 5.00 NA | a.c:50-55 NA 4.00 | a.c:30-35 3.00 NA | a.c:70-75 NA 2.00 | "
         "a.c:90-95 0.50 NA | a.c:90-95 NA 0.25"},
        {"f;;Single;4;0;1", "f;;Single;3;0;1", "f, loop 0 4.00 NA | f, loop 0 NA 3.00"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(RlTestFolder) folder = rl_test_folder_new();
        write_build(folder, "gcc", "app;f;9;9;1;\napp;g;9;9;1;\n", cases[i][0]);
        write_build(folder, "icx", "app;f;9;9;1;\napp;g;9;9;1;\n", cases[i][1]);
        g_autoptr(RlReport) report = load(folder);
        rl_assert_text(describe(report), cases[i][2]);
        const RlLoops *loops = rl_loops_get(report);
        for (guint k = 0; k < loops->n_loops; k++)
            g_assert_true(rl_loops_find(loops, loops->loops[k].key) == &loops->loops[k]);
    }
}

static RlTestFolder *write_pair(const char *slow_loops, const char *fast_loops)
{
    RlTestFolder *folder = rl_test_folder_new();
    write_build(folder, "gcc", "app;f;10;10;1;\n", slow_loops);
    write_build(folder, "icx", "app;f;4;4;1;\n", fast_loops);
    return folder;
}

static RlTestFolder *write_usual_pair(void)
{
    return write_pair("f;a.c:5-9;Single;8;0;4",
                      "f;a.c:4-9;Single;1.5;100;1.50 - 1\nf;a.c:4-9;Single;0.5;0;2");
}

static void test_rows(void)
{
    g_autoptr(RlTestFolder) folder = write_usual_pair();
    g_autoptr(RlReport) report = load(folder);
    g_autoptr(RlComparison) opened =
        rl_test_compare(report, "expanded", (const char *[]){"function::f", NULL}, NULL);
    rl_assert_row(opened, "f", "10.00 4.00");
    rl_assert_row(opened, "a.c:4-9", "8.00 2.00");
    rl_assert_row(opened, "f (outside loops)", "2.00 2.00");

    g_autoptr(RlComparison) ratios = rl_test_compare(report, "metric", "vector-ratio", NULL);
    g_assert_cmpuint(rl_comparison_get_n_rows(ratios), ==, 1);
    rl_assert_row(ratios, "a.c:4-9", "0.00 75.00");
    rl_assert_text(rl_row_dup_label(rl_comparison_get_row(ratios, 0)), "f, a.c:4-9");
    /* 2 s would become 1.5 s and 0.25 s. */
    g_autoptr(RlComparison) hopes = rl_test_compare(report, "metric", "potential-speedup",
                                                    "grouping", RL_GROUPING_FUNCTION, NULL);
    rl_assert_row(hopes, "f", "4.00 1.14");
}

static void test_json(void)
{
    g_autoptr(RlTestFolder) folder = write_usual_pair();
    g_autoptr(RlReport) report = load(folder);
    g_autoptr(RlComparison) comparison = rl_test_compare(report, "metric", "time", NULL);
    g_autofree char *json = rl_loop_list_write(comparison, &rl_json_exporter);
    g_assert_nonnull(strstr(json, "{\"file\": \"a.c\", \"first_line\": 4, \"last_line\": 9, "
                                  "\"function\": \"f\", \"innermost\": true, \"values\": [8, 2], "
                                  "\"vector_ratio\": [0, 75], "));
    g_assert_nonnull(strstr(json, "\"vectorised\": [false, true], \"remarks\": [[], []]"));
}

static char *dup_finding(RlReport *report, const char *kind)
{
    g_autoptr(RlComparison) comparison = rl_test_compare(report, "title", "", NULL);
    GArray *list = rl_findings_get(comparison)->list;
    for (guint i = 0; i < list->len; i++) {
        if (g_str_equal(g_array_index(list, RlFinding, i).kind, kind))
            return g_strdup(g_array_index(list, RlFinding, i).text);
    }
    return NULL;
}

static void test_findings(void)
{
    static const char *const cases[][4] = {
        {"f;a.c:5-9;Single;8;0;4", "f;a.c:5-9;Single;2;93;1", "loop-vectorised",
         "The loop at a.c:5-9 in f takes 8.00 s with gcc, not vectorised, and 2.00 s with icx, 93% "
         "vectorised."},
        {"f;a.c:5-9;Single;8;93;1", "f;a.c:5-9;Single;2;0;1", "loop-shift",
         "The loop at a.c:5-9 in f takes 8.00 s with gcc, 93% vectorised, and 2.00 s with icx, not "
         "vectorised. The more vectorised one is the slower."},
        /* Vectorised, to no effect. */
        {"f;a.c:5-9;Single;2;0;4", "f;a.c:5-9;Single;2;93;1", "loop-vectorised", NULL},
        /* The time only moved to the outer loop. */
        {"f;a.c:5-9;Innermost;3;0;4", "f;a.c:5-9;Innermost;1;93;1\nf;a.c:3-9;Outermost;2;0;1",
         "loop-vectorised", NULL},
        {"f;a.c:5-9;Single;8;0;4", "f;;Single;2;93;1", "loop-vectorised", NULL},
        {"f;a.c:5-9;Single;8;0;4", "f;;Single;2;93;1", "loops-without-lines",
         "The loops of icx have no source lines. Build it with -g to see them in the source and "
         "match them."},
        {"f;a.c:5-9;Single;8;0;4", "f;a.c:5-9;Single;2;0;1.5\nf;a.c:50-59;Single;1.6;0;4",
         "loop-potential",
         "Most is left to gain in the loop at a.c:50-59 in f: it takes 1.60 s with icx, not "
         "vectorised. MAQAO estimates that full vectorisation would save up to 1.20 s, if the "
         "algorithm allows it and memory keeps up."},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(RlTestFolder) folder = write_pair(cases[i][0], cases[i][1]);
        g_autoptr(RlReport) report = load(folder);
        rl_assert_text(dup_finding(report, cases[i][2]), cases[i][3]);
    }
}

static RlReport *save_and_open(RlReport *report)
{
    g_autoptr(RlReview) review = rl_review_new((const char *[]){NULL});
    g_autoptr(RlView) view = rl_view_new();
    rl_review_add_report(review, report, view);
    g_autoptr(JsonNode) saved = rl_review_to_json(review, "/nonexistent");
    g_autoptr(GError) error = NULL;
    g_autoptr(RlReview) opened = rl_review_from_json(saved, "/nonexistent", &error);
    g_assert_no_error(error);
    return g_object_ref(opened->reports->pdata[0]);
}

static char *list_as_json(RlReport *report)
{
    g_autoptr(RlComparison) comparison = rl_test_compare(report, "title", "", NULL);
    return rl_loop_list_write(comparison, &rl_json_exporter);
}

static void test_saved(void)
{
    RlTestFolder *folder = write_usual_pair();
    g_autoptr(RlReport) report = load(folder);
    g_autoptr(RlReport) opened = save_and_open(report);
    rl_test_folder_free(folder);
    g_autofree char *before = list_as_json(report);
    rl_assert_text(describe(opened), "a.c:4-9 8.00 2.00");
    rl_assert_text(list_as_json(opened), before);
}

static void test_edited_source(void)
{
    static const char *const cases[][2] = {{"6: x += y;", "a.c:5-9 8.00 2.00"},
                                           {"6: x *= y;", "a.c:5-9 8.00 NA | a.c:5-9 NA 2.00"}};
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(RlTestFolder) folder =
            write_pair("f;a.c:5-9;Single;8;0;4", "f;a.c:5-9;Single;2;93;1");
        g_autofree char *text = g_strconcat("/new/a.c: 5 - 9\n---\n\n", cases[i][0], "\n", NULL);
        write_in(folder, "gcc", "static_data/sources/src_app_0.txt",
                 "/old/a.c: 5 - 9\n---\n\n6: x += y;\n");
        write_in(folder, "icx", "static_data/sources/src_app_0.txt", text);
        g_autoptr(RlReport) report = load(folder);
        g_autoptr(RlReport) opened = save_and_open(report);
        rl_assert_text(describe(report), cases[i][1]);
        rl_assert_text(describe(opened), cases[i][1]);
        g_assert_cmpint(rl_loops_get(opened)->edited != NULL, ==, i);
    }
}

/* A file that changes after a heatmap was made, and is then seen changed, had not been read. */
static void test_on_demand_and_damaged(void)
{
    g_autoptr(RlTestFolder) folder = write_usual_pair();
    g_autoptr(RlReport) report = load(folder);
    g_autoptr(RlComparison) heatmap = rl_test_compare(report, "kind", RL_KIND_HEATMAP, NULL);
    write_in(folder, "icx", "shared/lprof_run_0/lprof_loops.csv",
             LOOP_TITLES "0;app;f;a.c:5-9;Single;3;\n1;app;f;a.c\n");
    rl_assert_text(describe(report), "a.c:5-9 8.00 3.00");
    g_assert_true(rl_row_is_expandable(rl_test_get_row(heatmap, "f")));
    g_autofree char *caution = dup_finding(report, "loops-damaged");
    g_assert_nonnull(strstr(caution, "lprof_loops.csv:3: the row is cut short"));
}

static void test_function_without_loops_stays_shut(void)
{
    g_autoptr(RlTestFolder) folder = rl_test_folder_new();
    write_build(folder, "gcc", "app;f;10;10;1;\napp;g;3;3;1;\n", "f;a.c:5-9;Single;8;0;4");
    g_autoptr(RlReport) report = load(folder);
    g_autoptr(RlComparison) heatmap = rl_test_compare(report, "kind", RL_KIND_HEATMAP, NULL);
    g_assert_true(rl_row_is_expandable(rl_test_get_row(heatmap, "f")));
    g_assert_false(rl_row_is_expandable(rl_test_get_row(heatmap, "g")));
}

static void test_bad_figure(void)
{
    g_autoptr(RlTestFolder) folder =
        write_pair("f;a.c:5-9;Single;8;much;4", "f;a.c:5-9;Single;2;NA;NA");
    g_autoptr(RlReport) report = load(folder);
    rl_assert_text(describe(report), "a.c:5-9 8.00 2.00");
    g_assert_nonnull(strstr(rl_loops_get(report)->problems[0], "expert_loops.csv:2: "));
    g_assert_null(rl_loops_get(report)->problems[1]);
}

/* The list is cut from its end. */
static void test_damage_precedes_minor_findings(void)
{
    g_autoptr(RlTestFolder) folder =
        write_pair("f;a.c:5-9;Single;8;much;4", "f;a.c:5-9;Single;3;0;4");
    g_autoptr(RlReport) report = load(folder);
    g_autoptr(RlComparison) comparison = rl_test_compare(report, "title", "", NULL);
    const GArray *list = rl_findings_get(comparison)->list;
    g_autoptr(GString) kinds = g_string_new(NULL);
    for (guint i = 0; i < list->len; i++)
        g_string_append(kinds, g_array_index(list, RlFinding, i).kind);
    g_assert_true(g_pattern_match_simple("*loops-damaged*loop-potential*", kinds->str));
}

static void test_figures_from_cqa(void)
{
    g_autoptr(RlTestFolder) folder = write_usual_pair();
    write_in(folder, "gcc", "shared/run_0/expert_loops.csv", "ID;Module\n");
    write_in(folder, "gcc", "cqa/app_0_cqa.csv",
             "path ID;packed ratio all;cycles L1;cycles L1 if fully vectorized;\n"
             "1;90;8;8\nAVG;12.5;9;2.25\n");
    g_autoptr(RlReport) report = load(folder);
    const RlLoopFigures *figures = &rl_loops_get(report)->loops[0].cells[0].figures;
    g_assert_cmpfloat(figures->vector_ratio, ==, 12.5);
    g_assert_cmpfloat(figures->speedup, ==, 4);
}

static void test_limit(void)
{
    g_autoptr(RlLoopTable) table = rl_loop_table_new();
    g_autoptr(GError) error = NULL;
    RlBinaryLoop loop = rl_binary_loop_blank();
    while (rl_loop_table_add(table, &loop, &error))
        g_assert_cmpuint(rl_loop_table_get_length(table), <=, RL_MAX_LOOPS);
    g_assert_cmpstr(error->message, ==, "a run has more than 200000 loops");
}

/* Loops that may exceed their function, in repeats, namesakes, regions and libraries. */
static void add_random_run(RlReportBuilder *builder, GRand *random, guint run)
{
    RlReport *report = rl_report_builder_peek(builder);
    RlLoopTable *table = rl_loop_table_new();
    for (guint symbol = 0; symbol < rl_report_get_n_symbols(report); symbol++) {
        if (symbol > 0 && g_rand_int_range(random, 0, 4) == 0)
            continue;
        double time = g_rand_double_range(random, 0, 10);
        double threads = g_rand_boolean(random) ? 8 : 1;
        double cells[] = {time, time * 8 / threads * g_rand_double_range(random, 1, 2), threads};
        for (guint column = 0; column < G_N_ELEMENTS(cells); column++)
            rl_report_builder_get_cells(builder, column, symbol)[run] = cells[column];
        for (int n = g_rand_int_range(random, 0, 4); n > 0; n--) {
            guint first = g_rand_int_range(random, 1, 40);
            RlLineSpan lines = {"a.c", first, first + g_rand_int_range(random, 0, 9)};
            RlBinaryLoop loop = rl_binary_loop_blank();
            loop.symbol = rl_report_get_symbols(report)[symbol].name;
            loop.ranges = &lines;
            loop.n_ranges = g_rand_int_range(random, 0, 6) > 0;
            loop.level = g_rand_int_range(random, 0, 2);
            loop.figures[RL_LOOP_TIME] = g_rand_double_range(random, 0, time / 2);
            if (g_rand_int_range(random, 0, 6) > 0)
                loop.figures[RL_LOOP_MAX_THREAD_TIME] = g_rand_double_range(random, 0, cells[1]);
            g_assert_nonnull(rl_loop_table_add(table, &loop, NULL));
        }
    }
    rl_build_set_detail(rl_report_get_build(report, run), &rl_loop_table_detail, table);
}

static RlReport *make_random_report(GRand *random)
{
    static const char *const ids[] = {"gcc", "icx", "icx", "icx", "nvc"};
    static const char *const symbols[][2] = {{"f", "app"}, {"f._omp_fn.0", "app"},
                                             {"g", "app"}, {"g", "app"},
                                             {"h", "app"}, {"pow", "libm.so.6"}};
    g_autoptr(RlReportBuilder) builder = rl_report_builder_new("r", "r", "test", NULL);
    for (guint run = 0; run < G_N_ELEMENTS(ids); run++) {
        g_autoptr(RlBuild) build = rl_build_new(ids[run], ids[run]);
        rl_report_builder_add_build(builder, build);
    }
    rl_report_builder_add_column(builder, rl_metric_get(RL_METRIC_TIME));
    rl_report_builder_add_column(builder, rl_metric_get(RL_METRIC_MAX_THREAD_TIME));
    rl_report_builder_add_column(builder, rl_metric_get(RL_METRIC_THREADS));
    for (guint i = 0; i < G_N_ELEMENTS(symbols); i++)
        rl_report_builder_add_symbol(
            builder, &(RlSymbol){symbols[i][0], symbols[i][1], RL_CATEGORY_NONE}, NULL);
    for (guint run = 0; run < G_N_ELEMENTS(ids); run++)
        add_random_run(builder, random, run);
    return rl_report_builder_finish(builder, NULL);
}

/* The rows at @depth from @start up to the next that is less deep. */
static double sum_rows(RlComparison *comparison, guint start, guint depth, guint build)
{
    double sum = 0;
    for (guint i = start; i < rl_comparison_get_n_rows(comparison); i++) {
        const RlRow *row = rl_comparison_get_row(comparison, i);
        if (row->depth < depth)
            break;
        g_assert_false(row->values[build] < 0);
        sum += row->depth == depth ? fmax(row->values[build], 0) : 0;
    }
    return sum;
}

static guint check_sums(RlReport *report, const char *metric, int top)
{
    const char *keys[] = {"function::f", "function::g", "function::h", NULL};
    g_autoptr(RlComparison) opened =
        rl_test_compare(report, "metric", metric, "expanded", keys, "top", RL_TOP_ALL, NULL);
    g_autoptr(RlComparison) by_loop =
        rl_test_compare(report, "metric", metric, "grouping", RL_GROUPING_LOOP, "top", top, NULL);
    guint n_loops = 0;
    for (guint build = 0; build < rl_report_get_n_builds(report); build++) {
        g_assert_cmpfloat_with_epsilon(sum_rows(by_loop, 0, 0, build),
                                       sum_rows(opened, 0, 0, build), 1e-7);
        for (guint i = 0; i < rl_comparison_get_n_rows(opened); i++) {
            const RlRow *row = rl_comparison_get_row(opened, i);
            n_loops += row->loop && row->values[build] > 0;
            if (row->expanded)
                g_assert_cmpfloat_with_epsilon(sum_rows(opened, i + 1, 1, build),
                                               fmax(row->values[build], 0), 1e-7);
        }
    }
    return n_loops;
}

static void test_never_twice(void)
{
    for (guint32 seed = 0; seed < 150; seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        g_autoptr(RlReport) report = make_random_report(random);
        int top = seed % 2 ? RL_TOP_ALL : 3;
        g_assert_cmpuint(check_sums(report, "time", top), >, 0);
        check_sums(report, "", top);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/loops/matching", test_matching);
    g_test_add_func("/loops/rows", test_rows);
    g_test_add_func("/loops/json", test_json);
    g_test_add_func("/loops/findings", test_findings);
    g_test_add_func("/loops/saved", test_saved);
    g_test_add_func("/loops/edited-source", test_edited_source);
    g_test_add_func("/loops/on-demand-and-damaged", test_on_demand_and_damaged);
    g_test_add_func("/loops/bad-figure", test_bad_figure);
    g_test_add_func("/loops/figures-from-cqa", test_figures_from_cqa);
    g_test_add_func("/loops/limit", test_limit);
    g_test_add_func("/loops/never-twice", test_never_twice);
    g_test_add_func("/loops/function-without-loops", test_function_without_loops_stays_shut);
    g_test_add_func("/loops/damage-precedes-minor-findings", test_damage_precedes_minor_findings);
    return g_test_run();
}
