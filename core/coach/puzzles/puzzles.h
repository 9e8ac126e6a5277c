/* The built-in puzzles: positions in which a piece can be won, or a threat must be met. The prover
 * judges each move, so the stored solution is only one of the ways. */
#pragma once

#include "core/base/language.h"
#include "core/engine/search.h"

/* A move is judged by this many plies after it and any further captures: four moves in all. */
#define SK_PUZZLE_HORIZON 5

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

/* Whether the legal @move is right in @position, which is the start or follows from right moves and
 * their answers. Any move that keeps the task within reach is right, even if it makes no progress.
 * This and the next block for up to some tenths of a second. */
gboolean sk_puzzle_accepts (const SkPuzzle *puzzle, const SkPosition *position, SkMove move);

/* What follows a right @move: the other side's answer and then a right move, or nothing if the
 * puzzle is solved. */
SkLine sk_puzzle_continue (const SkPuzzle *puzzle, const SkPosition *position, SkMove move);

/* The other side's best or plainest line after any other @move. It is empty if the game is over. */
SkLine sk_puzzle_refute (const SkPuzzle *puzzle, const SkPosition *position, SkMove move,
                         GCancellable *cancellable);

/* Whether the side that has moved to @after can make sure of @lead within @horizon plies. */
gboolean sk_puzzle_reaches (const SkPosition *after, const SkRules *rules, int lead, int horizon);

/* A key that does not change under symmetry or when the colours are swapped. */
guint64 sk_puzzle_key (const SkPosition *position, SkSteps steps);

/* These are for app/tools/mine-puzzles.c. The first computes the id and the themes from the other
 * fields. The others print and parse a row of data/puzzles.tsv. */
void sk_puzzle_describe (SkPuzzle *puzzle);
char *sk_puzzle_to_text (const SkPuzzle *puzzle);
gboolean sk_puzzle_parse (const char *row, SkPuzzle *puzzle) G_GNUC_WARN_UNUSED_RESULT;
