/* The tables that Runlens writes as JSON. */

#include "base/rl-error.h"
#include "base/rl-json.h"
#include "base/rl-limits.h"
#include "base/rl-text-file.h"
#include "import/rl-cells.h"
#include "import/rl-readers.h"
#include "import/table/rl-sheet-report.h"

#include <glib/gi18n.h>

static const char *const text_keys[] = {"name", "module", "category"};
static const char *const text_titles[] = {"Name", "Module", "Category"};

static RlMatch match(const RlTreeEntry *entry)
{
    const char *head = entry->text;
    gboolean is_table = head[strspn(head, " \t\r\n")] == '{' && strstr(head, "\"rows\"") &&
                        strstr(head, "\"metric\"") && strstr(head, "\"report\"") &&
                        !strstr(head, "\"version\"");
    return (RlMatch){is_table ? RL_SCORE_SURE : RL_SCORE_NONE};
}

static gboolean fail_with_shape(const char *key, GError **error)
{
    return rl_fail(error, RL_ERROR_INPUT, _("“%s” is not as Runlens writes it"), key);
}

static JsonObject *get_object(JsonArray *array, guint index)
{
    JsonNode *node = json_array_get_element(array, index);
    return JSON_NODE_HOLDS_OBJECT(node) ? json_node_get_object(node) : NULL;
}

static const RlMetric *read_metric(const char *id)
{
    const RlMetric *known = rl_metric_find_known(id);
    return known ? known : rl_cell_read_metric(id);
}

static char *make_title(const char *build, const char *metric, const char *quantity)
{
    g_autofree char *heading = rl_metric_dup_heading(read_metric(metric));
    return g_strjoin(" ", build, g_str_equal(quantity, "value") ? heading : quantity, NULL);
}

/* The window's table describes each column. */
static gboolean add_column_titles(GPtrArray *titles, JsonArray *columns, GError **error)
{
    for (guint i = 0; i < json_array_get_length(columns); i++) {
        JsonObject *column = get_object(columns, i);
        const char *build = NULL;
        const char *metric = NULL;
        const char *quantity = "value";
        if (!column || !rl_json_get_string(column, "build", &build, NULL) ||
            !rl_json_get_string(column, "metric", &metric, NULL) ||
            !rl_json_get_string(column, "quantity", &quantity, NULL) || !build || !metric)
            return fail_with_shape("columns", error);
        g_ptr_array_add(titles, make_title(build, metric, quantity));
    }
    return TRUE;
}

static gboolean add_titles(GPtrArray *titles, JsonObject *root, GError **error)
{
    JsonArray *columns = NULL;
    JsonArray *builds = NULL;
    const char *metric = "";
    if (!rl_json_get_array(root, "columns", &columns, error) ||
        !rl_json_get_array(root, "builds", &builds, error) ||
        !rl_json_get_string(root, "metric", &metric, error))
        return FALSE;
    if (columns)
        return add_column_titles(titles, columns, error);
    for (guint i = 0; builds && i < json_array_get_length(builds); i++) {
        JsonNode *build = json_array_get_element(builds, i);
        if (json_node_get_value_type(build) != G_TYPE_STRING)
            return fail_with_shape("builds", error);
        g_ptr_array_add(titles, make_title(json_node_get_string(build), metric, "value"));
    }
    return TRUE;
}

static gboolean add_row(RlSheet *sheet, JsonObject *row, GError **error)
{
    g_autoptr(GPtrArray) cells = g_ptr_array_new_with_free_func(g_free);
    JsonArray *values = NULL;
    gint64 level = 0;
    if (!rl_json_get_array(row, "values", &values, error) ||
        !rl_json_get_int(row, "level", &level, error))
        return FALSE;
    for (guint i = 0; i < G_N_ELEMENTS(text_keys); i++) {
        const char *text = "";
        if (!rl_json_get_string(row, text_keys[i], &text, error))
            return FALSE;
        g_ptr_array_add(cells, g_utf8_make_valid(text, -1));
    }
    for (guint i = 0; values && i < json_array_get_length(values); i++) {
        JsonNode *value = json_array_get_element(values, i);
        GType type = json_node_get_value_type(value);
        char text[G_ASCII_DTOSTR_BUF_SIZE] = "NA";
        if (type == G_TYPE_DOUBLE || type == G_TYPE_INT64)
            g_ascii_dtostr(text, sizeof text, json_node_get_double(value));
        else if (!JSON_NODE_HOLDS_NULL(value))
            return fail_with_shape("values", error);
        g_ptr_array_add(cells, g_strdup(text));
    }
    if (cells->len != rl_sheet_get_row(sheet, 0)->n_cells)
        return fail_with_shape("values", error);
    if (level == 0)
        rl_sheet_add_row(sheet, cells, 0);
    return TRUE;
}

static gboolean read_table(RlSheet *sheet, JsonObject *root, GError **error)
{
    g_autoptr(GPtrArray) titles = g_ptr_array_new_with_free_func(g_free);
    JsonArray *rows = NULL;
    for (guint i = 0; i < G_N_ELEMENTS(text_keys); i++)
        g_ptr_array_add(titles, g_strdup(text_titles[i]));
    if (!add_titles(titles, root, error) || !rl_json_get_array(root, "rows", &rows, error))
        return FALSE;
    if (titles->len == G_N_ELEMENTS(text_keys))
        return fail_with_shape("builds", error);
    const char *metric = json_object_has_member(root, "columns") ? "time" : "";
    if (!rl_json_get_string(root, "metric", &metric, error))
        return FALSE;
    if (!rl_metric_is_time(read_metric(metric)))
        return rl_fail(error, RL_ERROR_INPUT, _("no column holds the time"));

    const char *unit = RL_UNIT_SECONDS;
    if (!rl_json_get_string(root, "unit", &unit, error))
        return FALSE;
    sheet->unit = g_string_chunk_insert(sheet->strings, unit);
    rl_sheet_add_row(sheet, titles, 0);
    for (guint i = 0; rows && i < json_array_get_length(rows); i++) {
        JsonObject *row = get_object(rows, i);
        if (!(row ? add_row(sheet, row, error) : fail_with_shape("rows", error)))
            return FALSE;
    }
    return TRUE;
}

static RlReport *read_file(const RlInput *input, GError **error)
{
    g_autofree char *text = rl_tree_read_text(input->tree, input->path, RL_MAX_JSON_BYTES, error);
    g_autoptr(JsonNode) root =
        text ? rl_json_parse(rl_text_make_spaces_plain(text), input->path, error) : NULL;
    if (!root)
        return NULL;
    g_autoptr(RlSheet) sheet = rl_sheet_new(0);
    if (read_table(sheet, json_node_get_object(root), error))
        return rl_sheet_to_report(sheet, input, error);
    rl_error_locate(error, input->path, 0);
    return NULL;
}

const RlReader rl_json_table_reader = {
    .id = "table",
    .label = N_("JSON tables that Runlens wrote"),
    .match = match,
    .read = read_file,
};
