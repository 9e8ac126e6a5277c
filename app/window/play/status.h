/* What to tell the player about a table, in words. */
#pragma once

#include "core/play/table.h"

typedef struct {
  char *headline;
  char *detail;    /* May be empty */
  char *countdown; /* Empty unless the automatic count is near */
} SkStatusText;

/* For a player who is looking at the position after @ply plies. */
SkStatusText sk_status_text (SkTable *table, int ply);
void sk_status_text_clear (SkStatusText *text);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SkStatusText, sk_status_text_clear)

/* What the piece on @point can capture, or NULL. */
char *sk_captures_text (const SkPosition *position, SkPoint point);

/* The side of the only person at @table, who is spoken to as "you"; else SK_NOBODY. */
SkSide sk_lone_person (SkTable *table);
