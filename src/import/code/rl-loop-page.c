#include "import/code/rl-loop-page.h"

#include "base/rl-error.h"
#include "import/code/rl-advice.h"
#include "import/code/rl-assembly.h"
#include "import/code/rl-code-file.h"

#include <glib/gi18n.h>
#include <libxml/HTMLparser.h>

#define NO_BREAK_SPACE "\302\240"

struct _RlLoopPage {
    xmlDoc *document;
};

RlLoopPage *rl_loop_page_parse(const char *html, const char *path, GError **error)
{
    xmlInitParser();
    xmlDoc *document =
        g_strrstr(html, "</html>")
            ? htmlReadMemory(html, (int)strlen(html), NULL, "UTF-8",
                             HTML_PARSE_RECOVER | HTML_PARSE_NONET | HTML_PARSE_NOERROR |
                                 HTML_PARSE_NOWARNING | HTML_PARSE_IGNORE_ENC)
            : NULL;
    if (!document) {
        rl_fail(error, RL_ERROR_INPUT,
                _("the page is cut short: MAQAO stopped while writing it, or the copy is "
                  "incomplete"));
        rl_error_locate(error, path, 0);
        return NULL;
    }
    RlLoopPage *self = g_new(RlLoopPage, 1);
    self->document = document;
    return self;
}

void rl_loop_page_free(RlLoopPage *self)
{
    xmlFreeDoc(self->document);
    g_free(self);
}

static gboolean is_element(const xmlNode *node, const char *name)
{
    return node->type == XML_ELEMENT_NODE && g_str_equal((const char *)node->name, name);
}

static const char *get_attribute(const xmlNode *node, const char *name)
{
    for (xmlAttr *each = node->type == XML_ELEMENT_NODE ? node->properties : NULL; each;
         each = each->next) {
        if (g_str_equal((const char *)each->name, name) && each->children &&
            each->children->content)
            return (const char *)each->children->content;
    }
    return "";
}

/* The node within @root that follows @node and all that it holds, or NULL. */
static xmlNode *skip(xmlNode *node, const xmlNode *root)
{
    while (node != root && !node->next)
        node = node->parent;
    return node == root ? NULL : node->next;
}

static xmlNode *step(xmlNode *node, const xmlNode *root)
{
    return node->type == XML_ELEMENT_NODE && node->children ? node->children : skip(node, root);
}

static xmlNode *find(xmlNode *root, const char *attribute, const char *value)
{
    xmlNode *node = root;
    while (node && !g_str_equal(get_attribute(node, attribute), value))
        node = step(node, root);
    return node;
}

static xmlNode *find_id(RlLoopPage *self, const char *id)
{
    return find(xmlDocGetRootElement(self->document), "id", id);
}

static gboolean is_box(const xmlNode *node)
{
    return g_str_equal(get_attribute(node, "class"), "_fixed_box");
}

/* Lists come out as in MAQAO's text reports. Boxes within @root are left out. */
static char *dup_text(xmlNode *root)
{
    GString *text = g_string_new(NULL);
    for (xmlNode *at = root; at; at = at != root && is_box(at) ? skip(at, root) : step(at, root)) {
        if (at->type == XML_TEXT_NODE && at->content)
            g_string_append(text, (const char *)at->content);
        if (at == root || (!is_element(at, "li") && !is_element(at, "br")))
            continue;
        if (text->len > 0 && text->str[text->len - 1] != '\n')
            g_string_append_c(text, '\n');
        if (is_element(at, "li"))
            g_string_append(text, is_element(at->parent->parent, "li") ? "  * " : " - ");
    }
    return g_string_free(text, FALSE);
}

void rl_loop_page_read_source(RlLoopPage *self, RlSourceText *into)
{
    xmlNode *table = find_id(self, "panel_src_table_src");
    g_autoptr(GString) text = g_string_new(NULL);
    for (xmlNode *at = table; at; at = is_element(at, "td") ? skip(at, table) : step(at, table)) {
        g_autofree char *line = is_element(at, "td") ? dup_text(at) : NULL;
        if (line)
            g_string_append_printf(text, "%s\n", line);
    }
    rl_code_parse_excerpts(text->str, into);
}

/* "(NESTED LOOP) ADDRESS TEXT    [GROUP]", in a row whose data-src ends in the line's number. */
static void read_instruction(xmlNode *row, GArray *assembly)
{
    g_autofree char *text = dup_text(row);
    char *address = strstr(text, "0x");
    char *gap = address ? strchr(address, ' ') : NULL;
    if (!gap)
        return;
    *gap = '\0';
    char *group = strstr(gap + 1, NO_BREAK_SPACE);
    if (group)
        *group = '\0';
    const char *place = get_attribute(row, "data-src");
    const char *number = strrchr(place, '_');
    RlInstruction *added = rl_assembly_add(assembly, address, gap + 1);
    added->line = (guint)MIN(g_ascii_strtoull(number ? number + 1 : place, NULL, 10), G_MAXINT);
    added->is_nested = strchr(text, '(') != NULL;
}

GArray *rl_loop_page_read_assembly(RlLoopPage *self)
{
    GArray *assembly = rl_assembly_new();
    xmlNode *table = find_id(self, "table_asm");
    for (xmlNode *at = table; at; at = is_element(at, "tr") ? skip(at, table) : step(at, table)) {
        if (is_element(at, "tr"))
            read_instruction(at, assembly);
    }
    return assembly;
}

static char *dup_part(xmlNode *box, const char *class)
{
    xmlNode *part = find(box, "class", class);
    return part ? dup_text(part) : NULL;
}

static void read_box(xmlNode *box, RlAdviceLevel level, GArray *list)
{
    RlAdvice advice = {level, {dup_part(box, "_header"), dup_part(box, "_content")}};
    for (xmlNode *at = step(box, box); at; at = is_box(at) ? skip(at, box) : step(at, box)) {
        g_autofree char *title = is_box(at) ? dup_part(at, "_header") : NULL;
        RlAdvicePart part =
            g_strcmp0(title, "Workaround") == 0 ? RL_ADVICE_WORKAROUND : RL_ADVICE_DETAILS;
        if (title && !advice.parts[part])
            advice.parts[part] = dup_part(at, "_content");
    }
    rl_advice_list_add(list, &advice);
}

GArray *rl_loop_page_read_advice(RlLoopPage *self)
{
    GArray *list = rl_advice_list_new();
    xmlNode *path = find_id(self, "loop_cqa_path_0");
    guint n_tabs = 0;
    for (xmlNode *at = path; at && n_tabs <= RL_N_ADVICE_LEVELS; at = step(at, path)) {
        if (!*get_attribute(at, "data-tab"))
            continue;
        n_tabs++;
        g_autofree char *name = dup_text(at);
        xmlNode *tab = find(path, "id", get_attribute(at, "data-tab"));
        for (xmlNode *box = tab ? tab->children : NULL; box; box = box->next) {
            if (is_box(box))
                read_box(box, rl_advice_find_level(name), list);
        }
    }
    return list;
}
