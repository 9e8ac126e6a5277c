#include "core/game/game-state.h"

#include "core/engine/strength.h"

SkSheet *
sk_sheet_new (SkGame *game, const SkSeat seats[2], SkTimeControl time)
{
  SkSheet *sheet = g_new0 (SkSheet, 1);

  sheet->started = sheet->changed = g_get_real_time () / G_USEC_PER_SEC;
  sheet->game = game;
  sheet->line = g_array_sized_new (FALSE, FALSE, sizeof (SkPly), 64);
  sheet->clock = sk_clock_new (time);
  sk_remarks_init (&sheet->remarks);
  sheet->count_offer = sheet->rematch.offer = SK_NOBODY;
  for (SkSide side = SK_WHITE; side <= SK_BLACK; side++) {
    const char *name = seats[side].name;
    gboolean computer = seats[side].kind == SK_SEAT_COMPUTER;

    sheet->seats[side] = seats[side];
    sheet->seats[side].level = computer ? seats[side].level : 0;
    sheet->seats[side].rating = computer ? seats[side].rating : 0;
    if (sheet->seats[side].rating != 0)
      sheet->seats[side].level = sk_level_nearest (sk_game_rules (game), seats[side].rating);
    sheet->seats[side].name = !computer && name && *name ? sk_record_shorten (name) : NULL;
  }
  return sheet;
}

void
sk_sheet_free (SkSheet *sheet)
{
  if (sheet == NULL)
    return;
  sk_game_free (sheet->game);
  g_array_unref (sheet->line);
  g_free ((char *) sheet->seats[SK_WHITE].name);
  g_free ((char *) sheet->seats[SK_BLACK].name);
  g_free (sheet->kept_for);
  g_free (sheet->imported_from);
  g_free (sheet->notes);
  sk_remarks_clear (&sheet->remarks);
  g_free (sheet->review);
  g_free (sheet);
}

SkSheet *
sk_sheet_from_record (const SkRecord *record)
{
  SkSeat seats[] = { sk_seat_from_name (record->names[SK_WHITE]),
                     sk_seat_from_name (record->names[SK_BLACK]) };
  SkSheet *sheet = sk_sheet_new (sk_game_copy (record->game), seats, (SkTimeControl){ 0 });
  g_autoptr (GDateTime) date = sk_record_parse_date (record);

  for (int i = 0; i < sk_game_ply (record->game); i++) {
    SkPly ply = { sk_game_move_at (record->game, i), SK_NO_TIME };

    g_array_append_val (sheet->line, ply);
  }
  if (date != NULL)
    sheet->started = g_date_time_to_unix (date);
  sheet->imported_from = sk_record_to_text (record);
  return sheet;
}

SkRecord *
sk_sheet_read_source (const SkSheet *sheet)
{
  const char *text = sheet->notes ? sheet->notes : sheet->imported_from;

  return text ? sk_record_from_text (text) : NULL;
}

gint64
sk_sheet_left_ms (const SkSheet *sheet, int ply)
{
  gint64 left_us = g_array_index (sheet->line, SkPly, ply).left_us;

  if (!sk_clock_is_used (&sheet->clock) || left_us == SK_NO_TIME)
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
add_times (const SkSheet *sheet, SkRecord *record)
{
  SkNodeId id = SK_ROOT;

  add_time_control (record, sheet->clock.control);
  for (int ply = 0; ply < sk_game_ply (sheet->game); ply++) {
    id = sk_record_node (record, id)->next;
    sk_record_set_times (record, id, sk_sheet_left_ms (sheet, ply),
                         g_array_index (sheet->line, SkPly, ply).spent_ms);
  }
}

SkRecord *
sk_sheet_to_record (const SkSheet *sheet, SkLanguage language)
{
  g_autoptr (SkRecord) source = sk_sheet_read_source (sheet);

  return sk_sheet_to_record_with (sheet, source, language);
}

SkRecord *
sk_sheet_to_record_with (const SkSheet *sheet, const SkRecord *source, SkLanguage language)
{
  SkRecord *record = sk_record_new (sheet->game, NULL, NULL);

  for (SkSide side = SK_WHITE; side <= SK_BLACK; side++)
    record->names[side] =
        source ? g_strdup (source->names[side]) : sk_seat_record_name (&sheet->seats[side]);
  if (source != NULL) {
    record->date = g_strdup (source->date);
    sk_record_copy_notes (record, source);
  } else {
    sk_record_set_date (record, sheet->started);
  }
  if (sk_clock_is_used (&sheet->clock))
    add_times (sheet, record);
  /* Notes on the finished game began with its remarks, and lack only those that were deleted. */
  if (sk_game_is_over (sheet->game) && !(source && sk_game_is_over (source->game) &&
                                         sk_game_ply (source->game) == sk_game_ply (sheet->game)))
    sk_remarks_annotate (&sheet->remarks, record, language);
  return record;
}

SkSheet *
sk_sheet_fork (const SkSheet *sheet)
{
  SkSheet *copy = sk_sheet_new (sk_game_copy (sheet->game), sheet->seats, sheet->clock.control);

  g_array_append_vals (copy->line, sheet->line->data, sheet->line->len);
  copy->imported_from = g_strdup (sheet->imported_from);
  copy->notes = g_strdup (sheet->notes);
  return copy;
}

SkStatus
sk_sheet_status (const SkSheet *sheet)
{
  return sk_status_of (sheet->seats, sk_game_result (sheet->game));
}

gboolean
sk_sheet_has_seat (const SkSheet *sheet, SkSeatKind kind)
{
  return sheet->seats[SK_WHITE].kind == kind || sheet->seats[SK_BLACK].kind == kind;
}

char *
sk_sheet_player_key (const SkSheet *sheet, SkSide side)
{
  g_autofree char *name = sk_seat_name (&sheet->seats[side], SK_ENGLISH);

  return sk_name_key (name);
}

gboolean
sk_sheet_is_hosted (const SkSheet *sheet)
{
  return sk_sheet_has_seat (sheet, SK_SEAT_REMOTE) || *sheet->terms.contest != '\0';
}

gboolean
sk_sheet_is_person_against_computer (const SkSheet *sheet)
{
  return sheet->terms.remote_person && sk_sheet_has_seat (sheet, SK_SEAT_COMPUTER) &&
         *sheet->terms.contest == '\0';
}

static void
lapse_resignation (SkSheet *sheet)
{
  if (sheet->resignation == SK_RESIGNATION_OFFERED)
    sheet->resignation = SK_RESIGNATION_DECLINED;
}

void
sk_sheet_play (SkSheet *sheet, SkMove move, gint64 now)
{
  SkSide mover = sk_game_position (sheet->game)->turn;
  SkPly ply = { move, SK_NO_TIME };

  sk_clock_press (&sheet->clock, now);
  ply.left_us = sheet->clock.left_us[mover];
  g_array_set_size (sheet->line, sk_game_ply (sheet->game));
  g_array_append_val (sheet->line, ply);
  sk_game_play (sheet->game, move);
  if (sheet->count_offer != mover)
    sheet->count_offer = SK_NOBODY;
  lapse_resignation (sheet);
  g_clear_pointer (&sheet->review, g_free);
}

static SkSide
mover_at (const SkSheet *sheet, int ply)
{
  SkSide first = sk_game_position_at (sheet->game, 0)->turn;

  return ply % 2 == 0 ? first : sk_side_other (first);
}

int
sk_sheet_previous_turn (const SkSheet *sheet)
{
  int ply = sk_game_ply (sheet->game) - 1;

  while (ply >= 0 && sheet->seats[mover_at (sheet, ply)].kind != SK_SEAT_PERSON)
    ply--;
  return ply;
}

int
sk_sheet_next_turn (const SkSheet *sheet)
{
  int ply = sk_game_ply (sheet->game) + 1;

  if (sheet->seats[mover_at (sheet, ply)].kind != SK_SEAT_PERSON)
    ply++;
  return MIN (ply, (int) sheet->line->len);
}

void
sk_sheet_seek (SkSheet *sheet, int ply)
{
  sk_game_truncate (sheet->game, MIN (ply, sk_game_ply (sheet->game)));
  for (int i = sk_game_ply (sheet->game); i < ply; i++)
    sk_game_play (sheet->game, g_array_index (sheet->line, SkPly, i).move);

  sheet->clock = sk_clock_new (sheet->clock.control);
  for (int i = MAX (0, ply - 2); i < ply; i++)
    sheet->clock.left_us[mover_at (sheet, i)] =
        MAX (0, g_array_index (sheet->line, SkPly, i).left_us);

  sheet->count_offer = SK_NOBODY;
  sheet->computer_offer_ply = 0;
  lapse_resignation (sheet);
  sheet->aided = TRUE;
  sk_remarks_take_back (&sheet->remarks, ply);
  g_clear_pointer (&sheet->review, g_free);
}
