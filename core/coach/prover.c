#include "core/coach/prover.h"

#include "core/coach/engine-lines.h"
#include "core/engine/transposition.h"

/* Budgets are in positions. One claim takes some tens of milliseconds at most, and an SkProver a
 * few times that. */
#define CLAIM_BUDGET 3000000
#define PROVER_BUDGET 8000000
#define CACHE_SLOTS (1 << 17)
#define KILLERS 8

/* After a claim's plies, any capture is tried for this many more plies, and then only recaptures. A
 * crowded board has too many orders of captures to try them all. */
#define FREE_CAPTURES(size) ((size) == 6 ? 6 : 4)
#define THOROUGH_CAPTURES 12

struct SkProver {
  SkRules rules;
  int budget;
  int free_captures;       /* See FREE_CAPTURES */
  SkPoint last;            /* Where the last move that was tried landed */
  SkMove killers[KILLERS]; /* The last step that succeeded, by plies left */
  guint64 *cache;          /* Keys of claims, with the answer in the lowest bit; or NULL */
};

static gboolean gains (SkProver *prover, const SkPosition *position, int need, int plies);

static gboolean
move_gains (SkProver *prover, const SkPosition *position, SkMove move, int need, int plies)
{
  SkPosition next = *position;

  /* This is faster than sk_position_after (), which copies the position twice. */
  sk_position_play (&next, move);
  prover->last = move.to;
  return !gains (prover, &next, sk_position_is_capture (position, move) - need + 1, plies - 1);
}

/* A recapture is the capture most likely to succeed. */
static void
put_recapture_first (SkMoveList *captures, SkPoint last)
{
  for (int i = 1; i < captures->length; i++)
    if (captures->moves[i].to == last) {
      SkMove first = captures->moves[0];

      captures->moves[0] = captures->moves[i];
      captures->moves[i] = first;
      return;
    }
}

static gboolean
some_move_gains (SkProver *prover, const SkPosition *position, int need, int plies)
{
  SkSteps steps = prover->rules.steps;
  SkMove *killer = &prover->killers[MAX (plies, 0) % KILLERS];
  /* A last step wins nothing, since the other side may then stop. */
  gboolean may_step = plies > (need > 0);
  gboolean only_recaptures = plies <= -prover->free_captures;
  SkPoint last = prover->last;
  SkMoveList list;
  int captures;

  if (may_step && need <= 0 && position->pieces[position->turn] & sk_point_bit (killer->from) &&
      sk_step_targets (position, steps, killer->from) & sk_point_bit (killer->to) &&
      move_gains (prover, position, *killer, need, plies))
    return TRUE;

  list.length = 0;
  for (int circuit = 0; circuit < position->board->circuits; circuit++)
    if (!only_recaptures || position->board->slots[last].circuit[circuit])
      sk_add_circuit_captures (position, position->turn, circuit, &list);
  captures = list.length;
  put_recapture_first (&list, last);
  if (may_step)
    sk_add_steps (position, steps, &list);
  for (int i = 0; i < list.length; i++)
    if ((!only_recaptures || list.moves[i].to == last) &&
        move_gains (prover, position, list.moves[i], need, plies)) {
      if (i >= captures)
        *killer = list.moves[i];
      return TRUE;
    }
  return list.length == 0 && need <= 0;
}

/* Whether the side to move can make sure of adding @need to its lead. */
static gboolean
gains (SkProver *prover, const SkPosition *position, int need, int plies)
{
  int to_count, claim;
  guint64 key, *slot;

  /* Once the plies are used up, a side that has enough may stop capturing. */
  if (plies <= 0 && need <= 0)
    return TRUE;
  /* So the other side need allow only one capture beyond them. */
  if (need > MAX (plies, 0) / 2 + 1)
    return FALSE;
  to_count = sk_plies_to_count (position, &prover->rules);
  if (to_count == 0 || --prover->budget < 0)
    return need <= 0;
  /* The last captures are quicker to try than to look up, and depend on the move before. */
  if (plies <= 2 - prover->free_captures || prover->cache == NULL)
    return some_move_gains (prover, position, need, plies);

  claim = (need * 64 + plies) * 64 + MIN (to_count, MAX (plies, 0) + 1);
  key = sk_mix (sk_position_key (position) + (guint64) claim);
  slot = &prover->cache[(key >> 1) % CACHE_SLOTS];
  if ((*slot ^ key) > 1)
    *slot = (key & ~(guint64) 1) | (guint64) some_move_gains (prover, position, need, plies);
  return (*slot & 1) != 0;
}

SkProver *
sk_prover_new (const SkRules *rules)
{
  SkProver *prover = g_new (SkProver, 1);

  *prover = (SkProver){ *rules, PROVER_BUDGET, FREE_CAPTURES (rules->size),
                        .cache = g_new0 (guint64, CACHE_SLOTS) };
  return prover;
}

SkProver *
sk_prover_new_thorough (const SkRules *rules)
{
  SkProver *prover = sk_prover_new (rules);

  prover->free_captures = THOROUGH_CAPTURES;
  prover->budget = CLAIM_BUDGET;
  return prover;
}

void
sk_prover_free (SkProver *prover)
{
  g_free (prover->cache);
  g_free (prover);
}

gboolean
sk_prover_gave_up (const SkProver *prover)
{
  return prover->budget < 0;
}

gboolean
sk_prover_holds (SkProver *prover, const SkPosition *position, SkSide side, int lead, int plies)
{
  int need = lead - sk_position_lead (position, side);
  gboolean holds = position->turn == side ? gains (prover, position, need, plies)
                                          : !gains (prover, position, 1 - need, plies);

  return holds && !sk_prover_gave_up (prover);
}

int
sk_prover_lead (SkProver *prover, const SkPosition *position, SkSide side, int plies)
{
  int now = sk_position_lead (position, side);
  int lead = now;

  while (!sk_prover_holds (prover, position, side, lead, plies) && !sk_prover_gave_up (prover))
    lead--;
  while (lead >= now && sk_prover_holds (prover, position, side, lead + 1, plies))
    lead++;
  return lead;
}

gboolean
sk_prove_lead (const SkPosition *position, const SkRules *rules, SkSide side, int lead, int plies)
{
  SkProver prover = { *rules, CLAIM_BUDGET,
                      plies > 0 ? SK_MAX_POINTS : FREE_CAPTURES (rules->size) };

  return sk_prover_holds (&prover, position, side, lead, plies);
}

gboolean
sk_prove_slip (const SkPosition *position, const SkRules *rules, SkMove move, int plies)
{
  SkProver prover = { *rules, CLAIM_BUDGET,
                      plies > 0 ? FREE_CAPTURES (rules->size) : THOROUGH_CAPTURES };
  SkPosition after = sk_position_after (position, move);
  int lead = sk_prover_lead (&prover, &after, position->turn, plies);

  return sk_prover_holds (&prover, position, position->turn, lead + 1, plies + 1);
}

gboolean
sk_prove_as_good (const SkPosition *position, const SkRules *rules, SkMove move, SkMove other,
                  int plies)
{
  g_autoptr (SkProver) prover = sk_prover_new_thorough (rules);
  SkPosition after = sk_position_after (position, move);
  SkPosition otherwise = sk_position_after (position, other);
  int lead = sk_prover_lead (prover, &after, position->turn, plies);

  return sk_prover_holds (prover, &otherwise, after.turn, -lead, plies);
}

static gboolean
is_attacked (const SkPosition *position, SkPoint point)
{
  return (sk_threatened_pieces (position, sk_position_side_at (position, point)) &
          sk_point_bit (point)) != 0;
}

SkMove
sk_prover_find_move (SkProver *prover, const SkPosition *position, int lead, int plies, int sure)
{
  SkMove found = SK_NO_MOVE;
  SkMoveList list;

  sk_list_captures (position, position->turn, &list);
  if (plies > 0)
    sk_add_steps (position, prover->rules.steps, &list);
  for (int i = 0; i < list.length; i++) {
    SkPosition next = sk_position_after (position, list.moves[i]);
    gboolean is_safe = !is_attacked (&next, list.moves[i].to);

    if ((is_safe || found.from == SK_NO_POINT) &&
        sk_prover_holds (prover, &next, position->turn, lead, plies - 1) &&
        sk_prover_holds (prover, &next, position->turn, lead, sure - 1)) {
      found = list.moves[i];
      if (is_safe)
        break;
    }
  }
  return found;
}

/* Reduces @plies to the number that the move needs. */
static SkMove
attacking_move (SkProver *prover, const SkPosition *position, int lead, int *plies)
{
  int most = MAX (*plies, 0);

  if (sk_position_lead (position, position->turn) >= lead)
    return SK_NO_MOVE;
  for (*plies = 0; *plies <= most; *plies += 2) {
    SkMove move = sk_prover_find_move (prover, position, lead, *plies, most);

    if (move.from != SK_NO_POINT)
      return move;
  }
  return SK_NO_MOVE;
}

/* The defence after the attacker's move to @last: the move that loses least, then loses latest, and
 * then looks most natural. Once the piece is lost, only a recapture is worth showing. */
static SkMove
defending_move (SkProver *prover, const SkPosition *position, int lead, int plies, SkPoint last)
{
  SkSide attacker = sk_side_other (position->turn);
  gboolean is_lost = sk_position_lead (position, attacker) >= lead;
  guint64 attacked = sk_pieces_at_risk (position, &prover->rules);
  SkMove best = SK_NO_MOVE;
  int best_worth = -1;
  SkMoveList list;

  sk_list_moves (position, prover->rules.steps, &list);
  for (int i = 0; i < list.length; i++) {
    SkMove move = list.moves[i];
    SkPosition next = sk_position_after (position, move);
    int worth;

    if (is_lost && move.to != last)
      continue;
    worth = 32 * !sk_prover_holds (prover, &next, attacker, lead + 1, plies - 1) +
            16 * (move.to == last) + 8 * !sk_position_is_capture (position, move) +
            4 * (plies > 2 && !sk_prover_holds (prover, &next, attacker, lead, plies - 3));
    if (attacked & sk_point_bit (move.from))
      worth += 1 + !is_attacked (&next, move.to);
    if (worth > best_worth) {
      best_worth = worth;
      best = move;
    }
  }
  return best;
}

gboolean
sk_prover_extend (SkProver *prover, const SkPosition *start, SkSide side, int lead, int plies,
                  SkLine *line)
{
  SkPosition now = sk_line_position (line, start, line->length);

  for (; line->length < SK_MAX_LINE_MOVES && sk_plies_to_count (&now, &prover->rules) != 0;
       plies--) {
    SkMove move = now.turn == side ? attacking_move (prover, &now, lead, &plies)
                                   : defending_move (prover, &now, lead, MAX (plies, 0),
                                                     line->moves[line->length - 1].to);

    if (move.from == SK_NO_POINT)
      break;
    line->moves[line->length++] = move;
    sk_position_play (&now, move);
  }
  return sk_position_lead (&now, side) >= lead;
}

static gboolean
wins (SkProver *prover, const SkPosition *position, SkSide side, int plies)
{
  SkResult result = sk_position_result (position, &prover->rules, 0);
  gboolean is_own_turn = position->turn == side;
  SkMoveList list;

  if (result.reason != SK_ENDING_NONE || plies <= 0 || --prover->budget < 0)
    return result.winner == side;
  sk_list_moves (position, prover->rules.steps, &list);
  for (int i = 0; i < list.length; i++) {
    SkPosition next = sk_position_after (position, list.moves[i]);

    if (wins (prover, &next, side, plies - 1) == is_own_turn)
      return is_own_turn;
  }
  return !is_own_turn;
}

gboolean
sk_prove_win (const SkPosition *position, const SkRules *rules, SkSide side, int plies)
{
  return wins (&(SkProver){ *rules, CLAIM_BUDGET }, position, side, plies);
}

/* Whether the side to move makes the last capture in an exchange on @point alone. */
static gboolean
wins_point (const SkPosition *position, SkPoint point)
{
  SkMoveList captures;

  sk_list_captures (position, position->turn, &captures);
  for (int i = 0; i < captures.length; i++) {
    SkPosition next = sk_position_after (position, captures.moves[i]);

    if (captures.moves[i].to == point && !wins_point (&next, point))
      return TRUE;
  }
  return FALSE;
}

guint64
sk_pieces_at_risk (const SkPosition *position, const SkRules *rules)
{
  SkSide enemy = sk_side_other (position->turn);
  SkMoveList captures;
  guint64 at_risk = 0;

  sk_list_captures (position, enemy, &captures);
  for (int i = 0; i < captures.length; i++) {
    SkPosition next = *position;

    next.turn = enemy;
    sk_position_play (&next, captures.moves[i]);
    /* A piece is not at risk just because a fair exchange of it comes before a loss elsewhere. */
    if (!wins_point (&next, captures.moves[i].to) &&
        sk_prove_lead (&next, rules, enemy, sk_position_lead (position, enemy) + 1, 0))
      at_risk |= sk_point_bit (captures.moves[i].to);
  }
  return at_risk;
}
