#include "app/window/moves/move-list-layout.h"

typedef struct {
  const SkRecord *record;
  gboolean variations;
  GArray *rows;
} Lister;

static void add_line (const Lister *lister, SkNodeId first, int depth);

/* Adds the lines that start at @id and at its later siblings. */
static void
add_variations (const Lister *lister, SkNodeId id, int depth)
{
  for (; lister->variations && id != SK_NO_NODE; id = sk_record_node (lister->record, id)->sibling)
    add_line (lister, id, depth);
}

static void
add_line (const Lister *lister, SkNodeId first, int depth)
{
  const SkRecord *record = lister->record;
  gboolean is_free = lister->variations && sk_game_ply (record->game) == 0;
  SkMoveRow *row = NULL; /* While it has room */

  for (SkNodeId id = first; id != SK_NO_NODE; id = sk_record_node (record, id)->next) {
    const SkNode *node = sk_record_node (record, id);
    gboolean opens = depth > 0 && id == first;

    if (depth == 0 && !node->played && !is_free) {
      add_variations (lister, id, 1);
      return;
    }
    if (row == NULL) {
      g_array_append_vals (lister->rows, &(SkMoveRow){ id, .depth = depth, .opens = opens }, 1);
      row = &g_array_index (lister->rows, SkMoveRow, lister->rows->len - 1);
    }
    row->last = id;
    row->length++;
    if (node->comments != NULL || row->length == SK_MAX_MOVES_IN_ROW ||
        (depth == 0 && sk_record_mover (record, node) == SK_BLACK))
      row = NULL;
    if (lister->variations && !opens && node->sibling != SK_NO_NODE) {
      row = NULL;
      add_variations (lister, node->sibling, depth + 1);
    }
  }
}

GArray *
sk_move_rows (const SkRecord *record, gboolean variations)
{
  Lister lister = { record, variations, g_array_new (FALSE, FALSE, sizeof (SkMoveRow)) };
  const SkNode *root = sk_record_node (record, SK_ROOT);

  if (root->comments != NULL)
    g_array_append_vals (lister.rows, &(SkMoveRow){ SK_ROOT, SK_ROOT }, 1);
  add_line (&lister, root->next, 0);
  return lister.rows;
}

guint
sk_move_rows_find (const GArray *rows, const SkRecord *record, SkNodeId id)
{
  for (guint index = 0; index < rows->len; index++) {
    const SkMoveRow *row = &g_array_index (rows, SkMoveRow, index);
    SkNodeId move = row->first;

    for (int i = 0; i < row->length; i++, move = sk_record_node (record, move)->next)
      if (move == id)
        return index;
  }
  return 0;
}
