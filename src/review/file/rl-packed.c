#include "review/file/rl-packed.h"

#include "base/rl-error.h"
#include "review/file/rl-review-members.h"

#include <glib/gi18n.h>
#include <math.h>

/* Above all that a reader lets through, and small enough for sums of squares. */
#define LARGEST_VALUE 1e60

static void append_exact(GString *text, double value)
{
    static const char *const formats[] = {"%.15g", "%.16g", "%.17g"};
    char digits[G_ASCII_DTOSTR_BUF_SIZE];
    for (guint i = 0; i < G_N_ELEMENTS(formats); i++) {
        if (g_ascii_strtod(g_ascii_formatd(digits, sizeof digits, formats[i], value), NULL) ==
            value)
            break;
    }
    g_string_append(text, digits);
}

char *rl_packed_write(const double *values, guint n_cells, gsize stride)
{
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < n_cells; i++) {
        if (i > 0)
            g_string_append_c(text, ',');
        if (!isnan(values[i * stride]))
            append_exact(text, values[i * stride]);
    }
    return g_string_free(text, FALSE);
}

const char *rl_packed_check(JsonNode *node, guint n_cells, GError **error)
{
    if (json_node_get_value_type(node) != G_TYPE_STRING) {
        rl_fail(error, RL_ERROR_INPUT, _("text in quotes was expected"));
        return NULL;
    }
    const char *text = json_node_get_string(node);
    guint n_found = 1;
    for (const char *at = text; *at; at++)
        n_found += *at == ',';
    if (n_found == n_cells)
        return text;
    rl_fail(error, RL_ERROR_INPUT, _("the number of cells is %u, but that of symbols is %u"),
            n_found, n_cells);
    return NULL;
}

gboolean rl_packed_read(const char *text, double *values, gsize stride, GError **error)
{
    for (guint cell = 0;; cell++) {
        gsize length = strspn(text, "0123456789.eE+-");
        char *end = (char *)text;
        double value = length > 0 ? g_ascii_strtod(text, &end) : NAN;
        if (end != text + length || (*end && *end != ','))
            return rl_fail(error, RL_ERROR_INPUT, _("cell %u is not a number"), cell + 1);
        if (value < 0 || value > LARGEST_VALUE)
            return rl_fail(error, RL_ERROR_INPUT, _("cell %u is out of range"), cell + 1);
        values[cell * stride] = value;
        if (!*end)
            return TRUE;
        text = end + 1;
    }
}

JsonNode *rl_packed_write_texts(const char *const *texts, guint n_cells)
{
    g_autoptr(GHashTable) numbers = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GPtrArray) distinct = g_ptr_array_new();
    g_autofree double *indexes = g_new(double, n_cells);
    for (guint i = 0; i < n_cells; i++) {
        if (texts[i] && !g_hash_table_contains(numbers, texts[i])) {
            g_hash_table_insert(numbers, (char *)texts[i], GUINT_TO_POINTER(distinct->len));
            g_ptr_array_add(distinct, (char *)texts[i]);
        }
        indexes[i] =
            texts[i] ? (double)GPOINTER_TO_UINT(g_hash_table_lookup(numbers, texts[i])) : NAN;
    }
    g_ptr_array_add(distinct, NULL);

    g_autoptr(JsonObject) object = json_object_new();
    g_autofree char *cells = rl_packed_write(indexes, n_cells, 1);
    json_object_set_member(object, "texts", rl_texts_to_json((const char *const *)distinct->pdata));
    json_object_set_string_member(object, "cells", cells);
    return json_node_init_object(json_node_alloc(), object);
}

static const char **look_up(JsonArray *texts, const double *indexes, guint n_cells, GError **error)
{
    g_autofree const char **cells = g_new0(const char *, n_cells);
    for (guint i = 0; i < n_cells; i++) {
        double index = indexes[i];
        if (isnan(index))
            continue;
        if (index >= json_array_get_length(texts) || index != floor(index)) {
            rl_fail(error, RL_ERROR_INPUT, _("cell %u is not an index into “texts”"), i + 1);
            return NULL;
        }
        cells[i] = json_array_get_string_element(texts, (guint)index);
    }
    return g_steal_pointer(&cells);
}

const char **rl_packed_read_texts(JsonNode *node, guint n_cells, GError **error)
{
    static const char *const keys[] = {"texts", "cells", NULL};
    JsonObject *object = rl_json_read_object(node, keys, error);
    g_auto(GStrv) checked = NULL;
    if (!object || !rl_json_require(object, "texts", error) ||
        !rl_json_require(object, "cells", error) ||
        !rl_member_read_texts(object, "texts", &checked, error))
        return NULL;
    const char *text = rl_packed_check(json_object_get_member(object, "cells"), n_cells, error);
    g_autofree double *indexes = text ? g_new0(double, n_cells) : NULL;
    if (!text || !rl_packed_read(text, indexes, 1, error))
        return NULL;
    return look_up(json_object_get_array_member(object, "texts"), indexes, n_cells, error);
}
