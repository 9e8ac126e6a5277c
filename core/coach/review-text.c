/* The form in which a review is kept. */
#include "core/coach/review-text.h"

#include <math.h>

#include "core/coach/engine-lines.h"
#include "core/coach/key-moments.h"
#include "core/rules/notation/codes.h"
#include "core/rules/notation/notation.h"

#define VERSION 2
#define OLD_VERSION 1

/* The stored form is a heading that names the rules and the start, a row with the slip rate and
 * the first chance, and then a row for each ply. Version 1 lacks the second row and the last
 * fields. */
enum {
  MOVE,
  GRADE,
  SCORE,
  BEST_SCORE,
  DEPTH,
  PUNISHMENT,
  BEST,
  REPLY,
  N_OLD_FIELDS,
  CHANCE = N_OLD_FIELDS,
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
heading (const SkGame *game, int version)
{
  const SkRules *rules = sk_game_rules (game);

  return g_strdup_printf ("review %d %s %d %s", version, sk_steps_code (rules->steps),
                          rules->count_after,
                          sk_position_text (sk_game_position_at (game, 0)).text);
}

char *
sk_review_to_text (const SkReview *review, const SkGame *game)
{
  g_autofree char *first = heading (game, review->is_old ? OLD_VERSION : VERSION);
  GString *text = g_string_new (first);

  if (!review->is_old)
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

    g_string_append_printf (text, "\n%s,%d,%d,%d,%d,%d,%s,%s",
                            sk_move_name (position, move->move).text, move->grade, move->score,
                            move->best.score, move->best.depth, move->punishment, best, reply);
    if (!review->is_old)
      g_string_append_printf (text, ",%d,%d,%s,%s", in_parts (move->chance),
                              in_parts (move->best_chance), reason, merit);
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

/* The curve that version 1 was graded by. */
static double
old_chance (int score)
{
  return sk_score_is_decided (score) ? score > 0 : 1 / (1 + exp (-score / 258.0));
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
read_row (const char *row, const SkGame *game, int ply, gboolean is_old, SkMoveReview *move)
{
  const SkPosition *position = sk_game_position_at (game, ply);
  SkSteps steps = sk_game_rules (game)->steps;
  g_auto (GStrv) fields = g_strsplit (row, ",", N_FIELDS);
  int grade = 0;
  gboolean valid =
      g_strv_length (fields) == (is_old ? N_OLD_FIELDS : N_FIELDS) &&
      strcmp (fields[MOVE], sk_move_name (position, move->move).text) == 0 &&
      sk_number_parse (fields[GRADE], 0, SK_N_GRADES - 1, &grade) &&
      sk_number_parse (fields[SCORE], -SK_SCORE_WIN, SK_SCORE_WIN, &move->score) &&
      sk_number_parse (fields[BEST_SCORE], -SK_SCORE_WIN, SK_SCORE_WIN, &move->best.score) &&
      sk_number_parse (fields[DEPTH], 0, SK_MAX_DEPTH + 1, &move->best.depth) &&
      sk_line_parse (fields[BEST], position, steps, &move->best) && move->best.length > 0 &&
      sk_line_parse (fields[REPLY], sk_game_position_at (game, ply + 1), steps, &move->reply) &&
      sk_number_parse (fields[PUNISHMENT], -1, move->reply.length - 1, &move->punishment);

  move->grade = (SkGrade) grade;
  move->reply.score = -move->score;
  if (!valid || is_old) {
    move->chance = old_chance (move->score);
    move->best_chance = old_chance (move->best.score);
    return valid;
  }
  return read_share (fields[CHANCE], &move->chance) &&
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
  g_auto (GStrv) rows = g_strsplit (text, "\n", sk_game_ply (game) + 3);
  g_autoptr (SkReview) review = sk_review_new (game);
  gboolean is_old = g_str_has_prefix (text, "review " G_STRINGIFY (OLD_VERSION) " ");
  g_autofree char *first = heading (game, is_old ? OLD_VERSION : VERSION);
  int skipped = is_old ? 1 : 2;

  if ((int) g_strv_length (rows) != review->n_moves + skipped || strcmp (rows[0], first) != 0 ||
      (!is_old && !read_figures (rows[1], review)))
    return NULL;
  for (int ply = 0; ply < review->n_moves; ply++)
    if (!read_row (rows[ply + skipped], game, ply, is_old, &review->moves[ply]))
      return NULL;

  review->is_old = is_old;
  if (is_old && review->n_moves > 0)
    review->first_chance = review->first_mover == SK_WHITE ? review->moves[0].best_chance
                                                           : 1 - review->moves[0].best_chance;
  sk_review_sum_up (review, game);
  return g_steal_pointer (&review);
}
