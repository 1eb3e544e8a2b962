#include "base/rl-error.h"
#include "chart/guides/rl-plot.h"
#include "render/images/rl-paint.h"
#include "render/images/rl-svg.h"
#include "support/rl-test-scene.h"

#define GREEN 0x009E73

static const RlPoint with_gap[] = {{1, 1}, {2, 1.5}, {4, NAN}, {8, 3}, {16, 2}};
static const RlPoint ending_alike[] = {{1, 1}, {2, 1.2}, {4, 1.4}, {8, 1.9}, {16, 2}};
static const RlPoint ideal[] = {{1, 1}, {2, 2}, {4, 4}};
static const RlLine lines[] = {
    {with_gap, G_N_ELEMENTS(with_gap), GREEN, "g++"},
    {ending_alike, G_N_ELEMENTS(ending_alike), 0xCC79A7, "clang++"},
    {ideal, G_N_ELEMENTS(ideal), 0x777777, "ideal", TRUE},
};

static RlScene *draw(RlPlot *plot, double width, double height, gboolean dark, GError **error)
{
    g_autoptr(RlTypesetter) typesetter = rl_test_fixed_typesetter();
    RlPage page = {width, height, rl_theme_get(dark), typesetter};
    RlCanvas canvas = rl_canvas_start(&page);
    g_autoptr(RlScene) scene = canvas.scene;
    *plot = (RlPlot){{1, 16, .kind = RL_SCALE_LOG2}, {1, 4}, "", ""};
    if (!rl_plot_draw(plot, &canvas, lines, G_N_ELEMENTS(lines), error))
        return NULL;
    rl_plot_mark_x(plot, 8, 0xFF0000);
    return g_steal_pointer(&scene);
}

static void test_points_have_regions(void)
{
    RlPlot plot;
    g_autoptr(RlScene) scene = draw(&plot, 1600, 900, FALSE, NULL);
    RlPoint at = rl_plot_place(&plot, with_gap[3]);
    const RlRegion *region = rl_scene_pick(scene, at.x, at.y);
    g_assert_true(region->row == 3 && region->column == 0);
    g_assert_cmpfloat(at.y, <, rl_plot_place(&plot, with_gap[0]).y);
    g_assert_null(rl_scene_find_region(scene, 2, 0));
    g_assert_null(rl_scene_find_region(scene, 0, 2));
    g_assert_true(rl_test_has_text(scene, "16") && rl_test_has_text(scene, "ideal"));
}

static RlColor read_pixel(cairo_surface_t *image, RlPoint at)
{
    const guint32 *pixels = (const guint32 *)cairo_image_surface_get_data(image);
    return pixels[(gsize)at.y * cairo_image_surface_get_width(image) + (gsize)at.x] & 0xFFFFFF;
}

static RlPoint halfway(const RlPlot *plot, RlPoint from, RlPoint to)
{
    return rl_plot_place(plot, (RlPoint){sqrt(from.x * to.x), (from.y + to.y) / 2});
}

static void test_cairo_leaves_gaps_and_keeps_layers(void)
{
    RlPlot plot;
    g_autoptr(RlScene) scene = draw(&plot, 1600, 900, FALSE, NULL);
    g_autoptr(RlTypesetter) typesetter = rl_test_fixed_typesetter();
    cairo_surface_t *image = rl_paint_image(scene, typesetter, 1, FALSE, NULL);
    g_assert_cmphex(read_pixel(image, halfway(&plot, with_gap[3], with_gap[4])), !=,
                    scene->background);
    g_assert_cmphex(read_pixel(image, halfway(&plot, with_gap[1], with_gap[3])), ==,
                    scene->background);
    g_assert_cmphex(read_pixel(image, rl_plot_place(&plot, with_gap[3])), ==, GREEN);
    cairo_surface_destroy(image);
}

static guint count(const char *text, const char *part)
{
    g_auto(GStrv) pieces = g_strsplit(text, part, -1);
    return g_strv_length(pieces) - 1;
}

static void test_svg_does_the_same(void)
{
    RlPlot plot;
    g_autoptr(RlScene) scene = draw(&plot, 1600, 900, FALSE, NULL);
    g_autoptr(GBytes) bytes = rl_svg_encode(scene, RL_EXPORT_FONT_FAMILY, FALSE);
    g_autofree char *svg = g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
    g_assert_cmpuint(count(svg, "<polyline"), ==, 5);
    g_assert_cmpuint(count(svg, "stroke=\"#009e73\""), ==, 2);
    g_assert_cmpuint(count(svg, "stroke-dasharray"), ==, 2);
    g_assert_cmpuint(count(svg, "<circle"), ==, 9);
    g_assert_true(strstr(svg, "#ff0000") < strstr(svg, "#009e73"));
}

static void test_legible_or_refused(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(4);
    guint n_drawn = 0;
    for (guint i = 0; i < 400; i++) {
        RlPlot plot;
        g_autoptr(GError) error = NULL;
        double width = g_rand_int_range(random, 1, 2000);
        g_autoptr(RlScene) scene =
            draw(&plot, width, g_rand_int_range(random, 1, 1400), i % 2 == 0, &error);
        if (scene)
            rl_assert_text(rl_test_find_flaw(scene), NULL);
        else
            g_assert_error(error, RL_ERROR, RL_ERROR_LIMIT);
        n_drawn += scene != NULL;
    }
    g_assert_cmpuint(n_drawn, >, 300);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/plot/points-have-regions", test_points_have_regions);
    g_test_add_func("/plot/cairo-leaves-gaps-and-keeps-layers",
                    test_cairo_leaves_gaps_and_keeps_layers);
    g_test_add_func("/plot/svg-does-the-same", test_svg_does_the_same);
    g_test_add_func("/plot/legible-or-refused", test_legible_or_refused);
    return g_test_run();
}
