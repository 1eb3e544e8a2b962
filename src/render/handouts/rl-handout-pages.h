#pragma once

#include "model/view/rl-slide-kind.h"
#include "render/handouts/rl-handout-folder.h"
#include "render/rl-exporter.h"

typedef struct {
    RlScene *scene;
    /** The heading that it stands under, with its neighbours; NULL for none. */
    const char *section;
    const char *notes;
    RlSlideKind kind;
    /** For a format that tells values: the text of each of the scene's regions. */
    GPtrArray *values;
} RlHandoutPage;

/** Slides that are laid out, for an exporter to write. */
struct _RlHandout {
    RlHandoutPage *pages;
    guint n_pages;
    /** What they were laid out on. */
    RlPage page;
    const RlExportOptions *options;
    GCancellable *cancellable;
};

/** Sets a page aside in @folder as an image, and returns the name that it will have, or NULL. */
const char *rl_handout_add_image(const RlHandout *self, guint index, const RlExporter *format,
                                 RlHandoutFolder *folder, GError **error);

/** Numbered images in the folder @path, in the format of the options. */
gboolean rl_handout_write_images(const RlHandout *self, const char *path, GError **error);
