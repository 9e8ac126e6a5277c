/* The replay command, which checks records and prints how each game ended. */
#include <stdio.h>

#include "api/json/game.h"
#include "app/cli/read-records.h"
#include "core/rulebook/diagram-text.h"
#include "core/rules/notation/notation.h"
#include "core/rules/notation/sentences.h"

typedef struct {
  gboolean json, has_printed;
} Replay;

static const char *
player_name (const SkRecord *record, SkSide side, SkLanguage language)
{
  const char *name = record->names[side];

  return name && *name ? name : sk_side_name (side, language);
}

static void
print_board (const SkRecord *record, int number)
{
  SkLanguage language = sk_language_current ();
  const SkGame *game = record->game;
  g_autofree char *rules = sk_rules_summary (sk_game_rules (game), language);
  g_autoptr (GString) board = g_string_new (NULL);
  g_autofree char *reason = NULL;

  printf (_ ("Game %d: %s – %s\n"), number, player_name (record, SK_WHITE, language),
          player_name (record, SK_BLACK, language));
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

static json_object *
record_json (const SkRecord *record)
{
  json_object *json = json_object_new_object ();

  sk_json_put_text (json, "white", record->names[SK_WHITE]);
  sk_json_put_text (json, "black", record->names[SK_BLACK]);
  sk_json_put_text (json, "date", record->date);
  sk_json_put_play (json, record->game);
  return json;
}

static void
print_game (SkRecord *record, const char *path, int number, gpointer data, GError **error)
{
  Replay *replay = data;

  if (replay->json) {
    g_autofree char *line = sk_json_to_line (record_json (record));

    fputs (line, stdout);
    return;
  }
  if (replay->has_printed)
    putchar ('\n');
  print_board (record, number);
  replay->has_printed = TRUE;
}

static SkExit
run (SkCommandLine *cmdline)
{
  Replay replay = { 0 };
  SkRecordOptions reading = { 0 };
  const SkOption options[] = {
    { "json", SK_OPTION_FLAG, &replay.json, N_ ("Print one JSON object a game, one a line") },
    SK_KEEP_GOING_OPTION (reading),
    SK_ENCODING_OPTION (reading),
    { NULL },
  };

  sk_command_line_parse (cmdline, options);
  return sk_cli_read_records (cmdline, &reading, print_game, &replay);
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
