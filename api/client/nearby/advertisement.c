#include "api/client/nearby/advertisement.h"

#include "api/server/http/address.h"
#include "core/rules/notation/enum-strings.h"

/* Takes @entry. */
static void
add (GVariantBuilder *text, char *entry)
{
  g_variant_builder_add_value (
      text, g_variant_new_fixed_array (G_VARIANT_TYPE_BYTE, entry, strlen (entry), 1));
  g_free (entry);
}

GVariant *
sk_advertisement_write (SkTable *table)
{
  const char *host = sk_table_seat (table, sk_side_other (sk_table_empty_seat (table)))->name;
  const SkRules *rules = sk_game_rules (sk_table_game (table));
  SkTimeControl time = sk_table_clock (table)->control;
  GVariantBuilder text = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("aay"));

  add (&text, g_strconcat ("game=", sk_table_id (table), NULL));
  add (&text, g_strconcat ("name=", host, NULL));
  add (&text, g_strdup_printf ("size=%d", rules->size));
  add (&text, g_strconcat ("steps=", sk_steps_code (rules->steps), NULL));
  add (&text, g_strdup_printf ("count_after=%d", rules->count_after));
  add (&text, g_strdup_printf ("initial_ms=%d", (int) time.initial_ms));
  add (&text, g_strdup_printf ("increment_ms=%d", (int) time.increment_ms));
  return g_variant_builder_end (&text);
}

/* Returns an empty string if @key is missing. */
static char *
read_text (GVariant *text, const char *key)
{
  gsize skip = strlen (key) + 1;

  for (gsize i = 0; i < g_variant_n_children (text); i++) {
    g_autoptr (GVariant) child = g_variant_get_child_value (text, i);
    gsize length;
    const char *entry = g_variant_get_fixed_array (child, &length, 1);

    if (length >= skip && entry[skip - 1] == '=' && g_ascii_strncasecmp (entry, key, skip - 1) == 0)
      return g_strndup (entry + skip, length - skip);
  }
  return g_strdup ("");
}

/* Returns -1 unless the value is from 0 to @most. */
static int
read_number (GVariant *text, const char *key, int most)
{
  g_autofree char *value = read_text (text, key);
  int number;

  return sk_number_parse (value, 0, most, &number) ? number : -1;
}

static gboolean
read_terms (GVariant *text, SkAdvertisement *ad)
{
  g_autofree char *steps = read_text (text, "steps");

  ad->rules.size = read_number (text, "size", 8);
  ad->rules.count_after = read_number (text, "count_after", SK_MAX_COUNT_AFTER);
  ad->time.initial_ms = read_number (text, "initial_ms", SK_MAX_INITIAL_MS);
  ad->time.increment_ms = read_number (text, "increment_ms", SK_MAX_INCREMENT_MS);
  return sk_size_is_valid (ad->rules.size) && ad->rules.count_after >= 0 &&
         ad->time.initial_ms >= 0 && ad->time.increment_ms >= 0 &&
         sk_steps_parse (steps, &ad->rules.steps);
}

gboolean
sk_advertisement_read (GVariant *text, const char *computer, const char *address, int port,
                       SkAdvertisement *ad)
{
  g_autofree char *game = read_text (text, "game");
  g_autofree char *given = read_text (text, "name");
  g_autofree char *label = g_strndup (computer, MIN (strcspn (computer, "."), SK_MAX_NAME));
  g_autofree char *host = sk_name_clean (*given ? given : label, NULL);
  g_autoptr (GInetAddress) ip = g_inet_address_new_from_string (address);
  g_autofree char *origin = NULL;

  /* An advertisement must not direct requests to a service on this computer's loopback. */
  if (host == NULL || ip == NULL || port == 0 || g_inet_address_get_is_loopback (ip) ||
      g_inet_address_get_is_any (ip))
    return FALSE;
  origin = sk_address_url (address, port);
  *ad = (SkAdvertisement){ .link.kind = SK_LINK_GAME };
  g_strlcpy (ad->link.origin, origin, sizeof ad->link.origin);
  g_strlcpy (ad->host, host, sizeof ad->host);
  return sk_link_read_id (game, &ad->link.id) && read_terms (text, ad);
}
