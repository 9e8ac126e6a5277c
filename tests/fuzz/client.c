/* Fuzzes the parsers of links and of a host's replies. */
#include "api/client/parse-reply.h"
#include "core/table/table-client-mirror.h"
#include "tests/fuzz/fuzz.h"

static void
check_link (const char *text)
{
  g_autofree char *written = NULL;
  SkLink link, again;

  if (!sk_link_parse (text, &link, NULL) && !sk_link_parse_server (text, &link, NULL))
    return;
  written = sk_link_text (&link);
  g_assert_null (strpbrk (written, " \r\n@?"));
  if (sk_link_parse (written, &again, NULL))
    g_assert_cmpstr (again.origin, ==, link.origin);
}

/* Each line is a link, or a seat as a host sends it. A table follows the games that are accepted,
 * however they contradict each other, and must always show the latest one. */
int
LLVMFuzzerTestOneInput (const guint8 *data, gsize size)
{
  g_auto (GStrv) lines = sk_fuzz_lines (data, size);
  SkSetup setup = { SK_RULES_DEFAULT, .seats = { { SK_SEAT_PERSON }, { SK_SEAT_REMOTE } },
                    .terms.elsewhere = TRUE };
  g_autoptr (SkTable) table = sk_table_new_unkept (&setup);
  const SkGame *game = sk_table_game (table);

  for (char **line = lines; *line; line++) {
    g_autoptr (json_object) json = sk_json_parse (*line, strlen (*line), SK_ENGLISH, NULL);
    g_autofree char *message = sk_reply_parse_text (json, "message");
    SkLink link = { 0 };
    SkSide side;
    g_autoptr (SkGameState) state = sk_reply_parse_seat (json, &side, &link, NULL);

    check_link (*line);
    g_assert_null (strpbrk (message, "\033\n"));
    if (state == NULL || sk_game_is_over (game) || !sk_game_has_usual_start (state->game) ||
        !sk_rules_equal (sk_game_rules (state->game), &setup.rules))
      continue;
    sk_table_reflect (table, state);
    g_assert_true (sk_position_equal (sk_game_position (game), sk_game_position (state->game)));
    g_assert_cmpint (sk_game_result (game).winner, ==, sk_game_result (state->game).winner);
  }
  return 0;
}
