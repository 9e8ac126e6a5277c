/* The text for players and their prospects that several views share. */
#pragma once

#include <glib/gi18n-lib.h>

#include "core/base/translate.h"
#include "core/ratings/rating.h"
#include "core/rules/position.h"
#include "core/table/table.h"

/* "You", "Computer · Medium" or a name, for @side among the two @seats of a game. */
char *sk_player_title (const SkSeat seats[2], SkSide side);

/* Both players, White first. */
char *sk_game_title (const SkSeat seats[2]);

/* "850 ± 150", or "850 (provisional)". */
char *sk_rating_text (SkRating rating);

/* The side of the only person at @table, whom texts call "you"; otherwise SK_NOBODY. */
SkSide sk_lone_person (SkTable *table);

/* The subject of a sentence about @side: a name, "The computer" or "White". */
const char *sk_player_subject (SkTable *table, SkSide side);

/* "You would lose, 11 to 12.": what counting the pieces at @table would give now. */
char *sk_count_forecast (SkTable *table);

/* Adds a sentence to @text on a line of its own. */
void sk_add_line (GString *text, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* The engine's @score for @side as it is always shown, with White's share first: "62–38". */
char *sk_score_label (int score, SkSide side);
