#include "symbols/rl-symbol.h"

/* The corpus is tab-separated: symbol, module ("-" if unknown), then the right answer. */
enum {
    SYMBOL,
    MODULE,
    ANSWER,
    N_COLUMNS
};

typedef const char *(*Answer)(const char *symbol, const char *module, GString *function);

static const char *answer_function(const char *symbol, const char *module, GString *function)
{
    rl_symbol_reduce(symbol, module, function);
    return function->str;
}

static const char *answer_category(const char *symbol, const char *module, GString *function)
{
    rl_symbol_reduce(symbol, module, function);
    return rl_category_get_id(rl_symbol_categorise(symbol, function->str, module));
}

static void check_line(const char *line, Answer answer)
{
    g_auto(GStrv) cells = g_strsplit(line, "\t", -1);
    g_assert_cmpuint(g_strv_length(cells), >=, N_COLUMNS);

    g_autoptr(GString) function = g_string_new(NULL);
    const char *module = g_str_equal(cells[MODULE], "-") ? "" : cells[MODULE];
    const char *found = answer(cells[SYMBOL], module, function);
    if (!g_str_equal(found, cells[ANSWER])) {
        g_test_message("%s gives \"%s\", not \"%s\"", cells[SYMBOL], found, cells[ANSWER]);
        g_test_fail();
    }
}

static void check_file(const char *name, Answer answer)
{
    const char *corpus = g_getenv("RUNLENS_CORPUS");
    if (!corpus) {
        g_test_skip("RUNLENS_CORPUS is not set");
        return;
    }

    g_autofree char *path = g_build_filename(corpus, "symbols", name, NULL);
    g_autofree char *text = NULL;
    g_autoptr(GError) error = NULL;
    g_file_get_contents(path, &text, NULL, &error);
    g_assert_no_error(error);

    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    guint n_checked = 0;
    for (char **line = lines; *line; line++) {
        if (**line && **line != '#') {
            check_line(*line, answer);
            n_checked++;
        }
    }
    g_test_message("%u symbols checked", n_checked);
    g_assert_cmpuint(n_checked, >, 0);
}

static void test_functions(void)
{
    check_file("functions.tsv", answer_function);
}

static void test_categories(void)
{
    check_file("categories.tsv", answer_category);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/symbols/corpus/functions", test_functions);
    g_test_add_func("/symbols/corpus/categories", test_categories);
    return g_test_run();
}
