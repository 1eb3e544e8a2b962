#include "import/rl-source.h"

#include "base/rl-error.h"
#include "base/rl-paths.h"
#include "import/rl-readers.h"

#include <glib/gi18n.h>

RlSource *rl_source_new(RlTree *tree, const char *path, const RlReader *reader,
                        gboolean is_single_run)
{
    RlSource *self = g_new(RlSource, 1);
    *self = (RlSource){rl_tree_ref(tree), g_strdup(path), reader, .is_single_run = is_single_run,
                       .place = g_canonicalize_filename(path, NULL)};
    gboolean is_folder = rl_tree_is_folder(tree, path);
    if (!is_folder)
        *(char *)rl_path_get_extension(self->place) = '\0';
    if (reader && reader->refusal) {
        rl_fail(&self->problem, RL_ERROR_INPUT, "%s", _(reader->refusal));
        rl_error_locate(&self->problem, path, is_folder ? 0 : 1);
    }
    if (reader && reader->describe)
        reader->describe(self);
    return self;
}

RlSource *rl_source_new_problem(RlTree *tree, const char *path, GError *problem)
{
    RlSource *self = rl_source_new(tree, path, NULL, FALSE);
    self->problem = problem;
    return self;
}

RlSource *rl_source_recognise(RlTree *tree, const char *path)
{
    RlMatch match;
    GError *problem = NULL;
    const RlReader *reader =
        rl_readers_find(tree, path, NULL, &match, rl_tree_is_folder(tree, path) ? NULL : &problem);
    if (reader)
        return rl_source_new(tree, path, reader, match.is_single_run);
    return problem ? rl_source_new_problem(tree, path, problem) : NULL;
}

void rl_source_free(RlSource *self)
{
    rl_tree_unref(self->tree);
    g_free(self->path);
    g_clear_error(&self->problem);
    g_free(self->place);
    g_free(self->home);
    g_clear_pointer(&self->runs, g_ptr_array_unref);
    g_free(self->recording);
    g_free(self->name);
    g_free(self->flags);
    g_free(self);
}

GPtrArray *rl_source_array_new(void)
{
    return g_ptr_array_new_with_free_func((GDestroyNotify)rl_source_free);
}
