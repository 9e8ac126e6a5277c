/* Playing again: at once in a local game, and by consent in a hosted one. */
#include "core/table/lobby-private.h"

static SkSheet *
rematch_sheet (const SkSheet *old)
{
  SkSeat seats[] = { old->seats[SK_BLACK], old->seats[SK_WHITE] };
  SkGame *game = sk_game_new (sk_game_rules (old->game), sk_game_position_at (old->game, 0));
  SkSheet *sheet = sk_sheet_new (game, seats, old->clock.control);

  sheet->terms.shared = old->terms.shared;
  sheet->terms.remote_person = old->terms.remote_person;
  sheet->terms.start_within_ms = old->terms.start_within_ms;
  return sheet;
}

/* Makes the agreed game, unless an earlier try got that far. */
static SkTable *
start_rematch (SkLobby *self, const SkSheet *old, GError **error)
{
  SkTable *next = sk_lobby_load (self, old->rematch.id.text, NULL);
  SkSheet *sheet;

  if (next != NULL)
    return next;
  sheet = rematch_sheet (old);
  sheet->id = old->rematch.id;
  for (SkSide side = SK_WHITE; side <= SK_BLACK; side++)
    sheet->tokens[side] = old->rematch.tokens[sk_side_other (side)];
  return sk_lobby_add (self, sheet, NULL, FALSE, error);
}

static gboolean
consent_to_rematch (SkLobby *self, SkTable *table, SkSide side, const char *token, SkTable **next,
                    GError **error)
{
  SkSheet *sheet = table->sheet;
  SkBefore before = sk_table_before (table);
  SkSide other = sk_side_other (side);

  if (*sheet->rematch.id.text == '\0')
    sheet->rematch.id = sk_archive_new_id (self->archive);
  sheet->rematch.tokens[side] = sk_token_hash (token);
  if (sheet->rematch.offer == other || sheet->seats[other].kind == SK_SEAT_COMPUTER) {
    *next = start_rematch (self, sheet, error);
    if (*next == NULL)
      return FALSE;
  }

  sheet->rematch.agreed = *next != NULL;
  sheet->rematch.offer = *next ? SK_NOBODY : side;
  if (sk_table_commit (table, &before, SK_SAVE_WHOLE, error))
    return TRUE;
  g_clear_object (next);
  return FALSE;
}

gboolean
sk_lobby_rematch (SkLobby *self, SkTable *table, SkSide side, const char *token, SkTable **next,
                  GError **error)
{
  *next = NULL;
  if (!sk_sheet_is_hosted (table->sheet))
    *next = sk_lobby_add (self, rematch_sheet (table->sheet), NULL, FALSE, NULL);
  else if (*table->sheet->terms.contest != '\0')
    return sk_play_fail (error, SK_PLAY_ERROR_NO_REMATCH, NULL);
  else if (sk_table_status (table) != SK_STATUS_OVER)
    return sk_play_fail (error, SK_PLAY_ERROR_NOT_OVER, NULL);
  else if (sk_table_empty_seat (table) != SK_NOBODY)
    return sk_play_fail (error, SK_PLAY_ERROR_NOT_STARTED, NULL);
  else if (table->sheet->terms.elsewhere)
    return sk_table_ask_host_for_rematch (table, side, error);
  else if (sk_table_rematch_id (table) != NULL)
    *next = sk_lobby_load (self, sk_table_rematch_id (table), error);
  else
    return sk_table_rematch_offer (table) == side ||
           consent_to_rematch (self, table, side, token, next, error);
  return *next != NULL;
}
