#include "app/cli/archive.h"

#include "core/rules/notation/sentences.h"
#include "core/store/archive/archive.h"

const char *
sk_call_archive_path (const SkCall *call, const char *path, SkHost host)
{
  const char *caution;

  if (path == NULL) {
    char *usual = sk_lobby_default_path (host);

    g_ptr_array_add (call->texts, usual);
    path = usual;
  }
  caution = sk_archive_caution (path, call->language);
  if (caution != NULL)
    sk_call_fail (call, "%s: %s", path, caution);
  return path;
}

SkExit
sk_call_fail_on_archive (const SkCall *call, const char *path, const GError *error)
{
  g_autofree char *served = sk_lobby_default_path (SK_HOST_SERVER);

  sk_call_fail (call, "%s: %s", path,
                call->language == SK_ENGLISH ? error->message
                                             : sk_play_error_sentence (error, call->language));
  if (g_error_matches (error, SK_PLAY_ERROR, SK_PLAY_ERROR_NO_ARCHIVE) &&
      g_file_test (served, G_FILE_TEST_EXISTS))
    sk_call_fail (call, sk_translate (call->language, "For the games of serve, add --archive %s"),
                  served);
  return SK_EXIT_FAILURE;
}

char *
sk_describe_ending (SkTable *table, SkLanguage language)
{
  SkResult result = sk_game_result (sk_table_game (table));
  g_autofree char *white = sk_seat_name (sk_table_seat (table, SK_WHITE), language);
  g_autofree char *black = sk_seat_name (sk_table_seat (table, SK_BLACK), language);
  g_autofree char *reason = sk_result_sentence (result, language);

  return g_strdup_printf ("%s – %s: %s. %s", white ? white : "?", black ? black : "?",
                          sk_result_headline (result, language), reason);
}
