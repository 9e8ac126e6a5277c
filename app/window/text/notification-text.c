#include "app/window/text/notification-text.h"

#include "app/window/text/wording.h"

typedef struct {
  SkStatus status;
  int ply;
  SkSide count_offer, rematch_offer;
  SkResult result;
} Snapshot;

/* Formats a sentence with the opponent's name. */
#define SAY(format) g_strdup_printf (format, sk_player_subject (table, sk_side_other (player)))

static char *
answer_to_offer (SkTable *table, SkSide player, const Snapshot *before, const Snapshot *now)
{
  gboolean offer_gone = before->count_offer == player && now->count_offer == SK_NOBODY &&
                        now->status == SK_STATUS_PLAYING;

  if (offer_gone && now->ply == before->ply)
    return SAY (_ ("%s declined the count. Play goes on."));
  if (offer_gone && now->ply == before->ply + 1)
    return SAY (_ ("%s moved instead, so your offer of a count has lapsed."));
  if (before->rematch_offer == player && now->rematch_offer == SK_NOBODY &&
      sk_table_rematch_id (table) == NULL)
    return SAY (_ ("%s declined the rematch."));
  return NULL;
}

static char *
describe_action (SkTable *table, SkSide player, const Snapshot *before, const Snapshot *now)
{
  SkSide opponent = sk_side_other (player);

  if (now->status != before->status && sk_seat_is_taken (sk_table_seat (table, opponent)))
    return SAY (now->status == SK_STATUS_OVER ? _ ("Your game with %s has ended.")
                                              : _ ("%s has joined your game."));
  if (before->status == SK_STATUS_OVER && !sk_result_equal (now->result, before->result))
    return SAY (_ ("A referee has changed the result of your game with %s."));
  if (now->count_offer == opponent && before->count_offer != opponent)
    return SAY (_ ("%s offers to end the game and count the pieces."));
  if (now->rematch_offer == opponent && before->rematch_offer != opponent)
    return SAY (_ ("%s asks for a rematch."));
  if (now->ply > before->ply && sk_table_awaits_person (table))
    return SAY (_ ("%s has moved. It is your turn."));
  return NULL;
}

/* The computer replies at once, even in a game that is hosted elsewhere. */
static gboolean
is_slow_to_answer (const SkSeat *seat)
{
  return seat->kind == SK_SEAT_REMOTE && sk_seat_from_name (seat->name).kind != SK_SEAT_COMPUTER;
}

char *
sk_opponent_notice (SkTable *table, gboolean in_sight, char **notification)
{
  Snapshot now = { sk_table_status (table), sk_game_ply (sk_table_game (table)),
                   sk_table_count_offer (table), sk_table_rematch_offer (table),
                   sk_game_result (sk_table_game (table)) };
  SkSide player = sk_lone_person (table);
  const Snapshot *before = g_object_get_data (G_OBJECT (table), "last-snapshot");
  char *notice = NULL;

  if (player == SK_NOBODY)
    return NULL;
  if (before != NULL)
    notice = answer_to_offer (table, player, before, &now);
  if (before != NULL && notice == NULL && !in_sight && sk_table_has_seat (table, SK_SEAT_REMOTE))
    notice = describe_action (table, player, before, &now);
  if (before != NULL && notification != NULL &&
      is_slow_to_answer (sk_table_seat (table, sk_side_other (player))))
    *notification = describe_action (table, player, before, &now);
  g_object_set_data_full (G_OBJECT (table), "last-snapshot", g_memdup2 (&now, sizeof now), g_free);
  return notice;
}

char *
sk_game_begun_notice (SkTable *table)
{
  SkSide player = sk_lone_person (table);

  if (player == SK_NOBODY || !sk_table_has_seat (table, SK_SEAT_REMOTE) ||
      sk_table_status (table) != SK_STATUS_PLAYING)
    return NULL;
  return SAY (_ ("Your game with %s has begun."));
}

char *
sk_game_left_warning (SkTable *table)
{
  SkSide player = sk_lone_person (table);

  if (player == SK_NOBODY || !sk_table_has_seat (table, SK_SEAT_REMOTE) ||
      sk_table_status (table) != SK_STATUS_PLAYING)
    return NULL;
  return SAY (sk_clock_is_used (sk_table_clock (table))
                  ? _ ("Your game with %s goes on, and its clock is not stopped.")
                  : _ ("Your game with %s goes on."));
}
