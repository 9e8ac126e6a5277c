/* Adds variations to a study, and finds the neighbours of one. */
#include "app/window/model/study-state.h"
#include "app/window/text/wording.h"

gboolean
sk_study_add_line (SkStudy *self, SkNodeId from, const SkMove *moves, int n_moves, int ahead)
{
  SkRecord *record = sk_study_begin_edit (self, NULL);
  guint known = record->nodes->len;
  SkNodeId id = from, shown = SK_NO_NODE;

  for (int i = 0; i < n_moves && id != SK_NO_NODE; i++) {
    id = sk_record_add_move (record, id, moves[i]);
    if (i < ahead && id != SK_NO_NODE)
      shown = id;
  }
  if (record->nodes->len > known)
    sk_study_end_edit (self, shown);
  else if (shown != SK_NO_NODE)
    sk_study_go_to (self, shown);
  if (id == SK_NO_NODE)
    g_signal_emit_by_name (self, "refused", _ ("This game has no room for more variations."));
  return id != SK_NO_NODE;
}

SkNodeId
sk_study_fork (SkStudy *self)
{
  const SkRecord *record = sk_study_record (self);
  SkNodeId id = self->node;

  while (!sk_record_node (record, id)->played)
    id = sk_record_node (record, id)->parent;
  return id;
}

SkNodeId
sk_study_next_line (SkStudy *self)
{
  const SkRecord *record = sk_study_record (self);
  const SkNode *node = sk_study_node (self);

  while (node->sibling == SK_NO_NODE && node->ply > 0) {
    const SkNode *parent = sk_record_node (record, node->parent);

    /* After a fork's last line, do not go on to an earlier fork, which is listed above it. */
    if (sk_record_node (record, parent->next) != node)
      return SK_NO_NODE;
    node = parent;
  }
  return node->sibling;
}

SkNodeId
sk_study_previous_line (SkStudy *self)
{
  const SkRecord *record = sk_study_record (self);

  for (SkNodeId id = self->node; id != SK_ROOT; id = sk_record_node (record, id)->parent) {
    SkNodeId elder = sk_record_node (record, sk_record_node (record, id)->parent)->next;

    if (elder == id)
      continue;
    while (sk_record_node (record, elder)->sibling != id)
      elder = sk_record_node (record, elder)->sibling;
    return elder;
  }
  return SK_NO_NODE;
}
