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
sk_driver_ask (SkDriver *self, SkQuestion question, SkHearFunc hear, gpointer table)
{
  self->question = question;
  self->state = SK_DRIVER_DELAYED;
  self->hear = NULL; /* The table looks at the state once this returns */
  self->funcs->ask (self);
  self->hear = hear;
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
  if (self->hear != NULL)
    self->hear (self->table, NULL);
}

void
sk_driver_answer (SkDriver *self, SkAnswer answer)
{
  self->state = SK_DRIVER_IDLE;
  self->hear (self->table, &answer);
}
