#include "import/maqao/rl-html-page.h"

#include "base/rl-error.h"
#include "base/rl-limits.h"
#include "import/maqao/rl-html-tooltips.h"

#include <glib/gi18n.h>
#include <libxml/HTMLparser.h>
#include <libxml/SAX2.h>

#define NO_TOOLTIP G_MAXUINT
#define CUT_MARK "..."

typedef struct {
    guint span;
    guint tooltip;
} Marks;

/* A cell or row ends where the next starts, so nothing depends on how libxml2 mends the
 * unclosed ones, which differs between its versions. */
typedef struct {
    RlHtmlPage *page;
    GCancellable *cancellable;
    htmlParserCtxtPtr context;
    GQueue open_tables;
    RlHtmlRow *row;
    /* Where the text being gathered goes, or NULL between cells and items. */
    GPtrArray *target;
    GString *text;
    gboolean is_muted;
} Parser;

static void free_row(gpointer data)
{
    RlHtmlRow *row = data;
    g_free(row->id);
    g_free(row->hint);
    g_ptr_array_unref(row->cells);
    g_array_unref(row->marks);
    g_free(row);
}

static void free_table(gpointer data)
{
    RlHtmlTable *table = data;
    g_free(table->id);
    g_ptr_array_unref(table->rows);
    g_free(table);
}

void rl_html_page_free(RlHtmlPage *self)
{
    g_free(self->path);
    g_ptr_array_unref(self->tables);
    g_ptr_array_unref(self->items);
    g_ptr_array_unref(self->tooltips);
    g_free(self);
}

static gboolean is_named(const xmlChar *name, const char *wanted)
{
    return g_str_equal((const char *)name, wanted);
}

static gboolean is_cell(const xmlChar *name)
{
    return is_named(name, "td") || is_named(name, "th");
}

static gboolean is_item(const xmlChar *name)
{
    return is_named(name, "li") || is_named(name, "h3");
}

static const char *get_attribute(const xmlChar **attributes, const char *name)
{
    for (; attributes && attributes[0]; attributes += 2) {
        if (is_named(attributes[0], name) && attributes[1])
            return (const char *)attributes[1];
    }
    return "";
}

static guint get_number(const xmlChar **attributes, const char *name, guint least, guint fallback)
{
    guint64 number = fallback;
    g_ascii_string_to_unsigned(get_attribute(attributes, name), 10, least, G_MAXINT, &number, NULL);
    return (guint)number;
}

static void end_text(Parser *self)
{
    if (self->target)
        g_ptr_array_add(self->target, g_strstrip(g_strdup(self->text->str)));
    self->target = NULL;
    self->is_muted = FALSE;
    g_string_truncate(self->text, 0);
}

static void end_row(Parser *self)
{
    end_text(self);
    RlHtmlRow *row = g_steal_pointer(&self->row);
    RlHtmlTable *table = g_queue_peek_head(&self->open_tables);
    if (row && row->cells->len > 0)
        g_ptr_array_add(table->rows, row);
    else if (row)
        free_row(row);
}

static void start_table(Parser *self, const xmlChar **attributes)
{
    end_row(self);
    RlHtmlTable *table = g_new0(RlHtmlTable, 1);
    table->id = g_strdup(get_attribute(attributes, "id"));
    table->rows = g_ptr_array_new_with_free_func(free_row);
    g_ptr_array_add(self->page->tables, table);
    g_queue_push_head(&self->open_tables, table);
}

static void start_row(Parser *self, const xmlChar **attributes)
{
    end_row(self);
    self->row = g_new0(RlHtmlRow, 1);
    self->row->id = g_strdup(get_attribute(attributes, "id"));
    self->row->line = xmlSAX2GetLineNumber(self->context);
    self->row->cells = g_ptr_array_new_with_free_func(g_free);
    self->row->marks = g_array_new(FALSE, FALSE, sizeof(Marks));
    if (g_cancellable_is_cancelled(self->cancellable))
        xmlStopParser(self->context);
}

static void start_cell(Parser *self, const xmlChar **attributes)
{
    end_text(self);
    Marks marks = {get_number(attributes, "colspan", 1, 1), NO_TOOLTIP};
    g_array_append_val(self->row->marks, marks);
    self->target = self->row->cells;
}

static void start_within_cell(Parser *self, const xmlChar *name, const xmlChar **attributes)
{
    Marks *marks = &g_array_index(self->row->marks, Marks, self->row->marks->len - 1);
    marks->tooltip = get_number(attributes, "tooltip_id", 0, marks->tooltip);
    const char *title = get_attribute(attributes, "title");
    if (!self->row->hint && g_str_has_suffix(title, "<br>"))
        self->row->hint = g_strdup(title);
    if (is_named(name, "br") || is_named(name, "li"))
        g_string_append_c(self->text, '\n');
    /* The "+" that unfolds a function's loops. */
    self->is_muted = strstr(get_attribute(attributes, "class"), "span_expand") != NULL;
}

static void on_start(void *data, const xmlChar *name, const xmlChar **attributes)
{
    Parser *self = data;
    if (is_named(name, "table")) {
        start_table(self, attributes);
    } else if (is_named(name, "tr") && self->open_tables.length > 0) {
        start_row(self, attributes);
    } else if (self->row && is_cell(name)) {
        start_cell(self, attributes);
    } else if (self->row && self->target) {
        start_within_cell(self, name, attributes);
    } else if (!self->row && is_item(name)) {
        end_text(self);
        self->target = self->page->items;
    }
}

static void on_end(void *data, const xmlChar *name)
{
    Parser *self = data;
    self->is_muted = FALSE;
    if (is_named(name, "table")) {
        end_row(self);
        g_queue_pop_head(&self->open_tables);
    } else if (self->row ? is_cell(name) : is_item(name)) {
        end_text(self);
    }
}

static void on_text(void *data, const xmlChar *text, int length)
{
    Parser *self = data;
    if (self->target && !self->is_muted)
        g_string_append_len(self->text, (const char *)text, length);
}

static gpointer start_libxml(gpointer data)
{
    xmlInitParser();
    return data;
}

/* With these handlers alone, libxml2 builds no tree and loads no DTD or entity. */
static htmlParserCtxtPtr new_context(Parser *parser)
{
    static GOnce once = G_ONCE_INIT;
    const htmlSAXHandler handler = {.startElement = on_start,
                                    .endElement = on_end,
                                    .characters = on_text,
                                    .ignorableWhitespace = on_text};
    g_once(&once, start_libxml, NULL);
#if LIBXML_VERSION >= 21100
    return htmlNewSAXParserCtxt(&handler, parser);
#else
    htmlParserCtxtPtr context = htmlNewParserCtxt();
    *context->sax = handler;
    context->userData = parser;
    return context;
#endif
}

/* Whether the parser reached the end of @html. */
static gboolean parse(RlHtmlPage *page, const char *html, GCancellable *cancellable)
{
    Parser parser = {.page = page, .cancellable = cancellable, .text = g_string_new(NULL)};
    parser.context = new_context(&parser);
    /* Without RECOVER, older versions end a script at the first closing tag in its strings. */
    xmlFreeDoc(htmlCtxtReadMemory(parser.context, html, (int)strlen(html), NULL, "UTF-8",
                                  HTML_PARSE_RECOVER | HTML_PARSE_NONET | HTML_PARSE_NOERROR |
                                      HTML_PARSE_NOWARNING | HTML_PARSE_IGNORE_ENC |
                                      XML_PARSE_HUGE));
    gboolean is_whole = parser.open_tables.length == 0;
    end_row(&parser);
    htmlFreeParserCtxt(parser.context);
    g_queue_clear(&parser.open_tables);
    g_string_free(parser.text, TRUE);
    return is_whole;
}

RlHtmlPage *rl_html_page_read(RlTree *tree, const char *path, GCancellable *cancellable,
                              GError **error)
{
    g_autofree char *html = rl_tree_read_text(tree, path, RL_MAX_HTML_BYTES, error);
    if (!html)
        return NULL;

    g_autoptr(RlHtmlPage) self = g_new0(RlHtmlPage, 1);
    self->path = g_strdup(path);
    self->tables = g_ptr_array_new_with_free_func(free_table);
    self->items = g_ptr_array_new_with_free_func(g_free);
    self->tooltips = rl_html_tooltips_read(html);

    gboolean is_whole = g_strrstr(html, "</html>") && parse(self, html, cancellable);
    if (g_cancellable_set_error_if_cancelled(cancellable, error))
        return NULL;
    if (!is_whole) {
        rl_fail(error, RL_ERROR_INPUT,
                _("the page is cut short: MAQAO stopped while writing it, or the copy is "
                  "incomplete"));
        rl_error_locate(error, path, 0);
        return NULL;
    }
    return g_steal_pointer(&self);
}

const RlHtmlTable *rl_html_page_find_table(const RlHtmlPage *self, const char *id)
{
    for (guint i = 0; i < self->tables->len; i++) {
        const RlHtmlTable *table = self->tables->pdata[i];
        if (g_str_equal(table->id, id))
            return table;
    }
    return NULL;
}

const char *rl_html_page_get_tooltip(const RlHtmlPage *self, const RlHtmlRow *row, guint cell)
{
    guint index = g_array_index(row->marks, Marks, cell).tooltip;
    return index < self->tooltips->len ? self->tooltips->pdata[index] : NULL;
}

const char *rl_html_page_get_name(const RlHtmlPage *self, const RlHtmlRow *row)
{
    const char *name = row->cells->pdata[0];
    if (g_str_has_prefix(name, "►") || g_str_has_prefix(name, "○"))
        name = g_utf8_next_char(name);

    const char *full = rl_html_page_get_tooltip(self, row, 0);
    if (!full || !g_str_has_suffix(name, CUT_MARK))
        return name;
    /* The cut may have split an entity. */
    gsize unsure = strlen("&quot" CUT_MARK);
    gsize length = strlen(name);
    return length > unsure && strncmp(name, full, length - unsure) == 0 ? full : name;
}

guint rl_html_row_get_span(const RlHtmlRow *row, guint cell)
{
    return g_array_index(row->marks, Marks, cell).span;
}
