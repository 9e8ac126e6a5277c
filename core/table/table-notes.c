/* What is stored beside the moves: the players' remarks, the notes and the review. */
#include "core/table/table-private.h"

void
sk_table_remark (SkTable *self, SkSide side, SkRemarkKind kind, const char *text)
{
  sk_remarks_add (&self->state->remarks, sk_game_ply (self->state->game), side, kind, text);
}

SkGameState *
sk_table_copy_evidence (SkTable *self, SkSide reader)
{
  const SkRemarks *remarks = &self->state->remarks;
  SkGameState *copy = sk_game_state_fork (self->state);

  for (guint i = 0; i < remarks->list->len; i++) {
    const SkRemark *remark = sk_remarks_get (remarks, i);

    if (remark->side == reader || sk_table_status (self) == SK_STATUS_OVER)
      sk_remarks_add (&copy->remarks, remark->ply, remark->side, remark->kind, remark->text);
  }
  return copy;
}

const char *
sk_table_forfeit_cause (SkTable *self)
{
  const SkRemarks *remarks = &self->state->remarks;
  const SkRemark *last =
      remarks->list->len ? sk_remarks_get (remarks, remarks->list->len - 1) : NULL;

  return last && last->kind == SK_REMARK_REASON ? last->text : NULL;
}

/* An imported game takes its players and date from its record. While it is in play, a new name must
 * not turn a person's seat into the computer's. The replaced seats go to @edited, which frees them.
 */
static void
copy_players_and_date (SkGameState *state, SkGameState *edited, gboolean dated)
{
  for (SkSide side = SK_WHITE; side <= SK_BLACK; side++) {
    SkSeat old = state->seats[side];

    if (sk_game_is_over (state->game) ||
        (old.kind == SK_SEAT_PERSON && edited->seats[side].kind == SK_SEAT_PERSON)) {
      state->seats[side] = edited->seats[side];
      edited->seats[side] = old;
    }
  }
  if (dated)
    state->started = edited->started;
}

gboolean
sk_table_keep_notes (SkTable *self, const SkRecord *record, GError **error)
{
  SkSnapshot before = sk_table_snapshot (self);
  g_autoptr (SkGameState) edited = NULL;
  g_autoptr (GDateTime) date = sk_record_parse_date (record);
  char *text;
  gboolean stored;

  g_return_val_if_fail (before.status == SK_STATUS_OVER || !sk_game_state_is_hosted (self->state),
                        FALSE);

  /* This needs no rollback: only a hosted game's save can fail, and none is imported. */
  if (self->state->imported_from != NULL) {
    edited = sk_game_state_from_record (record);
    copy_players_and_date (self->state, edited, date != NULL);
  }
  g_clear_pointer (&self->source, sk_record_free);
  self->state->notes = text = sk_record_to_text (record);
  stored = sk_table_commit (self, &before, SK_SAVE_WHOLE, error);
  g_free (stored ? before.state.notes : text);
  return stored;
}

SkRecord *
sk_table_to_record (SkTable *self, SkLanguage language)
{
  if (self->source == NULL)
    self->source = sk_game_state_read_source (self->state);
  return sk_game_state_to_record_with (self->state, self->source, language);
}

const char *
sk_table_review (SkTable *self)
{
  return self->state->review;
}

gboolean
sk_table_set_review (SkTable *self, const char *review, GError **error)
{
  SkSnapshot before = sk_table_snapshot (self);
  char *copy;
  gboolean stored;

  g_return_val_if_fail (before.status == SK_STATUS_OVER || !sk_game_state_is_hosted (self->state),
                        FALSE);

  self->state->review = copy = g_strdup (review);
  stored = sk_table_commit (self, &before, SK_SAVE_PROGRESS, error);
  g_free (stored ? before.state.review : copy);
  return stored;
}
