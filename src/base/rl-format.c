#include "base/rl-format.h"

#include <glib/gi18n.h>
#include <locale.h>
#include <math.h>

static RlFigure G_GNUC_PRINTF(1, 2) print(const char *format, ...)
{
    RlFigure figure;
    va_list arguments;
    va_start(arguments, format);
    g_vsnprintf(figure.text, sizeof figure.text, format, arguments);
    va_end(arguments);
    return figure;
}

static gboolean rounds_to_zero(double value, int decimals)
{
    return fabs(value) < 0.5 * pow(10, -decimals);
}

static char mark_of_locale;

void rl_format_follow_locale(void)
{
    mark_of_locale = *localeconv()->decimal_point == ',' ? ',' : '.';
}

static RlFigure print_digits(const char *format, double value)
{
    RlFigure figure;
    char *point = strchr(g_ascii_formatd(figure.text, sizeof figure.text, format, value), '.');
    if (point && mark_of_locale)
        *point = mark_of_locale;
    /* Translators: "." or ",", between the units and the tenths of a number */
    else if (point && g_str_equal(C_("decimal mark", "."), ","))
        *point = ',';
    return figure;
}

RlFigure rl_format_number(double value, int decimals)
{
    const char *sign = value < 0 && !rounds_to_zero(value, decimals) ? "−" : "";
    if (decimals == 0 && fabs(value) >= 1e6 && fabs(value) < 1e15) {
        int thousands = fabs(value) >= 999.95e9 ? 4 : fabs(value) >= 999.95e6 ? 3 : 2;
        return print("%s%s%c", sign, print_digits("%.4g", fabs(value) / pow(1000, thousands)).text,
                     "MGT"[thousands - 2]);
    }
    RlFigure format = fabs(value) >= 1e15 ? (RlFigure){"%.3g"} : print("%%.%df", decimals);
    return print("%s%s", sign, print_digits(format.text, fabs(value)).text);
}

RlFigure rl_format_change(double change, int decimals)
{
    const char *sign = change > 0 && !rounds_to_zero(change, decimals) ? "+" : "";
    return print("%s%s", sign, rl_format_number(change, decimals).text);
}

RlFigure rl_format_seconds(double seconds)
{
    return rl_format_amount(seconds, 2, "s");
}

static RlFigure print_percent(double percent, int decimals)
{
    /* Translators: a percentage, such as 69% */
    return print(_("%s%%"), rl_format_number(percent, decimals).text);
}

RlFigure rl_format_amount(double value, int decimals, const char *unit)
{
    if (g_str_equal(unit, "%"))
        return print_percent(value, decimals);
    RlFigure number = rl_format_number(value, decimals);
    if (g_str_equal(unit, "×"))
        return print("%s×", number.text);
    return *unit ? print("%s %s", number.text, unit) : number;
}

static gboolean starts_with_word(const char *text, const char *word)
{
    return g_str_has_prefix(text, word) && !g_unichar_isalnum(g_utf8_get_char(text + strlen(word)));
}

static gboolean starts_unit(const char *text, const char *at, const char *unit)
{
    return at > text && g_ascii_isdigit(at[-1]) && starts_with_word(at, unit);
}

gboolean rl_format_is_unit_gap(const char *text, const char *at)
{
    static const char *const units[] = {" s", " ms", " µs", " ns", " min", " h"};
    const int cpu = strlen(" CPU");
    gboolean follows_cpu = at - text > cpu && starts_unit(text, at - cpu, " CPU");
    for (guint i = 0; *at == ' ' && i < G_N_ELEMENTS(units); i++) {
        if (starts_unit(text, at, units[i]) || (follows_cpu && starts_with_word(at, units[i])) ||
            (starts_unit(text, at, " CPU") && starts_with_word(at + cpu, units[i])))
            return TRUE;
    }
    return FALSE;
}

char *rl_format_bind_units(const char *text)
{
    GString *bound = g_string_new(NULL);
    for (const char *at = text; *at; at++) {
        if (rl_format_is_unit_gap(text, at))
            g_string_append(bound, "\u00A0");
        else
            g_string_append_c(bound, *at);
    }
    return g_string_free(bound, FALSE);
}

RlFigure rl_format_ratio(double ratio)
{
    int decimals = ratio >= 99.95 ? 0 : ratio >= 9.995 ? 1 : ratio >= 0.05 ? 2 : 3;
    return print("%s×", rl_format_number(ratio, decimals).text);
}

RlFigure rl_format_share(double share)
{
    return print_percent(100 * share, fabs(share) < 0.0995 ? 1 : 0);
}

RlFigure rl_format_data(double value)
{
    RlFigure figure;
    g_ascii_formatd(figure.text, sizeof figure.text, "%.12g", value + 0.0);
    return figure;
}

char *rl_format_list(const char *const *names, guint n_names, guint most)
{
    if (n_names < 2)
        return g_strdup(n_names == 1 ? names[0] : "");

    guint leading = MAX(MIN(n_names, most), 2) - 1;
    g_autoptr(GString) head = g_string_new(names[0]);
    for (guint i = 1; i < leading; i++)
        g_string_append_printf(head, ", %s", names[i]);

    guint rest = n_names - leading;
    if (rest == 1)
        /* Translators: the end of a list of names */
        return g_strdup_printf(_("%s and %s"), head->str, names[leading]);
    return g_strdup_printf(ngettext("%s and %u more", "%s and %u more", rest), head->str, rest);
}

char *rl_format_choices(const GPtrArray *names)
{
    g_autoptr(GString) head = g_string_new(names->len > 0 ? names->pdata[0] : "");
    if (names->len < 2)
        return g_strdup(head->str);
    for (guint i = 1; i + 1 < names->len; i++)
        g_string_append_printf(head, ", %s", (char *)names->pdata[i]);
    /* Translators: the end of a list of choices */
    return g_strdup_printf(_("%s or %s"), head->str, (char *)names->pdata[names->len - 1]);
}

char *rl_format_printable(const char *text)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    GString *printable = g_string_sized_new(strlen(valid));
    for (const char *at = valid; *at; at = g_utf8_next_char(at)) {
        gunichar c = g_utf8_get_char(at);
        gboolean breaks_line = c == 0x2028 || c == 0x2029;
        gboolean is_not_xml = c == 0xFFFE || c == 0xFFFF;
        /* These would turn the rest of the line, figures included, from right to left. */
        gboolean reorders = (c >= 0x202A && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069);
        g_string_append_unichar(
            printable, g_unichar_iscntrl(c) || breaks_line || is_not_xml || reorders ? ' ' : c);
    }
    return g_string_free(printable, FALSE);
}
