/* Parsing dates as people write them. */
#pragma once

#include <glib.h>

typedef struct {
  int year, month, day;
} SkDate;

/* Takes "2026.12.25", "20261225", "25/12/2026", "Dec 25th, 2026", "Jumat, 25 Desember 2026" and the
 * like, with or without a time after them. Refuses what could be two days, such as "01/02/2026",
 * and what names no day, such as "Dec 2026 10:30". */
gboolean sk_date_parse (const char *text, SkDate *date) G_GNUC_WARN_UNUSED_RESULT;
