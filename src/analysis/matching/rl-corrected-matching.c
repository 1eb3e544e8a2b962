#include "analysis/matching/rl-corrected-matching.h"

#include "symbols/rl-module.h"

#define NONE G_MAXUINT

/* What the corrections make of one function. */
typedef struct {
    /* That of its first entry, or RL_CATEGORY_NONE when it has no entries. */
    RlCategory category;
    /* The next function of the same name, in another module. */
    guint namesake;
    /* The function that it was merged into, or itself. */
    guint parent;
} Node;

typedef struct {
    RlCorrectedMatching *result;
    RlMatching *matching;
    /* The first function of each name, plus one. */
    GHashTable *by_name;
    GArray *nodes;
    /* For each symbol; NULL without corrections. */
    const guint *occurrences;
} Corrector;

/* Whether a correction that says @name, which may be NULL, means @module. */
static gboolean answers_to(const RlModule *module, const char *name)
{
    if (!name || g_str_equal(name, module->id) || g_str_equal(name, module->name))
        return TRUE;
    if (!*module->id)
        return g_str_equal(name, RL_PROGRAM_MODULE);
    g_autofree char *id = rl_module_identify(name);
    return g_str_equal(id, module->id);
}

gboolean rl_correction_covers(const RlCorrection *correction, const RlModule *module,
                              guint occurrence)
{
    return (correction->occurrence == 0 || correction->occurrence == MAX(occurrence, 1)) &&
           answers_to(module, correction->module);
}

static Node *get_node(Corrector *self, guint function)
{
    return &g_array_index(self->nodes, Node, function);
}

static RlEntry *get_entry(Corrector *self, guint entry)
{
    return &g_array_index(self->matching->entries, RlEntry, entry);
}

static guint find_first_named(Corrector *self, const char *name)
{
    return GPOINTER_TO_UINT(g_hash_table_lookup(self->by_name, name)) - 1;
}

static void add_node(Corrector *self)
{
    Node node = {RL_CATEGORY_NONE, NONE, self->nodes->len};
    g_array_append_val(self->nodes, node);
}

/* Only functions that have entries can be named. */
static void list_function_of(Corrector *self, const RlEntry *entry)
{
    Node *node = get_node(self, entry->function);
    if (node->category != RL_CATEGORY_NONE)
        return;
    const char *name = rl_matching_get_function(self->matching, entry->function)->name;
    node->category = entry->category;
    node->namesake = find_first_named(self, name);
    g_hash_table_insert(self->by_name, (char *)name, GUINT_TO_POINTER(entry->function + 1));
}

static guint find_in_module(Corrector *self, const char *name, guint module)
{
    guint function = find_first_named(self, name);
    while (function != NONE && rl_matching_get_function(self->matching, function)->module != module)
        function = get_node(self, function)->namesake;
    return function;
}

/* Among namesakes, the one in the subject's module comes first, then the program's. */
static guint find_target(Corrector *self, const RlCorrection *merge, guint own_module)
{
    guint best = NONE;
    for (guint function = find_first_named(self, merge->into); function != NONE;
         function = get_node(self, function)->namesake) {
        guint index = rl_matching_get_function(self->matching, function)->module;
        const RlModule *module = rl_matching_get_module(self->matching, index);
        if (!answers_to(module, merge->into_module))
            continue;
        if (index == own_module)
            return function;
        if (best == NONE || !*module->id)
            best = function;
    }
    return best;
}

/* One that states the occurrence or the module sorts after one that does not, and wins. */
static guint find_correction(Corrector *self, RlSubject subject, const char *name, guint module,
                             guint occurrence)
{
    const RlCorrections *corrections = self->result->corrections;
    RlCorrectionRange range = rl_corrections_find(corrections, subject, name);
    for (guint i = range.end; i > range.first; i--) {
        if (rl_correction_covers(rl_corrections_get(corrections, i - 1),
                                 rl_matching_get_module(self->matching, module), occurrence))
            return i - 1;
    }
    return NONE;
}

/* The function that the correction at @index merges its subject into, or @otherwise. */
static guint follow_merge(Corrector *self, guint index, guint module, guint otherwise)
{
    const RlCorrection *merge =
        index == NONE ? NULL : rl_corrections_get(self->result->corrections, index);
    if (!merge || merge->action != RL_CORRECTION_MERGE)
        return otherwise;
    guint target = find_target(self, merge, module);
    self->result->applied[index] |= target != NONE;
    return target != NONE ? target : otherwise;
}

static const char *get_symbol_name(Corrector *self, const RlEntry *entry)
{
    return rl_report_get_symbols(self->matching->report)[entry->symbol].name;
}

static guint find_symbol_correction(Corrector *self, const RlEntry *entry)
{
    return self->occurrences
               ? find_correction(self, RL_SUBJECT_SYMBOL, get_symbol_name(self, entry),
                                 entry->module, self->occurrences[entry->symbol])
               : NONE;
}

/* A symbol may be spelt like the function that it leaves, and two rows cannot share a name. */
static void split(Corrector *self, RlEntry *entry, guint occurrence, guint n_matched_functions)
{
    const char *spelling = get_symbol_name(self, entry);
    g_autofree char *symbol =
        occurrence > 0 ? g_strdup_printf("%s [%u]", spelling, occurrence) : g_strdup(spelling);
    gboolean is_taken = find_in_module(self, symbol, entry->module) < n_matched_functions;
    g_autofree char *name = g_strconcat(symbol, is_taken ? " [split]" : "", NULL);
    entry->function = find_in_module(self, name, entry->module);
    if (entry->function != NONE)
        return;

    RlFunction function = {g_string_chunk_insert(self->matching->strings, name), entry->module,
                           RL_SYMBOL_NAMED};
    entry->function = self->matching->functions->len;
    g_array_append_val(self->matching->functions, function);
    add_node(self);
    list_function_of(self, entry);
}

static void split_symbols(Corrector *self)
{
    guint n_matched_functions = self->matching->functions->len;
    for (guint i = 0; i < self->matching->entries->len; i++) {
        RlEntry *entry = get_entry(self, i);
        guint index = find_symbol_correction(self, entry);
        const RlCorrection *correction =
            index == NONE ? NULL : rl_corrections_get(self->result->corrections, index);
        if (correction && correction->action == RL_CORRECTION_SPLIT) {
            split(self, entry, correction->occurrence, n_matched_functions);
            self->result->applied[index] = TRUE;
        }
        self->result->homes[i] = entry->function;
    }
}

static guint find_root(Corrector *self, guint function)
{
    while (get_node(self, function)->parent != function) {
        Node *node = get_node(self, function);
        node->parent = get_node(self, node->parent)->parent;
        function = node->parent;
    }
    return function;
}

static gboolean is_named(Corrector *self, guint function)
{
    return rl_matching_get_function(self->matching, function)->kind == RL_SYMBOL_NAMED;
}

/* A chain ends in its last function with a real name. The merge that would close a cycle changes
 * nothing. */
static void merge_functions(Corrector *self)
{
    for (guint i = 0; i < self->nodes->len; i++) {
        const RlFunction *function = rl_matching_get_function(self->matching, i);
        if (get_node(self, i)->category == RL_CATEGORY_NONE)
            continue;
        guint index =
            find_correction(self, RL_SUBJECT_FUNCTION, function->name, function->module, 0);
        guint source = find_root(self, i);
        guint target = find_root(self, follow_merge(self, index, function->module, i));
        if (is_named(self, source) && !is_named(self, target))
            get_node(self, target)->parent = source;
        else
            get_node(self, source)->parent = target;
    }
}

/* What moves takes its function's category, or the overview would keep the two apart. */
static void move_entries(Corrector *self)
{
    for (guint i = 0; i < self->matching->entries->len; i++) {
        RlEntry *entry = get_entry(self, i);
        guint function = find_root(self, follow_merge(self, find_symbol_correction(self, entry),
                                                      entry->module, entry->function));
        if (function != entry->function)
            entry->category = get_node(self, function)->category;
        entry->function = function;
    }
}

static void apply_corrections(RlCorrectedMatching *result)
{
    g_autoptr(GHashTable) by_name = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GArray) nodes = g_array_new(FALSE, FALSE, sizeof(Node));
    g_autofree guint *occurrences =
        result->corrections ? rl_matching_number_namesakes(&result->matching) : NULL;
    Corrector self = {result, &result->matching, by_name, nodes, occurrences};
    for (guint i = 0; i < self.matching->functions->len; i++)
        add_node(&self);
    for (guint i = 0; i < self.matching->entries->len; i++)
        list_function_of(&self, get_entry(&self, i));
    split_symbols(&self);
    merge_functions(&self);
    move_entries(&self);
}

static RlCorrectedMatching *correct(const RlMatching *base, RlCorrections *corrections)
{
    RlCorrectedMatching *self = g_atomic_rc_box_new(RlCorrectedMatching);
    *self = (RlCorrectedMatching){
        .matching = {base->report, g_array_copy(base->entries), g_array_copy(base->functions),
                     g_array_ref(base->modules), g_string_chunk_new(256)},
        .corrections = rl_corrections_ref(corrections),
        .homes = g_new(guint, base->entries->len),
        .applied = g_new0(gboolean, rl_corrections_get_length(corrections)),
    };
    apply_corrections(self);
    return self;
}

static void clear(gpointer data)
{
    RlCorrectedMatching *self = data;
    rl_matching_clear(&self->matching);
    rl_corrections_unref(self->corrections);
    g_free(self->homes);
    g_free(self->applied);
}

void rl_corrected_matching_unref(RlCorrectedMatching *self)
{
    g_atomic_rc_box_release_full(self, clear);
}

static gpointer acquire_if_equal(gpointer data, gpointer corrections)
{
    RlCorrectedMatching *last = data;
    return last && rl_corrections_equal(last->corrections, corrections)
               ? g_atomic_rc_box_acquire(last)
               : NULL;
}

RlCorrectedMatching *rl_corrected_matching_get(RlReport *report, RlCorrections *corrections)
{
    static const char key[] = "rl-corrected-matching";
    RlCorrectedMatching *self =
        g_object_dup_data(G_OBJECT(report), key, acquire_if_equal, corrections);
    if (!self) {
        self = correct(rl_matching_get(report), corrections);
        g_object_set_data_full(G_OBJECT(report), key, g_atomic_rc_box_acquire(self),
                               (GDestroyNotify)rl_corrected_matching_unref);
    }
    return self;
}
