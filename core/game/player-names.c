#include "core/game/player-names.h"

#include "core/base/translate.h"
#include "core/engine/levels.h"
#include "core/game/error.h"
#include "core/game/seat.h"

const char *
sk_name_after_word (const char *name, const char *msgid)
{
  for (SkLanguage language = 0; language < SK_N_LANGUAGES; language++) {
    const char *word = sk_translate (language, msgid);

    if (g_ascii_strncasecmp (name, word, strlen (word)) == 0)
      return name + strlen (word);
  }
  return NULL;
}

static gboolean
is_blank (gunichar character)
{
  return g_unichar_type (character) == G_UNICODE_SPACE_SEPARATOR;
}

/* Line breaks and the marks that reorder text disturb whatever stands beside a name. */
static gboolean
is_control (gunichar character)
{
  return g_unichar_iscntrl (character) || (character >= 0x2028 && character <= 0x202e) ||
         (character >= 0x2066 && character <= 0x2069);
}

gboolean
sk_text_has_control (const char *text)
{
  for (const char *at = text; *at; at = g_utf8_next_char (at))
    if (is_control (g_utf8_get_char (at)))
      return TRUE;
  return FALSE;
}

static char *
trim (const char *text)
{
  const char *end = text + strlen (text);

  while (text < end && is_blank (g_utf8_get_char (text)))
    text = g_utf8_next_char (text);
  while (text < end && is_blank (g_utf8_get_char (g_utf8_prev_char (end))))
    end = g_utf8_prev_char (end);
  return g_strndup (text, end - text);
}

static gboolean
is_acceptable (const char *name)
{
  g_autofree char *key = sk_name_key (name);

  return !sk_text_has_control (name) && *key != '\0' && g_utf8_strlen (name, -1) <= SK_MAX_NAME;
}

char *
sk_name_clean (const char *text, GError **error)
{
  /* No valid name is this long, and normalising a long text is slow. */
  const gsize max_bytes = SK_MAX_NAME * 32;

  if (strlen (text) <= max_bytes && g_utf8_validate (text, -1, NULL)) {
    g_autofree char *composed = g_utf8_normalize (text, -1, G_NORMALIZE_NFC);
    g_autofree char *name = trim (composed);

    if (is_acceptable (name))
      return g_steal_pointer (&name);
  }
  sk_play_fail (error, SK_PLAY_ERROR_BAD_NAME, NULL);
  return NULL;
}

/* Unicode's default-ignorable characters that are not of the format class, and blank Braille. */
static gboolean
is_invisible (gunichar character)
{
  static const gunichar ranges[][2] = {
    { 0x034f, 0x034f }, { 0x115f, 0x1160 }, { 0x17b4, 0x17b5 },
    { 0x180b, 0x180f }, { 0x2065, 0x2065 }, { 0x2800, 0x2800 },
    { 0xfe00, 0xfe0f }, { 0xfff0, 0xfff8 }, { 0xe0000, 0xe0fff },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (ranges); i++)
    if (character >= ranges[i][0] && character <= ranges[i][1])
      return TRUE;
  return g_unichar_type (character) == G_UNICODE_FORMAT;
}

char *
sk_name_key (const char *name)
{
  g_autofree char *plain = NULL;
  g_autofree char *folded = NULL;
  g_autoptr (GString) visible = NULL;

  if (name == NULL)
    return NULL;
  plain = g_utf8_normalize (name, -1, G_NORMALIZE_NFKC);
  folded = g_utf8_casefold (plain, -1);

  /* Invisible characters and doubled spaces must not make a look-alike of another name. */
  visible = g_string_new (NULL);
  for (const char *at = folded; *at; at = g_utf8_next_char (at)) {
    gunichar character = g_utf8_get_char (at);

    if (!is_invisible (character) && !(character == ' ' && g_str_has_suffix (visible->str, " ")))
      g_string_append_unichar (visible, character);
  }
  return g_utf8_normalize (g_strstrip (visible->str), -1, G_NORMALIZE_NFKC);
}

/* Whether @rest, after "Computer", reads as the window and the pages show a level: " · Easy", or
 * a rating: " · 850". */
static gboolean
names_a_level (const char *rest)
{
  gboolean dotted = strstr (rest, "·") != NULL;

  while (*rest != '\0' && !g_unichar_isalnum (g_utf8_get_char (rest)))
    rest = g_utf8_next_char (rest);
  for (int level = SK_MIN_LEVEL; level <= SK_MAX_LEVEL; level++) {
    const char *end = sk_name_after_word (rest, sk_level_name (level));

    if (end != NULL && !g_unichar_isalnum (g_utf8_get_char (end)))
      return TRUE;
  }
  return *rest == '\0' || (dotted && g_ascii_isdigit (*rest));
}

gboolean
sk_name_is_built_in (const char *name)
{
  g_autofree char *key = sk_name_key (name);
  const char *rest = sk_name_after_word (key, "Computer");

  return sk_seat_from_name (key).kind == SK_SEAT_COMPUTER ||
         (rest != NULL && names_a_level (rest)) ||
         g_strcmp0 (sk_name_after_word (key, "Player"), "") == 0 || sk_name_is_you (key);
}

gboolean
sk_name_is_you (const char *name)
{
  return g_strcmp0 (sk_name_after_word (name, "You"), "") == 0;
}
