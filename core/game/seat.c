#include "core/game/seat.h"

#include "core/base/translate.h"
#include "core/engine/computer.h"
#include "core/game/error.h"

SkStatus
sk_status_of (const SkSeat seats[2], SkResult result)
{
  if (result.reason != SK_ENDING_NONE)
    return SK_STATUS_OVER;
  if (sk_seat_is_taken (&seats[SK_WHITE]) && sk_seat_is_taken (&seats[SK_BLACK]))
    return SK_STATUS_PLAYING;
  return SK_STATUS_WAITING;
}

const char *
sk_status_code (SkStatus status)
{
  return (const char *[]){ "waiting", "playing", "over" }[status];
}

const char *
sk_seat_kind_code (SkSeatKind kind)
{
  return (const char *[]){ "person", "computer", "remote", "program" }[kind];
}

char *
sk_seat_name (const SkSeat *seat, SkLanguage language)
{
  if (seat->kind == SK_SEAT_COMPUTER)
    return g_strdup_printf ("%s %d", sk_translate (language, "Computer"), seat->level);
  if (seat->kind == SK_SEAT_PERSON && seat->name == NULL)
    return g_strdup (sk_translate (language, "Player"));
  return g_strdup (seat->name);
}

char *
sk_seat_record_name (const SkSeat *seat)
{
  g_autofree char *name = sk_seat_name (seat, SK_ENGLISH);

  return seat->rating ? g_strdup_printf ("%s (%d)", name, seat->rating) : g_steal_pointer (&name);
}

/* What follows @msgid, in any language and any case, at the start of @name; or NULL. */
static const char *
after_word (const char *name, const char *msgid)
{
  for (SkLanguage language = 0; language < SK_N_LANGUAGES; language++) {
    const char *word = sk_translate (language, msgid);

    if (g_ascii_strncasecmp (name, word, strlen (word)) == 0)
      return name + strlen (word);
  }
  return NULL;
}

/* Reads "Computer 3" or "Computer 3 (850)". */
static gboolean
read_computer (const char *name, SkSeat *seat)
{
  const char *rest = after_word (name, "Computer");
  g_auto (GStrv) parts = rest && *rest == ' ' ? g_strsplit (rest + 1, " (", 2) : NULL;
  gint64 level, rating = 0;

  if (parts == NULL || parts[0] == NULL ||
      !g_ascii_string_to_signed (parts[0], 10, SK_MIN_LEVEL, SK_MAX_LEVEL, &level, NULL))
    return FALSE;
  if (parts[1] != NULL) {
    char *end;

    rating = g_ascii_strtoll (parts[1], &end, 10);
    if (!g_str_equal (end, ")") || rating < SK_MIN_RATING || rating > SK_MAX_RATING)
      return FALSE;
  }
  *seat = (SkSeat){ .kind = SK_SEAT_COMPUTER, .level = (int) level, .rating = (int) rating };
  return TRUE;
}

SkSeat
sk_seat_from_name (const char *name)
{
  SkSeat computer;

  if (name != NULL && read_computer (name, &computer))
    return computer;
  return (SkSeat){ .kind = SK_SEAT_PERSON, .name = g_strcmp0 (name, "Player") == 0 ? NULL : name };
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
    const char *end = after_word (rest, sk_level_name (level));

    if (end != NULL && !g_unichar_isalnum (g_utf8_get_char (end)))
      return TRUE;
  }
  return *rest == '\0' || (dotted && g_ascii_isdigit (*rest));
}

gboolean
sk_name_is_built_in (const char *name)
{
  g_autofree char *key = sk_name_key (name);
  const char *rest = after_word (key, "Computer");

  return sk_seat_from_name (key).kind == SK_SEAT_COMPUTER ||
         (rest != NULL && names_a_level (rest)) ||
         g_strcmp0 (after_word (key, "Player"), "") == 0 ||
         g_strcmp0 (after_word (key, "You"), "") == 0;
}
