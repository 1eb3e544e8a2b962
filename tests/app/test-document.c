/* The document, its files and its recovery copy, without a window. */

#include "rl-driver.h"

#include "app/state/rl-background.h"
#include "app/state/rl-keeper.h"
#include "app/state/rl-remarks-job.h"
#include "model/code/rl-run-remarks.h"
#include "model/rl-combine.h"
#include "model/view/rl-labels.h"

#define N_WALKS 6
#define N_STEPS 120
#define PATIENCE_US (20 * G_TIME_SPAN_SECOND)

/* What a window holds of a document. */
typedef struct {
    RlWorkspace *workspace;
    RlDocument *document;
    RlOpener *opener;
    RlSaver *saver;
    RlKeeper *keeper;
} Editor;

typedef struct {
    RlTestFolder *folder;
    const char *results[2];
    /* The last cannot be written. */
    const char *reviews[3];
    /* Jobs that start under it end only when it is run. */
    GMainContext *slow;
    Editor editors[2];
    /* Each edit writes a mark of its own. These are the marks that the user has not given up. */
    GHashTable *owed;
    guint n_marks;
    guint n_documents;
    guint n_conflicts;
} Desk;

static void count_down(gpointer counter, GObject *gone)
{
    --*(guint *)counter;
}

static void count_up(guint *counter)
{
    ++*counter;
}

static void open_editor(Desk *desk, Editor *editor)
{
    editor->workspace = rl_workspace_new();
    editor->document = rl_workspace_get_document(editor->workspace);
    editor->opener = rl_workspace_get_opener(editor->workspace);
    editor->saver = rl_saver_new(editor->document, editor->opener);
    editor->keeper = rl_keeper_new(editor->document, editor->opener, 0);
    desk->n_documents++;
    g_object_weak_ref(G_OBJECT(editor->document), count_down, &desk->n_documents);
    g_signal_connect_swapped(editor->saver, "conflict", G_CALLBACK(count_up), &desk->n_conflicts);
}

static void close_editor(Editor *editor)
{
    g_object_unref(editor->keeper);
    g_object_unref(editor->saver);
    g_object_unref(editor->workspace);
}

static void run(GMainContext *context)
{
    while (g_main_context_iteration(context, FALSE))
        ;
    g_usleep(200);
}

static void finish_jobs(Desk *desk)
{
    for (guint i = 0; i < G_N_ELEMENTS(desk->editors); i++) {
        while (rl_saver_is_busy(desk->editors[i].saver) ||
               rl_workspace_is_busy(desk->editors[i].workspace)) {
            run(desk->slow);
            run(NULL);
        }
    }
}

static void set_up(Desk *desk, gconstpointer data)
{
    desk->folder = rl_test_folder_new();
    desk->results[0] = rl_test_folder_write(desk->folder, "a.csv", "function,gcc,icx\nf,2,1\n");
    desk->results[1] = rl_test_folder_write(desk->folder, "b.csv", "function,gcc,icx\ng,3,4\n");
    desk->reviews[0] = rl_test_folder_path(desk->folder, "one.runlens");
    desk->reviews[1] = rl_test_folder_path(desk->folder, "two.runlens");
    desk->reviews[2] = rl_test_folder_path(desk->folder, "a.csv/three.runlens");
    desk->slow = g_main_context_new();
    desk->owed = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < G_N_ELEMENTS(desk->editors); i++) {
        open_editor(desk, &desk->editors[i]);
        rl_driver_load(desk->editors[i].workspace, desk->results[0]);
    }
    finish_jobs(desk);
}

static char *dup_recovery_folder(void)
{
    return g_build_filename(g_get_user_data_dir(), "runlens", "recovery", NULL);
}

static void remove_recovery_copies(void)
{
    g_autofree char *folder = dup_recovery_folder();
    g_autoptr(GDir) dir = g_dir_open(folder, 0, NULL);
    for (const char *name; dir && (name = g_dir_read_name(dir));) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        g_assert_no_errno(remove(path));
    }
}

static void tear_down(Desk *desk, gconstpointer data)
{
    finish_jobs(desk);
    for (guint i = 0; i < G_N_ELEMENTS(desk->editors); i++)
        close_editor(&desk->editors[i]);
    while (desk->n_documents > 0 || rl_background_is_busy()) {
        run(desk->slow);
        run(NULL);
    }
    g_main_context_unref(desk->slow);
    g_hash_table_unref(desk->owed);
    rl_test_folder_free(desk->folder);
    remove_recovery_copies();
}

static void add_marks(GHashTable *marks, const char *text)
{
    for (const char *at = text; at && (at = strstr(at, "mark-")); at++)
        g_hash_table_add(marks, GUINT_TO_POINTER(g_ascii_strtoull(at + strlen("mark-"), NULL, 10)));
}

static void add_marks_of_file(GHashTable *marks, const char *path)
{
    g_autofree char *text = NULL;
    if (g_file_get_contents(path, &text, NULL, NULL))
        add_marks(marks, text);
}

static GHashTable *list_saved(Desk *desk)
{
    GHashTable *marks = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < G_N_ELEMENTS(desk->reviews); i++)
        add_marks_of_file(marks, desk->reviews[i]);
    return marks;
}

static GHashTable *list_shown(Editor *editor)
{
    GHashTable *marks = g_hash_table_new(NULL, NULL);
    g_autoptr(RlReview) review = rl_document_dup_review(editor->document);
    for (guint i = 0; i < review->slides->len; i++) {
        /* Generated notes quote labels and names too. */
        const char *notes = rl_slide_get_notes(review->slides->pdata[i]);
        add_marks(marks, g_str_has_prefix(notes, "note ") ? notes : NULL);
    }
    for (guint i = 0; i < review->reports->len; i++) {
        add_marks(marks, rl_report_get_name(review->reports->pdata[i]));
        add_marks(marks, rl_labels_get(rl_view_get_choices(review->views->pdata[i]),
                                       rl_report_get_build(review->reports->pdata[i], 0)));
    }
    return marks;
}

/* Makes the marks of @these that @those lacks owed, or no longer so. */
static void owe(Desk *desk, GHashTable *these, GHashTable *those, gboolean is_owed)
{
    for (guint mark = 1; mark <= desk->n_marks; mark++) {
        gpointer key = GUINT_TO_POINTER(mark);
        if (!g_hash_table_contains(these, key) || (those && g_hash_table_contains(those, key)))
            continue;
        if (is_owed)
            g_hash_table_add(desk->owed, key);
        else
            g_hash_table_remove(desk->owed, key);
    }
}

static guint find_lost_mark(Desk *desk)
{
    g_autofree char *folder = dup_recovery_folder();
    g_autoptr(GHashTable) kept = list_saved(desk);
    g_autoptr(GDir) dir = g_dir_open(folder, 0, NULL);
    for (const char *name; dir && (name = g_dir_read_name(dir));) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        if (g_str_has_suffix(name, ".runlens"))
            add_marks_of_file(kept, path);
    }
    for (guint mark = 1; mark <= desk->n_marks; mark++) {
        if (g_hash_table_contains(desk->owed, GUINT_TO_POINTER(mark)) &&
            !g_hash_table_contains(kept, GUINT_TO_POINTER(mark)))
            return mark;
    }
    return 0;
}

/* The copy is written in the background, so it gets time. The slow jobs get none. */
static void assert_nothing_is_lost(Desk *desk)
{
    gint64 deadline = g_get_monotonic_time() + PATIENCE_US;
    guint lost = 0;
    do
        run(NULL);
    while ((lost = find_lost_mark(desk)) != 0 && g_get_monotonic_time() < deadline);
    g_assert_cmpuint(lost, ==, 0);
}

typedef enum {
    ADD_SLIDE,
    RENAME,
    ADD_REPORT,
    TYPE,
    UNDO,
    REDO,
    N_EDITS,
} Edit;

static void change(Editor *editor, Edit edit, const char *mark)
{
    RlView *view = rl_workspace_get_view(editor->workspace);
    RlReport *report = rl_workspace_get_report(editor->workspace);
    RlBuild *build = rl_report_get_build(report, 0);
    g_autofree char *notes = g_strconcat("note ", mark, NULL);
    g_autoptr(RlSlide) slide = rl_slide_new(rl_report_get_name(report), view, notes);
    RlDirection direction = edit == UNDO ? RL_BACKWARD : RL_FORWARD;
    if (edit == ADD_SLIDE) {
        rl_document_splice_slides(editor->document, 0, 0, slide);
    } else if (edit == RENAME) {
        g_autofree char *label =
            g_strconcat(rl_labels_get(rl_view_get_choices(view), build), mark, NULL);
        g_assert_true(rl_labels_set(view, report, rl_build_get_id(build), label));
    } else if (edit == ADD_REPORT) {
        g_autoptr(RlReport) combined =
            rl_report_combine(mark, rl_report_get_path(report), &(RlRun){report, 0}, 1, NULL);
        rl_workspace_add_report(editor->workspace, combined);
    } else if (edit == TYPE) {
        rl_document_set_draft(editor->document, G_MAXUINT, slide);
    } else if (rl_document_can_step(editor->document, direction)) {
        rl_workspace_step(editor->workspace, direction);
    }
}

static void make_edit(Desk *desk, Editor *editor, Edit edit)
{
    g_autofree char *mark = g_strdup_printf("mark-%u;", ++desk->n_marks);
    g_autoptr(GHashTable) before = list_shown(editor);
    change(editor, edit, mark);
    g_autoptr(GHashTable) after = list_shown(editor);
    if (edit < UNDO)
        g_assert_true(g_hash_table_contains(after, GUINT_TO_POINTER(desk->n_marks)));
    owe(desk, after, before, TRUE);
    if (edit >= TYPE)
        owe(desk, before, after, FALSE);
}

static void overwrite(Desk *desk, Editor *editor, const char *path)
{
    finish_jobs(desk);
    g_autoptr(GHashTable) replaced = g_hash_table_new(NULL, NULL);
    add_marks_of_file(replaced, path);
    g_autoptr(GHashTable) shown = list_shown(editor);
    owe(desk, replaced, shown, FALSE);
    rl_saver_save(editor->saver, path, RL_SAVE_OVERWRITE);
    finish_jobs(desk);
}

static void discard(Desk *desk, Editor *editor)
{
    finish_jobs(desk);
    g_autoptr(GHashTable) shown = list_shown(editor);
    g_autoptr(GHashTable) saved = list_saved(desk);
    owe(desk, shown, saved, FALSE);
    rl_document_discard(editor->document);
}

/* Closes at once, whatever is under way, and starts again. */
static void restart(Desk *desk, Editor *editor, gboolean recovers)
{
    close_editor(editor);
    open_editor(desk, editor);
    g_autoptr(GPtrArray) orphans = recovers ? rl_recovery_claim_orphans() : g_ptr_array_new();
    if (orphans->len > 0)
        rl_opener_recover(editor->opener, orphans->pdata[0]);
    else
        rl_driver_load(editor->workspace, desk->results[0]);
}

static void take_step(Desk *desk, GRand *dice)
{
    Editor *editor = &desk->editors[g_rand_int_range(dice, 0, G_N_ELEMENTS(desk->editors))];
    const char *review = desk->reviews[g_rand_int_range(dice, 0, G_N_ELEMENTS(desk->reviews))];
    const char *own = rl_saver_get_destination(editor->saver);
    Edit edit = g_rand_int_range(dice, 0, N_EDITS);
    gboolean coin = g_rand_boolean(dice);
    int roll = g_rand_int_range(dice, 0, 20);
    if (roll < 2 || !rl_workspace_get_report(editor->workspace)) {
        finish_jobs(desk);
    } else if (roll < 7) {
        make_edit(desk, editor, edit);
    } else if (roll < 11) {
        rl_saver_save(editor->saver, own ? own : review, RL_SAVE_CHECKED);
    } else if (roll < 12) {
        rl_saver_save(editor->saver, review, RL_SAVE_CHECKED);
    } else if (roll < 13) {
        overwrite(desk, editor, review);
    } else if (roll < 16) {
        rl_opener_open_review(editor->opener, review);
    } else if (roll < 17) {
        rl_driver_load(editor->workspace, desk->results[coin]);
    } else if (roll < 18) {
        rl_opener_reload(editor->opener, RL_RELOAD_ASKED);
    } else {
        if (roll < 19)
            discard(desk, editor);
        restart(desk, editor, coin);
    }
}

static void test_random_orders_lose_nothing(Desk *desk, gconstpointer seed)
{
    g_autoptr(GRand) dice = g_rand_new_with_seed(GPOINTER_TO_UINT(seed));
    for (guint step = 0; step < N_STEPS; step++) {
        GMainContext *context = g_rand_boolean(dice) ? desk->slow : g_main_context_default();
        g_main_context_push_thread_default(context);
        take_step(desk, dice);
        g_main_context_pop_thread_default(context);
        assert_nothing_is_lost(desk);
    }
    finish_jobs(desk);
    assert_nothing_is_lost(desk);
}

static void save_slowly(Desk *desk, Editor *editor, const char *path)
{
    g_main_context_push_thread_default(desk->slow);
    rl_saver_save(editor->saver, path, RL_SAVE_CHECKED);
    g_main_context_pop_thread_default(desk->slow);
}

static void test_late_save_attaches_no_path(Desk *desk, gconstpointer data)
{
    Editor *editor = desk->editors;
    save_slowly(desk, editor, desk->reviews[0]);
    rl_driver_load(editor->workspace, desk->results[1]);
    rl_driver_settle(editor->workspace);
    finish_jobs(desk);
    g_assert_true(g_file_test(desk->reviews[0], G_FILE_TEST_EXISTS));
    g_assert_null(rl_saver_get_path(editor->saver));
}

static void test_saves_end_in_order(Desk *desk, gconstpointer data)
{
    Editor *editor = desk->editors;
    save_slowly(desk, editor, desk->reviews[0]);
    for (guint i = 0; i < 2; i++) {
        make_edit(desk, editor, ADD_SLIDE);
        rl_saver_save(editor->saver, desk->reviews[1], RL_SAVE_CHECKED);
    }
    finish_jobs(desk);
    g_autoptr(GHashTable) saved = list_saved(desk);
    g_assert_cmpuint(g_hash_table_size(saved), ==, 2);
    g_assert_cmpuint(desk->n_conflicts, ==, 0);
    g_assert_cmpstr(rl_saver_get_path(editor->saver), ==, desk->reviews[1]);
    g_assert_false(rl_document_has_changes(editor->document));
}

static void test_late_reload_replaces_nothing(Desk *desk, gconstpointer data)
{
    Editor *editor = desk->editors;
    g_main_context_push_thread_default(desk->slow);
    rl_opener_reload(editor->opener, RL_RELOAD_ASKED);
    g_main_context_pop_thread_default(desk->slow);
    rl_driver_load(editor->workspace, desk->results[1]);
    rl_wait_until(!rl_opener_is_loading(editor->opener));
    finish_jobs(desk);
    g_assert_cmpstr(rl_report_get_name(rl_workspace_get_report(editor->workspace)), ==, "b");
}

static void test_report_added_while_reloading_stays(Desk *desk, gconstpointer data)
{
    Editor *editor = desk->editors;
    rl_opener_reload(editor->opener, RL_RELOAD_ASKED);
    make_edit(desk, editor, ADD_REPORT);
    finish_jobs(desk);
    g_assert_cmpuint(rl_collection_get_n_reports(rl_workspace_get_collection(editor->workspace)),
                     ==, 2);
}

static gboolean has_remarks(Editor *editor)
{
    RlReport *report = rl_collection_get_report(rl_document_get_collection(editor->document), 0);
    return rl_build_get_remark_paths(rl_report_get_build(report, 0)) != NULL;
}

static void test_remarks_added_while_reloading_stay(Desk *desk, gconstpointer data)
{
    Editor *editor = desk->editors;
    const char *log =
        rl_test_folder_write(desk->folder, "make.log", "a.c:3:1: remark: 'g' inlined into 'f'\n");
    g_main_context_push_thread_default(desk->slow);
    rl_opener_reload(editor->opener, RL_RELOAD_ASKED);
    g_main_context_pop_thread_default(desk->slow);
    rl_remarks_job_start(editor->document, rl_workspace_get_report(editor->workspace), "gcc",
                         (const char *[]){log, NULL});
    rl_wait_until(has_remarks(editor));
    finish_jobs(desk);
    g_assert_true(has_remarks(editor));
}

static void test_edit_while_loading_stays(Desk *desk, gconstpointer data)
{
    guint n_refusals = 0;
    Editor *editor = desk->editors;
    g_signal_connect_swapped(editor->opener, "refused", G_CALLBACK(count_up), &n_refusals);
    rl_driver_load(editor->workspace, desk->results[1]);
    make_edit(desk, editor, RENAME);
    finish_jobs(desk);
    g_assert_cmpuint(n_refusals, ==, 1);
    g_assert_true(rl_document_has_changes(editor->document));
}

static void test_released_copy_is_recovered(Desk *desk, gconstpointer data)
{
    g_autofree char *folder = dup_recovery_folder();
    g_autofree char *path = g_build_filename(folder, "left.runlens", NULL);
    g_autofree char *text = NULL;
    g_assert_true(g_file_get_contents(
        g_test_get_filename(G_TEST_DIST, "review", "version-1.runlens", NULL), &text, NULL, NULL));
    g_assert_no_errno(g_mkdir_with_parents(folder, 0700));
    g_assert_true(g_file_set_contents(path, text, -1, NULL));

    Editor *editor = desk->editors;
    restart(desk, editor, TRUE);
    finish_jobs(desk);
    g_assert_true(rl_document_has_own_slides(editor->document));
    g_assert_true(rl_document_has_changes(editor->document));
    rl_saver_save(editor->saver, desk->reviews[0], RL_SAVE_CHECKED);
    rl_wait_until(!g_file_test(path, G_FILE_TEST_EXISTS));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    /* Not G_TEST_OPTION_ISOLATE_DIRS, which leaks. */
    g_autoptr(RlTestFolder) data_home = rl_test_folder_new();
    g_setenv("XDG_DATA_HOME", rl_test_folder_path(data_home, "data"), TRUE);
    g_autoptr(GApplication) application = g_application_new(NULL, G_APPLICATION_NON_UNIQUE);
    g_test_add("/document/late-save-attaches-no-path", Desk, NULL, set_up,
               test_late_save_attaches_no_path, tear_down);
    g_test_add("/document/saves-end-in-order", Desk, NULL, set_up, test_saves_end_in_order,
               tear_down);
    g_test_add("/document/late-reload-replaces-nothing", Desk, NULL, set_up,
               test_late_reload_replaces_nothing, tear_down);
    g_test_add("/document/report-added-while-reloading-stays", Desk, NULL, set_up,
               test_report_added_while_reloading_stays, tear_down);
    g_test_add("/document/remarks-added-while-reloading-stay", Desk, NULL, set_up,
               test_remarks_added_while_reloading_stay, tear_down);
    g_test_add("/document/edit-while-loading-stays", Desk, NULL, set_up,
               test_edit_while_loading_stays, tear_down);
    g_test_add("/document/released-copy-is-recovered", Desk, NULL, set_up,
               test_released_copy_is_recovered, tear_down);
    for (guint seed = 1; seed <= N_WALKS; seed++) {
        g_autofree char *name = g_strdup_printf("/document/random-orders-lose-nothing/%u", seed);
        g_test_add(name, Desk, GUINT_TO_POINTER(seed), set_up, test_random_orders_lose_nothing,
                   tear_down);
    }
    return g_test_run();
}
