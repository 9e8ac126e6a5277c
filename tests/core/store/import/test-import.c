#include "core/store/history/export.h"
#include "tests/support/tables.h"

#define ANNOTATED                                                                                  \
  "[White \"甲队\"] [Black \"Sari\"] [Date \"2026.03.01\"] [Event \"Solo Open\"]\n"              \
  "1. b2-b3 {bold} (1. a2-a3) a5-a4 1-0\n"

static void
add_text (SkCollection *collection, const char *text, const char *name)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));

  g_assert_true (sk_collection_add_bytes (collection, bytes, NULL, name, NULL));
}

static SkCollection *
collect (const char *text)
{
  SkCollection *collection = sk_collection_new (SK_ENGLISH);

  add_text (collection, text, NULL);
  g_assert_cmpstr (collection->faults->pdata[0], ==, NULL);
  return collection;
}

static void
on_added (gpointer unused, const GError *error)
{
  g_assert_no_error (error);
}

static void
assert_adds (Fixture *fixture, const char *text, guint added, guint known)
{
  g_autoptr (SkCollection) collection = collect (text);
  SkJob *job = NULL;
  SkImportCounts counts;

  sk_lobby_add_all (fixture->lobby, collection, &counts, &job, on_added, NULL);
  await_job (&job);
  g_assert_cmpuint (counts.added, ==, added);
  g_assert_cmpuint (counts.known, ==, known);
}

static void
on_opened (gpointer result, SkTable *table)
{
  *(SkTable **) result = table;
}

static SkTable *
open_text (Fixture *fixture, const char *text)
{
  g_autoptr (SkCollection) collection = collect (text);
  SkTable *table = NULL;

  sk_lobby_open (fixture->lobby, collection, 0, on_opened, &table);
  while (table == NULL)
    g_main_context_iteration (NULL, TRUE);
  return table;
}

static char *
export_games (Fixture *fixture, gssize games)
{
  g_autoptr (GOutputStream) stream = g_memory_output_stream_new_resizable ();
  GMemoryOutputStream *memory = G_MEMORY_OUTPUT_STREAM (stream);

  g_assert_cmpint (sk_export (fixture->path, stream, SK_ENGLISH, TRUE, NULL), ==, games);
  return g_strndup (g_memory_output_stream_get_data (memory),
                    g_memory_output_stream_get_data_size (memory));
}

static void
test_faults (void)
{
  g_autoptr (SkCollection) collection = sk_collection_new (SK_ENGLISH);
  g_autoptr (GFile) missing = g_file_new_for_path ("/nonexistent");

  add_text (collection, "a2a3 *\n\nb2b4 *\n" ANNOTATED, "one");
  g_assert_true (sk_collection_add_file (collection, missing, NULL, "two", NULL));
  add_text (collection, "#2026-03-01|x\n#先手方:丙队|后手方:丁队|先手胜\nB2A-3A\n", "three");
  g_assert_cmpuint (collection->titles->len, ==, 3);
  g_assert_cmpstr (collection->titles->pdata[1], ==,
                   "2. 甲队 – Sari\nWhite wins · 1 Mar 2026 · Solo Open · 6×6");
  g_assert_true (g_str_has_prefix (collection->titles->pdata[2], "3. 丙队 – 丁队\n"));
  g_assert_cmpuint (collection->faults->len, ==, 2);
  g_assert_true (g_str_has_prefix (collection->faults->pdata[0], "one\nLine 3:"));
  g_assert_true (g_str_has_prefix (collection->faults->pdata[1], "two\n"));
}

static void
test_no_duplicates (Fixture *fixture, gconstpointer unused)
{
  g_autoptr (SkTable) table = NULL;
  g_autofree char *text = NULL;

  fixture_finish_game (fixture, PERSON, NAMED ("Sari"), SK_BLACK);
  assert_adds (fixture, ANNOTATED ANNOTATED "a2a3 *\n[Round \"2\"] a2a3 *\na2a3 1-0", 4, 1);
  assert_adds (fixture, ANNOTATED "a2a3 {other notes} *\n[White \"Budi\"] a2a3 *", 1, 2);
  text = export_games (fixture, 6);
  g_assert_true (g_regex_match_simple ("甲队.*2026.03.01.*Solo Open.*{bold} \\(1. a2-a3\\)", text,
                                       G_REGEX_DOTALL, 0));
  assert_adds (fixture, text, 0, 6);

  table = open_text (fixture, ANNOTATED);
  g_assert_cmpint (sk_table_unrated (table), ==, SK_UNRATED_IMPORTED);
  sk_lobby_set_deleted (fixture->lobby, sk_table_id (table), TRUE, NULL);
  assert_adds (fixture, text, 1, 5);
}

static void
test_opening (Fixture *fixture, gconstpointer unused)
{
  g_autoptr (SkTable) first = open_text (fixture, ANNOTATED);
  g_autoptr (SkRecord) record = sk_table_to_record (first, SK_ENGLISH);
  g_autoptr (SkTable) again = NULL;
  g_autoptr (SkTable) saved = NULL;
  g_autoptr (SkTable) other = NULL;
  g_autofree char *text = NULL;
  g_autofree char *other_text = NULL;

  sk_record_set_name (record, SK_WHITE, "Renamed");
  g_assert_true (sk_table_keep_notes (first, record, NULL));
  assert_adds (fixture, ANNOTATED, 0, 1);
  text = sk_record_to_text (record);
  again = open_text (fixture, ANNOTATED);
  saved = open_text (fixture, text);
  g_assert_true (again == first && saved == first);

  sk_record_add_comment (record, SK_ROOT, "From the coach");
  other_text = sk_record_to_text (record);
  other = open_text (fixture, other_text);
  g_assert_true (other != first);
}

/* Release 1.1 worded its review otherwise, so its comments count as somebody's own notes. */
static void
test_older_review (Fixture *fixture, gconstpointer unused)
{
  g_autofree char *path =
      g_test_build_filename (G_TEST_DIST, "data", "release-1.1", "saved.surakarta", NULL);
  g_autoptr (GRegex) review = g_regex_new ("{Blunder.*}", 0, 0, NULL);
  g_autofree char *saved = NULL;
  g_autofree char *unreviewed = NULL;
  g_autofree char *exported = NULL;
  g_autoptr (SkTable) own = NULL;
  g_autoptr (SkTable) opened = NULL;
  g_autoptr (SkTable) again = NULL;

  g_assert_true (g_file_get_contents (path, &saved, NULL, NULL));
  unreviewed = g_regex_replace_literal (review, saved, -1, 0, "", 0, NULL);
  own = open_text (fixture, unreviewed);
  assert_adds (fixture, saved, 0, 1);

  opened = open_text (fixture, saved);
  again = open_text (fixture, saved);
  g_assert_true (opened != own && again == opened);
  exported = export_games (fixture, 2);
  g_assert_nonnull (strstr (exported, "{Blunder: White’s piece steps to b4, on the outer circuit"));
}

static void
on_page (gpointer result, SkPage *page, const GError *error)
{
  g_assert_no_error (error);
  *(SkPage **) result = page;
}

static void
test_renaming (Fixture *fixture, gconstpointer unused)
{
  SkTable *table =
      open_text (fixture, "[White \"Sari\"] [Black \"Computer 3 (900)\"] b2b3 a5a4 1-0");
  g_autoptr (SkRecord) record = sk_table_to_record (table, SK_ENGLISH);
  SkJob *job = NULL;
  g_autoptr (SkPage) page = NULL;
  SkHistory *history = sk_lobby_history (fixture->lobby);
  const SkSummary *game;

  sk_record_set_name (record, SK_BLACK, "Wulan");
  sk_record_set_date_text (record, "2019.05.15");
  g_assert_true (sk_table_keep_notes (table, record, NULL));
  g_assert_cmpstr (sk_table_seat (table, SK_BLACK)->name, ==, "Wulan");
  g_object_unref (table);

  sk_history_list (history, &(SkQuery){ .search = "wulan 2019-05", .limit = 2 }, &job, on_page,
                   &page);
  await_job (&job);
  g_assert_cmpuint (page->games->len, ==, 1);
  game = &g_array_index (page->games, SkSummary, 0);
  g_assert_cmpstr (game->seats[SK_WHITE].name, ==, "Sari");
  g_assert_cmpstr (game->seats[SK_BLACK].name, ==, "Wulan");
  g_assert_cmpint (game->unrated, ==, SK_UNRATED_IMPORTED);
}

static void
test_deleted_remark (Fixture *fixture, gconstpointer unused)
{
  g_autoptr (SkTable) table = fixture_table (fixture, NAMED ("Sari"), NAMED ("Budi"));
  g_autoptr (SkRecord) early = sk_table_to_record (table, SK_ENGLISH);
  g_autoptr (SkRecord) record = NULL;
  g_autoptr (SkRecord) reopened = NULL;
  g_autofree char *text = NULL;

  g_assert_true (sk_table_keep_notes (table, early, NULL));
  play (table, "b2-a3");
  sk_table_remark (table, SK_WHITE, SK_REMARK_COMMENT, "dull");
  play (table, "c5-b4");
  sk_table_remark (table, SK_BLACK, SK_REMARK_COMMENT, "sharp");
  g_assert_true (sk_table_resign (table, SK_WHITE, NULL));

  record = sk_table_to_record (table, SK_ENGLISH);
  sk_record_set_comment (record, sk_record_node_at (record, 1), "");
  sk_record_set_name (record, SK_WHITE, "Renamed");
  g_assert_true (sk_table_keep_notes (table, record, NULL));
  reopened = sk_table_to_record (table, SK_ENGLISH);
  text = sk_record_to_text (reopened);
  g_assert_nonnull (strstr (text, "1. b2-a3 c5-b4 {sharp}"));
  g_assert_cmpstr (sk_table_seat (table, SK_WHITE)->name, ==, "Sari");
}

static void
set_flag (gboolean *flag)
{
  *flag = TRUE;
}

static void
test_stopping (Fixture *fixture, gconstpointer unused)
{
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (SkTable) live = fixture_table (fixture, REMOTE ("A"), REMOTE ("B"));
  g_autoptr (SkCollection) collection = NULL;
  SkJob *job = NULL;
  gboolean announced = FALSE;
  SkImportCounts counts;

  for (int i = 0; i < 200; i++)
    g_string_append_printf (text, "[Round \"%d\"] a2a3 1-0\n", i);
  collection = collect (text->str);
  sk_lobby_add_all (fixture->lobby, collection, &counts, &job, on_added, NULL);
  while (counts.added == 0)
    g_main_context_iteration (NULL, TRUE);
  play (live, OPENING);
  g_signal_connect_swapped (fixture->lobby, "history-changed", G_CALLBACK (set_flag), &announced);
  sk_job_cancel (&job);
  while (!announced)
    g_main_context_iteration (NULL, TRUE);
  g_signal_handlers_disconnect_by_data (fixture->lobby, &announced);
  g_assert_cmpuint (counts.added, <, 200);
  assert_adds (fixture, text->str, 200 - counts.added, counts.added);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/import/faults", test_faults);
  fixture_add_test ("/import/no-duplicates", test_no_duplicates);
  fixture_add_test ("/import/opening", test_opening);
  fixture_add_test ("/import/older-review", test_older_review);
  fixture_add_test ("/import/renaming", test_renaming);
  fixture_add_test ("/import/deleted-remark", test_deleted_remark);
  fixture_add_test ("/import/stopping", test_stopping);
  return g_test_run ();
}
