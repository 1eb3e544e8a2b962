#include "support/rl-test-results.h"

#include "import/rl-loader.h"

void rl_test_write_run(RlTestFolder *folder, const char *name, const char *seconds)
{
    g_autofree char *file = g_strconcat(name, "/shared/lprof_run_0/lprof_functions.csv", NULL);
    g_autofree char *text = g_strdup_printf(
        "module;function_name;source_info;time_p;time_s;\napp;solve;;100;%s;\n", seconds);
    rl_test_folder_write(folder, file, text);
}

RlCollection *rl_test_load(RlTestFolder *folder, const char *names)
{
    g_auto(GStrv) relative = g_strsplit(names, ",", -1);
    g_autofree const char **paths = g_new0(const char *, g_strv_length(relative) + 1);
    for (guint i = 0; relative[i]; i++)
        paths[i] = rl_test_folder_path(folder, relative[i]);
    return rl_load(paths);
}

char *rl_test_describe(RlCollection *collection)
{
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < rl_collection_get_n_reports(collection); i++) {
        RlReport *report = rl_collection_get_report(collection, i);
        g_string_append_printf(text, "%s%s", i > 0 ? " " : "", rl_report_get_name(report));
        for (guint build = 0; build < rl_report_get_n_builds(report); build++)
            g_string_append_printf(text, "%c%s", build > 0 ? ',' : '(',
                                   rl_build_get_name(rl_report_get_build(report, build)));
        g_string_append_c(text, ')');
    }
    for (guint i = 0; i < rl_collection_get_n_problems(collection); i++)
        g_string_append(text, " !");
    return g_string_free(text, FALSE);
}

void rl_assert_loads(RlTestFolder *folder, const char *names, const char *expected)
{
    g_autoptr(RlCollection) collection = rl_test_load(folder, names);
    rl_assert_text(rl_test_describe(collection), expected);
}
