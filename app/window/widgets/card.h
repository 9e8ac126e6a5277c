/* The card beside a board, which says what is happening and offers what to do next: one main button
 * and one other at most. A part with no text is hidden.
 *
 * Write-only properties: "overline", "title", "text" and "footnote", all plain text; and "extra",
 * which adds a widget directly under the text each time that it is set. */
#pragma once

#include <adwaita.h>

#define SK_TYPE_CARD (sk_card_get_type ())
G_DECLARE_FINAL_TYPE (SkCard, sk_card, SK, CARD, GtkBox)

typedef struct {
  const char *label, *action;
} SkCardButton;

/* Any field may be NULL. */
typedef struct {
  const char *tone; /* A style class: "won", "right", "task" or a grade's code */
  const char *overline, *title, *text, *footnote;
  SkCardButton main, other;
} SkCardContent;

/* A button that changes ignores the pointer for a moment. If it had the focus and now has another
 * action, or none, the board gets the focus. */
void sk_card_show (SkCard *self, const SkCardContent *content);

/* What the card says, for a screen reader. */
char *sk_card_get_speech (SkCard *self);

/* Focuses the main button, and returns FALSE if there is none. */
gboolean sk_card_focus_main (SkCard *self);
