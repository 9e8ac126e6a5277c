/* The player's own puzzles: key moments of their games, which are repeated until they have been
 * solved on several days. A day is a count of local days, such as g_date_get_julian () returns. */
#pragma once

#include "core/base/language.h"
#include "core/coach/review.h"

#define SK_DAYS_TO_LEARN 3     /* A puzzle that is solved on this many days is learnt */
#define SK_MAX_OWN_PUZZLES 300 /* The oldest are dropped, learnt ones first */

/* A puzzle as it is shown this time, perhaps turned or mirrored. It holds nothing to free. */
typedef struct {
  guint64 id;
  int days_solved;
  SkRules rules;
  SkPosition before; /* The position in which the player went wrong */
  SkReason reason;   /* The error; show it once the puzzle is over */
  /* The player is the side to move, and must find one move. If the error gave a piece away, the
   * player takes the other side and finds the capture. */
  SkPosition start;
  SkLine solution; /* One answer, and what follows it */
  gboolean turned; /* Turned or mirrored, so its points differ from the game's */
} SkOwnPuzzle;

/* The instruction, which does not give the answer away. */
char *sk_own_puzzle_task (const SkOwnPuzzle *puzzle, SkLanguage language);

/* Whether the legal @move solves the puzzle; several moves may. If not, @why is set to what is
 * wrong with it, or to no reason if it only wins nothing. @why may be NULL. This blocks for some
 * milliseconds. */
gboolean sk_own_puzzle_accepts (const SkOwnPuzzle *puzzle, SkMove move, SkReason *why);

typedef struct SkOwnPuzzles SkOwnPuzzles;

/* @text may be any bytes. Rows that are damaged or from a later release are skipped, and are
 * written back unchanged. */
SkOwnPuzzles *sk_own_puzzles_new (const char *text, gsize size);
GString *sk_own_puzzles_to_text (const SkOwnPuzzles *puzzles);
void sk_own_puzzles_free (SkOwnPuzzles *puzzles);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (SkOwnPuzzles, sk_own_puzzles_free)

/* Adds the key moments of @side, due at once, and returns how many were not there already. */
int sk_own_puzzles_add (SkOwnPuzzles *puzzles, const SkReview *review, const SkGame *game,
                        SkSide side);

typedef struct {
  int due, waiting, learnt; /* Due today, due on a later day, and never due again */
} SkOwnPuzzleCounts;

SkOwnPuzzleCounts sk_own_puzzles_count (const SkOwnPuzzles *puzzles, int today);

/* The due puzzle that has waited longest; FALSE if none is due. */
gboolean sk_own_puzzles_next (const SkOwnPuzzles *puzzles, int today, SkOwnPuzzle *puzzle);

/* Records the day's first answer to a puzzle, and ignores later ones. A wrong answer resets its
 * days solved, and makes it due tomorrow. */
void sk_own_puzzles_answer (SkOwnPuzzles *puzzles, guint64 id, gboolean solved, int today);
