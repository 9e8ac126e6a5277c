/* Remembers what the Learn view last showed. The setting has the form "page/section/lesson". */
#pragma once

#include <gio/gio.h>

typedef enum {
  SK_LAST_PAGE,
  SK_LAST_SECTION,
  SK_LAST_LESSON,
  SK_N_LAST_VISITED_PARTS,
} SkLastVisitedPart;

gboolean sk_last_visited_is (GSettings *settings, SkLastVisitedPart part, const char *id);
void sk_last_visited_set (GSettings *settings, SkLastVisitedPart part, const char *id);
