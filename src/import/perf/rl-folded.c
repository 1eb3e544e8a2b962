/* Folded stacks: "root;caller;leaf count" on each line. */

#include "base/rl-error.h"
#include "base/rl-limits.h"
#include "base/rl-text-file.h"
#include "import/perf/rl-perf-profile.h"
#include "import/rl-readers.h"

#include <glib/gi18n.h>

#define MAX_COUNT_DIGITS 40
#define LINES_TO_RECOGNISE 2

static char *next_stack(RlLines *lines)
{
    char *line = rl_lines_next(lines);
    while (line && (!*line || *line == '#'))
        line = rl_lines_next(lines);
    return line;
}

static char *skip_digits_back(const char *line, char *at)
{
    while (at > line && g_ascii_isdigit(at[-1]))
        at--;
    return at;
}

/* Cuts the count off the end of @line, or returns NAN. */
static double cut_count(char *line)
{
    char *count = skip_digits_back(line, line + strlen(line));
    if (*count && count > line + 1 && count[-1] == '.' && g_ascii_isdigit(count[-2]))
        count = skip_digits_back(line, count - 1);
    if (!*count || strlen(count) > MAX_COUNT_DIGITS || count == line || !g_ascii_isspace(count[-1]))
        return NAN;
    count[-1] = '\0';
    g_strchomp(line);
    return g_ascii_strtod(count, NULL);
}

/* Collapsers mark kernel, JIT and inlined frames, and name a frame without a symbol "[module]". */
static void add_leaf(RlPerfProfile *profile, char *leaf, double count)
{
    gsize length = strlen(leaf);
    gboolean is_kernel = g_str_has_suffix(leaf, "_[k]");
    if (is_kernel || g_str_has_suffix(leaf, "_[j]") || g_str_has_suffix(leaf, "_[i]"))
        leaf[length - strlen("_[k]")] = '\0';
    gboolean is_module = *leaf == '[' && g_str_has_suffix(leaf, "]");
    g_autofree char *module = is_module ? g_strndup(leaf + 1, strlen(leaf) - 2) : g_strdup("");
    RlSymbol symbol = {*leaf ? leaf : RL_PERF_NO_SYMBOL, is_kernel ? RL_PERF_KERNEL_MODULE : module,
                       RL_CATEGORY_NONE};
    rl_perf_profile_add(profile, &symbol, count);
}

/* A difference has two counts on every line, whereas a name such as "Thread 2" only seems to. */
static gboolean ends_in_count(const char *stack)
{
    g_autofree char *copy = g_strdup(stack);
    return !isnan(cut_count(copy));
}

/* A semicolon in brackets, as in Rust's "[f64; 4]", is part of a name. */
static char *find_leaf(char *stack)
{
    guint depth = 0;
    for (char *at = stack + strlen(stack); at > stack; at--) {
        if (at[-1] == ';' && depth == 0 && !g_str_has_prefix(at, "::"))
            return at;
        depth += at[-1] == ']';
        depth -= at[-1] == '[' && depth > 0;
    }
    char *semicolon = depth > 0 ? strrchr(stack, ';') : NULL;
    return semicolon ? semicolon + 1 : stack;
}

/* bpftrace indents frames, and adds the offset into the function: "relax+12". */
static char *trim_frame(char *frame)
{
    char *plus = strrchr(g_strchug(frame), '+');
    if (plus && plus > frame && plus[1] && !plus[1 + strspn(plus + 1, G_CSET_DIGITS)])
        *plus = '\0';
    return frame;
}

static gboolean add_stack(RlPerfProfile *profile, char *line, gboolean *is_difference,
                          GError **error)
{
    double count = cut_count(line);
    if (isnan(count))
        return rl_fail(error, RL_ERROR_INPUT, _("the stack does not end in a space and a count"));
    *is_difference = *is_difference && ends_in_count(line);
    add_leaf(profile, trim_frame(find_leaf(line)), count);
    return TRUE;
}

static RlReport *read_stacks(const RlInput *input, GError **error)
{
    g_autofree char *text = rl_tree_read_text(input->tree, input->path, RL_MAX_TABLE_BYTES, error);
    if (!text)
        return NULL;
    g_autoptr(RlPerfProfile) profile = rl_perf_profile_new();
    RlLines lines = {rl_text_make_plain(text)};
    gboolean is_difference = TRUE;
    /* Fractions are weights, which tell nothing of the number of samples. */
    gboolean are_whole = TRUE;
    guint first_line = 0;
    for (char *line; (line = next_stack(&lines));) {
        first_line = first_line > 0 ? first_line : lines.number;
        if (!add_stack(profile, line, &is_difference, error)) {
            rl_error_locate(error, input->path, lines.number);
            return NULL;
        }
        are_whole &= fmod(rl_perf_profile_get_sum(profile), 1) == 0;
    }
    if (is_difference && first_line > 0) {
        rl_fail(error, RL_ERROR_INPUT,
                _("the stack has two counts; open the two profiles, not their difference"));
        rl_error_locate(error, input->path, first_line);
        return NULL;
    }
    g_autoptr(RlReportBuilder) builder = rl_perf_profile_start_report(input, NULL);
    rl_report_builder_set_unit(builder, RL_UNIT_COUNTS);
    double total = rl_perf_profile_get_sum(profile);
    if (are_whole)
        rl_build_set_samples(rl_report_get_build(rl_report_builder_peek(builder), 0), total);
    RlReport *report = rl_perf_profile_fill_report(profile, builder, 1, total, error)
                           ? rl_report_builder_finish(builder, error)
                           : NULL;
    if (!report)
        rl_error_locate(error, input->path, 0);
    return report;
}

static gboolean starts_with_stacks(const char *head)
{
    g_autofree char *text = g_strdup(head);
    RlLines lines = {rl_text_make_plain(text)};
    guint n_stacks = 0;
    for (char *line; (line = next_stack(&lines));) {
        if (isnan(cut_count(line)))
            return FALSE;
        gboolean is_last = !lines.rest[strspn(lines.rest, " \t\r\n")];
        /* "name; 3" could as well be a row of a table. */
        n_stacks += !g_str_has_suffix(line, ";");
        if (n_stacks >= (is_last ? 1 : LINES_TO_RECOGNISE) && strchr(head, ';'))
            return TRUE;
    }
    return FALSE;
}

static RlMatch match(const RlTreeEntry *entry)
{
    return (RlMatch){starts_with_stacks(entry->text) ? RL_SCORE_LIKELY : RL_SCORE_NONE, TRUE};
}

const RlReader rl_folded_reader = {
    .id = "folded",
    .label = N_("folded stacks"),
    .match = match,
    .read = read_stacks,
    .copy_rank = RL_PERF_RANK_FOLDED,
};
