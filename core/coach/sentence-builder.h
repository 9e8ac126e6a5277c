/* Sentences about a side, which is "you" if it is the reader's. Private to the coach. */
#pragma once

#include "core/base/catalogue.h"
#include "core/rules/position.h"

/* Two msgids. Blanks have names, as in "{side}", since the two need not use the same ones. */
typedef struct {
  const char *own, *others;
} SkWording;

typedef struct {
  SkSide side, reader;
  SkLanguage language;
  GString *text;
} SkPhrase;

SkPhrase sk_phrase_start (SkSide side, SkSide reader, SkLanguage language);

/* Appends a sentence, in which "{side}" and "{other}" are the colours. */
void sk_phrase_add (SkPhrase *phrase, SkWording wording);

/* These fill @blank wherever it stands so far. */
void sk_phrase_fill (SkPhrase *phrase, const char *blank, const char *value);
void sk_phrase_fill_number (SkPhrase *phrase, const char *blank, int number);

/* With a word, up to twelve. */
void sk_phrase_fill_count (SkPhrase *phrase, const char *blank, int count);

/* With "one piece" or "three pieces". */
void sk_phrase_fill_pieces (SkPhrase *phrase, const char *blank, int count);

/* Fills "{attacker}", "{victim}" and "{circuit}". */
void sk_phrase_fill_capture (SkPhrase *phrase, const SkPosition *position, SkMove capture);

char *sk_phrase_finish (SkPhrase *phrase);
