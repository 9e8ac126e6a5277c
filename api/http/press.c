#include "api/http/press.h"

typedef struct {
  SkPressBegin begin;
  char *target;
  GPtrArray *requests;
  char *file_name;
} Order;

struct SkPress {
  GQueue waiting;
  Order *current;
  int tickets;
  guint next_turn;
  GCancellable *cancellable;
};

/* A request's state. */
typedef struct {
  SkRequest *request;
  GPtrArray *among; /* Its order's requests */
} Ticket;

typedef struct {
  const SkPrinter *printer;
  gpointer input;
} Job;

static void
order_free (gpointer data)
{
  Order *order = data;

  g_ptr_array_unref (order->requests);
  g_free (order->file_name);
  g_free (order->target);
  g_free (order);
}

static void
ticket_free (gpointer data)
{
  Ticket *ticket = data;

  ticket->request->site->press->tickets--;
  g_ptr_array_remove_fast (ticket->among, ticket->request);
  g_ptr_array_unref (ticket->among);
  g_free (ticket);
}

SkPress *
sk_press_new (void)
{
  SkPress *self = g_new0 (SkPress, 1);

  self->cancellable = g_cancellable_new ();
  return self;
}

void
sk_press_free (SkPress *self)
{
  g_cancellable_cancel (self->cancellable);
  g_object_unref (self->cancellable);
  g_clear_handle_id (&self->next_turn, g_source_remove);
  g_clear_pointer (&self->current, order_free);
  g_queue_clear_full (&self->waiting, order_free);
  g_free (self);
}

GCancellable *
sk_press_cancellable (SkPress *self)
{
  return self->cancellable;
}

static void end_turn (SkPress *self);

static void
take_turn (gpointer press)
{
  SkPress *self = press;

  self->next_turn = 0;
  self->current = g_queue_pop_head (&self->waiting);
  if (self->current->requests->len > 0)
    self->current->begin (self, self->current->requests->pdata[0]);
  else
    end_turn (self);
}

/* The listeners have the same priority, so they are served between any two turns. */
static void
plan_turn (SkPress *self)
{
  if (self->current == NULL && self->next_turn == 0 && self->waiting.length > 0)
    self->next_turn = g_idle_add_once (take_turn, self);
}

static void
end_turn (SkPress *self)
{
  g_clear_pointer (&self->current, order_free);
  plan_turn (self);
}

static Order *
order_for (SkPress *self, const SkRequest *request, SkPressBegin begin)
{
  g_autofree char *target =
      g_strconcat (sk_language_code (request->language), request->path, "?", request->query, NULL);
  Order *order;

  for (GList *link = self->waiting.head; link != NULL; link = link->next) {
    order = link->data;
    if (order->begin == begin && strcmp (order->target, target) == 0)
      return order;
  }
  order = g_new (Order, 1);
  *order = (Order){ begin, g_steal_pointer (&target), g_ptr_array_new () };
  g_queue_push_tail (&self->waiting, order);
  return order;
}

void
sk_press_order (SkRequest *request, SkPressBegin begin)
{
  SkPress *self = request->site->press;
  Ticket *ticket;

  if (self->tickets >= SK_MAX_LONG_REPLIES)
    sk_refuse_busy (request);
  if (sk_request_is_answered (request))
    return;
  ticket = g_new (Ticket, 1);
  *ticket = (Ticket){ request, g_ptr_array_ref (order_for (self, request, begin)->requests) };
  g_ptr_array_add (ticket->among, request);
  request->state = ticket;
  request->free_state = ticket_free;
  self->tickets++;
  plan_turn (self);
}

static void
print (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Job *job = data;
  char *text = job->printer->print (job->input);

  job->printer->free_input (job->input);
  g_task_return_pointer (task, g_bytes_new_take (text, strlen (text)),
                         (GDestroyNotify) g_bytes_unref);
}

static void
on_printed (GObject *source, GAsyncResult *result, gpointer press)
{
  g_autoptr (GBytes) content = g_task_propagate_pointer (G_TASK (result), NULL);
  const Job *job = g_task_get_task_data (G_TASK (result));
  SkPress *self = press;

  if (content == NULL) /* The press is gone */
    return;
  for (guint i = 0; i < self->current->requests->len; i++) {
    SkRequest *request = self->current->requests->pdata[i];

    if (self->current->file_name != NULL)
      sk_request_name_download (request, self->current->file_name);
    sk_reply (request, 200, job->printer->type, g_bytes_ref (content));
  }
  end_turn (self);
}

void
sk_press_print (SkPress *self, const SkPrinter *printer, gpointer input, const char *file_name)
{
  g_autoptr (GTask) task = g_task_new (NULL, self->cancellable, on_printed, self);

  self->current->file_name = g_strdup (file_name);
  g_task_set_task_data (task, g_memdup2 (&(Job){ printer, input }, sizeof (Job)), g_free);
  g_task_run_in_thread (task, print);
}

void
sk_press_refuse (SkPress *self, gboolean (*refuse) (SkRequest *request, const GError *cause),
                 const GError *cause)
{
  for (guint i = 0; i < self->current->requests->len; i++)
    refuse (self->current->requests->pdata[i], cause);
  end_turn (self);
}
