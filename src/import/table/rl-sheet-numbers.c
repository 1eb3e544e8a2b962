#include "import/table/rl-sheet-numbers.h"

#include "base/rl-error.h"
#include "import/rl-cells.h"
#include "import/table/rl-sheet-units.h"

#include <glib/gi18n.h>
#include <math.h>

#define LONGEST_NUMBER 64
#define LOWER_BOUND "≥ "

/* The length of the thousands separator at @at if three digits follow it, else 0. */
static gsize measure_separator(const char *at, char mark)
{
    static const char *const separators[] = {",", ".", " ", "'", "’", "\u202F"};
    for (guint i = 0; *at != mark && i < G_N_ELEMENTS(separators); i++) {
        gsize length = strlen(separators[i]);
        if (strncmp(at, separators[i], length) == 0 && strspn(at + length, G_CSET_DIGITS) == 3)
            return length;
    }
    return 0;
}

/* Writes @cell with a decimal point and no thousands separators, if it can have @mark. */
static gboolean make_plain(const char *cell, char mark, char plain[LONGEST_NUMBER])
{
    if (strlen(cell) >= LONGEST_NUMBER)
        return FALSE;
    gsize n_digits = strspn(cell, G_CSET_DIGITS);
    gboolean can_group = n_digits >= 1 && n_digits <= 3 && *cell != '0';
    memcpy(plain, cell, n_digits);
    plain += n_digits;
    cell += n_digits;
    for (gsize length; can_group && (length = measure_separator(cell, mark)); cell += length + 3) {
        memcpy(plain, cell + length, 3);
        plain += 3;
    }
    for (; *cell; cell++) {
        if (*cell == (mark == '.' ? ',' : '.'))
            return FALSE;
        *plain++ = *(*cell == mark ? "." : cell);
    }
    *plain = '\0';
    return TRUE;
}

static gboolean can_have_mark(const char *cell, char mark)
{
    char plain[LONGEST_NUMBER];
    return make_plain(cell, mark, plain) && strchr(plain, '.') == strrchr(plain, '.');
}

char rl_number_find_mark(const char *cell)
{
    if (!g_ascii_isdigit(*cell))
        return 0;
    gboolean point = can_have_mark(cell, '.');
    if (point == can_have_mark(cell, ','))
        return 0;
    return point ? '.' : ',';
}

/* Runlens shows large counts as 1.532G. */
static double cut_prefix(char *number)
{
    static const char prefixes[] = "MGT";
    gsize length = strlen(number);
    const char *prefix = length > 1 ? strchr(prefixes, number[length - 1]) : NULL;
    if (!prefix)
        return 1;
    number[length - 1] = '\0';
    return pow(1000, 2 + (double)(prefix - prefixes));
}

/* What follows the last digit. */
static const char *find_suffix(const char *cell)
{
    const char *at = cell + strlen(cell);
    while (at > cell && !g_ascii_isdigit(at[-1]))
        at--;
    return at;
}

double rl_number_find_unit(const char *cell)
{
    const char *suffix = find_suffix(cell);
    return *suffix && g_ascii_isdigit(cell[*cell == '.'])
               ? rl_unit_get_seconds(suffix + (*suffix == ' '))
               : 0;
}

double rl_number_read_loosely(const char *cell, char mark, double *step)
{
    char plain[LONGEST_NUMBER];
    const char *digits = cell + strspn(cell, "+-−");
    *step = 0;
    if (!g_ascii_isdigit(*digits) || !make_plain(digits, mark ? mark : '.', plain))
        return NAN;
    const char *point = strchr(plain, '.');
    *step = 0.5 * pow(10, point ? -(double)strspn(point + 1, G_CSET_DIGITS) : 0);
    return g_ascii_strtod(plain, NULL) * (digits > cell && *cell != '+' ? -1 : 1);
}

static gboolean read_number(const char *cell, char mark, const RlMetric *metric, double *value,
                            GError **error)
{
    char plain[LONGEST_NUMBER];
    if (metric->merge == RL_MERGE_LOWER_BOUND && g_str_has_prefix(cell, LOWER_BOUND))
        cell += strlen(LOWER_BOUND);
    if (!g_ascii_isdigit(cell[strspn(cell, "+-.,")]) || strlen(cell) >= LONGEST_NUMBER)
        return rl_cell_read_value(cell, value, error);
    if (!mark && strpbrk(cell, ".,"))
        return rl_fail(error, RL_ERROR_INPUT,
                       _("“%s” can have a decimal mark or a thousands separator, and no other "
                         "number tells which; write numbers as in 1234.5"),
                       cell);
    if (!make_plain(cell, mark ? mark : '.', plain))
        return rl_fail(error, RL_ERROR_INPUT,
                       _("“%s” does not fit the other numbers, whose decimal mark is “%c”"), cell,
                       mark);
    char *suffix = (char *)find_suffix(plain);
    if (g_str_equal(suffix + (*suffix == ' '), metric->unit))
        *suffix = '\0';
    double factor = metric->decimals == 0 ? cut_prefix(g_strchomp(plain)) : 1;
    if (!rl_cell_read_value(g_strchomp(plain), value, error))
        return FALSE;
    *value *= factor;
    return TRUE;
}

gboolean rl_number_read(const char *cell, char mark, const RlMetric *metric, double scale,
                        double *value, GError **error)
{
    double seconds = g_str_equal(metric->unit, RL_UNIT_SECONDS) ? rl_number_find_unit(cell) : 0;
    g_autofree char *number = seconds > 0 ? g_strndup(cell, find_suffix(cell) - cell) : NULL;
    if (!read_number(number ? number : cell, mark, metric, value, error))
        return FALSE;
    *value *= number ? seconds : scale;
    return TRUE;
}
