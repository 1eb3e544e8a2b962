#include "import/archive/rl-contents.h"

#include "base/rl-error.h"
#include "base/rl-packed-paths.h"
#include "import/rl-readers.h"

#include <glib/gi18n.h>

#define HEAD_BYTES 65536
/* Enough to say what kind of file it is. */
#define STUB_BYTES 512
#define SMALL_TEXT_BYTES (4 << 20)
#define MOST_LINKS 40
#define MOST_NAME_BYTES ((goffset)64 << 20)

typedef struct {
    RlContents *contents;
    RlUnpacker *unpacker;
    RlUsage *usage;
    char *block;
} Pass;

static void free_member(gpointer data)
{
    RlMember *member = data;
    g_clear_pointer(&member->children, g_hash_table_unref);
    g_free(member->target);
    g_free(member->name);
    g_free(member);
}

void rl_contents_free(RlContents *self)
{
    rl_store_unref(self->store);
    g_ptr_array_unref(self->all);
    g_free(self);
}

const RlMember *rl_contents_find(const RlContents *self, const char *path)
{
    const RlMember *at = self->all->pdata[0];
    g_autoptr(GString) rest = g_string_new(path);
    guint n_links = 0;
    for (gsize start = 0; at && start < rest->len;) {
        char *name = rest->str + start;
        gsize length = strcspn(name, "/");
        name[length] = '\0';
        start = MIN(start + length + 1, rest->len);
        if (!*name || g_str_equal(name, "."))
            continue;
        if (!at->children)
            return NULL;
        at = g_str_equal(name, "..") ? at->parent : g_hash_table_lookup(at->children, name);
        if (!at || !at->target)
            continue;
        if (*at->target == '/' || ++n_links > MOST_LINKS)
            return NULL;
        g_string_prepend_c(g_string_erase(rest, 0, (gssize)start), '/');
        g_string_prepend(rest, at->target);
        start = 0;
        at = at->parent;
    }
    return at;
}

static gboolean fail_with_size(const char *format, goffset limit, GError **error)
{
    g_autofree char *most = g_format_size_full(limit, G_FORMAT_SIZE_IEC_UNITS);
    return rl_fail(error, RL_ERROR_LIMIT, format, most);
}

static gboolean check_usage(const RlUsage *usage, GError **error)
{
    if (usage->members > RL_MAX_ARCHIVE_MEMBERS)
        return rl_fail(error, RL_ERROR_LIMIT,
                       _("the archive has more members than the limit of %u"),
                       RL_MAX_ARCHIVE_MEMBERS);
    if (usage->name_bytes > MOST_NAME_BYTES)
        return fail_with_size(_("the names in the archive take more than the limit of %s"),
                              MOST_NAME_BYTES, error);
    if (usage->unpacked > RL_MAX_ARCHIVE_BYTES)
        return fail_with_size(_("the archive unpacks to more than the limit of %s"),
                              RL_MAX_ARCHIVE_BYTES, error);
    return usage->kept <= RL_MAX_ARCHIVE_KEPT_BYTES ||
           fail_with_size(_("the results in the archive take more than the limit of %s"),
                          RL_MAX_ARCHIVE_KEPT_BYTES, error);
}

/* It takes the place of any earlier one of that name, as in unpacking. */
static RlMember *add_member(Pass *pass, RlMember *parent, const char *name, gboolean is_folder)
{
    RlMember *member = g_new(RlMember, 1);
    *member = (RlMember){g_strdup(name), parent,
                         is_folder ? g_hash_table_new(g_str_hash, g_str_equal) : NULL};
    g_ptr_array_add(pass->contents->all, member);
    if (parent)
        g_hash_table_replace(parent->children, member->name, member);
    return member;
}

/* A name cannot lead above the top. NULL for the top itself. */
static RlMember *place_member(Pass *pass, const RlPackedEntry *entry)
{
    g_autofree char *path = g_canonicalize_filename(entry->name + strspn(entry->name, "/"), "/");
    g_auto(GStrv) names = g_strsplit(path + 1, "/", -1);
    RlMember *at = pass->contents->all->pdata[0];
    for (char **name = names; *name; name++) {
        gboolean is_folder = name[1] || entry->kind == RL_PACKED_FOLDER;
        RlMember *known = g_hash_table_lookup(at->children, *name);
        gboolean is_known = known && known->children && is_folder;
        pass->usage->members += name[1] && !is_known;
        at = is_known ? known : add_member(pass, at, *name, is_folder);
    }
    return at->parent ? at : NULL;
}

static gboolean is_matched(const char *name, const char *head, gsize length)
{
    g_autoptr(RlTree) tree = rl_tree_new();
    g_autoptr(GBytes) bytes = g_bytes_new_static(head, length);
    /* Where nothing lies beside it. */
    g_autofree char *path = g_build_filename("/dev/null", name, NULL);
    rl_tree_hold(tree, path, bytes);
    RlMatch match;
    const RlReader *reader = rl_readers_find(tree, path, NULL, &match, NULL);
    return reader && (reader->read || reader->parts);
}

/* Source, assembly and advice are read on demand, under any name, so small text is wanted too. */
static gboolean is_wanted(const char *name, goffset size, const char *head, gsize length)
{
    if (g_str_has_suffix(name, ".js") || g_str_has_suffix(name, ".css"))
        return FALSE;
    gboolean is_text = !memchr(head, '\0', length);
    return (is_text && (size <= SMALL_TEXT_BYTES || g_str_has_suffix(name, ".log"))) ||
           rl_path_is_archive(name) || rl_path_is_compressed(name) || rl_readers_want_part(name) ||
           is_matched(name, head, length);
}

static gboolean read_file(Pass *pass, RlMember *member, goffset size, GError **error)
{
    RlStore *store = pass->contents->store;
    member->offset = rl_store_get_size(store);
    gssize count = rl_unpacker_read(pass->unpacker, pass->block, HEAD_BYTES, error);
    if (count > STUB_BYTES && !is_wanted(member->name, size, pass->block, count)) {
        member->is_partial = TRUE;
        member->size = STUB_BYTES;
        return rl_store_append(store, pass->block, STUB_BYTES, error);
    }
    pass->usage->kept += size;
    for (; count > 0; count = rl_unpacker_read(pass->unpacker, pass->block, HEAD_BYTES, error)) {
        member->size += count;
        if (member->size > size)
            return rl_fail(error, RL_ERROR_INPUT, _("a member is larger than the archive states"));
        if (!check_usage(pass->usage, error) || !rl_store_append(store, pass->block, count, error))
            return FALSE;
    }
    return count == 0;
}

static void link_hard(RlMember *member, const RlMember *original)
{
    if (!original || original->children) {
        member->target = g_strdup("/");
        return;
    }
    member->offset = original->offset;
    member->size = original->size;
    member->is_partial = original->is_partial;
}

static gboolean add_entry(Pass *pass, const RlPackedEntry *entry, GError **error)
{
    gsize name_bytes = strlen(entry->name) + (entry->target ? strlen(entry->target) : 0);
    pass->usage->members++;
    pass->usage->name_bytes += (goffset)name_bytes;
    pass->usage->unpacked += MIN(entry->size, RL_MAX_ARCHIVE_BYTES + 1);
    if (name_bytes > PATH_MAX)
        return fail_with_size(_("a name in the archive is longer than the limit of %s"), PATH_MAX,
                              error);
    if (!check_usage(pass->usage, error))
        return FALSE;
    /* The Finder puts its own notes on each file there. */
    if (entry->kind == RL_PACKED_OTHER || g_str_has_prefix(entry->name, "__MACOSX/"))
        return TRUE;
    const RlMember *original =
        entry->kind == RL_PACKED_HARD_LINK ? rl_contents_find(pass->contents, entry->target) : NULL;
    RlMember *member = place_member(pass, entry);
    if (member && entry->kind == RL_PACKED_SYMBOLIC_LINK)
        member->target = g_strdup(entry->target);
    else if (member && entry->kind == RL_PACKED_HARD_LINK)
        link_hard(member, original);
    return !member || entry->kind != RL_PACKED_FILE || read_file(pass, member, entry->size, error);
}

RlContents *rl_contents_read(const RlStretch *packed, RlUsage *usage, GError **error)
{
    g_autoptr(RlContents) self = g_new(RlContents, 1);
    *self = (RlContents){rl_store_new(), g_ptr_array_new_with_free_func(free_member)};
    g_autoptr(RlUnpacker) unpacker = rl_unpacker_new(packed);
    g_autofree char *block = g_malloc(HEAD_BYTES);
    Pass pass = {self, unpacker, usage, block};
    add_member(&pass, NULL, "", TRUE);
    for (RlPackedEntry entry; rl_unpacker_next(unpacker, &entry, error);) {
        if (entry.kind == RL_PACKED_END)
            return g_steal_pointer(&self);
        if (!add_entry(&pass, &entry, error))
            break;
    }
    return NULL;
}
