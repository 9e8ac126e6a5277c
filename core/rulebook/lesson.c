#include "core/rulebook/lesson.h"

#include "core/base/translate.h"
#include "core/coach/prover.h"
#include "core/rules/notation/notation.h"
#include "core/rules/notation/sentences.h"

/* This is enough to see a threat made and carried out. The tests look further. */
#define QUIET_PLIES 2

/* Whether the goal is still met in @position, which is @plies after the lesson's own. */
static gboolean
meets_goal (const SkLesson *lesson, const SkPosition *position, int plies)
{
  SkSide learner = lesson->position.turn, other = sk_side_other (learner);
  int lead = sk_position_lead (&lesson->position, learner);
  int to_count = sk_plies_to_count (&lesson->position, &lesson->rules) - plies;

  switch (lesson->goal) {
  case SK_GOAL_STEP:
    return TRUE;
  case SK_GOAL_CAPTURE:
    return sk_position_lead (position, learner) > lead;
  case SK_GOAL_COUNT:
    return sk_prove_win (position, &lesson->rules, learner, to_count);
  case SK_GOAL_PROLONG:
    return !sk_prove_win (position, &lesson->rules, other, to_count);
  case SK_GOAL_HOLD:
  case SK_GOAL_GAIN:
    return sk_prove_lead (position, &lesson->rules, learner, lead + (lesson->goal == SK_GOAL_GAIN),
                          1 + QUIET_PLIES - plies);
  default:
    return !sk_threatened_pieces (position, learner) &&
           (lesson->goal == SK_GOAL_SAFETY || sk_threatened_pieces (position, other));
  }
}

/* The reply that shows why the move to @next misses the goal, or SK_NO_MOVE if none is needed. */
static SkMove
find_reply (const SkLesson *lesson, const SkPosition *next)
{
  SkMoveList list;

  if (lesson->goal == SK_GOAL_CAPTURE || (lesson->goal == SK_GOAL_COUNT && next->quiet_plies == 0))
    return SK_NO_MOVE;
  if (lesson->goal == SK_GOAL_SAFETY || lesson->goal == SK_GOAL_THREAT) {
    sk_list_captures (next, next->turn, &list);
    return list.length > 0 ? list.moves[0] : SK_NO_MOVE;
  }
  sk_list_moves (next, lesson->rules.steps, &list);
  for (int i = 0; i < list.length; i++) {
    SkPosition after = sk_position_after (next, list.moves[i]);

    if (!meets_goal (lesson, &after, 2))
      return list.moves[i];
  }
  return SK_NO_MOVE;
}

static const char *
plain_miss (SkGoal goal)
{
  if (goal == SK_GOAL_CAPTURE)
    return N_ ("That is a legal step, but it captures nothing. Try again: choose your piece, then "
               "the piece to capture.");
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
  g_autofree char *reason = NULL;
  SkPosition next;
  SkMove reply;

  if (verdict.refusal != SK_REFUSAL_NONE)
    return (SkTry){ SK_TRY_REFUSED, .message = sk_verdict_sentence (&verdict, language) };
  next = sk_position_after (&lesson->position, move);
  if (meets_goal (lesson, &next, 1))
    return (SkTry){ SK_TRY_SOLVED,
                    sk_move_equal (move, lesson->solution) ? lesson->sequel : (SkSequel){ 0 },
                    g_strdup (lesson->praise) };

  reply = find_reply (lesson, &next);
  reason = explain_miss (lesson, move, reply, language);
  return (SkTry){ SK_TRY_MISSED,
                  { reply.from != SK_NO_POINT, { reply } },
                  g_strjoin (" ", reason, lesson->advice, NULL) };
}
