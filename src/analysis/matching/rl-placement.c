#include "analysis/matching/rl-placement.h"

#include "analysis/matching/rl-source-lines.h"

/* Compilers book a region's pragma, braces and comments differently, so it shares only a part. */
#define LEAST_SHARE (1.0 / 3)
/* A caller that inlined the function shares lines too. The best must lead by this factor. */
#define LEAST_LEAD 2
/* How far compilers disagree on where the same code starts or ends, in lines. */
#define SLACK 5
/* Bound the work for one region. Lists and files longer than this place nothing. */
#define MOST_RANGES 256
#define MOST_CLAIMS 4096

/* The lines of a named symbol in one build. */
typedef struct {
    const RlEntry *entry;
    GArray *lines;
} Claim;

typedef struct {
    GArray *claims;
    /* Its path in each build, by build. */
    GHashTable *paths;
    /* Two files share the name, or the file was edited between builds. */
    gboolean is_doubtful;
} SourceFile;

typedef struct {
    const RlMatching *matching;
    guint n_builds;
    GStringChunk *strings;
    /* By the address of the name. */
    GHashTable *files;
} Placer;

static void clear_claim(gpointer claim)
{
    g_array_unref(((Claim *)claim)->lines);
}

static void free_file(gpointer data)
{
    SourceFile *file = data;
    g_array_unref(file->claims);
    g_hash_table_unref(file->paths);
    g_free(file);
}

static SourceFile *get_file(Placer *self, const char *name)
{
    SourceFile *file = g_hash_table_lookup(self->files, name);
    if (!file) {
        file = g_new(SourceFile, 1);
        *file =
            (SourceFile){g_array_new(FALSE, FALSE, sizeof(Claim)), g_hash_table_new(NULL, NULL)};
        g_array_set_clear_func(file->claims, clear_claim);
        g_hash_table_insert(self->files, (char *)name, file);
    }
    return file;
}

static void note_path(SourceFile *file, const char *path, guint build)
{
    const char *known = g_hash_table_lookup(file->paths, GUINT_TO_POINTER(build));
    file->is_doubtful |= known && known != path;
    g_hash_table_insert(file->paths, GUINT_TO_POINTER(build), (char *)path);
}

/* Claims arrive symbol by symbol. One symbol at other lines in another build shows an edit. */
static void add_claim(SourceFile *file, const char *name, Claim claim)
{
    const Claim *last =
        file->claims->len > 0 ? &g_array_index(file->claims, Claim, file->claims->len - 1) : NULL;
    if (last && last->lines == claim.lines)
        return;
    if (last && last->entry == claim.entry) {
        RlLineRange before = rl_source_lines_get_span(last->lines, name);
        RlLineRange now = rl_source_lines_get_span(claim.lines, name);
        file->is_doubtful |= rl_line_range_count_shared(&before, &now) == 0;
    }
    g_array_ref(claim.lines);
    g_array_append_val(file->claims, claim);
    file->is_doubtful |= file->claims->len > MOST_CLAIMS;
}

static GArray *read_lines(Placer *self, const RlEntry *entry, guint build)
{
    return rl_source_lines_parse(rl_report_get_source(self->matching->report, entry->symbol, build),
                                 self->strings);
}

static void index_lines(Placer *self, const RlEntry *entry, guint build)
{
    g_autoptr(GArray) lines = read_lines(self, entry, build);
    for (guint i = 0; i < lines->len; i++) {
        const RlLineRange *range = &g_array_index(lines, RlLineRange, i);
        SourceFile *file = get_file(self, range->file);
        note_path(file, range->path, build);
        file->is_doubtful |= lines->len > MOST_RANGES;
        if (entry->naming == RL_SYMBOL_NAMED && !file->is_doubtful)
            add_claim(file, range->file, (Claim){entry, lines});
    }
}

static gboolean runs_out_of(const RlLineRange *range, const RlLineRange *other)
{
    return range->first > other->first + SLACK && range->first + SLACK < other->last &&
           range->last > other->last + SLACK;
}

/* In one version of a file, no region lies across the edge of a function. */
static void check_edges(Placer *self, const RlEntry *region, guint build)
{
    g_autoptr(GArray) lines = read_lines(self, region, build);
    for (guint i = 0; i < lines->len; i++) {
        const RlLineRange *range = &g_array_index(lines, RlLineRange, i);
        SourceFile *file = get_file(self, range->file);
        for (guint other = 0; !file->is_doubtful && other < file->claims->len; other++) {
            RlLineRange span = rl_source_lines_get_span(
                g_array_index(file->claims, Claim, other).lines, range->file);
            file->is_doubtful = runs_out_of(range, &span) || runs_out_of(&span, range);
        }
    }
}

/* The share of the region's lines that @claim has too; none if a part lies outside the claim,
 * which is then a function that the region inlined. */
static double measure_share(const GArray *region, const GArray *claim)
{
    double n_lines = 0;
    double n_shared = 0;
    for (guint i = 0; i < region->len; i++) {
        const RlLineRange *range = &g_array_index(region, RlLineRange, i);
        RlLineRange span = rl_source_lines_get_span(claim, range->file);
        if (rl_line_range_count_shared(range, &span) == 0)
            return 0;
        n_lines += range->last - range->first + 1;
        for (guint other = 0; other < claim->len; other++)
            n_shared +=
                rl_line_range_count_shared(range, &g_array_index(claim, RlLineRange, other));
    }
    return n_shared / n_lines;
}

/* The entry of the function that @region is part of in @build, or @region itself. */
static const RlEntry *find_host(Placer *self, const RlEntry *region, guint build)
{
    g_autoptr(GArray) lines = read_lines(self, region, build);
    const SourceFile *file = NULL;
    for (guint i = 0; i < lines->len; i++) {
        file = get_file(self, g_array_index(lines, RlLineRange, i).file);
        if (file->is_doubtful)
            return region;
    }

    const RlEntry *host = region;
    double best = 0;
    double second = 0;
    for (guint i = 0; file && i < file->claims->len; i++) {
        const Claim *claim = &g_array_index(file->claims, Claim, i);
        if (claim->entry->module != region->module)
            continue;
        double share = measure_share(lines, claim->lines);
        if (claim->entry->function != host->function)
            second = MAX(second, MIN(share, best));
        if (share > best) {
            best = share;
            host = claim->entry;
        }
    }
    return best >= LEAST_SHARE && best >= LEAST_LEAD * second ? host : region;
}

/* One number is different code in each build, so the builds may part ways. */
static void place(Placer *self, const RlEntry *region, GArray *entries)
{
    const double *times =
        rl_report_get_values(self->matching->report, rl_metric_get(RL_METRIC_TIME));
    guint start = entries->len;
    RlEntry whole = *region;
    gboolean all_agree = TRUE;
    for (guint build = 0; build < self->n_builds; build++) {
        if (isnan(rl_entry_get_value(region, times, self->n_builds, build)))
            continue;
        const RlEntry *host = find_host(self, region, build);
        all_agree &= entries->len == start || host->function == whole.function;
        whole.function = host->function;
        whole.category = host->category;
        RlEntry part = whole;
        part.only_build = (int)build;
        g_array_append_val(entries, part);
    }
    if (all_agree) {
        g_array_set_size(entries, start);
        g_array_append_val(entries, whole);
    }
}

static gboolean has_regions(const RlMatching *matching)
{
    for (guint i = 0; i < matching->functions->len; i++) {
        if (rl_matching_get_function(matching, i)->kind == RL_SYMBOL_REGION)
            return TRUE;
    }
    return FALSE;
}

void rl_placement_place_regions(RlMatching *matching)
{
    if (!rl_report_has_sources(matching->report) || !has_regions(matching))
        return;

    g_autoptr(GStringChunk) strings = g_string_chunk_new(4096);
    g_autoptr(GHashTable) files = g_hash_table_new_full(NULL, NULL, NULL, free_file);
    Placer self = {matching, rl_report_get_n_builds(matching->report), strings, files};
    for (guint i = 0; i < matching->entries->len; i++) {
        for (guint build = 0; build < self.n_builds; build++) {
            if (rl_report_get_source(matching->report, i, build))
                index_lines(&self, rl_matching_get_entry(matching, i), build);
        }
    }

    for (guint i = 0; i < matching->entries->len; i++) {
        const RlEntry *entry = rl_matching_get_entry(matching, i);
        for (guint build = 0; entry->naming == RL_SYMBOL_REGION && build < self.n_builds; build++)
            check_edges(&self, entry, build);
    }

    GArray *entries = g_array_sized_new(FALSE, FALSE, sizeof(RlEntry), matching->entries->len);
    for (guint i = 0; i < matching->entries->len; i++) {
        const RlEntry *entry = rl_matching_get_entry(matching, i);
        if (entry->naming == RL_SYMBOL_REGION)
            place(&self, entry, entries);
        else
            g_array_append_vals(entries, entry, 1);
    }
    g_array_unref(matching->entries);
    matching->entries = entries;
}
