#include "support/rl-test-series.h"

#include "import/rl-loader.h"

void rl_test_write_timed(RlTestFolder *folder, const char *place, double kernel, double setup)
{
    g_autofree char *name = g_strconcat(place, ".csv", NULL);
    g_autofree char *text =
        g_strdup_printf("build,function,time (s)\napp,kernel,%s\napp,setup,%s\n",
                        rl_format_data(kernel).text, rl_format_data(setup).text);
    rl_test_folder_write(folder, name, text);
}

void rl_test_write_sweeps(RlTestFolder *folder)
{
    for (int threads = 1; threads <= 8; threads *= 2) {
        g_autofree char *gcc = g_strdup_printf("sweeps/gcc/t%d", threads);
        g_autofree char *clang = g_strdup_printf("sweeps/clang/t%d", threads);
        rl_test_write_timed(folder, gcc, 16.0 / threads, 1);
        rl_test_write_timed(folder, clang, 12.0 / threads, 2.5);
    }
}

void rl_test_write_nights(RlTestFolder *folder)
{
    for (int day = 1; day <= 20; day++) {
        g_autofree char *gcc = g_strdup_printf("nights/2026-03-%02d/gcc", day);
        g_autofree char *clang = g_strdup_printf("nights/2026-03-%02d/clang", day);
        double noise = 0.02 * (day % 3 - 1);
        rl_test_write_timed(folder, gcc, 8 + noise, day >= 12 ? 3 : 2);
        if (day != 8)
            rl_test_write_timed(folder, clang, (day == 5 ? 9 : 6) + noise, 2);
    }
}

RlStudy *rl_test_study(const char *path, RlView *view)
{
    g_autoptr(RlCollection) collection = rl_load((const char *[]){path, NULL});
    g_autoptr(GPtrArray) reports = g_ptr_array_new();
    g_autoptr(GPtrArray) views = g_ptr_array_new();
    if (rl_collection_get_n_problems(collection) > 0)
        g_error("%s", rl_collection_get_problem(collection, 0)->message);
    for (guint i = 0; i < rl_collection_get_n_reports(collection); i++) {
        g_ptr_array_add(reports, rl_collection_get_report(collection, i));
        g_ptr_array_add(views, view);
    }
    return rl_study_new(reports, views);
}

RlSeries *rl_test_series(const char *path, RlKind kind, const char *first_property, ...)
{
    va_list properties;
    va_start(properties, first_property);
    g_autoptr(RlView) view = RL_VIEW(g_object_new_valist(RL_TYPE_VIEW, first_property, properties));
    va_end(properties);
    g_object_set(view, "kind", kind, NULL);
    g_autoptr(RlStudy) study = rl_test_study(path, view);
    return rl_series_new(study, view);
}

char *rl_test_series_findings(RlSeries *series, const char *kind)
{
    GArray *findings = rl_series_get_result(series)->findings;
    GString *texts = g_string_new(NULL);
    for (guint i = 0; i < findings->len; i++) {
        const RlFinding *finding = &g_array_index(findings, RlFinding, i);
        if (g_str_equal(finding->kind, kind))
            g_string_append_printf(texts, "%s%s", texts->len > 0 ? "|" : "", finding->text);
    }
    return g_string_free(texts, FALSE);
}
