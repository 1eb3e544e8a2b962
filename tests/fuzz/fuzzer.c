/* libFuzzer's entry points, for the target that $RUNLENS_FUZZ_TARGET names. */

#include "rl-fuzz.h"

#include <locale.h>
#include <signal.h>
#include <stdint.h>

/* NOLINTBEGIN(readability-identifier-naming) */
int LLVMFuzzerInitialize(const int *argc, char ***argv);
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static const RlFuzzTarget *target = rl_fuzz_targets;

/* GLib ends a failed check with a trap, for which libFuzzer would not save the input. */
static void on_trap(int number)
{
    abort();
}

int LLVMFuzzerInitialize(const int *argc, char ***argv)
{
    g_assert_true(signal(SIGTRAP, on_trap) != SIG_ERR);
    g_assert_nonnull(setlocale(LC_ALL, "C.UTF-8"));
    g_log_set_always_fatal(G_LOG_LEVEL_CRITICAL | G_LOG_LEVEL_WARNING);
    while (target->name && g_strcmp0(target->name, g_getenv("RUNLENS_FUZZ_TARGET")) != 0)
        target++;
    if (!target->name)
        g_error("RUNLENS_FUZZ_TARGET must name a folder in tests/fuzz/inputs");
    return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autoptr(GString) input = g_string_new_len((const char *)data, (gssize)size);
    target->run(input, g_string_hash(input));
    return 0;
}
/* NOLINTEND(readability-identifier-naming) */
