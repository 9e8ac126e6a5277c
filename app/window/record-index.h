/* The games of a file, all checked but none kept: a line to pick each by, and where it starts. */
#pragma once

#include "core/text/record.h"

typedef struct {
  SkRecordReader *reader;
  GArray *places;    /* gsize */
  GPtrArray *titles; /* Two lines each: the players, then the date, rules and result */
} SkRecordIndex;

/* Reads all of @bytes, so call it on a worker. */
SkRecordIndex *sk_record_index_new (GBytes *bytes, SkLanguage language, GError **error);
void sk_record_index_free (SkRecordIndex *index);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (SkRecordIndex, sk_record_index_free)

SkRecord *sk_record_index_read (SkRecordIndex *index, guint number);
