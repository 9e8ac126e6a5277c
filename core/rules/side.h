/* The two sides. */
#pragma once

typedef enum {
  SK_WHITE,
  SK_BLACK,
  SK_NOBODY, /* An empty point, the winner of a draw, no offer */
} SkSide;

static inline SkSide
sk_side_other (SkSide side)
{
  return (SkSide) (side ^ 1);
}
