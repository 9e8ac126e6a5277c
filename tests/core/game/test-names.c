#include "core/game/error.h"
#include "core/game/seat.h"

static void
test_clean (void)
{
  static const char *const cases[][2] = {
    { "\u00a0 Ana  Sari\u3000", "Ana  Sari" },
    { "E\u0301va", "Éva" },
    { "<b>&\"", "<b>&\"" },
    { "éééééééééééééééééééééééééééééééé", "éééééééééééééééééééééééééééééééé" },
    { "ééééééééééééééééééééééééééééééééé", NULL },
    { " ", NULL },
    { "\u200b", NULL },
    { "a\nb", NULL },
    { "a\xc2\x85", NULL },
    { "a\xe2\x80\xa8", NULL },
    { "\xc0\xaf", NULL },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *name = sk_name_clean (cases[i][0], NULL);

    g_assert_cmpstr (name, ==, cases[i][1]);
  }
}

static void
test_keys (void)
{
  static const char *const alike[] = { "STRASSE 1", "Straße 1", "ｓtrasse  1",
                                       "stra\u200bsse\u00a01 " };

  for (gsize i = 0; i < G_N_ELEMENTS (alike); i++) {
    g_autofree char *key = sk_name_key (alike[i]);

    g_assert_cmpstr (key, ==, "strasse 1");
  }
}

static void
test_built_in (void)
{
  g_assert_true (sk_name_is_built_in ("computer"));
  g_assert_true (sk_name_is_built_in ("KOMPUTER  8"));
  g_assert_true (sk_name_is_built_in ("Pemain"));
  g_assert_false (sk_name_is_built_in ("Computer Club"));
  g_assert_false (sk_name_is_built_in ("Player 1"));
}

static void
test_look_alikes (void)
{
  const char *taken[] = { "Computer · Easy", "komputer (mudah)", "Computer 3\uFE0F", "Anda" };
  const char *free[] = { "Computer Club", "Computer Hardware", "Young", "Andang" };
  g_autofree char *key = sk_name_key ("al\u3164ice\uFE0F\U000E0100");

  g_assert_cmpstr (key, ==, "alice");
  for (gsize i = 0; i < G_N_ELEMENTS (taken); i++) {
    g_assert_true (sk_name_is_built_in (taken[i]));
    g_assert_false (sk_name_is_built_in (free[i]));
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/names/clean", test_clean);
  g_test_add_func ("/names/keys", test_keys);
  g_test_add_func ("/names/built-in", test_built_in);
  g_test_add_func ("/names/look-alikes", test_look_alikes);
  return g_test_run ();
}
