#include "render/handouts/rl-handout-pages.h"

const char *rl_handout_add_image(const RlHandout *self, guint index, const RlExporter *format,
                                 RlHandoutFolder *folder, GError **error)
{
    if (g_cancellable_set_error_if_cancelled(self->cancellable, error))
        return NULL;
    g_autoptr(GBytes) image =
        format->encode_scene(self->pages[index].scene, self->page.typesetter, self->options, error);
    return image ? rl_handout_folder_add(folder, image, error) : NULL;
}

gboolean rl_handout_write_images(const RlHandout *self, const char *path, GError **error)
{
    const RlExporter *format = self->options->format;
    g_autoptr(RlHandoutFolder) folder =
        rl_handout_folder_open(path, format->extension, self->n_pages, error);
    for (guint i = 0; folder && i < self->n_pages; i++) {
        if (!rl_handout_add_image(self, i, format, folder, error))
            return FALSE;
    }
    return folder && rl_handout_folder_commit(folder, error);
}
