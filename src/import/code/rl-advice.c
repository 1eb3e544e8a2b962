#include "import/code/rl-advice.h"

#include "base/rl-error.h"
#include "base/rl-limits.h"

#include <glib/gi18n.h>

#define MOST_ADVICE 64
#define MOST_BYTES 8192

static void clear_advice(gpointer data)
{
    RlAdvice *advice = data;
    for (guint i = 0; i < RL_N_ADVICE_PARTS; i++)
        g_clear_pointer(&advice->parts[i], g_free);
}

GArray *rl_advice_list_new(void)
{
    GArray *self = g_array_new(FALSE, FALSE, sizeof(RlAdvice));
    g_array_set_clear_func(self, clear_advice);
    return self;
}

/* Without the marks that stand for pictures, such as <<image_row_maj>>. */
static char *dup_words(const char *text)
{
    g_autofree char *valid = g_utf8_make_valid(text, (gssize)strnlen(text, MOST_BYTES));
    g_autoptr(GRegex) marks = g_regex_new("<<\\w+>>|(?<=\\n\\n)\\n+", 0, 0, NULL);
    return g_strstrip(g_regex_replace_literal(marks, valid, -1, 0, "", 0, NULL));
}

void rl_advice_list_add(GArray *self, RlAdvice *advice)
{
    if (advice->parts[RL_ADVICE_TITLE] && advice->level < RL_N_ADVICE_LEVELS &&
        self->len < MOST_ADVICE) {
        RlAdvice kept = {advice->level};
        for (guint i = 0; i < RL_N_ADVICE_PARTS; i++)
            kept.parts[i] = advice->parts[i] ? dup_words(advice->parts[i]) : NULL;
        guint at = self->len;
        while (at > 0 && g_array_index(self, RlAdvice, at - 1).level > kept.level)
            at--;
        g_array_insert_val(self, at, kept);
    }
    clear_advice(advice);
}

static guint find_word(const char *const *words, const char *word)
{
    guint i = 0;
    while (words[i] && !g_str_equal(words[i], word))
        i++;
    return i;
}

RlAdviceLevel rl_advice_find_level(const char *name)
{
    return find_word((const char *const[]){"gain", "potential", "hint", NULL}, name);
}

/*
 * Lua's tables and JSON differ only in signs, so one reader takes both. It needs no commas and
 * allows anything in a string, which are the two ways in which MAQAO's JSON is invalid.
 */
typedef struct {
    const char *at;
    /* The key of each table that is open; empty for an element of a list. */
    GPtrArray *open;
    GString *word;
    GString *key;
    RlAdvice advice;
    GArray *average;
    GArray *first_path;
    guint n_paths;
} Parser;

static void read_escape(Parser *self)
{
    char letter = *self->at++;
    char digits[5] = {0};
    guint64 code = 0;
    if (letter == 'u')
        memcpy(digits, self->at, strnlen(self->at, 4));
    if (g_ascii_string_to_unsigned(digits, 16, 1, 0xD7FF, &code, NULL)) {
        g_string_append_unichar(self->word, (gunichar)code);
        self->at += strlen(digits);
    } else if (letter != 'r') {
        g_string_append_c(self->word, letter == 'n' ? '\n' : letter == 't' ? ' ' : letter);
    }
}

static void read_string(Parser *self)
{
    static const char *const keys[] = {"title", "txt", "details", "workaround", NULL};
    g_string_truncate(self->word, 0);
    while (*self->at && *self->at != '"') {
        char letter = *self->at++;
        if (letter == '\\' && *self->at)
            read_escape(self);
        else if (letter != '\r')
            g_string_append_c(self->word, letter);
    }
    self->at += *self->at != '\0';
    guint part = find_word(keys, self->key->str);
    if (keys[part] && !self->advice.parts[part])
        self->advice.parts[part] = g_strdup(self->word->str);
    g_string_truncate(self->key, 0);
}

/* The key of the table that is @up levels around the innermost. */
static const char *get_key(const Parser *self, guint up)
{
    return up < self->open->len ? self->open->pdata[self->open->len - 1 - up] : "";
}

static void close_table(Parser *self)
{
    self->advice.level = rl_advice_find_level(get_key(self, 1));
    if (g_str_equal(get_key(self, 2), "AVG"))
        rl_advice_list_add(self->average, &self->advice);
    else if (g_str_equal(get_key(self, 3), "paths") && self->n_paths == 0)
        rl_advice_list_add(self->first_path, &self->advice);
    clear_advice(&self->advice);
    self->n_paths += g_str_equal(get_key(self, 1), "paths");
    g_ptr_array_set_size(self->open, (int)self->open->len - 1);
}

/* Whether the outermost table ends. */
static gboolean parse(Parser *self)
{
    while (*self->at && self->open->len <= RL_MAX_JSON_DEPTH) {
        char sign = *self->at++;
        if (sign == '"') {
            read_string(self);
        } else if (sign == '=' || sign == ':') {
            g_string_assign(self->key, self->word->len < 64 ? self->word->str : "");
        } else if (sign == '{' || sign == '[') {
            g_ptr_array_add(self->open, g_strdup(self->key->str));
            g_string_truncate(self->key, 0);
        } else if ((sign == '}' || sign == ']') && self->open->len > 0) {
            close_table(self);
            if (self->open->len == 0)
                return TRUE;
        } else if (g_ascii_isalnum(sign) || sign == '_') {
            g_string_append_c(g_string_truncate(self->word, 0), sign);
            while (g_ascii_isalnum(*self->at) || *self->at == '_')
                g_string_append_c(self->word, *self->at++);
            g_string_truncate(self->key, 0);
        }
    }
    return FALSE;
}

GArray *rl_advice_list_parse(const char *text, const char *path, GError **error)
{
    g_autoptr(GPtrArray) open = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GString) word = g_string_new(NULL);
    g_autoptr(GString) key = g_string_new(NULL);
    g_autoptr(GArray) average = rl_advice_list_new();
    g_autoptr(GArray) first_path = rl_advice_list_new();
    Parser parser = {text, open, word, key, .average = average, .first_path = first_path};
    gboolean is_whole = parse(&parser);
    clear_advice(&parser.advice);
    if (is_whole)
        return g_array_ref(average->len > 0 ? average : first_path);
    rl_fail(error, RL_ERROR_INPUT, _("the advice is cut short or damaged"));
    rl_error_locate(error, path, 0);
    return NULL;
}
