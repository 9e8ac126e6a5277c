/* The player's own puzzles: key moments that return until they are solved on separate days.
 * A day is any count of local days, such as g_date_get_julian () gives. */
#pragma once

#include "core/base/language.h"
#include "core/coach/review.h"

#define SK_DAYS_TO_LEARN 3     /* Solved on this many, it is learnt */
#define SK_MAX_OWN_PUZZLES 300 /* Beyond this the oldest are dropped, the learnt ones first */

/* A puzzle as it is posed this time, turned or mirrored. A plain value. */
typedef struct {
  guint64 id;
  int days_solved;
  SkRules rules;
  SkPosition before; /* Where the player went wrong, */
  SkReason reason;   /* and how: show it once the puzzle is over */
  /* The solver is the side to move, and has one move to find. After a move that gave a piece away,
   * the solver takes the other side and finds the punishment. */
  SkPosition start;
  SkLine solution; /* One answer, and what follows it */
  gboolean turned; /* Or mirrored: its points are not those of the game */
} SkOwnPuzzle;

/* What to do, without giving the answer away. */
char *sk_own_puzzle_task (const SkOwnPuzzle *puzzle, SkLanguage language);

/* Whether legal @move does the task; any that does is right. If it does not, @why, which may be
 * NULL, is its reason from the start, or none if it merely wins nothing. It blocks for some
 * milliseconds. */
gboolean sk_own_puzzle_accepts (const SkOwnPuzzle *puzzle, SkMove move, SkReason *why);

typedef struct SkOwnPuzzles SkOwnPuzzles;

/* @text may be any bytes. Rows that are damaged, or a later release's, are passed over and written
 * again as they were. */
SkOwnPuzzles *sk_own_puzzles_new (const char *text, gsize size);
GString *sk_own_puzzles_to_text (const SkOwnPuzzles *puzzles);
void sk_own_puzzles_free (SkOwnPuzzles *puzzles);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (SkOwnPuzzles, sk_own_puzzles_free)

/* Adds the key moments of @side, due at once, and returns how many were not there already. */
int sk_own_puzzles_add (SkOwnPuzzles *puzzles, const SkReview *review, const SkGame *game,
                        SkSide side);

typedef struct {
  int due, waiting, learnt; /* Today, on a later day, and never again */
} SkOwnPuzzleCounts;

SkOwnPuzzleCounts sk_own_puzzles_count (const SkOwnPuzzles *puzzles, int today);

/* The due puzzle that has waited longest; FALSE if none is due. */
gboolean sk_own_puzzles_next (const SkOwnPuzzles *puzzles, int today, SkOwnPuzzle *puzzle);

/* Notes the day's first answer to a puzzle, and ignores later ones. A wrong one brings it back
 * tomorrow, with its days to be earned again. */
void sk_own_puzzles_answer (SkOwnPuzzles *puzzles, guint64 id, gboolean solved, int today);
