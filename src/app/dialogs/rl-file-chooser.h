#pragma once

#include <gtk/gtk.h>

typedef enum {
    RL_CHOOSE_FILES_TO_READ,
    RL_CHOOSE_FOLDERS_TO_READ,
    RL_CHOOSE_FILE_TO_WRITE,
    RL_CHOOSE_FOLDER_TO_WRITE,
} RlChooserMode;

/** Receives at least one path. It is not called when the user cancels. */
typedef void (*RlPathsChosen)(gpointer owner, const char *const *paths);

/** Asks over the window of @widget, which @owner outlives. @name is for a file to write. */
void rl_file_chooser_ask(gpointer widget, RlChooserMode mode, const char *title, const char *name,
                         RlPathsChosen chosen, gpointer owner);

/** Each file's path, or its URI where it has none, so that an error can name it. */
GStrv rl_files_dup_paths(GListModel *files);
