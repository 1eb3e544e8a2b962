#include "support/rl-test-scene.h"

#include "chart/rl-canvas.h"
#include "model/rl-report-builder.h"

/* In ems. */
#define ASCENT 0.72
#define DESCENT 0.2

static double measure_fixed(const char *text, RlFont font)
{
    return (double)g_utf8_strlen(text, -1) * font.size * (font.bold ? 0.5625 : 0.5);
}

RlTypesetter *rl_test_fixed_typesetter(void)
{
    return rl_typesetter_new(RL_EXPORT_FONT_FAMILY, measure_fixed);
}

RlScene *rl_test_layout(gpointer subject, RlPage page)
{
    g_autoptr(RlTypesetter) fixed = rl_test_fixed_typesetter();
    g_autoptr(GError) error = NULL;
    page.typesetter = page.typesetter ? page.typesetter : fixed;
    page.theme = page.theme ? page.theme : rl_theme_get(FALSE);
    RlScene *scene = rl_chart_layout(subject, &page, &error);
    g_assert_no_error(error);
    return scene;
}

RlScene *rl_test_slide(RlComparison *comparison)
{
    return rl_test_layout(comparison, (RlPage){1600, 900});
}

RlReport *rl_test_timed_report(const char *const *builds, const char *const *symbols,
                               const double *times)
{
    g_autoptr(RlReportBuilder) builder = rl_report_builder_new("demo", "demo.txt", "table", NULL);
    guint n_builds = g_strv_length((GStrv)builds);
    g_assert_true(rl_report_builder_set_builds(builder, builds, NULL));
    guint column = rl_report_builder_add_column(builder, rl_metric_get(RL_METRIC_TIME));
    for (guint i = 0; symbols[i]; i++) {
        RlSymbol symbol = {symbols[i], "binary", RL_CATEGORY_NONE};
        g_assert_cmpint(rl_report_builder_add_symbol(builder, &symbol, NULL), ==, i);
        double *cells = rl_report_builder_get_cells(builder, column, i);
        for (guint build = 0; build < n_builds; build++)
            cells[build] = *times++;
    }
    RlReport *report = rl_report_builder_finish(builder, NULL);
    g_assert_nonnull(report);
    return report;
}

static GStrv number_names(const char *stem, guint count)
{
    GStrv names = g_new0(char *, count + 1);
    for (guint i = 0; i < count; i++)
        names[i] = g_strdup_printf("%s%u", stem, i);
    return names;
}

RlReport *rl_test_grid_report(guint n_functions, guint n_builds)
{
    g_auto(GStrv) builds = number_names("build", n_builds);
    g_auto(GStrv) functions = number_names("kernel", n_functions);
    g_autofree double *times = g_new0(double, (gsize)n_functions *n_builds);
    for (guint function = 0; function < n_functions; function++) {
        for (guint build = 0; build < n_builds; build++)
            times[function * n_builds + build] =
                (n_functions - function) * (1 + 0.25 * (build % 5));
    }
    return rl_test_timed_report((const char *const *)builds, (const char *const *)functions, times);
}

static const RlMark *mark_at(const RlScene *scene, guint index)
{
    return &g_array_index(scene->marks, RlMark, index);
}

RlRect rl_test_mark_bounds(const RlMark *mark)
{
    if (mark->kind != RL_MARK_TEXT)
        return mark->box;
    return (RlRect){mark->box.x, mark->box.y - ASCENT * mark->font.size, mark->box.width,
                    (ASCENT + DESCENT) * mark->font.size};
}

static gboolean is_centred_in(const RlMark *mark, RlRect box)
{
    RlRect bounds = rl_test_mark_bounds(mark);
    double x = bounds.x + bounds.width / 2;
    double y = bounds.y + bounds.height / 2;
    return x >= box.x && x < box.x + box.width && y >= box.y && y < box.y + box.height;
}

const RlMark *rl_test_find_mark(const RlScene *scene, RlMarkKind kind, RlRect box)
{
    for (guint i = 0; i < scene->marks->len; i++) {
        if (mark_at(scene, i)->kind == kind && is_centred_in(mark_at(scene, i), box))
            return mark_at(scene, i);
    }
    return NULL;
}

char *rl_test_read_box(const RlScene *scene, RlRect box)
{
    GString *texts = g_string_new(NULL);
    for (guint i = 0; i < scene->marks->len; i++) {
        const RlMark *mark = mark_at(scene, i);
        if (mark->kind == RL_MARK_TEXT && is_centred_in(mark, box))
            g_string_append_printf(texts, "%s%s", texts->len > 0 ? "|" : "", mark->text);
    }
    return g_string_free(texts, FALSE);
}

RlRect rl_test_get_cell(const RlScene *scene, int row, int column)
{
    const RlRegion *region = rl_scene_find_region(scene, row, column);
    if (!region)
        g_error("The scene has no region for row %d and column %d", row, column);
    return region->box;
}

char *rl_test_read_cell(const RlScene *scene, int row, int column)
{
    return rl_test_read_box(scene, rl_test_get_cell(scene, row, column));
}

gboolean rl_test_has_text(const RlScene *scene, const char *text)
{
    for (guint i = 0; i < scene->marks->len; i++) {
        if (g_strcmp0(mark_at(scene, i)->text, text) == 0)
            return TRUE;
    }
    return FALSE;
}

static gboolean overlap(RlRect a, RlRect b)
{
    return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height &&
           b.y < a.y + a.height;
}

static gboolean holds(RlRect outer, RlRect inner)
{
    return inner.x >= outer.x && inner.y >= outer.y &&
           inner.x + inner.width <= outer.x + outer.width &&
           inner.y + inner.height <= outer.y + outer.height;
}

/* A line covers far less than its box, so it is followed pixel by pixel. */
static gboolean touches(const RlMark *mark, RlRect box)
{
    if (mark->kind != RL_MARK_PATH || mark->stroke == 0)
        return overlap(box, rl_test_mark_bounds(mark));
    for (const RlPoint *to = mark->points + 1; to < mark->points + mark->n_points; to++) {
        RlPoint step = {to->x - to[-1].x, to->y - to[-1].y};
        int n_steps = (int)hypot(step.x, step.y) + 1;
        for (int i = 0; i <= n_steps; i++) {
            if (overlap(box, (RlRect){to->x - step.x * i / n_steps, to->y - step.y * i / n_steps}))
                return TRUE;
        }
    }
    return FALSE;
}

static char *find_text_flaw(const RlScene *scene, const RlMark *text)
{
    RlRect bounds = rl_test_mark_bounds(text);
    RlColor behind = scene->background;
    if (text->font.size < RL_SMALLEST_TEXT)
        return g_strdup_printf("“%s” is %g px tall", text->text, text->font.size);

    for (guint i = 0; i < scene->marks->len; i++) {
        const RlMark *other = mark_at(scene, i);
        if (other == text || other->kind == RL_MARK_LINE || !touches(other, bounds))
            continue;
        if (other->kind != RL_MARK_RECT || other > text || !holds(other->box, bounds))
            return g_strdup_printf("“%s” overlaps “%s”", text->text,
                                   other->text ? other->text : "a shape");
        if (other->stroke == 0)
            behind = other->color;
    }
    if (rl_color_contrast(text->color, behind) < 4.5)
        return g_strdup_printf("“%s” is too faint on #%06x", text->text, behind);
    return NULL;
}

char *rl_test_find_flaw(const RlScene *scene)
{
    for (guint i = 0; i < scene->marks->len; i++) {
        const RlMark *mark = mark_at(scene, i);
        if (!holds((RlRect){0, 0, scene->width, scene->height}, rl_test_mark_bounds(mark)))
            return g_strdup_printf("“%s” leaves the page", mark->text ? mark->text : "a shape");
        char *flaw = mark->kind == RL_MARK_TEXT ? find_text_flaw(scene, mark) : NULL;
        if (flaw)
            return flaw;
    }
    return NULL;
}

static void add_random_symbol(RlReportBuilder *builder, const char *name, guint n_builds,
                              GRand *random)
{
    static const char *const modules[] = {"binary",       "binary",    "binary",
                                          "libgomp.so.1", "libm.so.6", "libmpi.so.40"};
    RlSymbol symbol = {name, modules[g_rand_int_range(random, 0, G_N_ELEMENTS(modules))],
                       RL_CATEGORY_NONE};
    guint index = rl_report_builder_add_symbol(builder, &symbol, NULL);
    for (guint build = 0; build < n_builds; build++) {
        if (index > 0 && g_rand_int_range(random, 0, 6) == 0)
            continue;
        rl_report_builder_get_cells(builder, 0, index)[build] =
            g_rand_int_range(random, 1, 900) / 100.0;
        rl_report_builder_get_cells(builder, 1, index)[build] =
            g_rand_int_range(random, 0, 1500) / 100.0;
        rl_report_builder_get_cells(builder, 2, index)[build] = g_rand_int_range(random, 1, 17);
    }
}

RlReport *rl_test_random_report(GRand *random)
{
    g_autoptr(RlReportBuilder) builder = rl_report_builder_new("demo", "demo.txt", "table", NULL);
    guint n_builds = g_rand_int_range(random, 2, 7);
    guint n_functions = g_rand_int_range(random, 1, 30);
    g_auto(GStrv) builds = number_names("b", n_builds);
    g_auto(GStrv) functions = number_names("f", n_functions);
    g_assert_true(rl_report_builder_set_builds(builder, (const char *const *)builds, NULL));
    g_assert_cmpuint(rl_report_builder_add_column(builder, rl_metric_get(RL_METRIC_TIME)), ==, 0);
    rl_report_builder_add_column(builder, rl_metric_get(RL_METRIC_MAX_THREAD_TIME));
    rl_report_builder_add_column(builder, rl_metric_get(RL_METRIC_THREADS));
    for (guint i = 0; i < n_functions; i++)
        add_random_symbol(builder, functions[i], n_builds, random);
    for (guint build = 0; build < n_builds; build++)
        rl_build_set_wall_time(rl_report_get_build(rl_report_builder_peek(builder), build),
                               n_functions * g_rand_double_range(random, 3, 6));
    return rl_report_builder_finish(builder, NULL);
}
