#include "review/file/rl-review-file.h"

#include "base/rl-error.h"
#include "base/rl-json.h"
#include "base/rl-limits.h"
#include "base/rl-paths.h"
#include "base/rl-replace-file.h"
#include "review/file/rl-review-json.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

gboolean rl_review_is_named(const char *path)
{
    return rl_path_is_review(path);
}

static char *dup_folder(const char *path)
{
    g_autofree char *absolute = g_canonicalize_filename(path, NULL);
    return g_path_get_dirname(absolute);
}

static RlReview *read_root(JsonNode *root, const char *path, GError **error)
{
    g_autofree char *folder = dup_folder(path);
    RlReview *review = rl_review_from_json(root, folder, error);
    if (!review)
        rl_error_locate(error, path, 0);
    return review;
}

RlReview *rl_review_load(const char *path, GError **error)
{
    g_autoptr(JsonNode) root = rl_json_load(path, error);
    return root ? read_root(root, path, error) : NULL;
}

static gboolean check_replaceable(const char *path, const GStatBuf *status, GError **error)
{
    /* A file chooser may have made the empty file. */
    if (S_ISREG(status->st_mode) && status->st_size == 0)
        return TRUE;
    g_autoptr(JsonNode) root = rl_json_load(path, NULL);
    if (root && rl_review_check_json(root, NULL))
        return TRUE;
    rl_fail(error, RL_ERROR_CHOICE,
            _("this file is not a review or is from a newer Runlens, so it is not overwritten; "
              "save under another name"));
    return rl_error_locate(error, path, 0);
}

static gboolean check_size(const char *text, const char *path, GError **error)
{
    gsize size = strlen(text);
    if (size <= RL_MAX_JSON_BYTES)
        return TRUE;
    g_autofree char *found = g_format_size_full(size, G_FORMAT_SIZE_IEC_UNITS);
    g_autofree char *most = g_format_size_full(RL_MAX_JSON_BYTES, G_FORMAT_SIZE_IEC_UNITS);
    rl_fail(error, RL_ERROR_LIMIT,
            _("the review would take %s and the limit is %s; save fewer reports"), found, most);
    return rl_error_locate(error, path, 0);
}

/* Reading the text back holds it to every limit, present and future. */
static gboolean check_loadable(const char *text, const char *path, GError **error)
{
    g_autoptr(JsonNode) root = rl_json_parse(text, path, error);
    g_autoptr(RlReview) review = root ? read_root(root, path, error) : NULL;
    return review != NULL;
}

static char *dup_text(const RlReview *self, const char *path)
{
    g_autofree char *folder = dup_folder(path);
    g_autoptr(JsonNode) root = rl_review_to_json(self, folder);
    g_autoptr(JsonGenerator) generator = json_generator_new();
    g_object_set(generator, "pretty", TRUE, "indent", 1, "root", root, NULL);
    GString *text = json_generator_to_gstring(generator, g_string_new(NULL));
    return g_string_free(g_string_append_c(text, '\n'), FALSE);
}

gboolean rl_review_save(const RlReview *self, const char *path, GError **error)
{
    g_autofree char *text = dup_text(self, path);
    GStatBuf status;
    gboolean exists = g_stat(path, &status) == 0;
    return check_size(text, path, error) && check_loadable(text, path, error) &&
           (!exists || check_replaceable(path, &status, error)) &&
           rl_replace_file(path, text, strlen(text), error);
}
