#include "model/code/rl-source-text.h"

#include "model/code/rl-detail.h"

#define MOST_CHARACTERS 400
#define TAB_WIDTH 4

typedef struct {
    const char *file;
    guint number;
    const char *text;
} Line;

struct _RlSourceText {
    /* Each Line is its own key. */
    GTree *lines;
    GStringChunk *strings;
};

static int compare_lines(gconstpointer first, gconstpointer second, gpointer unused)
{
    const Line *a = first;
    const Line *b = second;
    int order = strcmp(a->file, b->file);
    return order ? order : (a->number > b->number) - (a->number < b->number);
}

RlSourceText *rl_source_text_new(void)
{
    RlSourceText *self = g_new(RlSourceText, 1);
    *self = (RlSourceText){g_tree_new_full(compare_lines, NULL, g_free, NULL),
                           g_string_chunk_new(1024)};
    return self;
}

void rl_source_text_free(RlSourceText *self)
{
    g_tree_unref(self->lines);
    g_string_chunk_free(self->strings);
    g_free(self);
}

static const char *get_base_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

static char *tidy(const char *text)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    GString *line = g_string_new(NULL);
    guint column = 0;
    for (const char *at = valid; *at && column < MOST_CHARACTERS; at = g_utf8_next_char(at)) {
        gunichar character = g_utf8_get_char(at);
        do
            g_string_append_unichar(line, g_unichar_iscntrl(character) ? ' ' : character);
        while (++column % TAB_WIDTH != 0 && character == '\t');
    }
    return g_strchomp(g_string_free(line, FALSE));
}

void rl_source_text_add(RlSourceText *self, const char *file, guint line, const char *text)
{
    g_autofree char *tidied = tidy(text);
    Line *kept = g_new(Line, 1);
    *kept = (Line){g_string_chunk_insert_const(self->strings, get_base_name(file)), line,
                   g_string_chunk_insert(self->strings, tidied)};
    g_tree_replace(self->lines, kept, kept);
}

const char *rl_source_text_get(const RlSourceText *self, const char *file, guint line)
{
    const Line *found = g_tree_lookup(self->lines, &(Line){get_base_name(file), line});
    return found ? found->text : NULL;
}

void rl_source_text_foreach(const RlSourceText *self, RlSourceLineFunc func, gpointer data)
{
    for (GTreeNode *at = g_tree_node_first(self->lines); at; at = g_tree_node_next(at)) {
        const Line *line = g_tree_node_key(at);
        func(line->file, line->number, line->text, data);
    }
}

static void add_line(const char *file, guint line, const char *text, gpointer self)
{
    rl_source_text_add(self, file, line, text);
}

gboolean rl_source_text_merge(RlSourceText *self, const RlSourceText *other)
{
    for (GTreeNode *at = g_tree_node_first(other->lines); at; at = g_tree_node_next(at)) {
        const Line *line = g_tree_node_key(at);
        const char *own = rl_source_text_get(self, line->file, line->number);
        if (own && !g_str_equal(own, line->text))
            return FALSE;
    }
    rl_source_text_foreach(other, add_line, self);
    return TRUE;
}

static const RlDetailKind kept_detail = {(GDestroyNotify)rl_source_text_free};

/* As a detail of a run, it is in every report that is made of this one's runs. */
void rl_source_text_keep(RlSourceText *self, RlReport *report)
{
    rl_build_set_detail(rl_build_get_run(rl_report_get_build(report, 0), 0), &kept_detail, self);
}

const RlSourceText *rl_source_text_get_kept(RlReport *report)
{
    const RlSourceText *kept = NULL;
    for (guint i = 0; !kept && i < rl_report_get_n_builds(report); i++)
        kept =
            rl_build_get_detail(rl_build_get_run(rl_report_get_build(report, i), 0), &kept_detail);
    return kept;
}
