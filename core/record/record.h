/* Game records: a game with its names and tags, and the tree of moves and notes that tree.h edits.
 * data/docs/records.md describes the two formats. Everything here may run on any thread. */
#pragma once

#include <gio/gio.h>

#include "core/base/language.h"
#include "core/record/record-limits.h"
#include "core/rules/game.h"

#define SK_RECORD_EXTENSION ".surakarta"
#define SK_RECORD_MIME_TYPE "application/x-surakarta-game"

/* A message is in the language asked for, and starts with the line if the fault has one. */
#define SK_RECORD_ERROR (sk_record_error_quark ())
GQuark sk_record_error_quark (void);

typedef enum {
  SK_RECORD_ERROR_TOO_LARGE,
  SK_RECORD_ERROR_NOT_TEXT,
  SK_RECORD_ERROR_ENCODING, /* Naming another may help */
  SK_RECORD_ERROR_EMPTY,
  SK_RECORD_ERROR_MALFORMED,
  SK_RECORD_ERROR_ILLEGAL_MOVE,
  SK_RECORD_ERROR_WRONG_RESULT,
  SK_RECORD_ERROR_UNWRITABLE,
} SkRecordError;

typedef struct {
  char *name, *value;
} SkTag;

/* A record owns all of its fields. Its strings are valid UTF-8. */
typedef struct {
  SkGame *game;
  char *names[2]; /* By SkSide; NULL when not given */
  char *date;     /* "2026.12.25", or as written if that names no one day; NULL when not given */
  GArray *tags;   /* SkTag: those that the fields above do not hold, in their order */
  GArray *nodes;  /* SkNode: see tree.h */
} SkRecord;

/* Copies @game; with NULL, the caller sets the field to a game with no moves. Either name may be
 * NULL. */
SkRecord *sk_record_new (const SkGame *game, const char *white, const char *black);

/* Nodes keep their ids in the copy, so an id stays valid across an undo. */
SkRecord *sk_record_copy (const SkRecord *record);
void sk_record_free (SkRecord *record);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (SkRecord, sk_record_free)

/* A copy of @value, cut to SK_RECORD_MAX_VALUE characters with a last "…". NULL gives NULL. */
char *sk_record_shorten (const char *value);

/* Sets the date to the local day of @unix_seconds. */
void sk_record_set_date (SkRecord *record, gint64 unix_seconds);

/* Local noon on the record's date, or NULL if it names no one day. */
GDateTime *sk_record_parse_date (const SkRecord *record);

/* @name is made of letters, digits and "_", and is none that the format itself uses. */
void sk_record_add_tag (SkRecord *record, const char *name, const char *value);

/* The value of the first such tag, as of "Event" or "Site"; or NULL. */
const char *sk_record_tag (const SkRecord *record, const char *name);

/* These take what a person typed, and trim and shorten it. An empty value or NULL removes the
 * field. A date that names one day is put in the usual form. */
void sk_record_set_tag (SkRecord *record, const char *name, const char *value);
void sk_record_set_name (SkRecord *record, SkSide side, const char *name);
void sk_record_set_date_text (SkRecord *record, const char *date);

/* Appends the record to @text, after a blank line unless @text is empty. */
void sk_record_write (const SkRecord *record, GString *text);
char *sk_record_to_text (const SkRecord *record);

/* Reads what sk_record_to_text () gave, in any release. NULL if the text is damaged. */
SkRecord *sk_record_from_text (const char *text);

/* As sk_record_write (), in the championship's format, as UTF-8. That format has no variations,
 * marks, shapes or times. It fails for a board that is not 6×6. */
gboolean sk_record_write_championship (const SkRecord *record, GString *text, SkLanguage language,
                                       GError **error) G_GNUC_WARN_UNUSED_RESULT;

/* The bytes of a file, for a reader. More than SK_RECORD_MAX_BYTES is refused: at once if the size
 * is known, and from a pipe as soon as that much has come. It blocks. */
GBytes *sk_record_load (GFile *file, SkLanguage language, GCancellable *cancellable,
                        GError **error);

/* Reads games of either format one at a time, so that a large file needs little more memory than
 * its text. */
typedef struct SkRecordReader SkRecordReader;

/* @bytes may be anything: the first sk_record_reader_next () reports what is not text. A byte order
 * mark overrules @encoding. With neither the text is UTF-8, or in the championship's format also
 * GB18030. */
SkRecordReader *sk_record_reader_new (GBytes *bytes, const char *encoding, SkLanguage language);

/* Holds only a part of @stream at a time, so SK_RECORD_MAX_BYTES limits each game and not the
 * whole. This reader blocks, and cannot seek. */
SkRecordReader *sk_record_reader_new_for_stream (GInputStream *stream, const char *encoding,
                                                 SkLanguage language);

void sk_record_reader_free (SkRecordReader *reader);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (SkRecordReader, sk_record_reader_free)

/* The rules to assume where a game has no tag for them, in place of SK_RULES_DEFAULT. */
void sk_record_reader_assume_rules (SkRecordReader *reader, const SkRules *rules);

/* The next game, with every move checked. NULL with @error unset is the end of the text; text
 * with no game at all is an error. After an error the next call goes on with the following game,
 * or gives the end if nothing more can be read. So this meets every game, good or bad:
 *
 *   while ((record = sk_record_reader_next (reader, &error)) || error) {
 *     …
 *     g_clear_error (&error);
 *   }
 */
SkRecord *sk_record_reader_next (SkRecordReader *reader, GError **error);

/* The offset of the next game, and seeking back to one, so that a list of games need not keep them
 * all in memory. */
gsize sk_record_reader_tell (const SkRecordReader *reader);
void sk_record_reader_seek (SkRecordReader *reader, gsize offset);
