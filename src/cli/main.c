#include "config.h"

#include "base/rl-locale.h"
#include "cli/rl-command.h"
#include "cli/rl-flag-values.h"
#include "cli/rl-output.h"
#include "import/rl-readers.h"

#include <glib/gi18n.h>
#include <stdio.h>

static const RlCommand *const commands[] = {
    &rl_list_command,    &rl_summary_command, &rl_table_command,  &rl_loops_command,
    &rl_scaling_command, &rl_history_command, &rl_check_command,  &rl_chart_command,
    &rl_slides_command,  &rl_record_command,  &rl_symbol_command,
};

static RlExit print(const char *text, GError **error)
{
    return rl_output_write(NULL, text, error) ? RL_EXIT_DONE : RL_EXIT_FAILED;
}

static char *describe_program(void)
{
    GString *help = g_string_new(
        _("Usage:\n"
          "  runlens-cli COMMAND [OPTION…] PATH…\n"
          "  runlens-cli COMMAND --help\n"
          "  runlens-cli --version\n"
          "\n"
          "Compare the profiles of one program’s builds. A path is a saved review, or a\n"
          "folder or file of:\n"));
    g_autofree char *formats = rl_readers_list_formats("\n  ");
    g_string_append_printf(help, "  %s\n", formats);
    g_string_append_printf(help, "\n%s\n", _("Commands:"));
    for (guint i = 0; i < G_N_ELEMENTS(commands); i++)
        g_string_append_printf(help, "  %-8s%s\n", commands[i]->name, _(commands[i]->summary));
    g_string_append_printf(help, "\n%s\n", _("Examples:"));
    for (guint i = 0; i < G_N_ELEMENTS(commands); i++) {
        const char *examples = commands[i]->examples;
        g_string_append_printf(help, "%.*s\n", (int)strcspn(examples, "\n"), examples);
    }
    g_string_append_printf(
        help, "\n%s\n",
        _("Exit status: 0 done, 1 “check” found a slowdown, 2 wrong usage or an error.\n"
          "For more, run “man runlens-cli”."));
    return g_string_free(help, FALSE);
}

static RlExit print_command_help(const RlCommand *command, GOptionContext *parser, GError **error)
{
    g_autofree char *about = g_strconcat(_(command->summary), "\n\n", _(command->details), NULL);
    g_option_context_set_summary(parser, about);
    g_autofree char *options = g_option_context_get_help(parser, TRUE, NULL);
    g_autofree char *help = g_strconcat(options, _("Examples:"), "\n", command->examples, NULL);
    return print(help, error);
}

static RlExit run_command(const RlCommand *command, char **arguments, GError **error)
{
    g_autofree char *name = g_strconcat("runlens-cli ", command->name, NULL);
    g_set_prgname(name);

    g_auto(RlFlags) flags = {0};
    g_autoptr(GOptionContext) parser = rl_flags_new_parser(&flags, command->flag_sets);
    if (!rl_flags_parse(&flags, parser, arguments, error))
        return RL_EXIT_FAILED;
    return flags.help ? print_command_help(command, parser, error) : command->run(&flags, error);
}

/* Completion and the man page take their lists from this: the commands, or the options of one. */
static RlExit print_completions(const char *name, GError **error)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (guint i = 0; i < G_N_ELEMENTS(commands); i++) {
        g_autofree char *options = rl_flags_describe(commands[i]->flag_sets);
        if (!name)
            g_string_append_printf(text, "%s\n", commands[i]->name);
        else if (g_str_equal(name, commands[i]->name))
            g_string_append(text, options);
    }
    return print(text->str, error);
}

static RlExit dispatch(char **arguments, GError **error)
{
    char *asking_for_help[3] = {NULL, "--help"};
    if (g_strcmp0(arguments[0], "help") == 0 && arguments[1]) {
        asking_for_help[0] = arguments[1];
        arguments = asking_for_help;
    }
    const char *first = arguments[0];
    if (!first || g_strv_contains((const char *[]){"--help", "-h", "help", NULL}, first)) {
        g_autofree char *help = describe_program();
        if (first)
            return print(help, error);
        (void)fputs(help, stderr);
        return RL_EXIT_FAILED;
    }
    if (g_str_equal(first, "--version"))
        return print("runlens-cli " RL_VERSION "\n", error);
    if (g_str_equal(first, "--completions"))
        return print_completions(arguments[1], error);

    g_autoptr(GPtrArray) names = g_ptr_array_new();
    for (guint i = 0; i < G_N_ELEMENTS(commands); i++) {
        if (g_str_equal(first, commands[i]->name))
            return run_command(commands[i], arguments, error);
        g_ptr_array_add(names, (char *)commands[i]->name);
    }
    rl_flag_refuse_name(_("unknown command"), first, names, error);
    return RL_EXIT_FAILED;
}

int main(int argc, char **argv)
{
    rl_locale_init();

    g_autoptr(GError) error = NULL;
    RlExit status = dispatch(argv + MIN(argc, 1), &error);
    if (error)
        rl_output_complain(error->message);
    return (int)status;
}
