/* The record of a table's game while it is being edited: every edit can be undone, and is soon
 * stored with the game. The game's own moves and its result never change.
 *
 * Signals:
 *   not-kept (const GError *error)   Storing has failed. The next edit tries again. */
#pragma once

#include "core/record/tree.h"
#include "core/table/table.h"

#define SK_TYPE_NOTEBOOK (sk_notebook_get_type ())
G_DECLARE_FINAL_TYPE (SkNotebook, sk_notebook, SK, NOTEBOOK, GObject)

SkNotebook *sk_notebook_new (SkTable *table);

/* It lasts until the next undo or redo. */
const SkRecord *sk_notebook_record (SkNotebook *self);

/* Gives the record to edit, with node @at in view. If that changes anything, end the edit with the
 * node that is in view afterwards. Successive edits at one node with the same @run, as in typing,
 * are undone together; @run is a static string or NULL. */
SkRecord *sk_notebook_begin (SkNotebook *self, SkNodeId at, const char *run);
void sk_notebook_end (SkNotebook *self, SkNodeId at);

gboolean sk_notebook_can_undo (SkNotebook *self);
gboolean sk_notebook_can_redo (SkNotebook *self);

/* These return the node to show. */
SkNodeId sk_notebook_undo (SkNotebook *self);
SkNodeId sk_notebook_redo (SkNotebook *self);

/* Stores at once what is waiting to be, as dropping the notebook does. */
void sk_notebook_flush (SkNotebook *self);
