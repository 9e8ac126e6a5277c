/* Edits the record of a table's game. Every edit can be undone, and is soon saved with the game.
 * The game's own moves and its result never change. */
#pragma once

#include "core/record/tree.h"
#include "core/table/table.h"

typedef struct SkRecordEditor SkRecordEditor;

/* Called when a save has failed. The next edit tries again. */
typedef void (*SkSaveFailedFunc) (gpointer owner, const GError *error);

SkRecordEditor *sk_record_editor_new (SkTable *table, SkSaveFailedFunc save_failed, gpointer owner);
void sk_record_editor_free (SkRecordEditor *self);

/* It is valid until the next undo or redo. */
const SkRecord *sk_record_editor_record (SkRecordEditor *self);

/* Returns the record to edit; @at is the node in view. After changing it, end the edit with the
 * node that is then in view. Consecutive edits at one node with the same @group, as in typing, are
 * undone together. @group is a static string or NULL. */
SkRecord *sk_record_editor_begin (SkRecordEditor *self, SkNodeId at, const char *group);
void sk_record_editor_end (SkRecordEditor *self, SkNodeId at);

gboolean sk_record_editor_can_undo (SkRecordEditor *self);
gboolean sk_record_editor_can_redo (SkRecordEditor *self);

/* These return the node to show. */
SkNodeId sk_record_editor_undo (SkRecordEditor *self);
SkNodeId sk_record_editor_redo (SkRecordEditor *self);

/* Saves any pending edits now. Freeing the editor does so too. */
void sk_record_editor_flush (SkRecordEditor *self);
