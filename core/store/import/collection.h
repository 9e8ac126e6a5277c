/* An index of the games in some files. Every game is checked, but only its title and its offset are
 * kept. One thread at a time may use a collection, and every function blocks. */
#pragma once

#include "core/record/record.h"

/* This counts good and bad games in all of the files, which also share SK_RECORD_MAX_BYTES. */
#define SK_COLLECTION_MAX_GAMES 100000

typedef struct {
  /* Both arrays hold texts of two lines, and end in NULL. */
  GPtrArray *titles;      /* For each good game: the players, then the other facts */
  GPtrArray *faults;      /* For each bad game or file: the file's name, if any, then the reason */
  guint n_undecoded;      /* How many of the faults are encoding errors */
  guint undecoded;        /* The index of the first such fault */
  GBytes *undecoded_file; /* The file with that fault, or NULL */

  SkLanguage language;
  GPtrArray *readers;
  GArray *starts;
  GHashTable *move_hashes; /* The set of the games' sk_moves_hash () */
  gsize bytes;
} SkCollection;

SkCollection *sk_collection_new (SkLanguage language);
SkCollection *sk_collection_ref (SkCollection *self);
void sk_collection_unref (SkCollection *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (SkCollection, sk_collection_unref)

/* These fail only past the limits. Other errors go in @faults, under @name unless it is NULL.
 * @encoding is as for sk_record_reader_new (). */
gboolean sk_collection_add_bytes (SkCollection *self, GBytes *bytes, const char *encoding,
                                  const char *name, GError **error);
gboolean sk_collection_add_file (SkCollection *self, GFile *file, const char *encoding,
                                 const char *name, GError **error);

/* Parses the game at @index of the titles. */
SkRecord *sk_collection_read (SkCollection *self, guint index);
