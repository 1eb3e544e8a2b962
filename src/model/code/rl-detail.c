#include "model/code/rl-detail.h"

typedef struct {
    const RlDetailKind *kind;
    GMutex lock;
    /* NULL once @value has been read. */
    RlDetailReadFunc read;
    gpointer data;
    GDestroyNotify free_data;
    gpointer value;
} Detail;

static G_DEFINE_QUARK(rl_details, details)

static void clear_detail(gpointer data)
{
    Detail *detail = data;
    if (detail->value)
        detail->kind->free(detail->value);
    if (detail->free_data)
        detail->free_data(detail->data);
    g_mutex_clear(&detail->lock);
}

static void release_detail(gpointer detail)
{
    g_atomic_rc_box_release_full(detail, clear_detail);
}

static GHashTable *get_details(RlBuild *run)
{
    return g_object_get_qdata(G_OBJECT(run), details_quark());
}

static Detail *find(RlBuild *run, const RlDetailKind *kind)
{
    GHashTable *details = get_details(run);
    return details ? g_hash_table_lookup(details, kind) : NULL;
}

static void take(RlBuild *run, Detail *detail)
{
    if (!get_details(run))
        g_object_set_qdata_full(G_OBJECT(run), details_quark(),
                                g_hash_table_new_full(NULL, NULL, NULL, release_detail),
                                (GDestroyNotify)g_hash_table_unref);
    g_hash_table_insert(get_details(run), (gpointer)detail->kind, detail);
}

void rl_build_offer_detail(RlBuild *run, const RlDetailKind *kind, RlDetailReadFunc read,
                           gpointer data, GDestroyNotify free_data)
{
    Detail *detail = g_atomic_rc_box_new(Detail);
    *detail = (Detail){.kind = kind, .read = read, .data = data, .free_data = free_data};
    g_mutex_init(&detail->lock);
    take(run, detail);
}

void rl_build_set_detail(RlBuild *run, const RlDetailKind *kind, gpointer value)
{
    rl_build_offer_detail(run, kind, NULL, NULL, NULL);
    find(run, kind)->value = value;
}

gboolean rl_build_has_detail(RlBuild *run, const RlDetailKind *kind)
{
    return find(run, kind) != NULL;
}

gconstpointer rl_build_get_detail(RlBuild *run, const RlDetailKind *kind)
{
    Detail *detail = find(run, kind);
    if (!detail)
        return NULL;
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&detail->lock);
    if (detail->read)
        detail->value = detail->read(detail->data);
    detail->read = NULL;
    return detail->value;
}

void rl_build_share_details(RlBuild *run, RlBuild *from)
{
    if (!get_details(from))
        return;
    GHashTableIter details;
    gpointer detail;
    g_hash_table_iter_init(&details, get_details(from));
    while (g_hash_table_iter_next(&details, NULL, &detail))
        take(run, g_atomic_rc_box_acquire(detail));
}
