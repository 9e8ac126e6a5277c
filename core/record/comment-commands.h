/* The commands that PGN embeds in comments: [%clk 0:04:58.2] for the time left, [%emt 0:00:01.8]
 * for the time spent, [%cal Gb2c3] for arrows and [%csl Rd4] for rings. Any other command, or a
 * malformed one, stays as text. */
#pragma once

#include "core/record/tree.h"

/* Moves the commands of @comment to the node, and says whether there were any. */
gboolean sk_record_take_commands (SkRecord *record, SkNodeId id, char *comment);

/* Whether @text starts with a command. */
gboolean sk_is_command (const char *text);

static inline gboolean
sk_node_has_commands (const SkNode *node)
{
  return node->left_ms != SK_NO_TIME || node->spent_ms != SK_NO_TIME || node->shapes != NULL;
}

void sk_node_write_commands (const SkNode *node, GString *text);

/* Appends @number, padded with zeros to @width. An export writes millions, and printf would take
 * most of its time. */
void sk_append_number (GString *text, gint64 number, int width);
