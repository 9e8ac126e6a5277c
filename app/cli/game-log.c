#include "app/cli/game-log.h"

#include "core/rules/notation/sentences.h"

char *
sk_describe_ending (SkTable *table)
{
  SkLanguage language = sk_language_current ();
  SkResult result = sk_game_result (sk_table_game (table));
  g_autofree char *white = sk_seat_name (sk_table_seat (table, SK_WHITE), language);
  g_autofree char *black = sk_seat_name (sk_table_seat (table, SK_BLACK), language);
  g_autofree char *reason = sk_result_sentence (result, language);

  return g_strdup_printf ("%s – %s: %s. %s", white ? white : "?", black ? black : "?",
                          sk_result_headline (result, language), reason);
}
