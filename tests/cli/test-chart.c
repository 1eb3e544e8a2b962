#include "rl-test-cli.h"

#include <cairo.h>

static char *draw(RlTestFolder *folder, const char *sample, const char *options, const char *file)
{
    g_autofree char *path = rl_test_sample_path(sample);
    g_autofree char *quoted = g_shell_quote(path);
    g_autofree char *arguments = g_strdup_printf("chart %s %s -o %s", quoted, options, file);
    rl_assert_text(rl_run_output(folder, arguments), "");
    return rl_run_read_file(folder, file);
}

static void test_every_sample(void)
{
    g_autoptr(RlTestFolder) folder = rl_test_folder_new();
    for (const char *const *sample = rl_test_samples; *sample; sample++) {
        g_autofree char *heatmap = draw(folder, *sample, "", "heatmap.svg");
        g_autofree char *bars = draw(folder, *sample, "--kind bars", "bars.svg");
        rl_assert_holds(heatmap, *sample);
        rl_assert_holds(bars, *sample);
        g_assert_cmpstr(heatmap, !=, bars);
    }
}

static void test_options(void)
{
    g_autoptr(RlTestFolder) folder = rl_test_folder_new();
    g_autofree char *svg = draw(folder, "cloverleaf-intel",
                                "--top 2 --builds orig,icx_2 --title 'Coût <a> & b'", "a.svg");
    rl_assert_holds(svg, ">Coût &lt;a&gt; &amp; b<");
    rl_assert_holds(svg, ">21.28<");
    g_assert_null(strstr(svg, "gcc_14"));
    g_assert_null(strstr(svg, "advec_cell_kernel"));

    g_autofree char *change = draw(folder, "comd", "--color change", "a.svg");
    g_autofree char *value = draw(folder, "comd", "--color value", "a.svg");
    g_assert_cmpstr(change, !=, value);
}

static void assert_png(const char *options, int width, int height, gboolean dark)
{
    g_autoptr(RlTestFolder) folder = rl_test_folder_new();
    g_free(draw(folder, "comd", options, "a.png"));
    cairo_surface_t *image =
        cairo_image_surface_create_from_png(rl_test_folder_path(folder, "a.png"));
    g_assert_cmpint(cairo_image_surface_get_width(image), ==, width);
    g_assert_cmpint(cairo_image_surface_get_height(image), ==, height);
    g_assert_cmpint(cairo_image_surface_get_data(image)[1] < 128, ==, dark);
    cairo_surface_destroy(image);
}

static void test_png(void)
{
    assert_png("", 1600, 900, FALSE);
    assert_png("--size 1000x700 --scale 1.5 --theme dark", 1500, 1050, TRUE);
}

static void test_pdf(void)
{
    g_autoptr(RlTestFolder) folder = rl_test_folder_new();
    g_autofree char *pdf = draw(folder, "comd", "", "a.PDF");
    g_assert_true(g_str_has_prefix(pdf, "%PDF-"));
}

static void test_refusals_keep_the_old_file(void)
{
    static const char *const cases[][2] = {
        {"chart ok.txt", "with -o"},
        {"chart ok.txt -o a.jpg", "a.jpg: the name must end in"},
        {"chart ok.txt -o a.png --kind pie", "--kind: “pie” is not one of: heatmap, bars"},
        {"chart ok.txt -o a.png --theme blue", "--theme: “blue” is not one of: light, dark"},
        {"chart ok.txt -o a.png --metric gflops", "“GFLOP/s” was not measured in ok"},
        {"chart ok.txt -o a.png --filter zzz", "“zzz”"},
        {"chart ok.txt -o a.png --scale 20", "32000"},
        {"chart bad.txt -o a.png", "bad.txt:5: "},
    };
    g_autoptr(RlTestFolder) folder = rl_run_folder_new();
    rl_test_folder_write(folder, "a.png", "old");
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++)
        rl_assert_refused(folder, cases[i][0], cases[i][1]);
    rl_assert_text(rl_run_read_file(folder, "a.png"), "old");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/cli/chart/every-sample", test_every_sample);
    g_test_add_func("/cli/chart/options", test_options);
    g_test_add_func("/cli/chart/png", test_png);
    g_test_add_func("/cli/chart/pdf", test_pdf);
    g_test_add_func("/cli/chart/refusals-keep-the-old-file", test_refusals_keep_the_old_file);
    return g_test_run();
}
