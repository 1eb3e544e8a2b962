#include "model/rl-caveat.h"

#include <glib/gi18n.h>
#include <math.h>

#define MOST_ARGUMENTS 4
#define MOST_LISTED 4

static const struct {
    const char *id;
    /* A letter for each "%s" of the sentence: a text, a share, or a list of all that remain. */
    const char *arguments;
    const char *sentence;
} codes[RL_N_CAVEATS] = {
    [RL_CAVEAT_LITERAL] = {"literal", "t", "%s"},
    [RL_CAVEAT_RUN_LEFT_OUT] = {"run-left-out", "tt", N_("Run %s is left out (%s).")},
    [RL_CAVEAT_COVERAGE_OFF] = {"coverage-off", "ts",
                                N_("The functions listed for %s add up to %s of its time.")},
    [RL_CAVEAT_DETAILS_DAMAGED] =
        {"details-damaged", "tt",
         N_("Details of %s may be missing, because its file %s is damaged.")},
    [RL_CAVEAT_INDEX_DAMAGED] = {"index-damaged", "t",
                                 N_("%s is damaged or describes other runs, so wall times, "
                                    "compilers and machines are unknown.")},
    [RL_CAVEAT_MEAN_TIMES] = {"mean-times", "",
                              N_("Each time is a mean over the threads that ran the function, so "
                                 "the times may not add up to that of the run.")},
    [RL_CAVEAT_ONLY_SOURCE_GROUPS] =
        {"only-source-groups", "",
         N_("The page has only source groups, which leave out some functions and name no modules, "
            "so totals may be too low.")},
    [RL_CAVEAT_SOURCE_GROUP_DAMAGED] =
        {"source-group-damaged", "",
         N_("A source group could not be read, so some source lines are missing.")},
    [RL_CAVEAT_PART_OF_RECORDING] = {"part-of-recording", "ts",
                                     N_("The rows of “%s” hold only %s of its recording: the rest "
                                        "was filtered out, rounded away or cut off.")},
    [RL_CAVEAT_LOST_SAMPLES] =
        {"lost-samples", "t",
         N_("perf lost samples while it recorded “%s”, so its figures are too low.")},
    [RL_CAVEAT_ONE_EVENT] = {"one-event", "t",
                             N_("Of the events that perf recorded, only %s is shown.")},
    [RL_CAVEAT_COPIES] =
        {"copies", "l",
         N_("Some files seem to be one recording printed several times, not separate runs: %s.")},
    [RL_CAVEAT_SECONDS_ASSUMED] =
        {"seconds-assumed", "", N_("The table names no unit, so its numbers are read as seconds.")},
    [RL_CAVEAT_COLUMN_LEFT_OUT] = {"column-left-out", "t",
                                   N_("The column “%s” holds no times, so it is left out.")},
    [RL_CAVEAT_COLUMN_ASIDE] =
        {"column-aside", "t",
         N_("The column “%s” seems to be no build, so it is left out unless you choose it.")},
    [RL_CAVEAT_ROW_LEFT_OUT] = {"row-left-out", "t",
                                N_("The row “%s” seems to be a total, so it is left out.")},
    [RL_CAVEAT_USER_ONLY] =
        {"user-only", "",
         N_("Some runs sampled only user code, as perf does for ordinary users, so "
            "the kernel is left out of all of them.")},
    [RL_CAVEAT_KERNEL_ONLY] =
        {"kernel-only", "",
         N_("Some runs sampled only the kernel, so user code is left out of all of them.")},
    [RL_CAVEAT_REBUILT] = {"rebuilt", "t",
                           N_("“%s” was rebuilt after it was recorded, so it has no source lines, "
                              "and its functions may be misnamed. Record it again.")},
    [RL_CAVEAT_ONLY_HEAVIEST] = {"only-heaviest", "",
                                 N_("The profiler lists only the heaviest functions, so one that "
                                    "is absent from a build may still take time in it.")},
    [RL_CAVEAT_NO_LIBRARIES] = {"no-libraries", "",
                                N_("gprof leaves out the time in shared libraries and the kernel, "
                                   "and may charge a function’s clone to its neighbour.")},
    [RL_CAVEAT_SIMULATED] = {"simulated", "",
                             N_("Callgrind counts events on a simulated processor, so a lower "
                                "count need not mean less time.")},
    [RL_CAVEAT_ONLY_TIMERS] = {"only-timers", "",
                               N_("Only TAU’s timers are shown; its samples, which count the same "
                                  "time again, are left out.")},
    [RL_CAVEAT_MICROSECONDS_ASSUMED] =
        {"microseconds-assumed", "",
         N_("The profile names no unit, so its numbers are read as microseconds.")},
    [RL_CAVEAT_ONLY_TOTALS] = {"only-totals", "",
                               N_("The input has only the time of each whole run; a profile would "
                                  "show where that time goes.")},
    [RL_CAVEAT_SOME_RUNS_FAILED] = {"some-runs-failed", "t",
                                    N_("Runs of %s that ended with an error are left out.")},
    [RL_CAVEAT_ALL_RUNS_FAILED] = {"all-runs-failed", "t",
                                   N_("%s is left out, because all its runs ended with an error.")},
    [RL_CAVEAT_RUNS_THINNED] =
        {"runs-thinned", "t",
         N_("No more than %s runs of a build are used, spread evenly over all that it has.")},
};

RlFigure rl_caveat_share(double share)
{
    RlFigure figure;
    g_ascii_formatd(figure.text, sizeof figure.text, "%.9g", share);
    return figure;
}

const char *rl_caveat_code_get_id(RlCaveatCode code)
{
    g_return_val_if_fail(code < RL_N_CAVEATS, "");
    return codes[code].id;
}

RlCaveatCode rl_caveat_code_from_id(const char *id)
{
    RlCaveatCode code = 0;
    while (code < RL_N_CAVEATS && !g_str_equal(codes[code].id, id))
        code++;
    return code;
}

static char *dup_share(const char *text)
{
    char *end = NULL;
    double share = g_ascii_strtod(text, &end);
    return end > text && !*end && isfinite(share) ? g_strdup(rl_format_share(share).text) : NULL;
}

/* Takes the arguments that it shows off @rest. */
static char *show_argument(char type, const char *const **rest)
{
    guint n_left = g_strv_length((GStrv)*rest);
    if (n_left == 0)
        return NULL;
    const char *const *first = *rest;
    *rest += type == 'l' ? n_left : 1;
    if (type == 'l')
        return rl_format_list(first, n_left, MOST_LISTED);
    return type == 's' ? dup_share(*first) : g_strdup(*first);
}

char *rl_caveat_dup_sentence(const RlCaveat *self)
{
    g_return_val_if_fail(self->code < RL_N_CAVEATS, NULL);

    const char *types = codes[self->code].arguments;
    const char *const *rest = self->arguments;
    g_auto(GStrv) shown = g_new0(char *, MOST_ARGUMENTS + 1);
    for (guint i = 0; types[i] && i < MOST_ARGUMENTS; i++) {
        shown[i] = show_argument(types[i], &rest);
        if (!shown[i])
            return NULL;
    }
    return *rest ? NULL
                 : g_strdup_printf(_(codes[self->code].sentence), shown[0], shown[1], shown[2],
                                   shown[3]);
}
