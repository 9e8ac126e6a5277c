#include "app/cli/review/player-summary.h"

#include <stdio.h>

#include "core/base/translate.h"
#include "core/coach/key-moments.h"
#include "core/coach/reason-sentences.h"
#include "core/coach/review-comments.h"
#include "core/ratings/standings.h"
#include "core/rulebook/diagram-text.h"
#include "core/rules/notation/notation.h"

#define SHOWN_POSITIONS 4

/* The errors of one kind. SK_REASON_NONE stands for turning moves that only the engine finds. */
typedef struct {
  SkReasonKind kind;
  int errors, losses;
  char *example; /* The key moment that weighs most, ready to print; or NULL */
  double weight;
} Kind;

struct SkPlayerSummary {
  SkTally tally;
  int unscored; /* Games that are unfinished or were called off */
  int forfeits; /* Losses on time, or for not playing on */
  int accuracy, n_accuracies;
  Kind kinds[SK_N_REASONS];
};

SkPlayerSummary *
sk_player_summary_new (void)
{
  SkPlayerSummary *self = g_new0 (SkPlayerSummary, 1);

  for (SkReasonKind kind = 0; kind < SK_N_REASONS; kind++)
    self->kinds[kind].kind = kind;
  return self;
}

void
sk_player_summary_free (SkPlayerSummary *self)
{
  for (int i = 0; i < SK_N_REASONS; i++)
    g_free (self->kinds[i].example);
  g_free (self);
}

static char *
describe_moment (const SkMoveReview *move, const SkGame *game, int ply, const char *title)
{
  const SkPosition *position = sk_game_position_at (game, ply);
  g_autofree char *comment =
      sk_move_review_comment (move, position, SK_NOBODY, sk_language_current ());
  GString *text = g_string_new (title);

  g_string_append (text, "\n\n");
  sk_position_draw (position, "  ", text);
  g_string_append_printf (text, "\n  %s\n  %d%s %s%s  %s", sk_position_text (position).text,
                          sk_move_number (game, ply), position->turn == SK_WHITE ? "." : "...",
                          sk_move_name (position, move->move).text, sk_grade_mark (move->grade),
                          comment);
  return g_string_free (text, FALSE);
}

void
sk_player_summary_add (SkPlayerSummary *self, const SkReview *review, const SkGame *game,
                       SkSide side, const char *title)
{
  const SkSideReview *summary = &review->sides[side];
  SkResult result = sk_game_result (game);
  gboolean is_loss = result.winner == sk_side_other (side);
  gboolean is_forfeit = is_loss && !sk_endings[result.reason].on_board &&
                        result.reason != SK_ENDING_RESIGNED &&
                        result.reason != SK_ENDING_AGREED_COUNT;

  self->forfeits += is_forfeit;
  if (sk_game_is_over (game) && !sk_result_is_void (result))
    sk_tally_add (&self->tally, sk_score_for (side, result.winner));
  else
    self->unscored++;
  if (summary->accuracy != SK_NO_ACCURACY) {
    self->accuracy += summary->accuracy;
    self->n_accuracies++;
  }
  for (SkReasonKind kind = 0; kind < SK_N_REASONS; kind++)
    self->kinds[kind].errors += summary->errors[kind];
  for (int i = 0; i < summary->n_key_moments; i++) {
    int ply = summary->key_moments[i];
    const SkMoveReview *move = &review->moves[ply];
    Kind *kind = &self->kinds[move->reason.kind];
    gboolean lost = ply == review->turning_move && is_loss && !is_forfeit;
    double weight =
        1 + lost + sk_move_review_fall (move) + sk_review_weigh_error (review, game, ply);

    kind->losses += lost;
    if (weight > kind->weight && (lost || move->grade != SK_GRADE_GOOD)) {
      g_free (kind->example);
      kind->example = describe_moment (move, game, ply, title);
      kind->weight = weight;
    }
  }
}

static int
compare_kinds (const void *first, const void *second)
{
  const Kind *a = first, *b = second;

  if (a->losses != b->losses)
    return b->losses - a->losses;
  return a->errors != b->errors ? b->errors - a->errors : (int) a->kind - (int) b->kind;
}

void
sk_player_summary_print (SkPlayerSummary *self)
{
  SkLanguage language = sk_language_current ();
  Kind kinds[SK_N_REASONS];
  int shown = 0;

  memcpy (kinds, self->kinds, sizeof kinds);
  qsort (kinds, SK_N_REASONS, sizeof *kinds, compare_kinds);
  printf (sk_translate (language, "%d won · %d drawn · %d lost"), self->tally.wins,
          self->tally.draws, self->tally.losses);
  if (self->unscored > 0)
    printf (sk_translate (language, " · %d with no result"), self->unscored);
  putchar ('\n');
  if (self->n_accuracies > 0) {
    printf (sk_translate (language, "Accuracy: %d%%"),
            (self->accuracy + self->n_accuracies / 2) / self->n_accuracies);
    putchar ('\n');
  }
  printf ("\n%s\n", sk_translate (language, "Errors  Games lost  Kind"));
  for (const Kind *kind = kinds; kind < kinds + SK_N_REASONS; kind++)
    if (kind->errors > 0)
      printf ("%6d  %10d  %s (%s)\n", kind->errors, kind->losses,
              sk_reason_title (kind->kind, language), sk_reason_codes[kind->kind]);
    else if (kind->losses > 0)
      printf ("%6s  %10d  %s\n", "", kind->losses,
              sk_translate (language, "Lost by no proved error"));
  if (self->forfeits > 0)
    printf ("%6s  %10d  %s\n", "", self->forfeits,
            sk_translate (language, "Lost on time, by forfeit or by a ruling"));
  for (const Kind *kind = kinds; kind < kinds + SK_N_REASONS; kind++)
    if (kind->example != NULL && shown++ < SHOWN_POSITIONS)
      printf ("\n%s · %s\n", sk_reason_title (kind->kind, language), kind->example);
}
