/* Profilers' files that Runlens knows but does not read, and what it says of them. */

#include "base/rl-error.h"
#include "import/profilers/rl-columns.h"
#include "import/rl-readers.h"
#include "import/rl-source.h"

#include <glib/gi18n.h>

static const char *name_report(const char *path, const char *head)
{
    const char *start = head + strspn(head, " \t\r\n");
    if (rl_text_find_key(head, "Functions sorted by metric:"))
        return N_("this is a report of gprofng, which Runlens does not read; profile with perf or "
                  "gprof");
    if (*start == '{' && strstr(head, "\"context\"") && strstr(head, "\"benchmarks\""))
        return N_("this is Google Benchmark’s JSON, which Runlens does not read: its times are "
                  "those of one iteration, and add up to no run");
    if (g_str_has_suffix(path, ".pb.gz") || g_str_has_suffix(path, ".pb") ||
        g_str_has_suffix(path, ".pprof"))
        return N_("this seems to be a profile of pprof, which Runlens does not read; convert it to "
                  "folded stacks");
    const char *total = rl_text_find_key(head, "Total: ");
    if (rl_text_find_key(head, "flat  flat%") ||
        (total && g_str_has_prefix(total + strspn(total, G_CSET_DIGITS), " samples")))
        return N_("this is a report of pprof, which Runlens does not read; convert the profile to "
                  "folded stacks");
    const char *titles = rl_text_find_key(head, "Path ");
    g_autofree char *line = titles ? g_strndup(titles, strcspn(titles, "\r\n")) : NULL;
    if (line && (strstr(line, "time/rank") || strstr(line, "Time (E)")))
        return N_("this is Caliper’s runtime report, which Runlens does not read; record with "
                  "“hatchet-region-profile,output.format=json-split”");
    return NULL;
}

static const char *name_recording(const char *path, const char *head)
{
    if (g_str_equal(head, "gmon\1"))
        return N_("this is gprof’s recording; open what “gprof PROGRAM gmon.out” prints");
    if (g_str_has_suffix(path, ".cubex"))
        return N_("this is Score-P’s recording; open what “scorep-score -r” prints of it");
    if (g_str_has_suffix(path, ".nsys-rep"))
        return N_("this is Nsight Systems’ recording; open what “nsys stats --report "
                  "cuda_gpu_kern_sum --format csv” prints of it");
    if (g_str_has_prefix(head, "__rec="))
        return N_("this is Caliper’s recording; record with "
                  "“hatchet-region-profile,output.format=json-split”");
    return NULL;
}

static RlMatch match_report(const RlTreeEntry *entry)
{
    return (RlMatch){!entry->is_folder && name_report(entry->path, entry->text) ? RL_SCORE_SURE
                                                                                : RL_SCORE_NONE};
}

static RlMatch match_recording(const RlTreeEntry *entry)
{
    return (RlMatch){!entry->is_folder && name_recording(entry->path, entry->text) ? RL_SCORE_SURE
                                                                                   : RL_SCORE_NONE};
}

static void describe(RlSource *source)
{
    g_autofree char *head = rl_tree_read_head(source->tree, source->path, NULL, &source->problem);
    if (!head)
        return;
    const char *cause = name_recording(source->path, head);
    cause = cause ? cause : name_report(source->path, head);
    rl_fail(&source->problem, RL_ERROR_INPUT, "%s",
            cause ? _(cause) : _("Runlens does not read this profiler’s format"));
    rl_error_locate(&source->problem, source->path, 0);
}

const RlReader rl_unread_report_reader = {
    .match = match_report,
    .describe = describe,
    .is_always_reported = TRUE,
};

/* A recording lies beside the report that was printed from it, so a search passes over it. */
const RlReader rl_unread_recording_reader = {
    .match = match_recording,
    .describe = describe,
};
