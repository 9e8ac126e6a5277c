/* The functions that build a tree, for the files of this folder. */
#pragma once

#include "core/record/tree.h"

static inline SkNode *
sk_tree_node (SkRecord *record, SkNodeId id)
{
  return &g_array_index (record->nodes, SkNode, id);
}

/* Gives a new record its root, and its game's moves. */
void sk_tree_init (SkRecord *record);

/* @copy has only a root. */
void sk_tree_copy (SkRecord *copy, const SkRecord *record);
void sk_tree_free (SkRecord *record);

/* Finds or adds a child whose move is known to be legal. One that was @played becomes the first. */
SkNodeId sk_tree_add (SkRecord *record, SkNodeId parent, SkMove move, gboolean captures,
                      gboolean played);

/* Gives @node the comments and shapes of @source, after its own. */
void sk_node_copy_lists (SkNode *node, const SkNode *source);

/* Adds the shape, or recolours one with the same ends. FALSE if there is no room. */
gboolean sk_node_put_shape (SkNode *node, SkShape shape);

/* Adds any of PGN's glyphs. FALSE if there is no room. */
gboolean sk_node_put_glyph (SkNode *node, guint8 glyph);
