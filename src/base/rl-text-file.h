#pragma once

#include <glib.h>

/** The first bytes of a regular file, enough to recognise it by. Errors name the file. */
char *rl_text_file_read_head(const char *path, GError **error);

/** A regular file of at most @limit bytes of UTF-8, less any BOM. Errors name the file. */
char *rl_text_file_read(const char *path, gint64 limit, GError **error);

/** Whether the @length bytes of @text, which a NUL follows, are UTF-8. The error names @path and
 * the line. */
gboolean rl_text_check(const char *text, gsize length, const char *path, GError **error);

/** Reads a file as rl_text_file_read() does, but holds only one line of it at a time. */
typedef struct _RlTextStream RlTextStream;

/** @path must outlive the stream. */
RlTextStream *rl_text_stream_open(const char *path, gint64 limit, GError **error);
void rl_text_stream_free(RlTextStream *self);

/** The text through the next line feed, until the next call. Empty at the end or at a fault. */
char *rl_text_stream_next(RlTextStream *self);

/** Whether what has been read had no fault. */
gboolean rl_text_stream_check(RlTextStream *self, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(RlTextStream, rl_text_stream_free)

/** Text copied from a web page has no-break spaces where the page showed spaces. Works in place. */
char *rl_text_make_spaces_plain(char *text);

/** Undoes, in place, what a terminal or a browser adds: colour codes and no-break spaces. */
char *rl_text_make_plain(char *text);

/** Cuts a text into lines, in place. */
typedef struct {
    char *rest;
    /** The number of the line last returned. */
    guint number;
} RlLines;

/** The next line without the white space around it, or NULL at the end. */
char *rl_lines_next(RlLines *lines);
