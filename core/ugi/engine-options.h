/* The options that the engine offers over UGI. */
#pragma once

#include "core/base/language.h"
#include "core/engine/computer.h"

/* The one option that is not a number or a choice, and so is not among the settings. */
#define SK_UGI_WEIGHTS_OPTION "Weights"

typedef struct {
  SkRules rules;
  int level, rating, threads, hash_mib, lines, seed;
  SkEvaluation evaluation;
} SkUgiSettings;

SkUgiSettings sk_ugi_settings_new (const SkRules *rules);

gboolean sk_ugi_settings_set (SkUgiSettings *settings, const char *name, const char *value,
                              SkLanguage language, GError **error) G_GNUC_WARN_UNUSED_RESULT;

/* The `option` lines that answer `ugi`, with @defaults. */
char *sk_ugi_settings_describe (const SkUgiSettings *defaults);

/* Sets @error and returns FALSE. */
gboolean sk_ugi_refuse (GError **error, const char *format, ...) G_GNUC_PRINTF (2, 3);
