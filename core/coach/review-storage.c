#include "core/coach/review-storage.h"

#include <math.h>

#include "core/coach/engine-lines.h"
#include "core/coach/key-moments.h"
#include "core/rules/notation/enum-strings.h"
#include "core/rules/notation/notation.h"

/* The stored form is a heading that names the version, the rules and the start, a row with the slip
 * rate and the first chance, and then a row of these fields for each ply. */
enum {
  MOVE,
  GRADE,
  SCORE,
  BEST_SCORE,
  DEPTH,
  UNUSED, /* Written as -1. Release 1.1 stored the index of a move in the reply. */
  BEST,
  REPLY,
  CHANCE,
  BEST_CHANCE,
  REASON,
  MERIT,
  N_FIELDS
};

static int
in_parts (double share)
{
  return (int) lround (SK_CHANCE_PARTS * share);
}

static char *
heading (const SkGame *game)
{
  const SkRules *rules = sk_game_rules (game);

  return g_strdup_printf ("review 2 %s %d %s", sk_steps_code (rules->steps), rules->count_after,
                          sk_position_text (sk_game_position_at (game, 0)).text);
}

char *
sk_review_to_text (const SkReview *review, const SkGame *game)
{
  g_autofree char *first = heading (game);
  GString *text = g_string_new (first);

  g_string_append_printf (text, "\n%d,%d", in_parts (review->slip_rate),
                          in_parts (review->first_chance));
  for (int ply = 0; ply < review->n_moves; ply++) {
    const SkMoveReview *move = &review->moves[ply];
    const SkPosition *position = sk_game_position_at (game, ply);
    g_autofree char *best = sk_line_text (&move->best, position, SK_MAX_LINE_MOVES);
    g_autofree char *reply =
        sk_line_text (&move->reply, sk_game_position_at (game, ply + 1), SK_MAX_LINE_MOVES);
    g_autofree char *reason = sk_reason_to_text (&move->reason, position);
    g_autofree char *merit = sk_reason_to_text (&move->merit, position);

    g_string_append_printf (text, "\n%s,%d,%d,%d,%d,-1,%s,%s,%d,%d,%s,%s",
                            sk_move_name (position, move->move).text, move->grade, move->score,
                            move->best.score, move->best.depth, best, reply,
                            in_parts (move->chance), in_parts (move->best_chance), reason, merit);
  }
  return g_string_free (text, FALSE);
}

static gboolean
read_share (const char *text, double *share)
{
  int parts = 0;
  gboolean valid = sk_number_parse (text, 0, SK_CHANCE_PARTS, &parts);

  *share = (double) parts / SK_CHANCE_PARTS;
  return valid;
}

static gboolean
read_reason (const char *text, const SkPosition *position, SkSteps steps, SkMove move,
             gboolean is_error, SkReason *reason)
{
  return sk_reason_parse (text, position, steps, reason) &&
         (reason->kind == SK_REASON_NONE ||
          (sk_move_equal (reason->move, move) && sk_reason_is_error (reason) == is_error));
}

static gboolean
read_row (const char *row, const SkGame *game, int ply, SkMoveReview *move)
{
  const SkPosition *position = sk_game_position_at (game, ply);
  SkSteps steps = sk_game_rules (game)->steps;
  g_auto (GStrv) fields = g_strsplit (row, ",", N_FIELDS);
  int grade = 0, unused;
  gboolean valid =
      g_strv_length (fields) == N_FIELDS &&
      strcmp (fields[MOVE], sk_move_name (position, move->move).text) == 0 &&
      sk_number_parse (fields[GRADE], 0, SK_N_GRADES - 1, &grade) &&
      sk_number_parse (fields[SCORE], -SK_SCORE_WIN, SK_SCORE_WIN, &move->score) &&
      sk_number_parse (fields[BEST_SCORE], -SK_SCORE_WIN, SK_SCORE_WIN, &move->best.score) &&
      sk_number_parse (fields[DEPTH], 0, SK_MAX_DEPTH + 1, &move->best.depth) &&
      sk_line_parse (fields[BEST], position, steps, &move->best) && move->best.length > 0 &&
      sk_line_parse (fields[REPLY], sk_game_position_at (game, ply + 1), steps, &move->reply) &&
      sk_number_parse (fields[UNUSED], -1, move->reply.length - 1, &unused);

  move->grade = (SkGrade) grade;
  move->reply.score = -move->score;
  return valid && read_share (fields[CHANCE], &move->chance) &&
         read_share (fields[BEST_CHANCE], &move->best_chance) &&
         read_reason (fields[REASON], position, steps, move->move, TRUE, &move->reason) &&
         read_reason (fields[MERIT], position, steps, move->move, FALSE, &move->merit);
}

static gboolean
read_figures (const char *row, SkReview *review)
{
  g_auto (GStrv) fields = g_strsplit (row, ",", 2);

  return g_strv_length (fields) == 2 && read_share (fields[0], &review->slip_rate) &&
         read_share (fields[1], &review->first_chance);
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
  if (strcmp (rows[0], first) != 0 || !read_figures (rows[1], review))
    return NULL;
  for (int ply = 0; ply < review->n_moves; ply++)
    if (!read_row (rows[ply + 2], game, ply, &review->moves[ply]))
      return NULL;
  sk_review_sum_up (review, game);
  return g_steal_pointer (&review);
}
