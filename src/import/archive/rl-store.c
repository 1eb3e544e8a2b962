#include "import/archive/rl-store.h"

#include "base/rl-error.h"
#include "base/rl-text-file.h"

#include <errno.h>
#include <fcntl.h>
#include <gio/gunixinputstream.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <unistd.h>

#define MOST_IN_MEMORY ((goffset)2 << 20)

struct _RlStore {
    /* NULL once the bytes are in @fd. */
    GByteArray *memory;
    int fd;
    goffset size;
};

RlStore *rl_store_new(void)
{
    RlStore *self = g_atomic_rc_box_new(RlStore);
    *self = (RlStore){g_byte_array_new(), -1};
    return self;
}

RlStore *rl_store_ref(RlStore *self)
{
    return g_atomic_rc_box_acquire(self);
}

static void clear_store(gpointer data)
{
    RlStore *self = data;
    g_clear_pointer(&self->memory, g_byte_array_unref);
    if (self->fd >= 0)
        g_close(self->fd, NULL);
}

void rl_store_unref(RlStore *self)
{
    g_atomic_rc_box_release_full(self, clear_store);
}

goffset rl_store_get_size(RlStore *self)
{
    return self->size;
}

static gboolean fail_to_write(const char *cause, GError **error)
{
    return rl_fail(error, RL_ERROR_LIMIT,
                   _("cannot unpack into the temporary folder, which TMPDIR sets: %s"), cause);
}

static gboolean write_all(RlStore *self, const guint8 *bytes, gsize length, GError **error)
{
    while (length > 0) {
        gssize written = write(self->fd, bytes, length);
        if (written < 0 && errno != EINTR)
            return fail_to_write(g_strerror(errno), error);
        bytes += MAX(written, 0);
        length -= MAX(written, 0);
    }
    return TRUE;
}

/* Without a name, the file goes when the process does, however that ends. */
static gboolean move_to_file(RlStore *self, GError **error)
{
    g_autofree char *folder = g_build_filename(g_get_tmp_dir(), "runlens-XXXXXX", NULL);
    if (!g_mkdtemp(folder))
        return fail_to_write(g_strerror(errno), error);
    g_autofree char *path = g_build_filename(folder, "members", NULL);
    self->fd = g_open(path, O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, 0600);
    int cause = errno;
    g_unlink(path);
    g_rmdir(folder);
    if (self->fd < 0)
        return fail_to_write(g_strerror(cause), error);
    g_autoptr(GByteArray) memory = g_steal_pointer(&self->memory);
    return write_all(self, memory->data, memory->len, error);
}

gboolean rl_store_append(RlStore *self, const void *bytes, gsize length, GError **error)
{
    self->size += (goffset)length;
    if (self->memory && self->size <= MOST_IN_MEMORY) {
        g_byte_array_append(self->memory, bytes, length);
        return TRUE;
    }
    return (!self->memory || move_to_file(self, error)) && write_all(self, bytes, length, error);
}

gboolean rl_stretch_init_file(RlStretch *self, const char *path, GError **error)
{
    gsize size = 0;
    g_autoptr(GInputStream) stream = rl_file_open(path, &size, error);
    if (!stream)
        return FALSE;
    g_unix_input_stream_set_close_fd(G_UNIX_INPUT_STREAM(stream), FALSE);
    *self = (RlStretch){g_atomic_rc_box_new(RlStore), 0, (goffset)size};
    *self->store =
        (RlStore){NULL, g_unix_input_stream_get_fd(G_UNIX_INPUT_STREAM(stream)), self->size};
    return TRUE;
}

void rl_stretch_init_bytes(RlStretch *self, GBytes *bytes)
{
    *self = (RlStretch){g_atomic_rc_box_new(RlStore), 0, (goffset)g_bytes_get_size(bytes)};
    *self->store = (RlStore){g_bytes_unref_to_array(g_bytes_ref(bytes)), -1, self->size};
}

void rl_stretch_clear(RlStretch *self)
{
    g_clear_pointer(&self->store, rl_store_unref);
}

gssize rl_stretch_read(const RlStretch *self, goffset position, void *buffer, gsize length,
                       GError **error)
{
    if (position >= self->size)
        return 0;
    length = MIN(length, (gsize)(self->size - position));
    if (self->store->memory) {
        memcpy(buffer, self->store->memory->data + self->offset + position, length);
        return (gssize)length;
    }
    gssize count =
        TEMP_FAILURE_RETRY(pread(self->store->fd, buffer, length, self->offset + position));
    if (count < 0)
        rl_fail(error, RL_ERROR_INPUT, "%s", g_strerror(errno));
    return count;
}

G_DECLARE_FINAL_TYPE(RlStretchStream, rl_stretch_stream, RL, STRETCH_STREAM, GInputStream)

struct _RlStretchStream {
    GInputStream parent_instance;
    RlStretch stretch;
    goffset position;
};

G_DEFINE_TYPE(RlStretchStream, rl_stretch_stream, G_TYPE_INPUT_STREAM)

static gssize rl_stretch_stream_read(GInputStream *stream, void *buffer, gsize length,
                                     GCancellable *cancellable, GError **error)
{
    RlStretchStream *self = RL_STRETCH_STREAM(stream);
    if (g_cancellable_set_error_if_cancelled(cancellable, error))
        return -1;
    gssize count = rl_stretch_read(&self->stretch, self->position, buffer, length, error);
    self->position += MAX(count, 0);
    return count;
}

static void rl_stretch_stream_finalize(GObject *object)
{
    rl_stretch_clear(&RL_STRETCH_STREAM(object)->stretch);
    G_OBJECT_CLASS(rl_stretch_stream_parent_class)->finalize(object);
}

static void rl_stretch_stream_class_init(RlStretchStreamClass *class)
{
    G_OBJECT_CLASS(class)->finalize = rl_stretch_stream_finalize;
    G_INPUT_STREAM_CLASS(class)->read_fn = rl_stretch_stream_read;
}

static void rl_stretch_stream_init(RlStretchStream *self)
{
}

GInputStream *rl_stretch_open(const RlStretch *self)
{
    RlStretchStream *stream = g_object_new(rl_stretch_stream_get_type(), NULL);
    stream->stretch = (RlStretch){rl_store_ref(self->store), self->offset, self->size};
    return G_INPUT_STREAM(stream);
}
