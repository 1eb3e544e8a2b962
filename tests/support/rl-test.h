#pragma once

/* What tests share. Each of these fails the test rather than return an error. */

#include "analysis/comparison/rl-comparison.h"
#include "import/rl-readers.h"

/** A locale for LC_NUMERIC, with numbers as in 1.234,5. LOCPATH must be the G_TEST_BUILT folder. */
#define RL_TEST_COMMA_LOCALE "comma"

/** The names of the bundled samples, ending in NULL. */
extern const char *const rl_test_samples[];

/** The path of a bundled sample such as "amg", or of their folder when @name is NULL. */
char *rl_test_sample_path(const char *name);
RlReport *rl_test_load_sample(const char *name);

/** The RlFinds under @paths. */
GPtrArray *rl_test_discover(const char *const *paths);

/** What @reader makes of the entry at @path, if it is the best reader for it. */
RlMatch rl_test_match(const RlReader *reader, const char *path);

/** Reads @path from disk with @reader; NULL with @error set when it is refused. */
RlReport *rl_test_read_with(const RlReader *reader, const char *path, const char *name,
                            GCancellable *cancellable, GError **error);

/** Reads @text as the file "table.txt"; NULL with @error set when it is refused. */
RlReport *rl_test_try_report(const char *text, GError **error);
RlReport *rl_test_report(const char *text);

/** A temporary folder, removed with all that it holds when freed. */
typedef struct {
    char *path;
    /*< private >*/
    GPtrArray *paths;
} RlTestFolder;

RlTestFolder *rl_test_folder_new(void);
void rl_test_folder_free(RlTestFolder *self);

/** The path of @name in the folder, which owns the string. */
const char *rl_test_folder_path(RlTestFolder *self, const char *name);

/** Writes the file @name, which may be in a subfolder, and returns its path. */
const char *rl_test_folder_write(RlTestFolder *self, const char *name, const char *text);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(RlTestFolder, rl_test_folder_free)

/** Compares @report under a view with these properties and values, ending in NULL. */
RlComparison *rl_test_compare(RlReport *report, const char *first_property,
                              ...) G_GNUC_NULL_TERMINATED;

/** The first row shown with that name, or NULL. */
const RlRow *rl_test_find_row(RlComparison *comparison, const char *name);

/** Like rl_test_find_row(), for a row that must be there. */
const RlRow *rl_test_get_row(RlComparison *comparison, const char *name);

/** Values as "1.00 NA 2.50", to compare as text. */
char *rl_test_format_values(const double *values, guint n_values);

/** Asserts that the text that @owned evaluates to is @expected, and frees it. */
#define rl_assert_text(owned, expected)                                                            \
    G_STMT_START                                                                                   \
    {                                                                                              \
        g_autofree char *rl_actual = (owned);                                                      \
        g_assert_cmpstr(rl_actual, ==, (expected));                                                \
    }                                                                                              \
    G_STMT_END

/** Asserts the values of the row @name in each build shown, such as "1.00 NA 2.50". */
#define rl_assert_row(comparison, name, expected)                                                  \
    rl_assert_text(rl_test_format_values(rl_test_get_row(comparison, name)->values,                \
                                         rl_comparison_get_verdict(comparison)->n_builds),         \
                   expected)
