#include "core/coach/own-puzzles.h"

#include "core/coach/engine-lines.h"
#include "core/coach/prover.h"
#include "core/coach/puzzles.h"
#include "core/coach/sentence-builder.h"
#include "core/rules/notation/codes.h"
#include "core/rules/notation/notation.h"
#include "core/rules/symmetry.h"

/* Each row names its own version, so that damage to one cannot spoil another. */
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
  int last_day; /* Of an answer, if there has been one */
} Entry;

struct SkDrills {
  GArray *entries;    /* Oldest first */
  GString *strangers; /* The rows that could not be read */
};

/* The days until a puzzle returns, by the days on which it has been solved. */
static const int rest_days[SK_DRILL_DAYS] = { 1, 1, 3 };

/* Nearly any move avoids stepping into an attack. Seeing the attack is what needs practice. */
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

char *
sk_drill_task (const SkDrill *drill, SkLanguage language)
{
  SkPhrase phrase = sk_phrase_start (drill->start.turn, SK_NOBODY, language);
  const char *task = N_ ("{side} is about to lose a piece. Find a move that saves it.");

  if (changes_sides (&drill->reason) && drill->turned)
    task = N_ ("Turned or mirrored, your move becomes {move}. Now take the other side. Find how "
               "{side} wins a piece.");
  else if (changes_sides (&drill->reason))
    task = N_ (
        "In your game you played {move}. Now take the other side. Find how {side} wins a piece.");
  else if (sk_reason_is_miss (&drill->reason))
    task = N_ ("You missed this in a game. Find how {side} wins a piece.");
  else if (drill->reason.kind == SK_REASON_ENDING)
    task = N_ ("{side} is about to lose on the count. Find a move that keeps the game going.");
  sk_phrase_add (&phrase, (SkWording){ .others = task });
  sk_phrase_fill (&phrase, "{move}", sk_move_name (&drill->before, drill->reason.move).text);
  return sk_phrase_finish (&phrase);
}

/* Whether @move gains as much as the solution does, and as quickly. */
static gboolean
attack_succeeds (const SkDrill *drill, SkMove move)
{
  g_autoptr (SkProver) prover = sk_prover_new (&drill->rules);
  SkSide progress = drill->start.turn;
  SkPosition after = sk_position_after (&drill->start, move);
  SkPosition end = sk_line_position (&drill->solution, &drill->start, drill->solution.length);
  int lead = sk_position_lead (&end, progress);
  int lead_in = changes_sides (&drill->reason);

  return sk_prover_holds (prover, &after, progress, lead, drill->reason.foresight - lead_in) &&
         sk_prover_holds (prover, &after, progress, lead, SK_REASON_HORIZON - lead_in);
}

gboolean
sk_drill_accepts (const SkDrill *drill, SkMove move, SkReason *why)
{
  SkMove answer = drill->solution.moves[0];
  SkReason reason = { 0 };
  gboolean right = sk_move_equal (move, answer);

  if (!right && is_attack (&drill->reason))
    right = attack_succeeds (drill, move);
  if (!right) {
    reason = drill->reason.kind == SK_REASON_ENDING
                 ? sk_reason_find_ending (&drill->start, &drill->rules, move, answer)
                 : sk_reason_find_loss (&drill->start, &drill->rules, move, SK_REASON_HORIZON,
                                        SK_REASON_HORIZON);
    right = !is_attack (&drill->reason) && reason.kind == SK_REASON_NONE;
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

/* It is first posed as it was played, and then in each of its other forms. */
static SkDrill
pose (const Entry *entry)
{
  int symmetry = entry->answers % sk_count_symmetries (entry->rules.steps);
  int size = entry->rules.size;
  SkDrill drill = { id_of (entry), entry->days_solved, entry->rules, sk_position_empty (size),
                    entry->reason };
  SkReason *reason = &drill.reason;
  int skipped = changes_sides (reason);

  drill.turned = symmetry != 0;
  drill.before.turn = entry->position.turn;
  drill.before.quiet_plies = entry->position.quiet_plies;
  for (guint64 points = sk_position_occupied (&entry->position); points;) {
    SkPoint point = sk_points_pop (&points);

    sk_position_put (&drill.before, sk_symmetry_point (symmetry, size, point),
                     sk_position_side_at (&entry->position, point));
  }
  reason->move = sk_symmetry_move (symmetry, size, reason->move);
  reason->better = sk_symmetry_move (symmetry, size, reason->better);
  for (int i = 0; i < reason->line.length; i++)
    reason->line.moves[i] = sk_symmetry_move (symmetry, size, reason->line.moves[i]);

  drill.start = sk_line_position (&reason->line, &drill.before, skipped);
  drill.solution = (SkLine){ .length = 1, .moves = { reason->better } };
  if (is_attack (reason)) {
    drill.solution.length = reason->line.length - skipped;
    memcpy (drill.solution.moves, reason->line.moves + skipped,
            drill.solution.length * sizeof (SkMove));
  }
  return drill;
}

static Entry *
entry_at (const SkDrills *drills, guint index)
{
  return &g_array_index (drills->entries, Entry, index);
}

static Entry *
find_entry (const SkDrills *drills, guint64 id)
{
  for (guint i = 0; i < drills->entries->len; i++)
    if (id_of (entry_at (drills, i)) == id)
      return entry_at (drills, i);
  return NULL;
}

static gboolean
is_learnt (const Entry *entry)
{
  return entry->days_solved >= SK_DRILL_DAYS;
}

static gboolean
is_due (const Entry *entry, int today)
{
  /* An answer from the future, when the clock was wrong, must not put a puzzle off for years. */
  return !is_learnt (entry) && (entry->answers == 0 || ABS ((gint64) today - entry->last_day) >=
                                                           rest_days[entry->days_solved]);
}

static gboolean
add_entry (SkDrills *drills, const Entry *entry)
{
  guint oldest_learnt = 0;

  if (find_entry (drills, id_of (entry)))
    return FALSE;
  if (drills->entries->len == SK_MAX_DRILLS) {
    while (oldest_learnt < SK_MAX_DRILLS && !is_learnt (entry_at (drills, oldest_learnt)))
      oldest_learnt++;
    g_array_remove_index (drills->entries, oldest_learnt % SK_MAX_DRILLS);
  }
  g_array_append_vals (drills->entries, entry, 1);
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
         sk_number_parse (fields[DAYS_SOLVED], 0, SK_DRILL_DAYS, &entry->days_solved) &&
         sk_number_parse (fields[LAST_DAY], 0, G_MAXINT, &entry->last_day);
}

SkDrills *
sk_drills_new (const char *text, gsize size)
{
  SkDrills *drills = g_new (SkDrills, 1);

  *drills = (SkDrills){ g_array_new (FALSE, FALSE, sizeof (Entry)), g_string_new (NULL) };
  for (const char *next = text, *end = text + size; next < end;) {
    const char *newline = memchr (next, '\n', end - next);
    gssize length = (newline ? newline : end) - next;
    g_autofree char *row = g_strndup (next, length);
    Entry entry = { 0 };

    if (read_entry (g_strchomp (row), &entry))
      add_entry (drills, &entry);
    else if (length > 0)
      g_string_append_c (g_string_append_len (drills->strangers, next, length), '\n');
    next += length + 1;
  }
  return drills;
}

GString *
sk_drills_to_text (const SkDrills *drills)
{
  GString *text = g_string_new_len (drills->strangers->str, (gssize) drills->strangers->len);

  for (guint i = 0; i < drills->entries->len; i++) {
    const Entry *entry = entry_at (drills, i);
    g_autofree char *reason = sk_reason_to_text (&entry->reason, &entry->position);

    g_string_append_printf (text, FORMAT "\t%s\t%d\t%s\t%s\t%d\t%d\t%d\n",
                            sk_steps_code (entry->rules.steps), entry->rules.count_after,
                            sk_position_text (&entry->position).text, reason, entry->answers,
                            entry->days_solved, entry->last_day);
  }
  return text;
}

void
sk_drills_free (SkDrills *drills)
{
  g_array_unref (drills->entries);
  g_string_free (drills->strangers, TRUE);
  g_free (drills);
}

int
sk_drills_add (SkDrills *drills, const SkReview *review, const SkGame *game, SkSide side)
{
  int added = 0;

  for (int i = 0; i < review->sides[side].n_key_moments; i++) {
    int ply = review->sides[side].key_moments[i];

    added += add_entry (drills, &(Entry){ *sk_game_rules (game), *sk_game_position_at (game, ply),
                                          review->moves[ply].reason });
  }
  return added;
}

SkDrillCounts
sk_drills_count (const SkDrills *drills, int today)
{
  SkDrillCounts counts = { 0 };

  for (guint i = 0; i < drills->entries->len; i++) {
    counts.due += is_due (entry_at (drills, i), today);
    counts.learnt += is_learnt (entry_at (drills, i));
  }
  counts.waiting = (int) drills->entries->len - counts.due - counts.learnt;
  return counts;
}

gboolean
sk_drills_next (const SkDrills *drills, int today, SkDrill *drill)
{
  const Entry *next = NULL;

  for (guint i = 0; i < drills->entries->len; i++) {
    const Entry *entry = entry_at (drills, i);

    if (is_due (entry, today) && (next == NULL || entry->last_day < next->last_day))
      next = entry;
  }
  if (next)
    *drill = pose (next);
  return next != NULL;
}

void
sk_drills_answer (SkDrills *drills, guint64 id, gboolean solved, int today)
{
  Entry *entry = find_entry (drills, id);

  if (entry == NULL || !is_due (entry, today))
    return;
  entry->answers++;
  entry->days_solved = solved ? entry->days_solved + 1 : 0;
  entry->last_day = today;
}
