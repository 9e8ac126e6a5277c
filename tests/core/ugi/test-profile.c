/* What a UGI program declares, and the settings that follow from it. */
#include "core/ugi/program-options.h"

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SkUgiProfile, sk_ugi_profile_clear)

static SkUgiProfile
profile_of (const char *output)
{
  g_auto (GStrv) lines = g_strsplit (output, "\n", -1);
  SkUgiProfile profile = sk_ugi_profile_new ();

  for (char **line = lines; *line != NULL; line++)
    sk_ugi_profile_parse_line (&profile, *line);
  return profile;
}

static void
test_keeps_the_first_name_and_error (void)
{
  g_auto (SkUgiProfile) profile = profile_of ("id name\nid author A\nid  name Big\tBot \xff\n"
                                              "id name Other\ninfo string fine\n"
                                              "info string Error: one\ninfo string error: two");

  g_assert_cmpstr (profile.name, ==, "Big Bot \ufffd");
  g_assert_cmpstr (profile.first_error, ==, "Error: one");
}

static void
assert_settings (const char *output, SkRules rules, char **options, const char *expected)
{
  g_auto (SkUgiProfile) profile = profile_of (output);
  g_auto (GStrv) settings = sk_ugi_profile_settings (&profile, &rules, options);
  g_autofree char *joined = g_strjoinv (" ", settings);

  g_assert_cmpstr (joined, ==, expected);
}

static void
test_sends_rules_that_are_declared_or_unusual (void)
{
  assert_settings ("", SK_RULES_DEFAULT, NULL, "");
  assert_settings ("option name SIZE type spin min 6 max 8", SK_RULES_DEFAULT, NULL, "Size=6");
  assert_settings ("", (SkRules){ 8, SK_STEPS_FORWARD, 0 }, (char *[]){ "Level=2", NULL },
                   "Size=8 Steps=forward CountAfter=0 Level=2");
}

static void
test_checks_values (void)
{
  static const struct {
    char *setting;
    const char *refusal; /* Or NULL */
  } cases[] = {
    { "level=1" },
    { "Level=8" },
    { "Level=9", "bot does not take “Level=9”*" },
    { "Level=x", "bot does not take*" },
    { "Play Style=WILD" },
    { "Play Style=dull", "bot does not take*" },
    { "Ponder=true" },
    { "Ponder=1", "bot does not take*" },
    { "Book=a=b" },
    { "Hash=1", "bot has no option “Hash”" },
  };
  g_auto (SkUgiProfile) profile =
      profile_of ("option name Level type spin default 8 min 1 max 8\n"
                  "option name Play Style type combo default calm var calm var wild\n"
                  "option name Ponder type check default false\n"
                  "option name Book type string default <empty>");

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (GError) error = NULL;
    char *settings[] = { cases[i].setting, NULL };
    gboolean accepted = sk_ugi_profile_check (&profile, settings, "bot", SK_ENGLISH, &error);

    g_assert_cmpint (accepted, ==, cases[i].refusal == NULL);
    g_assert_true (accepted || g_pattern_match_simple (cases[i].refusal, error->message));
  }
}

static void
test_an_error_from_the_program_fails_the_check (void)
{
  g_auto (SkUgiProfile) profile = profile_of ("info string error: no book");
  g_autoptr (GError) error = NULL;

  g_assert_false (sk_ugi_profile_check (&profile, (char *[]){ NULL }, "bot", SK_ENGLISH, &error));
  g_assert_cmpstr (error->message, ==, "bot: error: no book");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/profile/first-name-and-error", test_keeps_the_first_name_and_error);
  g_test_add_func ("/profile/rules", test_sends_rules_that_are_declared_or_unusual);
  g_test_add_func ("/profile/values", test_checks_values);
  g_test_add_func ("/profile/program-error", test_an_error_from_the_program_fails_the_check);
  return g_test_run ();
}
