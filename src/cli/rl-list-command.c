#include "base/rl-format.h"
#include "cli/rl-command.h"
#include "cli/rl-flag-values.h"
#include "cli/rl-inputs.h"
#include "cli/rl-output.h"
#include "render/tables/rl-table-json.h"

#include <glib/gi18n.h>

static void add_json_facts(RlJsonWriter *json, RlBuild *build)
{
    rl_json_open(json, NULL, '{');
    rl_json_add_string(json, "origin", rl_build_get_origin(build));
    rl_json_add_number(json, "wall_time", rl_build_get_wall_time(build));
    rl_json_add_number(json, "profiled_time", rl_build_get_profiled_time(build));
    for (RlFact fact = 0; fact < RL_N_FACTS; fact++)
        rl_json_add_string(json, rl_fact_get_id(fact), rl_build_get_fact(build, fact));
    rl_json_close(json, '}');
}

/* A caveat names those that are set aside. */
static GPtrArray *list_builds(RlReport *report)
{
    GPtrArray *builds = g_ptr_array_new();
    for (guint i = 0; i < rl_report_get_n_builds(report); i++) {
        if (!rl_build_is_aside(rl_report_get_build(report, i)))
            g_ptr_array_add(builds, rl_report_get_build(report, i));
    }
    return builds;
}

static void add_json_report(RlJsonWriter *json, RlReport *report)
{
    g_autoptr(GPtrArray) listed = list_builds(report);
    rl_json_open(json, NULL, '{');
    rl_json_add_string(json, "name", rl_report_get_name(report));
    rl_json_add_string(json, "path", rl_report_get_path(report));
    rl_json_add_string(json, "format", rl_report_get_format(report));
    rl_json_open(json, "builds", '[');
    for (guint i = 0; i < listed->len; i++)
        rl_json_add_string(json, NULL, rl_build_get_name(listed->pdata[i]));
    rl_json_close(json, ']');
    rl_json_add_number(json, "symbols", rl_report_get_n_symbols(report));
    rl_json_open(json, "caveats", '[');
    for (const char *const *caveat = rl_report_get_caveats(report); *caveat; caveat++)
        rl_json_add_string(json, NULL, *caveat);
    rl_json_close(json, ']');
    rl_json_open(json, "facts", '[');
    for (guint i = 0; i < listed->len; i++)
        add_json_facts(json, listed->pdata[i]);
    rl_json_close(json, ']');
    rl_json_close(json, '}');
}

static char *write_json(RlCollection *collection)
{
    RlJsonWriter json = rl_json_start();
    rl_json_open(&json, "reports", '[');
    for (guint i = 0; i < rl_collection_get_n_reports(collection); i++)
        add_json_report(&json, rl_collection_get_report(collection, i));
    rl_json_close(&json, ']');
    rl_json_open(&json, "problems", '[');
    for (guint i = 0; i < rl_collection_get_n_problems(collection); i++) {
        const RlProblem *problem = rl_collection_get_problem(collection, i);
        rl_json_open(&json, NULL, '{');
        rl_json_add_string(&json, "path", problem->path);
        rl_json_add_string(&json, "message", problem->message);
        rl_json_close(&json, '}');
    }
    rl_json_close(&json, ']');
    return rl_json_finish(&json);
}

static void add_grid_report(RlTableGrid *grid, RlReport *report)
{
    g_autoptr(GPtrArray) listed = list_builds(report);
    g_autoptr(GString) builds = g_string_new(NULL);
    for (guint i = 0; i < listed->len; i++)
        g_string_append_printf(builds, "%s%s", i > 0 ? ", " : "",
                               rl_build_get_name(listed->pdata[i]));
    rl_table_grid_add_cell(grid, rl_report_get_name(report));
    rl_table_grid_add_cell(grid, rl_report_get_format(report));
    rl_table_grid_add_cell(grid, rl_format_data(rl_report_get_n_symbols(report)).text);
    rl_table_grid_add_cell(grid, builds->str);
    rl_table_grid_add_cell(grid, rl_report_get_path(report));
}

static char *write_grid(RlCollection *collection, const RlExporter *format)
{
    if (rl_collection_get_n_reports(collection) == 0)
        return g_strdup("");
    gboolean for_people = format->is_for_people;
    g_autoptr(RlTableGrid) grid = rl_table_grid_new();
    rl_table_grid_add_column(grid, for_people ? _("Report") : "name", FALSE);
    rl_table_grid_add_column(grid, for_people ? _("Format") : "format", FALSE);
    rl_table_grid_add_column(grid, for_people ? _("Symbols") : "symbols", TRUE);
    rl_table_grid_add_column(grid, for_people ? _("Builds") : "builds", FALSE);
    rl_table_grid_add_column(grid, for_people ? _("Path") : "path", FALSE);
    for (guint i = 0; i < rl_collection_get_n_reports(collection); i++)
        add_grid_report(grid, rl_collection_get_report(collection, i));
    return rl_table_grid_write(grid, format);
}

static RlExit run(const RlFlags *flags, GError **error)
{
    const RlExporter *format = &rl_text_exporter;
    if (!rl_flag_read_format(flags, &format, error))
        return RL_EXIT_FAILED;
    g_autoptr(RlCollection) collection = rl_inputs_load(flags, error);
    if (!collection)
        return RL_EXIT_FAILED;
    for (guint i = 0; i < rl_collection_get_n_reports(collection); i++)
        rl_inputs_warn_of_caveats(rl_collection_get_report(collection, i));
    g_autofree char *text =
        format == &rl_json_exporter ? write_json(collection) : write_grid(collection, format);
    if (!rl_output_write(NULL, text, error) || !rl_inputs_check_readable(collection, error))
        return RL_EXIT_FAILED;
    return RL_EXIT_DONE;
}

const RlCommand rl_list_command = {
    .name = "list",
    .summary = N_("List the reports found, and the files that could not be read"),
    .details = N_("Shows the names that --report, --builds and --baseline take in other commands."),
    .examples = "  runlens-cli list results\n"
                "  runlens-cli list results --format json\n",
    .flag_sets = RL_FLAGS_FORMAT,
    .run = run,
};
