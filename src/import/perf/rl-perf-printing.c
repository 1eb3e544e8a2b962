#include "import/perf/rl-perf-printing.h"

#include "base/rl-text-file.h"
#include "import/perf/rl-perf-rows.h"

static guint rate(const RlPerfLayout *layout, gboolean has_clock_time)
{
    static const RlPerfColumn by_worth[] = {RL_PERF_LINE, RL_PERF_THREAD, RL_PERF_MODULE,
                                            RL_PERF_PERIOD, RL_PERF_SAMPLES};
    /* Two runs can have one count by chance. Without a header to tell, only a printing by line or
     * by thread is taken to go with another. */
    guint n_telling = has_clock_time ? G_N_ELEMENTS(by_worth) : 2;
    guint detail = 1;
    for (guint i = 0; i < n_telling; i++)
        detail = 2 * detail + rl_perf_layout_has(layout, by_worth[i]);
    return rl_perf_layout_has(layout, RL_PERF_SYMBOL) ? detail : 0;
}

char *rl_perf_printing_identify(char *head, guint *detail)
{
    const char *start = "";
    const char *count = NULL;
    RlPerfLayout layout = {0};
    RlLines lines = {rl_text_make_plain(head)};
    for (const char *line; (line = rl_lines_next(&lines));) {
        if (g_str_has_prefix(line, "# time of first sample"))
            start = line;
        else if (g_str_has_prefix(line, "# Event count"))
            count = line;
        else if (count && rl_perf_layout_read_titles(&layout, line + strspn(line, "# \t")))
            break;
    }
    *detail = rate(&layout, *start);
    return layout.n_columns > 0 ? g_strconcat(start, count, NULL) : NULL;
}
