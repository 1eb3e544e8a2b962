#include "base/rl-limits.h"
#include "base/rl-text-file.h"
#include "import/maqao/rl-experiment-private.h"
#include "import/rl-csv.h"

#include <string.h>

typedef struct {
    GHashTable *values;
    GPtrArray *titles;
    int key, value;
} Sheet;

static void add_value(GHashTable *values, const char *key, const char *value)
{
    if (!g_hash_table_contains(values, key))
        g_hash_table_insert(values, g_strdup(key), g_strdup(value));
}

/* A sheet has a row for each key, or a column for each. */
static gboolean read_row(GPtrArray *cells, guint line, gpointer data, GError **error)
{
    Sheet *sheet = data;
    if (sheet->titles->len == 0) {
        for (guint i = 0; i < cells->len; i++)
            g_ptr_array_add(sheet->titles, g_strdup(cells->pdata[i]));
        sheet->key = rl_csv_find_column(cells, "metric");
        sheet->value = rl_csv_find_column(cells, "value");
        return TRUE;
    }
    gboolean is_long = sheet->key >= 0 && sheet->value >= 0;
    /* The last cell of a short row may be half a number. */
    if (cells->len < sheet->titles->len || (!is_long && cells->len > sheet->titles->len)) {
        g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA, "");
        return FALSE;
    }
    if (is_long)
        add_value(sheet->values, cells->pdata[sheet->key], cells->pdata[sheet->value]);
    for (guint i = 0; !is_long && i < cells->len; i++)
        add_value(sheet->values, sheet->titles->pdata[i], cells->pdata[i]);
    return TRUE;
}

static gboolean read_sheet(const char *text, const char *path, GHashTable *values)
{
    g_autoptr(GPtrArray) titles = g_ptr_array_new_with_free_func(g_free);
    Sheet sheet = {.values = values, .titles = titles};
    return rl_csv_parse(text, path, ';', RL_CSV_QUOTED, read_row, &sheet, NULL);
}

/* Undoes, in place, what Lua and JSON both do to a string. */
static const char *unquote(char *text)
{
    const char *end = strrchr(text, '"');
    if (*text != '"')
        return g_strchomp(g_strdelimit(text, ",", ' '));
    char *out = text;
    for (const char *in = text + 1; in < end; in++) {
        gboolean is_escape = *in == '\\' && in + 1 < end && strchr("\\\"/n", in[1]);
        in += is_escape;
        *out++ = (char)(is_escape && *in == 'n' ? '\n' : *in);
    }
    *out = '\0';
    return text;
}

/* `a.b.key = value` or `"key" : value,`. No parser will do: MAQAO's JSON is often not valid. */
static void read_assignment(char *line, GHashTable *values)
{
    char *sign = strpbrk(line, "=:");
    if (!sign || g_str_has_prefix(line, "--"))
        return;
    *sign = '\0';
    const char *key = g_strstrip(g_strdelimit(line, "\"", ' '));
    const char *dot = strrchr(key, '.');
    char *value = g_strchug(sign + 1);
    if (!g_str_has_prefix(value, "nil"))
        add_value(values, dot ? dot + 1 : key, unquote(value));
}

static gboolean read_assignments(char *text, GHashTable *values)
{
    gboolean ends_whole = *text && strchr("\r\n}\"", text[strlen(text) - 1]);
    RlLines lines = {text};
    for (char *line; (line = rl_lines_next(&lines));)
        read_assignment(line, values);
    return ends_whole;
}

/* The tables beside "metrics" hold help texts and colours under the same keys. */
static gboolean read_metrics_table(char *text, GHashTable *values)
{
    RlLines lines = {text};
    int depth = 0;
    for (char *line; (line = rl_lines_next(&lines));) {
        if (depth == 0)
            depth = g_str_has_suffix(line, "metrics = {");
        else if (g_str_has_suffix(line, "{"))
            depth++;
        else if (*line == '}' && --depth == 0)
            return TRUE;
        else if (depth == 1)
            read_assignment(line, values);
    }
    return FALSE;
}

static gboolean read_text(char *text, const char *path, GHashTable *values)
{
    if (g_str_has_suffix(path, ".csv"))
        return read_sheet(text, path, values);
    if (g_str_has_suffix(path, "global_metrics.lua"))
        return read_metrics_table(text, values);
    return read_assignments(text, values);
}

GHashTable *rl_experiment_read_values(RlTree *tree, const char *path)
{
    g_autofree char *text = rl_tree_read_text(tree, path, RL_MAX_HTML_BYTES, NULL);
    g_autoptr(GHashTable) values = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    if (!text || !read_text(text, path, values) || g_hash_table_size(values) == 0)
        return NULL;
    return g_steal_pointer(&values);
}
