#include "render/images/rl-svg.h"
#include "support/rl-test-scene.h"

static char *encode(const RlScene *scene, gboolean transparent)
{
    g_autoptr(GBytes) bytes = rl_svg_encode(scene, RL_EXPORT_FONT_FAMILY, transparent);
    return g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
}

typedef struct {
    const char *path;
    const char *file;
    RlKind kind;
    RlColoring coloring;
    gboolean dark;
} Golden;

static const Golden goldens[] = {
    {"/svg/golden/change", "heatmap-change.svg", RL_KIND_HEATMAP, RL_COLORING_CHANGE},
    {"/svg/golden/ratio", "heatmap-ratio-dark.svg", RL_KIND_HEATMAP, RL_COLORING_RATIO, TRUE},
    {"/svg/golden/value", "heatmap-value.svg", RL_KIND_HEATMAP, RL_COLORING_VALUE},
    {"/svg/golden/bars", "bars.svg", RL_KIND_BARS},
    {"/svg/golden/stacked", "stacked.svg", RL_KIND_STACKED},
    {"/svg/golden/waterfall", "waterfall.svg", RL_KIND_WATERFALL},
    {"/svg/golden/threads", "threads-dark.svg", RL_KIND_THREADS, RL_COLORING_AUTO, TRUE},
};

/* To accept a new look, run with RUNLENS_UPDATE_GOLDEN=1 and view the files that change. */
static void test_golden(gconstpointer data)
{
    const Golden *golden = data;
    g_autoptr(RlReport) report = rl_test_load_sample("cloverleaf-intel");
    g_autoptr(RlComparison) comparison =
        rl_test_compare(report, "kind", golden->kind, "coloring", golden->coloring, "top", 4,
                        "title", "Three builds of CloverLeaf", NULL);
    g_autoptr(RlScene) scene =
        rl_test_layout(comparison, (RlPage){1600, 900, rl_theme_get(golden->dark)});
    g_autofree char *svg = encode(scene, FALSE);

    const char *path = g_test_get_filename(G_TEST_DIST, "render", "golden", golden->file, NULL);
    if (g_getenv("RUNLENS_UPDATE_GOLDEN"))
        g_assert_true(g_file_set_contents(path, svg, -1, NULL));
    g_autofree char *expected = NULL;
    g_assert_true(g_file_get_contents(path, &expected, NULL, NULL));

    g_auto(GStrv) lines = g_strsplit(svg, "\n", -1);
    g_auto(GStrv) expected_lines = g_strsplit(expected, "\n", -1);
    for (guint i = 0; lines[i] || expected_lines[i]; i++)
        g_assert_cmpstr(lines[i], ==, expected_lines[i]);
}

static void check_element(GMarkupParseContext *context, const char *name, const char **attributes,
                          const char **values, gpointer texts, GError **error)
{
    static const char *const drawn[] = {"svg",  "title", "desc", "defs", "linearGradient",
                                        "stop", "rect",  "line", "text", NULL};
    g_assert_true(g_strv_contains(drawn, name));
}

static void collect_text(GMarkupParseContext *context, const char *text, gsize length,
                         gpointer texts, GError **error)
{
    if (g_strcmp0(g_markup_parse_context_get_element(context), "text") == 0)
        g_ptr_array_add(texts, g_strndup(text, length));
}

static GStrv parse_texts(const char *svg)
{
    static const GMarkupParser parser = {check_element, NULL, collect_text};
    GPtrArray *texts = g_ptr_array_new();
    g_autoptr(GError) error = NULL;
    g_autoptr(GMarkupParseContext) context = g_markup_parse_context_new(&parser, 0, texts, NULL);
    if (g_markup_parse_context_parse(context, svg, -1, &error))
        g_markup_parse_context_end_parse(context, &error);
    g_assert_no_error(error);
    g_ptr_array_add(texts, NULL);
    return (GStrv)g_ptr_array_free(texts, FALSE);
}

static void test_names_stay_text(void)
{
    static const char title[] = "</title><b>\"a\" &amp; 'b'</b> ]]> %s";
    g_autoptr(RlReport) report =
        rl_test_timed_report((const char *[]){"<i>orig", "a&b\"", NULL},
                             (const char *[]){"operator&&", "bell\a\x1b_\xef\xbf\xbf_end", NULL},
                             (double[]){5, 4, 2, 1});
    g_autoptr(RlComparison) comparison =
        rl_test_compare(report, "title", title, "grouping", RL_GROUPING_SYMBOL, NULL);
    g_autoptr(RlScene) scene = rl_test_slide(comparison);
    g_autofree char *svg = encode(scene, FALSE);
    g_auto(GStrv) texts = parse_texts(svg);

    const char *const expected[] = {title, "<i>orig", "a&b\"", "operator&&", "bell  _ _end"};
    for (guint i = 0; i < G_N_ELEMENTS(expected); i++)
        g_assert_true(g_strv_contains((const char *const *)texts, expected[i]));
    /* XML 1.0 forbids control characters even as references. */
    g_assert_null(strstr(svg, "&#x"));
}

static void test_transparent(void)
{
    g_autoptr(RlScene) scene = rl_scene_new(100, 50, 0x123456);
    g_autofree char *opaque = encode(scene, FALSE);
    g_autofree char *transparent = encode(scene, TRUE);
    g_assert_nonnull(
        strstr(opaque, "<rect x=\"0\" y=\"0\" width=\"100\" height=\"50\" fill=\"#123456\"/>"));
    g_assert_null(strstr(transparent, "<rect"));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    for (guint i = 0; i < G_N_ELEMENTS(goldens); i++)
        g_test_add_data_func(goldens[i].path, &goldens[i], test_golden);
    g_test_add_func("/svg/names-stay-text", test_names_stay_text);
    g_test_add_func("/svg/transparent", test_transparent);
    return g_test_run();
}
