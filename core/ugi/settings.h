/* The options that the engine offers over UGI. */
#pragma once

#include "core/base/language.h"
#include "core/engine/computer.h"

/* The one option that is not a number or a choice, and so is not among the settings. */
#define SK_UGI_WEIGHTS_OPTION "Weights"

/* A choice is held as its index. */
typedef struct {
  int size, steps, count_after;
  int level, rating, threads, hash_mib, lines, evaluation, seed;
} SkUgiSettings;

SkUgiSettings sk_ugi_settings_new (const SkRules *rules);
SkRules sk_ugi_settings_rules (const SkUgiSettings *settings);

gboolean sk_ugi_settings_set (SkUgiSettings *settings, const char *name, const char *value,
                              SkLanguage language, GError **error) G_GNUC_WARN_UNUSED_RESULT;

/* The `option` lines, with @defaults. */
char *sk_ugi_settings_describe (const SkUgiSettings *defaults);

/* Sets @error and returns FALSE. */
gboolean sk_ugi_refuse (GError **error, const char *format, ...) G_GNUC_PRINTF (2, 3);
