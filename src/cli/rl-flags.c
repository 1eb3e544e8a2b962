#include "cli/rl-flags.h"

#include "base/rl-error.h"

#include <glib/gi18n.h>

typedef struct {
    const char *name;
    glong offset;
    RlFlagSet set;
    const char *placeholder;
    const char *description;
    char letter;
} Option;

#define FIELD(name) #name, G_STRUCT_OFFSET(RlFlags, name)

static const Option options[] = {
    {FIELD(output), RL_FLAGS_OUTPUT, N_("FILE"), N_("The file to write"), 'o'},
    {FIELD(format), RL_FLAGS_FORMAT, N_("FORMAT"),
     N_("text (default), json, csv, tsv or markdown")},
    {FIELD(format), RL_FLAGS_GATE, N_("FORMAT"), N_("text (default), json or markdown")},
    {FIELD(format), RL_FLAGS_SLIDES, N_("FORMAT"),
     N_("png or svg: numbered files, in the folder that -o names")},
    {FIELD(report), RL_FLAGS_BUILDS, N_("NAME"), N_("Which report, when the paths hold several")},
    {FIELD(builds), RL_FLAGS_BUILDS, "A,B", N_("Only these builds, in this order")},
    {FIELD(baseline), RL_FLAGS_BUILDS, N_("BUILD"),
     N_("The build to compare against (default: orig…, else the first)")},
    {FIELD(tie), RL_FLAGS_BUILDS, N_("PERCENT"), N_("Totals this close are a tie (default: 3)")},
    {"max-slowdown", G_STRUCT_OFFSET(RlFlags, max_slowdown), RL_FLAGS_GATE, N_("PERCENT"),
     N_("How much slower than the baseline a build may be")},
    {FIELD(corrections), RL_FLAGS_BUILDS, N_("FILE"),
     N_("Merge and split rows as this JSON file says")},
    {FIELD(group), RL_FLAGS_ROWS, N_("GROUPING"),
     N_("overview (default), function, symbol, module or category")},
    {FIELD(metric), RL_FLAGS_ROWS, N_("METRIC"),
     N_("time (default), coverage, max-thread-time, threads, gflops, coverage-deviation or "
        "time-deviation")},
    {FIELD(top), RL_FLAGS_ROWS, "N|all", N_("Show N rows and merge the others into one")},
    {FIELD(filter), RL_FLAGS_ROWS, N_("TEXT"), N_("Only rows whose name holds this text")},
    {FIELD(category), RL_FLAGS_ROWS, N_("CATEGORY"),
     N_("Only code of application, openmp, mpi, math, memory, kernel, system or unknown")},
    {FIELD(module), RL_FLAGS_ROWS, N_("MODULE"), N_("Only code of this library, or of “program”")},
    {FIELD(sort), RL_FLAGS_ROWS, N_("[-]KEY[:BUILD]"),
     N_("Order rows by weight (default), name, value, change or ratio; “-” reverses")},
    {FIELD(kind), RL_FLAGS_CHART, N_("KIND"),
     N_("heatmap (default), bars, stacked, waterfall, threads, summary or campaign")},
    {FIELD(color), RL_FLAGS_CHART, N_("COLORING"),
     N_("What colours a heatmap: auto (default), change, ratio or value")},
    {FIELD(target), RL_FLAGS_CHART, N_("BUILD"),
     N_("Where a waterfall ends (default: the fastest build, else the furthest from the "
        "baseline)")},
    {FIELD(title), RL_FLAGS_CHART, N_("TEXT"), N_("Replaces the title that states the result")},
    {FIELD(theme), RL_FLAGS_PAGE, N_("THEME"), N_("light (default) or dark")},
    {FIELD(size), RL_FLAGS_PAGE, "WxH", N_("The size in pixels (default: 1600x900)")},
    {FIELD(scale), RL_FLAGS_PAGE, "N", N_("Multiplies the pixels of a PNG (default: 1)")},
};

static char **get_field(RlFlags *self, const Option *option)
{
    return G_STRUCT_MEMBER_P(self, option->offset);
}

GOptionContext *rl_flags_new_parser(RlFlags *self, guint sets)
{
    GOptionContext *parser = g_option_context_new(NULL);
    g_option_context_set_help_enabled(parser, FALSE);
    for (const Option *option = options; option < options + G_N_ELEMENTS(options); option++) {
        /* File names arrive untouched. Strings would be refused past ASCII in the C locale, which
         * batch jobs often run in. */
        const GOptionEntry entries[] = {
            {option->name, option->letter, 0, G_OPTION_ARG_FILENAME, get_field(self, option),
             option->description, option->placeholder},
            {0},
        };
        if (option->set & sets)
            g_option_context_add_main_entries(parser, entries, GETTEXT_PACKAGE);
    }
    const GOptionEntry reading[] = {
        {"build", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &self->named_runs,
         N_("Add the run at PATH, or PATH#BUILD, under this name; repeatable"), N_("NAME=PATH")},
        {"refresh", 0, 0, G_OPTION_ARG_NONE, &self->refresh,
         N_("Read a review’s data again from its sources"), NULL},
        {G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &self->paths, NULL, N_("PATH…")},
        {0},
    };
    if (!(sets & RL_FLAGS_NO_PATHS))
        g_option_context_add_main_entries(parser, reading, GETTEXT_PACKAGE);
    const GOptionEntry common[] = {
        {"help", 'h', 0, G_OPTION_ARG_NONE, &self->help, N_("Show this help")},
        {0},
    };
    g_option_context_add_main_entries(parser, common, GETTEXT_PACKAGE);
    return parser;
}

gboolean rl_flags_parse(RlFlags *self, GOptionContext *parser, char **arguments, GError **error)
{
    g_auto(GStrv) copy = g_strdupv(arguments);
    if (!g_option_context_parse_strv(parser, &copy, error))
        return FALSE;
    if (copy[1])
        return rl_fail(error, RL_ERROR_CHOICE,
                       _("this command takes no paths; it reads standard input"));
    for (const Option *option = options; option < options + G_N_ELEMENTS(options); option++) {
        char **field = get_field(self, option);
        gboolean may_be_path =
            field == &self->output || field == &self->corrections || field == &self->report;
        if (*field && !may_be_path && !g_utf8_validate(*field, -1, NULL))
            return rl_fail(error, RL_ERROR_CHOICE, _("--%s: the value is not UTF-8"), option->name);
    }
    if (self->output && !*self->output)
        return rl_fail(error, RL_ERROR_CHOICE, _("--output: the file name is empty"));
    return TRUE;
}

void rl_flags_clear(RlFlags *self)
{
    for (const Option *option = options; option < options + G_N_ELEMENTS(options); option++)
        g_clear_pointer(get_field(self, option), g_free);
    g_clear_pointer(&self->paths, g_strfreev);
    g_clear_pointer(&self->named_runs, g_strfreev);
}
