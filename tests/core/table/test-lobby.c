#include "tests/support/tables.h"

static void
test_tables_leave_memory (Fixture *fixture, gconstpointer unused)
{
  SkTable *remote = fixture_table (fixture, REMOTE ("a"), REMOTE ("b"));

  g_assert_finalize_object (fixture_table (fixture, COMPUTER (8), PERSON));
  g_object_add_weak_pointer (G_OBJECT (remote), (gpointer *) &remote);
  g_object_unref (remote);
  g_assert_nonnull (remote);
  sk_table_resign (remote, SK_WHITE, NULL);
  g_assert_null (remote);
}

static void
test_limit (Fixture *fixture, gconstpointer unused)
{
  SkSetup setup = { SK_RULES_DEFAULT, .seats = { REMOTE ("a"), OPEN_SEAT } };
  g_autoptr (GPtrArray) live = NULL;
  GError *error = NULL;

  for (int i = 0; i < 256; i++)
    g_object_unref (fixture_table (fixture, REMOTE ("a"), OPEN_SEAT));
  g_assert_null (sk_lobby_create (fixture->lobby, &setup, &error));
  assert_refused (error, SK_PLAY_ERROR_TOO_MANY_GAMES);
  g_object_unref (fixture_table (fixture, PERSON, PERSON));

  live = sk_lobby_live_tables (fixture->lobby);
  g_assert_cmpuint (live->len, ==, 256);
  sk_table_resign (live->pdata[0], SK_WHITE, NULL);
  g_object_unref (fixture_table (fixture, REMOTE ("a"), OPEN_SEAT));
}

static void
assert_joins (Fixture *fixture, const char *name, SkTable *expected)
{
  g_autoptr (SkTable) found = sk_lobby_find_open_seat (fixture->lobby, name, FALSE);

  g_assert_true (found == expected);
  if (found != NULL)
    g_assert_true (sk_table_sit (found, name, "token", NULL));
}

static void
test_open_seats (Fixture *fixture, gconstpointer unused)
{
  SkSetup keeping = { SK_RULES_DEFAULT, .seats = { REMOTE ("x"), OPEN_SEAT }, .kept_for = "Ana" };
  g_autoptr (SkTable) own = fixture_table (fixture, REMOTE ("ANA"), OPEN_SEAT);
  g_autoptr (SkTable) timed =
      fixture_timed_table (fixture, REMOTE ("x"), OPEN_SEAT, MINUTES (5, 0));
  g_autoptr (SkTable) older = fixture_table (fixture, OPEN_SEAT, REMOTE ("x"));
  g_autoptr (SkTable) newer = fixture_table (fixture, REMOTE ("x"), OPEN_SEAT);
  g_autoptr (SkTable) window = fixture_timed_table (fixture, PERSON, OPEN_SEAT, MINUTES (5, 0));
  g_autoptr (SkTable) kept = sk_lobby_create (fixture->lobby, &keeping, NULL);

  assert_joins (fixture, "ana", kept);
  assert_joins (fixture, "ana", window);
  assert_joins (fixture, "ana", older);
  assert_joins (fixture, "ana", newer);
  assert_joins (fixture, "ana", NULL);
  assert_joins (fixture, "budi", own);
  g_assert_cmpint (sk_table_status (timed), ==, SK_STATUS_WAITING);
}

static void
test_names (Fixture *fixture, gconstpointer unused)
{
  GError *error = NULL;

  sk_lobby_reserve_names (fixture->lobby, (const char *[]){ "Sari", NULL });
  sk_lobby_admit (fixture->lobby, "SARI", NULL, &error);
  assert_refused (error, SK_PLAY_ERROR_NAME_RESERVED);
  g_assert_true (sk_lobby_admit (fixture->lobby, "bot", "open sesame", NULL));
  sk_archive_protect_name (sk_lobby_archive (fixture->lobby), "bot", "open sesame", NULL);

  fixture_reopen (fixture);
  sk_lobby_admit (fixture->lobby, "Bot", NULL, &error);
  assert_refused (error, SK_PLAY_ERROR_NAME_PROTECTED);
  sk_lobby_admit (fixture->lobby, "Bot", "open barley", &error);
  assert_refused (error, SK_PLAY_ERROR_NAME_PROTECTED);
  g_assert_true (sk_lobby_admit (fixture->lobby, "Bot", "open sesame", NULL));
}

static void
test_local_rematch (Fixture *fixture, gconstpointer unused)
{
  g_autoptr (SkTable) table =
      fixture_timed_table (fixture, NAMED ("Ana"), COMPUTER (2), MINUTES (5, 0));
  g_autoptr (SkTable) next = NULL;

  sk_table_resign (table, SK_WHITE, NULL);
  g_assert_true (sk_lobby_rematch (fixture->lobby, table, SK_WHITE, NULL, &next, NULL));
  g_assert_cmpint (sk_table_seat (next, SK_WHITE)->level, ==, 2);
  g_assert_cmpstr (sk_table_seat (next, SK_BLACK)->name, ==, "Ana");
  g_assert_cmpint (minutes_left (next, SK_BLACK), ==, 5);
}

static void
test_rematch_by_consent (Fixture *fixture, gconstpointer unused)
{
  g_autoptr (SkTable) table = fixture_table (fixture, PERSON, REMOTE ("friend"));
  g_autoptr (SkTable) next = NULL;
  GError *error = NULL;

  sk_lobby_rematch (fixture->lobby, table, SK_WHITE, NULL, &next, &error);
  assert_refused (error, SK_PLAY_ERROR_NOT_OVER);
  sk_table_resign (table, SK_WHITE, NULL);

  sk_lobby_rematch (fixture->lobby, table, SK_WHITE, NULL, &next, NULL);
  sk_table_decline_rematch (table, NULL);
  g_assert_true (sk_lobby_rematch (fixture->lobby, table, SK_BLACK, "next token", &next, NULL));
  g_assert_null (next);
  g_assert_cmpint (sk_table_rematch_offer (table), ==, SK_BLACK);

  g_assert_true (sk_lobby_rematch (fixture->lobby, table, SK_WHITE, NULL, &next, NULL));
  g_assert_cmpstr (sk_table_rematch_id (table), ==, sk_table_id (next));
  g_assert_cmpint (sk_table_side_of_token (next, "next token"), ==, SK_WHITE);
}

static void
test_import (Fixture *fixture, gconstpointer unused)
{
  static const char text[] =
      "[White \"Ana \\\"<b>\\\"\"]\n[Black \"Computer 3\"]\n[Date \"2020.02.03\"]\n"
      "[Club \"Solo\"]\n\n1. b2-a3 {quiet} c5-b4 *\n";
  g_autoptr (GBytes) bytes = g_bytes_new_static (text, strlen (text));
  g_autoptr (GPtrArray) records = sk_test_read_records (bytes, SK_ENGLISH, NULL);
  g_autoptr (SkTable) table = sk_lobby_import (fixture->lobby, records->pdata[0]);
  g_autofree char *id = g_strdup (sk_table_id (table));
  g_autofree char *before = sk_record_to_text (records->pdata[0]);
  g_autofree char *after = NULL;
  g_autoptr (SkRecord) record = NULL;

  g_clear_object (&table);
  fixture_reopen (fixture);
  table = fixture_load (fixture, id);
  record = sk_table_to_record (table, SK_ENGLISH);
  after = sk_record_to_text (record);
  g_assert_cmpstr (after, ==, before);
  g_assert_cmpint (sk_table_seat (table, SK_BLACK)->kind, ==, SK_SEAT_COMPUTER);
  g_assert_true (sk_table_is_paused (table));
  g_assert_cmpint (sk_table_unrated (table), !=, SK_RATED);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  fixture_add_test ("/lobby/tables-leave-memory", test_tables_leave_memory);
  fixture_add_test ("/lobby/limit", test_limit);
  fixture_add_test ("/lobby/open-seats", test_open_seats);
  fixture_add_test ("/lobby/names", test_names);
  fixture_add_test ("/lobby/local-rematch", test_local_rematch);
  fixture_add_test ("/lobby/rematch-by-consent", test_rematch_by_consent);
  fixture_add_test ("/lobby/import", test_import);
  return g_test_run ();
}
