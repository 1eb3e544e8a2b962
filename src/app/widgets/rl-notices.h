#pragma once

/* What a widget tells the user. It may be in a window, or in a dialog of one. */

#include <gtk/gtk.h>

/** Shows plain @text for a moment, through the action "win.toast". */
void rl_notice_toast(gpointer widget, const char *text);

/** Says what failed, and why, until the user has read it. */
void rl_notice_alert(gpointer widget, const char *heading, const char *cause);

/** Puts @text on the clipboard, and says @confirmation. */
void rl_notice_copy_text(gpointer widget, const char *text, const char *confirmation);

/**
 * Asks whether to give work up. The dialog's "response" is GTK_RESPONSE_REJECT for the button
 * @losing, GTK_RESPONSE_ACCEPT for @keeping, which is the default, and another for neither.
 */
GtkDialog *rl_notice_ask(gpointer widget, const char *heading, const char *text, const char *losing,
                         const char *keeping);
