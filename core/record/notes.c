/* Comments, marks, shapes and times on a node. */
#include "core/base/printable.h"
#include "core/record/tree-private.h"

static void
append_comment (SkNode *node, char *text)
{
  if (node->comments == NULL)
    node->comments = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  g_ptr_array_add (node->comments, text);
}

char *
sk_node_comment (const SkNode *node)
{
  return node->comments ? g_strjoinv ("\n", (char **) node->comments->pdata) : NULL;
}

void
sk_record_add_comment (SkRecord *record, SkNodeId id, const char *text)
{
  append_comment (sk_tree_node (record, id), g_strstrip (sk_printable (text)));
}

void
sk_record_add_comment_once (SkRecord *record, SkNodeId id, const char *text)
{
  g_autofree char *comment = sk_node_comment (sk_record_node (record, id));
  g_autofree char *plain = g_strstrip (sk_printable (text));

  if (comment == NULL || strstr (comment, plain) == NULL)
    append_comment (sk_tree_node (record, id), g_steal_pointer (&plain));
}

void
sk_record_set_comment (SkRecord *record, SkNodeId id, const char *text)
{
  g_autofree char *trimmed = g_strstrip (g_strdup (text ? text : ""));
  SkNode *node = sk_tree_node (record, id);

  /* If all of the old comments came before the move, so does the new one. */
  node->leading = *trimmed != '\0' && node->comments && node->leading == node->comments->len;
  g_clear_pointer (&node->comments, g_ptr_array_unref);
  if (*trimmed != '\0')
    sk_record_add_comment (record, id, trimmed);
}

const char *
sk_mark_text (SkMark mark)
{
  static const char *const texts[SK_N_MARKS] = { "", "!", "?", "!!", "??", "!?", "?!" };

  return texts[mark];
}

void
sk_record_set_mark (SkRecord *record, SkNodeId id, SkMark mark)
{
  sk_tree_node (record, id)->mark = (guint8) mark;
}

gboolean
sk_node_put_glyph (SkNode *node, guint8 glyph)
{
  guint8 *slot = glyph < SK_N_MARKS ? &node->mark : memchr (node->glyphs, 0, sizeof node->glyphs);

  if (glyph == 0 || glyph == node->mark || memchr (node->glyphs, glyph, sizeof node->glyphs))
    return TRUE;
  if (slot == NULL || *slot != 0)
    return FALSE;
  *slot = glyph;
  return TRUE;
}

static SkShape *
find_shape (const SkNode *node, SkShape like)
{
  for (guint i = 0; node->shapes && i < node->shapes->len; i++) {
    SkShape *shape = &g_array_index (node->shapes, SkShape, i);

    if (shape->from == like.from && shape->to == like.to)
      return shape;
  }
  return NULL;
}

gboolean
sk_node_put_shape (SkNode *node, SkShape shape)
{
  SkShape *known = find_shape (node, shape);

  if (node->shapes == NULL)
    node->shapes = g_array_new (FALSE, FALSE, sizeof (SkShape));
  if (known != NULL)
    *known = shape;
  else if (node->shapes->len < SK_RECORD_MAX_SHAPES)
    g_array_append_val (node->shapes, shape);
  else
    return FALSE;
  return TRUE;
}

void
sk_record_toggle_shape (SkRecord *record, SkNodeId id, SkShape shape)
{
  SkNode *node = sk_tree_node (record, id);
  SkShape *known = find_shape (node, shape);

  if (known == NULL || known->colour != shape.colour)
    sk_node_put_shape (node, shape);
  else if (node->shapes->len == 1)
    sk_record_clear_shapes (record, id);
  else
    g_array_remove_index (node->shapes, (guint) (known - (SkShape *) node->shapes->data));
}

void
sk_record_clear_shapes (SkRecord *record, SkNodeId id)
{
  g_clear_pointer (&sk_tree_node (record, id)->shapes, g_array_unref);
}

void
sk_record_set_times (SkRecord *record, SkNodeId id, gint64 left_ms, gint64 spent_ms)
{
  sk_tree_node (record, id)->left_ms = left_ms;
  sk_tree_node (record, id)->spent_ms = spent_ms;
}

void
sk_node_copy_lists (SkNode *node, const SkNode *source)
{
  if (node->comments == NULL)
    node->leading = source->leading;
  for (guint i = 0; source->comments && i < source->comments->len; i++)
    append_comment (node, g_strdup (source->comments->pdata[i]));
  for (guint i = 0; source->shapes && i < source->shapes->len; i++)
    sk_node_put_shape (node, g_array_index (source->shapes, SkShape, i));
}
