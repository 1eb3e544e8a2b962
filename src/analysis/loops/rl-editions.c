#include "analysis/loops/rl-editions.h"

#include "model/rl-loop-source.h"

/* An edit moves all the lines after it, so a few loops tell. */
#define LOOPS_COMPARED 8

struct _RlEditions {
    /* From a file to an edition for each build. */
    GHashTable *files;
};

void rl_editions_free(RlEditions *self)
{
    g_hash_table_unref(self->files);
    g_free(self);
}

guint rl_editions_get(const RlEditions *self, const char *file, guint build)
{
    const guint *editions = file ? g_hash_table_lookup(self->files, file) : NULL;
    return editions ? editions[build] : 0;
}

static gboolean is_shared(const RlLoop *loop, guint n_builds)
{
    guint count = 0;
    for (guint build = 0; build < n_builds; build++)
        count += loop->cells[build].n_parts > 0;
    return count > 1;
}

static gboolean agree(const RlSourceText *a, const RlSourceText *b, const RlLineSpan *lines)
{
    for (guint line = lines->first; line <= lines->last && line - lines->first < 1000; line++) {
        const char *one = rl_source_text_get(a, lines->file, line);
        const char *other = rl_source_text_get(b, lines->file, line);
        if (one && other && !g_str_equal(one, other))
            return FALSE;
    }
    return TRUE;
}

/* Splits the file's editions further, so that a build joins the first whose text it has. */
static void compare(RlEditions *self, const RlLoop *loop, guint n_builds)
{
    g_autoptr(GPtrArray) texts =
        g_ptr_array_new_with_free_func((GDestroyNotify)rl_source_text_free);
    g_autofree guint *editions = g_new0(guint, n_builds);
    gboolean is_split = FALSE;
    for (guint build = 0; build < n_builds; build++) {
        const RlLoopPart *part = loop->cells[build].parts;
        g_ptr_array_add(texts,
                        part ? rl_loop_source_read(part->run, part->binary) : rl_source_text_new());
        guint before = rl_editions_get(self, loop->lines.file, build);
        guint first = 0;
        for (; first < build; first++) {
            if (editions[first] == first &&
                rl_editions_get(self, loop->lines.file, first) == before &&
                agree(texts->pdata[first], texts->pdata[build], &loop->lines))
                break;
        }
        editions[build] = first;
        if (first < build)
            rl_source_text_merge(texts->pdata[first], texts->pdata[build]);
        is_split |= first > 0;
    }
    if (is_split)
        g_hash_table_insert(self->files, g_strdup(loop->lines.file), g_steal_pointer(&editions));
}

RlEditions *rl_editions_find(const RlLoops *loops)
{
    g_autoptr(RlEditions) self = g_new(RlEditions, 1);
    self->files = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    for (guint i = 0, n_compared = 0; i < loops->n_loops && n_compared < LOOPS_COMPARED; i++) {
        if (is_shared(&loops->loops[i], loops->n_builds)) {
            compare(self, &loops->loops[i], loops->n_builds);
            n_compared++;
        }
    }
    return g_hash_table_size(self->files) > 0 ? g_steal_pointer(&self) : NULL;
}
