/* The built-in puzzles: positions in which exactly one line wins a piece, or a threat must be
 * met. */
#pragma once

#include "core/base/language.h"
#include "core/engine/search.h"

#define SK_LEAST_PUZZLE_RATING 100

typedef enum {
  SK_THEME_FREE_CAPTURE,
  SK_THEME_DEFENCE, /* The task is to lose nothing; in all other themes, to win a piece */
  SK_THEME_DOUBLE_THREAT,
  SK_THEME_UNBLOCKING,
  SK_THEME_LONG_ROUTE,
  SK_THEME_WINNING_EXCHANGE,
  SK_N_THEMES,
} SkTheme;

typedef struct {
  /* Store progress under this id. It survives changes to the set, and mirror images share it. */
  char id[17];
  SkRules rules;
  SkPosition start; /* The player is the side to move */
  SkLine solution;  /* Both sides' moves, ending with the player's */
  int rating;       /* The rating at which the computer solves it half the time; may be off scale */
  guint themes;     /* A bit for each SkTheme; perhaps none */
} SkPuzzle;

/* The built-in puzzles, easiest first. They live as long as the program. */
int sk_puzzle_count (void);
const SkPuzzle *sk_puzzle_get (int index);

/* The index of the puzzle with @id, or -1. */
int sk_puzzle_find (const char *id);

/* The index of everyone's puzzle on @day, such as g_date_get_julian () gives. It is of middling
 * difficulty, and does not return within a year. */
int sk_puzzle_of_day (guint32 day);

static inline gboolean
sk_puzzle_has_theme (const SkPuzzle *puzzle, SkTheme theme)
{
  return (puzzle->themes >> theme & 1) != 0;
}

const char *sk_theme_name (SkTheme theme, SkLanguage language);

/* A game from the start, with @plies of the solution played. */
SkGame *sk_puzzle_game (const SkPuzzle *puzzle, int plies);

/* Whether the legal @move is right at @ply. In a defence, any move that meets the threat is. */
gboolean sk_puzzle_accepts (const SkPuzzle *puzzle, int ply, SkMove move);

/* The other side's best or plainest line after the legal @move is played at @ply instead of the
 * solution. It is empty if the move ends the game. This blocks for some tens of milliseconds. */
SkLine sk_puzzle_refute (const SkPuzzle *puzzle, int ply, SkMove move, GCancellable *cancellable);

/* A key that does not change under symmetry or when the colours are swapped. */
guint64 sk_puzzle_key (const SkPosition *position, SkSteps steps);

/* These are for app/tools/mine-puzzles.c. The first computes the id and the themes from the other
 * fields. The others print and parse a row of data/puzzles.tsv. */
void sk_puzzle_describe (SkPuzzle *puzzle);
char *sk_puzzle_to_text (const SkPuzzle *puzzle);
gboolean sk_puzzle_parse (const char *row, SkPuzzle *puzzle) G_GNUC_WARN_UNUSED_RESULT;
