#include "api/json/parse-game.h"

#include "core/base/translate.h"
#include "core/rules/notation/enum-strings.h"
#include "core/rules/notation/notation.h"

json_object *
sk_json_member (json_object *object, const char *name)
{
  return json_object_is_type (object, json_type_object) ? json_object_object_get (object, name)
                                                        : NULL;
}

/* json-c's own getters would convert a value of another type. This returns an empty string, which
 * every parser here rejects. */
static const char *
text_of (json_object *value)
{
  return json_object_is_type (value, json_type_string) ? json_object_get_string (value) : "";
}

const char *
sk_json_text (json_object *object, const char *name)
{
  return text_of (sk_json_member (object, name));
}

gint64
sk_json_number (json_object *object, const char *name)
{
  json_object *value = sk_json_member (object, name);

  return json_object_is_type (value, json_type_int) ? json_object_get_int64 (value) : -1;
}

static gboolean
check (gboolean is_valid, const char *name, SkLanguage language, GError **error)
{
  if (!is_valid)
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                 sk_translate (language, "The game’s “%s” is missing or cannot be right."), name);
  return is_valid;
}

gboolean
sk_json_read_rules (json_object *json, SkRules *rules)
{
  rules->size = (int) CLAMP (sk_json_number (json, "size"), -1, G_MAXINT);
  rules->count_after = (int) CLAMP (sk_json_number (json, "count_after"), -1, G_MAXINT);
  return sk_size_is_valid (rules->size) && rules->count_after >= 0 &&
         rules->count_after <= SK_MAX_COUNT_AFTER &&
         sk_steps_parse (sk_json_text (json, "steps"), &rules->steps);
}

static gboolean
read_start (json_object *json, int size, SkPosition *start)
{
  return sk_position_parse (text_of (json), start, SK_ENGLISH, NULL) && start->board->size == size;
}

static gboolean
play_moves (json_object *json, SkGame *game)
{
  if (!json_object_is_type (json, json_type_array))
    return FALSE;
  for (size_t i = 0; i < json_object_array_length (json); i++) {
    SkVerdict verdict = sk_judge_text (sk_game_position (game), sk_game_rules (game)->steps,
                                       text_of (json_object_array_get_idx (json, i)));

    if (sk_game_is_over (game) || verdict.refusal != SK_REFUSAL_NONE)
      return FALSE;
    sk_game_play (game, verdict.move);
  }
  return TRUE;
}

static gboolean
is_reached (json_object *json, const SkGame *game)
{
  return strcmp (text_of (json), sk_position_text (sk_game_position (game)).text) == 0;
}

static gboolean
apply_result (json_object *json, SkGame *game)
{
  SkResult stated = { SK_ENDING_NONE, SK_NOBODY };
  json_object *winner = sk_json_member (json, "winner");

  return (json == NULL || sk_ending_parse (sk_json_text (json, "reason"), &stated.reason)) &&
         (winner == NULL || sk_side_parse (text_of (winner), &stated.winner)) &&
         sk_game_set_result (game, stated);
}

SkGame *
sk_json_read_game (json_object *json, SkLanguage language, GError **error)
{
  g_autoptr (SkGame) game = NULL;
  SkPosition start;
  SkRules rules;

  if (!check (sk_json_read_rules (sk_json_member (json, "rules"), &rules), "rules", language,
              error) ||
      !check (read_start (sk_json_member (json, "start"), rules.size, &start), "start", language,
              error))
    return NULL;
  game = sk_game_new (&rules, &start);
  if (!check (play_moves (sk_json_member (json, "moves"), game), "moves", language, error) ||
      !check (is_reached (sk_json_member (json, "position"), game), "position", language, error) ||
      !check (apply_result (sk_json_member (json, "result"), game), "result", language, error))
    return NULL;
  return g_steal_pointer (&game);
}

static gboolean
read_player (json_object *json, SkSeat *seat)
{
  const char *name = sk_json_text (json, "name");
  const char *kind = sk_json_text (json, "kind");
  g_autofree char *clean = sk_name_clean (name, NULL);

  if (json == NULL || strcmp (kind, sk_seat_kind_code (SK_SEAT_REMOTE)) == 0)
    *seat = (SkSeat){ SK_SEAT_REMOTE, .name = json ? name : NULL };
  else if (strcmp (kind, sk_seat_kind_code (SK_SEAT_PROGRAM)) == 0)
    *seat = (SkSeat){ SK_SEAT_PROGRAM, .name = name };
  else
    *seat = sk_seat_from_name (name);
  return json == NULL || (clean != NULL && strcmp (kind, sk_seat_kind_code (seat->kind)) == 0);
}

gboolean
sk_json_read_players (json_object *json, SkSeat seats[2], SkLanguage language, GError **error)
{
  json_object *players = sk_json_member (json, "players");

  return check (json_object_is_type (players, json_type_object) &&
                    read_player (sk_json_member (players, "white"), &seats[SK_WHITE]) &&
                    read_player (sk_json_member (players, "black"), &seats[SK_BLACK]),
                "players", language, error);
}
