#include "core/engine/transposition.h"

#include <sys/mman.h>

#define HUGE_PAGE ((gsize) 2 << 20)
#define CHECK_BITS 24
#define AGE_BITS 2
#define AGES (1U << AGE_BITS)

typedef union {
  guint64 word;
  struct {
    guint check : CHECK_BITS;
    guint depth : 8;
    gint score : 16;
    guint from : 6;
    guint to : 6; /* The same as from, for no move */
    guint bound : 2;
    guint age : AGE_BITS;
  };
} Packed;

G_STATIC_ASSERT (sizeof (Packed) == sizeof (guint64));

/* With small pages, nearly every look-up would also miss the cache of addresses. */
static void
ask_for_huge_pages (char *memory, gsize bytes)
{
#ifdef MADV_HUGEPAGE
  gsize skipped = -(guintptr) memory % HUGE_PAGE;

  if (bytes >= skipped + HUGE_PAGE)
    madvise (memory + skipped, (bytes - skipped) / HUGE_PAGE * HUGE_PAGE, MADV_HUGEPAGE);
#endif
}

gboolean
sk_hash_init (SkHash *hash, gsize bytes)
{
  /* Zeroed pages cost nothing until they are used, which an aligned allocation would forfeit. */
  *hash = (SkHash){ .n_buckets = MAX (bytes / sizeof (SkBucket), 1) };
  hash->memory = g_try_malloc0_n (hash->n_buckets + 1, sizeof (SkBucket));
  hash->buckets =
      (SkBucket *) (((guintptr) hash->memory + sizeof (SkBucket) - 1) & -sizeof (SkBucket));
  if (hash->memory != NULL)
    ask_for_huge_pages (hash->memory, bytes);
  return hash->memory != NULL;
}

void
sk_hash_clear (SkHash *hash)
{
  g_clear_pointer (&hash->memory, g_free);
}

void
sk_hash_empty (SkHash *hash)
{
  memset ((void *) hash->buckets, 0, hash->n_buckets * sizeof (SkBucket));
  hash->age = 0;
}

static Packed
load (SkBucket *bucket, int index)
{
  return (Packed){ atomic_load_explicit (&bucket->entries[index], memory_order_relaxed) };
}

static guint
check_of (guint64 key)
{
  return key & ((1U << CHECK_BITS) - 1);
}

SkHashEntry
sk_hash_find (const SkHash *hash, guint64 key)
{
  SkBucket *bucket = sk_hash_bucket (hash, key);

  for (int i = 0; i < SK_BUCKET_ENTRIES; i++) {
    Packed found = load (bucket, i);

    if (found.check == check_of (key))
      return (SkHashEntry){ found.bound, found.depth, found.score,
                            found.from == found.to ? SK_NO_MOVE
                                                   : (SkMove){ found.from, found.to } };
  }
  return (SkHashEntry){ .move = SK_NO_MOVE };
}

void
sk_hash_store (SkHash *hash, guint64 key, SkHashEntry entry)
{
  SkBucket *bucket = sk_hash_bucket (hash, key);
  Packed fresh = { .check = check_of (key),
                   .depth = entry.depth,
                   .score = entry.score,
                   .from = entry.move.from % SK_MAX_POINTS,
                   .to = entry.move.to % SK_MAX_POINTS,
                   .bound = entry.bound,
                   .age = hash->age % AGES };
  int least_worth = G_MAXINT;
  int victim = 0;

  for (int i = 0; i < SK_BUCKET_ENTRIES; i++) {
    Packed old = load (bucket, i);
    int worth = old.bound ? (int) old.depth - 4 * (int) ((hash->age - old.age) % AGES) : G_MININT;

    if (old.check == fresh.check) {
      if (entry.bound != SK_BOUND_EXACT && worth > entry.depth + 3)
        return;
      if (fresh.from == fresh.to) {
        fresh.from = old.from;
        fresh.to = old.to;
      }
      victim = i;
      break;
    }
    if (worth < least_worth) {
      least_worth = worth;
      victim = i;
    }
  }
  atomic_store_explicit (&bucket->entries[victim], fresh.word, memory_order_relaxed);
}
