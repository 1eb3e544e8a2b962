#include "import/maqao/rl-html-report.h"

#include "base/rl-error.h"
#include "import/maqao/rl-html-comparison.h"
#include "import/maqao/rl-html-folder.h"
#include "import/maqao/rl-html-index.h"
#include "import/maqao/rl-html-tree.h"

#include <glib/gi18n.h>
#include <math.h>

RlHtmlKind rl_html_report_classify(const char *path)
{
    g_autoptr(RlHtmlFolder) folder = rl_html_folder_find(path);
    if (folder->role == RL_PAGE_FOREIGN)
        return RL_HTML_NONE;
    if (!folder->functions)
        return RL_HTML_UNSUPPORTED;
    if (folder->role == RL_PAGE_COMPARISON || folder->index_role == RL_PAGE_COMPARISON_INDEX ||
        rl_html_tree_has_several_runs(folder->functions))
        return RL_HTML_SEVERAL_RUNS;
    return RL_HTML_SINGLE_RUN;
}

static const char *explain_lack(RlPageRole role)
{
    if (role == RL_PAGE_FOREIGN)
        return _("not the pages of one MAQAO report");
    if (role == RL_PAGE_STABILITY)
        return _("the pages of a stability report have only statistics; open the whole experiment "
                 "folder, whose “shared” folder has each repeat");
    return _("the report lacks its page of functions, functions.html or fcts_and_loops.html");
}

static void read_index(const char *path, GCancellable *cancellable, RlReportBuilder *builder)
{
    g_autoptr(RlHtmlPage) index = rl_html_page_read(path, cancellable, NULL);
    if (index && rl_html_index_apply(index, rl_report_builder_peek(builder)))
        return;
    g_autofree char *name = g_filename_display_basename(path);
    g_autofree char *caveat = g_strdup_printf(
        _("%s is damaged or describes other runs, so wall times, compilers and machines are "
          "unknown."),
        name);
    rl_report_builder_add_caveat(builder, caveat);
}

/* Means over threads do not add up, so make each time a share of the run, as later versions do. */
static void replace_mean_times(RlReportBuilder *builder)
{
    RlReport *report = rl_report_builder_peek(builder);
    RlBuild *build = rl_report_get_build(report, 0);
    guint times = rl_report_builder_add_column(builder, rl_metric_get(RL_METRIC_TIME));
    guint means = rl_report_builder_add_column(builder, rl_metric_get(RL_METRIC_MEAN_THREAD_TIME));
    for (guint symbol = 0; symbol < rl_report_get_n_symbols(report); symbol++)
        memcpy(rl_report_builder_get_cells(builder, means, symbol),
               rl_report_builder_get_cells(builder, times, symbol),
               rl_report_get_n_builds(report) * sizeof(double));

    double whole = rl_build_get_profiled_time(build);
    if (isnan(whole))
        whole = rl_build_get_wall_time(build);
    const double *coverages = rl_report_get_values(report, rl_metric_get(RL_METRIC_COVERAGE));
    if (isnan(whole) || !coverages || rl_report_get_n_builds(report) > 1) {
        rl_report_builder_add_caveat(
            builder, _("Each time is a mean over the threads that ran the function, so the times "
                       "may not add up to that of the run."));
        return;
    }
    for (guint symbol = 0; symbol < rl_report_get_n_symbols(report); symbol++)
        *rl_report_builder_get_cells(builder, times, symbol) = coverages[symbol] / 100 * whole;
}

static RlReport *read_pages(const RlInput *input, const RlHtmlFolder *folder, GError **error)
{
    g_autoptr(RlHtmlPage) page = rl_html_page_read(folder->functions, input->cancellable, error);
    if (!page)
        return NULL;

    gboolean is_comparison = folder->role == RL_PAGE_COMPARISON;
    g_autoptr(RlReportBuilder) builder =
        rl_report_builder_new(input->name, input->path,
                              is_comparison ? "maqao-comparison" : "maqao-html", RL_PROFILER_MAQAO);
    gboolean has_mean_times = FALSE;
    if (is_comparison ? !rl_html_comparison_read(page, builder, error)
                      : !rl_html_tree_read(page, input->name, builder, &has_mean_times, error))
        return NULL;
    if (folder->index)
        read_index(folder->index, input->cancellable, builder);
    if (has_mean_times)
        replace_mean_times(builder);
    if (g_cancellable_set_error_if_cancelled(input->cancellable, error))
        return NULL;

    RlReport *report = rl_report_builder_finish(builder, error);
    if (!report)
        rl_error_locate(error, page->path, 0);
    return report;
}

RlReport *rl_html_report_read(const RlInput *input, GError **error)
{
    g_autoptr(RlHtmlFolder) folder = rl_html_folder_find(input->path);
    if (folder->functions)
        return read_pages(input, folder, error);
    rl_fail(error, RL_ERROR_INPUT, "%s", explain_lack(folder->role));
    rl_error_locate(error, input->path, 0);
    return NULL;
}
