#include "cli/rl-flag-values.h"

#include "base/rl-error.h"
#include "base/rl-format.h"
#include "base/rl-limits.h"
#include "model/view/rl-view.h"

#include <glib/gi18n.h>

#define MOST_NAMES_LISTED 100

gboolean rl_flag_read_enum(const char *flag, const char *text, GType type, int *value,
                           GError **error)
{
    return !text || rl_enum_parse(type, text, value, error) || rl_error_locate(error, flag, 0);
}

gboolean rl_flag_read_number(const char *flag, const char *text, double least, double most,
                             double *value, GError **error)
{
    if (!text)
        return TRUE;
    char *end = NULL;
    double number = g_ascii_strtod(text, &end);
    gboolean is_decimal = *text && !*end && text[strspn(text, "0123456789.")] == '\0';
    if (!is_decimal || number < least || number > most) {
        rl_fail(error, RL_ERROR_CHOICE, _("“%s” is not a number from %s to %s, written like 2.5"),
                text, rl_format_data(least).text, rl_format_data(most).text);
        return rl_error_locate(error, flag, 0);
    }
    *value = number;
    return TRUE;
}

static gboolean read_count(const char *text, int most, int *count)
{
    guint64 number = 0;
    if (!g_ascii_string_to_unsigned(text, 10, 1, most, &number, NULL))
        return FALSE;
    *count = (int)number;
    return TRUE;
}

gboolean rl_flag_read_top(const char *text, int *top, GError **error)
{
    if (g_strcmp0(text, "all") == 0)
        *top = RL_TOP_ALL;
    else if (text && !read_count(text, G_MAXINT, top))
        return rl_fail(error, RL_ERROR_CHOICE,
                       _("--top: “%s” is neither a number of rows from 1 up nor “all”"), text);
    return TRUE;
}

static gboolean read_size(const char *text, int *width, int *height, GError **error)
{
    if (!text)
        return TRUE;
    g_auto(GStrv) sides = g_strsplit_set(text, "xX", -1);
    if (g_strv_length(sides) == 2 && read_count(sides[0], RL_MAX_PNG_SIDE, width) &&
        read_count(sides[1], RL_MAX_PNG_SIDE, height))
        return TRUE;
    return rl_fail(error, RL_ERROR_CHOICE,
                   _("--size: “%s” is not a size like 1600x900, with sides from 1 to %d"), text,
                   RL_MAX_PNG_SIDE);
}

static gboolean read_theme(const char *text, gboolean *dark, GError **error)
{
    if (!text)
        return TRUE;
    *dark = g_str_equal(text, "dark");
    if (*dark || g_str_equal(text, "light"))
        return TRUE;
    rl_fail(error, RL_ERROR_CHOICE, _("“%s” is not one of: %s"), text, "light, dark");
    return rl_error_locate(error, "--theme", 0);
}

gboolean rl_flag_read_format(const RlFlags *flags, const RlExporter **format, GError **error)
{
    guint uses = rl_flags_get_format_uses(flags->sets);
    const RlExporter *implied =
        flags->output ? rl_exporter_for_path(uses | RL_USE_TABLE, flags->output, NULL) : NULL;
    const char *id =
        flags->format ? flags->format : (implied ? implied : rl_exporter_get(uses, 0))->id;
    g_autoptr(GPtrArray) ids = rl_exporters_list_ids(uses);
    *format = rl_exporter_find(uses, id);
    return *format || rl_flag_refuse_name("--format", id, ids, error);
}

gboolean rl_flag_refuse_name(const char *flag, const char *text, GPtrArray *names, GError **error)
{
    g_autofree char *list =
        rl_format_list((const char *const *)names->pdata, names->len, MOST_NAMES_LISTED);
    if (text)
        rl_fail(error, RL_ERROR_CHOICE, _("“%s” is not one of: %s"), text, list);
    else
        rl_fail(error, RL_ERROR_CHOICE, _("choose one of: %s"), list);
    return rl_error_locate(error, flag, 0);
}

gboolean rl_flag_read_page(const RlFlags *flags, RlExportOptions *options, GError **error)
{
    const double smallest_scale = 0.01;
    const double largest_scale = 100;
    return read_size(flags->size, &options->width, &options->height, error) &&
           rl_flag_read_number("--scale", flags->scale, smallest_scale, largest_scale,
                               &options->scale, error) &&
           read_theme(flags->theme, &options->dark, error);
}
