#include "review/file/rl-review-file.h"

#include "base/rl-error.h"
#include "base/rl-json.h"
#include "base/rl-limits.h"
#include "base/rl-paths.h"
#include "base/rl-replace-file.h"
#include "base/rl-text-file.h"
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

static RlReview *parse(const char *text, const char *path, GError **error)
{
    g_autoptr(JsonNode) root = rl_json_parse(text, path, error);
    if (!root)
        return NULL;
    g_autofree char *folder = dup_folder(path);
    RlReview *review = rl_review_from_json(root, folder, error);
    if (!review)
        rl_error_locate(error, path, 0);
    return review;
}

/* Not the file's time, which cluster file systems keep coarsely and copying changes. */
static char *dup_etag(const char *text)
{
    return g_compute_checksum_for_string(G_CHECKSUM_SHA256, text, -1);
}

RlReview *rl_review_load_tagged(const char *path, char **etag, GError **error)
{
    g_autofree char *text = rl_text_file_read(path, RL_MAX_JSON_BYTES, error);
    RlReview *review = text ? parse(text, path, error) : NULL;
    if (review && etag)
        *etag = dup_etag(text);
    return review;
}

RlReview *rl_review_load(const char *path, GError **error)
{
    return rl_review_load_tagged(path, NULL, error);
}

/* Gives the @text of the review that saving would replace, if there is one. */
static gboolean read_replaced(const char *path, char **text, GError **error)
{
    GStatBuf status;
    /* A file chooser may have made an empty file. */
    if (g_stat(path, &status) != 0 || (S_ISREG(status.st_mode) && status.st_size == 0))
        return TRUE;
    *text = rl_text_file_read(path, RL_MAX_JSON_BYTES, NULL);
    g_autoptr(JsonNode) root = *text ? rl_json_parse(*text, path, NULL) : NULL;
    if (root && rl_review_check_json(root, NULL))
        return TRUE;
    rl_fail(error, RL_ERROR_CHOICE,
            _("this file is not a review or is from a newer Runlens, so it is not overwritten; "
              "save under another name"));
    return rl_error_locate(error, path, 0);
}

static gboolean check_unchanged(const char *text, const char *etag, const char *path,
                                GError **error)
{
    g_autofree char *found = text && etag ? dup_etag(text) : NULL;
    if (!found || g_str_equal(found, etag))
        return TRUE;
    g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG,
                        _("the file has changed since it was opened"));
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
    g_autoptr(RlReview) review = parse(text, path, error);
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

static gboolean back_up(const char *text, const char *path, GError **error)
{
    g_autofree char *backup = g_strconcat(path, "~", NULL);
    GStatBuf status;
    /* A private review's backup is private too. */
    int mode = g_stat(path, &status) == 0 ? (int)(status.st_mode & 0777) : 0600;
    return g_file_set_contents_full(backup, text, -1,
                                    G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE,
                                    mode, error);
}

gboolean rl_review_save_tagged(const RlReview *self, const char *path, const char *etag,
                               char **new_etag, GError **error)
{
    g_autofree char *text = dup_text(self, path);
    g_autofree char *old = NULL;
    if (!check_size(text, path, error) || !check_loadable(text, path, error) ||
        !read_replaced(path, &old, error) || !check_unchanged(old, etag, path, error) ||
        !rl_replace_file(path, text, strlen(text), error))
        return FALSE;
    if (new_etag)
        *new_etag = dup_etag(text);
    return TRUE;
}

gboolean rl_review_save(const RlReview *self, const char *path, GError **error)
{
    return rl_review_save_tagged(self, path, NULL, NULL, error);
}

gboolean rl_review_save_with_backup(const RlReview *self, const char *path, GError **error)
{
    g_autofree char *text = dup_text(self, path);
    g_autofree char *old = NULL;
    if (!check_size(text, path, error) || !check_loadable(text, path, error) ||
        !read_replaced(path, &old, error))
        return FALSE;
    /* Running a command twice must not push the user's review out of the backup. */
    gboolean differs = old && !g_str_equal(old, text);
    return (!differs || back_up(old, path, error)) &&
           rl_replace_file(path, text, strlen(text), error);
}
