#include "core/contest/director/games.h"

#include "core/contest/counted-results.h"
#include "core/store/archive/contests.h"

/* A person's page shows the result for a while before it asks for the next game. */
#define SECONDS_AFTER_A_GAME 12

/* Stores @table and @result, which may be none yet, in the archive and then in @pairing. */
static gboolean
save_game (SkContestGames *self, SkPairing *pairing, SkTable *table, SkResult result)
{
  const SkPosition *position = sk_game_position (sk_table_game (table));
  SkPairing saved = *pairing;

  g_strlcpy (saved.game.text, sk_table_id (table), sizeof saved.game.text);
  saved.result = result;
  for (SkSide side = SK_WHITE; side <= SK_BLACK; side++)
    saved.pieces[side] = sk_position_count (position, side);
  if (!sk_archive_save_pairing (sk_lobby_archive (self->lobby), self->contest, &saved, NULL))
    return FALSE;

  if (!sk_pairing_has_begun (pairing))
    sk_contest_begin_game (self->contest, pairing, saved.game.text);
  if (result.reason != SK_ENDING_NONE)
    sk_contest_decide (self->contest, pairing, result, saved.pieces);
  self->pairing_changed (self->owner);
  return TRUE;
}

/* Does nothing if the game is still in play, or its result is already saved. */
static gboolean
save_result (SkContestGames *self, SkPairing *pairing, SkTable *table)
{
  SkResult result = sk_game_result (sk_table_game (table));

  if (result.reason == SK_ENDING_NONE || sk_pairing_is_decided (pairing))
    return TRUE;
  if (!save_game (self, pairing, table, result))
    return FALSE;
  /* Both sides came for this game, so both are expected for the next, even one that missed the
   * first move. */
  for (SkSide side = SK_WHITE; side <= SK_BLACK; side++)
    sk_entrant_give_grace (pairing->sides[side], self->contest,
                           sk_timekeeper_now (sk_lobby_timekeeper (self->lobby)),
                           SECONDS_AFTER_A_GAME);
  return TRUE;
}

static void
on_table_changed (SkContestGames *self, SkTable *table)
{
  if (!save_result (self, g_object_get_data (G_OBJECT (table), "pairing"), table))
    self->pairing_changed (self->owner);
  self->table_changed (self->owner, table);
}

static void
watch_table (SkContestGames *self, SkPairing *pairing, SkTable *table)
{
  g_object_set_data (G_OBJECT (table), "pairing", pairing);
  g_hash_table_insert (self->tables, pairing, g_object_ref (table));
  g_signal_connect_swapped (table, "changed", G_CALLBACK (on_table_changed), self);
}

void
sk_contest_games_clear (SkContestGames *self)
{
  g_autoptr (GList) tables = g_hash_table_get_values (self->tables);

  for (GList *link = tables; link != NULL; link = link->next)
    g_signal_handlers_disconnect_by_data (link->data, self);
  g_hash_table_unref (self->tables);
  sk_quota_unref (self->quota);
}

static SkSetup
setup_of (SkContestGames *self, const SkPairing *pairing)
{
  const SkContestTerms *terms = &self->contest->terms;
  SkSetup setup = { terms->rules, .time = terms->time };

  g_strlcpy (setup.terms.contest, self->contest->id.text, sizeof setup.terms.contest);
  setup.terms.start_within_ms = terms->start_within_ms;
  setup.terms.guest = terms->guest;
  setup.terms.quota = self->quota;
  for (SkSide side = SK_WHITE; side <= SK_BLACK; side++) {
    const SkEntrant *entrant = pairing->sides[side];
    SkSeatKind kind = entrant->level != 0            ? SK_SEAT_COMPUTER
                      : *entrant->token.text != '\0' ? SK_SEAT_REMOTE
                                                     : SK_SEAT_PROGRAM;

    setup.seats[side] = (SkSeat){ kind, entrant->level, entrant->name, .rating = entrant->rating };
  }
  return setup;
}

gboolean
sk_contest_games_begin (SkContestGames *self, SkPairing *pairing, const SkGame *opening)
{
  SkSetup setup = setup_of (self, pairing);
  g_autoptr (SkTable) table = NULL;
  SkToken tokens[2];

  setup.opening = opening;
  for (SkSide side = SK_WHITE; side <= SK_BLACK; side++) {
    tokens[side] = sk_pairing_seat_token (pairing, self->contest, side);
    setup.tokens[side] = *tokens[side].text ? tokens[side].text : NULL;
    setup.drivers[side] = pairing->sides[side]->driver;
  }
  table = sk_lobby_create (self->lobby, &setup, NULL);
  if (table == NULL)
    return FALSE;
  if (!save_game (self, pairing, table, (SkResult){ SK_ENDING_NONE, SK_NOBODY })) {
    sk_table_referee (table, SK_ENDING_ABORTED, SK_NOBODY, NULL);
    return FALSE;
  }
  watch_table (self, pairing, table);
  self->table_changed (self->owner, table);
  return TRUE;
}

/* A no-show has a table like any other game, so that it has a record and can be ruled on. */
gboolean
sk_contest_games_decide_unplayed (SkContestGames *self, SkPairing *pairing, SkResult result)
{
  SkPairing decided = *pairing;

  if (result.reason == SK_ENDING_NO_SHOW && !sk_pairing_is_bye (pairing)) {
    SkSetup setup = setup_of (self, pairing);
    g_autoptr (SkTable) table = sk_lobby_create (self->lobby, &setup, NULL);

    return table != NULL && sk_table_overrule (table, result, NULL) &&
           save_game (self, pairing, table, result);
  }
  decided.result = result;
  if (!sk_archive_save_pairing (sk_lobby_archive (self->lobby), self->contest, &decided, NULL))
    return FALSE;
  sk_contest_decide (self->contest, pairing, result, pairing->pieces);
  return TRUE;
}

static gboolean
end_if_cut_off (SkContestGames *self, const SkPairing *pairing, SkTable *table)
{
  const SkRuling *ruling = sk_pairing_latest_ruling (pairing);

  if (sk_table_status (table) == SK_STATUS_OVER)
    return TRUE;
  if (ruling != NULL)
    return sk_table_overrule (table, sk_ruling_result (ruling), NULL);
  if (self->contest->stage == SK_CONTEST_STOPPED || sk_pairing_is_cancelled (pairing))
    return sk_table_overrule (table, SK_NO_RESULT, NULL);
  for (SkSide side = SK_WHITE; side <= SK_BLACK; side++)
    if (pairing->sides[side]->withdrawn)
      return sk_table_referee (table, SK_ENDING_FORFEIT, side, NULL);
  return TRUE;
}

/* A game that has been deleted or damaged must not hold up the rest. */
static gboolean
apply_result (SkContestGames *self, const SkPairing *pairing)
{
  g_autoptr (SkTable) table = NULL;
  g_autoptr (GError) failure = NULL;

  if (pairing != NULL && sk_pairing_has_begun (pairing) && sk_pairing_is_decided (pairing))
    table = sk_lobby_load (self->lobby, pairing->game.text, &failure);
  if (table != NULL)
    sk_table_overrule (table, sk_pairing_result (pairing), &failure);
  return failure == NULL || g_error_matches (failure, SK_PLAY_ERROR, SK_PLAY_ERROR_NO_SUCH_GAME) ||
         g_error_matches (failure, SK_PLAY_ERROR, SK_PLAY_ERROR_DAMAGED);
}

gboolean
sk_contest_games_apply_rulings (SkContestGames *self)
{
  const SkContest *contest = self->contest;

  for (guint i = 0; self->applied_rev != contest->ruled_rev && i < contest->rulings->len; i++) {
    const SkRuling *ruling = contest->rulings->pdata[i];

    if (!apply_result (self, ruling->pairing) || !apply_result (self, ruling->replay))
      return FALSE;
  }
  self->applied_rev = contest->ruled_rev;
  return TRUE;
}

gboolean
sk_contest_games_update (SkContestGames *self)
{
  GHashTableIter iterator;
  gpointer pairing, table;

  g_hash_table_iter_init (&iterator, self->tables);
  while (g_hash_table_iter_next (&iterator, &pairing, &table)) {
    if (!end_if_cut_off (self, pairing, table) || !save_result (self, pairing, table))
      return FALSE;
    if (sk_table_status (table) == SK_STATUS_OVER) {
      g_signal_handlers_disconnect_by_data (table, self);
      g_hash_table_iter_remove (&iterator);
    }
  }
  return sk_contest_games_apply_rulings (self);
}

static void
abort_unpaired_tables (SkContestGames *self)
{
  g_autoptr (GPtrArray) live = sk_lobby_live_tables (self->lobby);

  for (guint i = 0; i < live->len; i++) {
    SkTable *table = live->pdata[i];

    if (strcmp (sk_table_terms (table)->contest, self->contest->id.text) == 0 &&
        sk_contest_find_game (self->contest, sk_table_id (table)) == NULL)
      sk_table_referee (table, SK_ENDING_ABORTED, SK_NOBODY, NULL);
  }
}

static gboolean
resume_game (SkContestGames *self, SkPairing *pairing, GError **error)
{
  g_autoptr (GError) failure = NULL;
  g_autoptr (SkTable) table = sk_lobby_load (self->lobby, pairing->game.text, &failure);

  /* A deleted game must not hold up the rest. The organiser can have it replayed. */
  if (g_error_matches (failure, SK_PLAY_ERROR, SK_PLAY_ERROR_NO_SUCH_GAME)) {
    sk_contest_decide (self->contest, pairing, SK_NO_RESULT, pairing->pieces);
    return TRUE;
  }
  if (table == NULL) {
    g_propagate_error (error, g_steal_pointer (&failure));
    return FALSE;
  }
  watch_table (self, pairing, table);
  /* A program's driver does not survive a restart. */
  if (sk_table_has_seat (table, SK_SEAT_PROGRAM) && sk_table_status (table) != SK_STATUS_OVER)
    return sk_table_referee (table, SK_ENDING_ABORTED, SK_NOBODY, error);
  return TRUE;
}

gboolean
sk_contest_games_resume (SkContestGames *self, GError **error)
{
  abort_unpaired_tables (self);
  for (guint i = 0; i < self->contest->pairings->len; i++) {
    SkPairing *pairing = self->contest->pairings->pdata[i];

    if (sk_pairing_has_begun (pairing) && !sk_pairing_is_decided (pairing) &&
        !resume_game (self, pairing, error))
      return FALSE;
  }
  return TRUE;
}
