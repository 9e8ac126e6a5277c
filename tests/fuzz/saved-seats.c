/* Fuzzes the parser of the window's file of saved seats. */
#include "api/client/saved-seat.h"
#include "tests/fuzz/fuzz.h"

/* Everything that is parsed must survive being written and parsed again. */
int
LLVMFuzzerTestOneInput (const guint8 *data, gsize size)
{
  gboolean is_damaged;
  g_autoptr (GArray) read = sk_saved_seats_from_text ((const char *) data, size, &is_damaged);
  g_autofree char *text = sk_saved_seats_to_text (read);
  g_autoptr (GArray) again = sk_saved_seats_from_text (text, strlen (text), &is_damaged);

  g_assert_false (is_damaged);
  g_assert_cmpuint (again->len, ==, read->len);
  for (guint i = 0; i < read->len; i++) {
    const SkSavedSeat *first = &g_array_index (read, SkSavedSeat, i);
    const SkSavedSeat *second = &g_array_index (again, SkSavedSeat, i);

    g_assert_true (first->contest == NULL || !strpbrk (first->contest, "\033\n"));
    g_assert_true ((first->contest == NULL) == (second->contest == NULL));
    g_assert_cmpstr (first->game.text, ==, second->game.text);
    g_assert_true (*first->game.text == '\0' || first->pending->len == second->pending->len);
  }
  return 0;
}
