#include "base/rl-error.h"
#include "review/deck/rl-handout.h"
#include "support/rl-test-scene.h"

#include <archive.h>
#include <archive_entry.h>
#include <libxml/parser.h>
#include <libxml/xpath.h>
#include <signal.h>
#include <sys/resource.h>

#define AWKWARD "a<b>&\"c\""
#define ESCAPED "a&lt;b&gt;&amp;&quot;c&quot;"
#define ANY(name) "//*[local-name()='" name "']"
#define FILLS(attribute) ANY("sp") "[." ANY("ph") "[" attribute "]]"

/* A title slide, a heatmap with a callout, and bullets. */
static RlReview *make_review(void)
{
    g_autoptr(RlReport) report =
        rl_test_timed_report((const char *[]){"gcc", AWKWARD, NULL},
                             (const char *[]){"solve", NULL}, (double[]){1.25, 2.5});
    g_autoptr(RlView) view =
        g_object_new(RL_TYPE_VIEW, "kind", RL_KIND_HEATMAP, "title", "Chart " AWKWARD, NULL);
    RlReview *review = rl_review_new(NULL);
    rl_review_add_report(review, report, view);
    g_ptr_array_add(review->slides,
                    rl_slide_new_text(RL_SLIDE_TITLE, "Title " AWKWARD, "Today", ""));
    g_ptr_array_add(review->slides, rl_slide_new_from_parts(&(RlSlideParts){
                                        .report_name = rl_report_get_name(report),
                                        .view = view,
                                        .notes = AWKWARD "\n</script>\x01",
                                        .annotations = {&(RlAnnotation){"Callout " AWKWARD}, 1}}));
    g_ptr_array_add(review->slides, rl_slide_new_text(RL_SLIDE_TEXT, "Next", "One\n" AWKWARD, ""));
    return review;
}

static gboolean export_to(const RlReview *review, const char *path, GError **error)
{
    RlExportOptions options = RL_EXPORT_DEFAULTS;
    options.format = rl_exporter_for_path(RL_USE_DECK, path, NULL);
    return rl_handout_export(review, &options, path, NULL, error);
}

/* From each part's name to its bytes, with a NUL after them. */
static GHashTable *export_powerpoint(void)
{
    g_autoptr(RlTestFolder) folder = rl_test_folder_new();
    const char *path = rl_test_folder_path(folder, "deck.pptx");
    g_autoptr(RlReview) review = make_review();
    g_assert_true(export_to(review, path, NULL));

    GHashTable *parts = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    struct archive *zip = archive_read_new();
    archive_read_support_format_zip_seekable(zip);
    g_assert_cmpint(archive_read_open_filename(zip, path, 4096), ==, ARCHIVE_OK);
    for (struct archive_entry *entry; archive_read_next_header(zip, &entry) == ARCHIVE_OK;) {
        la_int64_t size = archive_entry_size(entry);
        char *bytes = g_malloc0(size + 1);
        g_assert_cmpint(archive_read_data(zip, bytes, size), ==, size);
        g_assert_true(g_hash_table_insert(parts, g_strdup(archive_entry_pathname(entry)), bytes));
    }
    archive_read_free(zip);
    return parts;
}

/* The texts of the nodes that @path finds, joined by "|". */
static char *query(GHashTable *parts, const char *name, const char *path)
{
    xmlDoc *document = xmlReadDoc(g_hash_table_lookup(parts, name), name, NULL, XML_PARSE_NONET);
    g_assert_nonnull(document);
    xmlXPathContext *context = xmlXPathNewContext(document);
    xmlXPathObject *found = xmlXPathEval((const xmlChar *)path, context);
    GString *texts = g_string_new(NULL);
    for (int i = 0; found->nodesetval && i < found->nodesetval->nodeNr; i++) {
        xmlChar *text = xmlNodeGetContent(found->nodesetval->nodeTab[i]);
        g_string_append_printf(texts, "%s%s", i > 0 ? "|" : "", text);
        xmlFree(text);
    }
    xmlXPathFreeObject(found);
    xmlXPathFreeContext(context);
    xmlFreeDoc(document);
    return g_string_free(texts, FALSE);
}

static void assert_holds(char *owned, const char *part)
{
    g_autofree char *text = owned;
    g_assert_cmpstr(strstr(text, part) ? part : text, ==, part);
}

static void test_powerpoint_text_is_editable(void)
{
    const char *chart = "ppt/slides/slide2.xml";
    g_autoptr(GHashTable) parts = export_powerpoint();
    rl_assert_text(query(parts, "ppt/presentation.xml", ANY("sldSz") "/@*"), "12192000|6858000");
    rl_assert_text(query(parts, "ppt/slides/slide1.xml", FILLS("@type='ctrTitle'")),
                   "Title " AWKWARD);
    rl_assert_text(query(parts, "ppt/slides/slide1.xml", FILLS("@type='subTitle'")), "Today");
    rl_assert_text(query(parts, "ppt/slides/slide3.xml", FILLS("@idx=1") ANY("p")), "One|" AWKWARD);
    rl_assert_text(query(parts, chart, FILLS("@type='title'")), "Chart " AWKWARD);
    assert_holds(query(parts, chart, ANY("t")), "|Callout " AWKWARD "|");
    assert_holds(query(parts, chart, ANY("pic") "//@descr"), "solve");
    rl_assert_text(query(parts, "ppt/notesSlides/notesSlide2.xml", FILLS("@type='body'") ANY("p")),
                   AWKWARD "|</script> ");

    g_autofree char *drawn = query(parts, "ppt/media/chart2.svg", ANY("text"));
    g_assert_nonnull(strstr(drawn, AWKWARD));
    g_assert_null(strstr(drawn, "Chart "));
    g_assert_null(strstr(drawn, "Callout "));
    g_assert_true(g_str_has_prefix(g_hash_table_lookup(parts, "ppt/media/chart2.png"), "\x89PNG"));
}

static void follow_links(GHashTable *parts, const char *name, GHashTable *reached)
{
    g_autofree char *folder = g_strconcat("/", name, "/../..", NULL);
    g_autofree char *joined = query(parts, name, "//@Target");
    g_auto(GStrv) targets = g_strsplit(joined, "|", -1);
    for (char **each = targets; *each; each++) {
        char *target = g_canonicalize_filename(*each, folder);
        g_assert_true(g_hash_table_contains(parts, target + 1));
        g_hash_table_add(reached, target);
    }
}

static void test_powerpoint_parts_are_typed_and_linked(void)
{
    g_autoptr(GHashTable) parts = export_powerpoint();
    g_autoptr(GHashTable) reached = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autofree const char **names = (const char **)g_hash_table_get_keys_as_array(parts, NULL);
    for (const char **name = names; *name; name++) {
        if (g_str_has_suffix(*name, ".rels"))
            follow_links(parts, *name, reached);
        else if (!g_str_has_suffix(*name, ".png"))
            g_free(query(parts, *name, "/*"));
    }
    g_autofree char *joined = query(parts, "[Content_Types].xml", "//@PartName");
    g_auto(GStrv) typed = g_strsplit(joined, "|", -1);
    g_assert_cmpuint(g_strv_length(typed), ==, g_hash_table_size(reached));
    for (char **each = typed; *each; each++)
        g_assert_true(g_hash_table_contains(reached, *each));

    const char *links = "ppt/slides/_rels/slide2.xml.rels";
    rl_assert_text(query(parts, "ppt/slides/slide2.xml", ANY("pic") "//@*[local-name()='embed']"),
                   "rId2|rId3");
    rl_assert_text(query(parts, links, "//*[@Id='rId2' or @Id='rId3']/@Target"),
                   "../media/chart2.png|../media/chart2.svg");
}

static void test_web_page_stands_alone(void)
{
    g_autoptr(RlTestFolder) folder = rl_test_folder_new();
    const char *path = rl_test_folder_path(folder, "deck.html");
    g_autoptr(RlReview) review = make_review();
    g_autofree char *page = NULL;
    g_assert_true(export_to(review, path, NULL) && g_file_get_contents(path, &page, NULL, NULL));

    g_assert_null(strstr(page, "a<b>"));
    g_assert_false(g_regex_match_simple("<text (?![^>]*textLength)", page, 0, 0));
    g_assert_nonnull(strstr(page, "<h2>Chart " ESCAPED "</h2>"));
    g_assert_nonnull(strstr(page, "<p>" ESCAPED "</p>\n<p>&lt;/script&gt; </p>"));
    g_assert_true(
        g_regex_match_simple("class=\"value\"><title>solve[^<]*" ESCAPED "[^<]*2\\.5", page, 0, 0));
    g_assert_false(g_regex_match_simple("src=|href=\"(?!#|data:)|url\\((?!#)|@import", page, 0, 0));
    g_assert_nonnull(strstr(page, "href=\"#slide-3\""));
    g_assert_null(strstr(page, "href=\"#slide-4\""));
}

static void test_failure_leaves_the_old_file(gconstpointer name)
{
    g_autoptr(RlTestFolder) folder = rl_test_folder_new();
    const char *path = rl_test_folder_path(folder, name);
    g_assert_true(g_file_set_contents(path, "old", -1, NULL));
    g_autoptr(RlReview) review = make_review();

    /* As on a disk that fills up half way. */
    struct rlimit limit;
    g_assert_no_errno(getrlimit(RLIMIT_FSIZE, &limit));
    g_assert_true(signal(SIGXFSZ, SIG_IGN) != SIG_ERR);
    g_assert_no_errno(setrlimit(RLIMIT_FSIZE, &(struct rlimit){1000, limit.rlim_max}));
    gboolean is_written = export_to(review, path, NULL);
    g_assert_no_errno(setrlimit(RLIMIT_FSIZE, &limit));
    g_assert_false(is_written);

    g_autoptr(RlView) view = rl_view_new();
    g_ptr_array_add(review->slides, rl_slide_new("gone", view, ""));
    g_autoptr(GError) error = NULL;
    g_assert_false(export_to(review, path, &error));
    g_assert_true(g_str_has_prefix(error->message, "Slide 4 (gone): "));

    g_autofree char *kept = NULL;
    g_assert_true(g_file_get_contents(path, &kept, NULL, NULL));
    g_assert_cmpstr(kept, ==, "old");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/formats/powerpoint-text-is-editable", test_powerpoint_text_is_editable);
    g_test_add_func("/formats/powerpoint-parts-are-typed-and-linked",
                    test_powerpoint_parts_are_typed_and_linked);
    g_test_add_func("/formats/web-page-stands-alone", test_web_page_stands_alone);
    g_test_add_data_func("/formats/failure-leaves-the-old-pptx", "deck.pptx",
                         test_failure_leaves_the_old_file);
    g_test_add_data_func("/formats/failure-leaves-the-old-html", "deck.html",
                         test_failure_leaves_the_old_file);
    return g_test_run();
}
