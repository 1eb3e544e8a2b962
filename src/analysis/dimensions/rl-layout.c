#include "analysis/dimensions/rl-layout.h"

#include "base/rl-error.h"
#include "base/rl-format.h"
#include "model/rl-name-values.h"

#include <glib/gi18n.h>

struct _RlLayout {
    GRegex *regex;
    guint depth;
};

static const char *const date_parts[] = {"year", "month", "day", NULL};

static const char *get_expression(RlDimension dimension)
{
    switch (rl_dimension_get_type(dimension)) {
    case RL_DIMENSION_NUMBER:
        return "[^/0-9]*0*(?<%>[1-9][0-9]{0,6})[^/0-9]*?";
    case RL_DIMENSION_DATE:
        return "(?<%>[^/]*?[0-9]{4}[^/]*?)";
    default:
        return "(?<%>[^/]+?)";
    }
}

static gboolean append_field(GString *expression, const char *word, GError **error)
{
    RlDimension dimension = rl_dimension_find(word);
    gboolean is_date_part = g_strv_contains(date_parts, word);
    if (dimension == RL_N_DIMENSIONS && !is_date_part) {
        g_autoptr(GPtrArray) ids = rl_dimensions_list_ids();
        for (const char *const *part = date_parts; *part; part++)
            g_ptr_array_add(ids, (char *)*part);
        g_autofree char *choices = rl_format_choices(ids);
        return rl_fail(error, RL_ERROR_CHOICE, _("“{%s}” means nothing; use %s"), word, choices);
    }
    const char *id = is_date_part ? word : rl_dimension_get_id(dimension);
    g_autofree char *group = g_strdup_printf("(?<%s>", id);
    if (strstr(expression->str, group))
        return rl_fail(error, RL_ERROR_CHOICE, _("“{%s}” is there twice"), word);
    const char *digits = g_str_equal(id, "year") ? "(?<%>[0-9]{4}|[0-9]{2})" : "(?<%>[0-9]{1,2})";
    g_autoptr(GString) field = g_string_new(is_date_part ? digits : get_expression(dimension));
    g_string_replace(field, "%", id, 1);
    g_string_append(expression, field->str);
    return TRUE;
}

static gboolean translate(const char *pattern, GString *expression, GError **error)
{
    for (const char *at = pattern; *at;) {
        gsize length = strcspn(at, "{}*");
        const char *end = strchr(at, '}');
        if (length > 0) {
            g_autofree char *literal = g_regex_escape_string(at, (int)length);
            g_string_append(expression, literal);
            at += length;
        } else if (*at == '*') {
            g_string_append(expression, "[^/]*");
            at += strspn(at, "*");
        } else if (*at == '}' || !end) {
            return rl_fail(error, RL_ERROR_CHOICE, _("a brace has no partner"));
        } else {
            g_autofree char *word = g_strndup(at + 1, end - at - 1);
            if (!append_field(expression, word, error))
                return FALSE;
            at = end + 1;
        }
    }
    guint n_date_parts =
        !!strstr(pattern, "{year}") + !!strstr(pattern, "{month}") + !!strstr(pattern, "{day}");
    if (n_date_parts % 3 != 0)
        return rl_fail(error, RL_ERROR_CHOICE, _("a date needs {year}, {month} and {day}"));
    return strchr(pattern, '{') ||
           rl_fail(error, RL_ERROR_CHOICE, _("it names no dimension, such as {threads}"));
}

RlLayout *rl_layout_new(const char *pattern, GError **error)
{
    g_autoptr(GString) bare = g_string_new(pattern + strspn(pattern, "/"));
    while (g_str_has_suffix(bare->str, "/"))
        g_string_truncate(bare, bare->len - 1);
    rl_name_drop_extensions(bare);
    g_autoptr(GString) expression = g_string_new("^");
    if (!translate(bare->str, expression, error))
        return NULL;
    RlLayout layout = {g_regex_new(g_string_append(expression, "$")->str, 0, 0, error), 1};
    for (const char *at = bare->str; *at; at++)
        layout.depth += *at == '/';
    return layout.regex ? g_memdup2(&layout, sizeof layout) : NULL;
}

void rl_layout_free(RlLayout *self)
{
    g_regex_unref(self->regex);
    g_free(self);
}

guint rl_layout_get_depth(const RlLayout *self)
{
    return self->depth;
}

gboolean rl_layout_read(const RlLayout *self, char *const *parts, char *texts[RL_N_DIMENSIONS])
{
    g_autoptr(GString) path = g_string_new(parts[0]);
    for (guint i = 1; i < self->depth; i++)
        g_string_append_printf(path, "/%s", parts[i]);
    g_autoptr(GMatchInfo) match = NULL;
    if (!g_regex_match(self->regex, path->str, 0, &match))
        return FALSE;
    for (RlDimension dimension = 0; dimension < RL_N_DIMENSIONS; dimension++)
        texts[dimension] = g_match_info_fetch_named(match, rl_dimension_get_id(dimension));
    g_autofree char *year = g_match_info_fetch_named(match, "year");
    g_autofree char *month = g_match_info_fetch_named(match, "month");
    g_autofree char *day = g_match_info_fetch_named(match, "day");
    if (year && !texts[RL_BY_DATE])
        texts[RL_BY_DATE] = g_strconcat(year[2] ? "" : "20", year, month[1] ? "-" : "-0", month,
                                        day[1] ? "-" : "-0", day, NULL);
    return TRUE;
}
