#include "symbols/rl-symbol.h"

/* A NULL function means that the symbol must come out unchanged. */
typedef struct {
    const char *symbol;
    const char *function;
} Case;

static const Case gcc[] = {
    {"sweep._omp_fn.12", "sweep"},
    {"sweep._omp_cpyfn.3", "sweep"},
    {"sweep.part.0.isra.0.cold", "sweep"},
    {"sweep.arch_x86_64_v3._loopfn.0", "sweep"},
    {"sweep._Msve2", "sweep"},
    {"sweep$_omp_fn$0", "sweep"},
    {"mesh::sweep(int) [clone ._omp_fn.0] [clone .lto_priv.0]", "mesh::sweep"},
    {"mesh::sweep<double>._omp_fn.0", "mesh::sweep<double>"},
    {"_ZGVdM4vl8u_weight", "weight"},
    {"_ZGVsMxv__Z6weightd", "weight"},
    {"_ZGVdN4v_weight_avx2", "weight_avx2"},
    {NULL},
};

static const Case llvm[] = {
    {"sweep.omp_outlined_debug__.8", "sweep"},
    {"sweep.llvm.123456789", "sweep"},
    {"_ZL5sweepi.__uniq.4711.cold.1", "sweep"},
    {"sweep(int) (.omp_outlined)", "sweep"},
    {"__omp_offloading_803_2c0a1f_sweep_l40_debug___omp_outlined", "sweep"},
    {"__omp_offloading_803_2c0a1f__ZN4mesh5sweepEv_l40.kd", "mesh::sweep"},
    {"__omp_offloading_803_2c0a1f__QMmeshPsweep_l7", "mesh::sweep"},
    {NULL},
};

static const Case intel[] = {
    {"sweep.extracted.114", "sweep"},
    {"sweep_tree_reduce_7", "sweep"},
    {"_Z5sweepR5grid__tree_reduce_7", "sweep"},
    {"sweep.DIR.OMP.TASK.9.split12", "sweep"},
    {"sweep.R", "sweep"},
    {"L_sweep_19__task0_2_2", "sweep"},
    {"sweep..0", "sweep"},
    {"L_sweep_2_88__par_section1_2_5", "sweep_2"},
    {"L_MAIN___12__par_loop0_2.3", "MAIN__"},
    {"L__ZN4mesh5sweepIfEEvv_88__par_region0_2_0", "mesh::sweep<float>"},
    {"mesh::sweep<float>$omp$parallel:8@mesh.cpp:3:9", "mesh::sweep<float>"},
    {"sweep#omp#loop#2", "sweep"},
    {"_INTERNAL8bc508f1::sweep(int)", "sweep"},
    {NULL},
};

static const Case other_compilers[] = {
    {"__nv_sweep_F1L20_3", "sweep"},
    {"__nv_sweep__PARALLEL_F1L20_3_", "sweep_"},
    {"__nv_MAIN__TARGET_F1L9_1_.kd", "MAIN__"},
    {"nvkernel__ZN4mesh5sweepEv_F1L20_3", "mesh::sweep"},
    {"sweep_$ck_L20_3", "sweep_"},
    {"sweep_cray$mt$p0002", "sweep"},
    {"sweep.LOOP@li.20", "sweep"},
    {".sweep$$OL$$2", "sweep"},
    {"sweep$_$OL$_$4", "sweep"},
    {"__xl_sweep_l21_OL_1", "sweep"},
    {"0000001a.plt_call.sweep@@MESH_1.0", "sweep"},
    {"sweep+0x4c", "sweep"},
    {NULL},
};

static const Case fortran[] = {
    {"__mesh_MOD_sweep._omp_fn.0", "mesh::sweep"},
    {"__mesh.fast_MOD_sweep", "mesh::sweep"},
    {"__mesh_MOD___copy_mesh_Cell", "mesh::__copy_mesh_Cell"},
    {".__mesh_NMOD_sweep@OL@1", "mesh::sweep"},
    {"mesh_mp_sweep_.DIR.OMP.PARALLEL.2", "mesh::sweep"},
    {"mesh_mp_sweep_IP_row_", "mesh::sweep::row"},
    {"module_mp_rain_mp_fall_", "module_mp_rain::fall"},
    {"_QMmeshSfastFsweepProw..omp_par.2", "mesh::sweep::row"},
    {"_QFProw", "row"},
    {"_QPsweep", "sweep_"},
    {"row$sweep$mesh_", "mesh::sweep::row"},
    {"master.3.sweep_", "sweep_"},
    {"_QQmain", "MAIN__"},
    {NULL},
};

static const Case cxx[] = {
    {"unsigned long const* mesh::at<int>(int) const &", "mesh::at<int>"},
    {"void (*mesh::pick<int>(int))(double)", "mesh::pick<int>"},
    {"decltype (({parm#1}.size)()) count<Grid>(Grid&)", "count<Grid>"},
    {"decltype(auto) count<Grid>(Grid&)", "count<Grid>"},
    {"void (anonymous namespace)::run<(Mode)1>()", "(anonymous namespace)::run<(Mode)1>"},
    {"void run<((3)>(2)), void (*)(int)>()", "run<((3)>(2)), void (*)(int)>"},
    {"void run<&Grid::operator<, 2>(int)", "run<&Grid::operator<, 2>"},
    {"Grid<Cell<int>>::fill()", "Grid<Cell<int> >::fill"},
    {"Grid::name[abi:cxx11]() const::Local::get()", "Grid::name::Local::get"},
    {"Grid::{unnamed type#1}::get()", "Grid::{unnamed type#1}::get"},
    {"virtual thunk to Grid::~Grid()", "Grid::~Grid"},
    {"Grid::operator unsigned long() const", "Grid::operator unsigned long"},
    {"Grid::operator std::vector<int>() [clone .cold]", "Grid::operator std::vector<int>"},
    {"operator delete[](void*, unsigned long)", "operator delete[]"},
    {"Grid::operator<=>(Grid const&) const", "Grid::operator<=>"},
    {"Grid::operator>>(int)", "Grid::operator>>"},
    {"bool operator<<int>(Grid<int>)", "operator< <int>"},
    {"Log& operator<< <int>(Log&, int)", "operator<< <int>"},
    {"cooperator(int)", "cooperator"},
    {"_ZN4GridIiEpLERKS0_", "Grid<int>::operator+="},
    {"_ZN12_GLOBAL__N_15sweepEv", "(anonymous namespace)::sweep"},
    {"_Z4nameB5cxx11v", "name"},
    {NULL},
};

static const Case lambdas[] = {
    {"run(int)::{lambda(Grid<int>&)#2}::operator()(Grid<int>&) const", "run::{lambda}::operator()"},
    {"run(int)::$_11::operator()(Grid<int>&) const", "run::{lambda}::operator()"},
    {"run(int)::'lambda0'(int)::operator()(int) const", "run::{lambda}::operator()"},
    {"auto run()::{lambda(auto:1)#1}::operator()<int>(int) const",
     "run::{lambda}::operator()<int>"},
    {"void each<run()::{lambda(int)#1}>(int)", "each<run()::{lambda}>"},
    {"void each<run()::$_0>(int)", "each<run()::{lambda}>"},
    {NULL},
};

static const Case cut_short[] = {
    {"mesh::sweep(Grid<double>&, Grid<dou...", "mesh::sweep"},
    {"mesh::sweep(int) [clone ._om...", "mesh::sweep"},
    {"void mesh::sweep<Grid<dou...", "mesh::sweep<Grid<dou..."},
    {"_ZN4mesh5sweepER4GridIdERS0_I...", "mesh::sweep"},
    {"mesh::swe...", NULL},
    {"a_long_c_na...", NULL},
    {NULL},
};

static const Case glibc[] = {
    {"__memcmp_sse4_1", "memcmp"},
    {"__memcpy_a64fx", "memcpy"},
    {"__strcasecmp_l_avx2_rtm", "strcasecmp_l"},
    {"__memset_chk_evex_unaligned", "__memset_chk"},
    {"__GI___libc_realloc", "realloc"},
    {"__GI___lll_lock_wait", "__lll_lock_wait"},
    {"___pthread_cond_wait", "pthread_cond_wait"},
    {"__isoc99_sscanf", "sscanf"},
    {"__logf_fma", "logf"},
    {"__pow_finite", "pow"},
    {"_ZGVeN8vv_pow_skx", "pow"},
    {NULL},
};

static const Case lookalikes[] = {
    {"sweep_avx2", NULL},
    {"__xl_sweep_l2", NULL},
    {"__sweep_avx2", NULL},
    {"sweep_omp_fn_0", NULL},
    {"L_sweep_20", NULL},
    {"sweep_tree_reduce_", NULL},
    {"__nv_fast_expf", NULL},
    {"slot_mp_subscript", NULL},
    {"Set_mp_Flag_", NULL},
    {"get_IP_address", NULL},
    {"_Queue", NULL},
    {"_QMmeshEcount", NULL},
    {"_Zero", NULL},
    {"runtime.mallocgc", NULL},
    {"_GLOBAL__sub_I_mesh.c", NULL},
    {"TLS init function for mesh::cache", NULL},
    {"loop at mesh.f90:12", NULL},
    {"decade00", NULL},
    {"main.(*Grid).Relax", NULL},
    {"main.(*Vec).X", NULL},
    {"list.Of(i32).insert", NULL},
    {"java.util.Vector.clone", NULL},
    {"phase one [MPI]", NULL},
    {"grid::h0123", NULL},
    {"größe", NULL},
    {NULL},
};

static const Case rust[] = {
    {"grid::relax::h0123456789abcdef", "grid::relax"},
    {"grid::sum<[f64; 4]>::h0123456789abcdef.llvm.42", "grid::sum<[f64; 4]>"},
    {"_ZN4grid4norm17h1111222233334444E", "grid::norm"},
    {"_ZN42_$LT$grid..Grid$u20$as$u20$core..Solve$GT$3run17h1111222233334444E",
     "<grid::Grid as core::Solve>::run"},
    {NULL},
};

/* A name in some language, made of a scope "S" and a function "F", and how compilers dress it. */
static void test_different_functions_stay_apart(void)
{
    static const char *const forms[] = {"S_F",
                                        "S::F",
                                        "S::F(int)",
                                        "void S<int>::F(S&) const",
                                        "S::F<[f64; 4]>",
                                        "F<S>",
                                        "main.(*S).F",
                                        "main.S.F",
                                        "S.(S).F",
                                        "pkg.S(i32).F",
                                        "pkg.S[go.shape.int].F",
                                        "org.S.F(int)",
                                        "<S as Run>::F",
                                        "S::F::{{closure}}",
                                        "__S_MOD_F",
                                        "S_mp_F_",
                                        "S F [MPI]",
                                        "S [F]",
                                        "S(int)::F::run()",
                                        "py::F:/src/S.py"};
    static const char *const scopes[] = {"grid", "mesh", "vec", "a1"};
    static const char *const names[] = {"relax", "norm",       "insert", "clear",    "x2",
                                        "h0",    "cold_start", "part2",  "operators"};
    static const char *const dresses[] = {"", "", "@plt", "+0x1c", "#0x4010"};
    g_autoptr(GRand) rand = g_rand_new_with_seed(18);
    g_autoptr(GHashTable) owners = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    g_autoptr(GString) function = g_string_new(NULL);
#define PICK(list) (list)[g_rand_int_range(rand, 0, G_N_ELEMENTS(list))]
    for (guint i = 0; i < 5000; i++) {
        const char *scope = PICK(scopes);
        const char *name = PICK(names);
        g_autoptr(GString) symbol = g_string_new(PICK(forms));
        g_string_replace(symbol, "S", scope, 0);
        g_string_replace(symbol, "F", name, 0);
        g_string_append(symbol, PICK(dresses));
        g_assert_cmpint(rl_symbol_reduce(symbol->str, "", function), ==, RL_SYMBOL_NAMED);
        char *identity = g_strconcat(scope, " ", name, NULL);
        const char *owner = g_hash_table_lookup(owners, function->str);
        if (owner && !g_str_equal(owner, identity))
            g_error("“%s” joins %s in “%s”", symbol->str, owner, function->str);
        g_hash_table_insert(owners, g_strdup(function->str), identity);
    }
}

static void test_family(gconstpointer data)
{
    g_autoptr(GString) function = g_string_new("left over");
    for (const Case *c = data; c->symbol; c++) {
        g_assert_cmpint(rl_symbol_reduce(c->symbol, "", function), ==, RL_SYMBOL_NAMED);
        g_assert_cmpstr(function->str, ==, c->function ? c->function : c->symbol);
    }
}

static void assert_kind(const char *const *symbols, RlSymbolKind kind)
{
    for (; *symbols; symbols++) {
        g_autoptr(GString) function = g_string_new("left over");
        g_assert_cmpint(rl_symbol_reduce(*symbols, "", function), ==, kind);
        g_assert_cmpstr(function->str, ==, "");
    }
}

static void test_anonymous(void)
{
    const char *regions[] = {".omp_outlined..7#0x4010", ".omp_task_entry..3", "__omp_outlined__2",
                             "OUTLINED_FUNCTION_0", NULL};
    const char *unnamed[] = {"",
                             "0x4010",
                             "0000000000004010",
                             "ffffffff81000a2c",
                             "[unknown]",
                             "Unknown function",
                             "unknown kernel region",
                             "func@0x4010",
                             "@plt",
                             ".text@start",
                             NULL};
    assert_kind(regions, RL_SYMBOL_REGION);
    assert_kind(unnamed, RL_SYMBOL_UNNAMED);
}

static void test_kernel_keeps_underscores(void)
{
    g_autoptr(GString) function = g_string_new(NULL);
    rl_symbol_reduce("__memcpy.part.0", "[kernel.kallsyms]", function);
    g_assert_cmpstr(function->str, ==, "__memcpy");
}

static void test_abbreviate(void)
{
    const Case cases[] = {
        {"sweep._omp_fn.0", "sweep._omp_fn.0"},
        {"Grid<Cell<int>, 3>::at(int (*)(int)) const [clone .cold]",
         "Grid<…>::at(…) const [clone .cold]"},
        {"(anonymous namespace)::Less::operator()(int)",
         "(anonymous namespace)::Less::operator()(…)"},
        {"Grid<int>::operator<<(int)", "Grid<…>::operator<<(…)"},
        {"Grid<>::size()", "Grid<>::size()"},
        {"sweep(Grid<dou...", "sweep(…)"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *label = rl_symbol_abbreviate(cases[i].symbol);
        g_assert_cmpstr(label, ==, cases[i].function);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_data_func("/symbols/reduce/gcc", gcc, test_family);
    g_test_add_data_func("/symbols/reduce/llvm", llvm, test_family);
    g_test_add_data_func("/symbols/reduce/intel", intel, test_family);
    g_test_add_data_func("/symbols/reduce/other-compilers", other_compilers, test_family);
    g_test_add_data_func("/symbols/reduce/fortran", fortran, test_family);
    g_test_add_data_func("/symbols/reduce/cxx", cxx, test_family);
    g_test_add_data_func("/symbols/reduce/lambdas", lambdas, test_family);
    g_test_add_data_func("/symbols/reduce/cut-short", cut_short, test_family);
    g_test_add_data_func("/symbols/reduce/rust", rust, test_family);
    g_test_add_func("/symbols/reduce/different-functions", test_different_functions_stay_apart);
    g_test_add_data_func("/symbols/reduce/glibc", glibc, test_family);
    g_test_add_data_func("/symbols/reduce/lookalikes", lookalikes, test_family);
    g_test_add_func("/symbols/reduce/anonymous", test_anonymous);
    g_test_add_func("/symbols/reduce/kernel", test_kernel_keeps_underscores);
    g_test_add_func("/symbols/abbreviate", test_abbreviate);
    return g_test_run();
}
