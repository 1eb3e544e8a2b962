#include "render/tables/rl-table-json.h"

#include "base/rl-format.h"

#include <math.h>

static void append_quoted(GString *out, const char *text)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    g_string_append_c(out, '"');
    for (const char *at = valid; *at; at = g_utf8_next_char(at)) {
        gunichar c = g_utf8_get_char(at);
        if (c == '"' || c == '\\')
            g_string_append_c(out, '\\');
        if (g_unichar_iscntrl(c))
            g_string_append_printf(out, "\\u%04x", c);
        else
            g_string_append_unichar(out, c);
    }
    g_string_append_c(out, '"');
}

static void start_value(RlJsonWriter *self, const char *key, gboolean is_object)
{
    if (self->follows_value)
        g_string_append_c(self->text, ',');
    if (self->depth == 1 || (self->depth == 2 && is_object))
        g_string_append_printf(self->text, "\n%*s", 2 * (int)self->depth, "");
    else if (self->follows_value)
        g_string_append_c(self->text, ' ');
    if (key) {
        append_quoted(self->text, key);
        g_string_append(self->text, ": ");
    }
    self->follows_value = TRUE;
}

RlJsonWriter rl_json_start(void)
{
    return (RlJsonWriter){.text = g_string_new("{"), .depth = 1};
}

char *rl_json_finish(RlJsonWriter *self)
{
    g_string_append(self->text, "\n}\n");
    return g_string_free(g_steal_pointer(&self->text), FALSE);
}

void rl_json_open(RlJsonWriter *self, const char *key, char bracket)
{
    start_value(self, key, bracket == '{');
    g_string_append_c(self->text, bracket);
    self->depth++;
    self->follows_value = FALSE;
}

void rl_json_close(RlJsonWriter *self, char bracket)
{
    self->depth--;
    if (self->depth == 1 && self->text->str[self->text->len - 1] == '}')
        g_string_append(self->text, "\n  ");
    g_string_append_c(self->text, bracket);
    self->follows_value = TRUE;
}

void rl_json_add_string(RlJsonWriter *self, const char *key, const char *text)
{
    start_value(self, key, FALSE);
    if (text)
        append_quoted(self->text, text);
    else
        g_string_append(self->text, "null");
}

void rl_json_add_number(RlJsonWriter *self, const char *key, double number)
{
    start_value(self, key, FALSE);
    g_string_append(self->text, isfinite(number) ? rl_format_data(number).text : "null");
}

void rl_json_add_boolean(RlJsonWriter *self, const char *key, gboolean value)
{
    start_value(self, key, FALSE);
    g_string_append(self->text, value ? "true" : "false");
}
