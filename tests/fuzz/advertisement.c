/* Fuzzes the parser of the TXT records that advertise nearby games. */
#include "api/client/nearby/advertisement.h"
#include "tests/fuzz/fuzz.h"

/* The lines are a computer's name, its address, and the entries of its TXT record. */
int
LLVMFuzzerTestOneInput (const guint8 *data, gsize size)
{
  g_auto (GStrv) lines = sk_fuzz_lines (data, size);
  g_auto (GVariantBuilder) entries = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("aay"));
  g_autoptr (GVariant) text = NULL;
  SkAdvertisement ad;

  if (g_strv_length (lines) < 2 || !g_utf8_validate (lines[0], -1, NULL) ||
      !g_utf8_validate (lines[1], -1, NULL))
    return 0; /* D-Bus carries no such strings */
  for (char **line = lines + 2; *line; line++)
    g_variant_builder_add_value (
        &entries, g_variant_new_fixed_array (G_VARIANT_TYPE_BYTE, *line, strlen (*line), 1));
  text = g_variant_ref_sink (g_variant_builder_end (&entries));
  if (sk_advertisement_read (text, lines[0], lines[1], 7873, &ad)) {
    g_assert_true (g_utf8_validate (ad.host, -1, NULL) && *ad.link.token == '\0');
    sk_game_free (sk_game_new (&ad.rules, NULL));
  }
  return 0;
}
