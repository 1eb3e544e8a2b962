#include "render/pptx/rl-package.h"

#include "base/rl-error.h"

#include <archive.h>
#include <archive_entry.h>

#define SCHEMAS "http://schemas.openxmlformats.org/package/2006/"

struct _RlPackage {
    /* Of Part. */
    GArray *parts;
    /* From a part's name to an array of its links, as XML. */
    GTree *links;
    GString *types;
};

typedef struct {
    char *name;
    GBytes *content;
} Part;

static void part_clear(gpointer data)
{
    Part *part = data;
    g_free(part->name);
    g_bytes_unref(part->content);
}

static int compare_names(gconstpointer a, gconstpointer b, gpointer unused)
{
    return strcmp(a, b);
}

RlPackage *rl_package_new(void)
{
    RlPackage *self = g_new(RlPackage, 1);
    *self = (RlPackage){
        g_array_new(FALSE, FALSE, sizeof(Part)),
        g_tree_new_full(compare_names, NULL, g_free, (GDestroyNotify)g_ptr_array_unref),
        g_string_new("<Types xmlns=\"" SCHEMAS "content-types\"><Default Extension=\"rels\" "
                     "ContentType=\"application/vnd.openxmlformats-package.relationships+xml\"/>"
                     "<Default Extension=\"xml\" ContentType=\"application/xml\"/>"),
    };
    g_array_set_clear_func(self->parts, part_clear);
    return self;
}

void rl_package_free(RlPackage *self)
{
    g_array_unref(self->parts);
    g_tree_unref(self->links);
    g_string_free(self->types, TRUE);
    g_free(self);
}

static GBytes *finish_xml(GString *xml)
{
    g_string_prepend(xml, "<?xml version=\"1.0\" encoding=\"UTF-8\" standalone=\"yes\"?>\n");
    return g_string_free_to_bytes(xml);
}

void rl_package_add(RlPackage *self, const char *name, const char *type, GBytes *content)
{
    Part part = {g_strdup(name), content};
    g_array_append_val(self->parts, part);
    g_string_append_printf(self->types, "<Override PartName=\"/%s\" ContentType=\"%s\"/>", name,
                           type);
}

void rl_package_add_xml(RlPackage *self, const char *name, const char *type, GString *xml)
{
    rl_package_add(self, name, type, finish_xml(xml));
}

/* Absolute targets are allowed too, but PowerPoint writes none, so few readers have met them. */
static char *dup_target(const char *from, const char *to)
{
    const char *top = strchr(from, '/');
    if (!top)
        return g_strdup(to);
    return g_strconcat(strchr(top + 1, '/') ? "../" : "", to + (top + 1 - from), NULL);
}

guint rl_package_link(RlPackage *self, const char *from, const char *type, const char *to)
{
    GPtrArray *links = g_tree_lookup(self->links, from);
    if (!links) {
        links = g_ptr_array_new_with_free_func(g_free);
        g_tree_insert(self->links, g_strdup(from), links);
    }
    g_autofree char *target = dup_target(from, to);
    g_ptr_array_add(links, g_strdup_printf("<Relationship Id=\"rId%u\" Type=\"%s\" Target=\"%s\"/>",
                                           links->len + 1, type, target));
    return links->len;
}

static gboolean add_links(gpointer key, gpointer value, gpointer parts)
{
    const char *from = key;
    const GPtrArray *links = value;
    GString *xml = g_string_new("<Relationships xmlns=\"" SCHEMAS "relationships\">");
    for (guint i = 0; i < links->len; i++)
        g_string_append(xml, links->pdata[i]);
    g_string_append(xml, "</Relationships>");
    const char *slash = strrchr(from, '/');
    const char *name = slash ? slash + 1 : from;
    Part part = {g_strdup_printf("%.*s_rels/%s.rels", (int)(name - from), from, name),
                 finish_xml(xml)};
    g_array_prepend_val(parts, part);
    return FALSE;
}

static la_ssize_t append_bytes(struct archive *zip, void *out, const void *bytes, size_t length)
{
    g_string_append_len(out, bytes, (gssize)length);
    return (la_ssize_t)length;
}

/* Without a date, so that the same slides give the same bytes. */
static gboolean write_part(struct archive *zip, const Part *part)
{
    gsize size = 0;
    const void *bytes = g_bytes_get_data(part->content, &size);
    struct archive_entry *entry = archive_entry_new();
    archive_entry_set_pathname(entry, part->name);
    archive_entry_set_mode(entry, AE_IFREG | 0644);
    archive_entry_set_size(entry, (la_int64_t)size);
    gboolean is_written = archive_write_header(zip, entry) == ARCHIVE_OK &&
                          archive_write_data(zip, bytes, size) == (la_ssize_t)size;
    archive_entry_free(entry);
    return is_written;
}

GBytes *rl_package_finish(RlPackage *self, GError **error)
{
    g_tree_foreach(self->links, add_links, self->parts);
    Part types = {g_strdup("[Content_Types].xml"),
                  finish_xml(g_string_append(g_string_new(self->types->str), "</Types>"))};
    g_array_prepend_val(self->parts, types);

    g_autoptr(GString) out = g_string_new(NULL);
    struct archive *zip = archive_write_new();
    /* The last block is not padded: a zip is read from its end. */
    gboolean is_written = archive_write_set_format_zip(zip) == ARCHIVE_OK &&
                          archive_write_set_bytes_in_last_block(zip, 1) == ARCHIVE_OK &&
                          archive_write_open(zip, out, NULL, append_bytes, NULL) == ARCHIVE_OK;
    for (guint i = 0; is_written && i < self->parts->len; i++)
        is_written = write_part(zip, &g_array_index(self->parts, Part, i));
    is_written = (is_written && archive_write_close(zip) == ARCHIVE_OK) ||
                 rl_fail(error, RL_ERROR_LIMIT, "%s", archive_error_string(zip));
    archive_write_free(zip);
    return is_written ? g_string_free_to_bytes(g_steal_pointer(&out)) : NULL;
}
