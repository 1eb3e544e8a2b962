#include "cli/rl-flags.h"

#include "base/rl-error.h"
#include "chart/rl-chart-kind.h"
#include "model/rl-dimension.h"
#include "render/rl-exporter.h"

#include <glib/gi18n.h>

typedef struct {
    const char *name;
    glong offset;
    RlFlagSet set;
    const char *placeholder;
    /* Where there are choices, "%s" stands for them. */
    const char *description;
    /* Gives an array of strings. */
    GPtrArray *(*list_choices)(guint sets);
    /* Whether the first choice is the default. */
    gboolean has_default;
    char letter;
} Option;

guint rl_flags_get_format_uses(guint sets)
{
    if (sets & RL_FLAGS_SLIDES)
        return RL_USE_DECK_FOLDER;
    return sets & RL_FLAGS_GATE ? RL_USE_CHECK : RL_USE_TABLE;
}

static GPtrArray *list_formats(guint sets)
{
    return rl_exporters_list_ids(rl_flags_get_format_uses(sets));
}

GPtrArray *rl_flags_list_endings(guint sets)
{
    if (!(sets & RL_FLAGS_SLIDES))
        return rl_exporters_list_endings(sets & RL_FLAGS_CHART ? RL_USE_CHART : 0);
    GPtrArray *endings = rl_exporters_list_endings(RL_USE_DECK);
    g_ptr_array_add(endings, g_strdup(".runlens"));
    return endings;
}

static GPtrArray *list_nicks(GType type)
{
    g_autoptr(GEnumClass) class = g_type_class_ref(type);
    GPtrArray *nicks = g_ptr_array_new();
    for (guint i = 0; i < class->n_values; i++)
        g_ptr_array_add(nicks, (char *)class->values[i].value_nick);
    return nicks;
}

static GPtrArray *list_groupings(guint sets)
{
    return list_nicks(RL_TYPE_GROUPING);
}

static GPtrArray *list_sorts(guint sets)
{
    return list_nicks(RL_TYPE_SORT);
}

static GPtrArray *list_kinds(guint sets)
{
    return rl_chart_kinds_list_ids();
}

static GPtrArray *list_colorings(guint sets)
{
    return list_nicks(RL_TYPE_COLORING);
}

static GPtrArray *list_metrics(guint sets)
{
    GPtrArray *ids = g_ptr_array_new();
    for (RlKnownMetric known = 0; known < RL_N_KNOWN_METRICS; known++)
        g_ptr_array_add(ids, (char *)rl_metric_get(known)->id);
    return ids;
}

static GPtrArray *list_categories(guint sets)
{
    GPtrArray *ids = g_ptr_array_new();
    for (RlCategory category = 0; category < RL_N_CATEGORIES; category++)
        g_ptr_array_add(ids, (char *)rl_category_get_id(category));
    return ids;
}

static GPtrArray *list_themes(guint sets)
{
    GPtrArray *names = g_ptr_array_new();
    g_ptr_array_add(names, "light");
    g_ptr_array_add(names, "dark");
    return names;
}

static GPtrArray *list_dimensions(guint sets)
{
    return rl_dimensions_list_ids();
}

GPtrArray *rl_flags_list_scalings(guint sets)
{
    GPtrArray *names = g_ptr_array_new();
    g_ptr_array_add(names, "strong");
    g_ptr_array_add(names, "weak");
    return names;
}

#define FIELD(name) #name, G_STRUCT_OFFSET(RlFlags, name)

/* Of neighbours with one name, a command takes the first that is in its sets. */
static const Option options[] = {
    {FIELD(output), RL_FLAGS_PAGE, N_("FILE"), N_("The file to write, ending in %s"),
     rl_flags_list_endings, .letter = 'o'},
    {FIELD(output), RL_FLAGS_OUTPUT, N_("FILE"), N_("The file to write"), .letter = 'o'},
    {FIELD(output), RL_FLAGS_RECORD, N_("FOLDER"), N_("The folder to make"), .letter = 'o'},
    {FIELD(repeat), RL_FLAGS_RECORD, "N", N_("How often to run each build (default: 5)")},
    {FIELD(threads), RL_FLAGS_RECORD, "N,N…", N_("Run with each of these as OMP_NUM_THREADS")},
    {FIELD(format), RL_FLAGS_FORMAT | RL_FLAGS_GATE, N_("FORMAT"), "%s", list_formats, TRUE},
    {FIELD(format), RL_FLAGS_SLIDES, N_("FORMAT"),
     N_("%s: numbered files, in the folder that -o names"), list_formats},
    {FIELD(report), RL_FLAGS_BUILDS, N_("NAME"), N_("Which report, when the paths hold several")},
    {FIELD(builds), RL_FLAGS_BUILDS, "A,B", N_("Only these builds, in this order")},
    {FIELD(baseline), RL_FLAGS_BUILDS, N_("BUILD"),
     N_("The build to compare against (default: orig…, else the first)")},
    {FIELD(tie), RL_FLAGS_BUILDS, N_("PERCENT"), N_("Totals this close are a tie (default: 3)")},
    {"max-slowdown", G_STRUCT_OFFSET(RlFlags, max_slowdown), RL_FLAGS_GATE, N_("PERCENT"),
     N_("How much slower than the baseline a build may be")},
    {"max-row-slowdown", G_STRUCT_OFFSET(RlFlags, max_row_slowdown), RL_FLAGS_GATE, N_("PERCENT"),
     N_("How much of the baseline’s total one row may lose")},
    {FIELD(recent), RL_FLAGS_GATE, "N",
     N_("Judge each build’s latest run against the level of up to N runs before it")},
    {FIELD(layout), RL_FLAGS_BUILDS, N_("PATTERN"),
     N_("What the folders’ names mean, such as {machine}/{build}/{threads}")},
    {"compare-by", G_STRUCT_OFFSET(RlFlags, compare_by), RL_FLAGS_BUILDS, N_("DIMENSION"),
     N_("What the columns are: %s"), list_dimensions},
    {FIELD(scaling), RL_FLAGS_SCALING | RL_FLAGS_CHART | RL_FLAGS_SLIDES, N_("MODE"),
     N_("%s: whether the problem grows with the threads (default: as the runs state)"),
     rl_flags_list_scalings},
    {FIELD(corrections), RL_FLAGS_BUILDS, N_("FILE"),
     N_("Merge and split rows as this JSON file says")},
    {FIELD(group), RL_FLAGS_ROWS, N_("GROUPING"), "%s", list_groupings, TRUE},
    {FIELD(metric), RL_FLAGS_CHART, N_("METRIC"),
     N_("%s (default: elapsed where the input allows, else time)"), list_metrics},
    {FIELD(metric), RL_FLAGS_ROWS, N_("METRIC"), "%s", list_metrics, TRUE},
    {FIELD(top), RL_FLAGS_ROWS, "N|all", N_("Show N rows and merge the others into one")},
    {FIELD(filter), RL_FLAGS_ROWS, N_("TEXT"), N_("Only rows whose name holds this text")},
    {FIELD(filter), RL_FLAGS_HISTORY, N_("TEXT"), N_("Follow this function in place of the total")},
    {FIELD(category), RL_FLAGS_ROWS, N_("CATEGORY"), N_("Only code of %s"), list_categories},
    {FIELD(module), RL_FLAGS_ROWS, N_("MODULE"), N_("Only code of this library, or of “program”")},
    {FIELD(sort), RL_FLAGS_ROWS, N_("[-]KEY[:BUILD]"), N_("Order rows by %s; “-” reverses"),
     list_sorts, TRUE},
    {FIELD(kind), RL_FLAGS_CHART, N_("KIND"), "%s", list_kinds, TRUE},
    {FIELD(color), RL_FLAGS_CHART, N_("COLORING"), N_("What colours a heatmap: %s"), list_colorings,
     TRUE},
    {FIELD(target), RL_FLAGS_CHART, N_("BUILD"),
     N_("Where a waterfall ends (default: the fastest build, else the furthest from the "
        "baseline)")},
    {FIELD(title), RL_FLAGS_CHART, N_("TEXT"), N_("Replaces the title that states the result")},
    {FIELD(theme), RL_FLAGS_PAGE, N_("THEME"), "%s", list_themes, TRUE},
    {FIELD(size), RL_FLAGS_PAGE, "WxH", N_("The size in pixels (default: 1600x900)")},
    {FIELD(scale), RL_FLAGS_PAGE, "N", N_("Multiplies the pixels of a PNG (default: 1)")},
};

static gboolean is_taken(const Option *option, guint sets)
{
    gboolean is_hidden =
        option > options && option[-1].offset == option->offset && (option[-1].set & sets);
    return (option->set & sets) && !is_hidden;
}

static char *dup_description(const Option *option, guint sets)
{
    GString *text = g_string_new(_(option->description));
    if (option->list_choices) {
        g_autoptr(GPtrArray) choices = option->list_choices(sets);
        g_autoptr(GPtrArray) shown = g_ptr_array_new();
        g_autofree char *first = g_strdup_printf(_("%s (default)"), (char *)choices->pdata[0]);
        for (guint i = 0; i < choices->len; i++)
            g_ptr_array_add(shown, i == 0 && option->has_default ? first : choices->pdata[i]);
        g_autofree char *list = rl_format_choices(shown);
        g_string_replace(text, "%s", list, 1);
    }
    return g_string_free(text, FALSE);
}

char *rl_flags_describe(guint sets)
{
    GString *text = g_string_new(
        sets & RL_FLAGS_RECORD ? "--build NAME=PATH\n"
        : sets & RL_FLAGS_NO_PATHS
            ? ""
            : "--build NAME=PATH\n--remarks BUILD=PATH\n--refresh\n--where DIMENSION=VALUE\n");
    for (const Option *option = options; option < options + G_N_ELEMENTS(options); option++) {
        if (!is_taken(option, sets))
            continue;
        g_autoptr(GPtrArray) choices = option->list_choices ? option->list_choices(sets) : NULL;
        g_string_append_printf(text, "--%s %s", option->name, option->placeholder);
        for (guint i = 0; choices && i < choices->len; i++)
            g_string_append_printf(text, " %s", (char *)choices->pdata[i]);
        g_string_append_c(text, '\n');
    }
    if (sets & RL_FLAGS_PAGE)
        g_string_append(text, "--source FOLDER\n");
    return g_string_free(g_string_append(text, "--help\n"), FALSE);
}

static char **get_field(RlFlags *self, const Option *option)
{
    return G_STRUCT_MEMBER_P(self, option->offset);
}

GOptionContext *rl_flags_new_parser(RlFlags *self, guint sets)
{
    GOptionContext *parser = g_option_context_new(NULL);
    self->sets = sets;
    g_option_context_set_help_enabled(parser, FALSE);
    for (const Option *option = options; option < options + G_N_ELEMENTS(options); option++) {
        if (!is_taken(option, sets))
            continue;
        g_autofree char *description = dup_description(option, sets);
        /* File names arrive untouched. Strings would be refused past ASCII in the C locale, which
         * batch jobs often run in. */
        const GOptionEntry entries[] = {
            {option->name, option->letter, 0, G_OPTION_ARG_FILENAME, get_field(self, option),
             g_intern_string(description), option->placeholder},
            {0},
        };
        g_option_context_add_main_entries(parser, entries, GETTEXT_PACKAGE);
    }
    const GOptionEntry reading[] = {
        {"build", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &self->named_runs,
         N_("Add the run at PATH, or PATH#BUILD, under this name; repeatable"), N_("NAME=PATH")},
        {"remarks", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &self->remarks,
         N_("Read a build’s optimisation remarks from this file or folder; repeatable"),
         N_("BUILD=PATH")},
        {"where", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &self->where,
         N_("Only the runs with this value, such as threads=8; repeatable"), N_("DIMENSION=VALUE")},
        {"refresh", 0, 0, G_OPTION_ARG_NONE, &self->refresh,
         N_("Read a review’s data again from its sources"), NULL},
        {G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &self->paths, NULL, N_("PATH…")},
        {0},
    };
    const GOptionEntry running[] = {
        {"build", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &self->named_runs,
         N_("A program to run, and the name of its build; repeatable"), N_("NAME=PROGRAM")},
        {G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &self->paths, NULL,
         N_("[-- ARGUMENT…]")},
        {0},
    };
    if (!(sets & RL_FLAGS_NO_PATHS))
        g_option_context_add_main_entries(parser, sets & RL_FLAGS_RECORD ? running : reading,
                                          GETTEXT_PACKAGE);
    const GOptionEntry drawing[] = {
        {"source", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &self->source_folders,
         N_("Where the source files are now; repeatable"), N_("FOLDER")},
        {0},
    };
    if (sets & RL_FLAGS_PAGE)
        g_option_context_add_main_entries(parser, drawing, GETTEXT_PACKAGE);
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
    g_clear_pointer(&self->source_folders, g_strfreev);
    g_clear_pointer(&self->where, g_strfreev);
    g_clear_pointer(&self->named_runs, g_strfreev);
    g_clear_pointer(&self->remarks, g_strfreev);
}
