/* Move generation. It is inline so that each search compiles it for its own instruction set. It
 * ignores endings: see sk_game_legal_moves () for a game's moves. */
#pragma once

#include "core/rules/cpu.h"
#include "core/rules/position.h"

/* 24 pieces with eight steps each, and two captures through each of twelve loops. */
#define SK_MAX_MOVES (24 * 8 + 2 * 12)

typedef struct {
  int length;
  SkMove moves[SK_MAX_MOVES];
} SkMoveList;

#define SK_COLUMN_A G_GUINT64_CONSTANT (0x0101010101010101)
#define SK_COLUMN_H G_GUINT64_CONSTANT (0x8080808080808080)

SK_INLINE gboolean
sk_move_list_has (const SkMoveList *list, SkMove move)
{
  for (int i = 0; i < list->length; i++)
    if (sk_move_equal (list->moves[i], move))
      return TRUE;
  return FALSE;
}

SK_INLINE guint32
sk_ring_rotate (guint32 ring, int slots)
{
  return ring >> slots | ring << (-slots & (SK_RING_SLOTS - 1));
}

/* The first slot of @ring met after the loop that leads into slot @loop. */
SK_INLINE int
sk_ring_after (guint32 ring, int loop)
{
  return (loop + __builtin_ctz (sk_ring_rotate (ring, loop))) & (SK_RING_SLOTS - 1);
}

SK_INLINE int
sk_ring_before (guint32 ring, int loop)
{
  return (loop - 1 - __builtin_clz (sk_ring_rotate (ring, loop))) & (SK_RING_SLOTS - 1);
}

SK_INLINE void
sk_move_list_add_once (SkMoveList *list, SkPoint from, SkPoint to)
{
  SkMove move = { from, to };

  if (!sk_move_list_has (list, move))
    list->moves[list->length++] = move;
}

/* A capture passes a loop, so it is made by the nearest piece on one side of some loop and takes
 * the nearest on the other. Four look-ups therefore find all of a circuit's captures. */
SK_INLINE void
sk_add_circuit_captures (const SkPosition *position, SkSide side, int circuit, SkMoveList *list)
{
  const SkPoint *point_at = position->board->point_at[circuit];
  guint32 own = position->rings[side].circuit[circuit];
  guint32 enemy = position->rings[sk_side_other (side)].circuit[circuit];

  if (!own || !enemy)
    return;

#pragma GCC unroll 4
  for (int loop = 0; loop < SK_RING_SLOTS; loop += SK_LINE_SLOTS) {
    int before = sk_ring_before (own | enemy, loop);
    int after = sk_ring_after (own | enemy, loop);
    guint32 own_before = own >> before & 1;

    if (own_before != (own >> after & 1)) {
      sk_move_list_add_once (list, point_at[own_before ? before : after],
                             point_at[own_before ? after : before]);
    } else if (point_at[before] == point_at[after] && own_before) {
      /* The piece is on both sides of the loop: it runs on through its own starting point. */
      guint32 others = (own | enemy) ^ (1U << before | 1U << after);
      int behind = sk_ring_before (others, loop);
      int ahead = sk_ring_after (others, loop);

      if (enemy >> behind & 1)
        sk_move_list_add_once (list, point_at[after], point_at[behind]);
      if (enemy >> ahead & 1)
        sk_move_list_add_once (list, point_at[before], point_at[ahead]);
    }
  }
}

/* Fills @list with the captures that @side has, or would have if it were to move. */
SK_INLINE void
sk_list_captures (const SkPosition *position, SkSide side, SkMoveList *list)
{
  list->length = 0;
  for (int circuit = 0; circuit < position->board->circuits; circuit++)
    sk_add_circuit_captures (position, side, circuit, list);
}

/* Where the piece of the side to move on @from may step. */
SK_INLINE guint64
sk_step_targets (const SkPosition *position, SkSteps steps, SkPoint from)
{
  guint64 targets = position->board->neighbours[from] & ~sk_position_occupied (position);
  guint64 row = (guint64) 0xff << (from - sk_point_column (from));
  guint64 below = (sk_point_bit (from) - 1) & ~row;

  if (steps == SK_STEPS_FORWARD)
    targets &= position->turn == SK_WHITE ? ~(row | below) : below;
  return targets;
}

/* Appends the steps of the side to move. */
SK_INLINE void
sk_add_steps (const SkPosition *position, SkSteps steps, SkMoveList *list)
{
  SkMove *next = list->moves + list->length;

  for (guint64 movers = position->pieces[position->turn]; movers;) {
    SkPoint from = sk_points_pop (&movers);

    for (guint64 targets = sk_step_targets (position, steps, from); targets;)
      *next++ = (SkMove){ from, sk_points_pop (&targets) };
  }
  list->length = (int) (next - list->moves);
}

/* How many steps @side has, a direction at a time and without listing them. */
SK_INLINE int
sk_count_steps (const SkPosition *position, SkSteps steps, SkSide side)
{
  guint64 empty = position->board->points & ~sk_position_occupied (position);
  guint64 own = position->pieces[side];
  guint64 left = (own & ~SK_COLUMN_A) >> 1;
  guint64 right = (own & ~SK_COLUMN_H) << 1;
  guint64 empty_above = empty >> SK_MAX_SIZE;
  guint64 empty_below = empty << SK_MAX_SIZE;
  int up = __builtin_popcountll (left & empty_above) + __builtin_popcountll (own & empty_above) +
           __builtin_popcountll (right & empty_above);
  int down = __builtin_popcountll (left & empty_below) + __builtin_popcountll (own & empty_below) +
             __builtin_popcountll (right & empty_below);

  if (steps == SK_STEPS_FORWARD)
    return side == SK_WHITE ? up : down;
  return up + down + __builtin_popcountll (left & empty) + __builtin_popcountll (right & empty);
}

/* Fills @list with every move of the side to move, captures first. */
SK_INLINE void
sk_list_moves (const SkPosition *position, SkSteps steps, SkMoveList *list)
{
  sk_list_captures (position, position->turn, list);
  sk_add_steps (position, steps, list);
}

SK_INLINE int
sk_count_moves (const SkPosition *position, SkSteps steps)
{
  SkMoveList captures;

  sk_list_captures (position, position->turn, &captures);
  return captures.length + sk_count_steps (position, steps, position->turn);
}

/* The pieces of @side that the other side could capture if it were to move. */
SK_INLINE guint64
sk_threatened_pieces (const SkPosition *position, SkSide side)
{
  SkMoveList captures;
  guint64 threatened = 0;

  sk_list_captures (position, sk_side_other (side), &captures);
  for (int i = 0; i < captures.length; i++)
    threatened |= sk_point_bit (captures.moves[i].to);
  return threatened;
}
