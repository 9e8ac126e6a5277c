/* The local date, for daily puzzles. */
#pragma once

#include <glib.h>
#include <time.h>

/* Returns a Julian day number. */
static inline int
sk_today (void)
{
  GDate date = { 0 };

  g_date_set_time_t (&date, time (NULL));
  return (int) g_date_get_julian (&date);
}
