#include "symbols/rl-libc-name.h"

#include "symbols/rl-vocabulary.h"

static const RlWords function_rows[] = {
    {RL_CATEGORY_MEMORY,
     "malloc calloc realloc reallocarray free cfree memalign posix_memalign aligned_alloc valloc "
     "pvalloc malloc_trim malloc_usable_size memcpy mempcpy memccpy memmove memset memcmp memcmpeq "
     "memchr memrchr rawmemchr memmem bcopy bcmp bzero explicit_bzero strlen strnlen strcmp "
     "strncmp "
     "strcasecmp strncasecmp strcasecmp_l strncasecmp_l strcpy strncpy stpcpy stpncpy strcat "
     "strncat strchr strchrnul strrchr strstr strcasestr strspn strcspn strpbrk strdup strndup "
     "strsep strtok strtok_r strcoll wcslen wcsnlen wcscmp wcsncmp wcscpy wcsncpy wcpcpy wcpncpy "
     "wcscat wcsncat wcschr wcsrchr wmemchr wmemcmp wmemcpy wmemmove wmemset"},
    /* Their float and long double forms, such as sinf and sinl, follow from these. */
    {RL_CATEGORY_MATH,
     "sin cos tan sincos asin acos atan atan2 sinh cosh tanh asinh acosh atanh sinpi cospi tanpi "
     "exp exp2 exp10 expm1 log log2 log10 log1p logb ilogb pow sqrt cbrt hypot erf erfc lgamma "
     "tgamma fmod remainder remquo floor ceil trunc round roundeven lround llround rint lrint "
     "llrint nearbyint fabs fma fmin fmax fdim frexp ldexp modf scalbn copysign nextafter cabs "
     "carg cexp clog cpow csqrt csin ccos ctan"},
    {RL_CATEGORY_MATH, "lgamma_r lgammaf_r j0 j1 jn y0 y1 yn isnan isinf finite"},
    {RL_CATEGORY_SYSTEM,
     "fflush_unlocked fread_unlocked fwrite_unlocked fseek ftell fputc fgetc asprintf vasprintf "
     "fstatat fstatat64 lstat64 ftruncate getcwd readlink mkdir pipe dup dup2 shmat shmdt shmget "
     "getcpu gettid getrlimit getpagesize sysinfo prctl kill raise sigprocmask setenv localtime_r "
     "gmtime_r mktime tzset lrand48 lrand48_r nrand48_r srand48_r getsockopt setsockopt"},
    {RL_CATEGORY_SYSTEM,
     "pthread_* sched_* sem_* clock_* epoll_* syscall read write pread pwrite pread64 pwrite64 "
     "readv writev open open64 openat close lseek lseek64 stat fstat lstat stat64 fstat64 fsync "
     "fcntl ioctl access unlink poll ppoll select pselect send sendto sendmsg recv recvfrom "
     "recvmsg "
     "socket connect accept mmap mmap64 munmap mremap mprotect madvise brk sbrk fork vfork clone "
     "clone3 execve wait4 waitpid getpid getrusage getenv sysconf sigaction nanosleep usleep sleep "
     "time times gettimeofday opendir readdir readdir64 getdents64 closedir qsort qsort_r bsearch "
     "rand rand_r random random_r srandom srandom_r drand48 drand48_r erand48 erand48_r printf "
     "fprintf sprintf snprintf vprintf vfprintf vsprintf vsnprintf scanf fscanf sscanf vfscanf "
     "vsscanf fopen fclose fread fwrite fflush fgets fputs puts getdelim getline strtod strtof "
     "strtol strtoll strtoul strtoull dlopen dlsym"},
};
static RlVocabulary functions = RL_VOCABULARY(function_rows);

/* A name ends at an underscore that one of these follows. */
static const RlWords variant_rows[] = {
    {TRUE,
     "sse2 sse4 sse41 sse42 ssse3 avx avx2 avx512* evex evex512 erms fma fma3 fma4 ia32 knl skx"},
    {TRUE, "generic simd asimd advsimd sve a64fx thunderx* falkor kunpeng emag oryon1 mops mte "
           "nosimd zva64"},
    {TRUE, "power4 power5* power6* power7 power8 power9 power10 ppc ppc32 ppc64"},
    {TRUE, "c ifunc finite"},
};
static RlVocabulary variants = RL_VOCABULARY(variant_rows);

/* A prefix comes before those that it starts with. */
static const char *const alias_prefixes[] = {
    "__libc_", "__ieee754_", "__isoc99_", "__isoc23_", "__new_", "___", "__",
};

RlCategory rl_libc_name_categorise(RlSpan function)
{
    int category = rl_vocabulary_look_up(&functions, function);
    if (category != RL_NOT_LISTED)
        return (RlCategory)category;

    gboolean has_precision = rl_span_chop(&function, "f") || rl_span_chop(&function, "l");
    return has_precision && rl_vocabulary_look_up(&functions, function) == RL_CATEGORY_MATH
               ? RL_CATEGORY_MATH
               : RL_CATEGORY_NONE;
}

RlSpan rl_libc_name_cut_variant(RlSpan name)
{
    RlSpan rest = {name.start + rl_span_count_leading(name, "_"), name.end};
    rest.start = rl_span_before(rest, '_').end;
    while (rl_span_skip(&rest, "_")) {
        RlSpan word = rl_span_before(rest, '_');
        if (rl_vocabulary_contains(&variants, word))
            return (RlSpan){name.start, word.start - 1};
        rest.start = word.end;
    }
    return name;
}

RlSpan rl_libc_name_reduce(RlSpan name)
{
    if (!rl_span_equals(name, "__GI_"))
        rl_span_skip(&name, "__GI_");

    for (gsize i = 0; i < G_N_ELEMENTS(alias_prefixes); i++) {
        RlSpan function = name;
        if (!rl_span_skip(&function, alias_prefixes[i]))
            continue;

        function = rl_libc_name_cut_variant(function);
        RlSpan unchecked = function;
        if (rl_span_chop(&unchecked, "_chk") &&
            rl_libc_name_categorise(unchecked) != RL_CATEGORY_NONE)
            return (RlSpan){name.start, function.end};
        return rl_libc_name_categorise(function) != RL_CATEGORY_NONE ? function : name;
    }
    return name;
}
