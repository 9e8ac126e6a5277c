#include "core/table/drivers/driver.h"

gpointer
sk_driver_new (const SkDriverFuncs *funcs, gsize size)
{
  SkDriver *self = g_rc_box_alloc0 (size);

  self->funcs = funcs;
  return self;
}

SkDriver *
sk_driver_ref (SkDriver *self)
{
  return g_rc_box_acquire (self);
}

static void
clear (gpointer driver)
{
  SkDriver *self = driver;

  if (self->funcs->clear != NULL)
    self->funcs->clear (self);
}

void
sk_driver_unref (SkDriver *self)
{
  g_rc_box_release_full (self, clear);
}

SkDriver *
sk_driver_seat (SkDriver *self)
{
  if (self->funcs->new_game != NULL)
    self->funcs->new_game (self);
  return sk_driver_ref (self);
}

void
sk_driver_ask (SkDriver *self, SkQuestion question, SkAnswerFunc on_answer, gpointer table)
{
  self->question = question;
  self->state = SK_DRIVER_DELAYED;
  self->on_answer =
      NULL; /* No callback from within ask (): the table checks the state afterwards */
  self->funcs->ask (self);
  self->on_answer = on_answer;
  self->table = table;
}

void
sk_driver_withdraw (SkDriver *self)
{
  if (self->state == SK_DRIVER_IDLE)
    return;
  self->state = SK_DRIVER_IDLE;
  self->funcs->withdraw (self);
}

void
sk_driver_begin (SkDriver *self)
{
  self->state = SK_DRIVER_THINKING;
  if (self->on_answer != NULL)
    self->on_answer (self->table, NULL);
}

void
sk_driver_answer (SkDriver *self, SkAnswer answer)
{
  self->state = SK_DRIVER_IDLE;
  self->on_answer (self->table, &answer);
}
