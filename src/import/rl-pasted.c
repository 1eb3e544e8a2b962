#include "import/rl-pasted.h"

#include "import/rl-readers.h"

RlReport *rl_table_read_text(const char *text, const char *name, GError **error)
{
    g_autoptr(RlTree) tree = rl_tree_new();
    g_autoptr(GBytes) bytes = g_bytes_new_static(text, strlen(text));
    rl_tree_hold(tree, name, bytes);
    RlMatch match;
    const RlReader *reader = rl_readers_find(tree, name, rl_delimited_reader.id, &match, NULL);
    /* In a copy of a whole page, the table may start too far down to be matched. */
    return rl_reader_read(reader ? reader : &rl_delimited_reader, tree, name, name, NULL, error);
}
