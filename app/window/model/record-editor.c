#include "app/window/model/record-editor.h"

/* Saving writes the whole record, so it waits for a pause in the editing. */
#define SAVE_AFTER_MS 700

/* Each undo step holds a copy of the record, so a larger record gets fewer steps. */
#define MOST_STEPS 1000
#define MOST_NODES_IN_STEPS (10 * (SK_RECORD_MAX_MOVES + 1))

typedef struct {
  SkRecord *record; /* The record that undoing or redoing this step restores */
  SkNodeId before, after;
  const char *group;
} Step;

struct SkRecordEditor {
  SkTable *table;
  SkRecord *record;
  GQueue done, undone; /* Of Step, the nearest first */
  Step *begun;
  guint save_source;
  SkSaveFailedFunc save_failed;
  gpointer owner;
};

static void
step_free (gpointer step)
{
  sk_record_free (((Step *) step)->record);
  g_free (step);
}

void
sk_record_editor_flush (SkRecordEditor *self)
{
  g_autoptr (GError) error = NULL;

  if (self->save_source == 0)
    return;
  g_clear_handle_id (&self->save_source, g_source_remove);
  if (!sk_table_keep_notes (self->table, self->record, &error) ||
      sk_table_unsaved (self->table) != NULL)
    self->save_failed (self->owner, error ? error : sk_table_unsaved (self->table));
}

static void
save_soon (SkRecordEditor *self)
{
  g_clear_handle_id (&self->save_source, g_source_remove);
  self->save_source =
      g_timeout_add_once (SAVE_AFTER_MS, (GSourceOnceFunc) sk_record_editor_flush, self);
}

const SkRecord *
sk_record_editor_record (SkRecordEditor *self)
{
  return self->record;
}

SkRecord *
sk_record_editor_begin (SkRecordEditor *self, SkNodeId at, const char *group)
{
  const Step *last = g_queue_peek_head (&self->done);

  g_clear_pointer (&self->begun, step_free);
  if (group == NULL || last == NULL || last->group != group || last->after != at ||
      sk_record_editor_can_redo (self))
    self->begun =
        g_memdup2 (&(Step){ sk_record_copy (self->record), at, at, group }, sizeof (Step));
  return self->record;
}

void
sk_record_editor_end (SkRecordEditor *self, SkNodeId at)
{
  if (self->begun != NULL) {
    self->begun->after = at;
    g_queue_push_head (&self->done, g_steal_pointer (&self->begun));
  }
  while (self->done.length > MIN (MOST_STEPS, MOST_NODES_IN_STEPS / self->record->nodes->len))
    step_free (g_queue_pop_tail (&self->done));
  g_queue_clear_full (&self->undone, step_free);
  save_soon (self);
}

gboolean
sk_record_editor_can_undo (SkRecordEditor *self)
{
  return self->done.length > 0;
}

gboolean
sk_record_editor_can_redo (SkRecordEditor *self)
{
  return self->undone.length > 0;
}

static const Step *
swap_with_step (SkRecordEditor *self, GQueue *from, GQueue *to)
{
  Step *step = g_queue_pop_head (from);
  SkRecord *left = self->record;

  self->record = step->record;
  step->record = left;
  g_queue_push_head (to, step);
  save_soon (self);
  return step;
}

SkNodeId
sk_record_editor_undo (SkRecordEditor *self)
{
  return swap_with_step (self, &self->done, &self->undone)->before;
}

SkNodeId
sk_record_editor_redo (SkRecordEditor *self)
{
  return swap_with_step (self, &self->undone, &self->done)->after;
}

void
sk_record_editor_free (SkRecordEditor *self)
{
  sk_record_editor_flush (self);
  g_clear_pointer (&self->begun, step_free);
  g_queue_clear_full (&self->done, step_free);
  g_queue_clear_full (&self->undone, step_free);
  sk_record_free (self->record);
  g_object_unref (self->table);
  g_free (self);
}

SkRecordEditor *
sk_record_editor_new (SkTable *table, SkSaveFailedFunc save_failed, gpointer owner)
{
  SkRecordEditor *self = g_new0 (SkRecordEditor, 1);

  self->table = g_object_ref (table);
  self->record = sk_table_to_record (table, sk_language_current ());
  self->save_failed = save_failed;
  self->owner = owner;
  return self;
}
