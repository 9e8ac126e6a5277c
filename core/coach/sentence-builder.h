/* Builds translated sentences about a side, called "you" if it is the reader's. Only the coach uses
 * it. */
#pragma once

#include "core/base/translate.h"
#include "core/rules/capture-route.h"

/* The two msgids of a sentence. Placeholders are named, as in "{side}", because the two may use
 * different ones. */
typedef struct {
  const char *for_reader, *by_colour;
} SkWording;

typedef struct {
  SkSide side, reader;
  SkLanguage language;
  GString *text;
} SkSentenceBuilder;

SkSentenceBuilder sk_sentence_start (SkSide side, SkSide reader, SkLanguage language);

/* Appends a sentence, in which "{side}" and "{other}" are the colours. */
void sk_sentence_add (SkSentenceBuilder *builder, SkWording wording);

/* These replace each @placeholder in the text so far. */
void sk_sentence_fill (SkSentenceBuilder *builder, const char *placeholder, const char *value);
void sk_sentence_fill_number (SkSentenceBuilder *builder, const char *placeholder, int number);

/* Writes @count as a word, up to twelve. */
void sk_sentence_fill_count (SkSentenceBuilder *builder, const char *placeholder, int count);

/* Writes "one piece" or "three pieces". */
void sk_sentence_fill_pieces (SkSentenceBuilder *builder, const char *placeholder, int count);

/* Fills "{attacker}", "{victim}" and "{circuit}". */
void sk_sentence_fill_capture (SkSentenceBuilder *builder, const SkRoute *route);

char *sk_sentence_finish (SkSentenceBuilder *builder);
