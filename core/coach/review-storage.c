#include "core/coach/review-storage.h"

#include "core/coach/engine-lines.h"
#include "core/coach/key-moments.h"
#include "core/rules/notation/enum-strings.h"
#include "core/rules/notation/notation.h"

/* The stored form is a heading that names the version, the rules and the start, a row with the
 * first score, and then a row of these fields for each ply. */
enum {
  MOVE,
  GRADE,
  HAS_STAKE,
  SCORE,
  BEST_SCORE,
  BEST,
  REPLY,
  REASON,
  N_FIELDS
};

static char *
heading (const SkGame *game)
{
  const SkRules *rules = sk_game_rules (game);

  return g_strdup_printf ("review 3 %s %d %s", sk_steps_code (rules->steps), rules->count_after,
                          sk_position_text (sk_game_position_at (game, 0)).text);
}

char *
sk_review_to_text (const SkReview *review, const SkGame *game)
{
  g_autofree char *first = heading (game);
  GString *text = g_string_new (first);

  g_string_append_printf (text, "\n%d", review->first_score);
  for (int ply = 0; ply < review->n_moves; ply++) {
    const SkMoveReview *move = &review->moves[ply];
    const SkPosition *position = sk_game_position_at (game, ply);
    g_autofree char *best = sk_line_text (&move->best, position, SK_MAX_LINE_MOVES);
    g_autofree char *reply =
        sk_line_text (&move->reply, sk_game_position_at (game, ply + 1), SK_MAX_LINE_MOVES);
    g_autofree char *reason = sk_reason_to_text (&move->reason, position);

    g_string_append_printf (text, "\n%s,%d,%d,%d,%d,%s,%s,%s",
                            sk_move_name (position, move->move).text, move->grade, move->has_stake,
                            move->score, move->best.score, best, reply, reason);
  }
  return g_string_free (text, FALSE);
}

static gboolean
read_row (const char *row, const SkGame *game, int ply, SkMoveReview *move)
{
  const SkPosition *position = sk_game_position_at (game, ply);
  SkSteps steps = sk_game_rules (game)->steps;
  g_auto (GStrv) fields = g_strsplit (row, ",", N_FIELDS);
  int grade = 0;
  gboolean valid =
      g_strv_length (fields) == N_FIELDS &&
      strcmp (fields[MOVE], sk_move_name (position, move->move).text) == 0 &&
      sk_number_parse (fields[GRADE], 0, SK_N_GRADES - 1, &grade) &&
      sk_number_parse (fields[SCORE], -SK_SCORE_WIN, SK_SCORE_WIN, &move->score) &&
      sk_number_parse (fields[BEST_SCORE], -SK_SCORE_WIN, SK_SCORE_WIN, &move->best.score) &&
      sk_number_parse (fields[HAS_STAKE], 0, 1, &move->has_stake) &&
      sk_line_parse (fields[BEST], position, steps, &move->best) && move->best.length > 0 &&
      sk_line_parse (fields[REPLY], sk_game_position_at (game, ply + 1), steps, &move->reply) &&
      sk_reason_parse (fields[REASON], position, steps, &move->reason);

  move->grade = (SkGrade) grade;
  move->reply.score = -move->score;
  if (move->grade == SK_GRADE_GOOD)
    return valid && move->reason.kind == SK_REASON_NONE;
  return valid && sk_reason_is_error (&move->reason) &&
         sk_move_equal (move->reason.move, move->move);
}

SkReview *
sk_review_from_text (const char *text, const SkGame *game)
{
  g_auto (GStrv) rows = g_strsplit (text ? text : "", "\n", sk_game_ply (game) + 3);
  g_autoptr (SkReview) review = NULL;
  g_autofree char *first = NULL;

  if ((int) g_strv_length (rows) != sk_game_ply (game) + 2)
    return NULL;
  review = sk_review_new (game);
  first = heading (game);
  if (strcmp (rows[0], first) != 0 ||
      !sk_number_parse (rows[1], -SK_SCORE_WIN, SK_SCORE_WIN, &review->first_score))
    return NULL;
  for (int ply = 0; ply < review->n_moves; ply++)
    if (!read_row (rows[ply + 2], game, ply, &review->moves[ply]))
      return NULL;
  sk_review_sum_up (review, game);
  return g_steal_pointer (&review);
}
