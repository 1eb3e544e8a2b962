#include "support/rl-test-html.h"

#include "base/rl-error.h"

const char *rl_test_html_write(RlTestFolder *folder, const char *name, const char *title,
                               const char *body)
{
    g_autofree char *page =
        g_strdup_printf("<!DOCTYPE html>\n<html><head><title>%s</title></head>\n"
                        "<body>%s</body>\n</html>\n",
                        title, body);
    return rl_test_folder_write(folder, name, page);
}

RlHtmlKind rl_test_html_classify(const char *path)
{
    RlMatch match = rl_test_match(&rl_html_report_reader, path);
    if (match.score == RL_SCORE_NONE)
        return RL_HTML_NONE;
    return match.is_single_run ? RL_HTML_SINGLE_RUN : RL_HTML_STANDS_ALONE;
}

RlReport *rl_test_html_read(const char *path)
{
    g_autoptr(GError) error = NULL;
    RlReport *report = rl_test_read_with(&rl_html_report_reader, path, "input", NULL, &error);
    g_assert_no_error(error);
    return report;
}

void rl_test_html_assert_refused(const char *path, const char *pattern)
{
    g_autoptr(GError) error = NULL;
    g_assert_null(rl_test_read_with(&rl_html_report_reader, path, "input", NULL, &error));
    g_assert_true(error->domain == RL_ERROR);
    if (!g_pattern_match_simple(pattern, error->message))
        g_error("“%s” does not match “%s”", error->message, pattern);
}

char *rl_test_html_list(RlReport *report, RlKnownMetric metric)
{
    GString *list = g_string_new(NULL);
    guint n_builds = rl_report_get_n_builds(report);
    const double *values = rl_report_get_values(report, rl_metric_get(metric));
    for (guint i = 0; i < rl_report_get_n_symbols(report); i++) {
        const RlSymbol *symbol = &rl_report_get_symbols(report)[i];
        g_autofree char *row = rl_test_format_values(values + (gsize)i * n_builds, n_builds);
        g_string_append_printf(list, "%s@%s: %s\n", symbol->name, symbol->module, row);
    }
    return g_string_free(list, FALSE);
}
