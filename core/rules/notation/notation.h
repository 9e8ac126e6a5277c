/* Points, moves and positions as text. */
#pragma once

#include "core/base/language.h"
#include "core/rules/game.h"

#define SK_NOTATION_ERROR (sk_notation_error_quark ())
GQuark sk_notation_error_quark (void);

typedef enum {
  SK_NOTATION_ERROR_MALFORMED,
  SK_NOTATION_ERROR_IMPOSSIBLE,
} SkNotationError;

/* Short texts are returned by value. Without a variable, `sk_point_name (point).text` lasts to
 * the end of its statement. */
typedef struct {
  char text[3];
} SkPointName;

typedef struct {
  char text[6];
} SkMoveName;

typedef struct {
  char text[88];
} SkPositionText;

SkPointName sk_point_name (SkPoint point);

/* "b2-c3" or "e2xe4", for @move about to be played in @position. */
SkMoveName sk_move_name (const SkPosition *position, SkMove move);

/* The number of the move at @ply, from 1. Black shares White's. */
int sk_move_number (const SkGame *game, int ply);

SkPositionText sk_position_text (const SkPosition *position);

/* Sorts @list bytewise by the moves' names. */
void sk_move_list_sort (SkMoveList *list, const SkPosition *position);

/* These also accept what pasting and word processors add: zero-width spaces, byte order marks and
 * every kind of dash. */
gboolean sk_is_space (gunichar character);
gboolean sk_is_dash (gunichar character);
const char *sk_skip_space_in_line (const char *text);

/* Reads a point from the start of @text and returns what follows it, or NULL. A well-formed point
 * that no board has, such as "z9", is read as SK_NO_POINT. */
const char *sk_point_scan (const char *text, SkPoint *point);

/* As sk_point_scan (), for a move in any of its spellings, on one line. @text must be valid UTF-8.
 */
const char *sk_move_scan (const char *text, SkMove *move);

/* Reads @text, which may be any bytes, as exactly one move. */
gboolean sk_move_parse (const char *text, SkMove *move) G_GNUC_WARN_UNUSED_RESULT;

/* Reads and judges in one go; text that is no move gets SK_REFUSAL_NOT_A_MOVE. */
SkVerdict sk_judge_text (const SkPosition *position, SkSteps steps, const char *text);

/* @text may be any bytes. On failure @position is untouched and @error is in @language. */
gboolean sk_position_parse (const char *text, SkPosition *position, SkLanguage language,
                            GError **error) G_GNUC_WARN_UNUSED_RESULT;

/* Refuses what no game can reach: an empty board, or more pieces than a side starts with. */
gboolean sk_position_check (const SkPosition *position, SkLanguage language,
                            GError **error) G_GNUC_WARN_UNUSED_RESULT;
