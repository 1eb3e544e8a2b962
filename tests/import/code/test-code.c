#include "import/code/rl-loop-files.h"
#include "import/code/rl-source-finder.h"
#include "import/maqao/rl-global-metrics.h"
#include "support/rl-test.h"

#include <math.h>

static void append_line(const char *file, guint line, const char *text, gpointer all)
{
    g_string_append_printf(all, "%s:%u|%s\n", file, line, text);
}

static char *print_source(const RlSourceText *text)
{
    GString *all = g_string_new(NULL);
    rl_source_text_foreach(text, append_line, all);
    return g_string_free(all, FALSE);
}

static char *print_advice(const GArray *list)
{
    GString *all = g_string_new(NULL);
    for (guint i = 0; i < list->len; i++) {
        const RlAdvice *advice = &g_array_index(list, RlAdvice, i);
        g_string_append_printf(all, "%u", advice->level);
        for (guint part = 0; part < RL_N_ADVICE_PARTS; part++)
            g_string_append_printf(all, "|%s", advice->parts[part] ? advice->parts[part] : "");
        g_string_append_c(all, ';');
    }
    return g_string_free(all, FALSE);
}

static char *print_assembly(const GArray *list)
{
    GString *all = g_string_new(NULL);
    for (guint i = 0; i < list->len; i++) {
        const RlInstruction *each = &g_array_index(list, RlInstruction, i);
        g_string_append_printf(all, "%s %u%s%s %s;", each->address, each->line,
                               each->is_packed ? " packed" : "", each->is_nested ? " nested" : "",
                               each->text);
    }
    return g_string_free(all, FALSE);
}

static char *print_loop(const char *origin, const char *module, guint id)
{
    g_autoptr(RlTree) tree = rl_tree_new();
    g_autoptr(GError) error = NULL;
    g_autofree char *number = g_strdup_printf("%u", id);
    RlLoopFiles files = {tree, origin, module, number};
    g_autoptr(RlSourceText) text = rl_source_text_new();
    g_autoptr(GArray) advice = rl_loop_files_read_advice(&files, &error);
    g_autoptr(GArray) assembly = advice ? rl_loop_files_read_assembly(&files, &error) : NULL;
    if (!assembly || !rl_loop_files_read_source(&files, text, &error))
        return g_strdup(error->message + strlen(origin));
    g_autofree char *source = print_source(text);
    g_autofree char *words = print_advice(advice);
    g_autofree char *instructions = print_assembly(assembly);
    return g_strconcat(source, words, instructions, NULL);
}

static void test_experiment(void)
{
    g_autoptr(RlTestFolder) folder = rl_test_folder_new();
    rl_test_folder_write(folder, "static_data/sources/src_app_7.txt",
                         "\xEF\xBB\xBF/src/a.c: 3 - 9\r\n---\r\n\r\n3: \tx = a ? 1: 2 - 3\r\n"
                         "[...]\r\n9: // caf\xE9\r\n/src/b.h: 1 - 1\r\n1: \r\n");
    rl_test_folder_write(folder, "static_data/cqa/app_7_text.json",
                         "{\"r\": {\"paths\": [{\"gain\": [{\"title\": \"Path\"}]}], \"AVG\": {"
                         "\"hint\": [{\"title\": \"H\", \"txt\": \"caf\\u00e9 }\",},],"
                         "\"expert\": [{\"title\": \"E\"}], \"header\": [\"title\"],"
                         "\"gain\": [{\"workaround\": \"a\nb<<image_x>>\", \"title\": \"G\"}]}}}");
    rl_test_folder_write(folder, "static_data/asm/app_7.asm",
                         "address;source_location;insn;indent\n"
                         "0x10;/src/a.c:3;VADDPS\t%YMM0,%YMM1,%YMM1;  (2) \n0x14;:0;RET;\n");
    rl_assert_text(print_loop(folder->path, "app", 7),
                   "a.c:3|    x = a ? 1: 2 - 3\na.c:9|// caf\xEF\xBF\xBD\nb.h:1|\n"
                   "0|G|||a\nb;2|H|café }||;"
                   "0x10 3 packed nested VADDPS      %YMM0,%YMM1,%YMM1;0x14 0 RET;");
    rl_assert_text(print_loop(folder->path, "app", 8), "");

    rl_test_folder_write(folder, "static_data/asm/app_7.asm", "address;\nrubbish\n");
    g_autofree char *broken = print_loop(folder->path, "app", 7);
    g_assert_true(g_pattern_match_simple("*app_7.asm*2*not an instruction", broken));
    rl_test_folder_write(folder, "static_data/cqa/app_7_text.json", "{\"AVG\": {\"gain\": [{");
    g_autofree char *cut = print_loop(folder->path, "app", 7);
    g_assert_true(g_pattern_match_simple("*app_7_text.json*cut short*", cut));
}

static void test_old_experiment(void)
{
    g_autoptr(RlTestFolder) folder = rl_test_folder_new();
    rl_test_folder_write(folder, "cqa/binary_1_text.lua",
                         "_cqa_text_report = {\n paths = {\n{ gain = { { title = \"One\", txt = "
                         "\"a\\nb\" } } },\n{ gain = { { title = \"Two\" } } } }, nb_paths = 2 }");
    rl_test_folder_write(folder, "asm/binary_1.asm", "0x18::/a.c:9::Insn: JE\t20 <a::b+0x1>::\n");
    rl_assert_text(print_loop(folder->path, "app", 1),
                   "0|One|a\nb||;0x18 9 JE          20 <a::b+0x1>;");
    rl_assert_text(print_loop(folder->path, "libm.so.6", 1), "");
}

static void test_page(void)
{
    g_autoptr(RlTestFolder) folder = rl_test_folder_new();
    rl_test_folder_write(
        folder, "loops/app_2.html",
        "<html><body><table id='table_asm'><tr data-src='_a.c_4'><td><pre>  (3) 0x10 MULPD\t"
        "(%RAX),%XMM1&nbsp;&nbsp;[1]</pre></td></tr></table><table id='panel_src_table_src'>"
        "<tr><td><pre>/a.c: 4 - 4</pre></td></tr><tr><td><pre>4:   x &lt; 1;</pre></td></tr>"
        "</table><div id='loop_cqa_path_0'><ul><li data-tab='t'>potential</li></ul><div id='t'>"
        "<div class='_fixed_box'><h3 class='_header'>A</h3><div class='_content'>b"
        "<div class='_fixed_box'><h3 class='_header'>Workaround</h3><div class='_content'>"
        "<ul><li>c<ul><li>d</li></ul></li></ul></div></div></div></div></div></div></body></html>");
    rl_assert_text(
        print_loop(folder->path, "app", 2),
        "a.c:4|  x < 1;\n1|A|b||- c\n  * d;0x10 4 packed nested MULPD       (%RAX),%XMM1;");
}

static void test_packed(void)
{
    static const char *const packed[] = {"VFMADD231PD %ZMM1,%ZMM2,%ZMM3",
                                         "addps (%rax),%xmm0",
                                         "VPADDD %XMM1,%XMM2,%XMM2",
                                         "MOVUPS %XMM0,(%RDI)",
                                         "FADD V0.2D, V1.2D, V2.2D",
                                         "ld1d {z0.d}, p0/z, [x0]",
                                         "LDR Q0, [X1]"};
    static const char *const scalar[] = {"VMULSD %XMM0,%XMM1,%XMM1",
                                         "PUSH %RBX",
                                         "PXOR %XMM0,%XMM0",
                                         "VMOVAPS %XMM2,%XMM0",
                                         "CVTSS2SD %XMM0,%XMM1",
                                         "VXORPS %XMM1,%XMM1,%XMM1",
                                         "FADD D0, D1, D2",
                                         "CALL 10 <q1>",
                                         "VZEROUPPER"};
    for (guint i = 0; i < G_N_ELEMENTS(packed); i++)
        g_assert_cmpstr(rl_instruction_is_packed(packed[i]) ? NULL : packed[i], ==, NULL);
    for (guint i = 0; i < G_N_ELEMENTS(scalar); i++)
        g_assert_cmpstr(rl_instruction_is_packed(scalar[i]) ? scalar[i] : NULL, ==, NULL);
}

static char *find_lines(RlTestFolder *folder, const char *file)
{
    g_autoptr(RlTree) tree = rl_tree_new();
    g_autoptr(RlSourceFinder) finder =
        rl_source_finder_new(tree, (const char *[]){folder->path, folder->path, NULL});
    g_autoptr(RlSourceText) text = rl_source_text_new();
    return rl_source_finder_read(finder, file, 2, 3, text, NULL) ? print_source(text) : NULL;
}

static void test_finder(void)
{
    g_autoptr(RlTestFolder) folder = rl_test_folder_new();
    rl_test_folder_write(folder, "new/deep/a.c",
                         "\xEF\xBB\xBF"
                         "1\r\n\r\nnew\r\n4\r\n");
    rl_test_folder_write(folder, "old/deep/a.c", "1\n\nold");
    rl_test_folder_write(folder, "new/b.c", "x\nsame\n");
    rl_test_folder_write(folder, "old/b.c", "y\nsame\n");
    rl_assert_text(find_lines(folder, "/then/new/deep/a.c"), "a.c:2|\na.c:3|new\n");
    rl_assert_text(find_lines(folder, "a.c"), NULL);
    rl_assert_text(find_lines(folder, "b.c"), "b.c:2|same\n");
    rl_assert_text(find_lines(folder, "c.c"), "");
    rl_test_folder_write(folder, "mac.c", "1\r\rthird\r4\r");
    rl_assert_text(find_lines(folder, "mac.c"), "mac.c:2|\nmac.c:3|third\n");
}

static char *print_global_metrics(const char *origin, guint index, double wall_time)
{
    g_autoptr(RlTree) tree = rl_tree_new();
    g_autoptr(RlBuild) build = rl_build_new("gcc", "gcc");
    rl_build_set_origin(build, origin, index);
    rl_build_set_wall_time(build, wall_time);
    double values[RL_N_GLOBAL_METRICS];
    rl_global_metrics_read(tree, build, values);
    return rl_test_format_values(values, 6);
}

static void test_global_metrics(void)
{
    g_autoptr(RlTestFolder) folder = rl_test_folder_new();
    rl_test_folder_write(folder, "shared/run_0/global_metrics.csv",
                         "metric;value\napplication_time;9\nuser_time;10\n");
    rl_test_folder_write(folder, "shared/run_1/global_metrics.csv",
                         "metric;value\napplication_time;4\nuser_time;95.5\nloops_time;Not "
                         "Available\nspeedup_if_fully_vect;7\nspeedup_if_fully_vectorised;1.25\n");
    rl_assert_text(print_global_metrics(folder->path, 0, 4), "95.50 NA NA NA NA 1.25");
    rl_assert_text(print_global_metrics(folder->path, 0, 5), "NA NA NA NA NA NA");
}

static void test_corpus(void)
{
    static const struct {
        const char *origin;
        const char *module;
        guint id;
        const char *pattern;
    } loops[] = {
        {"nbody3d/opt0/gcc", "nbody3D", 1,
         "nbody.c:65|    for (u64 j*0|Vectorization|Your loop is not vec*0x141a 68 VMOVSS*"},
        {"npb-mg/ov_r1_mg_omp_cpp_g++", "mg_omp_cpp_g++", 55,
         "mg.cpp:896|*0|Vectorization|Your loop is fully vec* packed *"},
        {"versions/2.12.0", "baseline", 6, "baseline.c:8|*0|*0x1890 9 MOV *"},
        {"versions/2.10.2/RESULTS/amg_one_html", "amg", 2409,
         "0|Vectorization|Your loop is not*|All SSE*|- Try another*0x875b0 0 MOV         "
         "(%R12,%RAX,8),%RDX;*"},
        {"versions/2.15.0-html-only", "bt-mz.A.x", 80, "x_solve.f90:145|*0|Vec*0x14a4b 145 JNE*"},
        {"cp2k/xp_feature-nnp-chebyshev-omp/cp2k.psmp_one_html", "cp2k.psmp", 56527,
         "nnp_acsf.F:1138|*0|Code clean check|*0x1c0102f 1234 nested MOV*"},
    };
    const char *corpus = g_getenv("RUNLENS_CORPUS");
    if (!corpus) {
        g_test_skip("RUNLENS_CORPUS is not set");
        return;
    }
    for (guint i = 0; i < G_N_ELEMENTS(loops); i++) {
        g_autofree char *origin = g_build_filename(corpus, "maqao", loops[i].origin, NULL);
        g_autofree char *text = print_loop(origin, loops[i].module, loops[i].id);
        g_assert_cmpstr(g_pattern_match_simple(loops[i].pattern, text) ? NULL : text, ==, NULL);
    }
    g_autofree char *run = g_build_filename(corpus, "maqao/nbody3d/opt0/gcc", NULL);
    g_autofree char *pages = g_build_filename(run, "RESULTS/nbody3D_one_html", NULL);
    rl_assert_text(print_global_metrics(run, 0, 76.81), "30.60 29.58 29.58 93.75 49.16 1.29");
    rl_assert_text(print_global_metrics(pages, 0, 76.81), "30.60 29.60 29.60 93.80 49.16 1.29");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/code/experiment", test_experiment);
    g_test_add_func("/code/old-experiment", test_old_experiment);
    g_test_add_func("/code/page", test_page);
    g_test_add_func("/code/packed", test_packed);
    g_test_add_func("/code/finder", test_finder);
    g_test_add_func("/code/global-metrics", test_global_metrics);
    g_test_add_func("/code/corpus", test_corpus);
    return g_test_run();
}
