/* The transposition table. An entry is one atomic word, so threads share the table without locks.
 * The table is private to the engine, but other modules use the hash functions. */
#pragma once

#include <stdatomic.h>

#include "core/rules/position.h"

#define SK_TT_BUCKET_ENTRIES 4

typedef enum {
  SK_BOUND_NONE,
  SK_BOUND_UPPER,
  SK_BOUND_LOWER,
  SK_BOUND_EXACT = SK_BOUND_UPPER | SK_BOUND_LOWER,
} SkBound;

typedef struct {
  SkBound bound; /* SK_BOUND_NONE when the position is not there */
  int depth;
  int score;
  SkMove move; /* Or SK_NO_MOVE. Keys can collide, so check it before playing it. */
} SkTTEntry;

typedef struct {
  _Atomic guint64 entries[SK_TT_BUCKET_ENTRIES];
} SkTTBucket;

typedef struct {
  void *memory; /* The owner frees this with g_free () */
  SkTTBucket *buckets;
  gsize n_buckets;
  guint age; /* Counts searches, so that old entries are replaced first */
} SkTranspositionTable;

gboolean sk_tt_init (SkTranspositionTable *tt, gsize bytes) G_GNUC_WARN_UNUSED_RESULT;
void sk_tt_clear (SkTranspositionTable *tt);

SkTTEntry sk_tt_probe (const SkTranspositionTable *tt, guint64 key);
void sk_tt_store (SkTranspositionTable *tt, guint64 key, SkTTEntry entry);

static inline SkTTBucket *
sk_tt_bucket (const SkTranspositionTable *tt, guint64 key)
{
  return &tt->buckets[(key >> 32) * tt->n_buckets >> 32];
}

/* A one-to-one hash in which every bit affects every other. */
static inline guint64
sk_mix (guint64 bits)
{
  const guint64 odd = G_GUINT64_CONSTANT (0xd6e8feb86659fd93);

  bits = (bits ^ bits >> 32) * odd;
  bits = (bits ^ bits >> 32) * odd;
  return bits ^ bits >> 32;
}

/* Covers the pieces and the turn, but not the count. */
static inline guint64
sk_position_key (const SkPosition *position)
{
  return sk_mix (sk_mix (position->pieces[SK_WHITE]) + position->pieces[SK_BLACK]) ^
         -(guint64) position->turn;
}
