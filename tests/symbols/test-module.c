#include "symbols/rl-module.h"

/* A row is an id, then names that have it. */
static const char *const spellings[][7] = {
    {"", "", "binary", "exec", "a.out", "/opt/app/heat.solver", "library"},
    {"libc", "libc.so.6", "libc-2.28.so", "/lib64/libc.so.6 (deleted)", "[libc.so.6]", "libc.a"},
    {"libgomp", "libgomp.so.1.0.0", "libgomp-a34b3233.so.1"},
    {"libopenblasp", "libopenblasp-r0.3.20.so", "libopenblasp-r0-01191904.3.27.so"},
    {"libopen-pal", "libopen-pal.so.80.0.5"},
    {"libmesh.io", "libmesh.io.so"},
    {"_tree", "_tree.cpython-310-x86_64-linux-gnu.so", "_tree.pypy310-pp73-x86_64-linux-gnu.so"},
    {"ld", "ld-2.28.so", "ld-linux-aarch64.so.1", "ld64.so.2"},
    {"kernel", "kernel", "[kernel.kallsyms]", "vmlinux", "[xfs]", "lustre.ko.xz"},
    {"vdso", "[vdso]", "linux-vdso.so.1"},
    {"unknown", "Unknown module", "[unknown]"},
    {"jit", "[JIT] tid 7", "/tmp/perf-7.map", "jitted-7-12.so"},
};

static void test_identify(void)
{
    for (gsize row = 0; row < G_N_ELEMENTS(spellings); row++) {
        for (gsize i = 1; i < G_N_ELEMENTS(spellings[row]) && spellings[row][i]; i++) {
            g_autofree char *id = rl_module_identify(spellings[row][i]);
            g_assert_cmpstr(id, ==, spellings[row][0]);
        }
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/symbols/module/identify", test_identify);
    return g_test_run();
}
