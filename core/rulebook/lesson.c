#include "core/rulebook/lesson.h"

#include "core/base/catalogue.h"
#include "core/rules/notation/notation.h"
#include "core/rules/notation/sentences.h"

/* Enough to see a threat made and carried out. The tests look further. */
#define QUIET_PLIES 2

/* Whether the side to move can make sure of leading by @lead pieces, in @plies of any moves and
 * then captures alone. If so, sets @way to its move, unless it needs none. */
static gboolean
can_lead (const SkPosition *position, SkSteps steps, int lead, int plies, SkMove *way)
{
  SkMoveList list;

  sk_list_captures (position, position->turn, &list);
  if (plies > 0)
    sk_add_steps (position, steps, &list);
  if ((plies <= 0 || list.length == 0) && sk_position_lead (position, position->turn) >= lead)
    return TRUE;
  for (int i = 0; i < list.length; i++) {
    SkPosition next = sk_position_after (position, list.moves[i]);
    SkMove answer;

    if (!can_lead (&next, steps, 1 - lead, plies - 1, &answer)) {
      *way = list.moves[i];
      return TRUE;
    }
  }
  return FALSE;
}

/* Whether the side to move can get its way, which is the count if it @wants_count, and otherwise a
 * capture by either side before then. If so, sets @way to its move, unless it needs none. */
static gboolean
can_race (const SkPosition *position, const SkRules *rules, gboolean wants_count, SkMove *way)
{
  SkMoveList list;

  if (position->quiet_plies == 0 || position->quiet_plies >= 2 * rules->count_after)
    return wants_count == (position->quiet_plies > 0);
  sk_list_moves (position, rules->steps, &list);
  for (int i = 0; i < list.length; i++) {
    SkPosition next = sk_position_after (position, list.moves[i]);
    SkMove answer;

    if (!can_race (&next, rules, !wants_count, &answer)) {
      *way = list.moves[i];
      return TRUE;
    }
  }
  return FALSE;
}

/* Whether @move misses the goal. Sets @reply if an answer shows why. */
static gboolean
misses (const SkLesson *lesson, SkMove move, SkMove *reply)
{
  SkPosition next = sk_position_after (&lesson->position, move);
  int wanted =
      sk_position_lead (&lesson->position, lesson->position.turn) + (lesson->goal == SK_GOAL_GAIN);
  SkMoveList captures;

  switch (lesson->goal) {
  case SK_GOAL_STEP:
    return FALSE;
  case SK_GOAL_CAPTURE:
    return !sk_position_is_capture (&lesson->position, move);
  case SK_GOAL_COUNT:
  case SK_GOAL_PROLONG:
    return can_race (&next, &lesson->rules, lesson->goal == SK_GOAL_PROLONG, reply);
  case SK_GOAL_HOLD:
  case SK_GOAL_GAIN:
    return can_lead (&next, lesson->rules.steps, 1 - wanted, QUIET_PLIES, reply);
  case SK_GOAL_SAFETY:
  case SK_GOAL_THREAT:
    break;
  }
  sk_list_captures (&next, next.turn, &captures);
  if (captures.length > 0)
    *reply = captures.moves[0];
  return captures.length > 0 ||
         (lesson->goal == SK_GOAL_THREAT && sk_threatened_pieces (&next, next.turn) == 0);
}

static const char *
plain_miss (SkGoal goal)
{
  if (goal == SK_GOAL_CAPTURE)
    return N_ ("That is a legal step, but it captures nothing. Try again: choose your piece, then "
               "the piece "
               "to capture.");
  if (goal == SK_GOAL_COUNT)
    return N_ ("A capture starts the 40 moves again, so the count would have to wait.");
  return N_ ("That is safe, but it threatens nothing.");
}

static char *
explain_miss (const SkLesson *lesson, SkMove move, SkMove reply, SkLanguage language)
{
  SkPosition next = sk_position_after (&lesson->position, move);

  if (reply.from == SK_NO_POINT)
    return g_strdup (sk_translate (language, plain_miss (lesson->goal)));
  if (sk_position_is_capture (&next, reply))
    return g_strdup_printf (
        lesson->goal == SK_GOAL_GAIN && sk_position_is_capture (&lesson->position, move)
            ? sk_translate (language, "That only trades pieces: %s captures on %s.")
            : sk_translate (language, "After that move, %s captures your piece on %s."),
        sk_point_name (reply.from).text, sk_point_name (reply.to).text);
  return g_strdup_printf (
      lesson->goal == SK_GOAL_COUNT
          ? sk_translate (language, "Black answers %s, and forces a capture before the count.")
      : lesson->goal == SK_GOAL_PROLONG
          ? sk_translate (language, "Black answers %s, and wins on the count.")
          : sk_translate (language, "That wins nothing: Black answers %s."),
      sk_move_name (&next, reply).text);
}

SkTry
sk_lesson_try (const SkLesson *lesson, SkMove move, SkLanguage language)
{
  SkVerdict verdict = sk_judge (&lesson->position, lesson->rules.steps, move);
  SkMove reply = SK_NO_MOVE;
  g_autofree char *reason = NULL;

  if (verdict.refusal != SK_REFUSAL_NONE)
    return (SkTry){ SK_TRY_REFUSED, .message = sk_verdict_sentence (&verdict, language) };
  if (!misses (lesson, move, &reply))
    return (SkTry){ SK_TRY_SOLVED,
                    sk_move_equal (move, lesson->solution) ? lesson->sequel : (SkSequel){ 0 },
                    g_strdup (lesson->praise) };

  reason = explain_miss (lesson, move, reply, language);
  return (SkTry){ SK_TRY_MISSED,
                  { reply.from != SK_NO_POINT, { reply } },
                  g_strjoin (" ", reason, lesson->advice, NULL) };
}
