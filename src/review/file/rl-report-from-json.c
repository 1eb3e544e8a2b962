#include "base/rl-error.h"
#include "base/rl-limits.h"
#include "model/rl-report-builder.h"
#include "review/file/rl-build-json.h"
#include "review/file/rl-packed.h"
#include "review/file/rl-report-json.h"

#include <glib/gi18n.h>

/* A report searches the list for each caveat that joins it. */
#define MOST_CAVEATS 4096

typedef struct {
    const RlMove *move;
    RlReportBuilder *builder;
    RlReport *report;
    /* Of the metric being read. */
    guint column;
} Reader;

static gboolean read_build(JsonNode *node, guint index, gpointer data, GError **error)
{
    Reader *self = data;
    if (!rl_member_check_length("builds", index + 1, RL_MAX_BUILDS, error))
        return FALSE;
    gboolean is_repeat = FALSE;
    g_autoptr(RlBuild) build = rl_build_from_json(node, self->move, &is_repeat, error);
    if (!build)
        return FALSE;
    const char *name = rl_build_get_name(build);
    gboolean is_known = FALSE;
    for (guint i = 0; i < index; i++) {
        RlBuild *other = rl_report_get_build(self->report, i);
        gboolean shares_id = g_str_equal(rl_build_get_id(build), rl_build_get_id(other));
        gboolean shares_name = g_str_equal(name, rl_build_get_name(other));
        if (!is_repeat && (shares_id || shares_name))
            return rl_fail(error, RL_ERROR_INPUT, _("two builds are named “%s”"),
                           shares_id ? rl_build_get_id(build) : name);
        is_known |= shares_id && shares_name;
    }
    if (is_repeat && !is_known)
        return rl_fail(error, RL_ERROR_INPUT, _("a repeat of “%s” must follow another of its runs"),
                       name);
    rl_report_builder_add_build(self->builder, build);
    return TRUE;
}

static gboolean read_builds(Reader *self, JsonObject *object, GError **error)
{
    return rl_member_read_list(object, "builds", read_build, self, error) &&
           (rl_report_get_n_builds(self->report) > 0 ||
            rl_fail(error, RL_ERROR_INPUT, _("“%s” is missing"), "builds"));
}

static const char **read_symbol_texts(JsonObject *object, const char *name, guint n_symbols,
                                      GError **error)
{
    if (!rl_json_require(object, name, error))
        return NULL;
    const char **texts =
        rl_packed_read_texts(json_object_get_member(object, name), n_symbols, error);
    if (!texts)
        rl_member_locate(error, name);
    return texts;
}

static gboolean read_symbols(Reader *self, JsonObject *object, GError **error)
{
    g_auto(GStrv) names = NULL;
    if (!rl_json_require(object, "symbols", error) ||
        !rl_member_read_texts(object, "symbols", &names, error))
        return FALSE;
    guint n_symbols = g_strv_length(names);
    g_autofree const char **modules = read_symbol_texts(object, "modules", n_symbols, error);
    g_autofree const char **categories =
        modules ? read_symbol_texts(object, "categories", n_symbols, error) : NULL;
    for (guint i = 0; categories && i < n_symbols; i++) {
        RlSymbol symbol = {names[i], modules[i] ? modules[i] : "",
                           categories[i] ? rl_category_from_id(categories[i]) : RL_CATEGORY_NONE};
        if (categories[i] && symbol.stated_category == RL_CATEGORY_NONE)
            return rl_fail(error, RL_ERROR_INPUT, _("“%s” is not a category"), categories[i]);
        if (rl_report_builder_add_symbol(self->builder, &symbol, error) < 0)
            return FALSE;
    }
    return categories != NULL;
}

static gboolean read_for_each_build(Reader *self, JsonObject *object, const char *name,
                                    RlItemFunc read, GError **error)
{
    JsonArray *list = NULL;
    if (!rl_json_get_array(object, name, &list, error))
        return FALSE;
    if (list && json_array_get_length(list) != rl_report_get_n_builds(self->report))
        return rl_fail(error, RL_ERROR_INPUT, _("“%s” must have one item for each build"), name);
    return rl_member_read_list(object, name, read, self, error);
}

static gboolean check_values(JsonNode *node, guint build, gpointer data, GError **error)
{
    const Reader *self = data;
    return rl_packed_check(node, rl_report_get_n_symbols(self->report), error) != NULL;
}

static gboolean read_values(JsonNode *node, guint build, gpointer data, GError **error)
{
    Reader *self = data;
    return rl_packed_read(json_node_get_string(node),
                          rl_report_builder_get_cells(self->builder, self->column, 0) + build,
                          rl_report_get_n_builds(self->report), error);
}

static const RlMetric *identify_metric(JsonObject *object, GError **error)
{
    const char *id = NULL;
    const char *title = NULL;
    if (!rl_json_get_string(object, "id", &id, error) ||
        !rl_json_get_string(object, "title", &title, error))
        return NULL;
    if (title && !id)
        return rl_metric_intern(title);
    const RlMetric *metric = id && !title ? rl_metric_find_known(id) : NULL;
    if (!metric)
        rl_fail(error, RL_ERROR_INPUT, _("give either the “id” of a known metric or a “title”"));
    return metric;
}

static gboolean read_metric(JsonNode *node, guint index, gpointer data, GError **error)
{
    static const char *const keys[] = {"id", "title", "values", NULL};
    Reader *self = data;
    JsonObject *object = rl_json_read_object(node, keys, error);
    /* Counting the cells first keeps the memory taken in proportion to the file. */
    if (!object || !rl_member_check_length("metrics", index + 1, RL_MAX_METRICS, error) ||
        !rl_json_require(object, "values", error) ||
        !read_for_each_build(self, object, "values", check_values, error))
        return FALSE;
    const RlMetric *metric = identify_metric(object, error);
    if (!metric)
        return FALSE;
    self->column = rl_report_builder_add_column(self->builder, metric);
    if (self->column != index)
        return rl_fail(error, RL_ERROR_INPUT, _("the metric “%s” is listed twice"), metric->id);
    return read_for_each_build(self, object, "values", read_values, error);
}

static gboolean read_source_lines(JsonNode *node, guint build, gpointer data, GError **error)
{
    Reader *self = data;
    guint n_symbols = rl_report_get_n_symbols(self->report);
    g_autofree const char **lines = rl_packed_read_texts(node, n_symbols, error);
    for (guint symbol = 0; lines && symbol < n_symbols; symbol++)
        rl_report_builder_set_source(self->builder, symbol, build, lines[symbol]);
    return lines != NULL;
}

static gboolean read_caveat(JsonNode *node, guint index, gpointer builder, GError **error)
{
    static const char *const keys[] = {"code", "arguments", NULL};
    JsonObject *object = rl_json_read_object(node, keys, error);
    const char *id = "";
    g_auto(GStrv) arguments = NULL;
    if (!object || !rl_member_check_length("caveats", index + 1, MOST_CAVEATS, error) ||
        !rl_json_require(object, "code", error) ||
        !rl_json_get_string(object, "code", &id, error) ||
        !rl_json_require(object, "arguments", error) ||
        !rl_member_read_texts(object, "arguments", &arguments, error))
        return FALSE;
    RlCaveat caveat = {rl_caveat_code_from_id(id), (const char *const *)arguments};
    g_autofree char *sentence = caveat.code < RL_N_CAVEATS ? rl_caveat_dup_sentence(&caveat) : NULL;
    if (!sentence)
        return rl_fail(error, RL_ERROR_INPUT, _("no caveat “%s” takes these arguments"), id);
    rl_report_builder_note_caveat(builder, &caveat);
    return TRUE;
}

static RlReportBuilder *start_report(JsonObject *object, const RlMove *move, GError **error)
{
    const char *name = NULL;
    const char *format = NULL;
    const char *profiler = NULL;
    const char *unit = RL_UNIT_SECONDS;
    if (!rl_json_get_string(object, "unit", &unit, error) ||
        !rl_json_require(object, "name", error) || !rl_json_require(object, "format", error) ||
        !rl_json_get_string(object, "name", &name, error) ||
        !rl_json_get_string(object, "format", &format, error) ||
        !rl_json_get_string(object, "profiler", &profiler, error))
        return NULL;
    g_autofree char *path = rl_member_read_path(object, "path", move, error);
    if (!path)
        return NULL;
    RlReportBuilder *builder =
        rl_report_builder_new(name, path, g_intern_string(format), g_intern_string(profiler));
    rl_report_builder_set_unit(builder, unit);
    return builder;
}

RlReport *rl_report_from_json(JsonNode *node, const RlMove *move, GError **error)
{
    static const char *const keys[] = {
        "name",    "path",       "format",  "profiler",     "caveats", "builds", "symbols",
        "modules", "categories", "metrics", "source_lines", "view",    "unit",   NULL};
    JsonObject *object = rl_json_read_object(node, keys, error);
    g_autoptr(RlReportBuilder) builder = object ? start_report(object, move, error) : NULL;
    if (!builder)
        return NULL;
    Reader reader = {move, builder, rl_report_builder_peek(builder)};
    if (!read_builds(&reader, object, error) || !read_symbols(&reader, object, error) ||
        !rl_member_read_list(object, "metrics", read_metric, &reader, error) ||
        !read_for_each_build(&reader, object, "source_lines", read_source_lines, error) ||
        !rl_member_read_list(object, "caveats", read_caveat, builder, error))
        return NULL;
    return rl_report_builder_finish(builder, error);
}
