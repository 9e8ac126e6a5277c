/* Remarks are what a player sends besides legal moves: comments, refused moves and a reason for
 * giving up. They help a bot's author to see why it played as it did. */
#pragma once

#include "core/record/tree.h"

#define SK_REMARK_MAX_BYTES 1024
#define SK_MAX_REFUSALS 100 /* Kept for each side of a game */

typedef enum {
  SK_REMARK_COMMENT, /* On the move that led to its ply */
  SK_REMARK_REFUSED, /* A move as it was sent */
  SK_REMARK_REASON,  /* For resigning, or the cause of a forfeit */
  SK_N_REMARK_KINDS,
} SkRemarkKind;

typedef struct {
  int ply; /* The moves played by then */
  SkSide side;
  SkRemarkKind kind;
  char *text;
} SkRemark;

/* The remarks of one game, in order. The first @stored are in the archive. */
typedef struct {
  GArray *list; /* SkRemark */
  int stored;
  gsize comment_bytes[2];
  int refusals[2];
} SkRemarks;

/* "comment", "refused" or "reason". */
const char *sk_remark_kind_code (SkRemarkKind kind);

void sk_remarks_init (SkRemarks *remarks);
void sk_remarks_clear (SkRemarks *remarks);

static inline const SkRemark *
sk_remarks_get (const SkRemarks *remarks, guint index)
{
  return &g_array_index (remarks->list, SkRemark, index);
}

/* @text may be any bytes, and is cut to its limit. Nothing is added for a blank comment or reason,
 * for NULL, or once @side has used up its room for that @kind. */
void sk_remarks_add (SkRemarks *remarks, int ply, SkSide side, SkRemarkKind kind, const char *text);

/* Keeps the first @length remarks. */
void sk_remarks_truncate (SkRemarks *remarks, guint length);

/* Removes the remarks that came after @ply, and any reason for giving up. */
void sk_remarks_take_back (SkRemarks *remarks, int ply);

/* Why a refused move of @game was refused. */
SkVerdict sk_remark_verdict (const SkRemark *remark, const SkGame *game);

/* Adds the remarks to @record as comments, unless it has them already. */
void sk_remarks_annotate (const SkRemarks *remarks, SkRecord *record, SkLanguage language);
