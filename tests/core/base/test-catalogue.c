#include "core/base/translate.h"

static void
test_translate (void)
{
  const char *unknown = "No catalogue holds this";

  g_assert_cmpstr (sk_translate (SK_ENGLISH, "White"), ==, "White");
  g_assert_cmpstr (sk_translate (SK_INDONESIAN, "White"), ==, "Putih");
  g_assert_cmpstr (sk_translate (SK_INDONESIAN, unknown), ==, unknown);
  g_assert_cmpstr (sk_translate (SK_INDONESIAN, ""), ==, "");
}

static void
test_plural (void)
{
  g_assert_cmpstr (sk_translate_plural (SK_ENGLISH, "%d ply", "%d plies", 1), ==, "%d ply");
  g_assert_cmpstr (sk_translate_plural (SK_ENGLISH, "%d ply", "%d plies", 0), ==, "%d plies");
  g_assert_cmpstr (sk_translate_plural (SK_INDONESIAN, "%d ply", "%d plies", 2), ==, "%d giliran");
}

static void
collect (gpointer msgid, gpointer translation, gpointer table)
{
  g_assert_cmpstr (sk_translate (SK_INDONESIAN, msgid), ==, translation);
  g_hash_table_insert (table, msgid, translation);
}

static void
test_foreach (void)
{
  g_autoptr (GHashTable) entries = g_hash_table_new (g_str_hash, g_str_equal);

  sk_catalogue_foreach (SK_ENGLISH, collect, entries);
  g_assert_cmpuint (g_hash_table_size (entries), ==, 0);
  sk_catalogue_foreach (SK_INDONESIAN, collect, entries);
  g_assert_cmpstr (g_hash_table_lookup (entries, "Black"), ==, "Hitam");
  g_assert_false (g_hash_table_contains (entries, ""));
}

static void
test_language_names (void)
{
  SkLanguage language = SK_ENGLISH;

  g_assert_true (sk_language_parse ("ID_id.UTF-8", &language));
  g_assert_false (sk_language_parse ("english", &language));
  g_assert_false (sk_language_parse ("", &language));
  g_assert_cmpint (language, ==, SK_INDONESIAN);
}

static void
test_glib_follows_the_program (void)
{
  sk_language_apply (SK_ENGLISH);
  g_assert_cmpstr (g_get_language_names ()[0], ==, "en");
  sk_language_apply (SK_INDONESIAN);
  g_assert_cmpstr (g_get_language_names ()[0], ==, "id");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/catalogue/translate", test_translate);
  g_test_add_func ("/catalogue/plural", test_plural);
  g_test_add_func ("/catalogue/foreach", test_foreach);
  g_test_add_func ("/catalogue/language-names", test_language_names);
  g_test_add_func ("/language/glib-follows-the-program", test_glib_follows_the_program);
  return g_test_run ();
}
