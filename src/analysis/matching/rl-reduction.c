#include "analysis/matching/rl-reduction.h"

#include "base/rl-parallel.h"

#define SYMBOLS_PER_SHARE 2048

typedef struct {
    const RlSymbol *symbols;
    RlReduction *reduction;
} Reducer;

static void reduce_share(guint first, guint end, gpointer data)
{
    const Reducer *reducer = data;
    GStringChunk *strings = reducer->reduction->strings->pdata[first / SYMBOLS_PER_SHARE];
    g_autoptr(GString) function = g_string_new(NULL);
    for (guint i = first; i < end; i++) {
        const RlSymbol *symbol = &reducer->symbols[i];
        RlReduced *reduced = &reducer->reduction->symbols[i];
        reduced->kind = rl_symbol_reduce(symbol->name, symbol->module, function);
        reduced->function = g_string_chunk_insert(strings, function->str);
        reduced->category = symbol->stated_category != RL_CATEGORY_NONE
                                ? symbol->stated_category
                                : rl_symbol_categorise(symbol->name, function->str, symbol->module);
    }
}

RlReduction rl_reduction_of(RlReport *report)
{
    guint n_symbols = rl_report_get_n_symbols(report);
    RlReduction self = {g_new(RlReduced, n_symbols),
                        g_ptr_array_new_with_free_func((GDestroyNotify)g_string_chunk_free)};
    for (guint first = 0; first < n_symbols; first += SYMBOLS_PER_SHARE)
        g_ptr_array_add(self.strings, g_string_chunk_new(4096));
    rl_parallel_for(n_symbols, SYMBOLS_PER_SHARE, reduce_share,
                    &(Reducer){rl_report_get_symbols(report), &self});
    return self;
}

void rl_reduction_clear(RlReduction *self)
{
    g_free(self->symbols);
    g_ptr_array_unref(self->strings);
}
