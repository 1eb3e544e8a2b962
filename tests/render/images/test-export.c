#include "base/rl-error.h"
#include "render/images/rl-paint.h"
#include "render/rl-export.h"
#include "support/rl-test-scene.h"

#include <cairo.h>
#include <signal.h>
#include <sys/resource.h>

typedef struct {
    RlTestFolder *folder;
    RlComparison *comparison;
    GError *error;
} Fixture;

static void set_up(Fixture *self, gconstpointer unused)
{
    g_autoptr(RlReport) report = rl_test_load_sample("cloverleaf-intel");
    *self = (Fixture){rl_test_folder_new(), rl_test_compare(report, NULL, NULL)};
}

static void tear_down(Fixture *self, gconstpointer unused)
{
    g_clear_error(&self->error);
    g_object_unref(self->comparison);
    rl_test_folder_free(self->folder);
}

static const char *export(Fixture *self, RlExportOptions options)
{
    const char *path = rl_test_folder_path(self->folder, "chart");
    rl_export_chart(RL_CHART_SUBJECT(self->comparison), &options, path, &self->error);
    g_assert_no_error(self->error);
    return path;
}

static guint32 pixel_at(cairo_surface_t *image, double x, double y)
{
    guint32 pixel = 0;
    const guchar *line =
        cairo_image_surface_get_data(image) + (gsize)y * cairo_image_surface_get_stride(image);
    memcpy(&pixel, line + (gsize)x * sizeof pixel, sizeof pixel);
    return pixel;
}

static void test_png_scales(Fixture *self, gconstpointer unused)
{
    RlExportOptions options = {&rl_png_exporter, 800, 450, .dark = TRUE};
    g_autoptr(RlTypesetter) typesetter = rl_typesetter_new(RL_EXPORT_FONT_FAMILY, NULL);
    g_autoptr(RlScene) scene =
        rl_test_layout(self->comparison, rl_export_get_page(&options, typesetter));
    RlRect cell = rl_test_get_cell(scene, 0, 1);
    RlColor fill = rl_test_find_mark(scene, RL_MARK_RECT, cell)->color;

    for (int halves = 1; halves <= 4; halves++) {
        options.scale = halves / 2.0;
        cairo_surface_t *image = cairo_image_surface_create_from_png(export(self, options));
        g_assert_cmpint(cairo_image_surface_get_width(image), ==, (gint64)400 * halves);
        g_assert_cmpint(cairo_image_surface_get_height(image), ==, (gint64)225 * halves);
        g_assert_cmphex(pixel_at(image, 0, 0) & 0xFFFFFF, ==, rl_theme_get(TRUE)->background);
        g_assert_cmphex(
            pixel_at(image, (cell.x + 8) * options.scale, (cell.y + 8) * options.scale) & 0xFFFFFF,
            ==, fill);
        cairo_surface_destroy(image);
    }
}

static void test_png_transparent(Fixture *self, gconstpointer unused)
{
    cairo_surface_t *image = cairo_image_surface_create_from_png(
        export(self, (RlExportOptions){&rl_png_exporter, 800, 450, 1, .transparent = TRUE}));
    g_assert_cmpint(cairo_image_surface_get_format(image), ==, CAIRO_FORMAT_ARGB32);
    g_assert_cmphex(pixel_at(image, 0, 0), ==, 0);
    cairo_surface_destroy(image);
}

/* Over a transparent ground, the edges of text and shapes have every degree of alpha. */
static void test_png_is_exact(Fixture *self, gconstpointer unused)
{
    RlExportOptions options = {&rl_png_exporter, 801, 450, 1};
    g_autoptr(RlTypesetter) typesetter = rl_typesetter_new(RL_EXPORT_FONT_FAMILY, NULL);
    g_autoptr(RlScene) scene =
        rl_test_layout(self->comparison, rl_export_get_page(&options, typesetter));
    for (options.transparent = FALSE; options.transparent <= TRUE; options.transparent++) {
        cairo_surface_t *drawn = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, 801, 450);
        cairo_t *cr = cairo_create(drawn);
        rl_paint_scene(cr, scene, typesetter, options.transparent);
        cairo_destroy(cr);
        cairo_surface_t *read = cairo_image_surface_create_from_png(export(self, options));
        int size = 450 * cairo_image_surface_get_stride(drawn);
        g_assert_cmpmem(cairo_image_surface_get_data(read), size,
                        cairo_image_surface_get_data(drawn), size);
        cairo_surface_destroy(read);
        cairo_surface_destroy(drawn);
    }
}

static void assert_only_old_file(Fixture *self, const char *path)
{
    g_autofree char *text = NULL;
    g_assert_true(g_file_get_contents(path, &text, NULL, NULL));
    g_assert_cmpstr(text, ==, "old");

    g_autoptr(GDir) folder = g_dir_open(self->folder->path, 0, NULL);
    g_assert_nonnull(g_dir_read_name(folder));
    g_assert_null(g_dir_read_name(folder));
}

static void test_png_limit(Fixture *self, gconstpointer unused)
{
    const char *path = rl_test_folder_write(self->folder, "chart.png", "old");
    RlExportOptions options = {&rl_png_exporter, 16385, 300, 1};
    g_assert_false(
        rl_export_chart(RL_CHART_SUBJECT(self->comparison), &options, path, &self->error));
    g_assert_error(self->error, RL_ERROR, RL_ERROR_LIMIT);
    g_assert_true(g_pattern_match_simple("*16385×300*16384*", self->error->message));
    assert_only_old_file(self, path);

    options.width = 16384;
    g_assert_true(rl_export_chart(RL_CHART_SUBJECT(self->comparison), &options, path, NULL));
}

static void test_pdf_text(Fixture *self, gconstpointer unused)
{
    g_autofree char *pdftotext = g_find_program_in_path("pdftotext");
    if (!pdftotext) {
        g_test_skip("pdftotext is not installed");
        return;
    }
    const char *arguments[] = {pdftotext, "-layout",
                               export(self, (RlExportOptions){&rl_pdf_exporter, 1600, 900}), "-",
                               NULL};
    g_autofree char *text = NULL;
    g_assert_true(
        g_spawn_sync(NULL, (GStrv)arguments, NULL, 0, NULL, NULL, &text, NULL, NULL, NULL));
    g_assert_nonnull(strstr(text, "gcc_14 is 4.98× faster than orig"));
    /* With ligatures, "fl" would come back as one character. */
    g_assert_true(g_regex_match_simple("flux_calc_kernel +1.43 +1.39 +−0.04 +1.20", text, 0, 0));
}

static void test_write_cut_short(Fixture *self, gconstpointer unused)
{
    const char *path = rl_test_folder_write(self->folder, "chart.svg", "old");
    g_autoptr(GBytes) bytes = rl_export_encode(
        RL_CHART_SUBJECT(self->comparison), &(RlExportOptions){&rl_svg_exporter, 1600, 900}, NULL);

    /* A limit on the size of files stands in for a full disk. */
    struct rlimit usual;
    g_assert_true(signal(SIGXFSZ, SIG_IGN) != SIG_ERR);
    g_assert_no_errno(getrlimit(RLIMIT_FSIZE, &usual));
    int limited = setrlimit(RLIMIT_FSIZE, &(struct rlimit){100, usual.rlim_max});
    gboolean written = rl_export_write(path, bytes, &self->error);
    g_assert_no_errno(setrlimit(RLIMIT_FSIZE, &usual));

    g_assert_cmpint(limited, ==, 0);
    g_assert_false(written);
    g_assert_true(g_str_has_prefix(self->error->message, path));
    assert_only_old_file(self, path);
}

static void test_write_elsewhere(Fixture *self, gconstpointer unused)
{
    g_autoptr(GBytes) bytes = g_bytes_new_static("new", 3);
    g_assert_false(rl_export_write(self->folder->path, bytes, &self->error));
    g_assert_true(g_str_has_suffix(self->error->message, ": not a regular file"));
    g_clear_error(&self->error);

    g_autofree char *path = g_build_filename(self->folder->path, "missing", "chart.png", NULL);
    g_assert_false(rl_export_write(path, bytes, &self->error));
    g_assert_error(self->error, G_FILE_ERROR, G_FILE_ERROR_NOENT);
}

static void test_names(void)
{
    g_assert_true(rl_exporter_for_path(RL_USE_CHART, "a.png/Chart.SVG", NULL) == &rl_svg_exporter);
    g_assert_null(rl_exporter_for_path(RL_USE_CHART, "a.png/chart", NULL));
    g_assert_null(rl_exporter_for_path(RL_USE_CHART, "chart.jpg", NULL));
    g_assert_null(rl_exporter_for_path(RL_USE_CHART, "chart.csv", NULL));

    rl_assert_text(rl_export_suggest_name("amg", "bars", "png"), "amg-bars.png");
    rl_assert_text(rl_export_suggest_name("../g++ -O3: é", "bars", "svg"), "g++-O3-é-bars.svg");
    rl_assert_text(rl_export_suggest_name("/", "bars", "pdf"), "bars.pdf");
}

static void test_formats_keep_their_promises(void)
{
    const RlExporter *each = NULL;
    for (guint i = 0; (each = rl_exporter_get(G_MAXUINT, i)); i++) {
        gboolean is_deck = (each->uses & (RL_USE_DECK | RL_USE_DECK_FOLDER)) != 0;
        g_assert_true(rl_exporter_find(G_MAXUINT, each->id) == each);
        g_assert_cmpint(each->encode_scene != NULL, ==, (each->uses & RL_USE_CHART) != 0);
        g_assert_cmpint(each->write_handout != NULL, ==, is_deck);
        g_assert_cmpint(each->deck_label != NULL, ==, is_deck);
    }
    g_autoptr(GMenuModel) menu = rl_exporters_new_menu(RL_USE_DECK | RL_USE_DECK_FOLDER, "a.b");
    g_autoptr(GVariant) first = g_menu_model_get_item_attribute_value(menu, 0, "target", NULL);
    g_assert_cmpstr(g_variant_get_string(first, NULL), ==, "pdf");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add("/export/png-scales", Fixture, NULL, set_up, test_png_scales, tear_down);
    g_test_add("/export/png-transparent", Fixture, NULL, set_up, test_png_transparent, tear_down);
    g_test_add("/export/png-is-exact", Fixture, NULL, set_up, test_png_is_exact, tear_down);
    g_test_add("/export/png-limit", Fixture, NULL, set_up, test_png_limit, tear_down);
    g_test_add("/export/pdf-text", Fixture, NULL, set_up, test_pdf_text, tear_down);
    g_test_add("/export/write-cut-short", Fixture, NULL, set_up, test_write_cut_short, tear_down);
    g_test_add("/export/write-elsewhere", Fixture, NULL, set_up, test_write_elsewhere, tear_down);
    g_test_add_func("/export/names", test_names);
    g_test_add_func("/export/formats-keep-their-promises", test_formats_keep_their_promises);
    return g_test_run();
}
