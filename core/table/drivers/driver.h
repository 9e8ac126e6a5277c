/* A driver plays a seat automatically: it is the built-in engine or a UGI program. The table asks
 * it one question at a time, and acts on the answer. A driver serves one table at a time, on the
 * default main context. */
#pragma once

#include "core/game/clock.h"
#include "core/rules/game.h"

typedef enum {
  SK_ASK_MOVE,
  SK_ASK_COUNT, /* Whether it accepts the other side's offer */
} SkAsk;

/* The game does not change until the question is answered or withdrawn, but the clock runs. */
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
  SkMove move;      /* A legal one */
  gboolean accept;  /* Whether it accepts the count */
  SkEnding forfeit; /* How it loses the game instead of answering, or SK_ENDING_NONE */
  const char *why;  /* The reason for a forfeit */
  SkOffer offer;    /* Made together with the move */
} SkAnswer;

typedef enum {
  SK_DRIVER_IDLE,
  SK_DRIVER_DELAYED, /* It is waiting to start, so its clock is stopped */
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
typedef void (*SkAnswerFunc) (gpointer table, const SkAnswer *answer);

/* The first member of each kind of driver's struct. */
struct SkDriver {
  const SkDriverFuncs *funcs;
  SkDriverState state;
  SkQuestion question;
  SkAnswerFunc on_answer;
  gpointer table;
  char *comment; /* Its comment on its last move, or NULL. The subclass frees it. */
};

SkDriver *sk_driver_ref (SkDriver *self);
void sk_driver_unref (SkDriver *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (SkDriver, sk_driver_unref)

/* For the table. sk_driver_seat () starts a new game and returns a new reference. */
SkDriver *sk_driver_seat (SkDriver *self);
void sk_driver_ask (SkDriver *self, SkQuestion question, SkAnswerFunc on_answer, gpointer table);
void sk_driver_withdraw (SkDriver *self);

/* For subclasses. sk_driver_new () allocates @size zeroed bytes. */
gpointer sk_driver_new (const SkDriverFuncs *funcs, gsize size);
void sk_driver_begin (SkDriver *self);
void sk_driver_answer (SkDriver *self, SkAnswer answer);
