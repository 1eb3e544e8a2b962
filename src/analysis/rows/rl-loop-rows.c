#include "analysis/rows/rl-loop-rows.h"

/* A part, with the entry and the function that hold it. */
typedef struct {
    const RlLoopPart *part;
    guint entry;
    const RlRow *function;
} Holding;

static gpointer keep(GPtrArray *storage, gpointer block)
{
    g_ptr_array_add(storage, block);
    return block;
}

static const RlSlice *keep_slice(GPtrArray *storage, RlSlice slice)
{
    return keep(storage, g_memdup2(&slice, sizeof slice));
}

static void list_holdings(const RlRow *function, GArray *holdings)
{
    const RlLoops *loops = rl_loops_get(function->matching->report);
    g_autoptr(GPtrArray) parts = g_ptr_array_new();
    for (guint i = 0; i < function->members.length; i++) {
        guint entry = function->members.entries[i];
        g_ptr_array_set_size(parts, 0);
        rl_slice_list_parts(loops, rl_matching_get_entry(function->matching, entry), parts);
        for (guint k = 0; k < parts->len; k++)
            g_array_append_vals(holdings, &(Holding){parts->pdata[k], entry, function}, 1);
    }
}

gboolean rl_row_has_loops(const RlRow *row)
{
    g_autoptr(GArray) holdings = g_array_new(FALSE, FALSE, sizeof(Holding));
    list_holdings(row, holdings);
    return holdings->len > 0;
}

static int compare_holdings(gconstpointer first, gconstpointer second)
{
    const Holding *a = first;
    const Holding *b = second;
    if (a->part->loop != b->part->loop)
        return a->part->loop < b->part->loop ? -1 : 1;
    return (a->entry > b->entry) - (a->entry < b->entry);
}

static void add_loops(GArray *holdings, GArray *rows, GPtrArray *storage)
{
    g_array_sort(holdings, compare_holdings);
    const Holding *each = (const Holding *)holdings->data;
    const RlLoopPart **parts = keep(storage, g_new(const RlLoopPart *, holdings->len));
    guint *entries = keep(storage, g_new(guint, holdings->len));
    for (guint start = 0, end = 0; start < holdings->len; start = end) {
        guint id = each[start].part->loop;
        guint n_entries = 0;
        for (; end < holdings->len && each[end].part->loop == id; end++) {
            parts[end] = each[end].part;
            if (end == start || each[end].entry != each[end - 1].entry)
                entries[start + n_entries++] = each[end].entry;
        }
        const RlRow *function = each[start].function;
        const RlLoop *loop = &rl_loops_get(function->matching->report)->loops[id];
        RlRow row = {
            .kind = RL_ROW_LOOP,
            .id = id,
            .name = loop->name,
            .module = function->module,
            .category = function->category,
            .members = {entries + start, n_entries,
                        keep_slice(storage, (RlSlice){parts + start, end - start})},
            .matching = function->matching,
            .loop = loop,
        };
        g_array_append_val(rows, row);
    }
}

static void add_outside(const RlRow *function, GArray *rows, GPtrArray *storage)
{
    RlMembers members = function->members;
    members.entries = keep(storage, g_memdup2(members.entries, members.length * sizeof(guint)));
    RlRow row = {
        .kind = RL_ROW_OUTSIDE_LOOPS,
        .id = function->id,
        .name = keep(storage, g_strconcat(function->name, " (outside loops)", NULL)),
        .module = function->module,
        .category = function->category,
        .members = {members.entries, members.length,
                    keep_slice(storage, (RlSlice){.outside = members})},
        .matching = function->matching,
    };
    g_array_append_val(rows, row);
}

void rl_loop_rows_divide(const RlRow *functions, guint n_functions, GArray *rows,
                         GPtrArray *storage, GArray *others)
{
    g_autoptr(GArray) holdings = g_array_new(FALSE, FALSE, sizeof(Holding));
    for (const RlRow *function = functions; function < functions + n_functions; function++) {
        guint n_before = holdings->len;
        list_holdings(function, holdings);
        if (holdings->len > n_before || !others)
            add_outside(function, rows, storage);
        else
            g_array_append_vals(others, function->members.entries, function->members.length);
    }
    add_loops(holdings, rows, storage);
}

const RlSlice *rl_loop_rows_join(const RlRow *const *rows, guint n_rows, GPtrArray *storage)
{
    guint n_whole = 0;
    while (n_whole < n_rows && !rows[n_whole]->members.slice)
        n_whole++;
    if (n_whole == n_rows)
        return NULL;

    GArray *parts = g_array_new(FALSE, FALSE, sizeof(const RlLoopPart *));
    GArray *outside = g_array_new(FALSE, FALSE, sizeof(guint));
    for (guint i = 0; i < n_rows; i++) {
        /* Beside loops, a row without a slice is code that has none. */
        RlMembers members = rows[i]->members;
        RlSlice own = members.slice ? *members.slice : (RlSlice){.outside = members};
        g_array_append_vals(parts, own.parts, own.n_parts);
        g_array_append_vals(outside, own.outside.entries, own.outside.length);
    }
    RlSlice all = {.n_parts = parts->len, .outside.length = outside->len};
    all.parts = keep(storage, g_array_free(parts, FALSE));
    all.outside.entries = keep(storage, g_array_free(outside, FALSE));
    return keep_slice(storage, all);
}
