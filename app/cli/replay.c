#include <json.h>
#include <stdio.h>

#include "app/cli/command.h"
#include "core/text/codes.h"
#include "core/text/diagram-text.h"
#include "core/text/notation.h"
#include "core/text/record.h"
#include "core/text/sentences.h"

static json_object *
text_json (const char *text)
{
  return text ? json_object_new_string (text) : NULL;
}

static json_object *
rules_json (const SkRules *rules)
{
  json_object *json = json_object_new_object ();

  json_object_object_add (json, "size", json_object_new_int (rules->size));
  json_object_object_add (json, "steps", text_json (sk_steps_code (rules->steps)));
  json_object_object_add (json, "count_after", json_object_new_int (rules->count_after));
  return json;
}

static json_object *
moves_json (const SkGame *game)
{
  json_object *json = json_object_new_array ();

  for (int ply = 0; ply < sk_game_ply (game); ply++) {
    SkMoveName name = sk_move_name (sk_game_position_at (game, ply), sk_game_move_at (game, ply));

    json_object_array_add (json, text_json (name.text));
  }
  return json;
}

static json_object *
result_json (SkResult result)
{
  json_object *json;

  if (result.reason == SK_ENDING_NONE)
    return NULL;
  json = json_object_new_object ();
  json_object_object_add (json, "winner", text_json (sk_side_code (result.winner)));
  json_object_object_add (json, "reason", text_json (sk_ending_code (result.reason)));
  return json;
}

static void
print_json (const SkRecord *record)
{
  const SkGame *game = record->game;
  json_object *json = json_object_new_object ();

  json_object_object_add (json, "white", text_json (record->names[SK_WHITE]));
  json_object_object_add (json, "black", text_json (record->names[SK_BLACK]));
  json_object_object_add (json, "date", text_json (record->date));
  json_object_object_add (json, "rules", rules_json (sk_game_rules (game)));
  json_object_object_add (json, "start",
                          text_json (sk_position_text (sk_game_position_at (game, 0)).text));
  json_object_object_add (json, "moves", moves_json (game));
  json_object_object_add (json, "position",
                          text_json (sk_position_text (sk_game_position (game)).text));
  json_object_object_add (json, "result", result_json (sk_game_result (game)));
  puts (json_object_to_json_string_ext (json, JSON_C_TO_STRING_NOSLASHESCAPE));
  json_object_put (json);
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

  if (number > 1)
    putchar ('\n');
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

static SkExit
run (SkCall *call)
{
  gboolean json = FALSE;
  const GOptionEntry entries[] = {
    { "json", 0, 0, G_OPTION_ARG_NONE, &json, N_ ("Print one JSON object a game, one a line") },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (SkRecordReader) reader = NULL;
  g_autoptr (GError) error = NULL;

  if (!sk_call_parse (call, entries))
    return SK_EXIT_USAGE;
  reader = sk_call_open_record (call, &error);

  for (int number = 1; reader != NULL; number++) {
    g_autoptr (SkRecord) record = sk_record_reader_next (reader, &error);

    if (record == NULL)
      break;
    if (json)
      print_json (record);
    else
      print_board (record, number, call->language);
  }
  return error ? sk_call_fail (call, "%s: %s", call->arguments[0], error->message) : SK_EXIT_OK;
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
