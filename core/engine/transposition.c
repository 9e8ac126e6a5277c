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

/* With small pages, nearly every probe would also miss the TLB. */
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
sk_tt_init (SkTranspositionTable *tt, gsize bytes)
{
  /* Pages from calloc cost nothing until they are used. An aligned allocation would have to be
   * cleared, so this one is aligned by hand. */
  *tt = (SkTranspositionTable){ .n_buckets = MAX (bytes / sizeof (SkTTBucket), 1) };
  tt->memory = g_try_malloc0_n (tt->n_buckets + 1, sizeof (SkTTBucket));
  tt->buckets =
      (SkTTBucket *) (((guintptr) tt->memory + sizeof (SkTTBucket) - 1) & -sizeof (SkTTBucket));
  if (tt->memory != NULL)
    ask_for_huge_pages (tt->memory, bytes);
  return tt->memory != NULL;
}

void
sk_tt_clear (SkTranspositionTable *tt)
{
  memset ((void *) tt->buckets, 0, tt->n_buckets * sizeof (SkTTBucket));
  tt->age = 0;
}

static Packed
load (SkTTBucket *bucket, int index)
{
  return (Packed){ atomic_load_explicit (&bucket->entries[index], memory_order_relaxed) };
}

static guint
check_of (guint64 key)
{
  return key & ((1U << CHECK_BITS) - 1);
}

SkTTEntry
sk_tt_probe (const SkTranspositionTable *tt, guint64 key)
{
  SkTTBucket *bucket = sk_tt_bucket (tt, key);

  for (int i = 0; i < SK_TT_BUCKET_ENTRIES; i++) {
    Packed found = load (bucket, i);

    if (found.check == check_of (key))
      return (SkTTEntry){ found.bound, found.depth, found.score,
                          found.from == found.to ? SK_NO_MOVE : (SkMove){ found.from, found.to } };
  }
  return (SkTTEntry){ .move = SK_NO_MOVE };
}

void
sk_tt_store (SkTranspositionTable *tt, guint64 key, SkTTEntry entry)
{
  SkTTBucket *bucket = sk_tt_bucket (tt, key);
  Packed fresh = { .check = check_of (key),
                   .depth = entry.depth,
                   .score = entry.score,
                   .from = entry.move.from % SK_MAX_POINTS,
                   .to = entry.move.to % SK_MAX_POINTS,
                   .bound = entry.bound,
                   .age = tt->age % AGES };
  int least_worth = G_MAXINT;
  int victim = 0;

  for (int i = 0; i < SK_TT_BUCKET_ENTRIES; i++) {
    Packed old = load (bucket, i);
    int worth = old.bound ? (int) old.depth - 4 * (int) ((tt->age - old.age) % AGES) : G_MININT;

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
