/* The rulebook and the lessons, from data/rulebook.xml, in either language. All text is plain. */
#pragma once

#include "core/rulebook/lesson.h"
#include "core/rules/capture-route.h"

/* A position, with either a move or a piece's moves to show, or neither. */
typedef struct {
  SkPosition position;
  SkRules rules;
  SkMove move;       /* Or SK_NO_MOVE */
  SkRefusal refusal; /* Why @move is not allowed; SK_REFUSAL_NONE if it is */
  SkRoute route;     /* Of a capture, open or blocked; otherwise its length is 0 */
  SkPoint piece;     /* The piece whose moves are marked, or SK_NO_POINT */
  guint64 targets;   /* Where @piece can go */
  char *description; /* Where the pieces stand, for screen readers */
} SkDiagram;

typedef enum {
  SK_BLOCK_PARAGRAPH,
  SK_BLOCK_HEADING,
  SK_BLOCK_ITEM, /* Of a list */
  SK_BLOCK_DIAGRAM,
} SkBlockKind;

typedef struct {
  SkBlockKind kind;
  const char *text;   /* For a diagram, its caption */
  SkDiagram *diagram; /* NULL for the other kinds */
} SkBlock;

typedef struct {
  const char *id; /* The same in every language and release */
  const char *title;
  GPtrArray *blocks; /* SkBlock */
} SkSection;

typedef struct {
  GPtrArray *sections; /* SkSection; the first is the summary */
  GPtrArray *lessons;  /* SkLesson */
} SkRulebook;

/* Parsed on first use, from any thread. It is never freed, and must not be changed. */
const SkRulebook *sk_rulebook_get (SkLanguage language);

/* By SkBlockKind, as the API spells them. */
extern const char *const sk_block_kind_codes[];

static inline gboolean
sk_diagram_has_move (const SkDiagram *diagram)
{
  return diagram->move.from != SK_NO_POINT;
}
