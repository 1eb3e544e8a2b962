#include "base/rl-error.h"
#include "base/rl-limits.h"
#include "review/file/rl-review-file.h"
#include "support/rl-test.h"

static char *read_file(const char *path)
{
    char *text = NULL;
    g_assert_true(g_file_get_contents(path, &text, NULL, NULL));
    return text;
}

static GString *read_example(const char *name)
{
    g_autofree char *text = read_file(g_test_get_filename(G_TEST_DIST, "review", name, NULL));
    return g_string_new(text);
}

static void assert_refused(const char *text, const char *cause)
{
    g_autoptr(RlTestFolder) folder = rl_test_folder_new();
    const char *path = rl_test_folder_write(folder, "a.runlens", text);
    g_autoptr(GError) error = NULL;
    g_assert_null(rl_review_load(path, &error));
    g_assert_true(g_str_has_prefix(error->message, path));
    if (!strstr(error->message, cause))
        g_assert_cmpstr(error->message, ==, cause);
}

static void test_causes(void)
{
    static const char *const edits[][3] = {
        {"runlens-review", "other", "not a Runlens review"},
        {"\"version\": 1,", "\"version\": 3, \"new\": 1,", "a newer Runlens"},
        {"\"top\": 7", "\"top\": -2", "item 2 of “slides”: “view”: “top” is out of range"},
        {"\"top\": 7", "\"top\": 4294967303", "“top” is out of range"},
        {"1.5", "101", "“tie” is out of range"},
        {"waterfall", "pie", "“kind”: "},
        {"true", "1", "“sort_reversed” must be true or false"},
        {"[\"icx\"]", "[null]", "item 1 of “hidden”"},
        {"\"callout\"", "\"shout\"", "“shout” is not a member"},
        {"6,2,", "6,2", "the number of cells is 2"},
        {"6,2,", "6,nan,", "cell 2 is not a number"},
        {"6,2,", "6,-2,", "cell 2 is out of range"},
        {"6,2,", "1e999,2,", "cell 1 is out of range"},
        {"\"6,2,\", ", "", "one item for each build"},
        {"0,0,1", "0,0,2", "“modules”: cell 3 is not an index"},
        {"[\"openmp\"]", "[\"gpu\"]", "“gpu” is not a category"},
        {"\"id\": \"gflops\"", "\"id\": \"time\"", "listed twice"},
        {"\"name\": \"icx\"", "\"name\": \"gcc\"", "two builds are named"},
        {"4.25", "-1", "“wall_time” is out of range"},
        {"%E9", "%00", "not an absolute path"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(edits); i++) {
        g_autoptr(GString) text = read_example("version-1.runlens");
        g_assert_cmpuint(g_string_replace(text, edits[i][0], edits[i][1], 1), ==, 1);
        assert_refused(text->str, edits[i][2]);
    }
    assert_refused("[]", "not a Runlens review");
    assert_refused("[\"\\ud83d\\ude00\\u00e9\\\\\\\"\"]", "not a Runlens review");
    static const char *const escapes[] = {"[\"\\ud800\\u0041\"]", "[\"\\udc00\"]", "[\"\\u0000\"]",
                                          "[\"\\u12\"]",          "[\"C:\\x\"]",   "[\"\\"};
    for (guint i = 0; i < G_N_ELEMENTS(escapes); i++)
        assert_refused(escapes[i], "no valid JSON escape");
    assert_refused("1{}", "“1” is not valid JSON here");
    g_autofree char *commas = g_strnfill(RL_MAX_JSON_VALUES + 1, ',');
    commas[0] = '[';
    assert_refused(commas, "the number of values");
}

static void test_version_2_causes(void)
{
    static const char *const edits[][3] = {
        {"\"kind\": \"text\"", "\"kind\": \"film\"", "“film” is not a kind of slide"},
        {"65", "-65", "item 4 of “annotations”: “line” is out of range"},
        {"part-of-recording", "weather", "no caveat “weather”"},
        {", \"0.8\"", "", "no caveat “part-of-recording” takes these arguments"},
        {"\"user\"", "\"guest\"", "“sampling” is out of range"},
        {"\"id\": \"icx\"", "\"id\": \"gcc\"", "two builds are named “gcc”"},
        {"\"id\": \"gcc\"", "\"id\": \"g\"", "a repeat of “gcc” must follow"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(edits); i++) {
        g_autoptr(GString) text = read_example("version-2.runlens");
        g_assert_cmpuint(g_string_replace(text, edits[i][0], edits[i][1], 1), ==, 1);
        assert_refused(text->str, edits[i][2]);
    }
}

/* Puts a value of each type in place of each text in turn. */
static void test_wrong_types(gconstpointer name)
{
    static const char *const values[] = {"null", "-1", "[]", "{}", "[[]]", "\"\""};
    g_autoptr(RlTestFolder) folder = rl_test_folder_new();
    g_autoptr(GString) whole = read_example(name);
    g_autoptr(GRegex) regex =
        g_regex_new("(?<=[:[,] |\\[)(\"[^\"]*\"(?!:)|\\[[^][]*\\]|\\{[^{}]*\\})", 0, 0, NULL);
    guint n_refused = 0;
    int start = 0;
    int end = 0;
    for (;;) {
        g_autoptr(GMatchInfo) match = NULL;
        if (!g_regex_match_full(regex, whole->str, -1, start + 1, 0, &match, NULL))
            break;
        g_match_info_fetch_pos(match, 0, &start, &end);
        for (guint i = 0; i < G_N_ELEMENTS(values); i++) {
            g_autofree char *text =
                g_strdup_printf("%.*s%s%s", start, whole->str, values[i], whole->str + end);
            const char *path = rl_test_folder_path(folder, "a.runlens");
            g_assert_true(g_file_set_contents_full(path, text, -1, 0, 0600, NULL));
            g_autoptr(GError) error = NULL;
            g_autoptr(RlReview) review = rl_review_load(path, &error);
            g_assert_true(!review != !error);
            n_refused += !review;
        }
    }
    g_assert_cmpuint(n_refused, >, 100);
}

static void test_not_overwritten(void)
{
    static const char *const texts[] = {"{\"format\": \"runlens-review\", \"version\": 3}", "{}",
                                        "notes"};
    g_autoptr(RlTestFolder) folder = rl_test_folder_new();
    g_autoptr(RlReview) review = rl_review_new(NULL);
    for (guint i = 0; i < G_N_ELEMENTS(texts); i++) {
        const char *path = rl_test_folder_write(folder, "a.runlens", texts[i]);
        g_autoptr(GError) error = NULL;
        g_assert_false(rl_review_save(review, path, &error));
        g_assert_error(error, RL_ERROR, RL_ERROR_CHOICE);
        rl_assert_text(read_file(path), texts[i]);
    }
}

static void test_too_large(void)
{
    g_autoptr(RlTestFolder) folder = rl_test_folder_new();
    const char *path = rl_test_folder_path(folder, "a.runlens");
    g_autoptr(RlReview) review = rl_review_new(NULL);
    g_autoptr(RlView) view = rl_view_new();
    g_autofree char *notes = g_strnfill(RL_MAX_JSON_BYTES, 'x');
    g_ptr_array_add(review->slides, rl_slide_new("", view, notes));
    g_autoptr(GError) error = NULL;
    g_assert_false(rl_review_save(review, path, &error));
    g_assert_error(error, RL_ERROR, RL_ERROR_LIMIT);
    g_assert_false(g_file_test(path, G_FILE_TEST_EXISTS));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/review/bad-files/causes", test_causes);
    g_test_add_func("/review/bad-files/version-2-causes", test_version_2_causes);
    g_test_add_data_func("/review/bad-files/wrong-types/1", "version-1.runlens", test_wrong_types);
    g_test_add_data_func("/review/bad-files/wrong-types/2", "version-2.runlens", test_wrong_types);
    g_test_add_func("/review/bad-files/not-overwritten", test_not_overwritten);
    g_test_add_func("/review/bad-files/too-large", test_too_large);
    return g_test_run();
}
