#include "analysis/matching/rl-reduction.h"

/* Enough to be worth a thread. */
#define SYMBOLS_PER_SHARE 8192

typedef struct {
    const RlSymbol *symbols;
    RlReduced *reduced;
    guint length;
    GStringChunk *strings;
} Share;

static void reduce_share(gpointer data, gpointer unused)
{
    const Share *share = data;
    g_autoptr(GString) function = g_string_new(NULL);
    for (guint i = 0; i < share->length; i++) {
        const RlSymbol *symbol = &share->symbols[i];
        RlReduced *reduced = &share->reduced[i];
        reduced->kind = rl_symbol_reduce(symbol->name, symbol->module, function);
        reduced->function = g_string_chunk_insert(share->strings, function->str);
        reduced->category = symbol->stated_category != RL_CATEGORY_NONE
                                ? symbol->stated_category
                                : rl_symbol_categorise(symbol->name, function->str, symbol->module);
    }
}

RlReduction rl_reduction_of(RlReport *report)
{
    guint n_symbols = rl_report_get_n_symbols(report);
    guint n_shares = (n_symbols + SYMBOLS_PER_SHARE - 1) / SYMBOLS_PER_SHARE;
    RlReduction self = {g_new(RlReduced, n_symbols),
                        g_ptr_array_new_with_free_func((GDestroyNotify)g_string_chunk_free)};
    g_autofree Share *shares = g_new(Share, n_shares);
    GThreadPool *pool = n_shares > 1 ? g_thread_pool_new(reduce_share, NULL,
                                                         (int)g_get_num_processors(), FALSE, NULL)
                                     : NULL;
    for (guint i = 0; i < n_shares; i++) {
        guint first = i * SYMBOLS_PER_SHARE;
        shares[i] = (Share){rl_report_get_symbols(report) + first, self.symbols + first,
                            MIN(SYMBOLS_PER_SHARE, n_symbols - first), g_string_chunk_new(4096)};
        g_ptr_array_add(self.strings, shares[i].strings);
        if (pool)
            g_thread_pool_push(pool, &shares[i], NULL);
        else
            reduce_share(&shares[i], NULL);
    }
    if (pool)
        g_thread_pool_free(pool, FALSE, TRUE);
    return self;
}

void rl_reduction_clear(RlReduction *self)
{
    g_free(self->symbols);
    g_ptr_array_unref(self->strings);
}
