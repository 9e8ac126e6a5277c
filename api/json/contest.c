#include "api/json/contest.h"

#include "api/json/game.h"
#include "core/contest/counted-results.h"
#include "core/contest/points-and-tie-breaks.h"
#include "core/contest/rounds.h"
#include "core/contest/schedule.h"
#include "core/rules/notation/enum-strings.h"

static json_object *
fraction (int numerator, int denominator)
{
  double value = (double) numerator / denominator;
  char text[G_ASCII_DTOSTR_BUF_SIZE];

  return json_object_new_double_s (value, g_ascii_dtostr (text, sizeof text, value));
}

static json_object *
unless_zero (int number)
{
  return number != 0 ? json_object_new_int (number) : NULL;
}

static void
put_terms (json_object *json, const SkContest *contest)
{
  const SkContestTerms *terms = &contest->terms;
  gboolean swiss = terms->format == SK_SWISS;

  sk_json_put_text (json, "format", sk_contest_format_codes[terms->format]);
  sk_json_put (json, "rounds", unless_zero (swiss ? sk_contest_rounds (contest) : contest->round));
  sk_json_put (json, "round", unless_zero (swiss ? contest->round : 0));
  sk_json_put_number (json, "games_per_pair", terms->games_per_pair);
  sk_json_put_text (json, "openings", terms->varied_openings ? "varied" : "none");
  sk_json_put (json, "rules", sk_json_rules (&terms->rules));
  sk_json_put (json, "clock", sk_json_time_control (&terms->time));
  sk_json_put_number (json, "start_within_ms", terms->start_within_ms);
}

static void
put_progress (json_object *json, const SkContest *contest)
{
  int begun = 0, finished = 0;

  for (guint i = 0; i < contest->pairings->len; i++) {
    const SkPairing *pairing = contest->pairings->pdata[i];

    begun += sk_pairing_has_begun (pairing);
    finished += sk_pairing_has_begun (pairing) && sk_pairing_is_decided (pairing);
  }
  sk_json_put_number (json, "finished", finished);
  sk_json_put_number (json, "playing", begun - finished);
  sk_json_put_number (json, "remaining", sk_contest_games_to_come (contest));
}

static json_object *
summarise (const SkContest *contest, const GArray *table)
{
  static const char *const statuses[] = { "open", "playing", "over", "over" };
  json_object *json = json_object_new_object (), *winners;

  sk_json_put_text (json, "id", contest->id.text);
  sk_json_put_text (json, "name", contest->name);
  sk_json_put_text (json, "status", statuses[contest->stage]);
  sk_json_put_flag (json, "stopped", contest->stage == SK_CONTEST_STOPPED);
  sk_json_put_flag (json, "stopping", contest->after_round && !sk_contest_is_over (contest));
  sk_json_put_flag (json, "paused", sk_contest_is_paused (contest));
  sk_json_put_flag (json, "mid_round", sk_contest_is_in_mid_round (contest));
  sk_json_put (json, "called_off", unless_zero (sk_contest_called_off (contest)));
  sk_json_put_number (json, "created", contest->created);
  put_terms (json, contest);
  sk_json_put_number (json, "entrants", table->len);
  sk_json_put_flag (json, "guest", contest->terms.guest);
  sk_json_put_number (json, "max_entrants", sk_contest_max_entrants (&contest->terms));
  put_progress (sk_json_put_object (json, "progress"), contest);
  winners = sk_json_put_array (json, "winners");
  for (guint i = 0; i < table->len; i++) {
    const SkPlacing *row = &g_array_index (table, SkPlacing, i);

    if (sk_placing_has_won (row, contest))
      json_object_array_add (winners, json_object_new_string (row->entrant->name));
  }
  return json;
}

json_object *
sk_json_contest_summary (const SkContest *contest)
{
  g_autoptr (GArray) table = sk_contest_standings (contest);

  return summarise (contest, table);
}

static void
put_presence (json_object *json, const SkEntrant *entrant, const SkContest *contest, gint64 now)
{
  gint64 left = sk_entrant_wait_left (entrant, contest, now);
  gboolean absent = left == 0;
  gboolean connected = !absent && sk_entrant_is_connected (entrant, now);

  sk_json_put_text (json, "state",
                    entrant->withdrawn ? "withdrawn"
                    : entrant->playing ? "playing"
                    : connected        ? "waiting"
                    : absent           ? "absent"
                                       : "away");
  sk_json_put_flag (json, "connected", connected && !entrant->withdrawn);
  sk_json_put_text (json, "game", entrant->playing ? entrant->playing->game.text : NULL);
  sk_json_put (json, "wait_left_ms",
               left > 0 && !sk_contest_is_over (contest)
                   ? json_object_new_int64 (left / G_TIME_SPAN_MILLISECOND)
                   : NULL);
}

/* This is built as text, since a large Swiss has thousands of outcomes. */
static json_object *
outcomes_json (const SkPlacing *row, int rounds)
{
  GString *text = g_string_new ("[]");

  for (int i = 0; i < rounds; i++)
    sk_json_append_word (text, sk_outcome_codes[row->outcomes.rounds[i].kind]);
  return sk_json_verbatim (g_string_free (text, FALSE));
}

static void
put_placing (json_object *json, const SkPlacing *row, const SkContest *contest, gint64 now)
{
  gboolean swiss = contest->terms.format == SK_SWISS;

  sk_json_put_number (json, "rank", row->rank);
  sk_json_put_text (json, "name", row->entrant->name);
  sk_json_put (json, "points", fraction (row->halves, 2));
  sk_json_put_number (json, "games", sk_tally_games (&row->tally));
  sk_json_put_number (json, "wins", row->tally.wins);
  sk_json_put_number (json, "draws", row->tally.draws);
  sk_json_put_number (json, "losses", row->tally.losses);
  sk_json_put_number (json, "forfeits", row->forfeits);
  sk_json_put_number (json, "byes", row->byes);
  sk_json_put (json, "outcomes", swiss ? outcomes_json (row, contest->round) : NULL);
  sk_json_put (json, "head_to_head", swiss ? NULL : fraction (row->head_to_head, 2));
  sk_json_put (json, "buchholz", swiss ? fraction (row->buchholz, 2) : NULL);
  sk_json_put (json, "sonneborn_berger", fraction (row->sonneborn_berger, 4));
  sk_json_put_number (json, "piece_difference", row->piece_difference);
  sk_json_put (json, "level", unless_zero (row->entrant->level));
  sk_json_put_number (json, "remaining", sk_entrant_games_to_come (row->entrant, contest));
  put_presence (json, row->entrant, contest, now);
}

/* One game of a snapshot. Its names, ruling and note are already quoted as JSON. */
typedef struct {
  SkGameId id, replay_of;
  int round;
  const char *names[2], *ruling, *note;
  SkResult result, played;
  SkReplayState replay;
  gboolean is_scored, is_cancelled;
  int halves[2], pieces[2];
} Game;

struct SkContestSnapshot {
  json_object *head; /* All but the games, packed */
  GArray *games;
  GStringChunk *strings;
};

static const char *
quote (SkContestSnapshot *self, const char *text)
{
  g_autoptr (json_object) json = text ? json_object_new_string (text) : NULL;

  return g_string_chunk_insert_const (self->strings, sk_json_printed (json));
}

/* A ruling, a replay or a stop can change other games than its own. */
static gboolean
has_changed (const SkPairing *pairing, const SkContest *contest, gint64 after)
{
  gboolean may_be_called_off = contest->terms.format == SK_SWISS &&
                               contest->stage == SK_CONTEST_STOPPED &&
                               pairing->round == contest->round;

  return pairing->rev > after || (contest->ruled_rev > after &&
                                  (pairing->ruling || pairing->replay_of || may_be_called_off));
}

static Game
copy_game (SkContestSnapshot *self, const SkPairing *pairing, const SkContest *contest)
{
  const SkRuling *ruling = sk_pairing_latest_ruling (pairing);

  return (Game){
    .id = pairing->game,
    .replay_of = pairing->replay_of ? pairing->replay_of->game : (SkGameId){ "" },
    .round = pairing->round,
    .ruling = ruling ? quote (self, sk_ruling_codes[ruling->kind]) : "null",
    .note = ruling ? quote (self, ruling->note) : "null",
    .result = sk_pairing_result (pairing),
    .played = sk_pairing_played (pairing),
    .replay = sk_pairing_replay_state (pairing, contest),
    .is_cancelled = sk_pairing_is_cancelled (pairing),
    .pieces = { pairing->pieces[SK_WHITE], pairing->pieces[SK_BLACK] },
  };
}

SkContestSnapshot *
sk_contest_snapshot_new (const SkContest *contest, gint64 now, gint64 after)
{
  SkContestSnapshot *self = g_new (SkContestSnapshot, 1);
  g_autoptr (GArray) table = sk_contest_standings (contest);
  json_object *head = summarise (contest, table);
  json_object *rows = sk_json_put_array (head, "table");
  json_object *byes = sk_json_put_array (head, "byes");
  int called_off = sk_contest_called_off (contest);
  const char *names[SK_MAX_ENTRANTS];

  self->games = g_array_new (FALSE, FALSE, sizeof (Game));
  self->strings = g_string_chunk_new (4096);
  for (guint i = 0; i < table->len; i++) {
    const SkPlacing *row = &g_array_index (table, SkPlacing, i);

    put_placing (sk_json_append_object (rows), row, contest, now);
    names[row->entrant->index] = quote (self, row->entrant->name);
  }
  for (guint i = 0; i < contest->pairings->len; i++) {
    const SkPairing *pairing = contest->pairings->pdata[i];

    if (sk_pairing_is_bye (pairing) && pairing->result.winner == SK_WHITE &&
        pairing->round != called_off) {
      json_object *bye = sk_json_append_object (byes);

      sk_json_put_number (bye, "round", pairing->round);
      sk_json_put_text (bye, "name", pairing->sides[SK_WHITE]->name);
    } else if (sk_pairing_has_begun (pairing) && has_changed (pairing, contest, after)) {
      Game game = copy_game (self, pairing, contest);

      game.names[SK_WHITE] = names[pairing->sides[SK_WHITE]->index];
      game.names[SK_BLACK] = names[pairing->sides[SK_BLACK]->index];
      game.is_scored = sk_pairing_score (pairing, called_off, game.halves);
      g_array_append_val (self->games, game);
    }
  }
  self->head = sk_json_pack (head);
  return self;
}

void
sk_contest_snapshot_free (SkContestSnapshot *snapshot)
{
  json_object_put (snapshot->head);
  g_array_unref (snapshot->games);
  g_string_chunk_free (snapshot->strings);
  g_free (snapshot);
}

static void
append_result (GString *text, const char *name, SkResult result)
{
  static const char *const winners[] = { "\"white\"", "\"black\"", "null" };

  if (result.reason == SK_ENDING_NONE)
    g_string_append_printf (text, ",\"%s\":null", name);
  else
    g_string_append_printf (text, ",\"%s\":{\"winner\":%s,\"reason\":\"%s\"}", name,
                            winners[result.winner], sk_ending_code (result.reason));
}

/* This is printed by hand, since json-c takes several times as long over the 65,000 games of a
 * large contest. */
static void
append_game (GString *text, const Game *game)
{
  static const char *const points[] = { "0", "0.5", "1" };
  static const char *const replays[] = { NULL, "pending", "played", "missed" };
  char score[32] = "null", pieces[48] = "null";

  if (game->result.reason != SK_ENDING_NONE)
    g_snprintf (pieces, sizeof pieces, "{\"white\":%d,\"black\":%d}", game->pieces[SK_WHITE],
                game->pieces[SK_BLACK]);
  if (game->is_scored)
    g_snprintf (score, sizeof score, "{\"white\":%s,\"black\":%s}", points[game->halves[SK_WHITE]],
                points[game->halves[SK_BLACK]]);
  g_string_append_printf (text,
                          "{\"id\":\"%s\",\"round\":%d,\"white\":%s,\"black\":%s,"
                          "\"ruling\":%s,\"note\":%s,\"points\":%s,\"pieces\":%s",
                          game->id.text, game->round, game->names[SK_WHITE], game->names[SK_BLACK],
                          game->ruling, game->note, score, pieces);
  append_result (text, "result", game->result);
  if (game->played.reason != game->result.reason)
    append_result (text, "played", game->played);
  if (game->replay != SK_REPLAY_NONE)
    g_string_append_printf (text, ",\"replay\":\"%s\"", replays[game->replay]);
  if (*game->replay_of.text != '\0')
    g_string_append_printf (text, ",\"replay_of\":\"%s\"", game->replay_of.text);
  g_string_append (text, game->is_cancelled ? ",\"cancelled\":true}" : "}");
}

char *
sk_contest_snapshot_print (const SkContestSnapshot *snapshot)
{
  GString *text = g_string_new (sk_json_printed (snapshot->head));

  g_string_append (g_string_truncate (text, text->len - 1), ",\"games\":[");
  for (guint i = 0; i < snapshot->games->len; i++)
    append_game (g_string_append (text, i > 0 ? "," : ""),
                 &g_array_index (snapshot->games, Game, i));
  return g_string_free (g_string_append (text, "]}\n"), FALSE);
}

json_object *
sk_json_contest (const SkContest *contest, gint64 now, gint64 after)
{
  SkContestSnapshot *snapshot = sk_contest_snapshot_new (contest, now, after);
  char *line = sk_contest_snapshot_print (snapshot);

  sk_contest_snapshot_free (snapshot);
  return sk_json_verbatim (g_strchomp (line));
}
