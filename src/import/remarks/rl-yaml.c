#include "import/remarks/rl-yaml.h"

#include "base/rl-error.h"
#include "base/rl-limits.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <yaml.h>

/* Nodes lie in the order of the text, each before its children. */
struct _RlYamlNode {
    const char *text;
    /* With itself. */
    guint n_nodes;
};

struct _RlYaml {
    yaml_parser_t parser;
    GInputStream *stream;
    const char *path;
    gint64 limit;
    gint64 n_read;
    gint64 n_read_before_value;
    GCancellable *cancellable;
    RlYamlSkipFunc may_skip;
    const char *skipped_member;
    GArray *nodes;
    GStringChunk *texts;
    GError *error;
};

static gboolean check_size(RlYaml *self, gint64 size, gint64 limit, gboolean is_whole)
{
    if (size <= limit)
        return TRUE;
    g_autofree char *most = g_format_size_full(limit, G_FORMAT_SIZE_IEC_UNITS);
    return rl_fail(&self->error, RL_ERROR_LIMIT,
                   is_whole ? _("unpacked, the file is larger than the limit of %s")
                            : _("one remark is larger than the limit of %s"),
                   most);
}

/* What is dropped leaves its line ends, for the numbers in errors. These return the new @out. */
static char *drop(char *out, const char *start, const char *stop)
{
    for (; (start = memchr(start, '\n', stop - start)); start++)
        *out++ = '\n';
    return out;
}

static char *keep(char *out, const char *start, const char *stop)
{
    memmove(out, start, stop - start);
    return out + (stop - start);
}

static char *drop_members(const char *mark, char *out, const char *start, const char *stop)
{
    for (const char *member; mark && (member = memmem(start, stop - start, mark, strlen(mark)));) {
        const char *close = memchr(member, '}', stop - member);
        if (!close || !(close[1] == '\n' || close[1] == '\r'))
            break;
        out = drop(keep(out, start, member), member, close);
        start = close + 1;
    }
    return keep(out, start, stop);
}

/* Of the documents that lie whole in @text. */
static gsize drop_documents(const RlYaml *self, char *text, gsize length)
{
    static const char mark[] = "\n--- ";
    const char *end = text + length;
    char *out = memmem(text, length, mark, strlen(mark));
    if (!out)
        return length;
    for (const char *start = out; start < end;) {
        const char *next = memmem(start + 1, end - start - 1, mark, strlen(mark));
        const char *stop = next ? next : end;
        if (next && self->may_skip(start, stop - start))
            out = drop(out, start, stop);
        else
            out = drop_members(next ? self->skipped_member : NULL, out, start, stop);
        start = stop;
    }
    return out - text;
}

void rl_yaml_skip_documents(RlYaml *self, RlYamlSkipFunc may_skip)
{
    self->may_skip = may_skip;
}

void rl_yaml_skip_members(RlYaml *self, const char *start)
{
    self->skipped_member = start;
}

static int read_more(void *data, unsigned char *buffer, size_t size, size_t *n_read)
{
    RlYaml *self = data;
    gssize count = g_input_stream_read(self->stream, buffer, size, self->cancellable, &self->error);
    *n_read = MAX(count, 0);
    if (self->may_skip)
        *n_read = drop_documents(self, (char *)buffer, *n_read);
    self->n_read += MAX(count, 0);
    return count >= 0 && check_size(self, self->n_read, self->limit, TRUE) &&
           check_size(self, self->n_read - self->n_read_before_value, RL_MAX_JSON_BYTES, FALSE);
}

RlYaml *rl_yaml_new(GInputStream *stream, const char *path, gint64 limit, GCancellable *cancellable)
{
    RlYaml *self = g_new(RlYaml, 1);
    *self = (RlYaml){.stream = stream,
                     .path = path,
                     .limit = limit,
                     .cancellable = cancellable,
                     .nodes = g_array_new(FALSE, FALSE, sizeof(RlYamlNode)),
                     .texts = g_string_chunk_new(1000)};
    yaml_parser_initialize(&self->parser);
    yaml_parser_set_input(&self->parser, read_more, self);
    return self;
}

void rl_yaml_free(RlYaml *self)
{
    yaml_parser_delete(&self->parser);
    g_array_unref(self->nodes);
    g_string_chunk_free(self->texts);
    g_clear_error(&self->error);
    g_free(self);
}

/* The type of the next event that starts or ends a value; YAML_NO_EVENT at the end. */
static yaml_event_type_t read_event(RlYaml *self, const char **text)
{
    yaml_event_t event;
    while (!self->error && yaml_parser_parse(&self->parser, &event)) {
        yaml_event_type_t type = event.type;
        if (type == YAML_SCALAR_EVENT)
            *text = g_string_chunk_insert_len(self->texts, (char *)event.data.scalar.value,
                                              (gssize)event.data.scalar.length);
        yaml_event_delete(&event);
        if (type == YAML_STREAM_END_EVENT)
            return YAML_NO_EVENT;
        if (type != YAML_STREAM_START_EVENT && type != YAML_DOCUMENT_START_EVENT &&
            type != YAML_DOCUMENT_END_EVENT)
            return type;
    }
    if (!self->error)
        rl_fail(&self->error, RL_ERROR_INPUT, _("the remarks are damaged or cut short (%s)"),
                self->parser.problem ? self->parser.problem : g_strerror(ENOMEM));
    return YAML_NO_EVENT;
}

gboolean rl_yaml_enter_list(RlYaml *self)
{
    const char *text = NULL;
    return read_event(self, &text) == YAML_SEQUENCE_START_EVENT;
}

const RlYamlNode *rl_yaml_next(RlYaml *self)
{
    g_array_set_size(self->nodes, 0);
    g_string_chunk_clear(self->texts);
    self->n_read_before_value = self->n_read;
    guint open[RL_MAX_JSON_DEPTH];
    guint depth = 0;
    do {
        RlYamlNode node = {NULL, 1};
        yaml_event_type_t type = read_event(self, &node.text);
        gboolean is_end = type == YAML_SEQUENCE_END_EVENT || type == YAML_MAPPING_END_EVENT;
        if (type == YAML_NO_EVENT || (is_end && depth == 0))
            return NULL;
        if (is_end) {
            guint start = open[--depth];
            g_array_index(self->nodes, RlYamlNode, start).n_nodes = self->nodes->len - start;
            continue;
        }
        if (type == YAML_SEQUENCE_START_EVENT || type == YAML_MAPPING_START_EVENT) {
            if (depth == RL_MAX_JSON_DEPTH) {
                rl_fail(&self->error, RL_ERROR_LIMIT,
                        _("a remark is nested deeper than the limit of %u"), RL_MAX_JSON_DEPTH);
                return NULL;
            }
            open[depth++] = self->nodes->len;
        }
        g_array_append_val(self->nodes, node);
    } while (depth > 0);
    return &g_array_index(self->nodes, RlYamlNode, 0);
}

gboolean rl_yaml_check(RlYaml *self, GError **error)
{
    if (!self->error)
        return TRUE;
    g_propagate_error(error, g_error_copy(self->error));
    return rl_error_locate(error, self->path, self->parser.mark.line + 1);
}

const char *rl_yaml_get_text(const RlYamlNode *node)
{
    return node ? node->text : NULL;
}

const RlYamlNode *rl_yaml_get_child(const RlYamlNode *node, const RlYamlNode *previous)
{
    if (!node)
        return NULL;
    const RlYamlNode *child = previous ? previous + previous->n_nodes : node + 1;
    return child < node + node->n_nodes ? child : NULL;
}

const RlYamlNode *rl_yaml_get_member(const RlYamlNode *map, const char *key)
{
    for (const RlYamlNode *name = rl_yaml_get_child(map, NULL); name;) {
        const RlYamlNode *value = rl_yaml_get_child(map, name);
        if (!value || g_strcmp0(name->text, key) == 0)
            return value;
        name = rl_yaml_get_child(map, value);
    }
    return NULL;
}

const char *rl_yaml_get_string(const RlYamlNode *map, const char *key)
{
    return rl_yaml_get_text(rl_yaml_get_member(map, key));
}
