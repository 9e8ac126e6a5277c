#include "app/window/model/new-game-choices.h"

#include "core/rules/notation/enum-strings.h"

SkTimeControl
sk_choices_time (int minutes, int increment_seconds)
{
  return (SkTimeControl){ (gint64) minutes * 60 * 1000, (gint64) increment_seconds * 1000 };
}

SkChoices
sk_choices_read (GSettings *saved)
{
  static const char *const opponents[] = { "computer", "friend", "online",
                                           "anywhere", "bot",    "program" };
  g_autofree char *rival = g_settings_get_string (saved, "rival");
  g_autofree char *opponent = g_settings_get_string (saved, "opponent");
  g_autofree char *side = g_settings_get_string (saved, "side");
  g_autofree char *size = g_settings_get_string (saved, "size");
  SkChoices choices = {
    .level = g_settings_get_int (saved, "level"),
    .rules.size = g_ascii_digit_value (size[0]),
    .rules.steps = g_settings_get_boolean (saved, "forward-only") ? SK_STEPS_FORWARD : SK_STEPS_ANY,
    .rules.count_after = g_settings_get_int (saved, "count-after"),
  };

  for (SkOpponent each = 0; each < G_N_ELEMENTS (opponents); each++)
    if (g_str_equal (opponent, opponents[each]))
      choices.opponent = each;
  if (!g_str_equal (rival, "you"))
    choices.rival = g_str_equal (rival, "computer") ? SK_RIVAL_COMPUTER : SK_RIVAL_PROGRAM;
  if (!sk_side_parse (side, &choices.side))
    choices.side = g_random_boolean () ? SK_WHITE : SK_BLACK;
  if (g_settings_get_boolean (saved, "clock"))
    choices.time = sk_choices_time (g_settings_get_int (saved, "clock-minutes"),
                                    g_settings_get_int (saved, "increment-seconds"));
  return choices;
}

SkChoices
sk_choices_load (GSettings *settings)
{
  g_autoptr (GSettings) saved = g_settings_get_child (settings, "new-game");

  return sk_choices_read (saved);
}

SkChoices
sk_choices_load_local (GSettings *settings)
{
  SkChoices choices = sk_choices_load (settings);

  if (choices.opponent != SK_OPPONENT_FRIEND)
    choices.opponent = SK_OPPONENT_COMPUTER;
  return choices;
}
