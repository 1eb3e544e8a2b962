#pragma once

#include "app/slides/rl-slide-strip.h"
#include "app/state/rl-background.h"
#include "app/state/rl-document.h"
#include "app/state/rl-history.h"
#include "app/state/rl-undo.h"
#include "app/state/rl-watcher.h"
#include "app/window/rl-report-page.h"
#include "app/window/rl-sidebar.h"
#include "app/window/rl-window.h"
#include "review/deck/rl-handout.h"

struct _RlWindow {
    AdwApplicationWindow parent_instance;
    RlWorkspace *workspace;
    RlDeck *deck;
    RlDocument *document;
    gboolean closes_when_saved;
    /* Of the export that is waiting for its destination. */
    const RlExporter *handout_format;
    RlUndo *undo;
    RlHistory *history;
    RlWatcher *watcher;
    AdwToast *toast;
    /* Lasts as long as the window, so that one job on a file does not cancel another. */
    GCancellable *file_work;

    AdwToastOverlay *toasts;
    GtkStack *title_stack;
    GtkStack *pages;
    GtkWidget *sharing;
    GtkRevealer *strip_revealer;
    RlSlideStrip *slide_strip;
    GtkWidget *navigation;
    GtkWidget *sidebar_revealer;
    GMenu *recent_menu;
    GtkListBox *recent_list;
    RlSidebar *sidebar;
    RlReportPage *report_page;
};

/* Each asks for a file, then reads or writes the report's corrections. */
void rl_window_load_corrections(RlWindow *self);
void rl_window_save_corrections(RlWindow *self);

/** Sets up dropping, the recent paths and reloading. */
void rl_window_set_up_opening(RlWindow *self);

/** Adds the table on the clipboard to the open reports. */
void rl_window_paste_table(RlWindow *self);

/** Puts @opened first among the recent paths. */
void rl_recent_add(const char *opened);

void rl_window_header_install(GtkWidgetClass *class);
void rl_window_set_up_header(RlWindow *self);

void rl_window_set_up_saving(RlWindow *self);
void rl_window_save_review(RlWindow *self);
void rl_window_save_review_as(RlWindow *self);
void rl_window_ask_before_closing(RlWindow *self);

/** A name for a file of the whole review. */
char *rl_window_suggest_name(RlWindow *self, const char *extension);

void rl_window_present_slides(RlWindow *self);
void rl_window_add_slide(RlWindow *self);
void rl_window_toggle_slides(RlWindow *self);
void rl_window_export_slides(GtkWidget *widget, const char *name, GVariant *format);

void rl_window_actions_install(GtkWidgetClass *class);

/** Offers the view's properties as the actions "view.kind", "view.metric" and so on. */
void rl_window_actions_bind_view(RlWindow *self);

/** Enables the actions that make sense now. */
void rl_window_actions_update(RlWindow *self);
