/* A seat driver plays a seat by itself. The table puts one question to it at a time, and acts on
 * the answer. A driver serves one table at a time, on the default main context. */
#pragma once

#include "core/game/clock.h"
#include "core/rules/game.h"

typedef enum {
  SK_ASK_MOVE,
  SK_ASK_COUNT, /* Whether it accepts the other side's offer */
} SkAsk;

/* What it points to stays as it is until the question is answered or withdrawn, time aside. */
typedef struct {
  SkAsk ask;
  const SkGame *game;
  SkSide side;
  const SkClock *clock;
} SkQuestion;

typedef enum {
  SK_OFFER_NOTHING,
  SK_OFFER_COUNT,
  SK_OFFER_RESIGNATION, /* To a person only */
} SkOffer;

typedef struct {
  SkMove move;      /* Legal */
  gboolean accept;  /* The count */
  SkEnding forfeit; /* How it loses the game instead of answering, or SK_ENDING_NONE */
  const char *why;  /* It forfeits */
  SkOffer offer;    /* With the move */
} SkAnswer;

typedef enum {
  SK_DRIVER_IDLE,
  SK_DRIVER_DELAYED, /* It has a question and cannot begin yet, so its clock stands */
  SK_DRIVER_THINKING,
} SkDriverState;

typedef struct SkDriver SkDriver;

typedef struct {
  /* Calls sk_driver_begin (), now or later, and later sk_driver_answer (). */
  void (*ask) (SkDriver *self);
  void (*withdraw) (SkDriver *self);
  void (*new_game) (SkDriver *self); /* May be NULL */
  void (*clear) (SkDriver *self);    /* May be NULL */
} SkDriverFuncs;

/* @answer is NULL when a delayed driver begins to think. */
typedef void (*SkHearFunc) (gpointer table, const SkAnswer *answer);

/* The start of each kind's own struct. */
struct SkDriver {
  const SkDriverFuncs *funcs;
  SkDriverState state;
  SkQuestion question;
  SkHearFunc hear;
  gpointer table;
  char *comment; /* On the last move that it gave, or NULL. The kind of driver owns it. */
};

SkDriver *sk_driver_ref (SkDriver *self);
void sk_driver_unref (SkDriver *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (SkDriver, sk_driver_unref)

/* For the table. Seating gives a new reference. */
SkDriver *sk_driver_seat (SkDriver *self);
void sk_driver_ask (SkDriver *self, SkQuestion question, SkHearFunc hear, gpointer table);
void sk_driver_withdraw (SkDriver *self);

/* For the kinds of driver. The new one has @size bytes, zero but for its start. */
gpointer sk_driver_new (const SkDriverFuncs *funcs, gsize size);
void sk_driver_begin (SkDriver *self);
void sk_driver_answer (SkDriver *self, SkAnswer answer);
