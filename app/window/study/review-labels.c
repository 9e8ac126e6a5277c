#include "app/window/study/review-labels.h"

#include "app/window/text/move-text.h"
#include "app/window/text/wording.h"
#include "core/coach/reason-sentences.h"
#include "core/rules/notation/notation.h"
#include "core/rules/notation/sentences.h"

void
sk_moments_add (SkMoments *moments, const SkReview *review, SkSide side)
{
  const SkSideReview *summary = &review->sides[side];

  for (int i = 0; i < summary->n_key_moments; i++)
    moments->plies[moments->length++] = summary->key_moments[i];
  if (summary->best_move >= 0)
    moments->plies[moments->length++] = summary->best_move;
}

int
sk_moments_find (const SkMoments *moments, int index)
{
  int number = moments->length - 1;

  while (number >= 0 && moments->plies[number] != index)
    number--;
  return number;
}

const SkReason *
sk_review_reason (const SkMoveReview *move)
{
  return move->grade == SK_GRADE_GOOD ? &move->merit : &move->reason;
}

char *
sk_review_heading (const SkMoveReview *move, const SkGame *game, int index)
{
  const SkPosition *position = sk_game_position_at (game, index);
  g_autofree char *label = sk_move_label (position, move->move);

  return g_strdup_printf (
      "%d%s %s%s · %s", sk_move_number (game, index), position->turn == SK_WHITE ? "." : "…", label,
      sk_grade_mark (move->grade), sk_grade_name (move->grade, sk_language_current ()));
}

char *
sk_review_moment_title (const SkReview *review, const SkGame *game, int index)
{
  SkSide side = sk_game_position_at (game, index)->turn;
  SkMoments moments = { 0 };
  const char *title;

  sk_moments_add (&moments, review, side);
  if (sk_moments_find (&moments, index) < 0)
    return NULL;
  title = sk_reason_title (sk_review_reason (&review->moves[index])->kind, sk_language_current ());
  if (index == review->sides[side].best_move)
    return g_strdup_printf (_ ("Best move: %s"), title);
  return g_strdup_printf (_ ("Moment %d of %d: %s"), sk_moments_find (&moments, index) + 1,
                          review->sides[side].n_key_moments, title);
}

char *
sk_review_chances (const SkReview *review, const SkGame *game, int ply)
{
  const SkMoveReview *move = ply > 0 ? &review->moves[ply - 1] : NULL;

  if (move == NULL || move->grade == SK_GRADE_GOOD ||
      sk_percent (move->best_chance) == sk_percent (move->chance))
    return sk_chances_label (sk_review_white_chance (review, ply));
  return g_strdup_printf (
      _ ("%s’s winning chance falls from %d%% to %d%%."),
      sk_side_name (sk_game_position_at (game, ply - 1)->turn, sk_language_current ()),
      sk_percent (move->best_chance), sk_percent (move->chance));
}
