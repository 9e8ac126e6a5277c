#include "app/window/model/record-editor.h"

/* Storing writes the whole record, so it waits for a pause in the work. */
#define KEEP_AFTER_MS 700

/* A step holds a copy of the record, so a larger one has fewer. */
#define MOST_STEPS 1000
#define MOST_NODES_IN_STEPS (10 * (SK_RECORD_MAX_MOVES + 1))

typedef struct {
  SkRecord *record; /* On the other side of the edit */
  SkNodeId before, after;
  const char *run;
} Step;

struct _SkNotebook {
  GObject parent_instance;
  SkTable *table;
  SkRecord *record;
  GQueue done, undone; /* Of Step, the nearest first */
  Step *begun;
  guint keep_source;
};

G_DEFINE_FINAL_TYPE (SkNotebook, sk_notebook, G_TYPE_OBJECT)

static void
step_free (gpointer step)
{
  sk_record_free (((Step *) step)->record);
  g_free (step);
}

void
sk_notebook_flush (SkNotebook *self)
{
  g_autoptr (GError) error = NULL;

  if (self->keep_source == 0)
    return;
  g_clear_handle_id (&self->keep_source, g_source_remove);
  if (!sk_table_keep_notes (self->table, self->record, &error) ||
      sk_table_unsaved (self->table) != NULL)
    g_signal_emit_by_name (self, "not-kept", error ? error : sk_table_unsaved (self->table));
}

static void
keep_soon (SkNotebook *self)
{
  g_clear_handle_id (&self->keep_source, g_source_remove);
  self->keep_source = g_timeout_add_once (KEEP_AFTER_MS, (GSourceOnceFunc) sk_notebook_flush, self);
}

const SkRecord *
sk_notebook_record (SkNotebook *self)
{
  return self->record;
}

SkRecord *
sk_notebook_begin (SkNotebook *self, SkNodeId at, const char *run)
{
  const Step *last = g_queue_peek_head (&self->done);

  g_clear_pointer (&self->begun, step_free);
  if (run == NULL || last == NULL || last->run != run || last->after != at ||
      sk_notebook_can_redo (self))
    self->begun = g_memdup2 (&(Step){ sk_record_copy (self->record), at, at, run }, sizeof (Step));
  return self->record;
}

void
sk_notebook_end (SkNotebook *self, SkNodeId at)
{
  if (self->begun != NULL) {
    self->begun->after = at;
    g_queue_push_head (&self->done, g_steal_pointer (&self->begun));
  }
  while (self->done.length > MIN (MOST_STEPS, MOST_NODES_IN_STEPS / self->record->nodes->len))
    step_free (g_queue_pop_tail (&self->done));
  g_queue_clear_full (&self->undone, step_free);
  keep_soon (self);
}

gboolean
sk_notebook_can_undo (SkNotebook *self)
{
  return self->done.length > 0;
}

gboolean
sk_notebook_can_redo (SkNotebook *self)
{
  return self->undone.length > 0;
}

static const Step *
cross_step (SkNotebook *self, GQueue *from, GQueue *to)
{
  Step *step = g_queue_pop_head (from);
  SkRecord *left = self->record;

  self->record = step->record;
  step->record = left;
  g_queue_push_head (to, step);
  keep_soon (self);
  return step;
}

SkNodeId
sk_notebook_undo (SkNotebook *self)
{
  return cross_step (self, &self->done, &self->undone)->before;
}

SkNodeId
sk_notebook_redo (SkNotebook *self)
{
  return cross_step (self, &self->undone, &self->done)->after;
}

static void
sk_notebook_dispose (GObject *object)
{
  sk_notebook_flush (SK_NOTEBOOK (object));
  G_OBJECT_CLASS (sk_notebook_parent_class)->dispose (object);
}

static void
sk_notebook_finalize (GObject *object)
{
  SkNotebook *self = SK_NOTEBOOK (object);

  g_clear_pointer (&self->begun, step_free);
  g_queue_clear_full (&self->done, step_free);
  g_queue_clear_full (&self->undone, step_free);
  sk_record_free (self->record);
  g_object_unref (self->table);
  G_OBJECT_CLASS (sk_notebook_parent_class)->finalize (object);
}

static void
sk_notebook_class_init (SkNotebookClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = sk_notebook_dispose;
  G_OBJECT_CLASS (klass)->finalize = sk_notebook_finalize;
  g_signal_new ("not-kept", SK_TYPE_NOTEBOOK, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                1, G_TYPE_ERROR);
}

static void
sk_notebook_init (SkNotebook *self)
{
}

SkNotebook *
sk_notebook_new (SkTable *table)
{
  SkNotebook *self = g_object_new (SK_TYPE_NOTEBOOK, NULL);

  self->table = g_object_ref (table);
  self->record = sk_table_to_record (table, sk_language_current ());
  return self;
}
