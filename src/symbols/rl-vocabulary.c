#include "symbols/rl-vocabulary.h"

#define N_LETTERS 256

/* A trie. The root is node 0, so 0 also serves as "no node". Every first letter has its node, at a
 * known place after the root. */
typedef struct {
    guint first_child;
    guint next_sibling;
    int as_word;
    int as_prefix;
    char letter;
} Node;

static guint find_child(const Node *nodes, guint parent, char letter)
{
    if (parent == 0)
        return 1 + (guchar)letter;
    guint child = nodes[parent].first_child;
    while (child && nodes[child].letter != letter)
        child = nodes[child].next_sibling;
    return child;
}

static guint ensure_child(GArray *index, guint parent, char letter)
{
    Node *nodes = &g_array_index(index, Node, 0);
    guint found = find_child(nodes, parent, letter);
    if (found)
        return found;

    Node child = {0, nodes[parent].first_child, RL_NOT_LISTED, RL_NOT_LISTED, letter};
    nodes[parent].first_child = index->len;
    g_array_append_val(index, child);
    return index->len - 1;
}

static void add_word(GArray *index, RlSpan word, int meaning)
{
    gboolean is_prefix = rl_span_chop(&word, "*");
    guint node = 0;
    for (const char *at = word.start; at < word.end; at++)
        node = ensure_child(index, node, *at);

    Node *last = &g_array_index(index, Node, node);
    *(is_prefix ? &last->as_prefix : &last->as_word) = meaning;
}

static GArray *build_index(const RlVocabulary *self)
{
    GArray *index = g_array_new(FALSE, FALSE, sizeof(Node));
    Node empty = {0, 0, RL_NOT_LISTED, RL_NOT_LISTED, '\0'};
    while (index->len < 1 + N_LETTERS)
        g_array_append_val(index, empty);
    for (gsize row = 0; row < self->n_rows; row++) {
        RlSpan rest = rl_span_of(self->rows[row].words);
        do {
            RlSpan word = rl_span_before(rest, ' ');
            add_word(index, word, self->rows[row].meaning);
            rest.start = word.end;
        } while (rl_span_skip(&rest, " "));
    }
    return index;
}

static const Node *get_nodes(RlVocabulary *self)
{
    static GMutex mutex;
    GArray *index = g_atomic_pointer_get(&self->index);
    if (!index) {
        g_mutex_lock(&mutex);
        index = self->index ? self->index : build_index(self);
        g_atomic_pointer_set(&self->index, index);
        g_mutex_unlock(&mutex);
    }
    return &g_array_index(index, Node, 0);
}

int rl_vocabulary_look_up(RlVocabulary *self, RlSpan word)
{
    const Node *nodes = get_nodes(self);
    int meaning = RL_NOT_LISTED;
    guint node = 0;
    for (const char *at = word.start; at < word.end; at++) {
        node = find_child(nodes, node, *at);
        if (!node)
            return meaning;
        if (nodes[node].as_prefix != RL_NOT_LISTED)
            meaning = nodes[node].as_prefix;
    }
    return nodes[node].as_word != RL_NOT_LISTED ? nodes[node].as_word : meaning;
}
