/* The games of some files, all checked but none kept: a line to pick each by, and where it starts.
 * One thread at a time may use a collection, and all of this blocks. */
#pragma once

#include "core/record/record.h"

/* Good and bad together, in all of the files. These also share SK_RECORD_MAX_BYTES. */
#define SK_COLLECTION_MAX_GAMES 100000

typedef struct {
  GPtrArray *titles; /* Of the good games, ending in NULL: the players, and below them the rest */
  GPtrArray *faults; /* Likewise of the bad games and files: any file's name, and below it why */
  guint n_undecoded; /* How many of the faults are of encoding, */
  guint undecoded;   /* the index of the first, */
  GBytes *undecoded_file; /* and its file, or NULL */

  SkLanguage language;
  GPtrArray *readers;
  GArray *places;
  GHashTable *lines; /* The sk_moves_hash () of each game */
  gsize bytes;
} SkCollection;

SkCollection *sk_collection_new (SkLanguage language);
SkCollection *sk_collection_ref (SkCollection *self);
void sk_collection_unref (SkCollection *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (SkCollection, sk_collection_unref)

/* These fail only past the limits. Other trouble goes in @faults, under @name unless it is NULL.
 * @encoding is as for sk_record_reader_new (). */
gboolean sk_collection_add_bytes (SkCollection *self, GBytes *bytes, const char *encoding,
                                  const char *name, GError **error);
gboolean sk_collection_add_file (SkCollection *self, GFile *file, const char *encoding,
                                 const char *name, GError **error);

/* The game with title @number. */
SkRecord *sk_collection_read (SkCollection *self, guint number);
