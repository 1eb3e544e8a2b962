#include "import/profilers/rl-columns.h"

#include "base/rl-error.h"
#include "import/rl-csv.h"
#include "import/table/rl-sheet-units.h"

#include <glib/gi18n.h>
#include <math.h>

#define BLANKS " \t"
/* Low enough that sums and squares stay finite. */
#define LARGEST_NUMBER 1e30

const char *rl_text_find_key(const char *text, const char *key)
{
    for (const char *at = text; (at = strstr(at, key)); at++) {
        const char *start = at;
        while (start > text && strchr(BLANKS, start[-1]))
            start--;
        if (start == text || start[-1] == '\n' || start[-1] == '\r')
            return at + strlen(key);
    }
    return NULL;
}

char *rl_text_dup_value(const char *text, const char *key)
{
    const char *value = rl_text_find_key(text, key);
    return value ? g_strstrip(g_strndup(value, strcspn(value, "\r\n"))) : NULL;
}

char *rl_columns_cut_word(char **rest)
{
    char *word = *rest + strspn(*rest, BLANKS);
    char *end = word + strcspn(word, BLANKS);
    *rest = end + strspn(end, BLANKS);
    *end = '\0';
    return word;
}

static gboolean keep_cells(GPtrArray *cells, guint line, gpointer builder, GError **error)
{
    guint n_cells = cells->len;
    while (n_cells > 0 && !*(const char *)cells->pdata[n_cells - 1])
        n_cells--;
    for (guint i = 0; i < n_cells; i++)
        g_strv_builder_add(builder, cells->pdata[i]);
    return TRUE;
}

GStrv rl_columns_split_csv(const char *line, char delimiter, GError **error)
{
    g_autoptr(GStrvBuilder) cells = g_strv_builder_new();
    if (rl_csv_parse(line, "", delimiter, RL_CSV_QUOTED, keep_cells, cells, NULL))
        return g_strv_builder_end(cells);
    rl_fail(error, RL_ERROR_INPUT, _("a quote is never closed"));
    return NULL;
}

int rl_columns_find(GStrv titles, const char *title)
{
    for (int i = 0; titles && titles[i]; i++) {
        if (g_str_equal(titles[i], title))
            return i;
    }
    return -1;
}

const char *rl_columns_get(GStrv cells, int index)
{
    return cells && index >= 0 && (guint)index < g_strv_length(cells) ? cells[index] : "";
}

double rl_columns_scan(const char *text, const char **rest)
{
    char *end = (char *)text;
    gboolean is_decimal = g_ascii_isdigit(text[*text == '.']) && g_ascii_tolower(text[1]) != 'x';
    double value = is_decimal ? g_ascii_strtod(text, &end) : NAN;
    if (rest)
        *rest = end;
    return value <= LARGEST_NUMBER && (rest || !*end) ? value : NAN;
}

gboolean rl_columns_read(const char *cell, double *value, GError **error)
{
    *value = rl_columns_scan(cell, NULL);
    return !isnan(*value) ||
           rl_fail(error, RL_ERROR_INPUT, _("expected a number such as 1.5 but found “%s”"), cell);
}

gboolean rl_columns_read_grouped(const char *cell, double *value, GError **error)
{
    g_autoptr(GString) digits = g_string_new(cell);
    if (strchr(cell, ',') &&
        g_regex_match_simple("^[1-9]\\d{0,2}(,\\d{3})+(\\.\\d*)?$", cell, 0, 0))
        g_string_replace(digits, ",", "", 0);
    return rl_columns_read(digits->str, value, error);
}

double rl_columns_get_unit_seconds(const char *unit)
{
    double seconds = rl_unit_get_seconds(unit);
    return seconds > 0 ? seconds : NAN;
}

double rl_duration_scan(const char *text)
{
    if (!text)
        return NAN;
    const char *unit = NULL;
    double amount = rl_columns_scan(text, &unit);
    return amount * rl_columns_get_unit_seconds(unit + strspn(unit, BLANKS));
}

/* strptime() would expect the months of the user's language. */
char *rl_date_dup_from_ctime(const char *text)
{
    static const char *const months[] = {"Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul",
                                         "Aug", "Sep", "Oct", "Nov", "Dec", NULL};
    g_auto(GStrv) words = g_regex_split_simple(" +", text ? text : "", 0, 0);
    int month = rl_columns_find((GStrv)months, rl_columns_get(words, 1));
    if (month < 0 || g_strv_length(words) != 5)
        return NULL;
    return g_strdup_printf("%s-%02d-%s%sT%s", words[4], month + 1, strlen(words[2]) < 2 ? "0" : "",
                           words[2], words[3]);
}
