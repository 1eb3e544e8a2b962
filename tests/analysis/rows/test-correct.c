#include "analysis/comparison/rl-correct.h"
#include "analysis/comparison/rl-partners.h"
#include "model/view/rl-corrections-json.h"
#include "support/rl-test.h"

#define SEED 7
#define N_RUNS 60
#define N_STEPS 12

static const char table[] = "| Name | Module | Time (s) |\n"
                            "| a | b |\n"
                            "| f | binary | 1 | NA |\n"
                            "| f._omp_fn.0 | binary | 2 | NA |\n"
                            "| f.extracted | exec | NA | 4 |\n"
                            "| g | binary | 8 | 8 |\n"
                            "| g.cold | binary | 16 | NA |\n"
                            "| h | binary | NA | 32 |\n"
                            "| pow | libm.so.6 | 64 | NA |\n"
                            "| .omp_outlined..1 | binary | NA | 128 |\n"
                            "| .omp_outlined..2 | binary | NA | 256 |\n"
                            "| h | libh.so | 512 | 512 |\n"
                            "| cut(int... | binary | 1000 | NA |\n"
                            "| cut(int... | binary | 2000 | NA |\n"
                            "| cut(int... | exec | NA | 4000 |\n";

typedef struct {
    RlReport *report;
    RlView *view;
    RlComparison *comparison;
} Fixture;

static void refresh(Fixture *self)
{
    g_clear_object(&self->comparison);
    self->comparison = rl_comparison_new(self->report, self->view);
}

static void set_up(Fixture *self, gconstpointer data)
{
    self->report = rl_test_report(table);
    self->view = rl_view_new();
    g_object_set(self->view, "grouping", RL_GROUPING_FUNCTION, "top", RL_TOP_ALL, NULL);
    refresh(self);
}

static void tear_down(Fixture *self, gconstpointer data)
{
    g_object_unref(self->comparison);
    g_object_unref(self->view);
    g_assert_finalize_object(self->report);
}

static void merge(Fixture *self, const char *name, const char *into)
{
    rl_correct_merge(self->view, self->comparison, rl_test_get_row(self->comparison, name),
                     rl_test_get_row(self->comparison, into));
    refresh(self);
}

static void split(Fixture *self, const char *symbol)
{
    g_autoptr(RlView) view = rl_view_copy(self->view);
    g_object_set(view, "grouping", RL_GROUPING_SYMBOL, NULL);
    g_autoptr(RlComparison) symbols = rl_comparison_new(self->report, view);
    rl_correct_split(self->view, symbols, rl_test_get_row(symbols, symbol)->members);
    refresh(self);
}

static void apply_edits(Fixture *self, const RlCorrection *edits, guint n_edits)
{
    g_autoptr(RlCorrections) corrections = rl_corrections_edit(NULL, edits, n_edits);
    g_object_set(self->view, "corrections", corrections, NULL);
    refresh(self);
}

static void test_chain(Fixture *self, gconstpointer data)
{
    merge(self, "pow", "f");
    merge(self, "f", "g");
    rl_assert_row(self->comparison, "g", "91.00 12.00");

    split(self, "f._omp_fn.0");
    rl_assert_row(self->comparison, "f", "2.00 NA");
    rl_assert_row(self->comparison, "g", "89.00 12.00");
    split(self, "f");
    split(self, "f.extracted");
    split(self, "pow");
    g_assert_null(rl_view_get_choices(self->view)->corrections);
}

static void test_across_categories(Fixture *self, gconstpointer data)
{
    merge(self, "pow", "f");
    g_object_set(self->view, "grouping", RL_GROUPING_OVERVIEW, NULL);
    refresh(self);
    rl_assert_row(self->comparison, "f", "67.00 4.00");
    g_assert_null(rl_test_find_row(self->comparison, "Math library"));

    g_object_set(self->view, "grouping", RL_GROUPING_MODULE, NULL);
    refresh(self);
    rl_assert_row(self->comparison, "libm.so.6", "64.00 NA");
}

static void test_split(Fixture *self, gconstpointer data)
{
    split(self, "pow");
    g_assert_null(rl_view_get_choices(self->view)->corrections);
    split(self, "f");
    split(self, ".omp_outlined..1");
    rl_assert_row(self->comparison, "f [split]", "1.00 NA");
    rl_assert_row(self->comparison, "f", "2.00 4.00");
    merge(self, ".omp_outlined..1", "f [split]");
    rl_assert_row(self->comparison, "f [split]", "1.00 128.00");
    rl_assert_row(self->comparison, "Anonymous regions", "NA 256.00");
}

static void test_cycle(Fixture *self, gconstpointer data)
{
    const RlCorrection edits[] = {
        {RL_CORRECTION_MERGE, RL_SUBJECT_FUNCTION, "f", NULL, "g"},
        {RL_CORRECTION_MERGE, RL_SUBJECT_FUNCTION, "g", NULL, "f"},
        {RL_CORRECTION_MERGE, RL_SUBJECT_FUNCTION, "h", "libh.so.3", "f"},
    };
    apply_edits(self, edits, G_N_ELEMENTS(edits));
    rl_assert_row(self->comparison, "g", "539.00 524.00");
    rl_assert_row(self->comparison, "h", "NA 32.00");
    split(self, "f");
    rl_assert_row(self->comparison, "f", "1.00 NA");
    rl_assert_row(self->comparison, "g", "538.00 524.00");
}

static void test_real_name_wins(Fixture *self, gconstpointer data)
{
    merge(self, "pow", "Anonymous regions");
    rl_assert_row(self->comparison, "pow", "64.00 384.00");
    merge(self, "pow", "g");
    rl_assert_row(self->comparison, "g", "88.00 392.00");

    g_autofree char *regions = NULL;
    apply_edits(self, NULL, 0);
    regions = g_strdup(rl_test_get_row(self->comparison, "Anonymous regions")->name);
    apply_edits(self,
                &(RlCorrection){RL_CORRECTION_MERGE, RL_SUBJECT_FUNCTION, "pow", NULL, regions}, 1);
    rl_assert_row(self->comparison, "pow", "64.00 384.00");
    rl_correct_split(self->view, self->comparison,
                     rl_test_get_row(self->comparison, "pow")->members);
    g_assert_null(rl_view_get_choices(self->view)->corrections);
}

static void test_likely_partner(void)
{
    g_autoptr(RlReport) report = rl_test_report("| Name | Module | Time (s) |\n"
                                                "| a | b |\n"
                                                "| flux | binary | 9 | 9.5 |\n"
                                                "| pow | libm.so.6 | NA | 3 |\n"
                                                "| limiter | binary | 3 | NA |\n"
                                                "| .omp_outlined. | binary | NA | 2.5 |\n");
    g_autoptr(RlComparison) comparison = rl_test_compare(report, "top", RL_TOP_ALL, NULL);
    const RlVerdict *verdict = rl_comparison_get_verdict(comparison);
    RlScope scope = rl_verdict_get_scope(verdict, verdict->time_metric);
    g_autoptr(RlRows) functions = rl_rows_new(&scope, RL_GROUPING_FUNCTION, NULL);
    g_autoptr(GArray) partners =
        rl_partners_list(verdict, functions, rl_test_get_row(comparison, "limiter"));
    const RlPartner *listed = (gpointer)partners->data;
    g_assert_cmpuint(partners->len, ==, 3);
    g_assert_true(listed[0].is_likely && listed[0].row->naming == RL_SYMBOL_REGION);
    g_assert_cmpstr(listed[1].row->name, ==, "flux");
    g_assert_false(listed[1].is_likely || listed[2].is_likely);
}

static void test_namesakes(Fixture *self, gconstpointer data)
{
    split(self, "cut(int...");
    rl_assert_row(self->comparison, "cut", "3000.00 NA");
    rl_assert_row(self->comparison, "cut(int... [3]", "NA 4000.00");

    const RlCorrection edits[] = {
        {RL_CORRECTION_MERGE, RL_SUBJECT_SYMBOL, "cut(int...", NULL, "f", .occurrence = 1},
        {RL_CORRECTION_MERGE, RL_SUBJECT_SYMBOL, "cut(int...", "program", "g"},
    };
    apply_edits(self, edits, G_N_ELEMENTS(edits));
    rl_assert_row(self->comparison, "f", "1003.00 4.00");
    rl_assert_row(self->comparison, "g", "2024.00 4008.00");
    split(self, "cut(int...");
    rl_assert_row(self->comparison, "g", "2024.00 8.00");
}

static void count(guint *n_notifications)
{
    (*n_notifications)++;
}

static void test_undo(Fixture *self, gconstpointer data)
{
    merge(self, "f", "g");
    g_autoptr(RlView) saved = rl_view_copy(self->view);
    g_autoptr(RlComparison) older = g_object_ref(self->comparison);
    guint n_notifications = 0;
    g_signal_connect_swapped(self->view, "notify", G_CALLBACK(count), &n_notifications);
    merge(self, "g", "g");
    g_assert_cmpuint(n_notifications, ==, 0);
    merge(self, "g", "pow");
    g_assert_false(rl_view_equal(self->view, saved));
    rl_assert_row(older, "g", "27.00 12.00");

    rl_view_assign(self->view, saved);
    refresh(self);
    g_assert_cmpuint(n_notifications, ==, 2);
    rl_assert_row(self->comparison, "g", "27.00 12.00");
    rl_view_assign_report_choices(self->view, NULL);
    g_assert_null(rl_view_get_choices(self->view)->corrections);
}

static const RlRow *pick_row(Fixture *self, GRand *rand)
{
    int n_rows = (int)rl_comparison_get_n_rows(self->comparison);
    return rl_comparison_get_row(self->comparison, g_rand_int_range(rand, 0, n_rows));
}

static guint get_function(RlComparison *comparison, guint entry)
{
    return rl_matching_get_entry(rl_comparison_get_verdict(comparison)->matching, entry)->function;
}

/* Symbols that a step does not touch are together after it exactly if they were before. */
static void assert_others_unmoved(RlComparison *before, RlComparison *after, guint moved)
{
    guint n_entries = rl_comparison_get_verdict(before)->matching->entries->len;
    for (guint a = 0; a < n_entries; a++) {
        for (guint b = 0; a != moved && b < a; b++) {
            if (b != moved)
                g_assert_cmpint(get_function(before, a) == get_function(before, b), ==,
                                get_function(after, a) == get_function(after, b));
        }
    }
}

static void take_step(Fixture *self, GRand *rand)
{
    g_autoptr(RlComparison) before = g_object_ref(self->comparison);
    const RlRow *row = pick_row(self, rand);
    const RlRow *into = pick_row(self, rand);
    const guint *member =
        row->members.entries + g_rand_int_range(rand, 0, (int)row->members.length);
    gboolean merges = g_rand_boolean(rand);
    if (merges)
        rl_correct_merge(self->view, before, row, into);
    else
        rl_correct_split(self->view, before, (RlMembers){member, 1});
    g_object_set(self->view, "grouping",
                 g_rand_boolean(rand) ? RL_GROUPING_FUNCTION : RL_GROUPING_SYMBOL, NULL);
    refresh(self);

    if (merges)
        g_assert_cmpuint(get_function(self->comparison, *member), ==,
                         get_function(self->comparison, into->members.entries[0]));
    /* A row that bears the name of a split symbol follows that symbol. */
    gboolean moves_row =
        row->kind == RL_ROW_FUNCTION ||
        get_function(before, *member) >= rl_matching_get(self->report)->functions->len;
    if (!merges || !moves_row)
        assert_others_unmoved(before, self->comparison, *member);
}

static void assert_totals(RlComparison *comparison)
{
    double sums[2] = {0};
    for (guint i = 0; i < rl_comparison_get_n_rows(comparison); i++) {
        for (guint build = 0; build < 2; build++)
            sums[build] += fmax(rl_comparison_get_row(comparison, i)->times[build], 0);
    }
    rl_assert_text(rl_test_format_values(sums, 2), "3603.00 4940.00");
}

static void assert_survives_json(const RlCorrections *corrections)
{
    g_autoptr(JsonNode) json = rl_corrections_to_json(corrections);
    g_autoptr(RlCorrections) read = NULL;
    g_assert_true(rl_corrections_from_json(json, &read, NULL));
    g_assert_true(rl_corrections_equal(corrections, read));
}

static void test_random_steps(Fixture *self, gconstpointer data)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(SEED);
    for (int run = 0; run < N_RUNS; run++) {
        apply_edits(self, NULL, 0);
        for (int step = 0; step < N_STEPS; step++) {
            take_step(self, rand);
            assert_totals(self->comparison);
            assert_survives_json(rl_view_get_choices(self->view)->corrections);
        }
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add("/correct/chain", Fixture, NULL, set_up, test_chain, tear_down);
    g_test_add("/correct/categories", Fixture, NULL, set_up, test_across_categories, tear_down);
    g_test_add("/correct/split", Fixture, NULL, set_up, test_split, tear_down);
    g_test_add("/correct/cycle", Fixture, NULL, set_up, test_cycle, tear_down);
    g_test_add("/correct/namesakes", Fixture, NULL, set_up, test_namesakes, tear_down);
    g_test_add("/correct/undo", Fixture, NULL, set_up, test_undo, tear_down);
    g_test_add("/correct/random-steps", Fixture, NULL, set_up, test_random_steps, tear_down);
    g_test_add("/correct/real-name-wins", Fixture, NULL, set_up, test_real_name_wins, tear_down);
    g_test_add_func("/correct/likely-partner", test_likely_partner);
    return g_test_run();
}
