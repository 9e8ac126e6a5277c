/* The contest's games.
 *
 * A table is stored first, then the pairing that names it, and only then is anybody told. So after
 * a kill a table that no pairing names has not been played at, and is aborted; and a pairing that
 * lacks its result finds it at its table. A ruling is stored first, and then given to its table,
 * which is done again when the contest is next loaded. */
#include "core/contest/director/director-private.h"
#include "core/contest/results.h"
#include "core/store/archive/contests.h"

/* A person's board shows the result for a while before it asks for the next game. */
#define SECONDS_AFTER_A_GAME 12

/* Stores @result, which may be none yet, for @pairing at @table, and then enters it. */
static gboolean
note_game (SkDirector *self, SkPairing *pairing, SkTable *table, SkResult result, GError **error)
{
  const SkPosition *position = sk_game_position (sk_table_game (table));
  SkPairing noted = *pairing;

  g_strlcpy (noted.game.text, sk_table_id (table), sizeof noted.game.text);
  noted.result = result;
  for (SkSide side = SK_WHITE; side <= SK_BLACK; side++)
    noted.pieces[side] = sk_position_count (position, side);
  if (!sk_archive_save_pairing (self->archive, self->contest, &noted, error))
    return FALSE;

  if (!sk_pairing_has_begun (pairing))
    sk_contest_begin_game (self->contest, pairing, noted.game.text);
  if (result.reason != SK_ENDING_NONE)
    sk_contest_decide (self->contest, pairing, result, noted.pieces);
  sk_director_wake (self);
  return TRUE;
}

/* Does nothing while the game goes on, or a second time. */
static gboolean
note_result (SkDirector *self, SkPairing *pairing, SkTable *table, GError **error)
{
  SkResult result = sk_game_result (sk_table_game (table));

  if (result.reason == SK_ENDING_NONE || sk_pairing_is_decided (pairing))
    return TRUE;
  if (!note_game (self, pairing, table, result, error))
    return FALSE;
  /* Both came to it, so even one who missed the first move is expected for the next. */
  for (SkSide side = SK_WHITE; side <= SK_BLACK; side++)
    sk_director_expect (self, pairing->sides[side], SECONDS_AFTER_A_GAME);
  return TRUE;
}

static void
on_table_changed (SkDirector *self, SkTable *table)
{
  if (!note_result (self, g_object_get_data (G_OBJECT (table), "pairing"), table, NULL))
    sk_director_wake (self);
  g_signal_emit_by_name (self, "table-changed", table);
}

static void
follow (SkDirector *self, SkPairing *pairing, SkTable *table)
{
  g_object_set_data (G_OBJECT (table), "pairing", pairing);
  g_hash_table_insert (self->tables, pairing, g_object_ref (table));
  g_signal_connect_object (table, "changed", G_CALLBACK (on_table_changed), self,
                           G_CONNECT_SWAPPED);
}

static SkSetup
setup_of (SkDirector *self, const SkPairing *pairing)
{
  const SkContestTerms *terms = &self->contest->terms;
  SkSetup setup = { terms->rules, .time = terms->time };

  g_strlcpy (setup.terms.contest, self->contest->id.text, sizeof setup.terms.contest);
  setup.terms.start_within_ms = terms->start_within_ms;
  for (SkSide side = SK_WHITE; side <= SK_BLACK; side++) {
    const SkEntrant *entrant = pairing->sides[side];
    SkSeatKind kind = entrant->level != 0            ? SK_SEAT_COMPUTER
                      : *entrant->token.text != '\0' ? SK_SEAT_REMOTE
                                                     : SK_SEAT_PROGRAM;

    setup.seats[side] = (SkSeat){ kind, entrant->level, entrant->name };
  }
  return setup;
}

gboolean
sk_director_begin_game (SkDirector *self, SkPairing *pairing, GError **error)
{
  SkSetup setup = setup_of (self, pairing);
  g_autoptr (SkTable) table = NULL;
  SkToken tokens[2];

  if (self->contest->terms.varied_openings)
    setup.opening = self->openings->pdata[pairing->opening];
  for (SkSide side = SK_WHITE; side <= SK_BLACK; side++) {
    tokens[side] = sk_director_seat_token (self, pairing->sides[side], pairing);
    setup.tokens[side] = *tokens[side].text ? tokens[side].text : NULL;
    setup.drivers[side] = g_hash_table_lookup (self->drivers, pairing->sides[side]);
  }
  table = sk_lobby_create (self->lobby, &setup, error);
  if (table == NULL)
    return FALSE;
  if (!note_game (self, pairing, table, (SkResult){ SK_ENDING_NONE, SK_NOBODY }, error)) {
    sk_table_referee (table, SK_ENDING_ABORTED, SK_NOBODY, NULL);
    return FALSE;
  }
  follow (self, pairing, table);
  g_signal_emit_by_name (self, "table-changed", table);
  return TRUE;
}

/* A no-show has a table like any other game, so that it has a record and can be ruled on. */
gboolean
sk_director_decide_unplayed (SkDirector *self, SkPairing *pairing, SkResult result, GError **error)
{
  SkPairing decided = *pairing;

  if (result.reason == SK_ENDING_NO_SHOW && !sk_pairing_is_bye (pairing)) {
    SkSetup setup = setup_of (self, pairing);
    g_autoptr (SkTable) table = sk_lobby_create (self->lobby, &setup, error);

    return table != NULL && sk_table_overrule (table, result, error) &&
           note_game (self, pairing, table, result, error);
  }
  decided.result = result;
  if (!sk_archive_save_pairing (self->archive, self->contest, &decided, error))
    return FALSE;
  sk_contest_decide (self->contest, pairing, result, pairing->pieces);
  return TRUE;
}

static gboolean
enforce (SkDirector *self, const SkPairing *pairing, SkTable *table, GError **error)
{
  const SkRuling *ruling = sk_pairing_latest_ruling (pairing);

  if (sk_table_status (table) == SK_STATUS_OVER)
    return TRUE;
  if (ruling != NULL)
    return sk_table_overrule (table, sk_ruling_result (ruling), error);
  if (self->contest->stage == SK_CONTEST_STOPPED || sk_pairing_is_cancelled (pairing))
    return sk_table_overrule (table, SK_NO_RESULT, error);
  for (SkSide side = SK_WHITE; side <= SK_BLACK; side++)
    if (pairing->sides[side]->withdrawn)
      return sk_table_referee (table, SK_ENDING_FORFEIT, side, error);
  return TRUE;
}

/* A game that has been deleted or damaged must not hold up the rest. */
static gboolean
apply_result (SkDirector *self, const SkPairing *pairing, GError **error)
{
  g_autoptr (SkTable) table = NULL;
  g_autoptr (GError) failure = NULL;

  if (pairing != NULL && sk_pairing_has_begun (pairing) && sk_pairing_is_decided (pairing))
    table = sk_lobby_load (self->lobby, pairing->game.text, &failure);
  if (table != NULL)
    sk_table_overrule (table, sk_pairing_result (pairing), &failure);
  if (failure == NULL || g_error_matches (failure, SK_PLAY_ERROR, SK_PLAY_ERROR_NO_SUCH_GAME) ||
      g_error_matches (failure, SK_PLAY_ERROR, SK_PLAY_ERROR_DAMAGED))
    return TRUE;
  g_propagate_error (error, g_steal_pointer (&failure));
  return FALSE;
}

gboolean
sk_director_apply_rulings (SkDirector *self, GError **error)
{
  const SkContest *contest = self->contest;

  for (guint i = 0; self->applied_rev != contest->ruled_rev && i < contest->rulings->len; i++) {
    const SkRuling *ruling = contest->rulings->pdata[i];

    if (!apply_result (self, ruling->pairing, error) || !apply_result (self, ruling->replay, error))
      return FALSE;
  }
  self->applied_rev = contest->ruled_rev;
  return TRUE;
}

gboolean
sk_director_tend_games (SkDirector *self, GError **error)
{
  GHashTableIter iterator;
  gpointer pairing, table;

  g_hash_table_iter_init (&iterator, self->tables);
  while (g_hash_table_iter_next (&iterator, &pairing, &table)) {
    if (!enforce (self, pairing, table, error) || !note_result (self, pairing, table, error))
      return FALSE;
    if (sk_table_status (table) == SK_STATUS_OVER) {
      g_signal_handlers_disconnect_by_data (table, self);
      g_hash_table_iter_remove (&iterator);
    }
  }
  return sk_director_apply_rulings (self, error);
}

static void
abort_strays (SkDirector *self)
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
resume_game (SkDirector *self, SkPairing *pairing, GError **error)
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
  follow (self, pairing, table);
  /* Its driver went with the process that had it. */
  if (sk_table_has_seat (table, SK_SEAT_PROGRAM) && sk_table_status (table) != SK_STATUS_OVER)
    return sk_table_referee (table, SK_ENDING_ABORTED, SK_NOBODY, error);
  return TRUE;
}

gboolean
sk_director_resume_games (SkDirector *self, GError **error)
{
  abort_strays (self);
  for (guint i = 0; i < self->contest->pairings->len; i++) {
    SkPairing *pairing = self->contest->pairings->pdata[i];

    if (sk_pairing_has_begun (pairing) && !sk_pairing_is_decided (pairing) &&
        !resume_game (self, pairing, error))
      return FALSE;
  }
  return TRUE;
}

GPtrArray *
sk_director_live_tables (SkDirector *self)
{
  GPtrArray *live = g_ptr_array_new_with_free_func (g_object_unref);
  GHashTableIter iterator;
  gpointer table;

  g_hash_table_iter_init (&iterator, self->tables);
  while (g_hash_table_iter_next (&iterator, NULL, &table))
    if (sk_table_status (table) != SK_STATUS_OVER)
      g_ptr_array_add (live, g_object_ref (table));
  return live;
}

gboolean
sk_director_write_game (SkDirector *self, const SkPairing *pairing, GString *text,
                        SkLanguage language, GError **error)
{
  const SkRuling *ruling = sk_pairing_latest_ruling (pairing);
  g_autofree char *round = g_strdup_printf ("%d", pairing->round);
  g_autoptr (GError) failure = NULL;
  g_autoptr (SkTable) table = sk_pairing_has_begun (pairing)
                                  ? sk_lobby_load (self->lobby, pairing->game.text, &failure)
                                  : NULL;
  g_autoptr (SkRecord) record = NULL;

  if (failure != NULL && sk_play_error_is_storage (failure)) {
    g_propagate_error (error, g_steal_pointer (&failure));
    return FALSE;
  }
  if (table == NULL)
    return TRUE;

  record = sk_table_to_record (table, language);
  sk_record_add_tag (record, "Event", self->contest->name);
  sk_record_add_tag (record, "Round", round);
  if (pairing->round == self->contest->round && sk_contest_called_off (self->contest) != 0)
    sk_record_add_tag (record, "RoundCalledOff", "yes");
  if (ruling != NULL)
    sk_record_add_tag (record, "Ruling", sk_ruling_codes[ruling->kind]);
  if (ruling != NULL && ruling->note != NULL)
    sk_record_add_tag (record, "RulingNote", ruling->note);
  sk_record_write (record, text);
  g_string_append_c (text, '\n');
  return TRUE;
}
