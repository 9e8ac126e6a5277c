/* Writing dates, and parsing them as people write them. */
#pragma once

#include "core/base/language.h"

typedef struct {
  int year, month, day;
} SkDate;

/* "25 Dec 2026", for people to read. */
char *sk_date_text (GDateTime *date, SkLanguage language);

/* 1 to 12 for a month's name or its abbreviation, in English or Indonesian, else 0. */
int sk_month_parse (const char *word, gsize length);

/* Takes "2026.12.25", "20261225", "25/12/2026", "Dec 25th, 2026", "Jumat, 25 Desember 2026" and the
 * like, with or without a time after them. Refuses what could be two days, such as "01/02/2026",
 * and what names no day, such as "Dec 2026 10:30". */
gboolean sk_date_parse (const char *text, SkDate *date) G_GNUC_WARN_UNUSED_RESULT;
