#include "base/rl-error.h"
#include "import/remarks/rl-remark-files.h"
#include "import/rl-loader.h"
#include "model/code/rl-why.h"
#include "support/rl-test.h"

static RlRemarks *try_read(const char *path, GError **error)
{
    g_autoptr(RlTree) tree = rl_tree_new();
    return rl_remarks_read(tree, (const char *[]){path, NULL}, TRUE, NULL, error);
}

/* A line for each remark: "FILE:LINE-LAST FUNCTION>CALLEE OUTCOME WHY". */
static char *list(const char *path, gboolean has_calls)
{
    static const char *const outcomes[] = {"no", "yes", "gone"};
    g_autoptr(GError) error = NULL;
    g_autoptr(RlRemarks) remarks = try_read(path, &error);
    g_assert_no_error(error);
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < rl_remarks_get_count(remarks); i++) {
        const RlRemark *each = rl_remarks_get(remarks, i);
        if (each->kind == RL_REMARK_CALL && !has_calls)
            continue;
        g_assert_cmpstr(each->words, !=, "");
        g_string_append_printf(text, "%s:%u-%u %s%s%s %s%s%s\n", each->file, each->line,
                               each->last_line, *each->function ? each->function : "?",
                               *each->callee ? ">" : "", each->callee, outcomes[each->outcome],
                               each->why ? " " : "", each->why ? rl_why_get_id(each->why) : "");
    }
    return g_string_free(text, FALSE);
}

/* Each text is also read with a BOM and CRLF. */
static void check(const char *name, const char *text, const char *expected)
{
    g_autoptr(RlTestFolder) folder = rl_test_folder_new();
    rl_assert_text(list(rl_test_folder_write(folder, name, text), TRUE), expected);
    g_autoptr(GString) saved = g_string_new(text);
    g_string_replace(saved, "\n", "\r\n", 0);
    g_string_prepend(saved, "\uFEFF");
    rl_test_folder_write(folder, name, saved->str);
    rl_assert_text(list(folder->path, TRUE), expected);
}

static void test_gcc_text(void)
{
    check("info.txt",
          "../a.c:3:9: optimized: loop vectorized using 32 byte vectors\n"
          "../a.c:3:9: optimized:  loop versioned for vectorization because of possible aliasing\n"
          "../a.c:3:9: optimized: loop vectorized using 16 byte vectors\n"
          "../a.c:7:9: missed: couldn't vectorize loop\n"
          "../a.c:9:4: missed: not vectorized: no vectype for stmt: _4 = *_3;\n"
          " scalar_type: float\n"
          "../a.c:12:1: missed: statement clobbers memory: f ();\n"
          "../a.c:12:1: missed: not vectorized: vectorization is not profitable.\n"
          "../a.c:14:2: missed:   not inlinable: g/1 -> f/0, --param x limit reached\n"
          "../a.c:15:2: missed:   not inlinable: g/1 -> h/2, --param x limit reached\n"
          "../a.c:15:2: optimized:  Inlined T h(T) [with T = int]/2 into void g(int)/1 which now\n"
          "../a.c:16:2: missed:   not inlinable: g/1 -> puts/3, function body not available\n"
          "/usr/include/c++/12/bits/x.h:1:1: optimized: loop vectorized using 16 byte vectors\n"
          "../a.c:20:2: missed: couldn't vectorize loop\n",
          "a.c:3-3 ? yes versioned\na.c:7-9 ? no untold\na.c:14-14 g>f no too-large\n"
          "a.c:15-15 g>h yes\na.c:20-20 ? no\n");
}

static void test_llvm_text(void)
{
    check("make.log",
          "clang -Rpass=inline -c a.c\n"
          "\033[1ma.c:4:2: \033[0m\033[0;1;34mremark: \033[0mloop not vectorized: unsafe dependent "
          "memory operations in loop.\nBackward dependence. [-Rpass-analysis=loop-vectorize]\n"
          "    4 | x[i] = x[i - 1]; /* caf\xE9 */\n"
          "a.c:3:1: remark: loop not vectorized [-Rpass-missed=loop-vectorize]\n"
          "a.c:8:1: remark: '_Z1fi' not inlined into 'g' because too costly to inline\n"
          "a.c:9:1: remark: completely unrolled loop with 4 iterations [-Rpass=loop-unroll]\n"
          "a.c:10:7: remark: Stores SLP vectorized with cost -3 [-Rpass=slp-vectorizer]\n",
          "a.c:3-4 ? no dependence\na.c:8-8 g>f no too-large\na.c:9-10 ? yes\n");
}

#define YAML                                                                                       \
    "--- !AnalysisFPCommute\nPass: loop-vectorize\nName: CantReorderFPOps\n"                       \
    "DebugLoc: { File: 'a b.c',\n   Line: 6, Column: 3 }\nFunction: _Z3sumPf\nArgs:\n"             \
    "  - String: 'loop not vectorized: '\n"                                                        \
    "    DebugLoc:        { File: z.c, Line: 9,\n      Column: 1 }\n"                              \
    "  - String: ''\n    DebugLoc:        { File: '{z}.c', Line: 9, Column: 1 }\n"                 \
    "  - String: cannot prove it is safe to reorder floating-point operations\n...\n"              \
    "--- !Missed\nPass: loop-vectorize\nName: MissedDetails\n"                                     \
    "DebugLoc: { File: \"a b.c\", Line: 5, Column: 1 }\nFunction: _Z3sumPf\nArgs:\n"               \
    "  - String: loop not vectorized\n...\n"

#define NOISE "--- !Passed\nPass: licm\nArgs:\n  - String: loop not vectorized\n...\n"

static void test_llvm_record(void)
{
    check("noisy.opt.yaml", NOISE NOISE YAML NOISE NOISE,
          "a b.c:5-6 sum no floating-point-order\n");
    check("renamed.txt", YAML, "a b.c:5-6 sum no floating-point-order\n");

    g_autoptr(RlTestFolder) folder = rl_test_folder_new();
    rl_test_folder_write(folder, "a.opt.yaml", YAML);
    rl_test_folder_write(folder, "empty.opt.yaml", "");
    rl_test_folder_write(folder, "logs/make.log", "src/a b.c:5:1: remark: loop not vectorized\n");
    rl_assert_text(list(folder->path, TRUE), "a b.c:5-6 sum no floating-point-order\n");
}

static void test_intel_and_nvhpc(void)
{
    check("a.optrpt",
          "Begin optimization report for: f(int *)\n"
          "LOOP BEGIN at a (1).c(3,5) inlined into b.c(9,1)\n"
          "  remark #15542: loop was not vectorized: inner loop was already vectorized\n"
          "  LOOP BEGIN at a (1).c (4, 7)\n  <Multiversioned v2>\n"
          "    remark #15615: Loop was not vectorized: fall-back loop\n  LOOP END\n"
          "  LOOP BEGIN at a (1).c (4, 7)\n    remark #15301: SIMD LOOP WAS VECTORIZED\n"
          "    remark #15389: vectorization support: load: x [ /w/a (1).c (6, 2) ]\n  LOOP END\n"
          "LOOP END\nLOOP BEGIN at a (1).c (8, 7)\n<Remainder loop>\n"
          "  remark #15301: REMAINDER LOOP WAS VECTORIZED\nLOOP END\n"
          "COMPILE FUNC: f\n   -> INLINE: g b.c(2,3) (1<=2)\n",
          "a (1).c:3-3 f no inner-loop\na (1).c:4-6 f yes\nb.c:2-2 f>g yes\n");
    check("info.txt",
          "f:\n      3, Loop not fused: no successor loop\n"
          "         Loop not vectorized: data dependency\n"
          "      5, g inlined, size=2, file g.f90 (1)\n"
          "           2, Generated vector simd code for the loop\n"
          "              Loop not vectorized: data dependency\n"
          "      9, Generated vector simd code for the loop\n",
          ":3-3 f no dependence\n:5-5 f>g yes\n:9-9 f yes\ng.f90:2-2 f yes\n");
}

static void test_names(void)
{
    g_assert_true(rl_remark_is_same_name("Grid<T>::at", "Grid<std::pair<int, int> >::at<3>"));
    g_assert_cmpuint(rl_remark_hash_name("f"), ==, rl_remark_hash_name("f<int>"));
    g_assert_false(rl_remark_is_same_name("operator<", "operator<<"));
    g_assert_false(rl_remark_is_same_name("Grid<T>::at", "Grid<T>::atom"));
    g_assert_true(rl_remark_is_same_file("src/a.c", "/w/src/a.c"));
    g_assert_false(rl_remark_is_same_file("a.c", "/w/data.c"));
}

static void test_refusals(void)
{
    g_autofree char *brackets = g_strnfill(100, '[');
    const struct {
        const char *name;
        const char *text;
        const char *message;
    } cases[] = {
        {"a.opt.yaml", YAML "--- !Passed\nDebugLoc: { File", "*a.opt.yaml:*cut short*"},
        {"d.opt.yaml", NOISE NOISE NOISE "--- !Passed\n@", "*d.opt.yaml:17: *damaged*"},
        {"b.opt.yaml", "name: value\n", "*b.opt.yaml: not a compiler's record*"},
        {"c.opt.yaml", brackets, "*c.opt.yaml:*limit of 64"},
        {"a.opt-record.json.gz", "\x1F\x8B\x08", "*a.opt-record.json.gz:*"},
        {"a.opt-record.json", "[{\"generator\": 1}, [], [{}, ", "*json:*cut short*"},
        {"make.log", "cc -c a.c\n", "*make.log: no remarks*-fsave-optimization-record*"},
    };
    g_autoptr(RlTestFolder) folder = rl_test_folder_new();
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = NULL;
        g_assert_null(try_read(rl_test_folder_write(folder, cases[i].name, cases[i].text), &error));
        if (!g_pattern_match_simple(cases[i].message, error->message))
            g_assert_cmpstr(error->message, ==, cases[i].message);
    }
    g_autoptr(RlCollection) opened =
        rl_load((const char *[]){rl_test_folder_path(folder, "a.opt.yaml"), NULL});
    g_assert_nonnull(strstr(rl_collection_get_problem(opened, 0)->message, "--remarks"));
}

static void test_corpus(void)
{
    static const char *const cases[][2] = {
        {"traps/gcc12", "*axpy.h:4-4 apart yes\n*axpy.h:4-5 recurrence no dependence\n"
                        "*:12-12 threaded yes versioned\n*:18-18 nested yes\n"
                        "*:24-25 amplify no call\n*:30-30 clear gone\n*:36-36 four yes\n"},
        {"traps/gcc16", "*axpy.h:4-4 ? yes\n*axpy.h:4-* ? no*:12-12 ? yes*"},
        {"traps/clang19", "*axpy.h:4-4 apart yes\n*axpy.h:4-5 recurrence no dependence\n"
                          "*:10-10 threaded yes\n*:18-18 nested yes\n*:24-25 amplify no call\n"
                          "*:31-31 clear gone\n*:36-37 four yes\n"},
        {"traps/clang19-sve", "*:10-10 threaded yes\n*"},
        {"traps/clang19-thinlto", "*:24-24 amplify yes\n*"},
        {"traps/gcc12-lto", "*:24-24 ? yes\n*"},
        {"traps/icx2025", "*apart yes\n*recurrence no dependence\n*:10-10 threaded yes*"
                          "*:24-24 amplify no call\n*"},
        {"traps/gfortran12", "*:8-8 ? yes\n*:11-11 ? yes\n*:12-12 ? yes\n"},
        {"traps/flang19", "field.f90:8-8 field::step yes\nfield.f90:11-11 field::step yes\n"
                          "field.f90:12-13 field::step no floating-point-order\n"},
        {"public/icc-d2q9-bgk.optrpt", "*:246-246 main no inner-loop\n*:249-* main yes\n*"},
        {"public/icc-ipo_out.optrpt", "*ldriver.c:297-* main no call\n*"},
        {"public/ifx-doit_mod.optrpt", "*F90:15-* doit_mod::doit yes versioned\n*"},
        {"public/nvfortran-minfo.txt", "*:15-15 doit no dependence\n*:33-33 doit yes\n*"},
    };
    if (!g_getenv("RUNLENS_CORPUS")) {
        g_test_skip("RUNLENS_CORPUS is not set");
        return;
    }
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *path =
            g_build_filename(g_getenv("RUNLENS_CORPUS"), "remarks", cases[i][0], NULL);
        g_autofree char *found = list(path, FALSE);
        if (!g_pattern_match_simple(cases[i][1], found)) {
            g_test_message("%s:\n%s", path, found);
            g_test_fail();
        }
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/remarks/gcc-text", test_gcc_text);
    g_test_add_func("/remarks/llvm-text", test_llvm_text);
    g_test_add_func("/remarks/llvm-record", test_llvm_record);
    g_test_add_func("/remarks/intel-and-nvhpc", test_intel_and_nvhpc);
    g_test_add_func("/remarks/names", test_names);
    g_test_add_func("/remarks/refusals", test_refusals);
    g_test_add_func("/remarks/corpus", test_corpus);
    return g_test_run();
}
