#include "review/file/rl-slide-json.h"

#include "base/rl-error.h"
#include "review/file/rl-review-members.h"
#include "review/file/rl-view-json.h"

#include <glib/gi18n.h>

/* A chart searches its rows for each. */
#define MOST_ANNOTATIONS 100

static JsonObject *write_annotation(const RlAnnotation *annotation)
{
    JsonObject *object = json_object_new();
    rl_member_write_text(object, "text", annotation->text);
    rl_member_write_text(object, "row", annotation->row);
    rl_member_write_text(object, "build", annotation->build);
    rl_member_write_text(object, "at", annotation->at);
    rl_member_write_text(object, "file", annotation->file);
    if (annotation->line > 0)
        json_object_set_int_member(object, "line", annotation->line);
    return object;
}

static JsonArray *write_takeaways(const GArray *takeaways)
{
    JsonArray *array = json_array_new();
    for (guint i = 0; i < takeaways->len; i++) {
        const RlTakeaway *takeaway = &g_array_index(takeaways, RlTakeaway, i);
        JsonObject *object = json_object_new();
        rl_member_write_text(object, "heading", takeaway->heading);
        rl_member_write_text(object, "figure", takeaway->figure);
        rl_member_write_text(object, "text", takeaway->text);
        json_object_set_boolean_member(object, "caution", takeaway->is_caution);
        json_array_add_object_element(array, object);
    }
    return array;
}

JsonObject *rl_slide_to_json(RlSlide *slide)
{
    const RlSlideParts *parts = rl_slide_get_parts(slide);
    JsonObject *object = json_object_new();
    rl_member_write_text(object, "kind", rl_slide_kind_get_id(parts->kind));
    rl_member_write_text(object, "report", parts->report_name);
    JsonNode *view = rl_view_to_json(parts->view);
    /* It follows from the annotations. */
    json_object_remove_member(json_node_get_object(view), "callout_row");
    json_object_set_member(object, "view", view);
    rl_member_write_text(object, "text", *parts->text ? parts->text : NULL);
    rl_member_write_text(object, "notes", parts->notes);

    JsonArray *annotations = json_array_new();
    for (guint i = 0; i < parts->annotations.length; i++)
        json_array_add_object_element(annotations, write_annotation(&parts->annotations.items[i]));
    json_object_set_array_member(object, "annotations", annotations);
    if (parts->takeaways)
        json_object_set_array_member(object, "points", write_takeaways(parts->takeaways));
    return object;
}

static gboolean read_annotation(JsonNode *node, guint index, gpointer list, GError **error)
{
    static const char *const keys[] = {"text", "row", "build", "at", "file", "line", NULL};
    JsonObject *object = rl_json_read_object(node, keys, error);
    RlAnnotation annotation = {0};
    gint64 line = 0;
    if (!object || !rl_member_check_length("annotations", index + 1, MOST_ANNOTATIONS, error) ||
        !rl_json_get_string(object, "text", &annotation.text, error) ||
        !rl_json_get_string(object, "row", &annotation.row, error) ||
        !rl_json_get_string(object, "build", &annotation.build, error) ||
        !rl_json_get_string(object, "at", &annotation.at, error) ||
        !rl_json_get_string(object, "file", &annotation.file, error) ||
        !rl_json_get_int(object, "line", &line, error))
        return FALSE;
    if (line < 0 || line > G_MAXINT)
        return rl_fail(error, RL_ERROR_INPUT, _("“%s” is out of range"), "line");
    annotation.line = line;
    g_array_append_val(list, annotation);
    return TRUE;
}

static gboolean read_takeaway(JsonNode *node, guint index, gpointer list, GError **error)
{
    static const char *const keys[] = {"heading", "figure", "text", "caution", NULL};
    JsonObject *object = rl_json_read_object(node, keys, error);
    const char *heading = "", *figure = "", *text = "";
    gboolean is_caution = FALSE;
    if (!object || !rl_member_check_length("points", index + 1, RL_MOST_TAKEAWAYS, error) ||
        !rl_json_get_string(object, "heading", &heading, error) ||
        !rl_json_get_string(object, "figure", &figure, error) ||
        !rl_json_get_string(object, "text", &text, error) ||
        !rl_member_read_flag(object, "caution", &is_caution, error))
        return FALSE;
    rl_takeaways_add(list,
                     &(RlTakeaway){(char *)heading, (char *)figure, (char *)text, is_caution});
    return TRUE;
}

static gboolean read_kind(JsonObject *object, RlSlideKind *kind, GError **error)
{
    const char *id = rl_slide_kind_get_id(RL_SLIDE_CHART);
    if (!rl_json_get_string(object, "kind", &id, error))
        return FALSE;
    for (*kind = 0; *kind < RL_N_SLIDE_KINDS; ++*kind) {
        if (g_str_equal(id, rl_slide_kind_get_id(*kind)))
            return TRUE;
    }
    return rl_fail(error, RL_ERROR_INPUT, _("“%s” is not a kind of slide"), id);
}

RlSlide *rl_slide_from_json(JsonNode *node, GError **error)
{
    static const char *const keys[] = {"kind",  "report",      "view",   "text",
                                       "notes", "annotations", "points", NULL};
    JsonObject *object = rl_json_read_object(node, keys, error);
    g_autoptr(GArray) annotations = g_array_new(FALSE, FALSE, sizeof(RlAnnotation));
    g_autoptr(GArray) takeaways = rl_takeaways_new();
    RlSlideParts parts = {0};
    if (!object || !read_kind(object, &parts.kind, error) ||
        !rl_json_get_string(object, "report", &parts.report_name, error) ||
        !rl_json_get_string(object, "text", &parts.text, error) ||
        !rl_json_get_string(object, "notes", &parts.notes, error) ||
        !rl_member_read_list(object, "annotations", read_annotation, annotations, error) ||
        !rl_member_read_list(object, "points", read_takeaway, takeaways, error))
        return NULL;
    g_autoptr(RlView) view = rl_view_from_json(json_object_get_member(object, "view"), error);
    parts.view = view;
    parts.takeaways = json_object_has_member(object, "points") ? takeaways : NULL;
    parts.annotations = (RlAnnotations){(const RlAnnotation *)annotations->data, annotations->len};
    return view ? rl_slide_new_from_parts(&parts) : NULL;
}
