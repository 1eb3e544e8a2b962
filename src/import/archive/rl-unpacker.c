#include "import/archive/rl-unpacker.h"

#include "base/rl-error.h"

#include <archive.h>
#include <archive_entry.h>
#include <errno.h>
#include <glib/gi18n.h>
#include <locale.h>

#define BLOCK_BYTES 65536
/* What may follow the end of a tar. */
#define MOST_PADDING_BLOCKS 256

struct _RlUnpacker {
    const RlStretch *packed;
    goffset position;
    struct archive *archive;
    gboolean is_open;
    /* Why the packed bytes could not be read. */
    GError *error;
    /* libarchive gives a name only if the locale can spell it. May be NULL. */
    locale_t utf8;
    /* Set for gzip, whose checksum libarchive does not check. */
    GConverter *gzip;
    gboolean is_inflated;
    guint8 block[BLOCK_BYTES];
    guint8 inflated[4 * BLOCK_BYTES];
};

static gboolean starts_gzip(const RlUnpacker *self)
{
    char start[3] = "";
    rl_stretch_read(self->packed, self->position, start, 2, NULL);
    return g_str_equal(start, "\x1F\x8B");
}

static gssize inflate_block(RlUnpacker *self)
{
    gsize n_written = 0;
    while (n_written == 0 && !self->is_inflated) {
        gsize n_read = 0;
        gssize count =
            rl_stretch_read(self->packed, self->position, self->block, BLOCK_BYTES, &self->error);
        if (count < 0)
            return count;
        GConverterResult result = g_converter_convert(
            self->gzip, self->block, count, self->inflated, sizeof self->inflated,
            G_CONVERTER_NO_FLAGS, &n_read, &n_written, NULL);
        if (result == G_CONVERTER_ERROR) {
            rl_fail(&self->error, RL_ERROR_INPUT, _("the archive is cut short or damaged"));
            return -1;
        }
        self->position += (goffset)n_read;
        if (result == G_CONVERTER_FINISHED) {
            self->is_inflated = !starts_gzip(self);
            g_converter_reset(self->gzip);
        }
    }
    return (gssize)n_written;
}

static la_ssize_t read_block(struct archive *archive, void *data, const void **block)
{
    RlUnpacker *self = data;
    if (self->error ||
        g_cancellable_set_error_if_cancelled(g_cancellable_get_current(), &self->error))
        return ARCHIVE_FATAL;
    if (self->gzip) {
        *block = self->inflated;
        return inflate_block(self);
    }
    gssize count =
        rl_stretch_read(self->packed, self->position, self->block, BLOCK_BYTES, &self->error);
    self->position += MAX(count, 0);
    *block = self->block;
    return count;
}

static la_int64_t seek(struct archive *archive, void *data, la_int64_t offset, int whence)
{
    RlUnpacker *self = data;
    goffset size = self->packed->size;
    goffset start = whence == SEEK_END ? size : 0;
    start += whence == SEEK_CUR ? self->position : 0;
    if (offset < -start || offset > size - start)
        return ARCHIVE_FATAL;
    return self->position = start + offset;
}

static RlUnpacker *start(const RlStretch *packed)
{
    RlUnpacker *self = g_new0(RlUnpacker, 1);
    self->packed = packed;
    self->archive = archive_read_new();
    self->utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", NULL);
    archive_read_support_filter_bzip2(self->archive);
    archive_read_support_filter_xz(self->archive);
    archive_read_support_filter_zstd(self->archive);
    archive_read_set_callback_data(self->archive, self);
    archive_read_set_read_callback(self->archive, read_block);
    if (starts_gzip(self))
        self->gzip = G_CONVERTER(g_zlib_decompressor_new(G_ZLIB_COMPRESSOR_FORMAT_GZIP));
    else
        archive_read_set_seek_callback(self->archive, seek);
    return self;
}

RlUnpacker *rl_unpacker_new(const RlStretch *packed)
{
    RlUnpacker *self = start(packed);
    archive_read_support_format_tar(self->archive);
    /* By its directory, which a zip that is cut short lacks. */
    archive_read_support_format_zip_seekable(self->archive);
    return self;
}

void rl_unpacker_free(RlUnpacker *self)
{
    archive_read_free(self->archive);
    if (self->utf8)
        freelocale(self->utf8);
    g_clear_object(&self->gzip);
    g_clear_error(&self->error);
    g_free(self);
}

static gboolean fail(RlUnpacker *self, GError **error)
{
    if (self->error) {
        g_propagate_error(error, g_error_copy(self->error));
        return FALSE;
    }
    if (archive_errno(self->archive) == ENOMEM)
        return rl_fail(error, RL_ERROR_LIMIT, _("there is not enough memory to unpack it"));
    const char *detail = archive_error_string(self->archive);
    if (!detail)
        return rl_fail(error, RL_ERROR_INPUT, _("the archive is cut short or damaged"));
    g_autofree char *shown = g_strstrip(g_utf8_make_valid(detail, -1));
    return rl_fail(error, RL_ERROR_INPUT, _("the archive is cut short or damaged (%s)"), shown);
}

static RlPackedKind get_kind(struct archive_entry *entry)
{
    if (archive_entry_hardlink(entry))
        return RL_PACKED_HARD_LINK;
    switch (archive_entry_filetype(entry)) {
    case AE_IFREG:
        return RL_PACKED_FILE;
    case AE_IFDIR:
        return RL_PACKED_FOLDER;
    case AE_IFLNK:
        return archive_entry_symlink(entry) ? RL_PACKED_SYMBOLIC_LINK : RL_PACKED_OTHER;
    default:
        return RL_PACKED_OTHER;
    }
}

/* libarchive lets a tar stop between two members, without the blocks of zeros that end one. */
static gboolean lacks_end(RlUnpacker *self)
{
    return (archive_format(self->archive) & ARCHIVE_FORMAT_BASE_MASK) == ARCHIVE_FORMAT_TAR &&
           archive_filter_bytes(self->archive, 0) == archive_read_header_position(self->archive);
}

/* The checksum comes last. */
static gboolean finish_gzip(RlUnpacker *self)
{
    for (guint i = 0; self->gzip && !self->error && i < MOST_PADDING_BLOCKS; i++)
        inflate_block(self);
    return !self->error;
}

static gboolean read_entry(RlUnpacker *self, RlPackedEntry *packed, GError **error)
{
    struct archive_entry *entry = NULL;
    *packed = (RlPackedEntry){RL_PACKED_END};
    if (!self->is_open && archive_read_open1(self->archive) < ARCHIVE_WARN)
        return fail(self, error);
    self->is_open = TRUE;
    int status = archive_read_next_header(self->archive, &entry);
    if (status == ARCHIVE_EOF)
        return (!lacks_end(self) && finish_gzip(self)) || fail(self, error);
    if ((status != ARCHIVE_OK && status != ARCHIVE_WARN) || !archive_entry_pathname(entry))
        return fail(self, error);
    if (archive_entry_is_encrypted(entry))
        return rl_fail(error, RL_ERROR_INPUT,
                       _("the archive is encrypted; unpack it, and open the folder"));
    const char *target = archive_entry_hardlink(entry);
    *packed = (RlPackedEntry){get_kind(entry), archive_entry_pathname(entry),
                              target ? target : archive_entry_symlink(entry),
                              MAX(archive_entry_size(entry), 0)};
    return TRUE;
}

gboolean rl_unpacker_next(RlUnpacker *self, RlPackedEntry *entry, GError **error)
{
    locale_t usual = uselocale(self->utf8);
    gboolean is_read = read_entry(self, entry, error);
    uselocale(usual);
    return is_read;
}

gssize rl_unpacker_read(RlUnpacker *self, void *buffer, gsize length, GError **error)
{
    gsize done = 0;
    for (la_ssize_t count = 1; count > 0 && done < length; done += count) {
        count = archive_read_data(self->archive, (guint8 *)buffer + done, length - done);
        if (count < 0) {
            fail(self, error);
            return -1;
        }
    }
    return (gssize)done;
}

gboolean rl_stretch_decompress(RlStretch *stretch, goffset most, GError **error)
{
    g_autoptr(RlStore) store = rl_store_new();
    g_autoptr(RlUnpacker) self = start(stretch);
    archive_read_support_format_raw(self->archive);
    archive_read_support_format_empty(self->archive);
    RlPackedEntry entry;
    if (!rl_unpacker_next(self, &entry, error))
        return FALSE;
    g_autofree guint8 *block = g_malloc(BLOCK_BYTES);
    for (gssize count = entry.kind != RL_PACKED_END; count > 0;) {
        count =
            rl_unpacker_read(self, block, MIN(BLOCK_BYTES, most - rl_store_get_size(store)), error);
        if (count < 0 || !rl_store_append(store, block, count, error))
            return FALSE;
    }
    rl_stretch_clear(stretch);
    *stretch = (RlStretch){rl_store_ref(store), 0, rl_store_get_size(store)};
    return TRUE;
}
