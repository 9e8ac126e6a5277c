/* Writing a record in the championship's format. Whoever moves first is B, and sits at the top. */
#include "core/base/translate.h"
#include "core/record/chinese-championship.h"
#include "core/record/comment-escaping.h"
#include "core/record/date.h"

#define SIZE SK_CHAMPIONSHIP_SIZE

/* A bar would end the field. */
static void
write_field (GString *text, const char *value)
{
  for (; value && *value; value = g_utf8_next_char (value)) {
    gunichar character = g_utf8_get_char (value);

    g_string_append_unichar (text, character == '|' || character == 0xff5c ? '/'
                                   : g_unichar_iscntrl (character)         ? ' '
                                                                           : character);
  }
}

static void
write_date (const SkRecord *record, GString *text)
{
  const char *time = sk_record_tag (record, "Time");
  SkDate date;

  g_string_append_c (text, '#');
  if (record->date && sk_date_parse (record->date, &date)) {
    g_string_append_printf (text, "%d-%02d-%02d", date.year, date.month, date.day);
    if (time && g_regex_match_simple ("^[0-9]{2}:[0-9]{2}", time, 0, 0))
      g_string_append_printf (text, "-%.5s", time);
  } else {
    write_field (text, record->date);
  }
  write_field (g_string_append_c (text, '|'), sk_record_tag (record, "Site"));
  g_string_append_c (text, '\n');
}

static void
write_players (const SkRecord *record, SkSide first, GString *text)
{
  SkResult result = sk_game_result (record->game);

  write_field (g_string_append (text, "#先手方:"), record->names[first]);
  write_field (g_string_append (text, "|后手方:"), record->names[sk_side_other (first)]);
  if (result.reason == SK_ENDING_NONE || sk_result_is_void (result))
    g_string_append (text, "|未决胜");
  else if (result.winner == SK_NOBODY)
    g_string_append (text, "|平局");
  else
    g_string_append (text, result.winner == first ? "|先手胜" : "|后手胜");
  g_string_append (text, result.reason == SK_ENDING_TIMEOUT ? "（超时）\n" : "\n");
}

/* Converts between a point and the format's rows from the top and columns from the left. It is its
 * own inverse. */
static SkPoint
turn (SkPoint point, SkSide first)
{
  int column = sk_point_column (point), row = sk_point_row (point);

  return first == SK_WHITE ? sk_point (SIZE - 1 - column, row) : sk_point (column, SIZE - 1 - row);
}

static void
write_rows (const SkPosition *start, GString *text)
{
  for (int row = 0; row < SIZE; row++) {
    g_string_append_c (text, '!');
    for (int column = 0; column < SIZE; column++) {
      SkSide side = sk_position_side_at (start, turn (sk_point (column, row), start->turn));

      g_string_append_c (text, side == SK_NOBODY ? '0' : side == start->turn ? 'B' : 'R');
    }
    g_string_append_c (text, '\n');
  }
}

static void
write_point (SkPoint point, GString *text)
{
  g_string_append_c (text, (char) ('1' + sk_point_row (point)));
  g_string_append_c (text, (char) ('A' + sk_point_column (point)));
}

/* A second "#" keeps a comment from passing for the heading of another game. */
static void
write_comments (const SkNode *node, GString *text)
{
  g_autofree char *comment = sk_node_comment (node);
  g_auto (GStrv) lines = g_strsplit (comment ? comment : "", "\n", -1);

  for (char **line = lines; *line; line++) {
    gboolean misleads = sk_championship_names_players (*line) || sk_championship_names_date (*line);

    sk_comment_write (*line, FALSE, g_string_append (text, misleads ? "##" : "#"));
    g_string_append_c (text, '\n');
  }
}

gboolean
sk_record_write_championship (const SkRecord *record, GString *text, SkLanguage language,
                              GError **error)
{
  const SkPosition *start = sk_game_position_at (record->game, 0);
  const SkNode *node = sk_record_node (record, SK_ROOT);

  if (start->board->size != SIZE) {
    g_set_error_literal (
        error, SK_RECORD_ERROR, SK_RECORD_ERROR_UNWRITABLE,
        sk_translate (language, "The championship’s format has only the 6×6 board."));
    return FALSE;
  }
  if (text->len > 0)
    g_string_append_c (text, '\n');
  write_date (record, text);
  write_players (record, start->turn, text);
  write_rows (start, text);
  write_comments (node, text);
  while (node->ply < sk_game_ply (record->game)) {
    node = sk_record_node (record, node->next);
    g_string_append_c (text, node->ply % 2 == 1 ? 'B' : 'R');
    write_point (turn (node->move.from, start->turn), text);
    write_point (turn (node->move.to, start->turn),
                 g_string_append (text, node->captures ? "×" : "-"));
    write_comments (node, g_string_append_c (text, '\n'));
  }
  return TRUE;
}
