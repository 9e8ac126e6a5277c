#include "api/client/parse-reply.h"

#include "api/json/parse-game.h"
#include "core/base/printable.h"
#include "core/base/translate.h"
#include "core/rules/notation/enum-strings.h"

#define MINUTE_MS G_GINT64_CONSTANT (60000)

char *
sk_reply_parse_text (json_object *json, const char *name)
{
  return sk_printable_line (sk_json_text (json, name), SK_MAX_REPLY_TEXT);
}

static gint64
read_ms (json_object *clock, const char *name, gint64 most)
{
  return CLAMP (sk_json_number (clock, name), 0, most);
}

SkTimeControl
sk_reply_parse_time (json_object *json, const char *name)
{
  json_object *control = sk_json_member (json, name);

  return (SkTimeControl){ read_ms (control, "initial_ms", SK_MAX_INITIAL_MS),
                          read_ms (control, "increment_ms", SK_MAX_INCREMENT_MS) };
}

static SkSide
read_side (json_object *json, const char *name)
{
  SkSide side;

  return sk_side_parse (sk_json_text (json, name), &side) ? side : SK_NOBODY;
}

static void
read_clock (json_object *json, SkGameState *state)
{
  json_object *clock = sk_json_member (json, "clock");
  SkSide turn = sk_game_position (state->game)->turn;
  gboolean runs = read_side (json, "clock_running") == turn &&
                  sk_game_state_status (state) == SK_STATUS_PLAYING;

  state->clock.left_us[SK_WHITE] =
      read_ms (clock, "white_ms", G_MAXINT32) * G_TIME_SPAN_MILLISECOND;
  state->clock.left_us[SK_BLACK] =
      read_ms (clock, "black_ms", G_MAXINT32) * G_TIME_SPAN_MILLISECOND;
  sk_clock_run (&state->clock, runs ? turn : SK_NOBODY, g_get_monotonic_time ());
}

static void
read_deadline (json_object *json, SkGameState *state)
{
  gint64 left_ms = read_ms (json, "left_ms", G_MAXINT32);
  gboolean is_paused = state->terms.starts_at_once && state->clock.running == SK_NOBODY;
  SkEnding reason = SK_ENDING_NONE;

  sk_ending_parse (sk_json_text (json, "reason"), &reason);
  if (reason == SK_ENDING_ABANDONED)
    state->terms.silence_ms = left_ms;
  /* The host rounds a distant deadline up to a minute, and a countdown must never show too much. */
  if (reason == SK_ENDING_NO_SHOW && !is_paused)
    state->terms.start_within_ms = left_ms > 10 * MINUTE_MS ? left_ms - MINUTE_MS : left_ms;
}

static void
read_state (json_object *json, SkGameState *state)
{
  SkStatus status = sk_game_state_status (state);

  state->rev = sk_json_number (json, "rev");
  state->terms.starts_at_once = *sk_json_text (json, "contest") != '\0';
  if (status == SK_STATUS_PLAYING)
    state->count_offer = read_side (json, "count_offer");
  if (status == SK_STATUS_OVER) {
    state->rematch.offer = read_side (json, "rematch_offer");
    state->rematch.agreed = sk_link_read_id (sk_json_text (json, "rematch"), &state->rematch.id);
  }
  read_clock (json, state);
  read_deadline (sk_json_member (json, "deadline"), state);
}

static SkGameState *
reject_member (GError **error, const char *member)
{
  sk_client_fail (error, SK_CLIENT_ERROR_UNTRUSTED,
                  N_ ("The host sent a game whose “%s” cannot be right."), member);
  return NULL;
}

SkGameState *
sk_reply_parse_game (json_object *json, GError **error)
{
  g_autoptr (GError) cause = NULL;
  g_autoptr (SkGame) game = sk_json_read_game (json, sk_language_current (), &cause);
  SkSeat seats[2], remote[2] = { { SK_SEAT_REMOTE }, { SK_SEAT_REMOTE } };
  SkGameState *state;
  SkGameId id;

  if (game == NULL || !sk_json_read_players (json, seats, sk_language_current (), &cause)) {
    sk_client_fail (error, SK_CLIENT_ERROR_UNTRUSTED,
                    N_ ("The host sent a game that breaks the rules. %s"), cause->message);
    return NULL;
  }
  if (!sk_link_read_id (sk_json_text (json, "id"), &id))
    return reject_member (error, "id");

  state = sk_game_state_new (g_steal_pointer (&game), remote,
                             sk_reply_parse_time (json, "time_control"));
  state->id = id;
  for (SkSide side = SK_WHITE; side <= SK_BLACK; side++) {
    g_autofree char *name = sk_seat_name (&seats[side], sk_language_current ());

    state->seats[side].name = name ? sk_name_clean (name, NULL) : NULL;
    state->seats[side].invited = name == NULL || seats[side].kind == SK_SEAT_PERSON;
  }
  read_state (json, state);
  return state;
}

SkGameState *
sk_reply_parse_seat (json_object *json, SkSide *side, SkLink *link, GError **error)
{
  g_autoptr (SkGameState) state = sk_reply_parse_game (sk_json_member (json, "game"), error);
  const char *token = sk_json_text (json, "token");

  if (state == NULL)
    return NULL;
  if (read_side (json, "side") == SK_NOBODY)
    return reject_member (error, "side");
  if (*token == '\0' || !sk_link_set_token (link, token))
    return reject_member (error, "token");
  *side = read_side (json, "side");
  link->kind = SK_LINK_GAME;
  link->id = state->id;
  return g_steal_pointer (&state);
}
