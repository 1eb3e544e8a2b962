#include "review/file/rl-build-json.h"
#include "review/file/rl-loops-json.h"
#include "review/file/rl-packed.h"
#include "review/file/rl-remark-json.h"
#include "review/file/rl-report-json.h"

static void write_symbols(JsonObject *object, RlReport *report)
{
    guint n_symbols = rl_report_get_n_symbols(report);
    const RlSymbol *symbols = rl_report_get_symbols(report);
    g_autofree const char **names = g_new0(const char *, n_symbols + 1);
    g_autofree const char **modules = g_new0(const char *, n_symbols);
    g_autofree const char **categories = g_new0(const char *, n_symbols);
    for (guint i = 0; i < n_symbols; i++) {
        names[i] = symbols[i].name;
        modules[i] = symbols[i].module;
        if (symbols[i].stated_category != RL_CATEGORY_NONE)
            categories[i] = rl_category_get_id(symbols[i].stated_category);
    }
    json_object_set_member(object, "symbols", rl_texts_to_json(names));
    json_object_set_member(object, "modules", rl_packed_write_texts(modules, n_symbols));
    json_object_set_member(object, "categories", rl_packed_write_texts(categories, n_symbols));
}

static JsonObject *write_metric(RlReport *report, const RlMetric *metric)
{
    JsonObject *object = json_object_new();
    if (rl_metric_find_known(metric->id) == metric || metric->stands_for_time)
        rl_member_write_text(object, "id", metric->id);
    else
        rl_member_write_text(object, "title", metric->name);

    JsonArray *columns = json_array_new();
    guint n_builds = rl_report_get_n_builds(report);
    for (guint build = 0; build < n_builds; build++) {
        g_autofree char *cells = rl_packed_write(rl_report_get_values(report, metric) + build,
                                                 rl_report_get_n_symbols(report), n_builds);
        json_array_add_string_element(columns, cells);
    }
    json_object_set_array_member(object, "values", columns);
    return object;
}

static JsonArray *write_source_lines(RlReport *report)
{
    JsonArray *columns = json_array_new();
    guint n_symbols = rl_report_get_n_symbols(report);
    g_autofree const char **lines = g_new0(const char *, n_symbols);
    for (guint build = 0; build < rl_report_get_n_builds(report); build++) {
        for (guint symbol = 0; symbol < n_symbols; symbol++)
            lines[symbol] = rl_report_get_source(report, symbol, build);
        json_array_add_element(columns, rl_packed_write_texts(lines, n_symbols));
    }
    return columns;
}

static JsonArray *write_builds(RlReport *report)
{
    JsonArray *runs = json_array_new();
    for (guint i = 0; i < rl_report_get_n_builds(report); i++) {
        RlBuild *build = rl_report_get_build(report, i);
        for (guint run = 0; run < rl_build_get_n_runs(build); run++)
            json_array_add_element(runs, rl_build_to_json(rl_build_get_run(build, run), run > 0));
    }
    for (guint i = 0; i < json_array_get_length(runs); i++)
        rl_loops_to_json(json_array_get_object_element(runs, i), report, i);
    return runs;
}

static JsonArray *write_caveats(RlReport *report)
{
    JsonArray *list = json_array_new();
    for (guint i = 0; rl_report_get_caveats(report)[i]; i++) {
        const RlCaveat *caveat = rl_report_get_caveat(report, i);
        JsonObject *object = json_object_new();
        rl_member_write_text(object, "code", rl_caveat_code_get_id(caveat->code));
        json_object_set_member(object, "arguments", rl_texts_to_json(caveat->arguments));
        json_array_add_object_element(list, object);
    }
    return list;
}

JsonObject *rl_report_to_json(RlReport *report)
{
    JsonObject *object = json_object_new();
    JsonArray *builds = write_builds(report);
    for (guint run = 0; run < json_array_get_length(builds); run++)
        rl_run_remarks_write(json_array_get_object_element(builds, run), report, run);
    /* The medians follow from the runs. */
    report = rl_report_get_runs(report);
    g_autofree char *path = rl_path_encode(rl_report_get_path(report));
    rl_member_write_text(object, "name", rl_report_get_name(report));
    rl_member_write_text(object, "path", path);
    rl_member_write_text(object, "format", rl_report_get_format(report));
    rl_member_write_text(object, "profiler", rl_report_get_profiler(report));
    if (!g_str_equal(rl_report_get_unit(report), RL_UNIT_SECONDS))
        rl_member_write_text(object, "unit", rl_report_get_unit(report));
    json_object_set_array_member(object, "caveats", write_caveats(report));
    json_object_set_array_member(object, "builds", builds);
    write_symbols(object, report);

    JsonArray *metrics = json_array_new();
    for (guint i = 0; i < rl_report_get_n_metrics(report); i++)
        json_array_add_object_element(metrics,
                                      write_metric(report, rl_report_get_metric(report, i)));
    json_object_set_array_member(object, "metrics", metrics);
    if (rl_report_has_sources(report))
        json_object_set_array_member(object, "source_lines", write_source_lines(report));
    return object;
}
