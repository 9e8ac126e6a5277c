#include "core/game/game-state.h"

#include "core/engine/levels.h"

SkGameState *
sk_game_state_new (SkGame *game, const SkSeat seats[2], SkTimeControl time)
{
  SkGameState *state = g_new0 (SkGameState, 1);

  state->started = state->changed = g_get_real_time () / G_USEC_PER_SEC;
  state->game = game;
  state->line = g_array_sized_new (FALSE, FALSE, sizeof (SkPly), 64);
  state->clock = sk_clock_new (time);
  sk_remarks_init (&state->remarks);
  state->count_offer = state->rematch.offer = SK_NOBODY;
  for (SkSide side = SK_WHITE; side <= SK_BLACK; side++) {
    const char *name = seats[side].name;
    gboolean computer = seats[side].kind == SK_SEAT_COMPUTER;

    state->seats[side] = seats[side];
    state->seats[side].level = computer ? seats[side].level : 0;
    state->seats[side].rating = computer ? seats[side].rating : 0;
    if (computer && seats[side].level == 0)
      state->seats[side].level = sk_level_nearest (sk_game_rules (game), seats[side].rating);
    state->seats[side].name = !computer && name && *name ? sk_record_shorten (name) : NULL;
  }
  return state;
}

void
sk_game_state_free (SkGameState *state)
{
  if (state == NULL)
    return;
  sk_game_free (state->game);
  g_array_unref (state->line);
  g_free ((char *) state->seats[SK_WHITE].name);
  g_free ((char *) state->seats[SK_BLACK].name);
  g_free (state->kept_for);
  g_free (state->imported_from);
  g_free (state->notes);
  sk_remarks_clear (&state->remarks);
  g_free (state->review);
  g_free (state);
}

SkGameState *
sk_game_state_from_record (const SkRecord *record)
{
  SkSeat seats[] = { sk_seat_from_name (record->names[SK_WHITE]),
                     sk_seat_from_name (record->names[SK_BLACK]) };
  SkGameState *state = sk_game_state_new (sk_game_copy (record->game), seats, (SkTimeControl){ 0 });
  g_autoptr (GDateTime) date = sk_record_parse_date (record);

  for (int i = 0; i < sk_game_ply (record->game); i++) {
    SkPly ply = { sk_game_move_at (record->game, i), SK_NO_TIME };

    g_array_append_val (state->line, ply);
  }
  if (date != NULL)
    state->started = g_date_time_to_unix (date);
  state->seats[SK_WHITE].imported = state->seats[SK_BLACK].imported = TRUE;
  state->imported_from = sk_record_to_text (record);
  return state;
}

SkRecord *
sk_game_state_read_source (const SkGameState *state)
{
  const char *text = state->notes ? state->notes : state->imported_from;

  return text ? sk_record_from_text (text) : NULL;
}

gint64
sk_game_state_left_ms (const SkGameState *state, int ply)
{
  gint64 left_us = g_array_index (state->line, SkPly, ply).left_us;

  if (!sk_clock_is_used (&state->clock) || left_us == SK_NO_TIME)
    return SK_NO_TIME;
  return (left_us + G_TIME_SPAN_MILLISECOND - 1) / G_TIME_SPAN_MILLISECOND;
}

/* In seconds, as PGN has it: "300+2". */
static void
add_time_control (SkRecord *record, SkTimeControl control)
{
  char initial[G_ASCII_DTOSTR_BUF_SIZE], increment[G_ASCII_DTOSTR_BUF_SIZE];
  g_autofree char *value = g_strconcat (
      g_ascii_formatd (initial, sizeof initial, "%.9g", (double) control.initial_ms / 1000), "+",
      g_ascii_formatd (increment, sizeof increment, "%.9g", (double) control.increment_ms / 1000),
      NULL);

  sk_record_set_tag (record, "TimeControl", value);
}

static void
add_times (const SkGameState *state, SkRecord *record)
{
  SkNodeId id = SK_ROOT;

  add_time_control (record, state->clock.control);
  for (int ply = 0; ply < sk_game_ply (state->game); ply++) {
    id = sk_record_node (record, id)->next;
    sk_record_set_times (record, id, sk_game_state_left_ms (state, ply),
                         g_array_index (state->line, SkPly, ply).spent_ms);
  }
}

SkRecord *
sk_game_state_to_record (const SkGameState *state, SkLanguage language)
{
  g_autoptr (SkRecord) source = sk_game_state_read_source (state);

  return sk_game_state_to_record_with (state, source, language);
}

/* Whether @name gives only the level of a @seat that plays at a rating of its own. */
static gboolean
omits_rating (const char *name, const SkSeat *seat)
{
  SkSeat named = sk_seat_from_name (name);

  return seat->rating != 0 && named.rating == 0 && named.level == seat->level;
}

SkRecord *
sk_game_state_to_record_with (const SkGameState *state, const SkRecord *source, SkLanguage language)
{
  SkRecord *record = sk_record_new (state->game, NULL, NULL);

  for (SkSide side = SK_WHITE; side <= SK_BLACK; side++)
    record->names[side] =
        source && !omits_rating (source->names[side], &state->seats[side])
            ? g_strdup (source->names[side])
            : sk_seat_record_name (&state->seats[side], sk_game_rules (state->game));
  if (source != NULL) {
    record->date = g_strdup (source->date);
    sk_record_copy_notes (record, source);
  } else {
    sk_record_set_date (record, state->started);
  }
  if (sk_clock_is_used (&state->clock))
    add_times (state, record);
  /* Notes made after the end already have the remarks, except those that the user deleted. */
  if (sk_game_is_over (state->game) && !(source && sk_game_is_over (source->game) &&
                                         sk_game_ply (source->game) == sk_game_ply (state->game)))
    sk_remarks_annotate (&state->remarks, record, language);
  return record;
}

SkGameState *
sk_game_state_fork (const SkGameState *state)
{
  SkGameState *copy =
      sk_game_state_new (sk_game_copy (state->game), state->seats, state->clock.control);

  g_array_append_vals (copy->line, state->line->data, state->line->len);
  copy->imported_from = g_strdup (state->imported_from);
  copy->notes = g_strdup (state->notes);
  return copy;
}

SkStatus
sk_game_state_status (const SkGameState *state)
{
  return sk_status_of (state->seats, sk_game_result (state->game));
}

gboolean
sk_game_state_has_seat (const SkGameState *state, SkSeatKind kind)
{
  return state->seats[SK_WHITE].kind == kind || state->seats[SK_BLACK].kind == kind;
}

guint64
sk_game_state_search_nodes (const SkGameState *state, SkSide side)
{
  int rating = sk_seat_rating (&state->seats[side], sk_game_rules (state->game));

  return rating ? sk_rated_search (state->game, rating, 0).nodes : 0;
}

char *
sk_game_state_player_key (const SkGameState *state, SkSide side)
{
  g_autofree char *name = sk_seat_name (&state->seats[side], SK_ENGLISH);

  return sk_name_key (name);
}

gboolean
sk_game_state_is_hosted (const SkGameState *state)
{
  return sk_game_state_has_seat (state, SK_SEAT_REMOTE) || *state->terms.contest != '\0';
}

gboolean
sk_game_state_is_person_against_computer (const SkGameState *state)
{
  return state->terms.remote_person && sk_game_state_has_seat (state, SK_SEAT_COMPUTER) &&
         *state->terms.contest == '\0';
}

static void
lapse_resignation (SkGameState *state)
{
  if (state->resignation == SK_RESIGNATION_OFFERED)
    state->resignation = SK_RESIGNATION_DECLINED;
}

void
sk_game_state_play (SkGameState *state, SkMove move, gint64 now)
{
  SkSide mover = sk_game_position (state->game)->turn;
  SkPly ply = { move, SK_NO_TIME };

  sk_clock_press (&state->clock, now);
  ply.left_us = state->clock.left_us[mover];
  g_array_set_size (state->line, sk_game_ply (state->game));
  g_array_append_val (state->line, ply);
  sk_game_play (state->game, move);
  if (state->count_offer != mover)
    state->count_offer = SK_NOBODY;
  lapse_resignation (state);
  g_clear_pointer (&state->review, g_free);
}

static SkSide
mover_at (const SkGameState *state, int ply)
{
  SkSide first = sk_game_position_at (state->game, 0)->turn;

  return ply % 2 == 0 ? first : sk_side_other (first);
}

int
sk_game_state_previous_turn (const SkGameState *state)
{
  int ply = sk_game_ply (state->game) - 1;

  while (ply >= 0 && state->seats[mover_at (state, ply)].kind != SK_SEAT_PERSON)
    ply--;
  return ply;
}

int
sk_game_state_next_turn (const SkGameState *state)
{
  int ply = sk_game_ply (state->game) + 1;

  if (state->seats[mover_at (state, ply)].kind != SK_SEAT_PERSON)
    ply++;
  return MIN (ply, (int) state->line->len);
}

void
sk_game_state_seek (SkGameState *state, int ply)
{
  sk_game_truncate (state->game, MIN (ply, sk_game_ply (state->game)));
  for (int i = sk_game_ply (state->game); i < ply; i++)
    sk_game_play (state->game, g_array_index (state->line, SkPly, i).move);

  state->clock = sk_clock_new (state->clock.control);
  for (int i = MAX (0, ply - 2); i < ply; i++)
    state->clock.left_us[mover_at (state, i)] =
        MAX (0, g_array_index (state->line, SkPly, i).left_us);

  state->count_offer = SK_NOBODY;
  state->computer_offer_ply = 0;
  lapse_resignation (state);
  state->aided = TRUE;
  sk_remarks_take_back (&state->remarks, ply);
  g_clear_pointer (&state->review, g_free);
}
