#pragma once

#include "import/rl-reader.h"

/** Whether text that starts with @head is MAQAO's comparison as rows of cells between pipes. */
gboolean rl_pipe_table_recognises(const char *head);

/** Reads @text in place, however large. Errors name the file and the line. */
RlReport *rl_pipe_table_parse(char *text, const RlInput *input, GError **error);

/** The same for the file of @input, read line by line. */
RlReport *rl_pipe_table_read(const RlInput *input, GError **error);
