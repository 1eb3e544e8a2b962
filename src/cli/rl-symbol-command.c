#include "base/rl-error.h"
#include "base/rl-format.h"
#include "base/rl-limits.h"
#include "cli/rl-command.h"
#include "cli/rl-output.h"
#include "symbols/rl-symbol.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <stdio.h>

#define BYTE_ORDER_MARK "\xef\xbb\xbf"

static gboolean check_line(const char *line, gsize length, GError **error)
{
    if (!g_utf8_validate_len(line, length, NULL))
        return rl_fail(error, RL_ERROR_INPUT, _("the line is not UTF-8 text"));
    gsize name_length = strcspn(line, "\t\r\n");
    return name_length <= RL_MAX_NAME_BYTES ||
           rl_fail(error, RL_ERROR_LIMIT, _("the name has %zu bytes; the limit is %u"), name_length,
                   RL_MAX_NAME_BYTES);
}

static char *describe_symbol(const char *line)
{
    g_auto(GStrv) cells = g_strsplit(line, "\t", 3);
    const char *name = cells[0] ? g_strstrip(cells[0]) : "";
    const char *module = cells[0] && cells[1] ? g_strstrip(cells[1]) : "";
    if (g_str_equal(module, "-"))
        module = "";

    g_autoptr(GString) function = g_string_new(NULL);
    rl_symbol_reduce(name, module, function);
    RlCategory category = rl_symbol_categorise(name, function->str, module);
    g_autofree char *printable = rl_format_printable(function->str);
    return g_strconcat(printable, "\t", rl_category_get_id(category), "\n", NULL);
}

/* A line that is refused gets an empty answer, so that the output stays in step with the input. */
static char *answer(const char *line, gsize length, guint number)
{
    g_autoptr(GError) problem = NULL;
    if (check_line(line, length, &problem)) {
        gboolean is_marked = g_str_has_prefix(line, BYTE_ORDER_MARK);
        return describe_symbol(line + (is_marked ? strlen(BYTE_ORDER_MARK) : 0));
    }
    rl_error_locate(&problem, _("standard input"), number);
    rl_output_problem(problem->message);
    return describe_symbol("");
}

static RlExit run(const RlFlags *flags, GError **error)
{
    g_autofree char *line = NULL;
    size_t capacity = 0;
    ssize_t length = 0;
    for (guint number = 1; (length = getline(&line, &capacity, stdin)) >= 0; number++) {
        g_autofree char *text = answer(line, length, number);
        if (!rl_output_write(NULL, text, error))
            return RL_EXIT_FAILED;
    }
    if (feof(stdin))
        return RL_EXIT_DONE;
    const char *cause = g_strerror(errno);
    rl_fail(error, RL_ERROR_INPUT, _("cannot read standard input: %s"), cause);
    return RL_EXIT_FAILED;
}

const RlCommand rl_symbol_command = {
    .name = "symbol",
    .summary = N_("Print the function and category of each symbol on standard input"),
    .details = N_("Each line is a symbol, or a symbol, a tab and its module. An anonymous symbol\n"
                  "gets an empty function."),
    .examples = "  echo 'solve._omp_fn.1' | runlens-cli symbol\n"
                "  printf '__memcpy_evex_unaligned\\tlibc.so.6\\n' | runlens-cli symbol\n",
    .flag_sets = RL_FLAGS_NO_PATHS,
    .run = run,
};
