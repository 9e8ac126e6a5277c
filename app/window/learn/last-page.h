/* Where the reader is in the Learn view. It is stored as "page/section/lesson". */
#pragma once

#include <gio/gio.h>

typedef enum {
  SK_PLACE_PAGE,
  SK_PLACE_SECTION,
  SK_PLACE_LESSON,
  SK_N_PLACE_PARTS,
} SkPlacePart;

gboolean sk_place_is (GSettings *settings, SkPlacePart part, const char *id);
void sk_place_set (GSettings *settings, SkPlacePart part, const char *id);
