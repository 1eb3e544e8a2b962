/* The pages of a MAQAO report, from their folder or from one of them: a build for each run. */

#include "base/rl-error.h"
#include "base/rl-paths.h"
#include "import/maqao/rl-html-comparison.h"
#include "import/maqao/rl-html-folder.h"
#include "import/maqao/rl-html-index.h"
#include "import/maqao/rl-html-loops.h"
#include "import/maqao/rl-html-tree.h"
#include "import/maqao/rl-maqao-folders.h"
#include "import/rl-readers.h"

#include <glib/gi18n.h>
#include <math.h>

/* Pages with nothing to compare match too, so that reading them says why. */
static RlMatch match(const RlTreeEntry *entry)
{
    if (!entry->is_folder && entry->bytes[strspn(entry->bytes, " \t\r\n")] != '<')
        return (RlMatch){RL_SCORE_NONE};
    g_autoptr(RlHtmlFolder) folder = rl_html_folder_find(entry->tree, entry->path);
    if (folder->role == RL_PAGE_FOREIGN)
        return (RlMatch){RL_SCORE_NONE};
    return (RlMatch){RL_SCORE_SURE,
                     folder->functions && folder->role != RL_PAGE_COMPARISON &&
                         folder->index_role != RL_PAGE_COMPARISON_INDEX &&
                         !rl_html_tree_has_several_runs(entry->tree, folder->functions)};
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

static void read_index(const RlInput *input, const char *path, RlReportBuilder *builder)
{
    g_autoptr(RlHtmlPage) index = rl_html_page_read(input->tree, path, input->cancellable, NULL);
    if (index && rl_html_index_apply(index, rl_report_builder_peek(builder)))
        return;
    g_autofree char *name = g_filename_display_basename(path);
    rl_report_builder_note(builder, RL_CAVEAT_INDEX_DAMAGED, name, NULL);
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
        rl_report_builder_note(builder, RL_CAVEAT_MEAN_TIMES, NULL);
        return;
    }
    for (guint symbol = 0; symbol < rl_report_get_n_symbols(report); symbol++)
        *rl_report_builder_get_cells(builder, times, symbol) = coverages[symbol] / 100 * whole;
}

static RlReport *read_pages(const RlInput *input, const RlHtmlFolder *folder, GError **error)
{
    g_autoptr(RlHtmlPage) page =
        rl_html_page_read(input->tree, folder->functions, input->cancellable, error);
    if (!page)
        return NULL;

    gboolean is_comparison = folder->role == RL_PAGE_COMPARISON;
    g_autoptr(RlReportBuilder) builder = rl_report_builder_new(
        input->name, input->path, is_comparison ? "maqao-comparison" : input->format,
        RL_PROFILER_MAQAO);
    gboolean has_mean_times = FALSE;
    if (is_comparison ? !rl_html_comparison_read(page, builder, error)
                      : !rl_html_tree_read(page, input->name, builder, &has_mean_times, error))
        return NULL;
    if (folder->index)
        read_index(input, folder->index, builder);
    if (has_mean_times)
        replace_mean_times(builder);
    rl_html_offer_loops(rl_report_builder_peek(builder), input->tree, folder->functions,
                        is_comparison, has_mean_times);
    if (g_cancellable_set_error_if_cancelled(input->cancellable, error))
        return NULL;

    RlReport *report = rl_report_builder_finish(builder, error);
    if (!report)
        rl_error_locate(error, page->path, 0);
    return report;
}

static RlReport *read_report(const RlInput *input, GError **error)
{
    g_autoptr(RlHtmlFolder) folder = rl_html_folder_find(input->tree, input->path);
    if (folder->functions)
        return read_pages(input, folder, error);
    rl_fail(error, RL_ERROR_INPUT, "%s", explain_lack(folder->role));
    rl_error_locate(error, input->path, 0);
    return NULL;
}

/* A page under any name is the same report as its folder, if that holds just one. */
static void describe(RlSource *source)
{
    rl_maqao_describe(source);
    if (rl_tree_is_folder(source->tree, source->path))
        return;
    g_autofree char *parent = rl_path_dup_parent(source->path);
    g_autoptr(RlHtmlFolder) folder = rl_html_folder_find(source->tree, parent);
    g_autoptr(RlHtmlFolder) own =
        folder->role == RL_PAGE_FOREIGN ? rl_html_folder_find(source->tree, source->path) : NULL;
    /* Side pages that lack their report are one problem. */
    if (!own || own->role == RL_PAGE_OTHER) {
        g_free(source->home);
        source->home = rl_maqao_dup_result_folder(source->tree, parent);
    }
}

static gboolean is_spare(RlTree *tree, const char *path, gboolean is_folder)
{
    return rl_maqao_is_side_page(path);
}

static const char *const part_names[] = {"index.html", "functions.html",   "fcts_and_loops.html",
                                         "loops.html", "loops_index.html", NULL};

const RlReader rl_html_report_reader = {
    .id = "maqao-html",
    .label = N_("MAQAO HTML reports"),
    .match = match,
    .read = read_report,
    .parts = part_names,
    .describe = describe,
    .claims = rl_maqao_is_part,
    .is_spare = is_spare,
};

static RlMatch match_any_page(const RlTreeEntry *entry)
{
    gboolean is_page = strstr(entry->text, "<html") || strstr(entry->text, "<!DOCTYPE");
    return (RlMatch){is_page ? RL_SCORE_HINT : RL_SCORE_NONE};
}

const RlReader rl_foreign_page_reader = {
    .match = match_any_page,
    .refusal = N_("this page is not a MAQAO ONE View report of functions"),
};
