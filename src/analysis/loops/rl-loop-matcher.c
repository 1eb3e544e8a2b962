#include "analysis/loops/rl-loop-matcher.h"

#include "base/rl-paths.h"

/* Ranges with no more lines than this between them are one stretch of code. */
#define WIDEST_GAP 20
/* Compilers start or end one loop so many lines apart. */
#define DRIFT 3
/* These bound the work for one loop, whatever the input. */
#define MOST_STRETCHES 16
#define MOST_CANDIDATES 32
#define LINES_PER_BUCKET 8

/* How likely lines are to be a loop's own, rather than inlined into it. */
typedef enum {
    RANK_SYSTEM,
    RANK_HEADER_LINE,
    RANK_SOURCE_LINE,
    RANK_HEADER,
    RANK_SOURCE,
} Rank;

typedef struct {
    const char *name;
    Rank rank;
    /* From a bucket of lines to the first Link of the source loops that start or end in it. */
    GHashTable *buckets;
} File;

typedef struct {
    File *file;
    guint first;
    guint last;
} Stretch;

/* A loop's stretches. The first is its own; the rest were probably inlined. */
typedef struct {
    guint start;
    guint length;
    RlLoopLevel level;
    guint function;
    guint edition;
    /* The first stretch, widened by the drift of the loops that joined. */
    guint first;
    guint last;
} Shape;

typedef struct {
    guint loop;
    /* Its index plus one, or 0. */
    guint next;
} Link;

struct _RlLoopMatcher {
    GStringChunk *strings;
    GHashTable *files;
    /* The same by the address of a name, which a table keeps once. */
    GHashTable *spellings;
    GArray *stretches;
    GArray *shapes;
    GArray *links;
};

static void free_file(gpointer data)
{
    g_hash_table_unref(((File *)data)->buckets);
    g_free(data);
}

RlLoopMatcher *rl_loop_matcher_new(GStringChunk *strings)
{
    RlLoopMatcher *self = g_new(RlLoopMatcher, 1);
    *self = (RlLoopMatcher){
        strings,
        g_hash_table_new_full(g_str_hash, g_str_equal, NULL, free_file),
        g_hash_table_new(NULL, NULL),
        g_array_new(FALSE, FALSE, sizeof(Stretch)),
        g_array_new(FALSE, FALSE, sizeof(Shape)),
        g_array_new(FALSE, FALSE, sizeof(Link)),
    };
    return self;
}

void rl_loop_matcher_free(RlLoopMatcher *self)
{
    g_hash_table_unref(self->files);
    g_hash_table_unref(self->spellings);
    g_array_unref(self->stretches);
    g_array_unref(self->shapes);
    g_array_unref(self->links);
    g_free(self);
}

static Rank rank_file(const char *name)
{
    static const char *const system_headers[] = {
        "*intrin.h", "arm_neon.h",      "arm_sve.h", "stl_*.h", "*_fortified.h",
        "move.h",    "new_allocator.h", "std_abs.h", "*.tcc",   "predefined_ops.h",
    };
    const char *extension = strrchr(name, '.');
    for (guint i = 0; extension && i < G_N_ELEMENTS(system_headers); i++) {
        if (g_pattern_match_simple(system_headers[i], name))
            return RANK_SYSTEM;
    }
    if (!extension)
        return RANK_SYSTEM;
    return g_ascii_tolower(extension[1]) == 'h' ? RANK_HEADER : RANK_SOURCE;
}

static File *get_file(RlLoopMatcher *self, const char *path)
{
    File *file = g_hash_table_lookup(self->spellings, path);
    if (file)
        return file;
    const char *name = rl_path_get_name(path);
    file = g_hash_table_lookup(self->files, name);
    if (!file) {
        file = g_new(File, 1);
        *file = (File){g_string_chunk_insert(self->strings, name), rank_file(name),
                       g_hash_table_new(NULL, NULL)};
        g_hash_table_insert(self->files, (char *)file->name, file);
    }
    g_hash_table_insert(self->spellings, (char *)path, file);
    return file;
}

static Rank rank_stretch(const Stretch *stretch)
{
    Rank rank = stretch->file->rank;
    if (rank == RANK_SYSTEM || stretch->last > stretch->first)
        return rank;
    return rank == RANK_SOURCE ? RANK_SOURCE_LINE : RANK_HEADER_LINE;
}

static guint count_lines(const Stretch *stretch)
{
    return stretch->last - stretch->first + 1;
}

/* In one file the later is the likelier, since a function is defined before those that call it. */
static gboolean is_likelier(const Stretch *a, const Stretch *b)
{
    if (rank_stretch(a) != rank_stretch(b))
        return rank_stretch(a) > rank_stretch(b);
    return a->file == b->file ? a->first > b->first : count_lines(a) > count_lines(b);
}

static guint join_ranges(RlLoopMatcher *self, const RlBinaryLoop *loop, Stretch *stretches)
{
    guint length = 0;
    for (const RlLineSpan *range = loop->ranges; range < loop->ranges + loop->n_ranges; range++) {
        Stretch added = {get_file(self, range->file), range->first, range->last};
        Stretch *near = stretches;
        while (near < stretches + length &&
               (near->file != added.file || added.first > near->last + WIDEST_GAP + 1 ||
                near->first > added.last + WIDEST_GAP + 1))
            near++;
        if (near < stretches + length) {
            near->first = MIN(near->first, added.first);
            near->last = MAX(near->last, added.last);
        } else if (length < MOST_STRETCHES) {
            stretches[length++] = added;
        } else if (added.file->rank > stretches[length - 1].file->rank) {
            stretches[length - 1] = added;
        }
    }
    for (guint i = 1; i < length; i++) {
        if (is_likelier(&stretches[i], &stretches[0])) {
            Stretch first = stretches[0];
            stretches[0] = stretches[i];
            stretches[i] = first;
        }
    }
    return length;
}

static guint distance(guint a, guint b)
{
    return a > b ? a - b : b - a;
}

static guint count_shared(const Stretch *a, const Stretch *b)
{
    if (a->file != b->file || a->first > b->last || b->first > a->last)
        return 0;
    return MIN(a->last, b->last) - MAX(a->first, b->first) + 1;
}

/* From 0 for other code to 1 for the same lines. */
static double rate_stretches(const Stretch *a, const Stretch *b)
{
    double shared = count_shared(a, b);
    if (2 * shared <= MIN(count_lines(a), count_lines(b)) ||
        MIN(distance(a->first, b->first), distance(a->last, b->last)) > DRIFT)
        return 0;
    return shared / ((double)count_lines(a) + count_lines(b) - shared);
}

static double rate_among(const Stretch *own, const Stretch *others, guint n_others)
{
    double best = 0;
    for (guint i = 0; i < n_others; i++)
        best = MAX(best, rate_stretches(own, &others[i]));
    return best;
}

static gboolean has_own_code(const Stretch *own, guint n_own, const Stretch *others, guint n_others)
{
    for (guint i = 0; i < n_own; i++) {
        guint shared = 0;
        for (guint k = 0; k < n_others; k++)
            shared |= count_shared(&own[i], &others[k]);
        if (shared == 0 && rank_stretch(&own[i]) == RANK_SOURCE)
            return TRUE;
    }
    return FALSE;
}

static const Stretch *get_stretches(RlLoopMatcher *self, const Shape *shape)
{
    return &g_array_index(self->stretches, Stretch, shape->start);
}

/* Two loops that inline one function share its lines, but each has code that the other lacks. */
static double rate(RlLoopMatcher *self, const Shape *known, const Shape *shape, const Stretch *own)
{
    const Stretch *its = get_stretches(self, known);
    if (known->level != shape->level || known->edition != shape->edition ||
        (own->file->rank == RANK_SYSTEM && known->function != shape->function))
        return 0;
    double rating = rate_among(own, its, known->length) * rate_among(its, own, shape->length);
    return rating > 0 && has_own_code(own, shape->length, its, known->length) &&
                   has_own_code(its, known->length, own, shape->length)
               ? 0
               : rating;
}

typedef struct {
    guint loop;
    double rating;
} Best;

static void search_bucket(RlLoopMatcher *self, const Shape *shape, const Stretch *own, File *file,
                          guint bucket, Best *best)
{
    guint next = GPOINTER_TO_UINT(g_hash_table_lookup(file->buckets, GUINT_TO_POINTER(bucket)));
    for (guint n_seen = 0; next > 0 && n_seen < MOST_CANDIDATES && best->rating < 1; n_seen++) {
        const Link *link = &g_array_index(self->links, Link, next - 1);
        double rating = rate(self, &g_array_index(self->shapes, Shape, link->loop), shape, own);
        if (rating > best->rating || (rating == best->rating && link->loop < best->loop))
            *best = (Best){link->loop, rating};
        next = link->next;
    }
}

static Best search(RlLoopMatcher *self, const Shape *shape, const Stretch *own)
{
    Best best = {0};
    for (const Stretch *stretch = own; stretch < own + shape->length; stretch++) {
        guint ends[] = {stretch->last, stretch->first};
        for (guint i = 0; i < G_N_ELEMENTS(ends) && best.rating < 1; i++) {
            for (guint bucket = (MAX(ends[i], DRIFT) - DRIFT) / LINES_PER_BUCKET;
                 bucket <= (ends[i] + DRIFT) / LINES_PER_BUCKET; bucket++)
                search_bucket(self, shape, own, stretch->file, bucket, &best);
        }
    }
    return best;
}

static void link_bucket(RlLoopMatcher *self, File *file, guint line, guint loop)
{
    gpointer bucket = GUINT_TO_POINTER(line / LINES_PER_BUCKET);
    Link link = {loop, GPOINTER_TO_UINT(g_hash_table_lookup(file->buckets, bucket))};
    g_array_append_val(self->links, link);
    g_hash_table_insert(file->buckets, bucket, GUINT_TO_POINTER(self->links->len));
}

static void widen(RlLoopMatcher *self, Shape *known, const Stretch *own)
{
    const Stretch *its = get_stretches(self, known);
    if (count_shared(its, own) == 0)
        return;
    if (distance(own->first, its->first) <= DRIFT)
        known->first = MIN(known->first, own->first);
    if (distance(own->last, its->last) <= DRIFT)
        known->last = MAX(known->last, own->last);
}

guint rl_loop_matcher_add(RlLoopMatcher *self, const RlBinaryLoop *loop, guint function,
                          guint edition)
{
    Stretch own[MOST_STRETCHES];
    Shape shape = {self->stretches->len, join_ranges(self, loop, own), loop->level, function,
                   edition};
    Best best = search(self, &shape, own);
    if (best.rating > 0) {
        widen(self, &g_array_index(self->shapes, Shape, best.loop), own);
        return best.loop;
    }
    guint added = self->shapes->len;
    if (shape.length > 0) {
        shape.first = own->first;
        shape.last = own->last;
        g_array_append_vals(self->stretches, own, shape.length);
        link_bucket(self, own->file, own->last, added);
        if (own->first / LINES_PER_BUCKET != own->last / LINES_PER_BUCKET)
            link_bucket(self, own->file, own->first, added);
    }
    g_array_append_val(self->shapes, shape);
    return added;
}

RlLineSpan rl_loop_matcher_get_lines(RlLoopMatcher *self, guint loop)
{
    const Shape *shape = &g_array_index(self->shapes, Shape, loop);
    if (shape->length == 0)
        return (RlLineSpan){NULL};
    return (RlLineSpan){get_stretches(self, shape)->file->name, shape->first, shape->last};
}
