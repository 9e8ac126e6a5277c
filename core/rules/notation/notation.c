#include "core/rules/notation/notation.h"

#include <stdlib.h>

#include "core/base/translate.h"
#include "core/rules/notation/sentences.h"

#define MAX_POSITION_BYTES 1024

G_DEFINE_QUARK (sk_notation_error, sk_notation_error)

SkPointName
sk_point_name (SkPoint point)
{
  return (SkPointName){ { (char) ('a' + sk_point_column (point)),
                          (char) ('1' + sk_point_row (point)) } };
}

SkMoveName
sk_move_name (const SkPosition *position, SkMove move)
{
  SkPointName from = sk_point_name (move.from);
  SkPointName to = sk_point_name (move.to);
  char mark = sk_position_is_capture (position, move) ? 'x' : '-';

  return (SkMoveName){ { from.text[0], from.text[1], mark, to.text[0], to.text[1] } };
}

int
sk_move_number (const SkGame *game, int ply)
{
  return (ply + (sk_game_position_at (game, 0)->turn == SK_BLACK)) / 2 + 1;
}

SkPositionText
sk_position_text (const SkPosition *position)
{
  static const char letters[] = "wb.";
  int size = position->board->size;
  SkPositionText result;
  gsize length = 0;

  for (int row = size - 1; row >= 0; row--) {
    for (int column = 0; column < size; column++)
      result.text[length++] = letters[sk_position_side_at (position, sk_point (column, row))];
    result.text[length++] = row > 0 ? '/' : ' ';
  }
  g_snprintf (result.text + length, sizeof result.text - length, "%c %d", letters[position->turn],
              position->quiet_plies);
  return result;
}

static int
compare_names (const void *a, const void *b, void *position)
{
  return strcmp (sk_move_name (position, *(const SkMove *) a).text,
                 sk_move_name (position, *(const SkMove *) b).text);
}

void
sk_move_list_sort (SkMoveList *list, const SkPosition *position)
{
  qsort_r (list->moves, (gsize) list->length, sizeof (SkMove), compare_names, (void *) position);
}

gboolean
sk_is_space (gunichar character)
{
  return g_unichar_isspace (character) || character == 0x200b || character == 0xfeff ||
         character == 0x85;
}

static const char *
skip_space (const char *text)
{
  while (sk_is_space (g_utf8_get_char (text)))
    text = g_utf8_next_char (text);
  return text;
}

const char *
sk_skip_space_in_line (const char *text)
{
  while (!g_ascii_isgraph (*text) && *text != '\n' && *text != '\r' &&
         sk_is_space (g_utf8_get_char (text)))
    text = g_utf8_next_char (text);
  return text;
}

gboolean
sk_is_dash (gunichar character)
{
  return character == '-' || character == 0x2212 ||
         g_unichar_type (character) == G_UNICODE_DASH_PUNCTUATION;
}

/* Skips "-", "x" or an arrow, such as "->", "=>" or "→". */
static const char *
skip_move_mark (const char *text)
{
  gunichar character = g_utf8_get_char (text);
  const char *head = text;

  while (*head == '-' || *head == '=')
    head++;
  if (*head == '>')
    return head + 1;
  if (character == 'x' || character == 'X' || character == 0xd7 || character == 0x2192 ||
      sk_is_dash (character))
    return g_utf8_next_char (text);
  return text;
}

const char *
sk_point_scan (const char *text, SkPoint *point)
{
  const char *end = text + 1;
  int column, row;

  if (!g_ascii_isalpha (text[0]) || !g_ascii_isdigit (text[1]))
    return NULL;
  while (g_ascii_isdigit (*end))
    end++;

  column = g_ascii_tolower (text[0]) - 'a';
  row = end == text + 2 ? text[1] - '1' : -1;
  *point =
      column < SK_MAX_SIZE && row >= 0 && row < SK_MAX_SIZE ? sk_point (column, row) : SK_NO_POINT;
  return end;
}

const char *
sk_move_scan (const char *text, SkMove *move)
{
  text = sk_point_scan (text, &move->from);
  if (text == NULL)
    return NULL;
  text = sk_skip_space_in_line (skip_move_mark (sk_skip_space_in_line (text)));
  return sk_point_scan (text, &move->to);
}

gboolean
sk_move_parse (const char *text, SkMove *move)
{
  if (!g_utf8_validate (text, -1, NULL))
    return FALSE;
  text = sk_move_scan (skip_space (text), move);
  return text != NULL && *skip_space (text) == '\0';
}

SkVerdict
sk_judge_text (const SkPosition *position, SkSteps steps, const char *text)
{
  SkMove move;

  if (!sk_move_parse (text, &move))
    return (SkVerdict){ SK_REFUSAL_NOT_A_MOVE, SK_NO_MOVE, SK_NO_POINT, FALSE };
  return sk_judge (position, steps, move);
}

#define MALFORMED(error, ...)                                                                      \
  (g_set_error (error, SK_NOTATION_ERROR, SK_NOTATION_ERROR_MALFORMED, __VA_ARGS__), FALSE)

static gboolean
parse_row (const char *text, int row, SkPosition *position, SkLanguage language, GError **error)
{
  int size = position->board->size;
  int column = 0;

  for (; *text; text = g_utf8_next_char (text)) {
    char letter = g_ascii_tolower (*text);

    if (letter == 'w' || letter == 'b') {
      if (column < size)
        sk_position_put (position, sk_point (column, row), letter == 'w' ? SK_WHITE : SK_BLACK);
      column++;
    } else if (letter == '.') {
      column++;
    } else if (letter >= '1' && letter <= '9') {
      column += letter - '0';
    } else if (g_str_has_prefix (text, "…")) { /* A word processor's three full stops */
      column += 3;
    } else {
      g_autofree char *stray = g_utf8_substring (text, 0, 1);

      return MALFORMED (
          error,
          sk_translate (language, "Row %d holds “%s”; a row takes w, b, full stops and digits"),
          row + 1, stray);
    }
  }
  if (column != size)
    return MALFORMED (error, sk_translate (language, "Row %d should have %d points, not %d"),
                      row + 1, size, column);
  return TRUE;
}

static gboolean
parse_rows (const char *text, SkPosition *position, SkLanguage language, GError **error)
{
  g_auto (GStrv) rows = g_strsplit (text, "/", -1);
  int size = (int) g_strv_length (rows);

  if (!sk_size_is_valid (size))
    return MALFORMED (
        error, sk_translate (language, "A position has 6 or 8 rows with “/” between them, not %d"),
        size);

  *position = sk_position_empty (size);
  for (int i = 0; i < size; i++)
    if (!parse_row (rows[i], size - 1 - i, position, language, error))
      return FALSE;
  return TRUE;
}

/* Returns the next word, which is empty at the end of the text. */
static char *
take_word (const char **text)
{
  const char *start = skip_space (*text);

  for (*text = start; **text && !sk_is_space (g_utf8_get_char (*text));)
    *text = g_utf8_next_char (*text);
  return g_strndup (start, (gsize) (*text - start));
}

static gboolean
parse_words (const char *text, SkPosition *position, SkLanguage language, GError **error)
{
  g_autofree char *rows = take_word (&text);
  g_autofree char *turn = take_word (&text);
  g_autofree char *counter = take_word (&text);
  g_autofree char *extra = take_word (&text);
  guint64 quiet_plies = 0;

  if (!parse_rows (rows, position, language, error))
    return FALSE;
  if (g_ascii_strcasecmp (turn, "w") != 0 && g_ascii_strcasecmp (turn, "b") != 0)
    return MALFORMED (error, "%s",
                      sk_translate (language, "After the rows comes the side to move: w or b"));
  if (*counter && !g_ascii_string_to_unsigned (counter, 10, 0, SK_MAX_PLIES, &quiet_plies, NULL))
    return MALFORMED (
        error,
        sk_translate (language,
                      "The plies since the last capture should be a number from 0 to %d, not “%s”"),
        SK_MAX_PLIES, counter);
  if (*extra)
    return MALFORMED (error, sk_translate (language, "Unexpected “%s” after the position"), extra);

  position->turn = g_ascii_tolower (*turn) == 'w' ? SK_WHITE : SK_BLACK;
  position->quiet_plies = (int) quiet_plies;
  return TRUE;
}

gboolean
sk_position_parse (const char *text, SkPosition *position, SkLanguage language, GError **error)
{
  SkPosition parsed;

  if (strnlen (text, MAX_POSITION_BYTES) == MAX_POSITION_BYTES)
    return MALFORMED (error, "%s",
                      sk_translate (language, "The text is too long to be a position"));
  if (!g_utf8_validate (text, -1, NULL))
    return MALFORMED (error, "%s", sk_translate (language, "The position is not UTF-8 text"));
  if (!parse_words (text, &parsed, language, error) ||
      !sk_position_check (&parsed, language, error))
    return FALSE;

  *position = parsed;
  return TRUE;
}

gboolean
sk_position_check (const SkPosition *position, SkLanguage language, GError **error)
{
  int most = position->board->pieces_a_side;

  if (sk_position_occupied (position) == 0) {
    g_set_error_literal (error, SK_NOTATION_ERROR, SK_NOTATION_ERROR_IMPOSSIBLE,
                         sk_translate (language, "There are no pieces on the board"));
    return FALSE;
  }
  for (SkSide side = SK_WHITE; side <= SK_BLACK; side++) {
    if (sk_position_count (position, side) > most) {
      g_set_error (
          error, SK_NOTATION_ERROR, SK_NOTATION_ERROR_IMPOSSIBLE,
          sk_translate (language, "%s has %d pieces, but a side has at most %d on this board"),
          sk_side_name (side, language), sk_position_count (position, side), most);
      return FALSE;
    }
  }
  return TRUE;
}
