#include "app/window/text/clock-text.h"

#include "app/window/text/wording.h"
#include "core/base/decimal.h"
#include "core/record/date.h"

#define SECOND_MS 1000
#define MINUTE_MS 60000

static SkDecimal
in_seconds (const char *format, gint64 milliseconds)
{
  return sk_decimal (sk_language_current (), format, (double) milliseconds / SECOND_MS);
}

char *
sk_format_clock (gint64 milliseconds)
{
  gint64 tenths = (milliseconds + 99) / 100;
  int seconds = (int) ((milliseconds + 999) / 1000);

  if (100 * tenths < SK_TENTHS_BELOW_MS)
    return g_strconcat ("0:", in_seconds ("%04.1f", 100 * tenths).text, NULL);
  if (seconds < 3600)
    return g_strdup_printf ("%d:%02d", seconds / 60, seconds % 60);
  return g_strdup_printf ("%d:%02d:%02d", seconds / 3600, seconds / 60 % 60, seconds % 60);
}

guint
sk_clock_good_for_ms (gint64 milliseconds)
{
  if (milliseconds <= 0)
    return 0;
  return (guint) ((milliseconds - 1) % (milliseconds <= SK_TENTHS_BELOW_MS ? 100 : SECOND_MS)) + 1;
}

char *
sk_time_control_words (SkTimeControl time)
{
  if (time.initial_ms == 0)
    return g_strdup (_ ("No clock"));
  if (time.initial_ms % MINUTE_MS != 0 || time.increment_ms % SECOND_MS != 0)
    return g_strdup_printf (_ ("%s s + %s s"), in_seconds ("%.9g", time.initial_ms).text,
                            in_seconds ("%.9g", time.increment_ms).text);
  return g_strdup_printf (_ ("%d min + %d s"), (int) (time.initial_ms / MINUTE_MS),
                          (int) (time.increment_ms / SECOND_MS));
}

char *
sk_format_date (gint64 unix_seconds)
{
  g_autoptr (GDateTime) date = g_date_time_new_from_unix_local (unix_seconds);

  return date ? sk_date_text (date, sk_language_current ()) : g_strdup ("");
}
