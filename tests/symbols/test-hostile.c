#include "base/rl-limits.h"
#include "symbols/rl-module.h"
#include "symbols/rl-symbol.h"

static void append_repeated(GString *text, const char *piece, guint times)
{
    for (guint i = 0; i < times; i++)
        g_string_append(text, piece);
}

static void assert_unchanged(const GString *name)
{
    g_autoptr(GString) function = g_string_new(NULL);
    g_assert_cmpint(rl_symbol_reduce(name->str, "", function), ==, RL_SYMBOL_NAMED);
    g_assert_cmpstr(function->str, ==, name->str);
}

/* f<P<int, int>, P<P<int, int>, P<int, int> >, …>: each argument is twice the one before. */
static GString *make_doubling_name(guint doublings)
{
    static const char digits[] = G_CSET_DIGITS G_CSET_A_2_Z;
    GString *name = g_string_new("_Z1fI1PIiiE");
    for (guint i = 1; i <= doublings; i++) {
        const char id[] = {digits[i / 36], digits[i % 36], '\0'};
        g_string_append_printf(name, "S0_IS%s_S%s_E", id + (i < 36), id + (i < 36));
    }
    return g_string_append(name, "Evv");
}

static void test_substitutions(void)
{
    g_autoptr(GString) function = g_string_new(NULL);
    g_autoptr(GString) modest = make_doubling_name(8);
    rl_symbol_reduce(modest->str, "", function);
    g_assert_true(g_str_has_prefix(function->str, "f<P<int, int>, P<P<int, int>, P<int, int> >, "));
    g_assert_cmpuint(function->len, >, 8000);

    g_autoptr(GString) huge = make_doubling_name(60);
    assert_unchanged(huge);
}

static void test_nested_packs(void)
{
    g_autoptr(GString) name = g_string_new("_Z1fIJ");
    append_repeated(name, "i", 100);
    g_string_append(name, "EEv");
    append_repeated(name, "DpFvT_", 10);
    append_repeated(name, "E", 10);
    assert_unchanged(name);
}

static void test_nested_parameters(void)
{
    g_autoptr(GString) name = g_string_new("_Z1fI");
    append_repeated(name, "Z1gI", 30);
    g_string_append(name, "i");
    append_repeated(name, "EvT_T_T_E1a", 30);
    g_string_append(name, "Evv");
    assert_unchanged(name);
}

static void test_broken_return_type(void)
{
    g_autoptr(GString) function = g_string_new(NULL);
    rl_symbol_reduce("_Z1fIiENSt9enable_ifIXsr1aDpE5valueEvE4typeEv", "", function);
    g_assert_cmpstr(function->str, ==, "f<int>");
}

static void test_length_inside_a_character(void)
{
    g_autoptr(GString) name = g_string_new("_Z2mé");
    assert_unchanged(name);
}

static void test_deep_nesting(void)
{
    const char *const pieces[][2] = {{"_Z1fI", "P"}, {"f", "<"}, {"", "("}, {"f::", "{"}};
    for (gsize i = 0; i < G_N_ELEMENTS(pieces); i++) {
        g_autoptr(GString) name = g_string_new(pieces[i][0]);
        append_repeated(name, pieces[i][1], RL_MAX_NAME_BYTES - 8);
        g_autoptr(GString) function = g_string_new(NULL);
        rl_symbol_reduce(name->str, "", function);
        g_assert_cmpuint(function->len, >=, name->len);
    }
}

static void test_past_the_limit(void)
{
    g_autoptr(GString) name = g_string_new(NULL);
    append_repeated(name, "f", RL_MAX_NAME_BYTES);
    assert_unchanged(g_string_append(name, ".cold"));
}

static char *make_random_name(GRand *random)
{
    static const char *const pieces[] = {
        "_Z",
        "N",
        "1f",
        "9",
        "E",
        "I",
        "S_",
        "T_",
        "_Q",
        "M",
        "P",
        "_",
        "__",
        "__GI_",
        "_MOD_",
        "_mp_",
        "_IP_",
        "L_",
        "_1__par_loop0",
        "__nv_",
        "_F1L1_1",
        "_ZGVbN2v_",
        ".",
        "..",
        ".cold",
        "$",
        "$_0",
        "@",
        "(",
        ")",
        "<",
        ">",
        "[",
        "]",
        "{",
        "}",
        " ",
        "::",
        "operator",
        "{lambda",
        "'lambda",
        "decltype",
        " const",
        "(*",
        "[abi:",
        "é",
        "a",
        "memcpy",
        "_avx2",
        ".so",
        "-",
        "/",
        "lib",
    };
    GString *name = g_string_new(NULL);
    for (int n = g_rand_int_range(random, 0, 9); n > 0; n--)
        g_string_append(name, pieces[g_rand_int_range(random, 0, G_N_ELEMENTS(pieces))]);
    return g_string_free(name, FALSE);
}

static gpointer check_random_names(gpointer seed)
{
    GRand *random = g_rand_new_with_seed(GPOINTER_TO_UINT(seed));
    g_autoptr(GString) function = g_string_new(NULL);
    for (int i = 0; i < 20000; i++) {
        g_autofree char *name = make_random_name(random);
        g_autofree char *module = make_random_name(random);
        RlSymbolKind kind = rl_symbol_reduce(name, module, function);
        g_assert_cmpint(kind == RL_SYMBOL_NAMED, ==, function->len > 0);
        g_assert_cmpint(rl_symbol_categorise(name, function->str, module), !=, RL_CATEGORY_NONE);

        g_autofree char *label = rl_symbol_abbreviate(name);
        g_autofree char *id = rl_module_identify(module);
        g_assert_true(g_utf8_validate(function->str, -1, NULL));
        g_assert_true(g_utf8_validate(label, -1, NULL));
        g_assert_true(g_utf8_validate(id, -1, NULL));
    }
    g_rand_free(random);
    return NULL;
}

static void test_random_names_in_threads(void)
{
    GThread *threads[4];
    for (guint i = 0; i < G_N_ELEMENTS(threads); i++)
        threads[i] = g_thread_new("names", check_random_names, GUINT_TO_POINTER(i + 1));
    for (guint i = 0; i < G_N_ELEMENTS(threads); i++)
        g_thread_join(threads[i]);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    /* First, so that the threads race to index the tables. */
    g_test_add_func("/symbols/hostile/random", test_random_names_in_threads);
    g_test_add_func("/symbols/hostile/substitutions", test_substitutions);
    g_test_add_func("/symbols/hostile/nested-packs", test_nested_packs);
    g_test_add_func("/symbols/hostile/nested-parameters", test_nested_parameters);
    g_test_add_func("/symbols/hostile/broken-return-type", test_broken_return_type);
    g_test_add_func("/symbols/hostile/deep-nesting", test_deep_nesting);
    g_test_add_func("/symbols/hostile/past-the-limit", test_past_the_limit);
    g_test_add_func("/symbols/hostile/length-inside-a-character", test_length_inside_a_character);
    return g_test_run();
}
