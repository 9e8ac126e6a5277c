/* Nodes are in one array, each after its parent. So parsing allocates little, and one pass over the
 * array visits parents before their children. */
#include "core/record/tree-private.h"

#define USUAL_NODES 64

static SkNode
make_node (SkNodeId parent, int ply, SkMove move, gboolean captures, gboolean played)
{
  return (SkNode){ .move = move,
                   .captures = captures,
                   .played = played,
                   .ply = ply,
                   .parent = parent,
                   .next = SK_NO_NODE,
                   .sibling = SK_NO_NODE,
                   .left_ms = SK_NO_TIME,
                   .spent_ms = SK_NO_TIME };
}

/* The field that points at @id among the children of @parent; for SK_NO_NODE, the last such field.
 */
static SkNodeId *
link_to (SkRecord *record, SkNodeId parent, SkNodeId id)
{
  SkNodeId *link = &sk_tree_node (record, parent)->next;

  while (*link != id)
    link = &sk_tree_node (record, *link)->sibling;
  return link;
}

static void
move_before (SkRecord *record, SkNodeId id, SkNodeId previous)
{
  SkNode *node = sk_tree_node (record, id);

  *link_to (record, node->parent, id) = node->sibling;
  *link_to (record, node->parent, previous) = id;
  node->sibling = previous;
}

SkNodeId
sk_tree_add (SkRecord *record, SkNodeId parent, SkMove move, gboolean captures, gboolean played)
{
  SkNodeId id = sk_record_find_move (record, parent, move);

  if (id == SK_NO_NODE) {
    SkNode node =
        make_node (parent, sk_record_node (record, parent)->ply + 1, move, captures, played);

    id = (SkNodeId) g_array_append_val (record->nodes, node)->len - 1;
    *link_to (record, parent, SK_NO_NODE) = id;
  }
  if (played && sk_record_node (record, parent)->next != id)
    move_before (record, id, sk_record_node (record, parent)->next);
  sk_tree_node (record, id)->played |= played;
  return id;
}

void
sk_tree_init (SkRecord *record)
{
  const SkGame *game = record->game;
  int plies = game ? sk_game_ply (game) : 0;

  record->nodes = g_array_sized_new (FALSE, FALSE, sizeof (SkNode), USUAL_NODES);
  g_array_set_size (record->nodes, plies + 1);
  *sk_tree_node (record, SK_ROOT) = make_node (SK_NO_NODE, 0, SK_NO_MOVE, FALSE, TRUE);
  for (int ply = 0; ply < plies; ply++) {
    SkMove move = sk_game_move_at (game, ply);
    gboolean captures = sk_position_is_capture (sk_game_position_at (game, ply), move);

    sk_tree_node (record, ply)->next = ply + 1;
    *sk_tree_node (record, ply + 1) = make_node (ply, ply + 1, move, captures, TRUE);
  }
}

void
sk_tree_copy (SkRecord *copy, const SkRecord *record)
{
  g_array_append_vals (g_array_set_size (copy->nodes, 0), record->nodes->data, record->nodes->len);
  for (SkNodeId id = SK_ROOT; id < (SkNodeId) copy->nodes->len; id++) {
    SkNode *node = sk_tree_node (copy, id);

    node->comments = NULL;
    node->shapes = NULL;
    sk_node_copy_lists (node, sk_record_node (record, id));
  }
}

void
sk_tree_free (SkRecord *record)
{
  for (SkNodeId id = SK_ROOT; id < (SkNodeId) record->nodes->len; id++) {
    g_clear_pointer (&sk_tree_node (record, id)->comments, g_ptr_array_unref);
    g_clear_pointer (&sk_tree_node (record, id)->shapes, g_array_unref);
  }
  g_array_unref (record->nodes);
}

SkMoveName
sk_node_name (const SkNode *node)
{
  SkPointName from = sk_point_name (node->move.from), to = sk_point_name (node->move.to);

  return (SkMoveName){ { from.text[0], from.text[1], node->captures ? 'x' : '-', to.text[0],
                         to.text[1] } };
}

SkSide
sk_record_mover (const SkRecord *record, const SkNode *node)
{
  SkSide first = sk_game_position_at (record->game, 0)->turn;

  return node->ply % 2 == 1 ? first : sk_side_other (first);
}

SkNodeId
sk_record_node_at (const SkRecord *record, int ply)
{
  SkNodeId id = SK_ROOT;

  for (; ply > 0 && sk_record_node (record, id)->next != SK_NO_NODE; ply--)
    id = sk_record_node (record, id)->next;
  return id;
}

SkGame *
sk_record_game_at (const SkRecord *record, SkNodeId id)
{
  SkGame *game = sk_game_new (sk_game_rules (record->game), sk_game_position_at (record->game, 0));
  int plies = sk_record_node (record, id)->ply;
  g_autofree SkMove *moves = g_new (SkMove, plies);

  for (int ply = plies - 1; ply >= 0; ply--, id = sk_record_node (record, id)->parent)
    moves[ply] = sk_record_node (record, id)->move;
  for (int ply = 0; ply < plies; ply++)
    sk_game_play (game, moves[ply]);
  return game;
}

SkNodeId
sk_record_find_move (const SkRecord *record, SkNodeId parent, SkMove move)
{
  SkNodeId id = sk_record_node (record, parent)->next;

  while (id != SK_NO_NODE && !sk_move_equal (sk_record_node (record, id)->move, move))
    id = sk_record_node (record, id)->sibling;
  return id;
}

/* The nearest move, from @id backwards, that is not its parent's first child; or the root. */
static SkNodeId
branch_of (const SkRecord *record, SkNodeId id)
{
  while (id != SK_ROOT && sk_record_node (record, sk_record_node (record, id)->parent)->next == id)
    id = sk_record_node (record, id)->parent;
  return id;
}

static int
depth_of (const SkRecord *record, SkNodeId id)
{
  int depth = 0;

  for (; (id = branch_of (record, id)) != SK_ROOT; id = sk_record_node (record, id)->parent)
    depth++;
  return depth;
}

SkNodeId
sk_record_add_move (SkRecord *record, SkNodeId parent, SkMove move)
{
  SkNodeId known = sk_record_find_move (record, parent, move);
  g_autoptr (SkGame) game = NULL;

  /* The move may add two levels: its own variation, inside the one that continues after the game's
   * end. */
  if (known != SK_NO_NODE || record->nodes->len > SK_RECORD_MAX_MOVES ||
      depth_of (record, parent) + 2 > SK_RECORD_MAX_DEPTH)
    return known;
  game = sk_record_game_at (record, parent);
  if (sk_game_is_over (game) || sk_game_judge (game, move).refusal != SK_REFUSAL_NONE)
    return SK_NO_NODE;
  return sk_tree_add (record, parent, move, sk_position_is_capture (sk_game_position (game), move),
                      FALSE);
}

/* The sibling before @branch, unless that move was played. */
static SkNodeId
previous_sibling (const SkRecord *record, SkNodeId branch)
{
  SkNodeId previous;

  if (branch == SK_ROOT)
    return SK_NO_NODE;
  previous = sk_record_node (record, sk_record_node (record, branch)->parent)->next;
  while (sk_record_node (record, previous)->sibling != branch)
    previous = sk_record_node (record, previous)->sibling;
  return sk_record_node (record, previous)->played ? SK_NO_NODE : previous;
}

gboolean
sk_record_can_promote (const SkRecord *record, SkNodeId id)
{
  return previous_sibling (record, branch_of (record, id)) != SK_NO_NODE;
}

void
sk_record_promote (SkRecord *record, SkNodeId id)
{
  SkNodeId branch = branch_of (record, id), previous = previous_sibling (record, branch);

  if (previous != SK_NO_NODE)
    move_before (record, branch, previous);
}

SkNodeId
sk_record_delete (SkRecord *record, SkNodeId id)
{
  const SkNode *node = sk_record_node (record, id);

  g_return_val_if_fail (!node->played, id);

  *link_to (record, node->parent, id) = node->sibling;
  return node->parent;
}

void
sk_record_adopt_first_line (SkRecord *record)
{
  SkNodeId id = sk_record_node_at (record, sk_game_ply (record->game));

  while (!sk_game_is_over (record->game) &&
         (id = sk_record_node (record, id)->next) != SK_NO_NODE) {
    sk_tree_node (record, id)->played = TRUE;
    sk_game_play (record->game, sk_record_node (record, id)->move);
  }
}

/* The ply of the last played move from which a variation starts, or -1. */
static int
last_fork (const SkRecord *record)
{
  int ply = -1;

  for (const SkNode *node = sk_record_node (record, SK_ROOT); node->next != SK_NO_NODE;) {
    const SkNode *next = sk_record_node (record, node->next);

    if (!next->played)
      return node->ply;
    if (next->sibling != SK_NO_NODE)
      ply = node->ply;
    node = next;
  }
  return ply;
}

static void
copy_node_notes (SkNode *node, const SkNode *source)
{
  sk_node_copy_lists (node, source);
  node->mark = source->mark;
  memcpy (node->glyphs, source->glyphs, sizeof node->glyphs);
  node->left_ms = source->left_ms;
  node->spent_ms = source->spent_ms;
}

static void
copy_tags (SkRecord *record, const SkRecord *source)
{
  g_autoptr (SkRecord) before = sk_record_copy (record);

  for (guint i = 0; i < source->tags->len; i++) {
    const SkTag *tag = &g_array_index (source->tags, SkTag, i);

    if (sk_record_tag (before, tag->name) == NULL)
      sk_record_add_tag (record, tag->name, tag->value);
  }
}

void
sk_record_copy_notes (SkRecord *record, const SkRecord *source)
{
  /* Maps ids in @source to ids in @record. 0 means none, except for the root. */
  g_autofree SkNodeId *ids = g_new0 (SkNodeId, source->nodes->len);
  int fork = last_fork (source);

  copy_tags (record, source);
  if (!sk_position_equal (sk_game_position_at (record->game, 0),
                          sk_game_position_at (source->game, 0)))
    return;
  for (SkNodeId id = SK_ROOT; id < (SkNodeId) source->nodes->len; id++) {
    if (id != SK_ROOT && ids[id] == 0)
      continue;
    copy_node_notes (sk_tree_node (record, ids[id]), sk_record_node (source, id));
    for (SkNodeId child = sk_record_node (source, id)->next; child != SK_NO_NODE;
         child = sk_record_node (source, child)->sibling) {
      const SkNode *node = sk_record_node (source, child);

      if (!node->played || node->ply <= fork ||
          sk_record_find_move (record, ids[id], node->move) != SK_NO_NODE)
        ids[child] = sk_tree_add (record, ids[id], node->move, node->captures, FALSE);
    }
  }
}
