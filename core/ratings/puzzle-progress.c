#include "core/ratings/puzzle-progress.h"

#include "core/engine/strength.h"
#include "core/engine/transposition.h"

/* The computer rated the puzzles, and people find other things hard. */
#define PUZZLE_DEVIATION 100

/* A puzzle this far below the solver is solved two times in three. */
#define COMFORT 120

/* Each of these counts as so many points of misfit. Chance mixes the kinds of puzzle. */
#define MOST_CHANCE 150
#define MISSED 300
#define SOLVED 10000
#define JUST_CHOSEN 100000

/* A puzzle that is passed over waits for this many others. */
#define REST 20

static GHashTable *
make_set (const char *const *ids)
{
  GHashTable *set = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (; *ids; ids++)
    g_hash_table_add (set, g_strdup (*ids));
  return set;
}

static int
guess_rating (const SkSolver *solver)
{
  g_autoptr (GPtrArray) solved = g_ptr_array_new ();

  for (int i = 0; i < sk_puzzle_count (); i++)
    if (sk_solver_has_solved (solver, sk_puzzle_get (i)))
      g_ptr_array_add (solved, (gpointer) sk_puzzle_get (i));
  if (solved->len == 0)
    return SK_MIN_RATING;
  return MAX (((const SkPuzzle *) solved->pdata[solved->len / 2])->rating, SK_MIN_RATING);
}

SkSolver *
sk_solver_new (const char *const *solved, const char *const *missed, double rating,
               double deviation)
{
  SkSolver *solver = g_new (SkSolver, 1);

  *solver = (SkSolver){ SK_RATING_NEW, make_set (solved), make_set (missed),
                        .last_choice = g_new0 (int, sk_puzzle_count ()) };
  if (rating >= SK_LEAST_PUZZLE_RATING && rating <= SK_MAX_RATING && deviation > 0 &&
      deviation <= SK_RATING_NEW.deviation) {
    solver->rating.rating = rating;
    solver->rating.deviation = deviation;
  } else {
    solver->rating.rating = guess_rating (solver);
  }
  return solver;
}

void
sk_solver_free (SkSolver *solver)
{
  g_hash_table_unref (solver->solved);
  g_hash_table_unref (solver->missed);
  g_free (solver->last_choice);
  g_free (solver);
}

gboolean
sk_solver_has_solved (const SkSolver *solver, const SkPuzzle *puzzle)
{
  return g_hash_table_contains (solver->solved, puzzle->id);
}

static int
misfit (const SkSolver *solver, int index)
{
  const SkPuzzle *puzzle = sk_puzzle_get (index);
  int last = solver->last_choice[index];

  return ABS (puzzle->rating + COMFORT - (int) solver->rating.rating) +
         (int) (sk_mix (g_str_hash (puzzle->id) + (guint64) solver->rating.rating) % MOST_CHANCE) +
         JUST_CHOSEN * (last > 0 && solver->choices - last < REST) +
         MISSED * g_hash_table_contains (solver->missed, puzzle->id) +
         SOLVED * sk_solver_has_solved (solver, puzzle);
}

int
sk_solver_choose (SkSolver *solver, SkTheme theme, const SkPuzzle *shown)
{
  int best = 0;
  int least = G_MAXINT;

  for (int i = 0; i < sk_puzzle_count (); i++)
    if ((theme == SK_ANY_THEME || sk_puzzle_has_theme (sk_puzzle_get (i), theme)) &&
        sk_puzzle_get (i) != shown && misfit (solver, i) < least) {
      best = i;
      least = misfit (solver, i);
    }
  solver->last_choice[best] = ++solver->choices;
  return best;
}

void
sk_solver_answer (SkSolver *solver, const SkPuzzle *puzzle, gboolean solved)
{
  SkRatedGame game = { { puzzle->rating, PUZZLE_DEVIATION }, solved };

  if (sk_solver_has_solved (solver, puzzle))
    return;
  if (!g_hash_table_remove (solver->missed, puzzle->id)) {
    solver->rating = sk_rating_update (solver->rating, &game, 1);
    solver->rating.rating = CLAMP (solver->rating.rating, SK_LEAST_PUZZLE_RATING, SK_MAX_RATING);
  }
  g_hash_table_add (solved ? solver->solved : solver->missed, g_strdup (puzzle->id));
}
