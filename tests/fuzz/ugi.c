/* Fuzzes the parser of UGI commands. */
#include "core/ugi/command-parser.h"
#include "tests/fuzz/fuzz.h"

/* Each line is parsed under the settings that the lines before it made. A position that is
 * accepted must get a legal move. */
int
LLVMFuzzerTestOneInput (const guint8 *data, gsize size)
{
  g_auto (GStrv) lines = sk_fuzz_lines (data, size);
  SkUgiSettings settings = sk_ugi_settings_new (&SK_RULES_DEFAULT);

  for (char **line = lines; *line; line++) {
    g_auto (SkUgiRequest) request = { 0 };
    g_autoptr (GError) error = NULL;

    if (!sk_ugi_request_parse (&request, *line, &settings, SK_INDONESIAN, &error)) {
      g_assert_null (strchr (error->message, '\n'));
      continue;
    }
    settings = request.settings;
    if (request.game && !sk_game_is_over (request.game)) {
      SkMove move = sk_computer_move (request.game, 1 + (int) size % 5, (guint32) size, NULL, NULL);

      g_assert_cmpint (sk_game_judge (request.game, move).refusal, ==, SK_REFUSAL_NONE);
    }
  }
  return 0;
}
