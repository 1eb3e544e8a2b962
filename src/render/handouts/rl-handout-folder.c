#include "render/handouts/rl-handout-folder.h"

#include "base/rl-error.h"
#include "render/rl-export.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

struct _RlHandoutFolder {
    char *path;
    char *extension;
    int n_digits;
    gboolean is_new;
    /* A hidden folder inside, where the images wait. */
    char *staging;
    char *list_path;
    char *old_list;
    GString *list;
    GPtrArray *old_names;
    GPtrArray *names;
};

static gboolean fail_with_errno(const char *path, GError **error)
{
    int code = errno;
    g_set_error_literal(error, G_FILE_ERROR, g_file_error_from_errno(code), g_strerror(code));
    return rl_error_locate(error, path, 0);
}

/* As sha256sum prints it. */
static char *dup_list_line(const char *name, GBytes *image)
{
    g_autofree char *checksum = g_compute_checksum_for_bytes(G_CHECKSUM_SHA256, image);
    return g_strdup_printf("%s  %s\n", checksum, name);
}

static gboolean claim(RlHandoutFolder *self, const char *name, GError **error)
{
    g_autofree char *path = g_build_filename(self->path, name, NULL);
    g_autoptr(GMappedFile) file =
        g_file_test(path, G_FILE_TEST_IS_REGULAR) ? g_mapped_file_new(path, FALSE, NULL) : NULL;
    g_autoptr(GBytes) image = file ? g_mapped_file_get_bytes(file) : NULL;
    g_autofree char *line = image ? dup_list_line(name, image) : NULL;
    if (!line || !strstr(self->old_list, line)) {
        rl_fail(error, RL_ERROR_CHOICE,
                _("this file is named like a slide, but was changed or not written by Runlens; "
                  "move it, or choose another folder"));
        return rl_error_locate(error, path, 0);
    }
    g_ptr_array_add(self->old_names, g_strdup(name));
    return TRUE;
}

static gboolean claim_old_slides(RlHandoutFolder *self, GError **error)
{
    if (!g_file_test(self->list_path, G_FILE_TEST_IS_REGULAR) ||
        !g_file_get_contents(self->list_path, &self->old_list, NULL, NULL))
        self->old_list = g_strdup("");
    g_autofree char *pattern = g_strdup_printf("^slide-[0-9]+\\.%s$", self->extension);
    g_autoptr(GDir) dir = g_dir_open(self->path, 0, error);
    if (!dir)
        return FALSE;
    for (const char *name = g_dir_read_name(dir); name; name = g_dir_read_name(dir)) {
        if (g_regex_match_simple(pattern, name, G_REGEX_RAW, 0) && !claim(self, name, error))
            return FALSE;
    }
    return TRUE;
}

RlHandoutFolder *rl_handout_folder_open(const char *path, const char *extension, guint n_slides,
                                        GError **error)
{
    g_autofree char *last = g_strdup_printf("%02u", n_slides);
    g_autoptr(RlHandoutFolder) self = g_new(RlHandoutFolder, 1);
    *self = (RlHandoutFolder){
        .path = g_strdup(path),
        .extension = g_strdup(extension),
        .n_digits = (int)strlen(last),
        .list_path = g_strdup_printf("%s/.slides-%s.sha256", path, extension),
        .list = g_string_new(NULL),
        .old_names = g_ptr_array_new_with_free_func(g_free),
        .names = g_ptr_array_new_with_free_func(g_free),
    };
    self->is_new = g_mkdir(path, 0777) == 0;
    g_autofree char *staging = g_build_filename(path, ".slides-XXXXXX", NULL);
    if ((!self->is_new && errno != EEXIST) || !g_mkdtemp(staging)) {
        fail_with_errno(path, error);
        return NULL;
    }
    self->staging = g_steal_pointer(&staging);
    return claim_old_slides(self, error) ? g_steal_pointer(&self) : NULL;
}

void rl_handout_folder_free(RlHandoutFolder *self)
{
    for (guint i = 0; i < self->names->len; i++) {
        g_autofree char *staged = g_build_filename(self->staging, self->names->pdata[i], NULL);
        (void)g_unlink(staged);
    }
    if (self->staging)
        (void)g_rmdir(self->staging);
    /* This only removes a folder that is still empty. */
    if (self->is_new)
        (void)g_rmdir(self->path);
    g_ptr_array_unref(self->names);
    g_ptr_array_unref(self->old_names);
    g_string_free(self->list, TRUE);
    g_free(self->old_list);
    g_free(self->list_path);
    g_free(self->staging);
    g_free(self->extension);
    g_free(self->path);
    g_free(self);
}

const char *rl_handout_folder_add(RlHandoutFolder *self, GBytes *image, GError **error)
{
    char *name =
        g_strdup_printf("slide-%0*u.%s", self->n_digits, self->names->len + 1, self->extension);
    g_ptr_array_add(self->names, name);
    g_autofree char *line = dup_list_line(name, image);
    g_string_append(self->list, line);
    g_autofree char *staged = g_build_filename(self->staging, name, NULL);
    return rl_export_write(staged, image, error) ? name : NULL;
}

static gboolean write_list(const RlHandoutFolder *self, const char *earlier, GError **error)
{
    char *text = g_strconcat(earlier, self->list->str, NULL);
    g_autoptr(GBytes) bytes = g_bytes_new_take(text, strlen(text));
    return rl_export_write(self->list_path, bytes, error);
}

gboolean rl_handout_folder_commit(RlHandoutFolder *self, GError **error)
{
    /* Both decks are listed while they mix, so that a run after a crash can tidy up. */
    if (!write_list(self, self->old_list, error))
        return FALSE;
    for (guint i = 0; i < self->names->len; i++) {
        g_autofree char *staged = g_build_filename(self->staging, self->names->pdata[i], NULL);
        g_autofree char *path = g_build_filename(self->path, self->names->pdata[i], NULL);
        if (g_rename(staged, path) != 0)
            return fail_with_errno(path, error);
    }
    for (guint i = 0; i < self->old_names->len; i++) {
        const char *name = self->old_names->pdata[i];
        g_autofree char *path = g_build_filename(self->path, name, NULL);
        if (!g_ptr_array_find_with_equal_func(self->names, name, g_str_equal, NULL) &&
            g_unlink(path) != 0)
            return fail_with_errno(path, error);
    }
    return write_list(self, "", error);
}
