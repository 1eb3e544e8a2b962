#include "analysis/loops/rl-editions.h"

#include "model/code/rl-loop-source.h"

/* An edit moves all the lines after it, so a few loops tell. */
#define LOOPS_COMPARED 8
#define LOOPS_WEIGHED 200
/* Two builds with so many loops each in a file, which share less of their time, do so by chance. */
#define FEWEST_LOOPS 3
#define CHANCE_SHARE 0.2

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

static gboolean have_same_lines(const RlSourceText *a, const RlSourceText *b,
                                const RlLineSpan *lines)
{
    for (guint line = lines->first; line <= lines->last && line - lines->first < 1000; line++) {
        const char *one = rl_source_text_get(a, lines->file, line);
        const char *other = rl_source_text_get(b, lines->file, line);
        if (one && other && !g_str_equal(one, other))
            return FALSE;
    }
    return TRUE;
}

/* What is known of one file in each build. */
typedef struct {
    const RlLoops *loops;
    const char *file;
    /* Where texts are compared, and an RlSourceText for each build. */
    const RlLineSpan *lines;
    GPtrArray *texts;
} Evidence;

typedef gboolean (*AgreeFunc)(const Evidence *evidence, guint first, guint build);

/* The first build of an edition gathers the lines of those that join it. */
static gboolean texts_agree(const Evidence *evidence, guint first, guint build)
{
    RlSourceText **texts = (RlSourceText **)evidence->texts->pdata;
    if (!have_same_lines(texts[first], texts[build], evidence->lines))
        return FALSE;
    rl_source_text_merge(texts[first], texts[build]);
    return TRUE;
}

static gboolean is_mostly_elsewhere(const Evidence *evidence, guint build, guint other)
{
    guint count = 0;
    double time = 0;
    double shared = 0;
    for (guint i = 0; i < MIN(evidence->loops->n_loops, LOOPS_WEIGHED); i++) {
        const RlLoop *loop = &evidence->loops->loops[i];
        if (loop->lines.file != evidence->file || loop->cells[build].n_parts == 0)
            continue;
        count++;
        time += loop->cells[build].figures.time;
        shared += loop->cells[other].n_parts > 0 ? loop->cells[build].figures.time : 0;
    }
    return count >= FEWEST_LOOPS && shared < CHANCE_SHARE * time;
}

static gboolean places_agree(const Evidence *evidence, guint first, guint build)
{
    return !is_mostly_elsewhere(evidence, first, build) ||
           !is_mostly_elsewhere(evidence, build, first);
}

/* Splits the file's editions further: each build joins the first that it agrees with. */
static void split(RlEditions *self, const Evidence *evidence, AgreeFunc agree)
{
    g_autofree guint *editions = g_new0(guint, evidence->loops->n_builds);
    gboolean is_split = FALSE;
    for (guint build = 0; build < evidence->loops->n_builds; build++) {
        guint before = rl_editions_get(self, evidence->file, build);
        guint first = 0;
        while (first < build && (editions[first] != first ||
                                 rl_editions_get(self, evidence->file, first) != before ||
                                 !agree(evidence, first, build)))
            first++;
        editions[build] = first;
        is_split |= first > 0;
    }
    if (is_split)
        g_hash_table_insert(self->files, g_strdup(evidence->file), g_steal_pointer(&editions));
}

static void compare_texts(RlEditions *self, const RlLoops *loops, const RlLoop *loop)
{
    g_autoptr(GPtrArray) texts =
        g_ptr_array_new_with_free_func((GDestroyNotify)rl_source_text_free);
    for (guint build = 0; build < loops->n_builds; build++) {
        const RlLoopPart *part = loop->cells[build].parts;
        g_ptr_array_add(texts,
                        part ? rl_loop_source_read(part->run, part->binary) : rl_source_text_new());
    }
    split(self, &(Evidence){loops, loop->lines.file, &loop->lines, texts}, texts_agree);
}

RlEditions *rl_editions_find(const RlLoops *loops)
{
    g_autoptr(RlEditions) self = g_new(RlEditions, 1);
    g_autoptr(GHashTable) weighed = g_hash_table_new(NULL, NULL);
    self->files = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    for (guint i = 0, n_compared = 0; i < MIN(loops->n_loops, LOOPS_WEIGHED); i++) {
        const RlLoop *loop = &loops->loops[i];
        if (loop->lines.file && g_hash_table_add(weighed, (char *)loop->lines.file))
            split(self, &(Evidence){loops, loop->lines.file}, places_agree);
        if (is_shared(loop, loops->n_builds) && n_compared++ < LOOPS_COMPARED)
            compare_texts(self, loops, loop);
    }
    return g_hash_table_size(self->files) > 0 ? g_steal_pointer(&self) : NULL;
}
