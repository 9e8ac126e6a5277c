#include "core/coach/puzzles/own-puzzles.h"

#include "core/coach/engine-lines.h"
#include "core/coach/puzzles/puzzles.h"
#include "core/coach/sentence-builder.h"
#include "core/rules/notation/enum-strings.h"
#include "core/rules/notation/notation.h"
#include "core/rules/symmetry.h"

/* Each row starts with its own version, so damage to one row cannot affect another. */
#define FORMAT "puzzle 1"

enum {
  VERSION,
  STEPS,
  COUNT_AFTER,
  POSITION,
  REASON,
  ANSWERS,
  DAYS_SOLVED,
  LAST_DAY,
  N_FIELDS
};

typedef struct {
  SkRules rules;
  SkPosition position;
  SkReason reason;
  int answers, days_solved;
  int last_day; /* The day of the last answer, if any */
} Entry;

struct SkOwnPuzzles {
  GArray *entries;   /* Oldest first */
  GString *unparsed; /* The rows that could not be parsed */
};

/* The days until a puzzle is due again, indexed by the days on which it has been solved. */
static const int rest_days[SK_DAYS_TO_LEARN] = { 1, 1, 3 };

/* Whether the player takes the attacker's side. Nearly any move avoids stepping into an attack, so
 * what needs practice is seeing the attack. */
static gboolean
changes_sides (const SkReason *reason)
{
  return sk_reason_is_loss (reason) && reason->kind != SK_REASON_IGNORES_THREAT;
}

static gboolean
is_attack (const SkReason *reason)
{
  return changes_sides (reason) || sk_reason_is_miss (reason);
}

/* The pieces that an attack must win, counted from before the move that was played. */
static int
count_prize (const SkOwnPuzzle *puzzle)
{
  SkPosition end = sk_line_position (&puzzle->solution, &puzzle->start, puzzle->solution.length);
  SkSide side = puzzle->start.turn;

  return MAX (sk_position_lead (&end, side) - sk_position_lead (&puzzle->before, side), 1);
}

char *
sk_own_puzzle_task (const SkOwnPuzzle *puzzle, SkLanguage language)
{
  SkSentenceBuilder builder = sk_sentence_start (puzzle->start.turn, SK_NOBODY, language);
  const char *task = N_ ("{side} is about to lose a piece. Find a move that saves it.");

  if (changes_sides (&puzzle->reason) && puzzle->turned)
    task = N_ ("Turned or mirrored, your move becomes {move}. Now take the other side. Find how "
               "{side} wins {pieces}.");
  else if (changes_sides (&puzzle->reason))
    task = N_ (
        "In your game you played {move}. Now take the other side. Find how {side} wins {pieces}.");
  else if (sk_reason_is_miss (&puzzle->reason))
    task = N_ ("You missed this in a game. Find how {side} wins {pieces}.");
  else if (puzzle->reason.kind == SK_REASON_ENDING)
    task = N_ ("{side} is about to lose on the count. Find a move that keeps the game going.");
  sk_sentence_add (&builder, (SkWording){ .by_colour = task });
  sk_sentence_fill (&builder, "{move}", sk_move_name (&puzzle->before, puzzle->reason.move).text);
  sk_sentence_fill_pieces (&builder, "{pieces}", count_prize (puzzle));
  return sk_sentence_finish (&builder);
}

gboolean
sk_own_puzzle_accepts (const SkOwnPuzzle *puzzle, SkMove move, SkReason *why)
{
  SkMove answer = puzzle->solution.moves[0];
  SkPosition after = sk_position_after (&puzzle->start, move);
  int goal = sk_position_lead (&puzzle->before, puzzle->start.turn) + count_prize (puzzle);
  SkReason reason = { 0 };
  gboolean right = sk_move_equal (move, answer);

  if (!right && is_attack (&puzzle->reason))
    right = sk_puzzle_reaches (&after, &puzzle->rules, goal,
                               MAX (SK_PUZZLE_HORIZON, puzzle->reason.foresight + 1));
  if (!right) {
    reason = puzzle->reason.kind == SK_REASON_ENDING
                 ? sk_reason_find_ending (&puzzle->start, &puzzle->rules, move, answer)
                 : sk_reason_find_loss (&puzzle->start, &puzzle->rules, move, SK_REASON_HORIZON,
                                        SK_REASON_HORIZON);
    right = !is_attack (&puzzle->reason) && reason.kind == SK_REASON_NONE;
  }
  if (why)
    *why = reason;
  return right;
}

static guint64
id_of (const Entry *entry)
{
  return sk_puzzle_key (&entry->position, entry->rules.steps);
}

/* A puzzle is first shown as it was played, and then in each of its symmetries in turn. */
static SkOwnPuzzle
present (const Entry *entry)
{
  int symmetry = entry->answers % sk_count_symmetries (entry->rules.steps);
  int size = entry->rules.size;
  SkOwnPuzzle puzzle = { id_of (entry), entry->days_solved, entry->rules, sk_position_empty (size),
                         entry->reason };
  SkReason *reason = &puzzle.reason;
  int skipped = changes_sides (reason);

  puzzle.turned = symmetry != 0;
  puzzle.before.turn = entry->position.turn;
  puzzle.before.quiet_plies = entry->position.quiet_plies;
  for (guint64 points = sk_position_occupied (&entry->position); points;) {
    SkPoint point = sk_points_pop (&points);

    sk_position_put (&puzzle.before, sk_symmetry_point (symmetry, size, point),
                     sk_position_side_at (&entry->position, point));
  }
  reason->move = sk_symmetry_move (symmetry, size, reason->move);
  reason->better = sk_symmetry_move (symmetry, size, reason->better);
  for (int i = 0; i < reason->line.length; i++)
    reason->line.moves[i] = sk_symmetry_move (symmetry, size, reason->line.moves[i]);

  puzzle.start = sk_line_position (&reason->line, &puzzle.before, skipped);
  puzzle.solution = (SkLine){ .length = 1, .moves = { reason->better } };
  if (is_attack (reason)) {
    puzzle.solution.length = reason->line.length - skipped;
    memcpy (puzzle.solution.moves, reason->line.moves + skipped,
            puzzle.solution.length * sizeof (SkMove));
  }
  return puzzle;
}

static Entry *
entry_at (const SkOwnPuzzles *puzzles, guint index)
{
  return &g_array_index (puzzles->entries, Entry, index);
}

static Entry *
find_entry (const SkOwnPuzzles *puzzles, guint64 id)
{
  for (guint i = 0; i < puzzles->entries->len; i++)
    if (id_of (entry_at (puzzles, i)) == id)
      return entry_at (puzzles, i);
  return NULL;
}

static gboolean
is_learnt (const Entry *entry)
{
  return entry->days_solved >= SK_DAYS_TO_LEARN;
}

static gboolean
is_due (const Entry *entry, int today)
{
  /* ABS () keeps an answer that a wrong clock dated in the future from delaying it for years. */
  return !is_learnt (entry) && (entry->answers == 0 || ABS ((gint64) today - entry->last_day) >=
                                                           rest_days[entry->days_solved]);
}

static gboolean
add_entry (SkOwnPuzzles *puzzles, const Entry *entry)
{
  guint oldest_learnt = 0;

  if (find_entry (puzzles, id_of (entry)))
    return FALSE;
  if (puzzles->entries->len == SK_MAX_OWN_PUZZLES) {
    while (oldest_learnt < SK_MAX_OWN_PUZZLES && !is_learnt (entry_at (puzzles, oldest_learnt)))
      oldest_learnt++;
    g_array_remove_index (puzzles->entries, oldest_learnt % SK_MAX_OWN_PUZZLES);
  }
  g_array_append_vals (puzzles->entries, entry, 1);
  return TRUE;
}

static gboolean
read_entry (const char *row, Entry *entry)
{
  g_auto (GStrv) fields = g_strsplit (row, "\t", N_FIELDS);

  if (g_strv_length (fields) != N_FIELDS || !g_str_equal (fields[VERSION], FORMAT) ||
      !sk_position_parse (fields[POSITION], &entry->position, SK_ENGLISH, NULL))
    return FALSE;
  entry->rules.size = entry->position.board->size;
  return sk_steps_parse (fields[STEPS], &entry->rules.steps) &&
         sk_number_parse (fields[COUNT_AFTER], 0, SK_MAX_COUNT_AFTER, &entry->rules.count_after) &&
         sk_position_result (&entry->position, &entry->rules, 0).reason == SK_ENDING_NONE &&
         sk_reason_parse (fields[REASON], &entry->position, entry->rules.steps, &entry->reason) &&
         sk_reason_is_error (&entry->reason) &&
         sk_number_parse (fields[ANSWERS], 0, G_MAXINT / 2, &entry->answers) &&
         sk_number_parse (fields[DAYS_SOLVED], 0, SK_DAYS_TO_LEARN, &entry->days_solved) &&
         sk_number_parse (fields[LAST_DAY], 0, G_MAXINT, &entry->last_day);
}

SkOwnPuzzles *
sk_own_puzzles_new (const char *text, gsize size)
{
  SkOwnPuzzles *puzzles = g_new (SkOwnPuzzles, 1);

  *puzzles = (SkOwnPuzzles){ g_array_new (FALSE, FALSE, sizeof (Entry)), g_string_new (NULL) };
  for (const char *next = text, *end = text + size; next < end;) {
    const char *newline = memchr (next, '\n', end - next);
    gssize length = (newline ? newline : end) - next;
    g_autofree char *row = g_strndup (next, length);
    Entry entry = { 0 };

    if (read_entry (g_strchomp (row), &entry))
      add_entry (puzzles, &entry);
    else if (length > 0)
      g_string_append_c (g_string_append_len (puzzles->unparsed, next, length), '\n');
    next += length + 1;
  }
  return puzzles;
}

GString *
sk_own_puzzles_to_text (const SkOwnPuzzles *puzzles)
{
  GString *text = g_string_new_len (puzzles->unparsed->str, (gssize) puzzles->unparsed->len);

  for (guint i = 0; i < puzzles->entries->len; i++) {
    const Entry *entry = entry_at (puzzles, i);
    g_autofree char *reason = sk_reason_to_text (&entry->reason, &entry->position);

    g_string_append_printf (text, FORMAT "\t%s\t%d\t%s\t%s\t%d\t%d\t%d\n",
                            sk_steps_code (entry->rules.steps), entry->rules.count_after,
                            sk_position_text (&entry->position).text, reason, entry->answers,
                            entry->days_solved, entry->last_day);
  }
  return text;
}

void
sk_own_puzzles_free (SkOwnPuzzles *puzzles)
{
  g_array_unref (puzzles->entries);
  g_string_free (puzzles->unparsed, TRUE);
  g_free (puzzles);
}

int
sk_own_puzzles_add (SkOwnPuzzles *puzzles, const SkReview *review, const SkGame *game, SkSide side)
{
  int added = 0;

  for (int i = 0; i < review->sides[side].n_key_moments; i++) {
    int ply = review->sides[side].key_moments[i];
    const SkMoveReview *move = &review->moves[ply];

    /* A turning move may have no task that can be proved. */
    if (move->grade != SK_GRADE_GOOD && !sk_reason_is_risk (&move->reason))
      added += add_entry (puzzles, &(Entry){ *sk_game_rules (game),
                                             *sk_game_position_at (game, ply), move->reason });
  }
  return added;
}

SkOwnPuzzleCounts
sk_own_puzzles_count (const SkOwnPuzzles *puzzles, int today)
{
  SkOwnPuzzleCounts counts = { 0 };

  for (guint i = 0; i < puzzles->entries->len; i++) {
    counts.due += is_due (entry_at (puzzles, i), today);
    counts.learnt += is_learnt (entry_at (puzzles, i));
  }
  counts.waiting = (int) puzzles->entries->len - counts.due - counts.learnt;
  return counts;
}

gboolean
sk_own_puzzles_next (const SkOwnPuzzles *puzzles, int today, SkOwnPuzzle *puzzle)
{
  const Entry *next = NULL;

  for (guint i = 0; i < puzzles->entries->len; i++) {
    const Entry *entry = entry_at (puzzles, i);

    if (is_due (entry, today) && (next == NULL || entry->last_day < next->last_day))
      next = entry;
  }
  if (next)
    *puzzle = present (next);
  return next != NULL;
}

void
sk_own_puzzles_answer (SkOwnPuzzles *puzzles, guint64 id, gboolean solved, int today)
{
  Entry *entry = find_entry (puzzles, id);

  if (entry == NULL || !is_due (entry, today))
    return;
  entry->answers++;
  entry->days_solved = solved ? entry->days_solved + 1 : 0;
  entry->last_day = today;
}
