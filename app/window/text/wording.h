/* The text for players, moves and clocks that several views share. */
#pragma once

#include <glib/gi18n-lib.h>

#include "core/base/translate.h"
#include "core/rules/position.h"
#include "core/table/table.h"

/* "You", "Computer · Medium" or a name, for @side among the two @seats of a game. */
char *sk_player_title (const SkSeat seats[2], SkSide side);

/* Both players, White first. */
char *sk_game_title (const SkSeat seats[2]);

/* "e2×e4", for @move about to be played in @position. */
char *sk_move_label (const SkPosition *position, SkMove move);

/* Frees @sentence, which may be NULL, and returns a copy with "×" in its captures. */
char *sk_typeset (char *sentence);

/* A move as a sentence, for a screen reader. */
char *sk_move_speech (const SkPosition *position, SkMove move);

#define SK_TENTHS_BELOW_MS 10000

/* "1:05:00", "4:59" or "0:09.9", rounded up: zero shows only when the flag has fallen. */
char *sk_format_clock (gint64 milliseconds);

/* The time until that text changes on a running clock, or 0 once the time is up. */
guint sk_clock_good_for_ms (gint64 milliseconds);

/* "5 min + 3 s" or "No clock". */
char *sk_time_control_words (SkTimeControl time);

/* The side of the only person at @table, whom texts call "you"; otherwise SK_NOBODY. */
SkSide sk_lone_person (SkTable *table);

/* The subject of a sentence about @side: a name, "The computer" or "White". */
const char *sk_player_subject (SkTable *table, SkSide side);

/* "You would lose, 11 to 12.": what counting the pieces at @table would give now. */
char *sk_count_forecast (SkTable *table);

/* Adds a sentence to @text on a line of its own. */
void sk_add_line (GString *text, const char *format, ...) G_GNUC_PRINTF (2, 3);
