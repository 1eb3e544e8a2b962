#include "symbols/rl-symbol.h"

typedef struct {
    const char *symbol;
    const char *module;
    const char *category;
} Case;

static const Case by_module[] = {
    {"memset", "libomp.so.5", "openmp"},
    {"0x1f00", "libgomp-a34b3233.so.1", "openmp"},
    {"malloc", "libucs.so.0", "mpi"},
    {"poll_queue", "mca_btl_vader.so", "mpi"},
    {"blas_thread_server", "libopenblas.so.0", "math"},
    {"arena_bin_fill", "libjemalloc.so.2", "memory"},
    {"memcpy", "[kernel.kallsyms]", "kernel"},
    {"unknown_function", "[vdso]", "system"},
    {"sweep", "libmesh.so.2", "application"},
    {"sweep", "libcompute.so", "application"},
    {"sweep", "libmpileup.so", "application"},
    {NULL},
};

static const Case by_name[] = {
    {"__strchr_avx2", "libc.so.6", "memory"},
    {"sysmalloc", "libc-2.28.so", "memory"},
    {"strtod", "libc.so.6", "system"},
    {"_Znam", "libstdc++.so.6", "memory"},
    {"__svml_pow4_l9", "binary", "math"},
    {"expf@plt", "binary", "math"},
    {"zgemm_", "binary", "math"},
    {"GOMP_barrier", "binary", "openmp"},
    {"PMPI_Wait", "binary", "mpi"},
    {"_gfortran_st_write", "binary", "system"},
    {"read@plt", "binary", "system"},
    {"read", "binary", "application"},
    {"sgemm", "binary", "application"},
    {"logic", "binary", "application"},
    {"free_grid", "binary", "application"},
    {"mesh::log(char const*)", "binary", "application"},
    {NULL},
};

static const Case anonymous[] = {
    {".omp_outlined..3", "binary", "application"},
    {"0x4010", "binary", "unknown"},
    {"0x4010", "libmesh.so", "application"},
    {"0x4010", "libc.so.6", "system"},
    {"0x4010", "[unknown]", "unknown"},
    {"0x4010", "[JIT] tid 7", "unknown"},
    {"relax", "[JIT] tid 7", "application"},
    {NULL},
};

static void test_cases(gconstpointer data)
{
    g_autoptr(GString) function = g_string_new(NULL);
    for (const Case *c = data; c->symbol; c++) {
        g_test_message("%s in %s", c->symbol, c->module);
        rl_symbol_reduce(c->symbol, c->module, function);
        RlCategory category = rl_symbol_categorise(c->symbol, function->str, c->module);
        g_assert_cmpstr(rl_category_get_id(category), ==, c->category);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_data_func("/symbols/category/by-module", by_module, test_cases);
    g_test_add_data_func("/symbols/category/by-name", by_name, test_cases);
    g_test_add_data_func("/symbols/category/anonymous", anonymous, test_cases);
    return g_test_run();
}
