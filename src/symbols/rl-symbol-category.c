#include "symbols/rl-libc-name.h"
#include "symbols/rl-module-private.h"
#include "symbols/rl-symbol.h"
#include "symbols/rl-vocabulary.h"

/* Modules as rl_module_identify() names them. */
static const RlWords module_rows[] = {
    {RL_CATEGORY_OPENMP,
     "libgomp libgomp-plugin* libomp libiomp5 libiompstubs5 libomptarget* libompstub "
     "libarcher libnvomp libpgmp libcraymp libxlsmp libxlomp_ser libfjomp*"},
    {RL_CATEGORY_MPI,
     "libmpi libmpi_* libmpich* libmpicxx* libmpifort* libmpigf libmpiwrapper libmpitrampoline "
     "libmvapich* libopen-pal libopen-rte libopen-orte libompi* liboshmem libprrte mca_* libmca_* "
     "libpmi libpmi2 libpmix* libpals"},
    /* Fabrics */
    {RL_CATEGORY_MPI,
     "libfabric libucp libucs libucs_* libuct libuct_* libucm libucm_* libucc libucc_* libhcoll "
     "libsharp* libibverbs librdmacm libmlx* libpsm2 libpsm_infinipath libefa libcxi libugni "
     "libxpmem libportals libpami libpsm3-fi libpsmx2-fi librxm-fi libshm-fi libsockets-fi "
     "libtcp-fi libverbs-fi libefa-fi libucx-fi"},
    {RL_CATEGORY_MATH,
     "libm libmvec libimf libsvml libmkl_* libblas* libcblas libopenblas* libscipy_openblas* "
     "libflexiblas* libblis* libflame liblapack* libscalapack* libatlas libsatlas libtatlas "
     "libfftw* "
     "libarmpl* libamath* libalm libamdlibm* libsleef* libnvcpumath* libnvpl_* libpgmath "
     "libsci_* libessl* libmass libmassv* libmass_simd* libquadmath libgsl libgslcblas "
     "libcublas* libcufft* libcusparse* libcusolver* librocblas librocfft"},
    {RL_CATEGORY_MEMORY,
     "libastring libjemalloc libtcmalloc* libtbbmalloc* libmimalloc* libmemkind "
     "libhugetlbfs libamdalloc libaocl-libmem"},
    {RL_CATEGORY_KERNEL, "kernel"},
    {RL_CATEGORY_SYSTEM,
     "vdso ld libc libpthread libdl librt libutil libresolv libnss_* libnuma libhwloc "
     "libgcc libgcc_s libatomic libunwind libstdc++ libc++ libc++abi"},
    /* Compilers' runtimes */
    {RL_CATEGORY_SYSTEM,
     "libgfortran libifcore* libifport libintlc libirc libirng libflang libflangrti "
     "libflang_rt* libFortranRuntime libnvf libnvc libpgf90* libpgc libxlf90* libxlopt"},
    {RL_CATEGORY_UNKNOWN, "unknown"},
};
static RlVocabulary modules = RL_VOCABULARY(module_rows);

#define IN_ANY_PRECISION(routine) "s" routine " d" routine " c" routine " z" routine " "

/* Names that belong to a runtime even when it is linked into the program. */
static const RlWords name_rows[] = {
    {RL_CATEGORY_OPENMP,
     "GOMP_* gomp_* __kmp_* __kmpc_* ___kmp_* kmp_flag* KMPNativeAffinity::* __ompt_* "
     "__tgt_* omp_get_* omp_set_* omp_unset_* omp_test_* omp_init_lock omp_destroy_lock "
     "omp_in_parallel __nvomp_* _xlsmp* _cray$mt_*"},
    {RL_CATEGORY_MPI,
     "MPI_* PMPI_* pmpi_* MPIR_* MPID_* MPIDI_* MPIDU_* MPIC_* MPII_* MPL_* I_MPI_* "
     "__I_MPI_* ompi_* opal_* mca_btl_* mca_pml_* mca_coll_* ucp_* uct_* ucs_* ofi_* psm2_* ibv_*"},
    {RL_CATEGORY_MATH,
     "__svml_* __libm_* __ieee754_* __kernel_sin* __kernel_cos* __kernel_tan* __exp1 "
     "__fd_* __fs_* __pd_* __ps_* __rd_* __rs_* __gd_* __gs_* __fvd_* __fvs_* __fsd_* __fss_* "
     "__mth_* "
     "__xl_log* __xl_exp* __xl_pow* __xl_sin* __xl_cos* __xl_tan* __xl_atan* Sleef_* armpl_* "
     "amd_vrd* amd_vrs* __powidf2 __powisf2 __muldc3 __mulsc3 __divdc3 __divsc3 "
     "mkl_* cblas_* LAPACKE_* bli_* fftw_* fftwf_* _gfortran_matmul_* _gfortran_pow_* "
     "matmul_r4* matmul_r8* matmul_c4* matmul_c8* matmul_i4* matmul_i8* _FortranAMatmul*"},
    {RL_CATEGORY_MATH,
     IN_ANY_PRECISION("gemm_") IN_ANY_PRECISION("gemv_") IN_ANY_PRECISION("axpy_")
         IN_ANY_PRECISION("scal_") IN_ANY_PRECISION("copy_") IN_ANY_PRECISION("trsm_")
             IN_ANY_PRECISION("trmm_") IN_ANY_PRECISION("syrk_") IN_ANY_PRECISION("getrf_")
                 IN_ANY_PRECISION("getrs_") IN_ANY_PRECISION("potrf_") IN_ANY_PRECISION("geqrf_")
                     IN_ANY_PRECISION("gesv_") "sdot_ ddot_ snrm2_ dnrm2_ sger_ dger_"},
    /* glibc's allocator */
    {RL_CATEGORY_MEMORY,
     "_int_malloc _int_free* _int_realloc _int_memalign _mid_memalign malloc_consolidate "
     "sysmalloc* systrim munmap_chunk mremap_chunk unlink_chunk tcache_* arena_get2 "
     "alloc_new_heap __default_morecore __glibc_morecore __libc_malloc* __malloc_*"},
    /* Other allocators, and compilers' own copy routines */
    {RL_CATEGORY_MEMORY,
     "je_* tc_malloc tc_free tcmalloc::* scalable_malloc scalable_free _intel_fast_mem* "
     "__intel_fast_mem* __intel_avx_rep_mem* __intel_ssse3_mem* __intel_ssse3_rep_mem* "
     "__intel_mem* "
     "__intel_new_mem* __intel_sse2_str* __intel_sse4_str* __c_mcopy* __c_mset* __c_mzero* "
     "__memcpy_* __memmove_* __memset_* __mempcpy_* __strcpy_* __strncpy_* __strcat_* "
     "__aarch64_mem* "
     "for_alloc* for_dealloc* _mm_malloc _mm_free"},
    {RL_CATEGORY_SYSTEM, "pthread_* __lll_* __libc_* _IO_* _dl_* __tls_get_addr __cxa_* _Unwind_* "
                         "_gfortran_* _FortranA* for__* for_write_seq* for_read_seq*"},
};
static RlVocabulary names = RL_VOCABULARY(name_rows);

static gboolean is_allocation_operator(RlSpan function)
{
    rl_span_chop(&function, "[]");
    return rl_span_equals(function, "operator new") || rl_span_equals(function, "operator delete");
}

static RlCategory categorise_function(const char *name, RlSpan function)
{
    if (is_allocation_operator(function))
        return RL_CATEGORY_MEMORY;
    int listed = rl_vocabulary_look_up(&names, function);
    if (listed != RL_NOT_LISTED)
        return (RlCategory)listed;

    /* A program may well have a read or a select of its own, but not a __read or a read@plt. */
    RlCategory category = rl_libc_name_categorise(function);
    if (category == RL_CATEGORY_SYSTEM && !g_str_has_prefix(name, "__") && !strchr(name, '@'))
        return RL_CATEGORY_NONE;
    return category;
}

static gboolean is_region(const char *name, const char *module)
{
    g_autoptr(GString) function = g_string_new(NULL);
    return rl_symbol_reduce(name, module, function) == RL_SYMBOL_REGION;
}

RlCategory rl_symbol_categorise(const char *name, const char *function, const char *module)
{
    RlSpan id = rl_module_get_id(module);
    int by_module = rl_vocabulary_look_up(&modules, id);
    if (by_module != RL_NOT_LISTED && by_module != RL_CATEGORY_SYSTEM &&
        by_module != RL_CATEGORY_UNKNOWN)
        return (RlCategory)by_module;

    RlCategory by_name = categorise_function(name, rl_span_of(function));
    if (by_name != RL_CATEGORY_NONE)
        return by_name;
    if (by_module != RL_NOT_LISTED)
        return (RlCategory)by_module;

    gboolean is_program = rl_span_is_empty(id) || rl_span_equals(id, "jit");
    gboolean is_unnamed_in_program = !*function && is_program && !is_region(name, module);
    return is_unnamed_in_program ? RL_CATEGORY_UNKNOWN : RL_CATEGORY_APPLICATION;
}
