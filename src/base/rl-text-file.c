#include "base/rl-text-file.h"

#include "base/rl-error.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <stdio.h>
#include <unistd.h>

#define HEAD_BYTES 65536
#define STREAM_BUFFER_BYTES 65536
#define NO_BREAK_SPACE "\u00A0"
#define BOM "\xEF\xBB\xBF"

static gboolean fail_with_errno(GError **error)
{
    if (errno == ENOMEM)
        return rl_fail(error, RL_ERROR_LIMIT, _("there is not enough memory to read the file"));
    return rl_fail(error, RL_ERROR_INPUT, "%s", g_strerror(errno));
}

static gboolean check_file(int fd, gint64 limit, gsize *size, GError **error)
{
    struct stat status;
    if (fd < 0 || fstat(fd, &status) != 0)
        return fail_with_errno(error);
    if (!S_ISREG(status.st_mode))
        return rl_fail(error, RL_ERROR_INPUT, _("not a regular file"));
    if (status.st_size > limit) {
        g_autofree char *found =
            g_format_size_full(status.st_size, G_FORMAT_SIZE_IEC_UNITS | G_FORMAT_SIZE_LONG_FORMAT);
        g_autofree char *most = g_format_size_full(limit, G_FORMAT_SIZE_IEC_UNITS);
        return rl_fail(error, RL_ERROR_LIMIT, _("the file has %s; the limit is %s"), found, most);
    }
    *size = status.st_size;
    return TRUE;
}

static char *read_bytes(int fd, gsize wanted, gsize *length, GError **error)
{
    g_autofree char *bytes = g_try_malloc0(wanted + 1);
    if (!bytes) {
        fail_with_errno(error);
        return NULL;
    }
    gssize count = 1;
    for (*length = 0; *length < wanted && count > 0; *length += count) {
        count = read(fd, bytes + *length, wanted - *length);
        if (count < 0) {
            fail_with_errno(error);
            return NULL;
        }
    }
    bytes[*length] = '\0';
    if (wanted >= strlen(BOM) && g_str_has_prefix(bytes, BOM)) {
        *length -= strlen(BOM);
        memmove(bytes, bytes + strlen(BOM), *length + 1);
    }
    return g_steal_pointer(&bytes);
}

static int open_file(const char *path, gint64 limit, gsize *size, GError **error)
{
    /* Without O_NONBLOCK, opening a FIFO waits for a writer. */
    int fd = g_open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC, 0);
    if (check_file(fd, limit, size, error))
        return fd;
    if (fd >= 0)
        close(fd);
    return -1;
}

static char *read_start(const char *path, gint64 limit, gsize most, gsize *length, GError **error)
{
    gsize size = 0;
    int fd = open_file(path, limit, &size, error);
    char *bytes = fd >= 0 ? read_bytes(fd, MIN(size, most), length, error) : NULL;
    if (fd >= 0)
        close(fd);
    if (!bytes)
        rl_error_locate(error, path, 0);
    return bytes;
}

char *rl_text_file_read_head(const char *path, GError **error)
{
    gsize length = 0;
    return read_start(path, G_MAXINT64, HEAD_BYTES, &length, error);
}

char *rl_text_file_read(const char *path, gint64 limit, GError **error)
{
    gsize length = 0;
    g_autofree char *text = read_start(path, limit, G_MAXSIZE, &length, error);
    return text && rl_text_check(text, length, path, error) ? g_steal_pointer(&text) : NULL;
}

static gboolean check_from_line(const char *text, gsize length, const char *path, guint line,
                                GError **error)
{
    const char *end = NULL;
    /* Faster than g_utf8_validate_len(). */
    if (g_utf8_validate(text, -1, &end) && end == text + length)
        return TRUE;
    for (const char *at = text; at < end; at++)
        line += *at == '\n';
    rl_fail(error, RL_ERROR_INPUT, "%s",
            *end ? _("not UTF-8 text; save the file as UTF-8") : _("the text holds a NUL byte"));
    return rl_error_locate(error, path, line);
}

gboolean rl_text_check(const char *text, gsize length, const char *path, GError **error)
{
    return check_from_line(text, length, path, 1, error);
}

struct _RlTextStream {
    const char *path;
    FILE *file;
    char *line;
    size_t room;
    guint number;
    GError *error;
    char end[1];
    char buffer[STREAM_BUFFER_BYTES];
};

RlTextStream *rl_text_stream_open(const char *path, gint64 limit, GError **error)
{
    gsize size = 0;
    int fd = open_file(path, limit, &size, error);
    if (fd < 0) {
        rl_error_locate(error, path, 0);
        return NULL;
    }
    RlTextStream *self = g_new0(RlTextStream, 1);
    self->path = path;
    self->file = fdopen(fd, "r");
    (void)setvbuf(self->file, self->buffer, _IOFBF, sizeof self->buffer);
    return self;
}

void rl_text_stream_free(RlTextStream *self)
{
    (void)fclose(self->file);
    free(self->line);
    g_clear_error(&self->error);
    g_free(self);
}

char *rl_text_stream_next(RlTextStream *self)
{
    if (self->error)
        return self->end;
    gssize length = getline(&self->line, &self->room, self->file);
    if (ferror(self->file) || (length < 0 && !feof(self->file))) {
        fail_with_errno(&self->error);
        rl_error_locate(&self->error, self->path, 0);
        return self->end;
    }
    if (length < 0 ||
        !check_from_line(self->line, length, self->path, ++self->number, &self->error))
        return self->end;
    return self->line + (self->number == 1 && g_str_has_prefix(self->line, BOM) ? strlen(BOM) : 0);
}

gboolean rl_text_stream_check(RlTextStream *self, GError **error)
{
    if (self->error)
        g_propagate_error(error, g_error_copy(self->error));
    return !self->error;
}

char *rl_text_make_spaces_plain(char *text)
{
    char *out = strstr(text, NO_BREAK_SPACE);
    if (!out)
        return text;
    for (const char *in = out; *in; out++) {
        gboolean is_space = strncmp(in, NO_BREAK_SPACE, strlen(NO_BREAK_SPACE)) == 0;
        *out = *(is_space ? " " : in);
        in += is_space ? strlen(NO_BREAK_SPACE) : 1;
    }
    *out = '\0';
    return text;
}

static gsize measure_colour_code(const char *text)
{
    if (text[0] != '\033' || text[1] != '[')
        return 0;
    gsize length = 2 + strspn(text + 2, G_CSET_DIGITS ";");
    return text[length] == 'm' ? length + 1 : 0;
}

char *rl_text_make_plain(char *text)
{
    char *to = text;
    for (const char *from = text; *from;) {
        gsize code = measure_colour_code(from);
        if (code > 0) {
            from += code;
        } else if (from[0] == '\xC2' && from[1] == '\xA0') {
            *to++ = ' ';
            from += 2;
        } else {
            *to++ = *from++;
        }
    }
    *to = '\0';
    return text;
}

char *rl_lines_next(RlLines *lines)
{
    char *line = lines->rest;
    if (!*line)
        return NULL;

    char *end = line + strcspn(line, "\r\n");
    lines->rest = end + (*end != '\0') + (end[0] == '\r' && end[1] == '\n');
    lines->number++;
    while (end > line && g_ascii_isspace(end[-1]))
        end--;
    *end = '\0';
    while (g_ascii_isspace(*line))
        line++;
    return line;
}
