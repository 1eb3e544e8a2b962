#include "chart/source/rl-excerpt-text.h"

/* Each may cost a page of HTML. */
#define MOST_FILES 6

typedef struct {
    const RlExcerpt *excerpt;
    guint first;
    guint last;
    RlTree *tree;
    RlSourceText *text;
    guint n_files;
    GError **problem;
} Reader;

RlLoopFiles rl_loop_part_get_files(const RlLoopPart *part, RlTree *tree)
{
    return (RlLoopFiles){tree, rl_build_get_origin(part->run), part->binary->module,
                         part->binary->id};
}

static gboolean has_line(const Reader *self, guint first, guint last, gboolean that_is_known)
{
    for (guint line = first; line <= last; line++) {
        if ((rl_source_text_get(self->text, self->excerpt->path, line) != NULL) == that_is_known)
            return TRUE;
    }
    return FALSE;
}

static gboolean lacks_lines(const Reader *self)
{
    return has_line(self, self->first, self->last, FALSE);
}

static void note_problem(Reader *self, GError *error)
{
    if (error && self->problem && !*self->problem)
        *self->problem = g_error_copy(error);
}

static void read_kept(Reader *self, const RlSourceText *kept)
{
    for (guint line = self->first; kept && line <= self->last; line++) {
        const char *text = rl_source_text_get(kept, self->excerpt->key, line);
        if (text)
            rl_source_text_add(self->text, self->excerpt->path, line, text);
    }
}

static void read_recorded(Reader *self, const RlLineTimes *times)
{
    g_autoptr(RlSourceText) own = rl_source_text_new();
    for (guint line = self->first; times && line <= self->last; line++) {
        const char *text = rl_line_times_get_text(times, self->excerpt->path, line);
        if (text)
            rl_source_text_add(own, self->excerpt->path, line, text);
    }
    rl_source_text_merge(self->text, own);
}

static void read_cell(Reader *self, const RlLoopCell *cell)
{
    if (cell->n_parts == 0 || !*cell->parts->binary->id || self->n_files == MOST_FILES ||
        !lacks_lines(self))
        return;
    self->n_files++;
    RlLoopFiles files = rl_loop_part_get_files(cell->parts, self->tree);
    g_autoptr(RlSourceText) own = rl_source_text_new();
    g_autoptr(GError) error = NULL;
    rl_loop_files_read_source(&files, own, &error);
    note_problem(self, error);
    rl_source_text_merge(self->text, own);
}

/* A binary loop often lacks its own `for`, which the loop around it then has. */
static void read_neighbours(Reader *self, const RlLoops *loops)
{
    const RlLoop *own = self->excerpt->loop;
    for (const RlLoop *loop = loops->loops; loop < loops->loops + loops->n_loops; loop++) {
        if (loop == own || g_strcmp0(loop->lines.file, own->lines.file) != 0 ||
            loop->lines.first > self->last || loop->lines.last < self->first)
            continue;
        for (guint build = 0; build < loops->n_builds; build++) {
            if (own->cells[build].n_parts > 0 && loop->cells[build].n_parts > 0) {
                read_cell(self, &loop->cells[build]);
                break;
            }
        }
    }
}

RlSourceText *rl_excerpt_read_text(const RlExcerpt *excerpt, RlReport *report, RlTree *tree,
                                   RlSourceFinder *finder, GError **problem)
{
    Reader self = {excerpt,
                   MAX(excerpt->first, RL_LINES_BEFORE + 1) - RL_LINES_BEFORE,
                   MIN(excerpt->last, excerpt->first + RL_MOST_LINES) + RL_LINES_AFTER,
                   tree,
                   rl_source_text_new(),
                   .problem = problem};
    if (!excerpt->path)
        return self.text;
    read_kept(&self, rl_source_text_get_kept(report));
    if (has_line(&self, self.first, self.last, TRUE))
        return self.text;

    for (guint build = 0; build < rl_report_get_n_builds(report); build++) {
        read_recorded(&self, rl_build_get_line_times(rl_report_get_build(report, build)));
        if (excerpt->loop)
            read_cell(&self, &excerpt->loop->cells[build]);
    }
    if (excerpt->loop)
        read_neighbours(&self, rl_loops_get(report));

    g_autoptr(GError) error = NULL;
    if (lacks_lines(&self))
        rl_source_finder_read(finder, excerpt->path, self.first, self.last, self.text, &error);
    note_problem(&self, error);
    return self.text;
}
