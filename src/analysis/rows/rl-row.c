#include "analysis/rows/rl-row.h"

#include "analysis/rows/rl-loop-rows.h"
#include <glib/gi18n.h>

/* Longer function names crowd out the rest of a sentence. */
#define LONGEST_PHRASE 48
/* More rows than any chart shows at once; labelling all of a large report would be slow. */
#define MOST_TOLD_APART 1000

static gboolean is_pool(const RlRow *row)
{
    return row->kind == RL_ROW_FUNCTION && row->naming != RL_SYMBOL_NAMED;
}

static gboolean is_code_name(const RlRow *row)
{
    return row->kind == RL_ROW_SYMBOL || (row->kind == RL_ROW_FUNCTION && !is_pool(row));
}

static char *dup_loop_place(const RlLoop *loop)
{
    if (loop->lines.file)
        return loop->level == RL_LOOP_INNERMOST ? g_strdup(loop->name)
                                                /* Translators: a loop that holds others */
                                                : g_strdup_printf(_("%s (outer)"), loop->name);
    const RlLoopCell *cell = loop->cells;
    while (cell->n_parts == 0)
        cell++;
    /* Translators: a loop's number and its build */
    return g_strdup_printf(_("loop %s of %s"), cell->parts->binary->id,
                           rl_build_get_name(cell->parts->run));
}

char *rl_loop_dup_phrase(const RlLoop *loop)
{
    if (!loop->lines.file)
        return dup_loop_place(loop);
    return g_strdup_printf(loop->level == RL_LOOP_INNERMOST ? _("the loop at %s")
                                                            : _("the outer loop at %s"),
                           loop->name);
}

/* Under its function, a row need not repeat the name. */
static char *dup_slice_title(const RlRow *row, gboolean abbreviates)
{
    const char *function =
        row->loop ? row->loop->function : rl_matching_get_function(row->matching, row->id)->name;
    g_autofree char *owner = NULL;
    if (function && row->depth == 0)
        owner = abbreviates ? rl_symbol_abbreviate(function) : g_strdup(function);
    if (!row->loop)
        return owner ? g_strdup_printf(_("%s, outside loops"), owner)
                     : g_strdup(_("outside loops"));
    g_autofree char *place = dup_loop_place(row->loop);
    return owner ? g_strconcat(owner, ", ", place, NULL) : g_steal_pointer(&place);
}

static gboolean is_slice(const RlRow *row)
{
    return row->kind == RL_ROW_LOOP || row->kind == RL_ROW_OUTSIDE_LOOPS;
}

char *rl_row_dup_title(const RlRow *row)
{
    if (is_slice(row))
        return dup_slice_title(row, FALSE);
    if (row->kind == RL_ROW_REST && row->depth > 0)
        return g_strdup_printf(ngettext("%u more", "%u more", row->id), row->id);
    if (row->kind == RL_ROW_MODULE)
        return g_strdup(*row->module->id ? row->name : _("Program"));
    return g_strdup(is_code_name(row) ? row->name : _(row->name));
}

char *rl_row_dup_label(const RlRow *row)
{
    if (is_slice(row))
        return dup_slice_title(row, TRUE);
    g_autofree char *label = is_code_name(row) && !row->spelt_out ? rl_symbol_abbreviate(row->name)
                                                                  : rl_row_dup_title(row);
    return row->lookalike > 0 ? g_strdup_printf("%s #%d", label, row->lookalike)
                              : g_steal_pointer(&label);
}

static void number_lookalikes(RlRow *rows, guint n_rows)
{
    g_autoptr(GHashTable) latest = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (RlRow *row = rows; row < rows + n_rows; row++) {
        if (!is_code_name(row))
            continue;
        row->lookalike = 0;
        g_autofree char *label = rl_row_dup_label(row);
        char *key = g_strconcat(row->module->id, ":", label, NULL);
        RlRow *previous = g_hash_table_lookup(latest, key);
        if (previous) {
            previous->lookalike = MAX(previous->lookalike, 1);
            row->lookalike = previous->lookalike + 1;
        }
        g_hash_table_insert(latest, key, row);
    }
}

void rl_row_tell_apart(RlRow *rows, guint n_rows)
{
    n_rows = MIN(n_rows, MOST_TOLD_APART);
    number_lookalikes(rows, n_rows);
    for (RlRow *row = rows; row < rows + n_rows; row++)
        row->spelt_out = row->lookalike > 0 && g_utf8_strlen(row->name, -1) <= LONGEST_PHRASE;
    number_lookalikes(rows, n_rows);
}

char *rl_row_dup_phrase(const RlRow *row)
{
    if (row->loop)
        return rl_loop_dup_phrase(row->loop);
    if (row->kind == RL_ROW_CATEGORY)
        return g_strdup(rl_category_get_phrase(row->category));
    if (row->kind == RL_ROW_MODULE && !*row->module->id)
        return g_strdup(_("the program"));
    if (is_pool(row) && row->naming == RL_SYMBOL_REGION)
        return g_strdup(_("anonymous regions"));
    if (is_pool(row) && rl_row_get_library(row))
        return g_strdup_printf(_("unnamed code of %s"), rl_row_get_library(row));
    if (is_pool(row))
        return g_strdup(_("unnamed code"));

    g_autofree char *label = rl_row_dup_label(row);
    /* Common names for a function, which would read as Runlens's own words. */
    if (g_strv_contains((const char *[]){"application", "baseline", "kernel", "total", NULL},
                        label))
        return g_strdup_printf(_("the function “%s”"), label);
    glong length = g_utf8_strlen(label, -1);
    if (length <= LONGEST_PHRASE)
        return g_steal_pointer(&label);
    return g_strconcat("…", g_utf8_offset_to_pointer(label, length - LONGEST_PHRASE), NULL);
}

const char *rl_row_get_library(const RlRow *row)
{
    gboolean is_code = row->kind == RL_ROW_SYMBOL || row->kind == RL_ROW_FUNCTION;
    return is_code && *row->module->id ? row->module->id : NULL;
}

char *rl_row_dup_symbol_key(RlReport *report, guint symbol)
{
    const RlSymbol *named = &rl_report_get_symbols(report)[symbol];
    return g_strdup_printf("symbol:%s:%u:%s", named->module,
                           rl_report_get_occurrence(report, symbol), named->name);
}

/* Each expanded row may have a rest, which its first symbol tells from the others. */
static char *dup_rest_key(const RlRow *row)
{
    if (row->depth == 0)
        return g_strdup("rest:0:0");
    g_autofree char *first = rl_row_dup_symbol_key(
        row->matching->report,
        rl_matching_get_entry(row->matching, row->members.entries[0])->symbol);
    return g_strdup_printf("rest:%u:%s", row->depth, first);
}

char *rl_row_dup_key(const RlRow *row)
{
    switch (row->kind) {
    case RL_ROW_SYMBOL:
        return rl_row_dup_symbol_key(row->matching->report, row->id);
    case RL_ROW_FUNCTION:
        return g_strconcat("function:", row->module->id, ":", row->name, NULL);
    case RL_ROW_MODULE:
        return g_strconcat("module:", row->module->id, NULL);
    case RL_ROW_CATEGORY:
        return g_strconcat("category:", rl_category_get_id(row->category), NULL);
    case RL_ROW_LOOP:
        return g_strdup(row->loop->key);
    case RL_ROW_OUTSIDE_LOOPS:
        return g_strconcat("outside:", row->module->id, ":",
                           rl_matching_get_function(row->matching, row->id)->name, NULL);
    default:
        return dup_rest_key(row);
    }
}

gboolean rl_row_has_key(const RlRow *row, const char *key)
{
    /* Spares making a key for each of very many rows. */
    if ((row->kind == RL_ROW_FUNCTION || row->kind == RL_ROW_SYMBOL) &&
        !g_str_has_suffix(key, row->name))
        return FALSE;
    g_autofree char *own = rl_row_dup_key(row);
    return g_str_equal(own, key);
}

gboolean rl_row_is_expandable(const RlRow *row)
{
    if (row->kind == RL_ROW_FUNCTION)
        return row->members.length > 1 || (row->may_hold_loops && rl_row_has_loops(row));
    return row->kind == RL_ROW_MODULE || row->kind == RL_ROW_CATEGORY;
}

gboolean rl_row_is_comparable(const RlRow *row)
{
    if (row->kind == RL_ROW_REST)
        return !row->holds_symbols;
    return row->kind != RL_ROW_SYMBOL || row->naming != RL_SYMBOL_REGION;
}

double rl_row_get_time_change(const RlRow *row, guint baseline, guint build)
{
    double after = row->times[build];
    double before = row->times[baseline];
    return (after > 0 ? after : 0) - (before > 0 ? before : 0);
}
