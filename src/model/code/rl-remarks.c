#include "model/code/rl-remarks.h"

#include "base/rl-error.h"
#include "base/rl-paths.h"

#include <glib/gi18n.h>

/* A template's loop can be reported thousands of times, each in slightly other words. */
enum {
    MAX_WORDS_BYTES = 1024
};

struct _RlRemarks {
    GStringChunk *texts;
    GPtrArray *list;
};

struct _RlRemarksBuilder {
    RlRemarks *remarks;
    GHashTable *by_subject;
};

static void clear_remarks(RlRemarks *self)
{
    g_string_chunk_free(self->texts);
    g_ptr_array_unref(self->list);
}

RlRemarks *rl_remarks_ref(RlRemarks *self)
{
    return g_atomic_rc_box_acquire(self);
}

void rl_remarks_unref(RlRemarks *self)
{
    g_atomic_rc_box_release_full(self, (GDestroyNotify)clear_remarks);
}

guint rl_remarks_get_count(const RlRemarks *self)
{
    return self ? self->list->len : 0;
}

const RlRemark *rl_remarks_get(const RlRemarks *self, guint index)
{
    return self->list->pdata[index];
}

gboolean rl_remark_is_same_file(const char *file, const char *other)
{
    gsize a = strlen(file);
    gsize b = strlen(other);
    const char *longer = a > b ? file : other;
    const char *shorter = a > b ? other : file;
    const char *tail = longer + MAX(a, b) - MIN(a, b);
    return strcmp(tail, shorter) == 0 && (tail == longer || (*shorter && tail[-1] == '/'));
}

static const char *skip_arguments(const char *at)
{
    const char *end = at;
    for (guint depth = 0; *end && (depth > 0 || *end == '<'); end++)
        depth += (*end == '<') - (*end == '>');
    /* Without a closing bracket it is an operator. */
    return end > at && end[-1] == '>' ? end : at;
}

guint rl_remark_hash_name(gconstpointer name)
{
    guint hash = 0;
    for (const char *at = name; *(at = skip_arguments(at)); at++)
        hash = hash * 33 + (guchar)*at;
    return hash;
}

gboolean rl_remark_is_same_name(gconstpointer name, gconstpointer other)
{
    for (const char *a = name, *b = other;; a++, b++) {
        a = skip_arguments(a);
        b = skip_arguments(b);
        if (*a != *b || !*a)
            return *a == *b;
    }
}

static int compare_numbers(guint a, guint b)
{
    return (a > b) - (a < b);
}

static int compare_lines(const RlRemark *remark, const char *file, guint line)
{
    int order = strcmp(rl_path_get_name(remark->file), rl_path_get_name(file));
    return order ? order : compare_numbers(remark->line, line);
}

GPtrArray *rl_remarks_find(const RlRemarks *self, RlRemarkKind kind, const char *file, guint first,
                           guint last)
{
    guint count = rl_remarks_get_count(self);
    guint low = 0;
    for (guint high = count; low < high;) {
        guint middle = low + (high - low) / 2;
        if (compare_lines(rl_remarks_get(self, middle), file, first) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    GPtrArray *found = g_ptr_array_new();
    for (; low < count && compare_lines(rl_remarks_get(self, low), file, last) <= 0; low++) {
        RlRemark *remark = self->list->pdata[low];
        if (remark->kind == kind && rl_remark_is_same_file(remark->file, file))
            g_ptr_array_add(found, remark);
    }
    return found;
}

static guint hash_subject(gconstpointer key)
{
    const RlRemark *remark = key;
    return (g_direct_hash(remark->file) * 31 + g_direct_hash(remark->function)) * 31 +
           remark->line * 257 + remark->column;
}

/* Without a function, a miss and a success on one line may be of different callers. */
static gboolean is_same_subject(gconstpointer first, gconstpointer second)
{
    const RlRemark *a = first;
    const RlRemark *b = second;
    return a->kind == b->kind && a->file == b->file && a->line == b->line &&
           a->column == b->column && a->function == b->function &&
           (a->kind == RL_REMARK_LOOP || a->callee == b->callee) &&
           (*a->function || (a->outcome == RL_REMARK_MISSED) == (b->outcome == RL_REMARK_MISSED));
}

RlRemarksBuilder *rl_remarks_builder_new(void)
{
    RlRemarksBuilder *self = g_new(RlRemarksBuilder, 1);
    self->remarks = g_atomic_rc_box_new(RlRemarks);
    *self->remarks = (RlRemarks){g_string_chunk_new(4096), g_ptr_array_new_with_free_func(g_free)};
    self->by_subject = g_hash_table_new(hash_subject, is_same_subject);
    return self;
}

void rl_remarks_builder_free(RlRemarksBuilder *self)
{
    rl_remarks_unref(self->remarks);
    g_hash_table_unref(self->by_subject);
    g_free(self);
}

static const char *intern(RlRemarksBuilder *self, const char *text)
{
    return g_string_chunk_insert_const(self->remarks->texts, text ? text : "");
}

static const char *join_words(RlRemarksBuilder *self, const char *words, const char *more)
{
    if (strstr(words, more))
        return words;
    g_autoptr(GString) joined = g_string_new(words);
    g_auto(GStrv) lines = g_strsplit(more, "\n", -1);
    for (char **line = lines; *line && joined->len < MAX_WORDS_BYTES; line++) {
        if (!strstr(joined->str, *line))
            g_string_append_printf(joined, "%s%s", joined->len > 0 ? "\n" : "", *line);
    }
    return intern(self, joined->str);
}

/* One success among the versions of a loop counts, and a miss may be made up for later. */
static void merge(RlRemarksBuilder *self, RlRemark *kept, const RlRemark *more)
{
    if (kept->outcome != more->outcome) {
        if (more->outcome == RL_REMARK_DONE || kept->outcome == RL_REMARK_MISSED) {
            *kept = *more;
            kept->words = intern(self, more->words);
        }
        return;
    }
    if (more->why && (!kept->why || more->why < kept->why))
        kept->why = more->why;
    if (!*kept->callee)
        kept->callee = more->callee;
    kept->last_line = MAX(kept->last_line, more->last_line);
    kept->words = join_words(self, kept->words, more->words);
}

gboolean rl_remarks_builder_add(RlRemarksBuilder *self, const RlRemark *remark, GError **error)
{
    RlRemark copy = *remark;
    copy.file = intern(self, remark->file);
    copy.function = intern(self, remark->function);
    copy.callee = intern(self, remark->callee);
    copy.words = remark->words ? remark->words : "";
    copy.last_line = MAX(remark->line, remark->last_line);

    RlRemark *kept = g_hash_table_lookup(self->by_subject, &copy);
    if (kept) {
        merge(self, kept, &copy);
        return TRUE;
    }
    if (self->remarks->list->len == RL_MAX_REMARKS)
        return rl_fail(error, RL_ERROR_LIMIT, _("there are more remarks than the limit of %u"),
                       RL_MAX_REMARKS);
    copy.words = intern(self, copy.words);
    kept = g_memdup2(&copy, sizeof copy);
    g_ptr_array_add(self->remarks->list, kept);
    g_hash_table_add(self->by_subject, kept);
    return TRUE;
}

static int compare_remarks(gconstpointer first, gconstpointer second)
{
    const RlRemark *a = *(const RlRemark *const *)first;
    const RlRemark *b = *(const RlRemark *const *)second;
    int order = compare_lines(a, b->file, b->line);
    if (!order)
        order = compare_numbers(a->column, b->column);
    if (!order)
        order = compare_numbers(a->kind, b->kind);
    return order ? order : compare_numbers(!*a->function, !*b->function);
}

static gboolean is_same_place(const RlRemark *a, const RlRemark *b)
{
    return a->kind == b->kind && a->line == b->line && a->column == b->column &&
           rl_remark_is_same_file(a->file, b->file);
}

/* A compiler's text repeats its record, but without the functions. */
RlRemarks *rl_remarks_builder_finish(RlRemarksBuilder *self)
{
    g_hash_table_remove_all(self->by_subject);
    GPtrArray *list = self->remarks->list;
    g_ptr_array_sort(list, compare_remarks);
    guint n_kept = 0;
    for (guint i = 0; i < list->len; i++) {
        RlRemark *remark = g_steal_pointer(&list->pdata[i]);
        const RlRemark *last = n_kept > 0 ? list->pdata[n_kept - 1] : NULL;
        if (last && *last->function && !*remark->function && is_same_place(last, remark))
            g_free(remark);
        else
            list->pdata[n_kept++] = remark;
    }
    g_ptr_array_set_size(list, (int)n_kept);
    return rl_remarks_ref(self->remarks);
}
