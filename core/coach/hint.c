#include "core/coach/hint.h"

#include "core/base/translate.h"
#include "core/coach/engine-lines.h"
#include "core/coach/prover.h"
#include "core/rules/notation/notation.h"

#define HINT_NODES 600000

/* How far the proofs look beyond the move. */
#define MATERIAL_PLIES 4
#define WIN_PLIES 4
#define COUNT_PLIES 8

SkHint
sk_hint_find (const SkGame *game, GCancellable *cancellable)
{
  SkSearch search = { .nodes = HINT_NODES, .hurry_if_forced = TRUE };
  SkAnalysis analysis = sk_analyse (game, &search, NULL, NULL, cancellable);
  SkMove move = analysis.n_lines > 0 ? analysis.lines[0].moves[0] : SK_NO_MOVE;

  if (analysis.n_lines == 0 || g_cancellable_is_cancelled (cancellable))
    return (SkHint){ move, SK_HINT_NONE, SK_NO_POINT };
  return sk_hint_explain (game, move);
}

static SkHintReason
find_reason (const SkGame *game, const SkPosition *after, guint64 at_risk)
{
  const SkPosition *position = sk_game_position (game);
  const SkRules *rules = sk_game_rules (game);
  SkSide side = position->turn;
  int lead = sk_position_lead (position, side);
  int to_count = sk_plies_to_count (after, rules);

  if (sk_count_moves (position, rules->steps) == 1)
    return SK_HINT_ONLY_MOVE;
  if (lead > 0 && after->quiet_plies > 0 && to_count >= 0 && to_count <= COUNT_PLIES &&
      sk_prove_win (after, rules, side, to_count))
    return SK_HINT_KEEPS_LEAD;
  if (sk_prove_win (after, rules, side, WIN_PLIES))
    return SK_HINT_WINS_GAME;
  if (sk_prove_lead (after, rules, side, lead + 1, MATERIAL_PLIES)) {
    gboolean only_makes_up = sk_has_just_lost_a_piece (game, sk_game_ply (game)) &&
                             !sk_prove_lead (after, rules, side, lead + 2, MATERIAL_PLIES);

    return only_makes_up ? SK_HINT_TAKES_BACK : SK_HINT_WINS_PIECE;
  }
  if (at_risk && sk_prove_lead (after, rules, side, lead, MATERIAL_PLIES))
    return SK_HINT_ESCAPES_THREAT;
  if (lead > 0 && to_count > 0 && !sk_threatened_pieces (after, side) &&
      sk_prove_lead (after, rules, side, lead, MATERIAL_PLIES))
    return SK_HINT_GUARDS_LEAD;
  return SK_HINT_NONE;
}

SkHint
sk_hint_explain (const SkGame *game, SkMove move)
{
  SkPosition after = *sk_game_position (game);
  guint64 at_risk = sk_pieces_at_risk (&after, sk_game_rules (game));
  SkHint hint = { move, .threatened = SK_NO_POINT };

  sk_position_play (&after, move);
  hint.reason = find_reason (game, &after, at_risk);
  if (hint.reason == SK_HINT_ESCAPES_THREAT)
    hint.threatened = at_risk & sk_point_bit (move.from) ? move.from : sk_points_pop (&at_risk);
  return hint;
}

char *
sk_hint_sentence (const SkHint *hint, SkLanguage language)
{
  static const char *const sentences[] = {
    [SK_HINT_ONLY_MOVE] = N_ ("This is the only legal move."),
    [SK_HINT_KEEPS_LEAD] = N_ ("This keeps your lead until the count, whatever the reply."),
    [SK_HINT_WINS_GAME] = N_ ("This wins the game, whatever the reply."),
    [SK_HINT_TAKES_BACK] = N_ ("This wins back the piece that you lost."),
    [SK_HINT_WINS_PIECE] = N_ ("This wins a piece."),
    [SK_HINT_GUARDS_LEAD] = N_ ("This is safe, and keeps you ahead for the count."),
  };

  if (hint->reason == SK_HINT_NONE)
    return NULL;
  if (hint->reason == SK_HINT_ESCAPES_THREAT)
    return g_strdup_printf (sk_translate (language, "This meets the threat to your piece on %s."),
                            sk_point_name (hint->threatened).text);
  return g_strdup (sk_translate (language, sentences[hint->reason]));
}
