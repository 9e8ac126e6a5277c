#include <stdio.h>

#include "api/json/game.h"
#include "app/cli/records.h"
#include "core/record/record.h"
#include "core/rulebook/diagram-text.h"
#include "core/rules/notation/notation.h"
#include "core/rules/notation/sentences.h"

typedef struct {
  SkLanguage language;
  gboolean json, has_printed;
} Replay;

static void
print_json (const SkRecord *record)
{
  g_autofree char *line = sk_json_to_line (sk_json_record (record));

  fputs (line, stdout);
}

static const char *
player_name (const SkRecord *record, SkSide side, SkLanguage language)
{
  const char *name = record->names[side];

  return name && *name ? name : sk_side_name (side, language);
}

static void
print_board (const SkRecord *record, int number, SkLanguage language)
{
  const SkGame *game = record->game;
  g_autofree char *rules = sk_rules_summary (sk_game_rules (game), language);
  g_autoptr (GString) board = g_string_new (NULL);
  g_autofree char *reason = NULL;

  printf (sk_translate (language, "Game %d: %s – %s\n"), number,
          player_name (record, SK_WHITE, language), player_name (record, SK_BLACK, language));
  if (record->date)
    printf ("%s · ", record->date);
  printf ("%s · ", rules);
  printf (sk_translate_plural (language, "%d ply", "%d plies", sk_game_ply (game)),
          sk_game_ply (game));

  sk_position_draw (sk_game_position (game), "  ", board);
  printf ("\n\n%s\n%s\n", board->str, sk_position_text (sk_game_position (game)).text);
  if (sk_game_is_over (game))
    reason = sk_result_sentence (sk_game_result (game), language);
  printf ("%s.%s%s\n", sk_result_headline (sk_game_result (game), language), reason ? " " : "",
          reason ? reason : "");
}

static void
print_game (SkRecord *record, int number, gpointer data, GError **error)
{
  Replay *replay = data;

  if (replay->json) {
    print_json (record);
    return;
  }
  if (replay->has_printed)
    putchar ('\n');
  print_board (record, number, replay->language);
  replay->has_printed = TRUE;
}

static SkExit
run (SkCall *call)
{
  Replay replay = { call->language };
  SkRecordOptions options = { 0 };
  const GOptionEntry entries[] = {
    { "json", 0, 0, G_OPTION_ARG_NONE, &replay.json,
      N_ ("Print one JSON object a game, one a line") },
    SK_KEEP_GOING_OPTION (options),
    SK_ENCODING_OPTION (options),
    G_OPTION_ENTRY_NULL,
  };

  if (!sk_call_parse (call, entries))
    return SK_EXIT_USAGE;
  return sk_call_read_records (call, &options, print_game, &replay);
}

const SkCommand sk_command_replay = {
  .name = "replay",
  .parameters = N_ ("FILE"),
  .summary = N_ ("Check a record (- for standard input) and show each game’s final board"),
  .min_arguments = 1,
  .max_arguments = 1,
  .takes_rules = TRUE,
  .run = run,
};
