#include "api/json/game.h"

#include "core/rules/notation/enum-strings.h"
#include "core/rules/notation/notation.h"
#include "core/rules/notation/sentences.h"

json_object *
sk_json_point (SkPoint point)
{
  return point == SK_NO_POINT ? NULL : json_object_new_string (sk_point_name (point).text);
}

json_object *
sk_json_points (guint64 points)
{
  json_object *names = json_object_new_array ();

  while (points != 0)
    json_object_array_add (names, sk_json_point (sk_points_pop (&points)));
  return names;
}

json_object *
sk_json_position (const SkPosition *position)
{
  return json_object_new_string (sk_position_text (position).text);
}

json_object *
sk_json_move (const SkPosition *position, SkMove move)
{
  return json_object_new_string (sk_move_name (position, move).text);
}

json_object *
sk_json_rules (const SkRules *rules)
{
  json_object *json = json_object_new_object ();

  sk_json_put_number (json, "size", rules->size);
  sk_json_put_text (json, "steps", sk_steps_code (rules->steps));
  sk_json_put_number (json, "count_after", rules->count_after);
  return json;
}

json_object *
sk_json_time_control (const SkTimeControl *control)
{
  json_object *json = control->initial_ms > 0 ? json_object_new_object () : NULL;

  if (json != NULL) {
    sk_json_put_number (json, "initial_ms", control->initial_ms);
    sk_json_put_number (json, "increment_ms", control->increment_ms);
  }
  return json;
}

json_object *
sk_json_route (const SkRoute *route)
{
  json_object *points = route->length > 0 ? json_object_new_array () : NULL;

  for (int i = 0; i < route->length; i++)
    json_object_array_add (points, sk_json_point (route->points[i]));
  return points;
}

static json_object *
route_of (const SkPosition *position, SkMove move)
{
  SkRoute route = { 0 };

  if (sk_position_is_capture (position, move))
    route = sk_route_find (position, move);
  return sk_json_route (&route);
}

static json_object *
route_before (const SkGame *game, int ply)
{
  return ply > 0 ? route_of (sk_game_position_at (game, ply - 1), sk_game_move_at (game, ply - 1))
                 : NULL;
}

static json_object *
move_before (const SkGame *game, int ply)
{
  return ply > 0
             ? sk_json_move (sk_game_position_at (game, ply - 1), sk_game_move_at (game, ply - 1))
             : NULL;
}

static json_object *
result_json (SkResult result)
{
  json_object *json = result.reason != SK_ENDING_NONE ? json_object_new_object () : NULL;

  if (json != NULL) {
    sk_json_put_text (json, "winner", sk_side_code (result.winner));
    sk_json_put_text (json, "reason", sk_ending_code (result.reason));
  }
  return json;
}

static json_object *
player_json (const SkSeat *seat)
{
  g_autofree char *name = sk_seat_name (seat, SK_ENGLISH);
  json_object *json = name ? json_object_new_object () : NULL;

  if (json != NULL) {
    sk_json_put_text (json, "name", name);
    sk_json_put_text (json, "kind", sk_seat_kind_code (seat->kind));
    if (seat->rating != 0)
      sk_json_put_number (json, "rating", seat->rating);
  }
  return json;
}

json_object *
sk_json_line (const SkPosition *start, const SkMove *moves, int length)
{
  json_object *names = json_object_new_array ();
  SkPosition position = *start;

  for (int i = 0; i < length; i++) {
    json_object_array_add (names, sk_json_move (&position, moves[i]));
    sk_position_play (&position, moves[i]);
  }
  return names;
}

json_object *
sk_json_legal (const SkGame *game)
{
  json_object *names = json_object_new_array ();
  SkMoveList list;

  sk_game_legal_moves (game, &list);
  sk_move_list_sort (&list, sk_game_position (game));
  for (int i = 0; i < list.length; i++)
    json_object_array_add (names, sk_json_move (sk_game_position (game), list.moves[i]));
  return names;
}

json_object *
sk_json_positions (const SkGame *game)
{
  json_object *json = json_object_new_object ();
  json_object *positions = sk_json_put_array (json, "positions");

  for (int ply = 0; ply <= sk_game_ply (game); ply++) {
    json_object *entry = sk_json_append_object (positions);

    sk_json_put (entry, "position", sk_json_position (sk_game_position_at (game, ply)));
    sk_json_put (entry, "move", move_before (game, ply));
    sk_json_put (entry, "route", route_before (game, ply));
  }
  return json;
}

static void
put_time (json_object *json, const char *name, gint64 ms)
{
  sk_json_put (json, name, ms == SK_NO_TIME ? NULL : json_object_new_int64 (ms));
}

static void
put_remark (json_object *json, const SkRemark *remark, const SkGame *game, SkLanguage language)
{
  sk_json_put_number (json, "ply", remark->ply);
  sk_json_put_text (json, "side", sk_side_code (remark->side));
  sk_json_put_text (json, "kind", sk_remark_kind_code (remark->kind));
  sk_json_put_text (json, "text", remark->text);
  if (remark->kind == SK_REMARK_REFUSED) {
    SkVerdict verdict = sk_remark_verdict (remark, game);
    g_autofree char *message = sk_verdict_sentence (&verdict, language);

    sk_json_put_text (json, "code", sk_refusal_code (verdict.refusal));
    sk_json_put_text (json, "message", message);
  }
}

json_object *
sk_json_replay (const SkGameState *state, SkLanguage language)
{
  json_object *json = sk_json_positions (state->game);
  json_object *times = sk_json_put_array (json, "times");
  json_object *remarks = sk_json_put_array (json, "remarks");

  sk_json_put (json, "time_control", sk_json_time_control (&state->clock.control));
  for (int ply = 0; ply < sk_game_ply (state->game); ply++) {
    json_object *entry = sk_json_append_object (times);

    put_time (entry, "spent_ms", g_array_index (state->line, SkPly, ply).spent_ms);
    put_time (entry, "left_ms", sk_game_state_left_ms (state, ply));
  }
  for (guint i = 0; i < state->remarks.list->len; i++)
    put_remark (sk_json_append_object (remarks), sk_remarks_get (&state->remarks, i), state->game,
                language);
  return json;
}

/* This is built as text, since an object for each move would be most of the cost of a move. */
static json_object *
moves_of (const SkGame *game)
{
  GString *text = g_string_new ("[]");

  for (int ply = 0; ply < sk_game_ply (game); ply++)
    sk_json_append_word (
        text, sk_move_name (sk_game_position_at (game, ply), sk_game_move_at (game, ply)).text);
  return sk_json_verbatim (g_string_free (text, FALSE));
}

void
sk_json_put_play (json_object *json, const SkGame *game)
{
  sk_json_put (json, "rules", sk_json_rules (sk_game_rules (game)));
  sk_json_put (json, "start", sk_json_position (sk_game_position_at (game, 0)));
  sk_json_put (json, "moves", moves_of (game));
  sk_json_put (json, "position", sk_json_position (sk_game_position (game)));
  sk_json_put (json, "result", result_json (sk_game_result (game)));
}

static void
put_board (json_object *json, const SkGame *game, gboolean playing)
{
  const SkPosition *position = sk_game_position (game);
  json_object *routes, *pieces;
  SkMoveList captures;

  sk_json_put_text (json, "turn", sk_side_code (position->turn));
  sk_json_put_number (json, "ply", sk_game_ply (game));
  sk_json_put (json, "legal", playing ? sk_json_legal (game) : json_object_new_array ());
  routes = sk_json_put_object (json, "routes");
  sk_list_captures (position, position->turn, &captures);
  for (int i = 0; playing && i < captures.length; i++)
    json_object_object_add (routes, sk_move_name (position, captures.moves[i]).text,
                            route_of (position, captures.moves[i]));
  sk_json_put (json, "last_route", route_before (game, sk_game_ply (game)));
  pieces = sk_json_put_object (json, "pieces");
  for (SkSide side = SK_WHITE; side <= SK_BLACK; side++)
    sk_json_put_number (pieces, sk_side_code (side), sk_position_count (position, side));
}

/* A distant deadline is rounded up to a minute, so that the game's JSON can be cached. */
static gint64
deadline_ms (SkTable *table)
{
  gint64 left = sk_table_deadline (table).left_us;
  gint64 unit = left > 10 * G_TIME_SPAN_MINUTE ? G_TIME_SPAN_MINUTE : G_TIME_SPAN_MILLISECOND;

  return (left + unit - 1) / unit * unit / G_TIME_SPAN_MILLISECOND;
}

static json_object *
deadline_json (SkTable *table)
{
  SkEnding reason = sk_table_deadline (table).reason;
  json_object *json = reason != SK_ENDING_NONE ? json_object_new_object () : NULL;

  if (json != NULL) {
    sk_json_put_number (json, "left_ms", deadline_ms (table));
    sk_json_put_text (json, "reason", sk_ending_code (reason));
  }
  return json;
}

/* All but the times on its clock. */
static json_object *
game_without_times (SkTable *table)
{
  json_object *json = json_object_new_object ();
  gboolean over = sk_table_status (table) == SK_STATUS_OVER;
  const char *contest = sk_table_terms (table)->contest;
  SkResult result = sk_game_result (sk_table_game (table));
  SkUnrated unrated = sk_table_unrated (table);
  json_object *players;

  sk_json_put_text (json, "id", sk_table_id (table));
  sk_json_put_number (json, "rev", sk_table_rev (table));
  sk_json_put_text (json, "status", sk_status_code (sk_table_status (table)));
  players = sk_json_put_object (json, "players");
  for (SkSide side = SK_WHITE; side <= SK_BLACK; side++)
    sk_json_put (players, sk_side_code (side), player_json (sk_table_seat (table, side)));
  sk_json_put_play (json, sk_table_game (table));
  sk_json_put_flag (json, "forfeit", result.reason == SK_ENDING_FORFEIT);
  put_board (json, sk_table_game (table), sk_table_status (table) == SK_STATUS_PLAYING);
  sk_json_put_text (json, "count_offer", sk_side_code (sk_table_count_offer (table)));
  sk_json_put (json, "time_control", sk_json_time_control (&sk_table_clock (table)->control));
  sk_json_put_number (json, "started", sk_table_started (table));
  sk_json_put (json, "ended", over ? json_object_new_int64 (sk_table_ended (table)) : NULL);
  sk_json_put_flag (json, "rated", unrated == SK_RATED);
  sk_json_put_text (json, "unrated_reason", sk_unrated_code (unrated));
  sk_json_put_flag (json, "abortable",
                    !over && sk_table_foresee (table, SK_ENDING_RESIGNED, SK_WHITE).reason ==
                                 SK_ENDING_ABORTED);
  sk_json_put_flag (json, "paused", sk_table_is_paused (table));
  sk_json_put_text (json, "rematch_offer", sk_side_code (sk_table_rematch_offer (table)));
  sk_json_put_text (json, "rematch", sk_table_rematch_id (table));
  sk_json_put_text (json, "contest", *contest ? contest : NULL);
  sk_json_put_text (json, "clock_running", sk_side_code (sk_table_clock (table)->running));
  sk_json_put (json, "deadline", deadline_json (table));
  if (!sk_clock_is_used (sk_table_clock (table)))
    sk_json_put (json, "clock", NULL);
  return json;
}

/* A table's cached JSON. The first three members say which state it shows. */
typedef struct {
  gint64 rev;
  SkSide running;
  gint64 deadline_ms;
  json_object *json; /* Packed */
  GBytes *line;      /* NULL until it is asked for */
  gint64 line_ms;    /* The time that its clock shows */
} Cache;

static G_DEFINE_QUARK (sk_json_cache, cache)

static void
cache_free (gpointer cache)
{
  json_object_put (((Cache *) cache)->json);
  g_bytes_unref (((Cache *) cache)->line);
  g_free (cache);
}

static Cache *
cache_of (SkTable *table)
{
  Cache *cache = g_object_get_qdata (G_OBJECT (table), cache_quark ());
  Cache wanted = { sk_table_rev (table), sk_table_clock (table)->running, deadline_ms (table) };

  if (cache != NULL && cache->rev == wanted.rev && cache->running == wanted.running &&
      cache->deadline_ms == wanted.deadline_ms)
    return cache;
  wanted.json = sk_json_pack (game_without_times (table));
  cache = g_memdup2 (&wanted, sizeof wanted);
  g_object_set_qdata_full (G_OBJECT (table), cache_quark (), cache, cache_free);
  return cache;
}

static json_object *
with_times (const Cache *cache, const SkClock *clock, gint64 now)
{
  char times[128];
  const char *game;
  GString *whole;
  gsize length;

  if (!sk_clock_is_used (clock))
    return json_object_get (cache->json);
  /* This is printed by hand, since json-c would add a third to the cost of reading a game. */
  g_snprintf (times, sizeof times,
              ",\"clock\":{\"white_ms\":%" G_GINT64_FORMAT ",\"black_ms\":%" G_GINT64_FORMAT
              ",\"increment_ms\":%" G_GINT64_FORMAT "}}",
              sk_clock_left_ms (clock, SK_WHITE, now), sk_clock_left_ms (clock, SK_BLACK, now),
              clock->control.increment_ms);
  game = sk_json_printed (cache->json);
  length = strlen (game) - 1; /* Without its closing brace */
  whole = g_string_append_len (g_string_sized_new (length + sizeof times), game, (gssize) length);
  return sk_json_verbatim (g_string_free (g_string_append (whole, times), FALSE));
}

json_object *
sk_json_game (SkTable *table)
{
  return with_times (cache_of (table), sk_table_clock (table), sk_table_now (table));
}

GBytes *
sk_json_game_line (SkTable *table)
{
  Cache *cache = cache_of (table);
  const SkClock *clock = sk_table_clock (table);
  gint64 now = clock->running != SK_NOBODY ? sk_table_now (table) : 0;

  if (cache->line == NULL || cache->line_ms != now / G_TIME_SPAN_MILLISECOND) {
    g_bytes_unref (cache->line);
    cache->line = sk_json_to_bytes (with_times (cache, clock, now));
    cache->line_ms = now / G_TIME_SPAN_MILLISECOND;
  }
  return g_bytes_ref (cache->line);
}
