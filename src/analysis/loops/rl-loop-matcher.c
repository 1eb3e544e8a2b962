#include "analysis/loops/rl-loop-matcher.h"

#include "base/rl-paths.h"

/* Ranges with no more lines than this between them are one stretch of code. */
#define INNERMOST_GAP 20
#define OUTER_GAP 60
/* Compilers start or end one loop so many lines apart. */
#define DRIFT 3
/* One statement may run over so many lines, of which compilers name different ones. */
#define LONGEST_STATEMENT 6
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

/* A binary loop that waits to be matched. */
typedef struct {
    double weight;
    guint index;
    guint build;
    guint function;
    guint edition;
    RlLoopLevel level;
    /* In its file's stretches. */
    guint start;
    guint length;
} Pending;

typedef struct {
    const char *name;
    Rank rank;
    gboolean has_callers_first;
    /* From a bucket of lines to the first Link of the source loops that start or end in it. */
    GHashTable *buckets;
    /* The loops whose own lines it has. Matching a file at a time keeps within the cache. */
    GArray *pending;
    GArray *stretches;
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
    /* A bit for each build that has it. Builds that share a bit are taken for one. */
    guint64 builds;
} Shape;

typedef struct {
    guint loop;
    /* Its index plus one, or 0. */
    guint next;
} Link;

struct _RlLoopMatcher {
    GStringChunk *strings;
    GHashTable *files;
    /* As they were met. The first stands for loops without lines. */
    GPtrArray *order;
    guint n_added;
    /* The same by the address of a name, which a table keeps once. */
    GHashTable *spellings;
    GArray *stretches;
    GArray *shapes;
    GArray *links;
};

static void free_file(gpointer data)
{
    File *file = data;
    g_hash_table_unref(file->buckets);
    g_array_unref(file->pending);
    g_array_unref(file->stretches);
    g_free(file);
}

static File *add_file(RlLoopMatcher *self)
{
    File *file = g_new0(File, 1);
    file->buckets = g_hash_table_new(NULL, NULL);
    file->pending = g_array_new(FALSE, FALSE, sizeof(Pending));
    file->stretches = g_array_new(FALSE, FALSE, sizeof(Stretch));
    g_ptr_array_add(self->order, file);
    return file;
}

RlLoopMatcher *rl_loop_matcher_new(GStringChunk *strings)
{
    RlLoopMatcher *self = g_new(RlLoopMatcher, 1);
    *self = (RlLoopMatcher){
        strings,
        g_hash_table_new(g_str_hash, g_str_equal),
        g_ptr_array_new_with_free_func(free_file),
        0,
        g_hash_table_new(NULL, NULL),
        g_array_new(FALSE, FALSE, sizeof(Stretch)),
        g_array_new(FALSE, FALSE, sizeof(Shape)),
        g_array_new(FALSE, FALSE, sizeof(Link)),
    };
    add_file(self);
    return self;
}

void rl_loop_matcher_free(RlLoopMatcher *self)
{
    g_hash_table_unref(self->files);
    g_ptr_array_unref(self->order);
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

static gboolean is_fortran(const char *name)
{
    const char *extension = strrchr(name, '.');
    return extension && g_ascii_tolower(extension[1]) == 'f';
}

static File *get_file(RlLoopMatcher *self, const char *path)
{
    File *file = g_hash_table_lookup(self->spellings, path);
    if (file)
        return file;
    const char *name = rl_path_get_name(path);
    file = g_hash_table_lookup(self->files, name);
    if (!file) {
        file = add_file(self);
        file->name = g_string_chunk_insert(self->strings, name);
        file->rank = rank_file(name);
        file->has_callers_first = is_fortran(name);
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

/* C defines a function before its callers, and Fortran mostly after them. */
static gboolean is_likelier(const Stretch *a, const Stretch *b)
{
    if (rank_stretch(a) != rank_stretch(b))
        return rank_stretch(a) > rank_stretch(b);
    if (a->file != b->file)
        return count_lines(a) > count_lines(b);
    return a->file->has_callers_first ? a->first < b->first : a->first > b->first;
}

static guint join_ranges(RlLoopMatcher *self, const RlBinaryLoop *loop, Stretch *stretches)
{
    guint gap = loop->level == RL_LOOP_INNERMOST ? INNERMOST_GAP : OUTER_GAP;
    guint length = 0;
    for (const RlLineSpan *range = loop->ranges; range && range < loop->ranges + loop->n_ranges;
         range++) {
        Stretch added = {get_file(self, range->file), range->first, range->last};
        Stretch *near = stretches;
        while (near < stretches + length &&
               (near->file != added.file || added.first > near->last + gap + 1 ||
                near->first > added.last + gap + 1))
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
    double forth = rate_among(own, its, known->length);
    double back = rate_among(its, own, shape->length);
    /* In one function, only one of the two need have been right about which lines are its own. */
    double rating = known->function == shape->function ? (forth + back) / 2 : forth * back;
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
        if (g_hash_table_size(stretch->file->buckets) == 0)
            continue;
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

void rl_loop_matcher_add(RlLoopMatcher *self, const RlBinaryLoop *loop, double weight, guint build,
                         guint function, guint edition)
{
    Stretch own[MOST_STRETCHES];
    guint length = join_ranges(self, loop, own);
    File *file = length > 0 ? own->file : self->order->pdata[0];
    Pending pending = {weight,      self->n_added++,      build, function, edition,
                       loop->level, file->stretches->len, length};
    g_array_append_val(file->pending, pending);
    g_array_append_vals(file->stretches, own, length);
}

static guint place(RlLoopMatcher *self, const Pending *pending, const Stretch *own)
{
    Shape shape = {self->stretches->len, pending->length,
                   pending->level,       pending->function,
                   pending->edition,     .builds = (guint64)1 << pending->build % 64};
    Best best = search(self, &shape, own);
    if (best.rating > 0) {
        widen(self, &g_array_index(self->shapes, Shape, best.loop), own);
        g_array_index(self->shapes, Shape, best.loop).builds |= shape.builds;
        return best.loop;
    }
    guint added = self->shapes->len;
    if (shape.length > 0) {
        shape.first = own->first;
        shape.last = own->last;
        g_array_append_vals(self->stretches, own, shape.length);
    }
    for (const Stretch *stretch = own; stretch < own + shape.length; stretch++) {
        if (stretch > own && rank_stretch(stretch) != RANK_SOURCE)
            continue;
        link_bucket(self, stretch->file, stretch->last, added);
        if (stretch->first / LINES_PER_BUCKET != stretch->last / LINES_PER_BUCKET)
            link_bucket(self, stretch->file, stretch->first, added);
    }
    g_array_append_val(self->shapes, shape);
    return added;
}

static int compare_places(gconstpointer first, gconstpointer second)
{
    const Shape *a = *(const Shape *const *)first;
    const Shape *b = *(const Shape *const *)second;
    if (a->function != b->function)
        return a->function < b->function ? -1 : 1;
    return (a->first > b->first) - (a->first < b->first);
}

static gboolean may_be_one_statement(RlLoopMatcher *self, const Shape *a, const Shape *b)
{
    return a->function == b->function && a->edition == b->edition &&
           get_stretches(self, a)->file == get_stretches(self, b)->file &&
           (a->first == a->last || b->first == b->last) && b->first < a->last + LONGEST_STATEMENT;
}

/* Fills @joins for those that are taken into another. If a build has two, they are two. */
static void join_statements(RlLoopMatcher *self, guint *joins)
{
    Shape *all = (Shape *)self->shapes->data;
    g_autoptr(GPtrArray) sorted = g_ptr_array_new();
    for (guint i = 0; i < self->shapes->len; i++) {
        if (all[i].length > 0 && all[i].level == RL_LOOP_INNERMOST &&
            all[i].function != RL_NO_FUNCTION)
            g_ptr_array_add(sorted, &all[i]);
    }
    g_ptr_array_sort(sorted, compare_places);
    Shape **shapes = (Shape **)sorted->pdata;
    for (guint i = 0; i + 1 < sorted->len; i++) {
        Shape *a = shapes[i];
        Shape *b = shapes[i + 1];
        if (a->builds & b->builds || !may_be_one_statement(self, a, b))
            continue;
        const Shape *next = i + 2 < sorted->len ? shapes[i + 2] : NULL;
        if (next && next->builds & a->builds && !(next->builds & b->builds) &&
            may_be_one_statement(self, b, next)) {
            i++;
            continue;
        }
        a->last = MAX(a->last, b->last);
        a->builds |= b->builds;
        joins[b - all] = a - all;
        shapes[i + 1] = a;
    }
}

/* The final number of each shape. */
static guint *renumber(RlLoopMatcher *self, guint *n_loops)
{
    guint n_shapes = self->shapes->len;
    g_autofree guint *joins = g_new0(guint, n_shapes + 1);
    for (guint i = 0; i < n_shapes; i++)
        joins[i] = i;
    join_statements(self, joins);

    guint *numbers = g_new0(guint, n_shapes + 1);
    *n_loops = 0;
    for (guint i = 0; i < n_shapes; i++) {
        if (joins[i] != i)
            continue;
        g_array_index(self->shapes, Shape, *n_loops) = g_array_index(self->shapes, Shape, i);
        numbers[i] = (*n_loops)++;
    }
    for (guint i = 0; i < n_shapes; i++)
        numbers[i] = numbers[joins[i]];
    return numbers;
}

static int compare_pending(gconstpointer first, gconstpointer second)
{
    double a = ((const Pending *)first)->weight;
    double b = ((const Pending *)second)->weight;
    return (a < b) - (a > b);
}

guint *rl_loop_matcher_finish(RlLoopMatcher *self, guint *n_loops)
{
    guint *numbers = g_new0(guint, self->n_added + 1);
    for (guint i = 0; i < self->order->len; i++) {
        File *file = self->order->pdata[i];
        g_array_sort(file->pending, compare_pending);
        for (guint k = 0; k < file->pending->len; k++) {
            const Pending *pending = &g_array_index(file->pending, Pending, k);
            numbers[pending->index] =
                place(self, pending,
                      pending->length > 0 ? &g_array_index(file->stretches, Stretch, pending->start)
                                          : &(Stretch){0});
        }
    }
    g_autofree guint *final = renumber(self, n_loops);
    for (guint i = 0; i < self->n_added; i++)
        numbers[i] = final[numbers[i]];
    return numbers;
}

RlLineSpan rl_loop_matcher_get_lines(RlLoopMatcher *self, guint loop)
{
    const Shape *shape = &g_array_index(self->shapes, Shape, loop);
    if (shape->length == 0)
        return (RlLineSpan){NULL};
    return (RlLineSpan){get_stretches(self, shape)->file->name, shape->first, shape->last};
}
