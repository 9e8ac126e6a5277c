/* Remembers what the Learn view last showed. The setting has the form "page/section/lesson". */
#pragma once

#include <gio/gio.h>

typedef enum {
  SK_LAST_PAGE,
  SK_LAST_SECTION,
  SK_LAST_LESSON,
  SK_N_LAST_PAGE_PARTS,
} SkLastPagePart;

gboolean sk_last_page_is (GSettings *settings, SkLastPagePart part, const char *id);
void sk_last_page_set (GSettings *settings, SkLastPagePart part, const char *id);
