#include "review/file/rl-review-json.h"

#include "base/rl-error.h"
#include "base/rl-limits.h"
#include "review/file/rl-kept-source.h"
#include "review/file/rl-report-json.h"
#include "review/file/rl-slide-json.h"
#include "review/file/rl-version-1.h"
#include "review/file/rl-view-json.h"

#include <glib/gi18n.h>

#define FORMAT "runlens-review"
#define VERSION 2

JsonNode *rl_review_to_json(const RlReview *review, const char *folder)
{
    g_autoptr(JsonObject) root = json_object_new();
    g_autofree char *saved_in = rl_path_encode(folder);
    json_object_set_string_member(root, "format", FORMAT);
    json_object_set_int_member(root, "version", VERSION);
    json_object_set_string_member(root, "saved_in", saved_in);

    JsonArray *sources = json_array_new();
    for (char **source = review->sources; *source; source++) {
        g_autofree char *text = rl_path_encode(*source);
        json_array_add_string_element(sources, text);
    }
    json_object_set_array_member(root, "sources", sources);

    JsonArray *slides = json_array_new();
    for (guint i = 0; i < review->slides->len; i++)
        json_array_add_object_element(slides, rl_slide_to_json(review->slides->pdata[i]));
    json_object_set_array_member(root, "slides", slides);

    JsonArray *reports = json_array_new();
    for (guint i = 0; i < review->reports->len; i++) {
        JsonObject *report = rl_report_to_json(review->reports->pdata[i]);
        json_object_set_member(report, "view", rl_view_to_json(review->views->pdata[i]));
        json_array_add_object_element(reports, report);
    }
    json_object_set_array_member(root, "reports", reports);

    g_autoptr(JsonArray) source_text = rl_kept_source_to_json(review);
    if (json_array_get_length(source_text) > 0)
        json_object_set_array_member(root, "source_text", g_steal_pointer(&source_text));
    return json_node_init_object(json_node_alloc(), root);
}

gboolean rl_review_check_json(JsonNode *root, GError **error)
{
    JsonObject *object = JSON_NODE_HOLDS_OBJECT(root) ? json_node_get_object(root) : NULL;
    const char *format = "";
    gint64 version = 0;
    if (!object || !rl_json_get_string(object, "format", &format, NULL) ||
        !g_str_equal(format, FORMAT))
        return rl_fail(error, RL_ERROR_INPUT, _("not a Runlens review"));
    if (rl_json_get_int(object, "version", &version, NULL) && version > VERSION)
        return rl_fail(error, RL_ERROR_INPUT,
                       _("a newer Runlens saved this review, in format version %lld; update "
                         "Runlens to open it"),
                       (long long)version);
    return rl_json_check_version(root, VERSION, error);
}

typedef struct {
    RlReview *review;
    RlMove move;
    gboolean is_version_1;
} Reader;

static gboolean read_report(JsonNode *node, guint index, gpointer data, GError **error)
{
    Reader *self = data;
    if (self->is_version_1)
        rl_version_1_upgrade_report(node);
    g_autoptr(RlReport) report = rl_report_from_json(node, &self->move, error);
    if (!report)
        return FALSE;
    if (self->is_version_1)
        rl_version_1_upgrade_report_view(node, report);
    g_autoptr(RlView) view =
        rl_view_from_json(json_object_get_member(json_node_get_object(node), "view"), error);
    if (view)
        rl_review_add_report(self->review, report, view);
    return view != NULL;
}

static gboolean read_slide(JsonNode *node, guint index, gpointer data, GError **error)
{
    Reader *self = data;
    if (!rl_member_check_length("slides", index + 1, RL_MAX_SLIDES, error))
        return FALSE;
    if (self->is_version_1)
        rl_version_1_upgrade_slide(node, self->review);
    RlSlide *slide = rl_slide_from_json(node, error);
    if (slide)
        g_ptr_array_add(self->review->slides, slide);
    return slide != NULL;
}

static gboolean holds_an_origin(const RlReview *review, const char *path)
{
    gsize length = strlen(path);
    for (guint i = 0; i < review->reports->len; i++) {
        RlReport *report = review->reports->pdata[i];
        for (guint build = 0; build < rl_report_get_n_builds(report); build++) {
            const char *origin = rl_build_get_origin(rl_report_get_build(report, build));
            if (g_str_has_prefix(origin, path) && (origin[length] == '/' || !origin[length]))
                return TRUE;
        }
    }
    return FALSE;
}

/* That a folder exists beside the review says little, so a source goes where its runs went. */
static gboolean read_sources(Reader *self, JsonObject *root, GError **error)
{
    g_auto(GStrv) texts = NULL;
    if (!rl_member_read_texts(root, "sources", &texts, error))
        return FALSE;
    g_autoptr(GStrvBuilder) sources = g_strv_builder_new();
    for (guint i = 0; texts && texts[i]; i++) {
        g_autofree char *saved = rl_path_decode(texts[i], error);
        if (!saved)
            return rl_member_locate(error, "sources");
        g_autofree char *moved = rl_move_apply(&self->move, saved);
        gboolean has_moved =
            !holds_an_origin(self->review, saved) && holds_an_origin(self->review, moved);
        g_strv_builder_add(sources, has_moved ? moved : saved);
    }
    g_strfreev(self->review->sources);
    self->review->sources = g_strv_builder_end(sources);
    return TRUE;
}

RlReview *rl_review_from_json(JsonNode *root, const char *folder, GError **error)
{
    static const char *const keys[] = {"format", "version", "saved_in",    "sources",
                                       "slides", "reports", "source_text", NULL};
    JsonObject *object =
        rl_review_check_json(root, error) ? rl_json_read_object(root, keys, error) : NULL;
    g_autofree char *saved_in =
        object ? rl_member_read_path(object, "saved_in", NULL, error) : NULL;
    g_autoptr(RlReview) review = rl_review_new(NULL);
    Reader reader = {
        review, {saved_in, folder}, object && json_object_get_int_member(object, "version") == 1};
    if (!saved_in || !rl_json_require(object, "reports", error) ||
        !rl_member_read_list(object, "reports", read_report, &reader, error) ||
        !rl_member_read_list(object, "slides", read_slide, &reader, error) ||
        !rl_member_read_list(object, "source_text", rl_kept_source_read, review, error) ||
        !read_sources(&reader, object, error))
        return NULL;
    return g_steal_pointer(&review);
}
