/* The hash table of positions already searched. An entry is one atomic word, so threads share the
 * table without locks. The table is private to the engine; the coach shares its keys. */
#pragma once

#include <stdatomic.h>

#include "core/rules/position.h"

#define SK_BUCKET_ENTRIES 4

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
} SkHashEntry;

typedef struct {
  _Atomic guint64 entries[SK_BUCKET_ENTRIES];
} SkBucket;

typedef struct {
  void *memory;
  SkBucket *buckets;
  gsize n_buckets;
  guint age; /* Counts searches, so that old entries give way */
} SkHash;

gboolean sk_hash_init (SkHash *hash, gsize bytes) G_GNUC_WARN_UNUSED_RESULT;
void sk_hash_clear (SkHash *hash);
void sk_hash_empty (SkHash *hash);

SkHashEntry sk_hash_find (const SkHash *hash, guint64 key);
void sk_hash_store (SkHash *hash, guint64 key, SkHashEntry entry);

static inline SkBucket *
sk_hash_bucket (const SkHash *hash, guint64 key)
{
  return &hash->buckets[(key >> 32) * hash->n_buckets >> 32];
}

/* A one-to-one scramble in which every bit affects every other. */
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
