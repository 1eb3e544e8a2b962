/* Runs the fuzzer's seeds and findings with any compiler. */

#include "rl-fuzz.h"

static void replay(const RlFuzzTarget *target, const char *folder, const char *name)
{
    g_autofree char *path = g_build_filename(folder, name, NULL);
    g_autofree char *bytes = NULL;
    gsize length = 0;
    g_test_message("%s", name);
    g_assert_true(g_file_get_contents(path, &bytes, &length, NULL));
    g_autoptr(GString) input = g_string_new_len(bytes, (gssize)length);
    gboolean is_accepted = target->run(input, g_string_hash(input));
    /* A seed that is refused leads the fuzzer nowhere. */
    g_assert_true(is_accepted || !g_str_has_prefix(name, "seed-"));
    for (guint variant = 0; is_accepted && variant < RL_FUZZ_N_CHARTS; variant++)
        target->run(input, variant);
}

static void test_target(gconstpointer data)
{
    const RlFuzzTarget *target = data;
    g_autofree char *folder =
        g_test_build_filename(G_TEST_DIST, "fuzz", "inputs", target->name, NULL);
    g_autoptr(GDir) dir = g_dir_open(folder, 0, NULL);
    guint count = 0;
    for (const char *name; dir && (name = g_dir_read_name(dir)); count++)
        replay(target, folder, name);
    g_assert_cmpuint(count, >, 0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    for (const RlFuzzTarget *target = rl_fuzz_targets; target->name; target++) {
        g_autofree char *path = g_strconcat("/replay/", target->name, NULL);
        g_test_add_data_func(path, target, test_target);
    }
    return g_test_run();
}
