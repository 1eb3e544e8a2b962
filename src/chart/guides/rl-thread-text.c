#include "chart/guides/rl-thread-text.h"

#include "chart/guides/rl-cell-text.h"

#include <glib/gi18n.h>

/* The share of a build's total that code must hide to be pointed out. */
#define NOTABLE_SHARE 0.02
/* Rows are ranked, so the title's is among the first. */
#define ROWS_SEARCHED 50

RlFigure rl_thread_text_count(const RlThreadUse *use)
{
    RlFigure figure = {""};
    if (!isnan(use->threads))
        /* Translators: a function's threads, and its build's */
        g_snprintf(figure.text, sizeof figure.text, _("%.0f of %.0f"), use->threads,
                   use->build_threads);
    return figure;
}

const char *rl_thread_text_flag(const RlThreadUse *use, double total)
{
    if (use->sharing == RL_SHARING_EVEN || use->hidden < NOTABLE_SHARE * total)
        return "";
    if (use->sharing == RL_SHARING_UNBALANCED)
        return _("unbalanced");
    return use->sharing == RL_SHARING_SERIAL ? _("serial") : _("few threads");
}

static char *state_flagged(const RlVerdict *verdict, const RlThreadUse *use, const char *place,
                           const char *build)
{
    RlFigure count = rl_thread_text_count(use);
    if (isnan(use->even))
        return g_strdup_printf(_("Code in %s runs on only %s threads with %s"), place, count.text,
                               build);
    RlFigure lost = rl_verdict_format(verdict, use->hidden);
    if (use->sharing == RL_SHARING_SERIAL)
        return g_strdup_printf(_("Serial code in %s costs %s with %s"), place, lost.text, build);
    if (use->sharing == RL_SHARING_FEW_THREADS)
        return g_strdup_printf(_("Code in %s runs on only %s threads, which costs %s with %s"),
                               place, count.text, lost.text, build);
    return g_strdup_printf(_("Unbalanced code in %s costs %s with %s"), place, lost.text, build);
}

/* A runtime's threads wait for the program's, so the program's rows come first. */
static char *state_first_flagged(RlComparison *comparison, const RlScope *scope,
                                 gboolean in_application)
{
    const RlVerdict *verdict = rl_comparison_get_verdict(comparison);
    for (guint i = 0; i < MIN(rl_comparison_get_n_rows(comparison), ROWS_SEARCHED); i++) {
        const RlRow *row = rl_comparison_get_row(comparison, i);
        if (row->kind == RL_ROW_REST ||
            (row->category == RL_CATEGORY_APPLICATION) != in_application)
            continue;
        guint build = 0;
        RlThreadUse use = rl_threading_read_worst(scope, row, &build);
        if (*rl_thread_text_flag(&use, verdict->standings[build].total)) {
            g_autofree char *place = rl_row_dup_phrase(row);
            return state_flagged(verdict, &use, place, verdict->standings[build].name);
        }
    }
    return NULL;
}

static char *state_unflagged(RlComparison *comparison, const RlScope *scope)
{
    const RlVerdict *verdict = rl_comparison_get_verdict(comparison);
    const RlRow *row = rl_comparison_get_row(comparison, 0);
    guint n_serial = 0;
    for (guint build = 0; build < verdict->n_builds; build++)
        n_serial += rl_threading_read(scope, row, build).build_threads == 1;
    if (n_serial == verdict->n_builds)
        return g_strdup(_("The program runs on one thread"));

    guint build = 0;
    RlThreadUse use = rl_threading_read_worst(scope, row, &build);
    if (!isnan(use.even))
        return g_strdup(_("No serial or badly balanced code stands out"));
    if (!(use.spread > 0))
        return g_strdup(_("No serial code stands out"));
    g_autofree char *place = rl_row_dup_phrase(row);
    return g_strdup_printf(_("Time in %s spreads by ±%s across threads with %s"), place,
                           rl_verdict_format(verdict, use.spread).text,
                           verdict->standings[build].name);
}

char *rl_thread_text_headline(RlComparison *comparison, const RlScope *scope)
{
    if (rl_comparison_get_n_rows(comparison) == 0)
        return g_strdup("");
    char *headline = state_first_flagged(comparison, scope, TRUE);
    if (!headline)
        headline = state_first_flagged(comparison, scope, FALSE);
    return headline ? headline : state_unflagged(comparison, scope);
}

static void append_line(GString *text, const char *label, const char *value)
{
    g_string_append_c(text, '\n');
    g_string_append_printf(text, _("%s: %s"), label, value);
}

char *rl_thread_text_describe(RlChartSubject *subject, const RlRegion *region)
{
    RlComparison *comparison = RL_COMPARISON(subject);
    if (region->row < 0 || region->column < 0)
        return rl_cell_text_describe(comparison, region);

    const RlVerdict *verdict = rl_comparison_get_verdict(comparison);
    RlScope scope = rl_verdict_get_scope(verdict, rl_comparison_get_metric(comparison));
    const RlRow *row = rl_comparison_get_row(comparison, region->row);
    RlThreadUse use = rl_threading_read(&scope, row, region->column);
    if (use.n_symbols == 0)
        return rl_cell_text_describe(comparison, region);

    g_autofree char *symbol = rl_symbol_abbreviate(
        rl_report_get_symbols(rl_comparison_get_report(comparison))[use.symbol].name);
    g_autofree char *label = rl_row_dup_label(row);
    GString *text = g_string_new(label);
    append_line(text, verdict->standings[region->column].name,
                rl_verdict_format(verdict, use.time).text);
    if (use.even < use.time)
        append_line(text, _("If shared evenly"), rl_verdict_format(verdict, use.even).text);
    if (use.n_symbols > 1)
        append_line(text, _("Most telling symbol"), symbol);
    if (!isnan(use.slowest))
        append_line(text, _("Slowest thread"), rl_verdict_format(verdict, use.slowest).text);
    if (!isnan(use.threads))
        append_line(text, _("Threads"), rl_thread_text_count(&use).text);
    if (!isnan(use.spread))
        append_line(text, _("Spread across threads"), rl_verdict_format(verdict, use.spread).text);
    return g_string_free(text, FALSE);
}
